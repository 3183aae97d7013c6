"""The parts of a fight that a whole audience shares: its heading, its order and its log."""

from typing import Any

from django.utils.safestring import SafeString, mark_safe

from campaigns.core.viewer import Viewer
from campaigns.journal.queries.entries import ShownEntry, recent, recent_readings, undoable
from campaigns.live.fragments import fragment
from campaigns.live.regions import region
from campaigns.rules.names import Key
from characters.rules.sheet import Side
from combat.fights.models import FoesShown
from combat.fights.queries.fighters import fighter_rows
from combat.fights.queries.records import aftermath, last_outcome
from combat.fights.queries.running import Running, running_fight

LOG_ENTRIES = 6


def whose_turn(viewer: Viewer, now: Running) -> dict[str, Any]:
    acting, coming = now.acting, now.next_up
    turn = fragment(
        viewer,
        "combat/fights/parts.html#now",
        acting=acting and acting.name,
        coming=coming and coming.name,
        gathering=not now.battle.under_way and bool(now.unrolled),
    )
    return {"fight": now.fight.key, "round": now.battle.scene.round, "turn": turn}


def _latest(viewer: Viewer, now: Running) -> list[ShownEntry]:
    return [each for each in recent(viewer, LOG_ENTRIES) if each.number >= now.fight.first_entry]


def _items(entries: list[ShownEntry]) -> SafeString:
    return mark_safe("".join(f'<li id="entry-{one.number:d}">{one.html}</li>' for one in entries))


def _opening(viewer: Viewer, number: int) -> str:
    """Returns the first line of a recent entry."""
    read = (each.readings for each in recent_readings(viewer) if each.number == number)
    return next((line.text for readings in read for _, line in readings), "")


@region("fight_card", "combat/fights/parts.html#card")
@region("fight_head", "combat/fights/parts.html#head")
def _head(viewer: Viewer, key: Key) -> dict[str, Any]:
    now = running_fight(viewer)
    if now is None:
        return {}
    sides = [sheet.side for sheet in now.fighters if sheet.standing]
    standing = {side: sides.count(side) for side in Side}
    return whose_turn(viewer, now) | {
        "friends": standing[Side.PARTY],
        "foes": standing[Side.FOES],
        "decided": viewer.is_gm and not all(standing.values()),
    }


@region("fight_order", "combat/fights/parts.html#order")
def _order(viewer: Viewer, key: Key) -> dict[str, Any]:
    now = running_fight(viewer)
    if now is None:
        return {"outcome": last_outcome(viewer)}
    rows, shown = fighter_rows(viewer, now), now.fight.foes_shown
    return {"fight": now.fight.key, "rows": rows, "foes_shown": shown, "ways": tuple(FoesShown)}


@region("fight_log", "combat/fights/parts.html#log")
def _log(viewer: Viewer, key: Key) -> dict[str, Any]:
    now = running_fight(viewer)
    if now:
        entries = _latest(viewer, now)
    else:  # the GM talks from this page between fights too
        entries = recent(viewer, LOG_ENTRIES) if viewer.is_gm else aftermath(viewer)
    top = undoable(viewer) if viewer.is_gm and (now or entries) else None
    if not now and all(each.number != top for each in entries):
        top = None
    return {
        "fight": now and now.fight.key,
        "entries": _items(entries),
        "top": top,
        "buried": _opening(viewer, top) if top and entries and entries[0].number != top else "",
        "has_throws": any(each.number == top and each.has_throws for each in entries),
    }
