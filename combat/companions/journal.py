"""What the journal says of companions."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.rules.facts import Fact, Who
from campaigns.rules.reader import Reader


@dataclass(frozen=True, slots=True)
class CompanionChanged(Fact):
    who: Who
    companion: Who
    joins: bool


@wording(CompanionChanged, Topic.SHEET)
def _companion_changed(fact: CompanionChanged, reader: Reader) -> Line:
    names = {"name": fact.who.name, "companion": fact.companion.name}
    if fact.joins:
        return Line(_("%(name)s gains a companion: %(companion)s.") % names, tone="good")
    return Line(_("%(name)s parts with a companion: %(companion)s.") % names)
