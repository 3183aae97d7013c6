"""Which parts make sense with which *when*, and why a power could never work as it is written."""

from collections.abc import Iterator

from campaigns.rules.refusals import gettext_noop
from characters.rules.mechanics import ChangeNumber, Harm, Measure, Number, Scale
from characters.rules.powers import clauses as c
from characters.rules.powers import results as r
from characters.rules.powers import terms as t
from characters.rules.powers.holding import can_be_steady
from characters.rules.powers.moments import (
    GROUPS,
    MY_ATTACK,
    USED,
    WITH_A_BLOW,
    WITH_AN_OTHER,
    When,
    Whom,
)
from characters.rules.powers.power import (
    Mechanic,
    OfferDilemma,
    Power,
    Summon,
    first,
    happens_once,
    parts_in,
)

ANY_TIME = frozenset(When)
_TRIGGERED = ANY_TIME - {When.ALWAYS}
_WITH_DAMAGE = (WITH_A_BLOW - {When.MISS, When.AM_MISSED, When.FAIL}) | USED | {When.AT_ONCE}

NEVER_STARTS = gettext_noop(
    "What happens at once would never happen here. "
    "Put it in a power with a “when”, or in a potion, a spell or a condition."
)
NEVER_RUNS_OUT = gettext_noop(
    "Only an effect runs out. Put this in a spell, a potion or a condition."
)


def whens_for(kind: type) -> frozenset[When]:
    """Returns the moments with which a kind of part makes sense."""
    if issubclass(kind, c.CheckOfStat | c.CheckOfSkill):
        return frozenset({When.ALWAYS, When.FAIL})
    if issubclass(kind, c.OfTheRoll):
        return WITH_A_BLOW | {When.ALWAYS}
    if issubclass(kind, t.WhenTicked):
        return MY_ATTACK | {When.ALWAYS, When.CAST, When.FELL}
    if issubclass(kind, t.Expense):
        return ANY_TIME - {When.AT_ONCE}
    once = r.Happening | Summon | OfferDilemma
    terms = t.AttackRoll | t.Save | t.Lasts | t.Stop | t.AddsUp | t.FewTargets | t.LevelSum
    return _TRIGGERED if issubclass(kind, once | terms) else ANY_TIME


def whens_aiming_at(whom: Whom) -> frozenset[When]:
    if whom is Whom.OTHER:
        return WITH_AN_OTHER | USED
    return USED if whom is Whom.CHOSEN else ANY_TIME


def flaw_as_held(mechanic: Mechanic) -> str | None:
    """Returns why a trait, a skill, a creature or a worn thing could make no use of it."""
    if happens_once(mechanic):
        return NEVER_STARTS
    return (
        NEVER_RUNS_OUT if isinstance(mechanic, Power) and mechanic.when is When.RUNS_OUT else None
    )


def flaw_of(power: Power) -> str | None:
    """Returns a sentence to translate. The powers inside it are not looked at."""
    return next(_flaws(power), None)


def doubt_of(power: Power) -> str | None:
    """Returns a warning of what would work, though it is seldom meant."""
    harms = any(isinstance(one, Harm) for one in power.then)
    if harms and power.whom is Whom.ME and power.when in WITH_AN_OTHER | USED:
        return gettext_noop("This damages its own bearer. If that is not meant, change “Who”.")
    return None


