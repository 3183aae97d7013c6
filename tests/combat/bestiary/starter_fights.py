"""The starter set's creatures against the typical party, with no database."""

from dataclasses import replace

from campaigns.library.kinds import starter_set
from campaigns.rules.house_rules import HouseRules
from combat.forecasts.queries.lineups import typical
from combat.kinds import CREATURE
from combat.rules.creatures import Band
from combat.rules.forecast import Lineup
from combat.rules.lineups import stamp_all
from magic.kinds import SPELL
from magic.rules.tactics import for_battle
from tests.magic.spells.books import open_to, standard_spells


def starter_lineup(level, groups, surprised=None, creatures=None):
    rules, creatures = HouseRules(), creatures or starter_set(CREATURE, "en")
    party = typical(level, rules, "en")
    foes = stamp_all(Band(creatures[one.creature], one.count, side=one.side) for one in groups)
    book, spells = standard_spells("en").values(), starter_set(SPELL, "en")
    known = {one.key: for_battle(open_to(one, book, rules)) for one in party}
    listed = {spec.name: spec.spells for spec in creatures.values()}
    known |= {one.key: for_battle(spells[key] for key in listed[one.name]) for one in foes}
    return Lineup(rules, (*party, *foes), known, surprised=surprised)


def with_one_in_place_of(lineup, newcomer, leaver):
    """The party with a second of one role, and without another."""
    twin = next(sheet for sheet in lineup.sheets if sheet.key == newcomer)
    twin = replace(twin, who=replace(twin.who, key="twin"))
    sheets = tuple(twin if sheet.key == leaver else sheet for sheet in lineup.sheets)
    return replace(lineup, sheets=sheets, spells={**lineup.spells, "twin": lineup.spells[newcomer]})
