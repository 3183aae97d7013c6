"""A character's way to the next level, and what the last levels brought."""

from dataclasses import dataclass
from typing import Any

from campaigns.core.forms.base import worded
from campaigns.core.viewer import Viewer
from campaigns.journal.lines import may_read, read_fact
from campaigns.journal.queries.entries import standing_entries
from campaigns.live.regions import Audience, region
from campaigns.proposals.queries import open_proposals
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key, fold
from characters.creation.queries.unfinished import bar_to_levels, gaps_of
from characters.pauses.queries.pauses import current_pause, pause_counts
from characters.rules.levels import LevelTaken, levels_due, threshold
from characters.rules.mechanics import MAX_SKILL
from characters.rules.sheet import SheetValue
from characters.rules.stats import Stat
from characters.sheets.models import Status
from characters.sheets.queries.sheets import InPlay, control_of, is_owner, open_sheet


@dataclass(frozen=True, slots=True)
class Climb:
    """The stretch to the first `level` that is not yet earned, which needs `goal` XP."""

    due: int
    level: int
    goal: int
    done: int
    length: int

    @staticmethod
    def of(sheet: SheetValue, rules: HouseRules) -> "Climb":
        due = levels_due(sheet, rules)
        earned = sheet.build.level + due
        start, goal = threshold(earned, rules), threshold(earned + 1, rules) + 1
        done = min(max(sheet.xp, start), goal) - start
        return Climb(due, earned + 1, goal, done, goal - start)


@dataclass(frozen=True, slots=True)
class Practice:
    """A skill on its way to growing."""

    name: str
    value: int
    uses: int
    specialty: bool
    gain: int  # over all the levels that are due, or at the next one


@region("levels", "characters/pauses/levels.html#levels", Audience.PERSONAL)
def _levels(viewer: Viewer, key: Key) -> dict[str, Any]:
    one, rules = open_sheet(viewer, key), viewer.house_rules
    in_play = one.row.status == Status.ACTIVE
    pending = [proposal.row for proposal in open_proposals(viewer, key)]
    bar = bar_to_levels(one.row, pending)
    return {
        "sheet": one,
        "bar": worded(bar) if bar and (viewer.is_gm or is_owner(viewer.member, one.row)) else "",
        "may_finish": bool(gaps_of(one.row, pending)),
        "climb": Climb.of(one.value, rules),
        "mine": in_play and control_of(viewer.member, one.row, one.derived) is not None,
        "pause": current_pause(viewer),
        "counts": pause_counts(viewer),
        "taken": _last_taken(viewer, key),
        "practice": _practice(one, rules),
        "hp_stat": Stat.CON,
        "mana_stat": Stat.INT,
        "hp_modifier": one.derived.lasting_modifier(Stat.CON),
        "mana_modifier": one.derived.lasting_modifier(Stat.INT),
    }


def _last_taken(viewer: Viewer, key: Key) -> list[LevelTaken]:
    entries = standing_entries(viewer).filter(
        about__contains=[key], facts__contains=[{"kind": LevelTaken.__name__}]
    )
    me = viewer.member_key
    stored = entries.values_list("facts", flat=True).first() or []
    facts = [read_fact(fact) for fact in stored if may_read(fact, viewer.reader, me)]
    return [fact for fact in facts if isinstance(fact, LevelTaken) and fact.who.key == key]


def _practice(one: InPlay, rules: HouseRules) -> list[Practice]:
    found, levels = [], max(1, levels_due(one.value, rules))
    for name, skill in one.derived.skills.items():
        uses, special = one.value.uses_of(name), name == fold(one.value.build.specialty)
        if uses or special:
            gain = min((uses >= rules.uses_to_grow) + special * levels, MAX_SKILL - skill.lasting)
            found.append(Practice(skill.spec.name, skill.lasting, uses, special, gain))
    return sorted(found, key=lambda skill: (-skill.gain, -skill.uses, fold(skill.name)))
