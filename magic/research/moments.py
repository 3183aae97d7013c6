"""How research plays out on the screens."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line
from campaigns.live.moments import Cue, moment, rolled
from magic.research.journal import Researched, SpellInvented


@moment(Researched)
def _researched(fact: Researched, line: Line) -> Iterator[Cue]:
    who = fact.who
    yield from rolled(line, who.key, who.name, line.tone)
    if fact.attempt.succeeded:
        title = _("A spell is learnt!") if fact.from_book else _("A breakthrough!")
        yield Cue("triumph", who.key, f"{who.name}: {fact.topic}", title)


@moment(SpellInvented)
def _invented(fact: SpellInvented, line: Line) -> Iterator[Cue]:
    yield Cue("triumph", fact.who.key, f"{fact.who.name}: {fact.spell}", _("A new spell!"))
