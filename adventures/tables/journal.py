"""What the journal says of rolled tables."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.rules.dice import Roll
from campaigns.rules.facts import Fact
from campaigns.rules.reader import Reader


@dataclass(frozen=True, slots=True)
class TableRolled(Fact):
    """`words` are the row as a player would read it, or None if the roll fell in a gap."""

    table: str
    roll: Roll
    words: str | None


@wording(TableRolled, Topic.ROLL)
def _rolled(fact: TableRolled, reader: Reader) -> Line:
    sentence = _("%(table)s, %(total)s: %(words)s")
    if fact.words is None:
        sentence = _("%(table)s, %(total)s: the table has no such row.")
    total = str(fact.roll.total).replace("-", "−")
    details = {"table": fact.table or _("A table"), "total": total, "words": fact.words or "—"}
    return Line(sentence % details, (fact.roll,))


@dataclass(frozen=True, slots=True)
class TableMissing(Fact):
    wanted_by: str


@wording(TableMissing, Topic.ROLL)
def _missing(fact: TableMissing, reader: Reader) -> Line:
    sentence = _("Nothing is rolled for “%(name)s”: the world has no such table.")
    return Line(sentence % {"name": fact.wanted_by}, tone="bad")


@dataclass(frozen=True, slots=True)
class ResultPutAway(Fact):
    title: str


@wording(ResultPutAway, Topic.TABLE)
def _put_away(fact: ResultPutAway, reader: Reader) -> Line:
    return Line(_("Put away: %(title)s.") % {"title": fact.title or _("A table")}, tone="quiet")
