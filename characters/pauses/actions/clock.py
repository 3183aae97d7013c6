"""Moving the campaign's clock, by which effects strike and run out."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from django.db.models import Q
from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.core.hooks import Hook
from campaigns.core.models import Phase
from campaigns.rules.arguments import Ordinal
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal
from characters.pauses.journal import TimePassed
from characters.rules.applying import EffectEnded
from characters.rules.sheet import Side
from characters.rules.timing import pass_time
from characters.sheets.models import Sheet, Status
from characters.sheets.scenes import playing

MOST_DAYS = 3650


@dataclass(frozen=True, slots=True)
class ClockMove:
    """A move of the clock, as it was asked for. `rest` is the key of the pause that it is for."""

    minutes: int
    undisturbed: bool = False
    rest: Key = ""


# It encloses a move, and yields how many of its minutes pass before something interrupts it.
interruption: Hook[Callable[[Act, ClockMove], AbstractContextManager[int]]] = Hook()


@action("characters.move_clock")
def move_clock(act: Act, minutes: Ordinal, *, undisturbed: bool = False) -> None:
    """Moves the clock, as far as the first reminder that comes up."""
    act.require_gm()
    if act.campaign.phase == Phase.FIGHT:
        raise Refusal(gettext_noop("In a fight the rounds move the clock. End the fight first."))
    if not 1 <= minutes <= MOST_DAYS * 24 * 60:
        raise Refusal(
            gettext_noop("The clock moves forward, by up to %(most)s days at once."), most=MOST_DAYS
        )
    advance(act, ClockMove(minutes, undisturbed))


def advance(act: Act, move: ClockMove) -> int:
    """Returns the minutes that have passed, which are fewer than asked if it was interrupted."""
    (interrupted,) = interruption
    with interrupted(act, move) as minutes:
        _pass(act, minutes)
    return minutes


def _pass(act: Act, minutes: int) -> None:
    act.change(act.campaign, clock=act.campaign.clock + minutes)
    act.journal(TimePassed(minutes, act.campaign.clock))
    # Time stands still for the retired and for drafts.
    affected_creatures = Q(status=Status.CREATURE, dead=False) & ~Q(effects=())
    rows = act.rows(Sheet, Q(status=Status.ACTIVE) | affected_creatures)
    with playing(act, *rows) as scene:
        pass_time(scene, minutes, [row.key for row in rows])
        away = {row.key for row in rows if row.side == Side.FOES and row.status == Status.CREATURE}
        for fact in list(scene.facts):
            if isinstance(fact, EffectEnded) and fact.who.key in away:
                scene.facts.remove(fact)  # The party cannot see a foe that got away.
                act.journal(fact, only=[])
