"""A character's way to the next level, and what the last levels brought."""

from dataclasses import dataclass
from typing import Any

from campaigns.live.regions import Audience, region
from campaigns.queries.journal import standing_entries
from campaigns.queries.viewer import Viewer
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key, fold
from campaigns.wording.lines import may_read, read_fact
from characters.models.sheet import Status
from characters.queries.pauses import current_pause, pause_counts
from characters.queries.sheets import InPlay, control_of, open_sheet
from characters.rules.levels import LevelTaken, levels_due, threshold
from characters.rules.sheet import Sheet
from characters.rules.stats import Stat


@dataclass(frozen=True, slots=True)
class Climb:
    """The stretch from the level held to the next, which needs `goal` XP."""

    due: int
    goal: int
    done: int
    length: int

    @staticmethod
    def of(sheet: Sheet, rules: HouseRules) -> "Climb":
        start, goal = (
            threshold(sheet.build.level, rules),
            threshold(sheet.build.level + 1, rules) + 1,
        )
        done = min(max(sheet.xp, start), goal) - start
        return Climb(levels_due(sheet, rules), goal, done, goal - start)


@dataclass(frozen=True, slots=True)
class Practice:
    """A skill on its way to growing."""

    name: str
    value: int
    uses: int
    enough: bool
    specialty: bool

    @property
    def gain(self) -> int:
        return self.enough + self.specialty


@region("levels", "characters/party/levels.html#levels", Audience.PERSONAL)
def _levels(viewer: Viewer, key: Key) -> dict[str, Any]:
    one, rules = open_sheet(viewer, key), viewer.house_rules
    in_play = one.row.status == Status.ACTIVE
    return {
        "sheet": one,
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
    me = viewer.member.key if viewer.member else ""
    stored = entries.values_list("facts", flat=True).first() or []
    facts = [read_fact(fact) for fact in stored if may_read(fact, viewer.reader, me)]
    return [fact for fact in facts if isinstance(fact, LevelTaken) and fact.who.key == key]


def _practice(one: InPlay, rules: HouseRules) -> list[Practice]:
    found = []
    for name, skill in one.derived.skills.items():
        uses, special = one.value.uses_of(name), name == fold(one.value.build.specialty)
        if uses or special:
            enough = uses >= rules.uses_to_grow
            found.append(Practice(skill.spec.name, skill.lasting, uses, enough, special))
    return sorted(found, key=lambda skill: (-skill.gain, -skill.uses, fold(skill.name)))
