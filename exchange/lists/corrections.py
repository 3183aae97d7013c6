"""What the GM types beside a record in the preview, in place of what was read."""

from collections.abc import Mapping
from dataclasses import replace
from hashlib import blake2s
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.core.viewer import Viewer
from campaigns.rules.refusals import Refusal
from characters.rules.armour_class import as_typed
from characters.rules.sheet import MAX_POINTS, MAX_XP
from characters.rules.specs import MAX_COINS
from exchange.lists.readers import attacks, cells
from exchange.lists.records import (
    ADAPTERS,
    MOST_AC,
    Fields,
    Found,
    ImportNote,
    Reading,
    Sort,
    build,
    cause_of,
)
from magic.rules.specs import MAX_COST, MAX_SPELL_LEVEL

PREFIX = "fix-"
CORRECTABLE = {
    Sort.CREATURE: {
        "name": _("Name"),
        "hp": _("HP"),
        "ac": _("AC"),
        "worth": _("XP"),
        "attacks": _("Attacks"),
    },
    Sort.THING: {"name": _("Name"), "price": _("List price")},
    Sort.SPELL: {"name": _("Name"), "level": _("Level"), "cost": _("Mana")},
}
_LIMITS = {
    "hp": (1, MAX_POINTS),
    "ac": (-MOST_AC, MOST_AC),
    "worth": (0, MAX_XP),
    "price": (0, MAX_COINS),
    "level": (0, MAX_SPELL_LEVEL),
    "cost": (0, MAX_COST),
}


def with_corrections(viewer: Viewer, reading: Reading, sent: Mapping[str, Any]) -> Reading:
    """Marks each record, so that what was typed beside it cannot land on another file's."""
    records = []
    for found in reading.records:
        mark = blake2s(repr((found.place, found.spec)).encode(), digest_size=6).hexdigest()
        typed = {part: sent.get(f"{PREFIX}{mark}-{part}", "") for part in CORRECTABLE[found.sort]}
        given = {part: text for part, text in typed.items() if text.strip()}
        records.append(_corrected(viewer, replace(found, mark=mark), given))
    return replace(reading, records=records)


def shown_values(spec: Any, sort: Sort) -> dict[str, object]:
    """Returns each part that can be corrected, as the GM would type it."""
    values = {part: getattr(spec, part) for part in CORRECTABLE[sort]}
    if sort is Sort.CREATURE:
        blows = (f"{a.count} × {a.name} {a.bonus:+} ({a.damage})" for a in spec.attacks)
        values["ac"] = ""  # A hint would outlast a change of scale, since the field is kept.
        values["attacks"] = ", ".join(blows) or "2 × claw +1 (1d4)"
    return values


def _corrected(viewer: Viewer, found: Found, given: Mapping[str, str]) -> Found:
    """A correction that cannot be read is named among the warnings, and changes nothing."""
    if not given:
        return found
    doubts: list[ImportNote] = []
    for part, text in given.items():
        try:
            fields = ADAPTERS[found.sort].dump_python(found.spec, mode="json")
            spec = build(found.sort, fields | _read(viewer, part, text, doubts))
        except Refusal as refusal:
            doubts.append(replace(cause_of(refusal), column=str(CORRECTABLE[found.sort][part])))
            continue
        found = replace(
            found,
            spec=spec,
            ac_is_certain=found.ac_is_certain or part == "ac",
            worth_is_final=found.worth_is_final or part == "worth",
        )
    return replace(found, warnings=(*found.warnings, *doubts))


def _read(viewer: Viewer, part: str, text: str, doubts: list[ImportNote]) -> Fields:
    if part == "name":
        return {part: cells.name(text)}
    if part == "attacks":
        routine = attacks.routine(text, "", str(_("Attack")), doubts)
        return {part: routine.attacks, "attacks_per_round": routine.per_round}
    number = cells.number(text, *_LIMITS[part], doubts)
    return {part: as_typed(number, viewer.house_rules) if part == "ac" else number}
