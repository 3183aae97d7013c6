"""Changes made to a sheet by hand, one at a time: at once, or after the GM has approved them."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Literal, TypeAlias, assert_never

from pydantic import Field

from campaigns.rules.facts import Fact, Who
from campaigns.rules.names import Key, Name
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules import health, skills, things
from characters.rules.derive import derive, trimmed
from characters.rules.experience import award
from characters.rules.mechanics import DamageType, SkillValue
from characters.rules.scene import Scene
from characters.rules.sheet import MAX_POINTS, MAX_XP, Origin, SheetValue
from characters.rules.specs import MAX_COINS, ThingSpec
from characters.rules.stats import HIGHEST_SCORE, LOWEST_SCORE, Stat

MAX_LEVEL = 9999
MAX_AC = 999

Typed = Annotated[int, Field(ge=-MAX_XP, le=MAX_XP)]


class Figure(StrEnum):
    """A number that is stored, and so can be changed. Stats and maxima mean their base values."""

    HP = "hp"
    MANA = "mana"
    COINS = "coins"
    XP = "xp"
    LEVEL = "level"
    MAX_HP = "max_hp"
    MAX_MANA = "max_mana"
    STR = "strength"
    DEX = "dexterity"
    WIS = "wisdom"
    CON = "constitution"
    INT = "intelligence"
    AC = "ac"  # a creature's, as listed
    WORTH = "worth"


OWN_FIGURES = (Figure.HP, Figure.MANA, Figure.COINS)


@dataclass(frozen=True, slots=True)
class SetFigure:
    figure: Figure
    value: Typed
    kind: Literal["set"] = "set"


@dataclass(frozen=True, slots=True)
class ShiftFigure:
    """A loss of HP is damage of `damage_type`, and a gain is healing."""

    figure: Figure
    by: Typed
    damage_type: DamageType = DamageType.PHYSICAL
    kind: Literal["shift"] = "shift"


@dataclass(frozen=True, slots=True)
class SetSkill:
    name: Name
    value: SkillValue
    kind: Literal["skill"] = "skill"


@dataclass(frozen=True, slots=True)
class TakeThing:
    spec: ThingSpec
    quantity: int = 1
    origin: Origin | None = None
    kind: Literal["take_thing"] = "take_thing"


@dataclass(frozen=True, slots=True)
class DropThing:
    thing: Key
    name: Name
    quantity: int = 1
    kind: Literal["drop_thing"] = "drop_thing"


Edit: TypeAlias = Annotated[
    SetFigure | ShiftFigure | SetSkill | TakeThing | DropThing,
    Field(discriminator="kind"),
]


@dataclass(frozen=True, slots=True)
class FigureSet(Fact):
    who: Who
    figure: Figure
    before: int
    after: int


def is_own_affair(edit: Edit) -> bool:
    """Tells whether open sheets leave this edit to the player: HP, mana, coins and things."""
    if isinstance(edit, SetFigure | ShiftFigure):
        return edit.figure in OWN_FIGURES
    return isinstance(edit, TakeThing | DropThing)


def apply_edit(scene: Scene, key: Key, edit: Edit) -> None:
    match edit:
        case SetFigure(figure, value):
            _set(scene, key, figure, value)
        case ShiftFigure():
            _shift(scene, key, edit)
        case SetSkill(name, value):
            skills.set_skill(scene, key, name, value)
        case TakeThing(spec, quantity, origin):
            things.gain_thing(scene, key, spec, quantity, origin)
        case DropThing(thing, _, quantity):
            things.lose_thing(scene, key, thing, quantity)
        case _:
            assert_never(edit)


def value_of(sheet: SheetValue, figure: Figure) -> int:
    build = sheet.build
    match figure:
        case Figure.HP | Figure.MANA | Figure.COINS | Figure.XP:
            return int(getattr(sheet, figure))
        case Figure.LEVEL:
            return build.level
        case Figure.MAX_HP:
            return build.base_hp
        case Figure.MAX_MANA:
            return build.base_mana
        case Figure.AC | Figure.WORTH:
            if not build.listing:
                raise Refusal(gettext_noop("Only a creature has this number listed."))
            return int(getattr(build.listing, figure))
        case _:
            return build.stats[Stat(figure)]


def _shift(scene: Scene, key: Key, edit: ShiftFigure) -> None:
    sheet, by = scene[key], edit.by
    if not by:
        raise Refusal(gettext_noop("Give a number other than 0."), field="value")
    match edit.figure:
        case Figure.HP if sheet.dead and by > 0:
            raise Refusal(health.BEYOND_HEALING, name=sheet.name)
        case Figure.HP if sheet.dead:
            raise Refusal(gettext_noop("%(name)s is already dead."), name=sheet.name)
        case Figure.HP if by < 0:
            health.hurt(scene, key, -by, edit.damage_type)
        case Figure.HP:
            health.heal(scene, key, by)
        case Figure.MANA if by < 0:
            health.spend_mana(scene, key, -by)
        case Figure.MANA:
            health.restore_mana(scene, key, by)
        case Figure.COINS:
            things.change_coins(scene, key, by)
        case Figure.XP:
            award(scene, key, by)
        case figure:
            _set(scene, key, figure, value_of(sheet, figure) + by)


def _set(scene: Scene, key: Key, figure: Figure, value: int) -> None:
    sheet = scene[key]
    before = value_of(sheet, figure)
    least, most = _bounds(scene, sheet, figure)
    if not least <= value <= most:
        raise Refusal(
            gettext_noop("Give a number from %(least)s to %(most)s."),
            field="value",
            least=least,
            most=most,
        )
    if value == before:
        raise Refusal(gettext_noop("The sheet already says so."), field="value")
    if figure is Figure.XP:
        award(scene, key, value - before)
        return
    scene.tell(FigureSet(sheet.who, figure, before, value))
    if figure is Figure.HP:
        health.set_hp(scene, key, value)
    else:
        scene.put(trimmed(_with_value(sheet, figure, value), scene.rules))


def _bounds(scene: Scene, sheet: SheetValue, figure: Figure) -> tuple[int, int]:
    derived = derive(sheet, scene.rules)
    return {
        Figure.HP: (-MAX_POINTS, MAX_POINTS),  # `set_hp` knows the maximum
        Figure.MANA: (0, derived.max_mana.total),
        Figure.COINS: (0, MAX_COINS),
        Figure.XP: (0, MAX_XP),
        Figure.LEVEL: (0, MAX_LEVEL),
        Figure.MAX_HP: (1, MAX_POINTS),
        Figure.MAX_MANA: (0, MAX_POINTS),
        Figure.AC: (-MAX_AC, MAX_AC),
        Figure.WORTH: (0, MAX_XP),
    }.get(figure, (LOWEST_SCORE, HIGHEST_SCORE))


def _with_value(sheet: SheetValue, figure: Figure, value: int) -> SheetValue:
    listing = sheet.build.listing
    match figure:
        case Figure.MANA:
            return sheet.but(mana=value)
        case Figure.COINS:
            return sheet.but(coins=value)
        case Figure.LEVEL:
            return sheet.rebuilt(level=value)
        case Figure.MAX_HP:
            return sheet.rebuilt(base_hp=value)
        case Figure.MAX_MANA:
            return sheet.rebuilt(base_mana=value)
        case Figure.AC if listing:
            return sheet.rebuilt(listing=replace(listing, ac=value))
        case Figure.WORTH if listing:
            return sheet.rebuilt(listing=replace(listing, worth=value))
        case _:
            return sheet.rebuilt(stats=sheet.build.stats.with_score(Stat(figure), value))
