"""A module's one-line stat forms, found within prose: "3 Ghouls (AC 6; HD 2; hp 9; …)"."""

from collections.abc import Iterator
from dataclasses import dataclass

from combat.rules.creatures import CreatureSpec
from exchange.lists.plans import Choices, plan
from exchange.lists.readers.blocks import Block, unmarked
from exchange.lists.readers.inline import forms_in
from exchange.lists.readers.stat_blocks import read_block
from exchange.lists.records import Fault, ImportNote


@dataclass(frozen=True, slots=True)
class StatLine:
    name_at: tuple[int, int]  # where the text names the creature
    name: str  # in the singular, where that can be told
    spec: CreatureSpec | None  # None if it cannot be used, and then the remarks say why
    remarks: tuple[ImportNote, ...]


def stat_lines_in(text: str, *, classic_ac: bool = False) -> Iterator[StatLine]:
    """Yields the forms in order. `classic_ac` is for those that do not show which way AC runs."""
    offset = 0
    for line in text.split("\n"):
        for form in forms_in(unmarked(line)):
            place = offset + form.name_at[0], offset + form.name_at[1]
            found = read_block(Block(0, form.name, form.fields))
            if isinstance(found, Fault):
                yield StatLine(place, form.name, None, found.causes)
                continue
            (step,) = plan([found], {}, Choices(classic_ac=classic_ac)).steps
            assert isinstance(step.spec, CreatureSpec)
            yield StatLine(place, form.name, step.spec, step.warnings)
        offset += len(line) + 1
