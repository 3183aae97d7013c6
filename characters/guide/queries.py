"""The house rules as their page shows them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from campaigns.core.models import Phase
from campaigns.core.viewer import Viewer
from campaigns.live.regions import region
from campaigns.rules.house_rules import MAX_LEVELS, HouseRules
from campaigns.rules.names import Key
from campaigns.search.queries import Findable
from characters.guide.options import (
    GROUPS,
    PRESET_WORDS,
    RuleOption,
    Typed,
    changed_options,
    choice_token,
    value_text,
)
from characters.guide.text import chapters, running_chapters
from characters.rules.armour_class import as_typed
from characters.rules.levels import threshold
from characters.rules.stats import Stat
from characters.sheets.text.numbers import STAT_NAMES


@dataclass(frozen=True, slots=True)
class Setting:
    option: RuleOption
    text: str
    typed: str
    choices: list[tuple[str, StrOrPromise, bool]]
    changed: bool


@region("house_rules", "characters/guide/house_rules.html#rules", rests_on=[])
def _house_rules(viewer: Viewer, key: Key) -> dict[str, Any]:
    rules = viewer.house_rules
    changed = changed_options(rules)
    groups = [
        (group, [_setting(option, rules, option.name in changed) for option in group.options])
        for group in GROUPS
    ]
    levels = len(rules.level_table)
    return {
        "editable": viewer.is_gm and viewer.campaign.phase != Phase.FIGHT,
        "presets": [(p.value, *words, p.over(rules) == rules) for p, words in PRESET_WORDS.items()],
        "groups": [(g, each, [one for one in each if one.changed]) for g, each in groups],
        "stats": [(STAT_NAMES[s][0], own) for s, own in zip(Stat, rules.stat_names, strict=True)],
        "next_level": levels + 1 if levels < MAX_LEVELS else None,
        "next_threshold": threshold(levels + 1, rules),
    }


def _setting(option: RuleOption, rules: HouseRules, changed: bool) -> Setting:
    value = getattr(rules, option.name)
    typed = as_typed(value, rules) if option.typed is Typed.AC else value
    choices = [(choice_token(each), name, each == value) for each, name in option.choices.items()]
    text = value_text(option, rules)
    return Setting(option, text, "" if typed is None else str(typed), choices, changed)


@region("guide", "characters/guide/guide.html#chapters", rests_on=[])
def _guide(viewer: Viewer, key: Key) -> dict[str, Any]:
    changed = changed_options(viewer.house_rules)
    return {
        "chapters": [
            (chapter, [(rule.text, bool(changed & rule.options)) for rule in chapter.rules])
            for chapter in chapters(viewer.house_rules)
        ]
    }


def findable_chapters(viewer: Viewer) -> Iterator[Findable]:
    guides = [("guide", _("How to play"), chapters)]
    if viewer.is_gm:
        guides.append(("gm_guide", _("How to run a game"), running_chapters))
    for route, title, told in guides:
        for chapter in told(viewer.house_rules):
            url = f"{viewer.url(route)}#{chapter.key}"
            text = " ".join(rule.text for rule in chapter.rules)
            yield Findable(chapter.title, url, title, chapter.icon, text)
