"""The table is told when its game begins to go to a chat, since its talk goes too."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Topic, wording
from campaigns.rules.facts import Fact
from campaigns.rules.reader import Reader


@dataclass(frozen=True, slots=True)
class ChannelChanged(Fact):
    discord: bool
    tied: bool


@wording(ChannelChanged, Topic.TABLE)
def _channel_changed(fact: ChannelChanged, reader: Reader) -> str:
    service = {"service": "Discord" if fact.discord else "Telegram"}
    if fact.tied:
        return _("What the whole table sees now also goes to a chat in %(service)s.") % service
    return _("The game no longer goes to %(service)s.") % service
