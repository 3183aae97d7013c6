"""A sheet as plain text."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.core.viewer import Viewer
from campaigns.rules.house_rules import HouseRules
from characters.rules.sheet import SheetValue
from characters.rules.stats import Stat
from characters.sheets.queries.sheets import InPlay
from characters.sheets.text.mechanics import time_left_text
from characters.sheets.text.numbers import coins_text, stack_text, stat_short
from exchange.character_files.text import vitals_text
from magic.spells.queries.spellbooks import castable


def condition_text(sheet: SheetValue, rules: HouseRules) -> str:
    effects = (f"{one.name} · {time_left_text(one)}" for one in sheet.build.effects)
    return "\n".join([vitals_text(sheet, rules), *effects])


def sheet_text(viewer: Viewer, sheet: InPlay) -> str:
    return "\n".join(_lines(viewer, sheet))


def _lines(viewer: Viewer, sheet: InPlay) -> Iterator[str]:
    rules, build, derived = viewer.house_rules, sheet.value.build, sheet.derived
    calling = [held.spec.name for held in (build.race, build.profession) if held]
    level = [] if build.listing else [_("Level %(level)s") % {"level": build.level}]
    yield " · ".join([sheet.row.name, *calling, *level])
    yield condition_text(sheet.value, rules)
    yield ", ".join(f"{stat_short(stat, rules)} {derived.score(stat)}" for stat in Stat)
    things = [stack_text(one.spec.name, one.quantity) for one in build.things]
    if sheet.value.coins or not build.listing:
        things.append(coins_text(sheet.value.coins, rules))
    lists = {
        _("Skills"): [f"{one.spec.name} {one.value.total}" for one in derived.skills.values()],
        _("Traits"): [one.spec.name for one in build.traits],
        _("Things"): things,
        _("Spells"): [f"{one.name} ({one.cost})" for one in castable(viewer, sheet.value)],
    }
    yield from (f"\n{label}: {', '.join(names)}" for label, names in lists.items() if names)
