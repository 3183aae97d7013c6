"""The two sides of a forecast, as a campaign has them."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext_noop

from campaigns.core.viewer import Viewer
from campaigns.library.kinds import starter_set
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal
from characters.kinds import PROFESSION, THING
from characters.rules.sheet import SheetValue, Side
from characters.sheets import models
from characters.sheets.queries.sheets import companions
from combat.fights.queries.muster import called_up, prepared
from combat.rules.creatures import Band
from combat.rules.encounters import Group, usual
from combat.rules.forecast import Lineup
from combat.rules.lineups import at_full_strength, stamp_all, typical_party
from combat.rules.order import MAX_FIGHTERS
from combat.rules.roster import CROWDED
from magic.spells.queries.spellbooks import castable, shelves


def typical(level: int, rules: HouseRules, language: str) -> list[SheetValue]:
    """Returns a party from the starter set, which stays one yardstick whatever a campaign edits."""
    professions, things = starter_set(PROFESSION, language), starter_set(THING, language)
    return typical_party(level, rules, professions, things)


def chosen_party(
    viewer: Viewer, sheets: Sequence[Key], *, rested: bool, typical_level: int | None
) -> list[SheetValue]:
    """Returns these sheets and their companions, unless a typical party is to stand in."""
    if typical_level is not None:
        return typical(typical_level, viewer.house_rules, viewer.campaign.language)
    chosen = viewer.all(models.Sheet).filter(key__in=sheets, dead=False).order_by("pk")
    party = [row.value for row in chosen]
    party += [
        one.value
        for one in companions(viewer)
        if one.row.kept and one.row.summoner in sheets and one.row.key not in sheets
        if not one.row.dead
    ]
    return [at_full_strength(sheet, viewer.house_rules) for sheet in party] if rested else party


def mustered(
    viewer: Viewer,
    *,
    encounter: Key,
    numbers: Sequence[int],
    groups: Sequence[Group],
    bands: Sequence[Band],
    sheets: Sequence[Key],
    surprised: Side | None,
    rested: bool,
    typical_level: int | None,
) -> Lineup:
    """Lines up those whom `start_fight` would bring. Dice for a number count as their mean."""
    met = prepared(viewer, encounter, numbers, surprised)
    listed = called_up(viewer, (*met.groups, *groups), usual)
    party = chosen_party(viewer, sheets, rested=rested, typical_level=typical_level)
    bands = [*listed, *bands]
    if len(party) + sum(band.count for band in bands) > MAX_FIGHTERS:
        raise Refusal(CROWDED, most=MAX_FIGHTERS)
    sides = lineup(viewer, party, bands, met.surprised)
    if not all(any(sheet.standing for sheet in sides.side(side)) for side in Side):
        raise Refusal(gettext_noop("Choose someone for each side to see how the fight may go."))
    return sides


def lineup(
    viewer: Viewer,
    party: Sequence[SheetValue],
    bands: Iterable[Band],
    surprised: Side | None = None,
) -> Lineup:
    viewer.require_gm()
    sheets = (*party, *stamp_all(bands))
    spells = {sheet.key: castable(viewer, sheet) for sheet in sheets}
    schools = {key: school.spec.name for key, school in shelves(viewer).schools.items()}
    return Lineup(viewer.house_rules, sheets, spells, schools, surprised)