def _flaws(power: Power) -> Iterator[str]:
    when, terms = power.when, (*power.unless, *power.timing, *power.limits)
    if not power.then:
        yield gettext_noop("Say what the power does: add something under “Then”.")
    if when not in whens_aiming_at(power.whom):
        yield gettext_noop("At that moment there is nobody to aim it at. Choose another “Who”.")
    if when is When.ALWAYS:
        yield from _flaws_of_always(power)
    if any(when not in whens_for(type(part)) for part in (*power.ifs, *terms)):
        yield gettext_noop(
            "One of its parts means nothing at that moment. Remove it, or change “When”."
        )
    single = [part.kind for part in terms if not isinstance(part, t.UntilBearer | t.Uses)]
    if len(set(single)) < len(single) or sum(isinstance(one, c.ByChance) for one in power.ifs) > 1:
        yield gettext_noop("It has the same kind of part twice. Remove one.")
    alone = power.whom is Whom.ME and when not in WITH_AN_OTHER | {When.ALWAYS}
    scales = [part for part in _own_parts(power) if isinstance(part, Scale)]
    measures = {scale.measure for scale in scales}
    if alone and (any(map(c.is_of_the_other, power.ifs)) or Measure.OTHER_LEVEL in measures):
        yield gettext_noop("It asks about the other, and at that moment there is none.")
    if _contradicts_itself(power):
        yield gettext_noop("Its “if” can never hold, since two of its parts rule each other out.")
    if measures & {Measure.DAMAGE, Measure.HALF_DAMAGE} and when not in _WITH_DAMAGE | {
        When.ALWAYS
    }:
        yield gettext_noop("It goes by a blow's damage, and at that moment there is none.")
    spends_mana = first(power.limits, t.ManaCost) or when in (When.AT_ONCE, When.CAST)
    if Measure.MANA in measures and not spends_mana:
        yield gettext_noop("It goes by the mana spent, so give it a cost in mana under “Limit”.")
    if any(scale.measure is Measure.COUNTER and not scale.counter for scale in scales):
        yield gettext_noop("It goes by a counter, so give the counter's name.")
    if power.unless and all(map(power.is_weighed, power.then)):
        yield gettext_noop("A check cannot change the blow itself. Use “Deal damage” on the other.")
    if (save := first(power.unless, t.Save)) and save.halves and not first(power.then, Harm):
        yield gettext_noop("The check is to halve the damage, and the power deals none.")
    timed = power.lasting or any(isinstance(one, Summon | r.Remind) for one in power.then)
    if power.timing and not timed:
        yield gettext_noop("Nothing in it lasts, so it needs no “For”.")
    swaying = any(isinstance(one, r.Taunted | r.Turned) for one in power.then)
    if swaying and power.whom is Whom.ME and when is not When.ALWAYS:
        yield gettext_noop("That is for someone else to come under. Choose another “Who”.")


def _flaws_of_always(power: Power) -> Iterator[str]:
    if any(map(happens_once, power.then)):
        yield gettext_noop(
            "What happens at once needs a moment. Choose a “When” other than “Always”."
        )
    if any(isinstance(one, r.Turned) for one in power.then):
        yield gettext_noop("A change of sides needs a moment. Choose a “When” other than “Always”.")
    if not can_be_steady(power) and (power.whom in GROUPS or power.lasting):
        yield gettext_noop(
            "With such an “if” or a limit, “Always” can change only my own rolls and blows. "
            "Choose a “When”, and say for how long."
        )
    of_checks = any(isinstance(one, c.CheckOfStat | c.CheckOfSkill) for one in power.ifs)
    if of_checks and not any(map(_bears_on_checks, power.then)):
        yield gettext_noop("Its “if” is about a check, and nothing in it changes a check.")
    if t.WhenTicked() in power.limits and not any(map(_bears_on_my_attack, power.then)):
        yield gettext_noop("A tick stands beside my attack, and nothing in it changes my attack.")


def _own_parts(power: Power) -> Iterator[object]:
    bare = tuple(one for one in power.then if not isinstance(one, Power))
    return parts_in((power.ifs, bare, power.timing, power.limits))


def _contradicts_itself(power: Power) -> bool:
    said = [one for one in power.ifs if not isinstance(one, c.ByChance)]
    types = {one.damage_type for one in said if isinstance(one, c.BlowOfType) and not one.negated}
    hurt = {one.whose for one in said if isinstance(one, c.BelowHalf) and not one.negated}
    whole = {one.whose for one in said if isinstance(one, c.Unhurt) and not one.negated}
    opposed = any(c.opposite_of(one) in said for one in said)
    return opposed or len(types) > 1 or bool(hurt & whole)


def _bears_on_checks(one: Mechanic) -> bool:
    on_checks = isinstance(one, ChangeNumber) and one.number is Number.CHECKS
    twice = isinstance(one, r.RollTwice) and one.rolls is r.Rolls.CHECKS
    return on_checks or twice or isinstance(one, r.RollAgain)


def _bears_on_my_attack(one: Mechanic) -> bool:
    bonus = isinstance(one, ChangeNumber) and one.number in (Number.TO_HIT, Number.DAMAGE)
    twice = isinstance(one, r.RollTwice) and one.rolls is r.Rolls.ATTACKS
    return bonus or twice or isinstance(one, r.OfMyBlow)
