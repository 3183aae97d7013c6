"""The two sides of a forecast, as a campaign has them."""

from collections.abc import Iterable, Sequence

from campaigns.library import starter_set
from campaigns.models.library import LibraryEntry
from campaigns.queries.viewer import Viewer
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from characters.kinds import PROFESSION, THING
from characters.rules.sheet import Sheet, Side
from combat.kinds import CREATURE
from combat.rules.creatures import CreatureSpec
from combat.rules.encounters import Group
from combat.rules.forecast import Lineup
from combat.rules.lineups import stamp_all, typical_party
from magic.queries.spellbooks import castable, shelves
from magic.rules.tactics import for_battle


def typical(level: int, rules: HouseRules, language: str) -> list[Sheet]:
    """From the starter set, so that it stays one yardstick whatever a campaign has edited."""
    professions, things = starter_set(PROFESSION, language), starter_set(THING, language)
    return typical_party(level, rules, professions, things)


def creatures_in(viewer: Viewer, groups: Iterable[Group]) -> dict[Key, CreatureSpec]:
    keys = {group.creature for group in groups}
    rows = viewer.all(LibraryEntry).filter(kind=CREATURE.name, key__in=keys)
    return {row.key: CREATURE.read(row).spec for row in rows}


def lineup(
    viewer: Viewer, party: Sequence[Sheet], groups: Sequence[Group], surprised: Side | None = None
) -> Lineup:
    viewer.require_gm()
    specs = creatures_in(viewer, groups)
    known = [(specs[one.creature], one.count, one.side) for one in groups if one.creature in specs]
    sheets = (*party, *stamp_all(known))
    spells = {sheet.key: for_battle(castable(viewer, sheet)) for sheet in sheets}
    schools = {key: school.spec.name for key, school in shelves(viewer).schools.items()}
    return Lineup(viewer.house_rules, sheets, spells, schools, surprised)
