"""How attacks, wounds, checks and levels play out on the screens."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line
from campaigns.journal.moments import natural_twenty
from campaigns.live.moments import Cue, moment, rolled
from characters.rules.checks import AbilityTried, Checked
from characters.rules.health import Damaged, Healed, LifeChanged
from characters.rules.hitting import Attacked
from characters.rules.levels import LevelTaken
from characters.rules.sheet import Life
from characters.rules.unseen import StruckUnseen


@moment(Attacked)
def _attacked(fact: Attacked, line: Line) -> Iterator[Cue]:
    attacker = fact.attacker
    yield from rolled(line, attacker.key, attacker.name, "good" if fact.hit else "bad")
    if fact.hit:
        yield from natural_twenty(line, attacker.key, attacker.name)
    else:
        yield Cue("miss", fact.target.key, _("a miss"))


@moment(Damaged)
def _damaged(fact: Damaged, line: Line) -> Iterator[Cue]:
    yield Cue("blow", fact.who.key, amount=fact.amount + fact.absorbed)


@moment(StruckUnseen)
def _struck_unseen(fact: StruckUnseen, line: Line) -> Iterator[Cue]:
    yield Cue("blow", fact.who.key, amount=fact.amount)


@moment(Healed)
def _healed(fact: Healed, line: Line) -> Iterator[Cue]:
    """Only a line that tells the amount is good news; of a veiled foe it says "looks better"."""
    if fact.amount and line.tone == "good":
        yield Cue("healing", fact.who.key, amount=fact.amount)


@moment(LifeChanged)
def _life_changed(fact: LifeChanged, line: Line) -> Iterator[Cue]:
    if fact.life is not Life.STANDING:
        yield Cue("fall", fact.who.key, line.text)


@moment(Checked)
def _checked(fact: Checked, line: Line) -> list[Cue]:
    return rolled(line, fact.who.key, fact.who.name, line.tone)


@moment(AbilityTried)
def _ability_tried(fact: AbilityTried, line: Line) -> list[Cue]:
    return rolled(line, fact.who.key, fact.who.name, line.tone)


@moment(LevelTaken)
def _level_taken(fact: LevelTaken, line: Line) -> Iterator[Cue]:
    title = _("Level %(level)s!") % {"level": fact.level}
    yield Cue("triumph", fact.who.key, fact.who.name, title)
