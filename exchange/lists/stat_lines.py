"""A module's one-line stat forms, found within prose: "3 Ghouls (AC 6; HD 2; hp 9; …)"."""

import re
from dataclasses import dataclass

from campaigns.rules.dice import Dice
from combat.rules.creatures import CreatureSpec
from exchange.lists.plans import Choices, plan
from exchange.lists.readers.stat_blocks import read_stat_blocks
from exchange.lists.records import ImportNote, Reading

_LINE = re.compile(
    r"(?:(?P<number>\d{1,2}(?:[dк]\d{1,2})?) )?(?P<name>[^\W\d][\w'-]{0,30}"
    r"(?(number)(?: [\w'-]{1,30}){0,2}|(?: [A-Z][\w'-]{0,30})?))"
    r"(?:: (?P<bare>AC [^\n]{1,500})| \((?P<bracketed>AC [^\n)]{1,500})\))"
)


@dataclass(frozen=True, slots=True)
class StatLine:
    """`text[start:end]` is the whole form: its number, its name and its stats."""

    start: int
    end: int
    name_at: tuple[int, int]
    number: Dice | None  # None if the text does not say how many
    name: str  # in the singular, where that can be told
    spec: CreatureSpec | None  # None if it cannot be used, and then the remarks say why
    remarks: tuple[ImportNote, ...]  # `journal.remark_text` words each


def stat_lines_in(text: str, *, classic_ac: bool = False) -> list[StatLine]:
    """Returns the forms in order. `classic_ac` is for those that do not show which way AC runs."""
    lines = []
    for found in _LINE.finditer(text):
        reading, name = Reading(), found["name"].removesuffix("s" if found["number"] else "")
        read_stat_blocks(f"{name}: {found['bare'] or found['bracketed']}", reading)
        number = Dice.parse(found["number"]) if found["number"] else None
        for step in plan(reading.records, {}, Choices(classic_ac=classic_ac)).steps:
            if isinstance(step.spec, CreatureSpec):
                lines.append(
                    StatLine(
                        *found.span(), found.span("name"), number, name, step.spec, step.warnings
                    )
                )
        lines += [
            StatLine(*found.span(), found.span("name"), number, name, None, f.causes)
            for f in reading.faults
        ]
    return lines
