"""The library as an import sees it, and as an export writes it."""

from dataclasses import dataclass, replace
from typing import Any

from campaigns.core.viewer import Viewer
from campaigns.library.kinds import KINDS
from campaigns.library.models import LibraryEntry
from campaigns.library.queries.entries import listed
from campaigns.library.queries.shelves import rows_of
from campaigns.library.shelves import SHELVES
from campaigns.rules.cards import Card
from campaigns.rules.house_rules import AcDisplay
from combat.forecasts.queries.forecasts import steady_worth
from combat.rules.creatures import CreatureSpec
from exchange.lists.corrections import CORRECTABLE, PREFIX, shown_values
from exchange.lists.journal import fault_text, remark_text
from exchange.lists.plans import Choices, Plan, PlannedRecord, RecordFate, plan
from exchange.lists.records import Found, Reading, Sort
from exchange.lists.writing import Style, Table, table
from magic.kinds import SCHOOL, SPELL

PREVIEWED = 500  # records, those with a warning first
MOST_MEASURED = 20


@dataclass(frozen=True, slots=True)
class Previewed:
    card: Card
    fate: RecordFate
    warnings: list[str]
    unread: tuple[str, ...]
    mark: str
    corrections: list[tuple[str, object, object]]  # each input's name, label and present value


def plan_for(viewer: Viewer, reading: Reading, choices: Choices) -> Plan:
    viewer.require_gm()
    rows = viewer.all(LibraryEntry).filter(kind__in=[*Sort, SCHOOL.name])
    keys = {(kind, name): key for kind, name, key in rows.values_list("kind", "folded", "key")}
    return plan(reading.records, keys, choices)


def preview(viewer: Viewer, reading: Reading, choices: Choices) -> dict[str, Any]:
    planned = plan_for(viewer, reading, choices)
    steps = sorted(planned.steps, key=lambda step: not step.found.warnings)[:PREVIEWED]
    return {
        "records": [_previewed(viewer, step, planned) for step in steps],
        "more": len(planned.steps) - len(steps),
        "encoding": reading.encoding,
        "taken": len(planned.taken),
        "schools": list(planned.lacking_schools.values()),
        "warnings": [remark_text(warning) for warning in reading.warnings],
        "faults": [fault_text(fault) for fault in reading.faults[:PREVIEWED]],
        "worthless": sum(map(_lacks_worth, reading.records)),
        "bad_rows": len(reading.faults),
    }


def _previewed(viewer: Viewer, step: PlannedRecord, planned: Plan) -> Previewed:
    card = SHELVES[step.found.sort].card(step.spec, viewer)
    if new_school := planned.lacking_schools.get(getattr(step.spec, "school", "")):
        card = replace(card, tags=(*card.tags, new_school))
    found = step.found
    values = shown_values(step.spec, found.sort)
    corrections = [
        (f"{PREFIX}{found.mark}-{part}", label, values[part])
        for part, label in CORRECTABLE[found.sort].items()
    ]
    warnings = [remark_text(warning) for warning in step.warnings]
    return Previewed(card, step.fate, warnings, found.unread, found.mark, list(corrections))


def with_measured_worth(viewer: Viewer, reading: Reading, choices: Choices) -> Reading:
    """Gives the first creatures that have no worth the one that the forecast finds."""
    records, left = list(reading.records), MOST_MEASURED
    for at, step in enumerate(plan(records, {}, choices).steps):
        spec, found = step.spec, step.found
        if left and isinstance(spec, CreatureSpec) and _lacks_worth(found):
            assert isinstance(found.spec, CreatureSpec)
            measured = replace(found.spec, worth=steady_worth(viewer, spec))
            records[at], left = replace(found, spec=measured, worth_is_final=True), left - 1
    return replace(reading, records=records)


def _lacks_worth(found: Found) -> bool:
    return getattr(found.spec, "worth", None) == 0 and not found.worth_is_final


def exported(viewer: Viewer, sort: Sort) -> Table:
    viewer.require_gm()
    style = Style(
        viewer.language,
        viewer.house_rules.ac_display is AcDisplay.CLASSIC,
        {row.key: row.name for row in rows_of(viewer, SCHOOL.name)},
        {row.key: row.name for row in rows_of(viewer, SPELL.name)},
    )
    return table(sort, [entry.spec for entry in listed(viewer, KINDS[sort])], style)
