"""What the journal says of the campaign itself."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Topic, wording
from campaigns.rules.facts import Fact
from campaigns.rules.reader import Reader


@dataclass(frozen=True, slots=True)
class Founded(Fact):
    campaign: str
    gm: str


@wording(Founded, Topic.TABLE)
def _founded(fact: Founded, reader: Reader) -> str:
    sentence = _("“%(campaign)s” begins. The GM is %(gm)s.")
    return sentence % {"campaign": fact.campaign, "gm": fact.gm}


@dataclass(frozen=True, slots=True)
class CampaignRenamed(Fact):
    campaign: str


@wording(CampaignRenamed, Topic.TABLE)
def _renamed(fact: CampaignRenamed, reader: Reader) -> str:
    return _("The campaign is now called “%(campaign)s”.") % {"campaign": fact.campaign}
