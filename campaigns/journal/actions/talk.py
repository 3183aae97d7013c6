"""Messages, whispers and free rolls. They change nothing, so there is nothing to undo."""

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import aside
from campaigns.core.markup import masked_name
from campaigns.journal.actions.reading import leave_unread
from campaigns.journal.journal.talk import RolledFreely, Said, Whispered
from campaigns.journal.queries.talk import voices_of
from campaigns.members.models.members import Member
from campaigns.rules.dice import Dice, Purpose
from campaigns.rules.names import Key, OptionalName, fold
from campaigns.rules.refusals import NotAllowed, Refusal
from campaigns.rules.talk import Persona, Typed, read_message

THE_GM = "gm"
_NO_LISTENER = gettext_noop(
    "Nothing was sent: that listener is no longer among the players. Choose who may read it."
)


@aside("campaigns.talk", lists_writes=True)
def talk(
    act: Act, text: Typed, to: Key | None = "", die: Dice | None = None, voice: OptionalName = ""
) -> None:
    """Sends a message, or rolls the `die` of a button.

    `to` is a player's key, `THE_GM`, or empty for the whole table. A typed whisper or secret roll
    names its own readers, whoever is chosen in `to`. `voice` names whom they speak as.
    """
    message = read_message(text)
    listener, words, dice = None, message.text, message.dice or die
    if not message.private:
        listener = _listener(act, to)
    elif act.is_gm and not message.dice:
        listener, words = _addressed(act, words, may_be_nobody=to == THE_GM)
    only = [act.member, listener] if to or message.private else None
    if dice:
        for _ in range(message.times):
            roll = act.dice.roll(dice, Purpose(gettext_noop("a free roll")))
            act.journal(RolledFreely(act.member.name, roll, words), only=only)
        return
    if not words:
        raise Refusal(gettext_noop("Write a message, or roll with /r 2d6+1."), field="text")
    if hidden := masked_name(words):
        sentence = gettext_noop(
            "Everyone would read “%(name)s” too. Write the link without its bar."
        )
        raise Refusal(sentence, field="text", name=hidden)
    spoken = _voice(act, voice)
    if only:
        to_whom = listener.name if listener else ""
        act.journal(Whispered(act.member.name, words, to_whom, spoken), only=only)
    else:
        act.journal(Said(act.member.name, words, spoken))
    leave_unread(act, only)


def _voice(act: Act, name: str) -> Persona | None:
    """A player speaks as one whom they play. The GM may give any name."""
    if not name:
        return None
    for voice in voices_of(act.viewer):
        if fold(voice.name) == fold(name):
            return voice
    if not act.is_gm:
        raise NotAllowed(gettext_noop("%(name)s is not yours to play."), name=name)
    return Persona(name)


def _listener(act: Act, to: Key | None) -> Member | None:
    if to in ("", THE_GM):
        return None
    if to and not act.is_gm:
        raise NotAllowed(gettext_noop("Players whisper only to the GM."))
    for member in act.rows(Member, key=to, removed=False):
        if not member.is_gm:
            return member
    raise Refusal(_NO_LISTENER, field="text")


def _addressed(act: Act, text: str, *, may_be_nobody: bool) -> tuple[Member | None, str]:
    """Splits the GM's "/w Anna, look out" into its listener and its words.

    Those who have left are looked for too, or a whisper to Anna Maria would go to Anna.
    """
    for member in sorted(act.rows(Member), key=lambda one: (-len(one.name), one.removed)):
        length = len(member.name.split())
        words = text.split(maxsplit=length)
        if fold(" ".join(words[:length]).rstrip(",:")) == fold(member.name):
            if member.removed:
                raise Refusal(_NO_LISTENER, field="text")
            return member, "".join(words[length:])
    if may_be_nobody:
        return None, text
    raise Refusal(
        gettext_noop(
            "Begin the whisper with a player's name, or leave out /w and choose the player below."
        ),
        field="text",
    )
