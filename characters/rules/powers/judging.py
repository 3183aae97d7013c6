"""Whether a power's *if* holds, what its amounts come to, and paying for it when it works."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeVar, assert_never

from campaigns.rules.dice import BadDice, Dice, Purpose, Roll
from campaigns.rules.dice.notation import MAX_DICE
from campaigns.rules.facts import Who
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import gettext_noop
from characters.rules.derive import derive
from characters.rules.mechanics import MAX_SCALED, Chance, Harm, Heal, Measure, Scale
from characters.rules.powers import clauses as c
from characters.rules.powers import uses
from characters.rules.powers.events import Blow
from characters.rules.powers.holding import HeldPower
from characters.rules.powers.moments import USED, When, Whose
from characters.rules.powers.power import Power, first
from characters.rules.powers.tags import listed, tag_key
from characters.rules.powers.terms import WhenTicked
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue

S = TypeVar("S", bound=Harm | Heal)

A_POWER = gettext_noop("a power")


@dataclass(frozen=True, slots=True)
class ChanceRolled(uses.Discreet):
    who: Who
    power: str
    chance: Chance
    roll: Roll
    passed: bool


@dataclass(slots=True)
class Trying:
    """One power of one owner, at the moment when it may work."""

    scene: Scene
    owner: Key
    held: HeldPower
    other: SheetValue | None
    blow: Blow

    @property
    def me(self) -> SheetValue:
        return self.scene[self.owner]

    @property
    def name(self) -> str:
        return uses.name_of(self.me, self.held)

    @property
    def makes_the_blow(self) -> bool:
        """Tells whether it answers no blow, so that its own harm is "this blow"."""
        return self.held.power.when in (*USED, When.AT_ONCE)

    def against(self, other: SheetValue, blow: Blow | None = None) -> "Trying":
        return Trying(self.scene, self.owner, self.held, other, blow or self.blow)

    def holds(self, clauses: Iterable[c.Clause]) -> bool:
        """Judges all but chances, which only `engage` rolls."""
        judged = (one for one in clauses if not isinstance(one, c.ByChance))
        return all(self._is_true(one) is (not one.negated) for one in judged)

    def is_ready(self) -> bool:
        """Tells whether its owner wants it to work, and can pay for it."""
        held, choice = self.held, self.scene.choice
        if not held.power.limits:
            return True
        if WhenTicked() in held.power.limits:
            wanted = choice.by == self.owner and held.key in choice.ticked
        else:
            wanted = not uses.is_off(self.me, held)
        return wanted and not uses.unmet(self.scene, self.owner, held)

    def engage(self, clauses: Iterable[c.Clause], *, aloud: bool) -> bool:
        """Pays for the power if it works now. One blow pays once, however often it asks."""
        blow, held = self.blow, self.held
        if (earlier := blow.engaged.get((self.owner, held.key))) is not None:
            return earlier
        if not (self.is_ready() and self.holds(clauses)):
            return False
        luck = first(held.power.ifs, c.ByChance)
        if blow.foreseen:
            return not (luck or held.power.secret)
        works = blow.engaged[self.owner, held.key] = not luck or self._comes_up(luck.chance)
        if works and held.power.costs:
            self.pay()
        elif works and not luck and (aloud or (held.true_name and not held.weighed)):
            self._tell(uses.PowerUsed(self.me.who, self.name))
        return works

    def pay(self) -> None:
        used = uses.spend(self.scene, self.owner, self.held)
        if used.mana and not self.blow.spell:
            self.blow.mana = used.mana
        self._tell(used)

    def _tell(self, used: uses.PowerUsed) -> None:
        if self.held.power.secret:
            used = replace(used, power=self.held.true_name or used.power, gm_only=True)
        self.scene.tell(used)

    def number(self, base: int, scale: Scale | None) -> int:
        return scale.of(base, self._measure(scale)) if scale else base

    def dice(self, dice: Dice, scale: Scale | None, most: int = MAX_SCALED) -> Dice:
        """Returns the dice that an amount comes to. "Times" throws them that many times."""
        if scale is None:
            return dice
        if not dice.pools:
            return Dice.parse(str(max(0, scale.of(dice.constant, self._measure(scale), most))))
        measure = min(self._measure(scale), scale.cap or MAX_DICE**2)
        try:
            if scale.times:
                return _repeated(dice, max(0, min(measure, MAX_DICE // len(dice.sides))))
            return Dice.parse(
                f"({dice}){measure:+}" if "-" in dice.reading else f"{dice}{measure:+}"
            )
        except BadDice:  # The dice were at a limit already.
            return dice

    def roll(self, dice: Dice, scale: Scale | None, *, most: int = MAX_SCALED) -> Roll:
        purpose = Purpose(A_POWER, self.me.who, self.name)
        return self.scene.roller.roll(self.dice(dice, scale, most), purpose)

    def _comes_up(self, chance: Chance) -> bool:
        roll = self.roll(chance.die, None)
        passed = roll.total <= chance.times
        name, secret = self.held.true_name or self.name, self.held.power.secret
        self.scene.tell(ChanceRolled(self.me.who, name, chance, roll, passed, gm_only=secret))
        return passed

    def _measure(self, scale: Scale) -> int:
        match scale.measure:
            case Measure.MY_LEVEL:
                return max(int(scale.times), self.me.build.rank)
            case Measure.OTHER_LEVEL:
                return max(int(scale.times), self.other.build.rank) if self.other else 0
            case Measure.MODIFIER:
                return derive(self.me, self.scene.rules).modifier(scale.stat)
            case Measure.MANA:
                return self.blow.mana
            case Measure.COUNTER:
                return uses.counter_of(self.me, self.held.thing, scale.counter)
            case Measure.DAMAGE:
                return self.blow.damage
            case Measure.HALF_DAMAGE:
                return self.blow.damage // 2
            case _:
                assert_never(scale.measure)

    def _is_true(self, clause: c.OfSomeone | c.OfTheRoll) -> bool | None:
        """Returns None if there is no other to ask about, and then neither way holds."""
        if isinstance(clause, c.OfTheRoll):
            return _is_true_of_roll(clause, self.blow)
        mine = clause.whose is Whose.MINE
        sheet = self.me if mine else self.other
        if sheet is None:
            return None
        derived = derive(sheet, self.scene.rules)
        match clause:
            case c.BelowHalf():
                return 2 * sheet.hp < derived.max_hp.total
            case c.Unhurt():
                return sheet.hp >= derived.max_hp.total
            case c.Under(effect):
                return any(sheet.build.effect(name) for name in listed(effect))
            case c.Tagged(tag):
                return not derived.tags.isdisjoint(map(tag_key, listed(tag)))
            case c.LevelAtMost(level, scale):
                return sheet.build.rank <= self.number(level, scale)
            case c.ScoreAtLeast(stat, score):
                return derived.score(stat) >= score
            case c.CounterAtLeast(counter, least):
                thing = self.held.thing if mine else ""
                return uses.counter_of(self.scene[sheet.key], thing, counter) >= least
            case c.Circumstance(name):
                choice = self.scene.choice
                ticked = choice.by == self.owner and fold(name) in choice.ticked
                everywhere = fold(name) in map(fold, self.scene.circumstances)
                return ticked or everywhere or sheet.build.effect(name) is not None
            case _:
                assert_never(clause)


def worked_out(
    scene: Scene, key: Key, mechanic: S, other: SheetValue | None = None, blow: Blow | None = None
) -> S:
    """Returns a bare harm or healing with its amount as plain dice."""
    if mechanic.scale is None:
        return mechanic
    trying = Trying(scene, key, HeldPower(Power(), ""), other, blow or Blow())
    return replace(mechanic, dice=trying.dice(mechanic.dice, mechanic.scale), scale=None)


def _is_true_of_roll(clause: c.OfTheRoll, blow: Blow) -> bool:
    match clause:
        case c.BlowOfType(damage_type):
            return blow.damage_type is damage_type
        case c.BlowTagged(tag):
            return not {*blow.tags, blow.damage_type}.isdisjoint(map(tag_key, listed(tag)))
        case c.MadeWith(weapon):
            return not set(map(fold, blow.made_with)).isdisjoint(map(fold, listed(weapon)))
        case c.NthBlow(nth):
            return blow.nth == nth
        case c.CheckOfStat(stat):
            return blow.stat is stat
        case c.CheckOfSkill(skill):
            return fold(blow.skill) in map(fold, listed(skill))
        case _:
            assert_never(clause)


def _repeated(dice: Dice, times: int) -> Dice:
    if times < 2 or any(pool.drops or pool.factor != 1 for pool in dice.pools):
        return dice if times == 1 else Dice.parse(f"({dice})*{times}" if times else "0")
    pools = "+".join(f"{pool.count * times}d{pool.sides}" for pool in dice.pools)
    total = f"{pools}{dice.constant * times:+}" if dice.constant else pools
    return Dice.parse(total if dice.divisor == 1 else f"({total})/{dice.divisor}")
