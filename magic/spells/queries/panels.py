"""A caster's spells as the sheet, the spellbook and the print-out show them."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any

from campaigns.core.viewer import Viewer
from campaigns.live.regions import Audience, region
from campaigns.rules.house_rules import BookSpells
from campaigns.rules.names import Key
from characters.sheets.models import Status
from characters.sheets.queries.sheets import open_sheet
from magic.casting.queries import Offered, offered
from magic.research.models import Stage
from magic.research.queries.topics import live_topics, may_act, topics_of
from magic.rules.access import Bar, casts, is_caster
from magic.spells.queries.spellbooks import found_books, shelves

# A longer list on the sheet is parted by level, and each part can be folded away.
SHORT_LIST = 10


@dataclass(frozen=True, slots=True)
class Level:
    number: int
    spells: list[Offered]


def by_level(spells: list[Offered]) -> list[Level]:
    grouped = groupby(spells, key=lambda spell: spell.known.spec.level)
    return [Level(number, list(same)) for number, same in grouped]


@region("printed-spells", "magic/spells/print.html#book")
@region("spells", "magic/spells/panel.html#spells", Audience.PERSONAL)
def _open_spells(viewer: Viewer, key: Key) -> dict[str, Any]:
    sheet = open_sheet(viewer, key)
    if not casts(sheet.value):
        return {}
    spells = offered(viewer, sheet.value)
    ready = [spell for spell in spells if not spell.known.barred]
    return {
        "sheet": sheet,
        "may_act": may_act(viewer, sheet),
        "levels": by_level(ready),
        "folded": len(ready) > SHORT_LIST,
        "closed": len(spells) - len(ready),
        "researches": is_caster(sheet.value),
        "topics": live_topics(viewer, sheet),
    }


@region("spellbook", "magic/spells/spellbook.html#book", Audience.PERSONAL)
def _spellbook(viewer: Viewer, key: Key) -> dict[str, Any]:
    sheet = open_sheet(viewer, key)
    spells = offered(viewer, sheet.value)
    studying = set()
    if viewer.house_rules.book_spells is BookSpells.RESEARCHED:
        begun = {t.row.book_spell_id for t in topics_of(viewer, sheet) if t.row.stage == Stage.OPEN}
        studying = {k for k, spell in shelves(viewer).spells.items() if spell.row.pk in begun}
    unstudied = {
        spell.known.key
        for spell in spells
        if spell.known.barred and spell.known.barred.bar is Bar.UNSTUDIED
    }
    return {
        "sheet": sheet,
        "may_act": may_act(viewer, sheet),
        "levels": by_level(spells),
        "within_reach": {
            spell.known.spec.level
            for spell in spells
            if not spell.known.barred or spell.known.key in unstudied
        },
        "standard": shelves(viewer).standard_books if is_caster(sheet.value) else [],
        "teaches": viewer.is_gm and sheet.row.status == Status.ACTIVE and is_caster(sheet.value),
        "found": found_books(viewer, key),
        "to_study": unstudied - studying,
        "studying": studying,
    }
