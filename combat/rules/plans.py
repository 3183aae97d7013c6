"""A deed that is chosen before its turn comes."""

from dataclasses import dataclass

from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, gettext_noop
from combat.rules.battle import Battle
from combat.rules.deeds import Deed, Doing

# The rest need no turn, or are the GM's alone.
PLANNABLE = frozenset(Doing) - {
    Doing.EXTRA_ATTACK,
    Doing.GROUP_ATTACK,
    Doing.SPREAD_ATTACK,
    Doing.STEP_IN,
}


@dataclass(frozen=True, slots=True)
class TurnPlan:
    key: Key  # the repeat key by which it is played
    member: Key  # who chose it
    deed: Deed
    round: int  # of the turn that it is for
    standing: tuple[Key, ...] = ()  # those of its targets who stood when it was chosen
    handed_back: str = ""  # the reason, in its chooser's language
    may_stand: bool = False  # it was handed back only for its dice


def next_round_of(battle: Battle, key: Key) -> int:
    """Returns the round in which the fighter's next turn falls, or the present one."""
    return battle.scene.round + (key in battle.done or battle.is_surprised(key))


def require_unchanged(battle: Battle, plan: TurnPlan) -> None:
    """Refuses what the rules would allow, but nobody meant: a blow at one who has since fallen."""
    for key in plan.deed.targets:
        if not battle.is_present(key):
            raise Refusal(gettext_noop("A target is no longer in sight."))
        if key in plan.standing and not battle.scene[key].standing:
            raise Refusal(gettext_noop("%(name)s has fallen."), name=battle.scene[key].name)
