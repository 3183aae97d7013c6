"""The open pause: who has chosen what, and what this viewer may still do in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from campaigns.core.frame import Waiting
from campaigns.core.models import Campaign, Phase
from campaigns.core.viewer import Viewer
from campaigns.live.regions import Audience, region
from campaigns.rules.names import Key
from characters.guide.options import OPTIONS, value_text
from characters.pauses.activities import ACTIVITIES, RESTING, PauseActivity
from characters.pauses.models import Pause, PauseChoice
from characters.rules.levels import levels_due
from characters.rules.stats import Stat
from characters.sheets.queries.sheets import InPlay, party, played_by
from characters.sheets.text.mechanics import stretch_text
from characters.sheets.text.numbers import stat_short


@dataclass(frozen=True, slots=True)
class Pausing:
    """One character in the pause. `offers` are the activities that the viewer may start."""

    sheet: InPlay
    chosen: PauseActivity | None
    levels_due: int
    mine: bool
    offers: list[tuple[PauseActivity, str]]
    has_a_choice: bool


def current_pause(viewer: Viewer) -> Pause | None:
    return viewer.once(_pause) if viewer.campaign.phase == Phase.PAUSE else None


def pause_counts(viewer: Viewer) -> bool:
    """Tells whether levels and research are open now."""
    pause = current_pause(viewer)
    return pause is not None and pause.counts(viewer.house_rules)


@region("pause", "characters/pauses/pause.html", Audience.PERSONAL)
def _pause_panel(viewer: Viewer, key: Key) -> dict[str, Any]:
    pause, rules = current_pause(viewer), viewer.house_rules
    if pause is None:
        return {"pause": None}
    choices = viewer.once(_choices)
    mine = {one.row.pk for one in played_by(viewer)}
    present = [
        _pausing(viewer, one, choices.get(one.row.pk), mine=one.row.pk in mine)
        for one in party(viewer)
        if not one.value.dead
    ]
    tough = " " + _("plus the %(stat)s modifier") % {"stat": stat_short(Stat.CON, rules)}
    return {
        "pause": pause,
        "left": stretch_text(pause.minutes_left),
        "counts": pause.counts(rules),
        "present": sorted(present, key=lambda each: not each.mine),
        "untaken": [each.sheet.row.name for each in present if each.levels_due],
        "rest_hp": value_text(OPTIONS["rest_hp"], rules).lower() + (tough if rules.rest_hp else ""),
        "rest_mana": value_text(OPTIONS["rest_mana"], rules).lower(),
    }


def has_chosen_rest(viewer: Viewer, sheet: InPlay) -> bool:
    return viewer.once(_choices).get(sheet.row.pk) is RESTING


def levels_to_take(viewer: Viewer) -> Iterator[Waiting]:
    if not pause_counts(viewer):
        return
    for one in played_by(viewer):
        if one.value.standing and levels_due(one.value, viewer.house_rules):
            text = _("%(name)s can take a new level") % {"name": one.row.name}
            yield Waiting(text, viewer.url("levels", one.row.key), "star", urgent=True)


def _pausing(viewer: Viewer, one: InPlay, chosen: PauseActivity | None, *, mine: bool) -> Pausing:
    able = one.value.standing and pause_counts(viewer)
    free = [each for each in ACTIVITIES.values() if chosen in (None, RESTING, each)]
    may_know = mine or viewer.is_gm
    links = [(each, each.link(viewer, one)) for each in free] if able and may_know else []
    offers = [(each, url) for each, url in links if url]
    due = levels_due(one.value, viewer.house_rules) if able else 0
    return Pausing(one, chosen, due, mine, offers if mine else [], bool(offers))


def _pause(campaign: Campaign) -> Pause | None:
    return Pause.objects.filter(campaign=campaign).first()


def _choices(campaign: Campaign) -> dict[int, PauseActivity]:
    chosen = PauseChoice.objects.filter(campaign=campaign).values_list("sheet", "pastime")
    return {sheet: ACTIVITIES[name] for sheet, name in chosen}
