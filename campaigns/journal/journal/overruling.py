"""What the journal says when the GM overrules a step's dice."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Topic, wording
from campaigns.rules.facts import Fact, Who
from campaigns.rules.reader import Reader


@dataclass(frozen=True, slots=True)
class Thrown(Fact):
    """Says nothing. Journals of format 1 hold these beside rolled steps."""


@wording(Thrown, Topic.ROLL)
def _thrown(fact: Thrown, reader: Reader) -> None:
    return None


@dataclass(frozen=True, slots=True)
class RollOverruled(Fact):
    who: Who
    entry: int = 0  # the number of the one that no longer holds


@wording(RollOverruled, Topic.ROLL, veils=True)
def _overruled(fact: RollOverruled, reader: Reader) -> str:
    sentence = _("%(name)s: the GM overrules the last roll. This happens instead.")
    return sentence % {"name": fact.who.name}
