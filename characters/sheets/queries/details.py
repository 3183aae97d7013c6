"""One number, skill or thing of a sheet, opened into its terms; and the whole sheet for paper."""

from dataclasses import dataclass
from typing import Any

from campaigns.core.viewer import GONE, Viewer
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import NotFound
from characters.creation.queries.steps import specialties
from characters.pauses.queries.levels import Climb
from characters.rules.armour_class import as_typed
from characters.rules.corrections import is_removable, specialty_points
from characters.rules.edits import OWN_FIGURES, Figure, value_of
from characters.rules.mechanics import DamageType
from characters.rules.stats import Stat
from characters.sheets.queries.page import opened, skills_of, stat_of, stats_of, things_of
from characters.sheets.queries.revisions import revisions_for
from characters.sheets.queries.sheets import InPlay, party
from characters.sheets.text.edits import figure_name
from characters.sheets.text.mechanics import DAMAGE_TYPES
from characters.sheets.text.numbers import terms_text

# Lines left empty on paper, for what a session adds.
SPARE_LINES = 3
LEAST_LINES = 8


@dataclass(frozen=True, slots=True)
class Stored:
    """A base value behind a number, as it would be typed."""

    figure: Figure
    label: str
    value: int


def figure(viewer: Viewer, key: Key, which: Figure) -> dict[str, Any]:
    context, rules = opened(viewer, key), viewer.house_rules
    sheet: InPlay = context["sheet"]
    resisted = [t for t in sheet.derived.resistances if t is not DamageType.PHYSICAL]
    return context | {
        "figure": which,
        "title": figure_name(which, rules),
        "stat": stat_of(sheet, Stat(which), viewer) if which.value in list(Stat) else None,
        "climb": Climb.of(sheet.value, rules),
        "shifts": which in OWN_FIGURES,
        "damage_types": [(t, DAMAGE_TYPES[t]) for t in (DamageType.PHYSICAL, *resisted)],
        "stored": [_stored(sheet, behind, rules) for behind in _behind(sheet, which)],
    }


def attack(viewer: Viewer, key: Key, weapon: Key) -> dict[str, Any]:
    context = opened(viewer, key)
    return context | {"armed": context["sheet"].derived.attack(weapon)}


def skill(viewer: Viewer, key: Key, name: str) -> dict[str, Any]:
    context = opened(viewer, key)
    for shown in skills_of(context["sheet"], viewer):
        if fold(shown.name) == fold(name):
            offers = _corrections(viewer, context["sheet"], name) if context["may"].correct else {}
            return context | offers | {"shown": shown, "stats": list(Stat)}
    raise NotFound(GONE)


def _corrections(viewer: Viewer, sheet: InPlay, name: str) -> dict[str, Any]:
    """Returns the GM's corrections. Only a possible specialty offers a change of specialty."""
    names = [one for one, _value in specialties(viewer, sheet.row)]
    eligible = fold(name) in map(fold, (*names, sheet.row.specialty))
    return {
        "removable": is_removable(sheet.value, name, viewer.house_rules),
        "specialties": names if eligible else [],
        "points": specialty_points(sheet.value, viewer.house_rules),
    }


def thing(viewer: Viewer, key: Key, thing_key: Key) -> dict[str, Any]:
    context = opened(viewer, key)
    others = [one.row for one in party(viewer) if one.row.key != key]
    for held in context["row"].things:
        if held.key == thing_key:
            return context | {"thing": held, "others": others}
    raise NotFound(GONE)


def revision(viewer: Viewer, key: Key, kind: str, entry: Key) -> dict[str, Any]:
    context = opened(viewer, key)
    for offer in revisions_for(viewer, context["sheet"]):
        if (offer.kind.name, offer.entry.key) == (kind, entry):
            return context | {"offer": offer}
    raise NotFound(GONE)


def printed(viewer: Viewer, key: Key) -> dict[str, Any]:
    context, rules = opened(viewer, key), viewer.house_rules
    sheet: InPlay = context["sheet"]
    skills, things = skills_of(sheet, viewer), things_of(sheet)
    return context | {
        "stats": stats_of(sheet, viewer),
        "climb": Climb.of(sheet.value, rules),
        "ac_terms": terms_text(sheet.derived.ac, rules, ac=True),
        "skills": skills,
        "things": things,
        "spare_skills": range(max(SPARE_LINES, LEAST_LINES - len(skills))),
        "spare_things": range(max(SPARE_LINES, LEAST_LINES - len(things))),
        "boxes": range(min(rules.uses_to_grow, 6)),
    }


def _behind(sheet: InPlay, which: Figure) -> tuple[Figure, ...]:
    is_creature = sheet.value.is_creature
    return {
        Figure.HP: (Figure.MAX_HP,),
        Figure.MANA: (Figure.MAX_MANA,),
        Figure.COINS: (),
        Figure.XP: (Figure.XP, Figure.LEVEL),
        Figure.AC: (Figure.AC,) if is_creature else (),
    }.get(which, (which,))


def _stored(sheet: InPlay, which: Figure, rules: HouseRules) -> Stored:
    value = value_of(sheet.value, which)
    typed = as_typed(value, rules) if which is Figure.AC else value
    return Stored(which, figure_name(which, rules), typed)
