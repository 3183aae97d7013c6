"""The bestiary's list, which stays short however many creatures it holds."""

from typing import Any

from campaigns.core.viewer import Viewer
from campaigns.library.models import LibraryEntry
from campaigns.live.regions import Audience, region
from campaigns.rules.names import Key, fold
from combat.bestiary.text import creature_card
from combat.kinds import CREATURE

SHOWN = 60


def creatures(viewer: Viewer, typed: str = "") -> dict[str, Any]:
    """Returns those whose name or notes hold every typed word, by name, with the archived last."""
    rows, words = viewer.all(LibraryEntry).filter(kind=CREATURE.name), fold(typed).split()
    texts = rows.values_list("archived", "folded", "pk", "stored__value__description")
    found = sorted(
        (archived, name, pk)
        for archived, name, pk, notes in texts
        if all(word in name or word in fold(notes or "") for word in words)
    )
    first = rows.in_bulk([pk for _, _, pk in found[:SHOWN]])
    listed = [CREATURE.read(first[pk]) for _, _, pk in found[:SHOWN]]
    return {
        "creatures": [(one.row, creature_card(one.spec, viewer)) for one in listed],
        "more": len(found) - len(listed),
        "typed": typed,
    }


@region("bestiary", "combat/bestiary/page.html#creatures", Audience.GM)
def _bestiary(viewer: Viewer, key: Key) -> dict[str, Any]:
    return creatures(viewer)
