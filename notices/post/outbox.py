"""Which letters are to go now, and what follows from how each went."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

from django.db import OperationalError
from django.db.models import F, Q
from django.utils import timezone

from campaigns.core.viewer import seats
from campaigns.members.models.members import Role
from notices.links.models import Channel, Chat
from notices.post.channels import attend_channel, channels_to_attend
from notices.post.models import Letter
from notices.post.people import attend, ears_to_attend

FIRST_WAIT, LONGEST_WAIT = 1.0, 300.0  # seconds, doubled by each failure
AT_ONCE = 20  # Telegram takes about 30 messages a second from one bot.

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Delivered:
    message: int | None = None


@dataclass(frozen=True, slots=True)
class TryLater:
    cause: str
    seconds: float | None = None  # as the service asked


@dataclass(frozen=True, slots=True)
class Moved:
    address: int


@dataclass(frozen=True, slots=True)
class Undeliverable:
    cause: str
    for_good: bool = False  # the bot is blocked or thrown out, or the webhook is deleted


Delivery = Delivered | TryLater | Moved | Undeliverable


def compose() -> None:
    """Writes the letters that the game now calls for. One reader's fault stops no other's."""
    for ear in ears_to_attend():
        with _logged():
            attend(ear)
    for channel in channels_to_attend():
        with _logged():
            attend_channel(channel)


@contextmanager
def _logged() -> Iterator[None]:
    try:
        yield
    except OperationalError:
        raise
    except Exception:
        logger.exception("Could not write a notice")


def letters_due() -> list[Letter]:
    """Drops what has gone stale, and returns each reader's oldest letter, if its time has come."""
    now, letters = timezone.now(), Letter.objects.all()
    theirs = Q(member__in=seats(), member__person=F("chat__person"))
    letters.filter(member__isnull=False).exclude(theirs).delete()
    letters.filter(for_a_gm=True).exclude(member__role=Role.GM).delete()
    letters.filter(Q(expires__lt=now) | Q(channel__campaign__deleted__isnull=False)).delete()
    letters.filter(Q(message=None) | Q(keyboard=[]), is_over=True).delete()
    unsent = letters.filter(Q(message=None) | Q(is_over=True)).select_related("chat", "channel")
    first = unsent.order_by("chat", "channel", "pk").distinct("chat", "channel")
    return sorted((one for one in first if one.due <= now), key=lambda one: one.pk)[:AT_ONCE]


def settle(letter: Letter, delivery: Delivery) -> None:
    same = Letter.objects.filter(pk=letter.pk)
    match delivery:
        case Delivered(message) if letter.mark and letter.message is None:
            same.update(message=message, failures=0)
        case Delivered():
            same.delete()
        case TryLater(cause, seconds):
            if not letter.failures:
                logger.warning("A notice waits to be sent: %s", cause)
            wait = seconds or min(LONGEST_WAIT, FIRST_WAIT * 2 ** min(letter.failures, 20))
            same.update(due=timezone.now() + timedelta(seconds=wait), failures=letter.failures + 1)
        case Moved(address) if letter.channel:
            Channel.objects.filter(address=letter.channel.address).update(address=address)
        case Undeliverable(for_good=True):
            Chat.objects.filter(pk=letter.chat_id or 0).delete()
            Channel.objects.filter(pk=letter.channel_id or 0).delete()
        case _:
            if letter.message is None:
                logger.warning("A notice was refused: %s", delivery)
            same.delete()
