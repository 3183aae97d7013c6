"""What one part of a gambit would do to one fighter. Rough figures do, since they only choose."""

from dataclasses import dataclass, replace
from math import inf

from campaigns.rules.dice import Dice
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import fold
from characters.rules import mechanics as m
from characters.rules.checks import check_odds
from characters.rules.derive import Derived, derive
from characters.rules.gains.gambits import ROUNDS_TO_SHAKE_OFF, Gambit, Part
from characters.rules.health import after_resistance
from characters.rules.hitting import hit_odds
from characters.rules.powers import results as r
from characters.rules.powers import terms as t
from characters.rules.powers.clauses import ByChance
from characters.rules.powers.events import Blow
from characters.rules.powers.holding import HeldPower
from characters.rules.powers.judging import Trying
from characters.rules.powers.moments import When, Whom
from characters.rules.powers.power import Mechanic, Power, Summon, TakeForm, first, happens_once
from characters.rules.powers.tags import listed, tag_keys
from characters.rules.powers.weighing import weigh_their_blow
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue
from characters.rules.stats import LOWEST_SCORE, Stat, modifier

USUAL_AC = 13
USUAL_BLOW = 5
# About half of all attacks hit, so a point on the d20 moves the damage by a tenth.
HITS, A_POINT = 0.5, 0.1
SECOND_ROLL = 0.45
# A caster deals about this much in a round for each point of full mana, up to the most.
SPELLS_BY_MANA, MOST_BY_SPELLS = 0.3, 10
# This share counts of what is of use only if the fight goes a certain way.
MAYBE = 0.5

_NO_POWER = HeldPower(Power(), "")
_IDLE = (
    m.ChangeSkill | m.GrantSkill | m.Ability | m.MixUp | m.Emotion | m.MindControl | m.Words
    | r.Tag | r.ImmuneTo | r.Remind | r.RollOnTable | r.ChangeCoins
)  # fmt: skip


@dataclass(slots=True)
class Payoff:
    """All but `odds` are in HP, or lead to them. They do not depend on the exact HP left."""

    odds: float = 1
    harm: float = 0
    heal: float = 0
    boon: float = 0  # below 0 it is a hindrance
    guard: float = 0  # how many rounds of the blows that come at them it keeps off
    rises: bool = False


def may_count(part: Part) -> bool:
    return not all(isinstance(one, _IDLE) for one in part.mechanics)


def weapon_threat(derived: Derived, rules: HouseRules) -> float:
    """Returns the mean damage of a round's attacks, against a usual AC."""
    best = max(
        hit_odds(armed.to_hit.total, USUAL_AC, rules)
        * max(1, armed.attack.damage.mean + armed.damage.total)
        for armed in derived.attacks
    )
    return best * (derived.attacks_per_round + derived.extra_attacks)


def threat(derived: Derived, rules: HouseRules, *, but: r.Ban | None = None) -> float:
    """Returns what a turn is worth, under one more ban if that is given."""
    may_attack, may_cast = (
        derived.ban_on(ban) is None and but not in (ban, r.Ban.ACT)
        for ban in (r.Ban.ATTACK, r.Ban.CAST)
    )
    spells = min(MOST_BY_SPELLS, SPELLS_BY_MANA * derived.max_mana.total)
    return max(may_attack * weapon_threat(derived, rules), may_cast * spells)


def damage_taken(scene: Scene, target: SheetValue, blow: Blow, mean: float) -> float:
    """Returns what the target would take of this much damage, by all that it is known to resist."""
    degree, less = weigh_their_blow(scene, target.key, replace(blow, damage=max(1, round(mean))))
    return max(0, mean * after_resistance(2, degree) / 2 - less)


def payoff_of(
    scene: Scene, me: SheetValue, gambit: Gambit, part: Part, target: SheetValue
) -> Payoff | None:
    """Returns None if the part could do nothing to the target."""
    derived = derive(target, scene.rules)
    blow = Blow(me.key, None, part.tags, (part.name,), mana=gambit.mana, spell=gambit.spell)
    blow.foreseen = True
    trying = Trying(scene, me.key, gambit.held or _NO_POWER, target, blow)
    if not derived.immunities.isdisjoint(part.tags):
        return None
    if not all(trying.holds(gate.ifs) for gate in part.gates):
        return None
    found = Payoff(gambit.odds(me, target) if gambit.odds else 1)
    guess = _Guess(trying, target, derived, found)
    adds_up = any(t.AddsUp() in gate.timing for gate in part.gates)
    under_it = target.build.effect(part.name) and not adds_up
    for one in part.mechanics:
        if happens_once(one):
            guess.at_once(one, part.rounds)
        elif not under_it:
            guess.lasting(one, part.rounds)
    if gambit.save:
        guess.meets(t.Save(gambit.save, halves=True))
    for gate in part.gates:
        if luck := first(gate.ifs, ByChance):
            found.odds *= luck.chance.odds
        for escape in gate.unless:
            guess.meets(escape)
    return found if found.odds and (found.harm or found.heal or found.boon or found.guard) else None


