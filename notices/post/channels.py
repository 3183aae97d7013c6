"""Works out what a group's chat is to be told: what the TV may see, a round to a message."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from campaigns.core.models import Phase
from campaigns.core.viewer import Viewer
from campaigns.journal.lines import Reading
from campaigns.journal.queries.recap import SILENCE, recap
from combat.fights.journal import FightEnded
from combat.rules.order import RoundBegan
from notices.links.journal import ChannelChanged
from notices.links.models import Channel
from notices.post.letters import write
from notices.post.models import Letter
from notices.post.telling import entries_since, read, recap_text, told

STALLED = timedelta(minutes=5)  # after which a round that has not ended is told so far


def channels_to_attend() -> list[Channel]:
    """One that still has a letter to be sent waits, so that what follows goes as one."""
    due = Q(told__lt=F("campaign__number")) | Q(recap_due__lt=timezone.now())
    idle = ~Exists(Letter.objects.filter(channel=OuterRef("pk")))
    found = Channel.objects.filter(due, idle, campaign__deleted=None)
    return list(found.select_related("campaign").order_by("pk"))


def onlooker(channel: Channel) -> Viewer:
    return Viewer(channel.campaign, None, False, channel.campaign.language)


@transaction.atomic
def attend_channel(channel: Channel) -> None:
    viewer = onlooker(channel)
    with translation.override(viewer.language):
        _tell_game(channel, viewer)
        if channel.recap_due and channel.recap_due < timezone.now():
            _tell_recap(channel, viewer)
    channel.save(update_fields=["told", "recapped", "recap_due"])


def _tell_game(channel: Channel, viewer: Viewer) -> None:
    held: list[Reading] = []
    entries = read(viewer, entries_since(viewer, channel.told))
    for number, readings in entries:
        held += (reading for reading in readings if not isinstance(reading[0], RoundBegan))
        if ended := _round_ended_in(readings):
            write(channel, "\n".join([_("Fight, round %(round)s") % {"round": ended}, told(held)]))
            held, channel.told = [], number
    stalled = False
    if entries:
        latest = entries_since(viewer, 0).values_list("at", flat=True)[0]
        channel.recap_due, stalled = latest + SILENCE, timezone.now() - latest > STALLED
    is_greeting = any(isinstance(fact, ChannelChanged) for fact, _line in held)
    if viewer.campaign.phase != Phase.FIGHT or not held or stalled or is_greeting:
        write(channel, told(held))
        channel.told = viewer.campaign.number


def _round_ended_in(readings: list[Reading]) -> int:
    ended = (
        fact.rounds if isinstance(fact, FightEnded) else fact.round - 1
        for fact, _line in readings
        if isinstance(fact, FightEnded | RoundBegan)
    )
    return max(ended, default=0)


def _tell_recap(channel: Channel, viewer: Viewer) -> None:
    found = recap(viewer)
    if found and not found.evening.goes_on and found.evening.last > channel.recapped:
        write(channel, recap_text(found))
        channel.recapped = found.evening.last
    channel.recap_due = None
