"""How fighters choose when nobody plays them, as in the forecast."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key, fold
from characters.rules.arms import Armed
from characters.rules.derive import Derived, derive
from characters.rules.gains.appraisal import Appraisal, Memory
from characters.rules.gains.gambits import (
    ROUNDS_THAT_COUNT,
    WORTH_OF_MANA,
    Gambit,
    amounts_of_mana,
    gambit_of,
    gambit_of_power,
)
from characters.rules.gains.payoffs import damage_taken
from characters.rules.hitting import blow_of, odds_of_attack
from characters.rules.powers import terms as t
from characters.rules.powers.events import Blow
from characters.rules.powers.happenings import URGE_TO_FLEE
from characters.rules.powers.holding import HeldPower
from characters.rules.powers.judging import Trying
from characters.rules.powers.moments import When
from characters.rules.powers.power import first
from characters.rules.powers.results import Ban, Turned
from characters.rules.powers.uses import name_of
from characters.rules.powers.using import answering, most_targets, why_not
from characters.rules.powers.weighing import weigh_my_blow
from characters.rules.scene import NO_TICKS, Scene, Ticks
from characters.rules.sheet import SheetValue
from combat.rules import deeds
from combat.rules.attacks import attacks_left, extra_attack, extras_left, open_attacks, turn_attack
from combat.rules.battle import Battle
from combat.rules.deeds import Deed, Doing
from magic.rules.casting import cast
from magic.rules.specs import SpellSpec
from magic.rules.tactics import Repertoire

# In HP, so that a potion is not drunk for a trifle.
WORTH_OF_A_POTION = 1
# Powers can grant one extra attack after another without end.
MOST_STEPS_A_TURN = 60


def mean_damage(scene: Scene, key: Key, armed: Armed, target: SheetValue) -> float:
    """Returns the mean damage of one attack, with misses and every power that is sure to work."""
    attack, blow = armed.attack, blow_of(key, armed, foreseen=True)
    odds = odds_of_attack(scene, target.key, armed.to_hit, blow)
    blow.hit, blow.nth = True, 1
    bonus = weigh_my_blow(scene, target.key, blow, armed.damage, round(attack.damage.mean))
    dealt = damage_taken(scene, target, blow, max(1, attack.damage.mean + bonus.total))
    dealt *= min(attack.rounds, ROUNDS_THAT_COUNT)
    for harm in armed.also:
        also = replace(blow, damage_type=harm.damage_type)
        dealt += damage_taken(scene, target, also, max(1, harm.dice.mean))
    return odds * dealt


class Tactics:
    """Characters strike the weakest foe that they can hurt, and creatures any foe at random.

    Each uses the attack, spell, power or potion that is likely to gain the most. Nobody strikes
    the fallen, and sleepers are left for last. Sides are read from the battle at each step.
    """

    def __init__(
        self,
        sheets: Sequence[SheetValue],
        rules: HouseRules,
        spells: Mapping[Key, tuple[SpellSpec, ...]],
        schools: Mapping[Key, str],
    ) -> None:
        self.rules = rules
        self.known = spells  # a mix-up picks among them all
        self.schools = schools
        shared = {known: Repertoire(known, rules, schools) for known in set(spells.values())}
        self.repertoires = {key: shared[known] for key, known in spells.items() if known}
        self._drinkers = {s.key for s in sheets if any(x.spec.consumable for x in s.build.things)}
        self._memory: Memory = {}
        self._means: dict[tuple[object, ...], float] = {}
        self._gambits: dict[tuple[object, ...], Gambit] = {}
        self._turn: tuple[Battle, int, Key] | None = None
        self._steps = 0

    def act(self, battle: Battle, key: Key) -> None:
        """Takes the turn's next step: its free powers, an extra attack, or its action."""
        scene, turn = battle.scene, (battle, battle.scene.round, key)
        self._turn, self._steps = turn, self._steps + 1 if turn == self._turn else 1
        me = scene.sheets[key]
        mine = derive(me, self.rules)
        if self._steps > MOST_STEPS_A_TURN or (me.build.effects and _is_swayed(me, mine)):
            battle.end_turn()
            return
        if self._steps == 1 and mine.powers.every and self._use_freely(battle, key):
            return
        foes, forced = self._foes(battle, me, mine)
        extra = not battle.made and extras_left(battle, key) > 0
        may_attack = bool(foes) and (extra or attacks_left(battle, key) > 0)
        mean, armed, targets = self._best_attack(battle, key, foes, forced=forced)
        if not (battle.made or (may_attack and (extra or forced))):
            to_beat = mean * mine.attacks_per_round if may_attack else 0
            if self._do_better(battle, me, mine, foes, to_beat):
                return
        if not may_attack:
            battle.end_turn()
        elif mine.powers.every and (ticked := self._ticks(battle, key, armed, targets)):
            doing = Doing.EXTRA_ATTACK if extra else Doing.ATTACK
            deed = Deed(key, doing, armed.key, tuple(targets), ticked=ticked)
            _play(battle, replace(deed, for_damage=armed not in mine.attacks))
        else:
            (extra_attack if extra else turn_attack)(battle, key, targets, armed)

    def _foes(self, battle: Battle, me: SheetValue, mine: Derived) -> tuple[list[Key], bool]:
        """Returns the standing foes in the order of choice, and whether the first is a must."""
        side = me.side
        foes = [one for one in battle.present() if one.side is not side and one.standing]
        if not me.is_creature:
            foes.sort(key=lambda foe: foe.hp)
        elif len(foes) > 1:
            start = battle.scene.roller.pick(len(foes))
            foes = foes[start:] + foes[:start]
        if any(foe.build.effects for foe in foes):
            foes.sort(key=self._sleeps)
        keys, source = [foe.who.key for foe in foes], mine.must_attack
        if source != me.key and battle.is_present(source) and battle.scene[source].standing:
            return [source, *(key for key in keys if key != source)], True
        return keys, False

    def _sleeps(self, sheet: SheetValue) -> bool:
        woken = any(t.UntilBearer() in effect.ends for effect in sheet.build.effects)
        return woken and Ban.ACT in derive(sheet, self.rules).bans

    def _appraisal(self, battle: Battle, key: Key, foes: Sequence[Key] | None = None) -> Appraisal:
        side, present = battle.scene[key].side, battle.present()
        if foes is None:
            foes = [one.key for one in present if one.side is not side and one.standing]
        friends = [one.who.key for one in present if one.side is side]
        return Appraisal(battle.scene, key, foes, friends, self._memory)

    def _best_attack(
        self, battle: Battle, key: Key, foes: list[Key], *, forced: bool
    ) -> tuple[float, Armed, list[Key]]:
        attacks = open_attacks(battle, key)
        best = (0.0, attacks[0], foes[:1])
        for foe in foes:
            for armed in attacks:
                targets = foes if armed.attack.area else [foe]
                for way in (armed, armed.for_damage) if armed.for_damage else (armed,):
                    mean = 0.0
                    for target in targets:
                        mean += self._mean(battle, key, way, target)
                    if mean > best[0]:
                        best = (mean, way, targets)
            if best[0] or forced:
                break
            if any(
                held.power.costs for held in derive(battle.scene[foe], self.rules).powers.weighed
            ):
                return 0, attacks[0], [foe]  # A parry that runs out is worth using up.
        return best

    def _mean(self, battle: Battle, key: Key, armed: Armed, target: Key) -> float:
        scene = battle.scene
        mine, theirs = derive(scene[key], self.rules), derive(scene[target], self.rules)
        case = (key, armed.key, armed.to_hit.total, armed.damage.total, theirs.ac.total)
        if mine.powers.every or theirs.powers.weighed:
            means = Appraisal(scene, key, (), (), self._memory).known(target).attacks
            if (mean := means.get(case)) is None:
                mean = means[case] = self._with_powers(battle, key, armed, target)
            return mean
        # A form or a summoned creature may have another attack under the same keys.
        plain = (case, armed.attack.name, *theirs.resistances.items())
        if (mean := self._means.get(plain)) is None:
            mean = self._means[plain] = mean_damage(scene, key, armed, scene[target])
        return mean

    def _with_powers(self, battle: Battle, key: Key, armed: Armed, target: Key) -> float:
        """Returns an attack's mean damage, with the gain of the powers that it would set off."""
        scene, blow = battle.scene, blow_of(key, armed, foreseen=True)
        mean = mean_damage(scene, key, armed, scene[target])
        answers, appraisal = (
            derive(scene[key], self.rules).powers.answers,
            self._appraisal(battle, key),
        )
        odds = odds_of_attack(scene, target, armed.to_hit, blow)
        for when, share in ((When.HIT, odds), (When.ATTACK, 1), (When.NATURAL_20, 1 / 20)):
            for held in answers.get(when, ()):
                ready = Trying(scene, key, held, None, blow).is_ready() and not held.power.secret
                if ready and (not held.weapon or held.thing == armed.key):
                    gambit = self._gambit(scene[key], held, _least_mana(held))
                    mean += share * appraisal.gain_on(gambit, target)
        return mean

    def _ticks(
        self, battle: Battle, key: Key, armed: Armed, targets: Sequence[Key]
    ) -> tuple[str, ...]:
        """Returns the powers that are worth ticking beside this attack."""
        scene = battle.scene

        def mean(*ticked: str) -> float:
            scene.choice = Ticks(key, frozenset(map(fold, ticked)))
            total = sum(self._with_powers(battle, key, armed, target) for target in targets)
            scene.choice = NO_TICKS
            return total

        # What is free and cannot be foreseen, such as a chance, is ticked all the same.
        return tuple(
            held.key
            for held in self._tickable(scene, key, spell=False)
            if mean(held.key) - mean() >= _price(held, _least_mana(held))
        )

    def _tickable(self, scene: Scene, key: Key, *, spell: bool) -> list[HeldPower]:
        powers = answering(derive(scene[key], self.rules), spell=spell)
        ticked = (held for held in powers if first(held.power.limits, t.WhenTicked))
        return [held for held in ticked if not why_not(scene, key, held)]

    def _use_freely(self, battle: Battle, key: Key) -> bool:
        """Uses once each free power that gains anything. Returns whether there was one."""
        scene, turn, used = battle.scene, (battle.scene.round, key), False
        for held in derive(scene[key], self.rules).powers.usable:
            if held.power.when is not When.USE_FREELY or (scene.round, battle.acting) != turn:
                continue
            if held in derive(scene[key], self.rules).powers.every:
                uses = self._uses(self._appraisal(battle, key), held)
                worth, deed = max(uses, key=lambda use: use[0], default=(0, None))
                if deed and worth > 0:
                    _play(battle, deed)
                    used = True
        return used

    def _do_better(
        self, battle: Battle, me: SheetValue, mine: Derived, foes: list[Key], to_beat: float
    ) -> bool:
        """Takes the action that gains the most, if that is more than the attacks would."""
        scene, key = battle.scene, me.who.key
        repertoire = self.repertoires.get(key)
        if repertoire and not (repertoire.within(me.mana) and mine.ban_on(Ban.CAST) is None):
            repertoire = None
        powers = [held for held in mine.powers.every if held.power.when is When.USE]
        if not (repertoire or powers or key in self._drinkers):
            return False
        appraisal, best = self._appraisal(battle, key, foes), None
        uses = [use for held in powers for use in self._uses(appraisal, held)]
        for worth, deed in (*uses, *self._potions(appraisal)):
            if worth > to_beat:
                best, to_beat = deed, worth
        if repertoire and (chosen := repertoire.best_cast(appraisal, to_beat)):
            spell, targets, known = chosen.spell, chosen.targets, self.known[key]
            tickable = self._tickable(scene, key, spell=True) if mine.powers.every else ()
            ticked = tuple(held.key for held in tickable if spell.is_hostile)
            deeds.play(
                battle,
                Deed(key, Doing.SPELL, ticked=ticked, mana=chosen.mana),
                lambda: cast(scene, key, spell, targets, known=known, schools=self.schools),
            )
            return True
        if best:
            _play(battle, best)
        return best is not None

    def _uses(self, appraisal: Appraisal, held: HeldPower) -> Iterator[tuple[float, Deed]]:
        """Yields each way to use a power that would not be refused, with its worth."""
        scene, me, power = appraisal.scene, appraisal.me, held.power
        held_back = derive(me, self.rules).ban_on(Ban.ATTACK) is not None
        if power.secret or (held_back and first(power.unless, t.AttackRoll) is not None):
            return
        trying = Trying(scene, me.key, held, None, Blow(foreseen=True))
        if not trying.is_ready() or why_not(scene, me.key, held):
            return
        cost, least = first(power.limits, t.ManaCost), _least_mana(held)
        for mana in amounts_of_mana(least, me.mana if cost and cost.or_more else least):
            gain, targets = appraisal.aim(self._gambit(me, held, mana))
            if gain > 0:
                deed = Deed(me.key, Doing.POWER, held.key, targets, mana=mana)
                yield gain - _price(held, mana), deed

    def _potions(self, appraisal: Appraisal) -> Iterator[tuple[float, Deed]]:
        key = appraisal.me.key
        for thing in appraisal.me.build.things if key in self._drinkers else ():
            spec = thing.spec
            if spec.consumable and spec.mechanics:
                if (case := (key, thing.key)) not in self._gambits:
                    self._gambits[case] = gambit_of(
                        spec.name, spec.mechanics, spec.duration, most=1
                    )
                gain, targets = appraisal.aim(self._gambits[case])
                yield gain - WORTH_OF_A_POTION, Deed(key, Doing.THING, thing.key, targets)

    def _gambit(self, me: SheetValue, held: HeldPower, mana: int) -> Gambit:
        name = name_of(me, held)
        if (gambit := self._gambits.get(case := (held.power, held.thing, name, mana))) is None:
            gambit = self._gambits[case] = gambit_of_power(
                held, name, most=most_targets(held), mana=mana
            )
        return gambit


def _play(battle: Battle, deed: Deed) -> None:
    deeds.play(battle, deed, lambda: None)


def _least_mana(held: HeldPower) -> int:
    cost = first(held.power.limits, t.ManaCost)
    return cost.mana if cost else 0


def _price(held: HeldPower, mana: int) -> float:
    blood = first(held.power.limits, t.HpCost)
    return WORTH_OF_MANA * mana + (blood.hp if blood else 0)


def _is_swayed(sheet: SheetValue, derived: Derived) -> bool:
    """Tells whether a character is turned or would flee, and so does nothing for the party."""
    turned = any(first(effect.mechanics, Turned) for effect in sheet.build.effects)
    return not sheet.is_creature and (turned or URGE_TO_FLEE in derived.emotions)
