"""Who fights in a trial: the campaign's own characters, or a typical four from the starter set."""

from collections.abc import Sequence
from functools import cache

from campaigns.core.viewer import Viewer
from campaigns.library.kinds import starter_set
from campaigns.rules.facts import Who
from characters.rules.sheet import SheetValue
from characters.sheets.queries.sheets import party
from combat.forecasts.queries.lineups import typical
from combat.kinds import CREATURE
from combat.rules.creatures import stamp
from combat.rules.lineups import TYPICAL_LEVELS, at_level
from combat.rules.prices.bearing import party_of
from combat.rules.prices.trials import Fighter, Party, TrialSetting
from magic.kinds import BOOK, SCHOOL, SPELL
from magic.rules.access import Grasp, barred, is_caster
from magic.spells.queries.spellbooks import castable


def setting_for(viewer: Viewer) -> TrialSetting:
    """Returns the starter set's foes, so that no figure gives away the GM's own."""
    language = viewer.campaign.language
    schools = tuple((key, one.name) for key, one in starter_set(SCHOOL, language).items())
    return TrialSetting(viewer.house_rules, _starter_foes(language), schools)


def living(viewer: Viewer) -> list[SheetValue]:
    return [one.value for one in party(viewer) if not one.row.dead]


def typical_four(viewer: Viewer, level: int, *, caster_first: bool = False) -> Party:
    """Returns the four with the spells of the starter set's standard book."""
    rules, language = viewer.house_rules, viewer.campaign.language
    spells, books = starter_set(SPELL, language), starter_set(BOOK, language).values()
    standard = [spells[key] for book in books if book.standard for key in book.spells]
    sheets = typical(min(level, TYPICAL_LEVELS[-1]), rules, language)
    if caster_first:
        sheets.sort(key=lambda sheet: not is_caster(sheet))

    def fighter(sheet: SheetValue) -> Fighter:
        known = (one for one in standard if not barred(sheet, one, Grasp.STUDIED, rules))
        return Fighter(sheet, tuple(known) if is_caster(sheet) else ())

    return party_of(map(fighter, sheets), rules)


def own_party(viewer: Viewer, sheets: Sequence[SheetValue], levels_on: int = 0) -> Party:
    """Returns these characters as they are, or so many levels later or earlier."""
    viewer.require_gm()
    rules = viewer.house_rules
    moved = (at_level(one, max(0, one.build.level + levels_on), rules) for one in sheets)
    return party_of((Fighter(one, castable(viewer, one)) for one in moved), rules)


@cache
def _starter_foes(language: str) -> tuple[Fighter, ...]:
    spells = starter_set(SPELL, language)
    return tuple(
        Fighter(stamp(spec, Who(key, spec.name)), tuple(spells[one] for one in spec.spells))
        for key, spec in starter_set(CREATURE, language).items()
    )
