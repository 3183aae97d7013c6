"""What the journal says of a character copied from paper."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.rules.facts import Fact, Who
from campaigns.rules.reader import Reader


@dataclass(frozen=True, slots=True)
class CopiedIn(Fact):
    who: Who


@wording(CopiedIn, Topic.SHEET)
def _copied_in(fact: CopiedIn, reader: Reader) -> Line:
    text = _("%(name)s joins the party from a paper sheet.") % {"name": fact.who.name}
    return Line(text, tone="good")
