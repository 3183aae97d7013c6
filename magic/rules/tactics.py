"""Which spell a caster picks when nobody plays them, as in the forecast."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from characters.rules.derive import derive
from characters.rules.gains.appraisal import Appraisal
from characters.rules.gains.gambits import WORTH_OF_MANA, Gambit, amounts_of_mana, gambit_of
from characters.rules.gains.payoffs import may_count
from characters.rules.powers.power import spends_chosen_mana
from characters.rules.sheet import SheetValue
from magic.rules.casting import NO_SCHOOLS, odds
from magic.rules.specs import Aim, SpellSpec


@dataclass(frozen=True, slots=True)
class Cast:
    spell: SpellSpec
    targets: tuple[Key, ...]
    mana: int
    worth: float  # in HP


def for_battle(spells: Iterable[SpellSpec]) -> tuple[SpellSpec, ...]:
    """Returns the spells that may change a fight. What the rest are worth depends on the player."""
    return tuple(
        spell
        for spell in spells
        if spell.aim is not Aim.NOBODY
        and any(
            map(may_count, gambit_of(spell.name, spell.mechanics, spell.duration, most=1).parts)
        )
    )


class Repertoire:
    """A caster's spells for battle, each taken apart once for all the fights."""

    def __init__(
        self,
        spells: Iterable[SpellSpec],
        rules: HouseRules,
        schools: Mapping[Key, str] = NO_SCHOOLS,
    ) -> None:
        self.spells = for_battle(spells)
        self.rules, self.schools = rules, schools
        self._gambits: dict[tuple[int, int], Gambit] = {}
        self._affordable: dict[int, list[tuple[SpellSpec, Gambit]]] = {}

    def within(self, mana: int) -> list[tuple[SpellSpec, Gambit]]:
        """Returns the ways to cast with this much mana."""
        if mana not in self._affordable:
            self._affordable[mana] = [
                (spell, self._gambit(at, amount))
                for at, spell in enumerate(self.spells)
                for amount in amounts_of_mana(
                    spell.cost,
                    mana if spends_chosen_mana(spell.mechanics) else min(mana, spell.cost),
                )
            ]
        return self._affordable[mana]

    def best_cast(self, appraisal: Appraisal, to_beat: float = 0) -> Cast | None:
        """Returns the spell that gains the most, if it gains more than a weapon's `to_beat`."""
        best = None
        for spell, gambit in self.within(appraisal.me.mana):
            gain, targets = appraisal.aim(gambit)
            if (worth := gain - WORTH_OF_MANA * gambit.mana) > to_beat:
                best, to_beat = Cast(spell, targets, gambit.mana, worth), worth
        return best

    def _gambit(self, at: int, mana: int) -> Gambit:
        spell, rules = self.spells[at], self.rules
        school = self.schools.get(spell.school, "")

        def works(caster: SheetValue, target: SheetValue) -> float:
            return odds(caster, spell, rules, ac=derive(target, rules).ac.total, school=school)

        if (at, mana) not in self._gambits:
            self._gambits[at, mana] = gambit_of(
                spell.name,
                spell.mechanics,
                spell.duration,
                most=0 if spell.aim is Aim.SELF else spell.target_limit,
                mana=mana,
                spell=True,
                save=spell.save,
                odds=works,
            )
        return self._gambits[at, mana]
