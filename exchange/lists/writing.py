"""Library entries as tables that read back to the same records, and whose text stays text."""

import csv
import io
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.armour_class import classic
from characters.rules.mechanics import Harm, Heal
from characters.rules.specs import ThingKind, ThingSpec
from characters.rules.stats import Stat
from combat.rules.creatures import CreatureSpec
from exchange.lists import columns
from exchange.lists.readers.cells import guarded
from exchange.lists.readers.rows import read_row
from exchange.lists.records import ADAPTERS, Fields, FilePlace, Found, Sort, Spec
from magic.rules.specs import SpellSpec

Cell: TypeAlias = str | int
Cells: TypeAlias = dict[tuple[str, int], Cell]
Table: TypeAlias = list[list[Cell]]

LONGEST_CELL = 32_767  # in Excel
_KEYS = ("school", "spells", "analogues")
_UNFIT = re.compile("[\x00-\x08\x0b-\x1f\ufeff\u200b\u2060\ufffe\uffff]")
_EMPTY: Mapping[Sort, Spec] = {
    Sort.CREATURE: CreatureSpec("-", 1, 0),
    Sort.THING: ThingSpec("-"),
    Sort.SPELL: SpellSpec("-"),
}


@dataclass(frozen=True, slots=True)
class Style:
    language: str
    classic_ac: bool
    schools: Mapping[Key, str]
    spells: Mapping[Key, str]

    def ac(self, value: int, *, bonus: bool = False) -> Cells:
        if self.classic_ac:
            return {("classic_ac", 1): -value if bonus else classic(value)}
        return {("ac", 1): value}

    def word(self, names: columns.Names, meaning: str) -> str:
        return columns.spelling(names, meaning, self.language)

    def names(self, spells: Sequence[Key]) -> str:
        return "\n".join(self.spells[key] for key in spells if key in self.spells)


def table(sort: Sort, specs: Sequence[Spec], style: Style) -> Table:
    rows = [_cells(spec, style) for spec in specs]
    widest = max(rows, key=len, default=_cells(_EMPTY[sort], style))
    order = [*widest, ("notes", 1), ("extra", 1)]
    titles = [
        style.word(columns.COLUMNS[sort], column) + (f" {number}" if number > 1 else "")
        for column, number in order
    ]
    header = columns.Header(sort, titles, {column: at for at, column in enumerate(order)}, ())
    written: Table = [list(titles)]
    for spec, cells in zip(specs, rows, strict=True):
        cells["notes", 1] = spec.description
        row = [_fit(cells.get(column, "")) for column in order]
        row[-1] = _extra(sort, spec, read_row(header, FilePlace(0), [str(cell) for cell in row]))
        written.append(row)
    return written


def _fit(cell: Cell) -> Cell:
    return _UNFIT.sub("", cell).strip() if isinstance(cell, str) else cell


def _cells(spec: Spec, style: Style) -> Cells:
    match spec:
        case CreatureSpec():
            return _creature(spec, style)
        case ThingSpec():
            return _thing(spec, style)
        case SpellSpec():
            return _spell(spec, style)


def _unnumbered(**cells: Cell) -> Cells:
    return {(column, 1): cell for column, cell in cells.items()}


def _creature(spec: CreatureSpec, style: Style) -> Cells:
    cells = (
        _unnumbered(name=spec.name, hp=spec.hp) | style.ac(spec.ac) | _unnumbered(worth=spec.worth)
    )
    cells |= dict.fromkeys(((column, 1) for column in columns.OF_AN_ATTACK), "")
    for number, attack in enumerate(spec.attacks, 1):
        damage_type = style.word(columns.DAMAGE_TYPES, attack.damage_type)
        row: list[Cell] = [attack.name, str(attack.damage), attack.bonus, attack.count, damage_type]
        cells |= {(c, number): v for c, v in zip(columns.OF_AN_ATTACK, row, strict=True)}
    thrown = str(spec.hp_dice or "")
    return cells | _unnumbered(
        per_round=spec.attacks_per_round,
        hp_dice=thrown if re.match(r"\d+d\d+([-+]\d+)?$", thrown) else "",
        **{stat.value: spec.stats[stat] for stat in Stat},
        mana=spec.mana,
        morale=spec.morale or "",
        spells=style.names(spec.spells),
    )


