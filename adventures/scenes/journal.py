"""What the journal says of where the party goes."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.rules.facts import Fact
from campaigns.rules.reader import Reader


@dataclass(frozen=True, slots=True)
class SceneLeft(Fact):
    name: str


@wording(SceneLeft, Topic.WORLD)
def _left(fact: SceneLeft, reader: Reader) -> Line:
    return Line(_("The notes of “%(name)s” are put away.") % {"name": fact.name}, tone="quiet")


@dataclass(frozen=True, slots=True)
class SceneMarked(Fact):
    name: str
    visited: bool


@wording(SceneMarked, Topic.WORLD)
def _marked(fact: SceneMarked, reader: Reader) -> Line:
    text = _("“%(name)s” is marked as visited.")
    if not fact.visited:
        text = _("“%(name)s” is no longer marked as visited.")
    return Line(text % {"name": fact.name}, tone="quiet")
