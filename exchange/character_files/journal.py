"""What the journal says of a character who comes from another campaign."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.rules.facts import Fact, Who
from campaigns.rules.reader import Reader


@dataclass(frozen=True, slots=True)
class Arrived(Fact):
    who: Who


@wording(Arrived, Topic.SHEET)
def _arrived(fact: Arrived, reader: Reader) -> Line:
    text = _("%(name)s joins the party from another campaign.") % {"name": fact.who.name}
    return Line(text, tone="good")
