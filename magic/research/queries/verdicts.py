"""What the GM weighs before a verdict: the wish, earlier results and similar standard spells."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.core.viewer import Viewer
from campaigns.proposals.queries import Matter
from campaigns.rules.facts import Fact
from campaigns.rules.names import Key
from characters.sheets.queries.sheets import open_sheet
from magic.research.journal import SpellInvented
from magic.research.models import Research, Stage
from magic.research.queries.topics import awaiting_verdict, story_of
from magic.rules.likeness import most_like
from magic.rules.research import open_outcomes, verdicts
from magic.rules.specs import SpellSpec
from magic.spells.queries.library import ShownSpell, on_offer, shown
from magic.spells.queries.spellbooks import shelves


@dataclass(frozen=True, slots=True)
class Similar:
    spell: ShownSpell
    above: int  # levels over the caster's

    @property
    def gap(self) -> str:
        if self.above <= 0:
            return _("within the caster's level")
        return ngettext("%(n)s level above", "%(n)s levels above", self.above) % {"n": self.above}


def successes_to_judge(viewer: Viewer) -> Iterator[Matter]:
    for one, topic in awaiting_verdict(viewer):
        text = _("%(name)s has succeeded in research: declare the result.") % {"name": one.row.name}
        yield Matter(topic.name, text, viewer.url("verdict", topic.key), "flask")


def grounds(viewer: Viewer, key: Key, start: Key = "") -> dict[str, Any]:
    """Returns the verdict page's context. `start` names a spell for the new one to begin from."""
    topic = viewer.get(Research, key)
    caster = open_sheet(viewer, topic.sheet.key)
    level = caster.row.level
    in_books = {spell for book in shelves(viewer).standard_books for spell in book.spec.spells}
    standard = {one.key: shown(viewer, one) for one in on_offer(viewer) if one.key in in_books}
    like = most_like(f"{topic.name} {topic.wish}", {k: _text(s) for k, s in standard.items()})
    earlier = verdicts(topic.story)
    return {
        "topic": topic,
        "sheet": caster,
        "waits": topic.stage == Stage.SUCCEEDED,
        "story": story_of(viewer, topic),
        "results": [told for told in story_of(viewer, topic) if told.spell],
        "success": len(earlier) + 1,
        "outcomes": open_outcomes(topic.story, viewer.house_rules),
        "similar": [Similar(standard[k], standard[k].entry.spec.level - level) for k in like],
        "standard": list(standard.values()),
        "start": _starting_point(viewer, topic, start, level),
    }


def _text(spell: ShownSpell) -> tuple[str, str]:
    spec, words = spell.entry.spec, spell.words
    return spec.name, f"{words.effect} {spec.description} {spell.school} {words.group}"


def _starting_point(viewer: Viewer, topic: Research, start: Key, level: int) -> SpellSpec:
    if model := shelves(viewer).spells.get(start):
        return replace(model.spec, name=topic.name, description=topic.wish, analogues=())
    if earlier := verdicts(topic.story):
        return earlier[-1].spell
    return SpellSpec(topic.name, topic.wish, level=level, cost=level + 2, most_targets=3)


def is_news(fact: Fact) -> bool:
    return isinstance(fact, SpellInvented)
