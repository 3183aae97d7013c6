"""What the journal keeps of a step's dice, and says when the GM overrules them."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.rules.facts import Fact, Who
from campaigns.rules.overruling import Pick, Throw
from campaigns.rules.reader import Reader
from campaigns.rules.stored import Stored
from campaigns.wording.lines import Topic, wording


@dataclass(frozen=True, slots=True)
class Thrown(Fact):
    """All that it takes to play the entry's action again. It is never worded."""

    arguments: dict[str, Stored]
    throws: tuple[Throw, ...]
    picks: tuple[Pick, ...] = ()


@wording(Thrown, Topic.ROLL)
def _thrown(fact: Thrown, reader: Reader) -> None:
    return None


@dataclass(frozen=True, slots=True)
class RollOverruled(Fact):
    who: Who
    entry: int = 0  # the number of the one that no longer holds


@wording(RollOverruled, Topic.ROLL)
def _overruled(fact: RollOverruled, reader: Reader) -> str:
    sentence = _("%(name)s: the GM overrules the last roll. This happens instead.")
    return sentence % {"name": fact.who.name}