@dataclass(slots=True)
class _Guess:
    """Adds up a payoff, one mechanic at a time."""

    trying: Trying
    target: SheetValue
    derived: Derived
    found: Payoff

    @property
    def rules(self) -> HouseRules:
        return self.trying.scene.rules

    @property
    def blows(self) -> int:
        return self.derived.attacks_per_round + self.derived.extra_attacks

    @property
    def weapon(self) -> float:
        return weapon_threat(self.derived, self.rules)

    def mean(self, dice: Dice, scale: m.Scale | None) -> float:
        return max(0, self.trying.dice(dice, scale).mean)

    def meets(self, escape: t.AttackRoll | t.Save) -> None:
        found, derived = self.found, self.derived
        if isinstance(escape, t.AttackRoll):
            mine = derive(self.trying.me, self.rules)
            bonus = mine.to_hit.total + mine.modifier(escape.stat) + escape.modifier
            found.odds *= hit_odds(bonus, derived.ac.total, self.rules)
            return
        helpless = escape.stat is Stat.DEX and r.Ban.ACT in derived.bans
        score = derived.score(escape.stat) + escape.modifier
        fails = 1 if helpless else 1 - check_odds(score, self.rules)
        if escape.halves:
            found.harm *= (1 + fails) / 2
            found.boon *= fails
            found.guard *= fails
        else:
            found.odds *= fails

    def strikes(self, one: m.Harm | m.Heal, times: float) -> None:
        mean = self.mean(one.dice, one.scale)
        if isinstance(one, m.Heal):
            self.found.heal += times * mean * (r.Ban.BE_HEALED not in self.derived.bans)
        elif mean:
            blow = replace(self.trying.blow, damage_type=one.damage_type)
            self.found.harm += times * damage_taken(self.trying.scene, self.target, blow, mean)

    def at_once(self, one: Mechanic, rounds: float) -> None:
        found, target, derived = self.found, self.target, self.derived
        match one:
            case m.Harm() | m.Heal():
                self.strikes(one, 1)
            case r.Flees() if not target.is_creature:
                found.boon -= threat(derived, self.rules)
            case r.StruckDown() | r.Flees():
                found.harm = inf
            case r.SetHp(dice, scale):
                change = self.mean(dice, scale) - target.hp
                found.heal, found.harm = found.heal + max(0, change), found.harm + max(0, -change)
            case r.Rises(dice, scale) if not target.standing:
                found.heal += self.mean(dice, scale) + rounds * threat(derived, self.rules)
                found.rises = True
            case r.TempHp(dice, scale) if not target.temp_hp:
                found.boon += MAYBE * self.mean(dice, scale)
            case r.ChangeMana(dice, how, scale):
                gains, most = how is r.Shifting.GAIN, derived.max_mana.total
                if most and gains == (2 * target.mana < most):
                    found.boon += min(most, self.mean(dice, scale)) * (1 if gains else -MAYBE)
            case r.FreeAttack():
                found.boon += self.weapon / self.blows
            case r.ChangeCounter(how=r.Shifting.GAIN):
                found.boon += A_POINT
            case r.Cure(named):
                self.cures(named)
            case Summon():
                body = self.natural(one) + MAYBE * min(one.hp, rounds * USUAL_BLOW) / rounds
                found.boon += self.mean(one.dice, one.scale) * body * rounds
            case _:
                pass

    def cures(self, named: str) -> None:
        names, tags = set(map(fold, listed(named))), tag_keys([named])
        # What a ban takes away is seen only on a sheet that is free of it.
        ill = _Guess(self.trying, self.target, replace(self.derived, bans={}), Payoff())
        for effect in self.target.build.effects:
            if fold(effect.name) in names or not tags.isdisjoint(effect.tags):
                for one in effect.mechanics:
                    ill.lasting(one, ROUNDS_TO_SHAKE_OFF)
        self.found.boon += ill.found.harm - ill.found.heal - ill.found.boon
        self.found.guard -= ill.found.guard

    def natural(self, body: Summon | TakeForm) -> float:
        attacks = (one for one in body.mechanics if isinstance(one, r.NaturalAttack))
        return body.attacks_per_round * max(map(self.of_attack, attacks), default=HITS)

    def of_attack(self, one: r.NaturalAttack) -> float:
        return hit_odds(one.bonus, USUAL_AC, self.rules) * one.dice.mean

    def lasting(self, one: Mechanic, rounds: float) -> None:
        if isinstance(one, m.Harm | m.Heal):
            self.strikes(one, rounds)
        elif isinstance(one, Power):
            self.granted(one, rounds)
        elif isinstance(one, m.ChangeNumber) and one.number is m.Number.MAX_HP:
            self.found.harm += MAYBE * max(0, -self.trying.number(one.by, one.scale))
        else:
            self.found.boon += rounds * self.to_deal(one)
            self.found.guard += rounds * self.to_keep_off(one)

    def granted(self, power: Power, rounds: float) -> None:
        """Counts a power that the effect gives. What it does to others is good for its bearer."""
        if power.ifs or power.costs or power.when not in (When.ALWAYS, When.TURN_STARTS):
            rounds *= MAYBE
        for one in power.then:
            if power.whom in (Whom.ME, Whom.ALLIES) or power.is_weighed(one):
                self.lasting(one, rounds)
            elif isinstance(one, m.Harm):
                self.found.boon += rounds * self.mean(one.dice, one.scale)
            elif isinstance(one, r.Cannot | r.Flees | r.StruckDown | r.Turned):
                self.found.boon += rounds * MAYBE * USUAL_BLOW

    def to_deal(self, one: Mechanic) -> float:
        """Returns how much more damage the bearer would deal in a round."""
        derived, rules = self.derived, self.rules
        match one:
            case r.Cannot(ban):
                return threat(derived, rules, but=ban) - threat(derived, rules)
            case r.Turned() if self.target.side is not self.trying.me.side:
                return -threat(derived, rules) * (2 if self.target.is_creature else 1)
            case _ if derived.ban_on(r.Ban.ATTACK) is not None:
                return 0
            case m.ChangeNumber(m.Number.TO_HIT, by, scale):
                return self.weapon * _share(A_POINT * self.trying.number(by, scale))
            case m.ChangeNumber(m.Number.DAMAGE, by, scale):
                return max(-self.weapon, HITS * self.blows * self.trying.number(by, scale))
            case m.ChangeStat(Stat.STR):
                return max(-self.weapon, HITS * self.blows * self.by_stat(one))
            case r.ExtraDamage(dice, scale):
                return HITS * self.blows * self.mean(dice, scale)
            case r.RollTwice(r.Rolls.ATTACKS, worse):
                return self.weapon * (-SECOND_ROLL if worse else SECOND_ROLL)
            case m.ExtraAttacks(count):
                return count * self.weapon / self.blows
            case r.NaturalAttack():
                return max(0, self.blows * self.of_attack(one) - self.weapon)
            case TakeForm():
                return self.natural(one) - self.weapon
            case _:
                return 0

    def to_keep_off(self, one: Mechanic) -> float:
        """Returns the share of the blows at the bearer that would no longer hurt."""
        match one:
            case m.ChangeNumber(m.Number.AC, by, scale):
                return _share(A_POINT * self.trying.number(by, scale))
            case m.ChangeNumber(m.Number.ATTACKS_ON_ME, by, scale):
                return -_share(A_POINT * self.trying.number(by, scale))
            case m.ChangeStat(Stat.DEX):
                return _share(A_POINT * self.by_stat(one))
            case TakeForm(ac=ac):
                return _share(A_POINT * (ac - self.derived.ac.total))
            case r.RollTwice(r.Rolls.ATTACKS_ON_ME, worse):
                return SECOND_ROLL if worse else -SECOND_ROLL
            case r.LessDamage(dice, scale):
                return _share(self.mean(dice, scale) / USUAL_BLOW)
            case r.Deflects():
                return 1
            case r.Withstands(degree) | m.Resistance(m.DamageType.PHYSICAL, degree):
                return 1 - after_resistance(2, degree) / 2
            case _:
                return 0

    def by_stat(self, change: m.ChangeStat) -> int:
        score = self.derived.score(change.stat)
        return modifier(max(LOWEST_SCORE, score + change.by)) - modifier(score)


def _share(share: float) -> float:
    return max(-1, min(1, share))
