"""One row of a table as a creature, a thing or a spell."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from campaigns.rules.dice import BadDice, Dice
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.armour_class import classic
from characters.rules.mechanics import DamageType
from characters.rules.sheet import MAX_POINTS, MAX_XP
from characters.rules.specs import MAX_COINS, ThingKind
from characters.rules.stats import HIGHEST_SCORE, LOWEST_SCORE, Stat
from combat.rules.creatures import MAX_ATTACKS
from exchange.lists import columns
from exchange.lists.columns import Header
from exchange.lists.readers import attacks, cells, nesting
from exchange.lists.readers.hit_dice import hit_dice, mean_hp
from exchange.lists.readers.specials import Understood
from exchange.lists.readers.stat_blocks import THAC0_AT_ZERO
from exchange.lists.readers.workbooks import UNWORKED
from exchange.lists.records import (
    Fault,
    Fields,
    FilePlace,
    Found,
    ImportNote,
    Sort,
    as_classic,
    build,
    cause_of,
    excerpt,
    joined_notes,
    remark,
)
from magic.rules.specs import MAX_COST, MAX_SPELL_LEVEL, Aim, SpellGroup

T = TypeVar("T")

MOST_BONUS = 999
UNARMOURED = 10
_SHIELD = re.compile(r"\bshield\b|buckler|\bщит\b", re.IGNORECASE)
_THING_KINDS = columns.index(columns.THING_KINDS)
_DAMAGE_TYPES = columns.index(columns.DAMAGE_TYPES)
_WITH_BRACKETS = re.compile(r"([^(\[]+)[(\[]([^)\]]+)[)\]]")


class _Row:
    """Reads cells by column, and gathers every cause for which the row cannot be used."""

    def __init__(self, header: Header, values: Sequence[str]) -> None:
        self.header = header
        self.values = values
        self.causes: list[ImportNote] = []
        self.warnings: list[ImportNote] = []
        self.notes = [self.text("notes")]
        self.ac_is_certain = False
        self.understood = Understood()

    def text(self, column: str, number: int = 1) -> str:
        at = self.header.places.get((column, number))
        return self.values[at] if at is not None and at < len(self.values) else ""

    def given(self, column: str, number: int = 1) -> bool:
        return not cells.is_blank(self.text(column, number))

    def title(self, column: str, number: int = 1) -> str:
        at = self.header.places.get((column, number))
        return "" if at is None else self.header.titles[at]

    def read(self, column: str, parse: Callable[[str], T], number: int = 1) -> T | None:
        try:
            return parse(self.text(column, number))
        except Refusal as refusal:
            self.causes.append(replace(cause_of(refusal), column=self.title(column, number)))
            return None

    def optional(self, column: str, parse: Callable[[str], T], number: int = 1) -> T | None:
        return self.read(column, parse, number) if self.given(column, number) else None

    def name(self, column: str, number: int = 1) -> str | None:
        return self.optional(column, cells.name, number)

    def whole(self, least: int, most: int) -> Callable[[str], int]:
        return lambda text: cells.number(text, least, most, self.warnings)

    def dice(self, text: str) -> Dice:
        return cells.dice(text, self.warnings)

    def word(self, column: str, known: Mapping[str, str], number: int = 1) -> str | None:
        """Returns the meaning of a known word. Any other word is kept in the notes."""
        if not self.given(column, number):
            return None
        meaning = columns.meaning_of(self.text(column, number), known)
        if not meaning:
            self._keep_in_notes(column, number)
        return meaning

    def morale(self) -> int | None:
        """Returns a morale for 2d6. Any other words are kept in the notes."""
        morale = cells.morale(self.text("morale"), self.warnings)
        if morale is None and self.given("morale"):
            self._keep_in_notes("morale")
        return morale

    def _keep_in_notes(self, column: str, number: int = 1) -> None:
        text = self.text(column, number)
        self.notes.append(f"{self.title(column, number)}: {text}")
        self.warnings.append(
            remark(
                gettext_noop("“%(text)s” has no meaning here, so it stays in the notes."),
                text=excerpt(text),
            )
        )

    @property
    def ac_column(self) -> str:
        return "ac" if self.given("ac") or not self.header.has("classic_ac") else "classic_ac"

    def ac(self, *, bonus: bool = False) -> int | None:
        value = self.read(self.ac_column, self._either_ac)
        if value is None or self.ac_column == "ac":
            return value
        self.ac_is_certain = True
        return -value if bonus else classic(value)

    def _either_ac(self, text: str) -> int:
        """Reads an AC, also as "7 [12]", which gives both kinds, or as "15 (chain mail)"."""
        both = _WITH_BRACKETS.fullmatch(text[:100])
        if both and text.endswith("]"):
            self.ac_is_certain = True
            text = both[2]
        elif both:
            self.notes.append(f"{self.title(self.ac_column)}: {text}")
            text = both[1]
        return self.whole(-MOST_BONUS, MOST_BONUS)(text)


def read_row(header: Header, place: FilePlace, values: Sequence[str]) -> Found | Fault:
    row = _Row(header, values)
    if any(values[len(header.titles) :]):
        spilt = gettext_noop(
            "It has more cells than the header. Put quotes around text that holds the separator."
        )
        return Fault(place, excerpt(row.text("name")), (remark(spilt),))
    if unworked := [at for at, value in enumerate(values) if value.startswith(UNWORKED)]:
        sentence = gettext_noop(
            "The formula %(formula)s has no stored result. Open the workbook in a spreadsheet "
            "and save it again."
        )
        formulas = {header.titles[at]: excerpt(values[at][1:]) for at in unworked}
        causes = (ImportNote(sentence, {"formula": one}, title) for title, one in formulas.items())
        return Fault(place, excerpt(row.text("name")), tuple(causes))
    fields = {"name": row.read("name", cells.name), **_READERS[header.sort](row)}
    row.notes += [
        f"{header.titles[at]}: {values[at]}".removeprefix(": ")
        for at in header.unknown
        if at < len(values) and values[at]
    ]
    fields["description"] = joined_notes(row.notes, row.warnings)
    extra = row.optional("extra", _extra) or {}
    school = row.name("school") or ""
    try:
        if not row.causes:
            spec = build(header.sort, _overlaid(_without_blanks(fields), extra))
            spells = row.text("spells").splitlines() if row.given("spells") else []
            warnings, unread = (*row.warnings, *row.understood.warnings), row.understood.unread
            found = Found(
                place, header.sort, spec, warnings, school, tuple(spells), row.ac_is_certain
            )
            found = replace(found, unread=tuple(unread))
            return as_classic(found, row.title("thac0")) if row.given("thac0") else found
    except Refusal as refusal:
        row.causes.append(cause_of(refusal))
    return Fault(place, excerpt(row.text("name")), tuple(row.causes))


def _creature(row: _Row) -> Fields:
    score = row.whole(LOWEST_SCORE, HIGHEST_SCORE)
    fields = {**_hit_points(row), "ac": row.ac()}
    fields["worth"] = row.optional("worth", row.whole(0, MAX_XP))
    numbers = sorted({n for column, n in row.header.places if column in columns.OF_AN_ATTACK})
    routines = [_attacks(row, number) for number in numbers]
    listed = [attack for routine in routines for attack in routine.attacks]
    counted = None if _listing(row, 1) else row.whole(1, MAX_ATTACKS)
    per_round = counted and row.optional("per_round", counted)
    if per_round and len(listed) == 1 and not row.given("count"):
        listed[0]["count"] = per_round
    blows = sum(routine.per_round for routine in routines)
    for column, number in row.header.places:
        if column == "special" and row.given(column, number):
            row.notes.append(f"{row.title(column, number)}: {row.text(column, number)}")
            row.understood.read_listed(row.text(column, number))
    for rider in (rider for routine in routines for rider in routine.riders):
        row.understood.read(rider)
    return fields | {
        "mechanics": row.understood.mechanics,
        "attacks": listed,
        "attacks_per_round": per_round or min(MAX_ATTACKS, max(1, blows)),
        "stats": {stat.value: row.optional(stat.value, score) for stat in Stat},
        "mana": row.optional("mana", row.whole(0, MAX_POINTS)),
        "morale": row.morale(),
    }


def _hit_points(row: _Row) -> Fields:
    """Reads a number, dice, or both as in "19 (4d8+1)". Dice alone give their mean."""
    thrown = row.optional("hp_dice", lambda text: hit_dice(text, row.warnings))

    def either(text: str) -> tuple[int, Dice | None]:
        if both := _WITH_BRACKETS.fullmatch(text[:100]):
            return row.whole(1, MAX_POINTS)(both[1]), Dice.parse(both[2])
        dice = Dice.parse(text) if re.match(r"\d*[dкд]\d", text.lower()) else None
        if averaged := dice or (thrown if cells.is_blank(text) else None):
            mean = mean_hp(averaged)
            row.warnings.append(cells.read_as(str(averaged), mean))
            return mean, dice
        return row.whole(1, MAX_POINTS)(text), None

    hp, dice = row.read("hp", either) or (None, None)
    return {"hp": hp, "hp_dice": thrown or dice}


def _listing(row: _Row, number: int) -> str:
    """Returns a cell that counts attacks as a stat block does: "2", "3/2" or "2 claws, 1 bite"."""
    named, counted = row.text("weapon", number), row.text("per_round", number)
    if row.header.has("count") or not row.given("damage", number):
        return ""
    if named[:1].isdigit():
        return named
    return counted if re.fullmatch(r"\d+ ?[^\d.,].*", counted) else ""


def _attacks(row: _Row, number: int) -> attacks.Routine:
    listing = _listing(row, number)
    name = None if listing else row.name("weapon", number)
    unnamed = name or row.title("weapon", number) or row.title("damage", number)

    def listed(text: str) -> attacks.Routine:
        try:
            dice = row.dice(text)
            if not listing:
                return attacks.Routine([{"name": unnamed, "damage": dice}], 1)
            text = str(dice)
        except BadDice:
            if not (listing or (attacks.has_dice(text) and re.search(r"[^\W\d]{3}|/", text))):
                raise
        if listing:
            return attacks.routine(listing, text, unnamed, row.warnings)
        row.notes.append(f"{row.title('damage', number)}: {text}")
        routine = attacks.routine(text, "", unnamed, row.warnings)
        understood = (f"{one['count']} × {one['damage']}" for one in routine.attacks)
        row.warnings.append(cells.read_as(text, ", ".join(understood)))
        return routine

    if name and not row.given("damage", number):
        row.notes.append(name)
        row.warnings.append(attacks.no_damage(name))
    routine = row.optional("damage", listed, number) or attacks.Routine([], 0)
    shared = {
        "bonus": row.optional("to_hit", row.whole(-MOST_BONUS, MOST_BONUS), number),
        "damage_type": row.word("damage_type", _DAMAGE_TYPES, number),
    }
    if shared["bonus"] is None and (thac0 := row.optional("thac0", row.whole(-20, 30))) is not None:
        shared["bonus"] = THAC0_AT_ZERO - thac0
    if count := row.optional("count", row.whole(1, MAX_ATTACKS), number):
        shared["count"] = count
    blows = count * len(routine.attacks) if count else routine.per_round
    given = _without_blanks(shared)
    return attacks.Routine([one | given for one in routine.attacks], blows, routine.riders)


def _thing(row: _Row) -> Fields:
    kind = row.word("kind", _THING_KINDS)
    damage = row.optional("damage", row.dice)
    has_ac, adds = row.given(row.ac_column), row.text(row.ac_column).startswith("+")
    if kind is None:
        kind = ThingKind.WEAPON if damage else ThingKind.ARMOUR if has_ac else ThingKind.OTHER
    is_shield = not row.given("kind") and _SHIELD.search(row.text("name"))
    if kind == ThingKind.ARMOUR and (adds or is_shield):
        kind = ThingKind.SHIELD
    if kind == ThingKind.WEAPON and not row.given("damage"):
        row.causes.append(
            ImportNote(gettext_noop("A weapon needs its damage."), {}, row.title("damage"))
        )
    fields: Fields = {
        "kind": kind,
        "price": row.optional("price", lambda text: cells.price(text, MAX_COINS, row.warnings)),
        "damage": damage,
        "damage_type": row.word("damage_type", _DAMAGE_TYPES),
        "skill": row.name("skill"),
    }
    row.ac_is_certain = adds
    if kind in (ThingKind.ARMOUR, ThingKind.SHIELD):
        fields["ac"] = ac = row.ac(bonus=kind == ThingKind.SHIELD)
        # No armour has a negative AC of its own, so that is what it takes off a classic one.
        if ac and ac < 0 and not row.ac_is_certain and not row.header.has("extra"):
            fields["ac"] = (0 if kind == ThingKind.SHIELD else UNARMOURED) - ac
            row.warnings.append(cells.read_as(row.text("ac"), fields["ac"]))
            row.ac_is_certain = True
    elif has_ac and (bonus := row.ac(bonus=True)):
        fields["mechanics"] = [{"kind": "number", "number": "ac", "by": bonus}]
    return fields


def _spell(row: _Row) -> Fields:
    damage, healing = row.optional("damage", row.dice), row.optional("healing", row.dice)
    damage_type = row.word("damage_type", _DAMAGE_TYPES) or DamageType.PHYSICAL
    mechanics: list[Fields] = []
    if damage:
        mechanics.append({"kind": "harm", "dice": damage, "damage_type": damage_type})
    if healing:
        mechanics.append({"kind": "heal", "dice": healing})
    usual = SpellGroup.BATTLE if damage else SpellGroup.HEALING if healing else SpellGroup.UTILITY
    return {
        "level": row.optional("level", row.whole(0, MAX_SPELL_LEVEL)),
        "cost": row.optional("mana", row.whole(0, MAX_COST)),
        "group": row.name("group") or usual.value,
        "aim": Aim.ONE,
        "mechanics": mechanics,
    }


_READERS = {Sort.CREATURE: _creature, Sort.THING: _thing, Sort.SPELL: _spell}


def _extra(text: str) -> Fields:
    try:
        nesting.check(text)
        extra = json.loads(text)
    except ValueError:
        extra = None
    if not isinstance(extra, dict):
        raise Refusal(
            gettext_noop("An export wrote this cell. Put it back as it was, or empty it.")
        )
    return extra


def _without_blanks(value: Any) -> Any:
    if isinstance(value, list):
        return [_without_blanks(part) for part in value]
    if isinstance(value, dict):
        return {name: _without_blanks(part) for name, part in value.items() if part is not None}
    return value


def _overlaid(fields: Fields, extra: Fields) -> Fields:
    """Merges in `extra`, which holds further mechanics, and attacks' details by position."""
    merged = fields | extra
    if isinstance(further := extra.get("mechanics"), list):
        merged["mechanics"] = fields.get("mechanics", []) + further
    if isinstance(details := extra.get("attacks"), dict):
        merged["attacks"] = [
            attack | own if isinstance(own := details.get(str(at)), dict) else attack
            for at, attack in enumerate(fields.get("attacks", []), 1)
        ]
    return merged
