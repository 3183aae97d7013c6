"""The live parts of a sheet's page, and what the viewer may do there."""

from dataclasses import dataclass
from typing import Any

from campaigns.core.viewer import Viewer
from campaigns.journal.queries.entries import show, undoable, visible_entries
from campaigns.live.regions import Audience, region
from campaigns.proposals.queries import open_proposals
from campaigns.rules.house_rules import SheetTrust
from campaigns.rules.names import Key, fold
from characters.pauses.queries.levels import Climb
from characters.powers.queries import counters_of, powers_in_hand, steady_on
from characters.rules.checks import odds_of_check, skill_target
from characters.rules.sheet import Thing
from characters.rules.skill_values import SkillInForce
from characters.rules.specs import SkillKind
from characters.rules.stats import Stat
from characters.rules.sums import Sum
from characters.sheets.actions.proposed_edits import SHEET_CHANGE
from characters.sheets.models import Status
from characters.sheets.queries.revisions import revisions_for
from characters.sheets.queries.sheets import (
    InPlay,
    companions,
    control_of,
    glance,
    is_owner,
    open_sheet,
    party,
)
from characters.sheets.text.numbers import ac_bonus_text, signed

HISTORY = 5


@dataclass(frozen=True, slots=True)
class Rights:
    """What a sheet's page offers to the viewer. The actions check for themselves."""

    act: bool  # roll, change gear, use things up
    edit: bool  # change HP, mana, coins and things, or ask to
    correct: bool  # the GM's last word
    keep: bool  # name, story, notes, portrait
    decide: bool  # loans and revisions
    asks_first: bool


@dataclass(frozen=True, slots=True)
class ShownStat:
    stat: Stat
    score: Sum
    modifier: int
    odds: float
    swing: int  # by things and passing effects


@dataclass(frozen=True, slots=True)
class ShownSkill:
    name: str
    skill: SkillInForce
    target: Sum
    odds: float | None  # None for one that works by itself in a fight
    bonus: str  # what such a one gives
    uses: int
    grows: bool
    is_specialty: bool


def rights_over(viewer: Viewer, sheet: InPlay) -> Rights:
    row = sheet.row
    plays = row.in_play and control_of(viewer.member, row, sheet.derived) is not None
    corrects = row.in_play and viewer.is_gm
    return Rights(
        act=plays and sheet.value.standing,
        edit=corrects or (plays and not row.dead),
        correct=corrects,
        keep=viewer.is_gm or is_owner(viewer.member, row),
        decide=row.status == Status.ACTIVE and is_owner(viewer.member, row),
        asks_first=not viewer.is_gm and viewer.house_rules.sheet_trust is SheetTrust.STRICT,
    )


@region("sheet_portrait", "characters/sheets/dialogs/menu.html#portrait", Audience.PERSONAL)
@region("sheet_story", "characters/sheets/story.html", Audience.PERSONAL)
def opened(viewer: Viewer, key: Key) -> dict[str, Any]:
    """Returns the context that every template of a sheet starts from."""
    sheet = open_sheet(viewer, key)
    return {"sheet": sheet, "row": sheet.row, "may": rights_over(viewer, sheet)}


def stat_of(sheet: InPlay, stat: Stat, viewer: Viewer) -> ShownStat:
    derived = sheet.derived
    score = derived.scores[stat]
    swing = score.total - max(1, derived.lasting_scores[stat])
    odds = odds_of_check(glance(viewer.campaign, [sheet.value]), sheet.row.key, score, stat=stat)
    return ShownStat(stat, score, derived.modifier(stat), odds, swing)


def stats_of(sheet: InPlay, viewer: Viewer) -> list[ShownStat]:
    return [stat_of(sheet, stat, viewer) for stat in Stat]


def skills_of(sheet: InPlay, viewer: Viewer) -> list[ShownSkill]:
    """Returns the checked skills first and then the others, each kind sorted by name."""
    rules, scene = viewer.house_rules, glance(viewer.campaign, [sheet.value])
    value, shown = sheet.value, []
    used = dict(value.uses)
    for folded, skill in sorted(sheet.derived.skills.items()):
        target, uses = skill_target(value, folded, rules), used.get(folded, 0)
        checked = skill.kind is SkillKind.GENERAL
        odds = odds_of_check(scene, value.key, target, skill=folded) if checked else None
        grows, special = uses >= rules.uses_to_grow, folded == fold(value.build.specialty)
        is_defence = skill.kind is SkillKind.DEFENCE
        bonus = ac_bonus_text(skill.bonus, rules) if is_defence else signed(skill.bonus)
        shown.append(ShownSkill(skill.spec.name, skill, target, odds, bonus, uses, grows, special))
    return sorted(shown, key=lambda one: one.odds is None)


def things_of(sheet: InPlay) -> list[Thing]:
    """Sorts things by name alone, so that a row stays in place when it is put on or taken off."""
    return sorted(sheet.value.build.things, key=lambda thing: fold(thing.spec.name))


@region("sheet", "characters/sheets/vitals.html", Audience.PERSONAL)
def _vitals(viewer: Viewer, key: Key) -> dict[str, Any]:
    context = opened(viewer, key)
    sheet: InPlay = context["sheet"]
    effects = [(one, one.source.name if one.source else "") for one in sheet.value.build.effects]
    return context | {
        "climb": Climb.of(sheet.value, viewer.house_rules),
        "effects": effects,
        "owner": next(
            (one.row for one in party(viewer) if one.row.key == sheet.row.summoner), None
        ),
        "companions": companions(viewer, key),
        "steady": steady_on(viewer, sheet.value),
        "asked": [one for one in open_proposals(viewer, key) if one.row.kind == SHEET_CHANGE.name],
    }


@region("sheet_stats", "characters/sheets/stats.html", Audience.PERSONAL)
def _stats(viewer: Viewer, key: Key) -> dict[str, Any]:
    context = opened(viewer, key)
    return context | {"stats": stats_of(context["sheet"], viewer)}


@region("sheet_attacks", "characters/sheets/attacks.html", Audience.PERSONAL)
def _attacks(viewer: Viewer, key: Key) -> dict[str, Any]:
    context = opened(viewer, key)
    stored = context["row"].value
    return context | {
        "luck": stat_of(context["sheet"], Stat.WIS, viewer),
        "powers": powers_in_hand(viewer, stored),
        "counters": counters_of(viewer, stored),
    }


@region("sheet_skills", "characters/sheets/skills.html", Audience.PERSONAL)
def _skills(viewer: Viewer, key: Key) -> dict[str, Any]:
    context = opened(viewer, key)
    return context | {"skills": skills_of(context["sheet"], viewer)}


@region("sheet_things", "characters/sheets/things.html", Audience.PERSONAL)
def _things(viewer: Viewer, key: Key) -> dict[str, Any]:
    context = opened(viewer, key)
    return context | {"things": things_of(context["sheet"])}


@region("sheet_traits", "characters/sheets/traits.html", Audience.PERSONAL)
def _traits(viewer: Viewer, key: Key) -> dict[str, Any]:
    context = opened(viewer, key)
    may_answer = context["may"].decide and not context["row"].dead
    return context | {"revisions": revisions_for(viewer, context["sheet"]) if may_answer else []}


@region("sheet_history", "campaigns/journal/entries.html", Audience.PERSONAL)
def _history(viewer: Viewer, key: Key) -> dict[str, Any]:
    about = visible_entries(viewer).filter(about__contains=[open_sheet(viewer, key).row.key])
    return {"entries": show(viewer, about, HISTORY), "undoable": undoable(viewer)}
