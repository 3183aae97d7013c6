"""What people write to the bot: commands, talk, and the codes that link them."""

from dataclasses import dataclass

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from campaigns.core.act import Intent
from campaigns.core.forms.base import worded
from campaigns.core.languages import language_in
from campaigns.core.viewer import Viewer, seats
from campaigns.core.views.rate_limit import enforce_rate_limit
from campaigns.journal.actions.talk import talk
from campaigns.journal.queries.entries import lines_for
from campaigns.journal.queries.recap import recap
from campaigns.members.models.members import Member
from campaigns.rules.dice import RandomRoller
from campaigns.rules.names import fold
from campaigns.rules.refusals import Refusal
from characters.sheets.queries.lists import in_hand
from characters.sheets.queries.sheets import companions, party
from notices.asks.sheets import condition_text, sheet_text
from notices.links.actions import link_chat, link_group, unlink
from notices.links.models import Channel, Chat, Handle
from notices.post.channels import onlooker
from notices.post.letters import viewer_for, write
from notices.post.models import Letter
from notices.post.people import attend, ear_of
from notices.post.telling import SECRET, recap_text, text_of

MOST_UNSENT = 20  # answers to one chat; past that, it is writing faster than it can be answered


@dataclass(frozen=True, slots=True)
class Heard:
    address: int
    number: int  # of the message within its chat
    is_private: bool
    title: str
    text: str
    language: str  # of their Telegram
    quoted: str = ""  # the message that it replies to

    @property
    def command(self) -> tuple[str, str]:
        """Returns the command, without the bot's name, and the rest. Talk has no command."""
        word, *rest = self.text.split(maxsplit=1) or [""]
        is_command = word.startswith("/")
        return (
            (word[1:].partition("@")[0].lower(), "".join(rest)) if is_command else ("", self.text)
        )


def commands() -> dict[str, str]:
    return {
        "now": _("what waits for me"),
        "sheet": _("my sheet"),
        "roll": _("roll dice: /roll 2d6+1"),
        "w": _("whisper to the GM, who begins with a player’s name"),
        "recap": _("what happened last time"),
        "campaign": _("choose the campaign that my words go to"),
        "unlink": _("unlink this chat"),
    }


@transaction.atomic
def note_handle(username: str) -> None:
    Handle.objects.all().delete()
    Handle.objects.create(username=username)


def group_moved(old: int, new: int) -> None:
    Channel.objects.filter(address=old).update(address=new)


def heed(heard: Heard) -> str:
    """Answers by letter. It returns what to say at once to a chat that is not linked."""
    command, rest = heard.command
    chat = Chat.objects.filter(address=heard.address).select_related("person").first()
    with translation.override((chat and chat.person.language) or language_in(heard.language[:2])):
        try:
            if not heard.is_private:
                _in_a_group(heard)
            elif command == "start" and rest:
                _welcome(link_chat(rest, heard.address, heard.title))
            elif chat is None:
                return _("To link this chat, open Account in Hearthside and choose Link Telegram.")
            elif command == "unlink":
                unlink(chat.person)
                return _("This chat is unlinked.")
            elif Letter.objects.filter(chat=chat, message=None).count() < MOST_UNSENT:
                enforce_rate_limit(chat.person)
                _from_a_person(chat, heard)
        except Refusal as refusal:
            if not (chat and heard.is_private):
                return worded(refusal)
            write(chat, worded(refusal))
    return ""


def _in_a_group(heard: Heard) -> None:
    """A group's own talk is none of the bot's business."""
    command, rest = heard.command
    if command == "start" and rest:
        link_group(rest, heard.address, heard.title)
    elif command == "recap":
        tied = Channel.objects.filter(address=heard.address, campaign__deleted=None)
        for channel in tied.select_related("campaign"):
            with translation.override(channel.campaign.language):
                write(channel, _recap(onlooker(channel)))


def _welcome(chat: Chat) -> None:
    with translation.override(chat.person.language or translation.get_language()):
        write(chat, _("Linked to %(name)s.") % {"name": chat.person.name} + "\n\n" + _help())


def _help() -> str:
    listed = (f"/{command} — {does}" for command, does in commands().items())
    return "\n".join([*listed, "", _("Whatever else you write here is said aloud at the table.")])


def _from_a_person(chat: Chat, heard: Heard) -> None:
    command = heard.command[0]
    if command in ("start", "help"):
        write(chat, _help())
        return
    own = seats().filter(person=chat.person).select_related("campaign")
    mine = sorted(own, key=lambda one: (fold(one.campaign.name), one.pk))
    if not mine:
        raise Refusal(gettext_noop("You are in no campaign yet. Ask a GM for an invitation."))
    member = mine[0] if len(mine) == 1 else next((m for m in mine if m.pk == chat.seat_id), None)
    if command == "now":
        _tell_what_waits(chat, mine)
    elif heard.text.isdecimal() and _is_asked(chat):  # most likely the face of a die
        write(chat, _("Answer with the buttons under the question. Nothing was said."))
    elif command.startswith("campaign") or member is None:
        _choose_campaign(chat, mine, command.removeprefix("campaign_"))
    else:
        viewer = viewer_for(chat, member)
        with translation.override(viewer.language):
            answer = _answer(viewer, member, heard)
        named = f"[{member.campaign.name}]\n" if len(mine) > 1 else ""
        write(chat, named + answer, member=member)


def _tell_what_waits(chat: Chat, mine: list[Member]) -> None:
    for member in mine:
        ear = ear_of(chat, member)
        ear.chat, ear.member = chat, member
        attend(ear, asked=True)
    if not _is_asked(chat):
        write(chat, _("Nothing waits for you."))


def _is_asked(chat: Chat) -> bool:
    return Letter.objects.filter(chat=chat, is_over=False).exclude(mark="").exists()


def _choose_campaign(chat: Chat, mine: list[Member], key: str) -> None:
    for member in mine:
        if member.key == key:
            Chat.objects.filter(pk=chat.pk).update(seat=member)
            write(chat, _("Your words now go to “%(name)s”.") % {"name": member.campaign.name})
            return
    listed = (f"{member.campaign.name}: /campaign_{member.key}" for member in mine)
    write(chat, "\n".join([_("Choose a campaign first. Nothing was said."), *listed]))


def _answer(viewer: Viewer, member: Member, heard: Heard) -> str:
    command, rest = heard.command
    if command == "sheet":
        return _sheets(viewer)
    if command == "recap":
        return _recap(viewer)
    if not heard.text:
        return _("The bot reads only text.")
    typed = f"/{command} {rest}" if command else rest
    if not command and SECRET in heard.quoted:  # A reply to a secret must not be said aloud.
        typed = f"/w {typed}"
    # Nobody at the table sees this person's real dice, so the server rolls.
    by = Intent(member, f"telegram-{heard.address}-{heard.number}", roller=RandomRoller())
    return text_of(lines_for(viewer, talk(by, typed)))


def _sheets(viewer: Viewer) -> str:
    own = [sheet for one in in_hand(viewer) for sheet in (one, *companions(viewer, one.row.key))]
    texts = [sheet_text(viewer, one) for one in own]
    if viewer.is_gm:
        texts += [
            f"{one.row.name}: {condition_text(one.value, viewer.house_rules)}"
            for one in party(viewer)
        ]
    return "\n\n".join(texts) or _("You have no character in play.")


def _recap(viewer: Viewer) -> str:
    found = recap(viewer)
    return recap_text(found) if found else _("Nothing has been played yet.")
