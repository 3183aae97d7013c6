"""Whose characters are whose, and the skills that a typed name may have meant."""

from dataclasses import dataclass
from typing import Any

from campaigns.core.viewer import Viewer
from campaigns.library.queries.entries import listed
from campaigns.live.regions import Audience, region
from campaigns.rules.names import Key, fold
from characters.kinds import SKILL
from characters.rules.checks import check_odds, skill_target
from characters.rules.skills import as_if_tried, near_matches
from characters.rules.specs import SkillKind, SkillSpec
from characters.sheets.models import Sheet, Status
from characters.sheets.queries.sheets import InPlay, party


@dataclass(frozen=True, slots=True)
class Match:
    name: str
    odds: float | None  # None for a weapon or defence skill
    on_sheet: bool


def in_hand(viewer: Viewer) -> list[InPlay]:
    """Returns the viewer's own characters in play, and those on loan to them."""
    me = viewer.member.pk if viewer.member else 0
    return [one for one in party(viewer) if me in (one.row.player_id, one.row.borrower_id)]


def skill_matches(viewer: Viewer, sheet: InPlay, typed: str) -> list[Match]:
    """Returns the skills of the sheet and the library that `typed` may mean, likeliest first."""
    rules, known = viewer.house_rules, sheet.derived.skills
    specs = {fold(entry.spec.name): entry.spec for entry in listed(viewer, SKILL)}
    specs |= {folded: skill.spec for folded, skill in known.items()}

    def match(spec: SkillSpec) -> Match:
        held = known.get(fold(spec.name))
        if (held.kind if held else spec.kind) is not SkillKind.GENERAL:
            return Match(spec.name, None, bool(held))
        value = as_if_tried(sheet.value, spec, rules)
        odds = check_odds(skill_target(value, spec.name, rules).total, rules)
        return Match(spec.name, odds, bool(held))

    names = near_matches(typed, [spec.name for spec in specs.values()])
    return [match(specs[fold(name)]) for name in names]


def _by_name(viewer: Viewer, *statuses: Status, **narrowed: object) -> list[Sheet]:
    rows = viewer.all(Sheet).filter(status__in=statuses, **narrowed).select_related("player")
    return sorted(rows, key=lambda row: fold(row.name))


@region("my_characters", "characters/sheets/lists.html#mine", Audience.PERSONAL)
def _mine(viewer: Viewer, key: Key) -> dict[str, Any]:
    drafts = _by_name(viewer, Status.DRAFT, Status.SUBMITTED, player=viewer.member)
    return {"sheets": in_hand(viewer), "drafts": drafts}


@region("other_characters", "characters/sheets/lists.html#others", Audience.PERSONAL)
def _others(viewer: Viewer, key: Key) -> dict[str, Any]:
    mine = {one.row.key for one in in_hand(viewer)}
    others = [one for one in party(viewer) if one.row.key not in mine]
    retired = _by_name(viewer, Status.RETIRED)
    return {"sheets": others, "retired": retired, "any_in_play": bool(party(viewer))}
