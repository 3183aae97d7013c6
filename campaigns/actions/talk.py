"""Messages, whispers and free rolls. They change nothing, so there is nothing to undo."""

from dataclasses import replace

from django.utils.translation import gettext_noop

from campaigns.actions.act import Act
from campaigns.actions.path import aside
from campaigns.models.members import Member
from campaigns.rules.dice import Dice, Purpose
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import NotAllowed, Refusal
from campaigns.rules.talk import read_message
from campaigns.wording.talk import RolledFreely, Said, Whispered

THE_GM = "gm"


@aside
def talk(act: Act, text: str, to: Key = "", die: Dice | None = None) -> None:
    """`to` is a member's key, `THE_GM`, or nothing for the whole table. `die` is a button's."""
    message = read_message(text)
    message = replace(message, dice=message.dice or die)
    listener, words = _listener(act, to), message.text
    if act.is_gm and message.private and not message.dice and not to:
        listener, words = _addressed(act, words)
    only = [act.member, listener] if to or message.private else None
    if message.dice:
        roll = act.dice.roll(message.dice, Purpose(gettext_noop("a free roll")))
        act.journal(RolledFreely(act.member.name, roll, words), only=only)
    elif not words:
        raise Refusal(gettext_noop("Write a message, or roll with /r 2d6+1."), field="text")
    elif only:
        act.journal(Whispered(act.member.name, words, listener.name if listener else ""), only=only)
    else:
        act.journal(Said(act.member.name, words))


def _listener(act: Act, to: Key) -> Member | None:
    if to in ("", THE_GM):
        return None
    if not act.is_gm:
        raise NotAllowed(gettext_noop("Players whisper only to the GM."))
    return act.get(Member, to)


def _addressed(act: Act, text: str) -> tuple[Member, str]:
    """The GM's "/w Anna, look out" opens with the listener's name."""
    for member in sorted(act.rows(Member, removed=False), key=lambda one: -len(one.name)):
        length = len(member.name.split())
        words = text.split(maxsplit=length)
        if fold(" ".join(words[:length]).rstrip(",:")) == fold(member.name):
            return member, "".join(words[length:])
    raise Refusal(
        gettext_noop("Begin the whisper with a player's name, or choose the player below."),
        field="text",
    )
