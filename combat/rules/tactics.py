"""How fighters choose when nobody plays them, as in the forecast."""

from collections.abc import Mapping, Sequence

from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from characters.rules.arms import Armed
from characters.rules.derive import Derived, derive
from characters.rules.health import after_resistance
from characters.rules.hitting import hit_odds
from characters.rules.sheet import SheetValue
from combat.rules.attacks import extra_attack, extras_left, open_attacks, turn_attack
from combat.rules.battle import Battle
from magic.rules.casting import cast
from magic.rules.specs import SpellSpec
from magic.rules.tactics import ROUNDS_THAT_COUNT, best_cast, for_battle


def mean_damage(armed: Armed, target: Derived, rules: HouseRules) -> float:
    """Returns the mean damage of one attack, misses included."""
    attack = armed.attack
    odds = hit_odds(armed.to_hit.total, target.ac.total, rules)
    strikes = min(attack.rounds, ROUNDS_THAT_COUNT)
    blows = [(attack.damage_type, strikes * max(1, attack.damage.mean + armed.damage.total))]
    blows += [(harm.damage_type, max(1, harm.dice.mean)) for harm in armed.also]
    return odds * sum(
        mean * after_resistance(2, target.resistances.get(damage_type)) / 2
        for damage_type, mean in blows
    )


class Tactics:
    """Characters strike the weakest foe that they can hurt, and creatures any foe at random.

    Each uses the attack or spell that moves the most HP. Nobody strikes the fallen.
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
        self.spells = {key: for_battle(known) for key, known in spells.items()}
        self.schools = schools
        self.foes = {a.key: [b.key for b in sheets if b.side is not a.side] for a in sheets}
        self.friends = {a.key: [b.key for b in sheets if b.side is a.side] for a in sheets}
        self._means: dict[tuple[object, ...], float] = {}

    def act(self, battle: Battle, key: Key) -> None:
        """Takes the turn's next step: an extra attack, a spell, or one of the turn's attacks."""
        scene = battle.scene
        sheets = scene.sheets
        foes = [foe for foe in self.foes[key] if sheets[foe].hp > 0]
        if not sheets[key].is_creature:
            foes.sort(key=lambda foe: sheets[foe].hp)
        elif len(foes) > 1:
            first = scene.roller.pick(len(foes))
            foes = foes[first:] + foes[:first]
        mean, armed, targets = self._best_attack(battle, key, foes)
        if not battle.made and extras_left(battle, key):
            extra_attack(battle, key, targets, armed)
        elif battle.made or not self._cast(battle, key, foes, mean):
            turn_attack(battle, key, targets, armed)

    def _best_attack(
        self, battle: Battle, key: Key, foes: list[Key]
    ) -> tuple[float, Armed, list[Key]]:
        sheets, attacks = battle.scene.sheets, open_attacks(battle, key)
        best = (0.0, attacks[0], foes[:1])
        for foe in foes:
            for armed in attacks:
                targets = foes if armed.attack.area else [foe]
                for way in (armed, armed.for_damage) if armed.for_damage else (armed,):
                    mean = 0.0
                    for target in targets:
                        mean += self._mean(key, way, sheets[target])
                    if mean > best[0]:
                        best = (mean, way, targets)
            if best[0]:
                break
        return best

    def _mean(self, attacker: Key, armed: Armed, target: SheetValue) -> float:
        derived = derive(target, self.rules)
        degree = derived.resistances.get(armed.attack.damage_type)
        case = (
            attacker,
            armed.key,
            armed.to_hit.total,
            armed.damage.total,
            derived.ac.total,
            degree,
            tuple(derived.resistances.items()) if armed.also else (),
        )
        if (mean := self._means.get(case)) is None:
            mean = self._means[case] = mean_damage(armed, derived, self.rules)
        return mean

    def _cast(self, battle: Battle, key: Key, foes: list[Key], one_attack: float) -> bool:
        spells, scene = self.spells.get(key), battle.scene
        if not spells:
            return False
        listing = scene[key].build.listing
        to_beat = one_attack * (listing.attacks_per_round if listing else 1)
        chosen = best_cast(
            scene,
            key,
            spells,
            foes=foes,
            friends=self.friends[key],
            schools=self.schools,
            to_beat=to_beat,
        )
        if chosen:
            known = self.known[key]
            cast(scene, key, chosen.spell, chosen.targets, known=known, schools=self.schools)
            battle.end_turn()
        return chosen is not None
