"""A character as it is exported, without keys, links to the library or anyone else's secrets."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import Field

from campaigns.rules.facts import Who
from campaigns.rules.names import Key, Name, OptionalName, Text, fold, new_key, tidy
from campaigns.rules.stored import Stored
from characters.rules.edits import MAX_LEVEL
from characters.rules.effects import Effect
from characters.rules.mechanics import SkillValue
from characters.rules.powers.terms import Per
from characters.rules.sheet import (
    MAX_XP,
    Build,
    Profession,
    Quantity,
    Race,
    SheetValue,
    Skill,
    Tally,
    Thing,
    Trait,
    Xp,
)
from characters.rules.specs import (
    Coins,
    ProfessionSpec,
    RaceSpec,
    SkillSpec,
    ThingSpec,
    TraitSpec,
)
from characters.rules.stats import Stats

MAX_ITEMS = 1000

# Bonuses and penalties take a sheet's points past the most that anyone may type.
Points = Annotated[int, Field(ge=0, le=MAX_XP)]


@dataclass(frozen=True, slots=True)
class Learnt:
    spec: SkillSpec
    value: SkillValue
    uses: Points = 0


@dataclass(frozen=True, slots=True)
class Carried:
    spec: ThingSpec
    quantity: Quantity = 1
    worn: bool = False
    spent: Tally = ()


@dataclass(frozen=True, slots=True)
class ExportedCharacter:
    name: Name
    stats: Stats
    level: Annotated[int, Field(ge=0, le=MAX_LEVEL)]
    xp: Xp
    base_hp: Annotated[int, Field(ge=1, le=MAX_XP)]
    hp: Annotated[int, Field(ge=-MAX_XP, le=MAX_XP)]
    base_mana: Points
    mana: Points
    coins: Coins
    dead: bool
    race: RaceSpec | None
    traits: Annotated[tuple[TraitSpec, ...], Field(max_length=MAX_ITEMS)]
    profession: ProfessionSpec | None
    specialty: OptionalName
    skills: Annotated[tuple[Learnt, ...], Field(max_length=MAX_ITEMS)]
    things: Annotated[tuple[Carried, ...], Field(max_length=MAX_ITEMS)]
    effects: Annotated[tuple[Effect, ...], Field(max_length=MAX_ITEMS)]
    story: Text = ""
    notes: Text = ""
    portrait: str = ""  # in Base64
    temp_hp: Points = 0
    spent: Tally = ()
    luggage: dict[str, Stored] = field(default_factory=dict)  # extras; files store this name

    def __post_init__(self) -> None:
        if self.dead and self.hp >= 0:
            raise ValueError("the dead have less than 0 HP")
        if len({fold(skill.spec.name) for skill in self.skills}) < len(self.skills):
            raise ValueError("two skills have one name")

    @staticmethod
    def of(sheet: SheetValue) -> "ExportedCharacter":
        build = sheet.build
        return ExportedCharacter(
            name=sheet.name,
            stats=build.stats,
            level=build.level,
            xp=sheet.xp,
            base_hp=build.base_hp,
            hp=sheet.hp,
            base_mana=build.base_mana,
            mana=sheet.mana,
            coins=sheet.coins,
            dead=sheet.dead,
            race=build.race.spec if build.race else None,
            traits=tuple(trait.spec for trait in build.traits),
            profession=build.profession.spec if build.profession else None,
            specialty=build.specialty,
            skills=tuple(Learnt(s.spec, s.value, sheet.uses_of(s.spec.name)) for s in build.skills),
            things=tuple(Carried(t.spec, t.quantity, t.worn, t.spent) for t in build.things),
            effects=_sourceless(build.effects),
            temp_hp=sheet.temp_hp,
            spent=tuple(one for one in sheet.spent if not one[0].startswith(f"{Per.ROUND}:")),
        )

    def sheet(self, key: Key) -> SheetValue:
        build = Build(
            stats=self.stats,
            base_hp=self.base_hp,
            base_mana=self.base_mana,
            level=self.level,
            race=Race(self.race) if self.race else None,
            traits=tuple(map(Trait, self.traits)),
            profession=Profession(self.profession) if self.profession else None,
            specialty=self.specialty,
            skills=tuple(Skill(skill.spec, skill.value) for skill in self.skills),
            things=tuple(
                Thing(new_key(), t.spec, t.quantity, t.worn, spent=t.spent) for t in self.things
            ),
            effects=_sourceless(self.effects),
        )
        return SheetValue(
            Who(key, tidy(self.name)),
            build,
            hp=self.hp,
            mana=self.mana,
            xp=self.xp,
            dead=self.dead,
            coins=self.coins,
            uses=tuple((fold(skill.spec.name), skill.uses) for skill in self.skills if skill.uses),
            temp_hp=self.temp_hp,
            spent=self.spent,
        )


def _sourceless(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """Strips the effects' sources, which belong to the old campaign and may be its GM's secret."""
    return tuple(replace(effect, source=None, last_round=0) for effect in effects)
