"""`import_library`: reads creatures, things and spells from a file, and may store them."""

import json
from argparse import ArgumentParser
from dataclasses import fields
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from campaigns.core.act import Intent
from campaigns.core.viewer import Viewer, seats
from campaigns.members.models.members import Member, Role
from config.database import require_current_tables
from exchange.lists.actions import import_records
from exchange.lists.journal import fault_text, place_text, remark_text, warnings_of
from exchange.lists.plans import Choices, Duplicates, PlannedRecord, RecordFate, plan
from exchange.lists.queries import plan_for
from exchange.lists.readers.encodings import ENCODINGS
from exchange.lists.reading import read_file
from exchange.lists.records import ADAPTERS


class Command(BaseCommand):
    help = "Imports creatures, things and spells from CSV, TSV, xlsx, JSON or stat blocks."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        where = parser.add_mutually_exclusive_group(required=True)
        where.add_argument("--campaign", metavar="ID", help="what follows /c/ in its address")
        where.add_argument("--check", action="store_true", help="read, and store nothing")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print JSON")
        parser.add_argument("--encoding", choices=ENCODINGS, default="", help="if not found out")
        parser.add_argument("--classic-ac", action="store_true", help="lower AC is better")
        parser.add_argument("--worth-percent", type=int, default=100, metavar="N")
        parser.add_argument(
            "--duplicates", type=Duplicates, choices=list(Duplicates), default=Duplicates.SKIP
        )
        parser.add_argument("--without-bad-rows", action="store_true", help="go on without them")
        parser.set_defaults(make_schools=True)

    def handle(self, *, file: Path, campaign: str | None, as_json: bool, **options: Any) -> None:
        choices = Choices(**{field.name: options[field.name] for field in fields(Choices)})
        if choices.worth_percent < 0:
            raise CommandError("--worth-percent cannot be below 0.")
        reading = read_file(file, options["encoding"])
        for warning in warnings_of(reading):
            self.stderr.write(f"Warning: {warning}")
        faults = [fault_text(fault) for fault in reading.faults]
        if faults and not choices.without_bad_rows:
            advice = "Nothing was stored. Mend these rows, or add --without-bad-rows."
            raise CommandError("\n".join([advice, *faults]))
        for fault in faults:
            self.stderr.write(f"Left out: {fault}")
        if campaign is None:
            steps = plan(reading.records, {}, choices).steps
        else:
            gm = _gm_of(campaign)
            planned = plan_for(Viewer(gm.campaign, gm, True, "en"), reading, choices)
            steps = planned.steps
            if planned.taken:
                import_records(Intent(gm), reading, choices)
        for step in steps:
            for doubt in (one for one in step.warnings if one not in step.found.warnings):
                place = place_text(step.found.place, step.spec.name)
                self.stderr.write(f"Warning: {place}: {remark_text(doubt)}")
        if as_json:
            self.stdout.write(json.dumps([_record(step) for step in steps]))
            return
        for step in steps:
            fate = "" if step.fate is RecordFate.NEW else f" ({step.fate})"
            self.stdout.write(f"{step.found.sort}: {step.spec.name}{fate}")


def _gm_of(campaign: str) -> Member:
    require_current_tables()
    gms = seats().filter(role=Role.GM).select_related("campaign").order_by("pk")
    if gm := gms.filter(campaign__key=campaign).first():
        return gm
    known = ", ".join(dict.fromkeys(f"{gm.campaign.key} ({gm.campaign.name})" for gm in gms[:20]))
    raise CommandError(f"There is no campaign {campaign}. This server has: {known or 'none'}.")


def _record(step: PlannedRecord) -> dict[str, Any]:
    """Returns the whole spec. A thing's `kind` is `thing_kind`, as a record has a kind too."""
    found = step.found
    spec: dict[str, Any] = ADAPTERS[found.sort].dump_python(step.spec, mode="json")
    if "kind" in spec:
        spec["thing_kind"] = spec.pop("kind")
    for key in ("school", "spells", "analogues"):  # These are keys of one campaign.
        if key in spec:
            spec[key] = found.school if key == "school" else list(found.spells)
    notes = {"warnings": [*map(remark_text, step.warnings)], "unread": list(found.unread)}
    return {"kind": found.sort, "fate": step.fate} | spec | notes