def _thing(spec: ThingSpec, style: Style) -> Cells:
    ac = style.ac(spec.ac, bonus=spec.kind is ThingKind.SHIELD)
    cells = _unnumbered(
        name=spec.name,
        kind=style.word(columns.THING_KINDS, spec.kind),
        price=spec.price,
        damage=str(spec.damage or ""),
        damage_type=style.word(columns.DAMAGE_TYPES, spec.damage_type) if spec.damage else "",
        skill=spec.skill,
    )
    is_worn = spec.kind in (ThingKind.ARMOUR, ThingKind.SHIELD)
    return cells | (ac if is_worn else dict.fromkeys(ac, ""))


def _spell(spec: SpellSpec, style: Style) -> Cells:
    """Returns a spell's cells. Only its first mechanics get columns, so the order reads back."""
    cells = _unnumbered(
        name=spec.name,
        school=style.schools.get(spec.school, ""),
        level=spec.level,
        mana=spec.cost,
        group=spec.group,
        damage="",
        damage_type="",
        healing="",
        spells=style.names(spec.analogues),
    )
    rest = list(spec.mechanics)
    if rest and isinstance(harm := rest[0], Harm) and not (harm.each_round or harm.scale):
        damage_type = style.word(columns.DAMAGE_TYPES, harm.damage_type)
        cells |= _unnumbered(damage=str(harm.dice), damage_type=damage_type)
        del rest[0]
    if rest and isinstance(heal := rest[0], Heal) and not (heal.each_round or heal.scale):
        cells |= _unnumbered(healing=str(heal.dice))
    return cells


def _extra(sort: Sort, spec: Spec, read_back: object) -> str:
    """Returns, as JSON, whatever the columns failed to say when they were read back."""
    adapter = ADAPTERS[sort]
    wanted: Fields = adapter.dump_python(spec, mode="json")
    said = adapter.dump_python(read_back.spec, mode="json") if isinstance(read_back, Found) else {}
    extra = {name: value for name, value in _differences(wanted, said).items() if name not in _KEYS}
    if "mechanics" in extra:
        extra["mechanics"] = extra["mechanics"][len(said.get("mechanics", ())) :]
    if "attacks" in extra and len(extra["attacks"]) == len(said.get("attacks", ())):
        pairs = enumerate(zip(extra["attacks"], said["attacks"], strict=True), 1)
        extra["attacks"] = {at: _differences(own, got) for at, (own, got) in pairs if own != got}
    written = json.dumps(extra, ensure_ascii=False) if extra else ""
    return _UNFIT.sub(lambda char: f"\\u{ord(char[0]):04x}", written)


def _differences(wanted: Fields, said: Fields) -> Fields:
    return {name: value for name, value in wanted.items() if said.get(name) != value}


def as_csv(rows: Table, language: str) -> bytes:
    """Writes CSV for Excel: a byte-order mark for UTF-8, and semicolons in Russian."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=";" if language == "ru" else ",")
    writer.writerows([guarded(c) if isinstance(c, str) else c for c in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")


def as_xlsx(sheets: Mapping[str, Table]) -> bytes:
    import openpyxl  # slow to load, and seldom needed

    book = openpyxl.Workbook(write_only=True)
    for rows in sheets.values():
        _check_lengths(rows)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "B2"
        sheet.column_dimensions["A"].width = 28
        for row in rows:
            sheet.append([_typed(sheet, value) for value in row])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _check_lengths(rows: Table) -> None:
    for row in rows:
        if len(str(row[-1])) > LONGEST_CELL:
            raise Refusal(
                gettext_noop("“%(name)s” is too long for a workbook. Export it as CSV."),
                name=row[0],
            )


def _typed(sheet: Any, value: Cell) -> Any:
    from openpyxl.cell import WriteOnlyCell

    if isinstance(value, int) or not value:
        return value if value != "" else None
    cell = WriteOnlyCell(sheet, value)
    cell.data_type = "s"  # never a formula
    cell.number_format = "@"  # nor a date, when someone retypes it
    return cell
