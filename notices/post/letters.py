"""Writing a letter: its size, its buttons and how long it is worth sending."""

import re
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.utils import timezone

from campaigns.core.viewer import Viewer
from campaigns.members.models.members import Member
from notices.asks.ask import Menu
from notices.links.models import Channel, Chat
from notices.post.models import Letter

# In UTF-16 units, which both services count.
TELEGRAM_ROOM = 4096
DISCORD_ROOM = 2000
MOST_BUTTONS = 100
LONGEST_LABEL = 64
KEEPS = timedelta(days=1)


def viewer_for(chat: Chat, member: Member) -> Viewer:
    """The member's campaign must be as it is now."""
    return Viewer(
        member.campaign, member, member.is_gm, chat.person.language or member.campaign.language
    )


def write(
    to: Chat | Channel, text: str, *, member: Member | None = None, keeps: timedelta = KEEPS
) -> None:
    """With a `member` it is sent only while that seat is theirs, and has the same role."""
    reader: dict[str, Any] = {"chat": to} if isinstance(to, Chat) else {"channel": to}
    if isinstance(to, Channel) and to.webhook:
        parts = split(_as_discord_text(text), DISCORD_ROOM)
    else:
        parts = split(unpinging(text), TELEGRAM_ROOM)
    for part in parts:
        Letter.objects.create(
            **reader,
            member=member,
            for_a_gm=bool(member and member.is_gm),
            text=part,
            expires=timezone.now() + keeps,
        )


def set_menu(letter: Letter, menu: Menu) -> None:
    """Keeps every choice that it ever offered, so a late tap never means another button."""
    letter.text = next(split(unpinging(menu.text), TELEGRAM_ROOM))
    letter.keyboard, room = [], MOST_BUTTONS
    for row in reversed(menu.rows):  # The last rows lead back or end the turn, so they must fit.
        if (room := room - len(row)) >= 0:
            letter.choices += [one.choice for one in row if one.choice not in letter.choices]
            places = [[one.label[:LONGEST_LABEL], letter.choices.index(one.choice)] for one in row]
            letter.keyboard.insert(0, places)


def split(text: str, room: int) -> Iterator[str]:
    """Cuts between lines where it can."""
    while text := text.strip():
        fits = text.encode("utf-16-le", "replace")[: 2 * room].decode("utf-16-le", "ignore")
        if len(fits) < len(text) and "\n" in fits:
            fits = fits.rpartition("\n")[0]
        yield fits
        text = text[len(fits) :]


def unpinging(text: str) -> str:
    return text.replace("@", "@\N{WORD JOINER}")


def _as_discord_text(text: str) -> str:
    """Discord has no way to send plain text, so its marks are escaped."""
    return re.sub(r"([\\*_~`|>#<\[\]-])", r"\\\1", unpinging(text))
