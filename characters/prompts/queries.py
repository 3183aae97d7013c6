"""Called rolls, gates and dilemmas, as each viewer may see them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaigns.core.frame import Waiting
from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.library.models import LibraryEntry
from campaigns.library.queries.entries import listed
from campaigns.live.cache import resting_on, usually_empty
from campaigns.live.regions import Audience, region
from campaigns.rules.names import Key, fold
from characters.kinds import SKILL
from characters.prompts.models import Prompt
from characters.prompts.text import option_text, stakes_details, trial_text
from characters.rules.checks import Checked, odds_of_check
from characters.rules.prompts import Call, Dilemma, Gate
from characters.rules.skills import as_if_tried
from characters.rules.specs import SkillKind, SkillSpec
from characters.sheets.queries.sheets import InPlay, glance, party, played_by


@dataclass(frozen=True, slots=True)
class Asked:
    """One character's part in a prompt. Which of the last fields it has depends on the kind."""

    sheet: InPlay
    is_mine: bool
    awaited: bool
    target: int | None = None
    odds: float | None = None
    result: Checked | None = None
    score: int | None = None
    choice: str = ""

    @property
    def is_due(self) -> bool:
        return self.is_mine and self.awaited


def unanswered_prompts(viewer: Viewer) -> Iterator[Waiting]:
    prompts = viewer.once(_prompts)
    mine = [one.row.key for one in played_by(viewer) if one.value.standing] if prompts else []
    for prompt in prompts:
        question = prompt.question
        if due := sum(key in prompt.asked and question.awaits(key) for key in mine):
            url = f"{viewer.url('home')}#prompt-{prompt.key}"
            if isinstance(question, Call):
                what = trial_text(question.trial, viewer.house_rules)
                yield Waiting(_("Roll: %(what)s") % {"what": what}, url, "dice", due, urgent=True)
            elif isinstance(question, Gate):
                yield Waiting(question.title, url, "door", due)
            else:
                yield Waiting(question.title, url, "fork", due, urgent=True)


def prompt_cards(viewer: Viewer) -> list[dict[str, Any]]:
    """Lists the prompts that wait for this viewer first, and then the others, latest first."""
    cards = [card for prompt in viewer.once(_prompts) if (card := _card(viewer, prompt))]
    return sorted(cards, key=lambda card: not card["due"])


@region("prompts", "characters/prompts/cards.html", Audience.PERSONAL)
def _cards(viewer: Viewer, key: Key) -> dict[str, Any] | SafeString:
    """With a key it has only those that wait for this viewer, which is all that a fight shows."""
    cards = [card for card in prompt_cards(viewer) if card["due"] or not key]
    return {"cards": cards} if cards else SafeString()


def skills_to_call(viewer: Viewer) -> list[str]:
    """Returns the names of the checked skills: the library's, and any that the party made up."""
    known = [(entry.spec.name, entry.spec.kind) for entry in listed(viewer, SKILL)]
    known += [(s.spec.name, s.kind) for one in party(viewer) for s in one.derived.skills.values()]
    names = {fold(name): name for name, kind in known if kind is SkillKind.GENERAL}
    return [names[folded] for folded in sorted(names)]


@usually_empty(Prompt)
def _prompts(campaign: Campaign) -> list[Prompt]:
    return list(Prompt.objects.filter(campaign=campaign).order_by("-pk"))


@resting_on(LibraryEntry)
def _open_skill(campaign: Campaign, folded: str) -> SkillSpec | None:
    rows = LibraryEntry.objects.filter(campaign=campaign, kind=SKILL.name, hidden=False)
    return next((SKILL.read(row).spec for row in rows.filter(folded=folded)), None)


def _card(viewer: Viewer, prompt: Prompt) -> dict[str, Any] | None:
    question = prompt.question
    mine = {one.row.key for one in played_by(viewer) if one.value.standing}
    asked = [
        Asked(one, one.row.key in mine, one.value.standing and question.awaits(one.row.key))
        for one in party(viewer)
        if one.row.key in prompt.asked
    ]
    if isinstance(question, Call):
        card = _call(viewer, question, asked)
    elif isinstance(question, Gate):
        card = _gate(viewer, question, asked)
    else:
        card = _dilemma(viewer, question, asked)
    if not card["asked"] and not viewer.is_gm:
        return None
    return card | {
        "key": prompt.key,
        "kind": question.kind,
        "title": question.title,
        "over": prompt.is_over,
        "due": any(one.is_due for one in asked),
        "awaited": sum(one.awaited for one in asked),
    }


def _call(viewer: Viewer, call: Call, asked: list[Asked]) -> dict[str, Any]:
    rules = viewer.house_rules
    card = {"what": trial_text(call.trial, rules), "secret": call.secret}
    if viewer.is_gm and call.stakes:
        card["stakes"] = stakes_details(call.stakes, rules)
    shown = []
    for one in asked:
        value, trial = one.sheet.value, call.trial
        if one.awaited and (spec := trial.skill and viewer.once(_open_skill, fold(trial.skill))):
            value = as_if_tried(value, spec, rules)
        target, scene = trial.target(value, rules), glance(viewer.campaign, [value])
        odds = odds_of_check(scene, value.key, target, stat=trial.stat, skill=trial.skill)
        aimed = replace(one, target=target.total, odds=odds)
        if viewer.is_gm or not call.secret:
            shown.append(replace(aimed, result=call.result_of(one.sheet.row.key)))
        elif one.is_mine:
            shown.append(aimed)
    results = [one.result for one in shown if one.result]
    passed = sum(result.passed for result in results)
    return card | {"asked": shown, "rolled": len(results), "passed": passed}


def _gate(viewer: Viewer, gate: Gate, asked: list[Asked]) -> dict[str, Any]:
    scores = dict(gate.scores)
    above = gate.above if viewer.is_gm or not gate.secret else None
    shown = [
        replace(one, target=one.sheet.derived.score(gate.stat), score=scores.get(one.sheet.row.key))
        for one in asked
    ]
    return {
        "asked": shown,
        "stat": gate.stat,
        "joint": gate.joint,
        "secret": gate.secret,
        "above": above,
        "total": sum(scores.values()) if gate.joint else max(scores.values(), default=0),
        "enough": None if above is None else above + 1,
    }


def _dilemma(viewer: Viewer, dilemma: Dilemma, asked: list[Asked]) -> dict[str, Any]:
    chosen = [(one, dilemma.choice_of(one.sheet.row.key)) for one in asked]
    return {
        "asked": [replace(one, choice=option.name if option else "") for one, option in chosen],
        "options": [(each, option_text(each, viewer.house_rules)) for each in dilemma.options],
        "time": dilemma.time,
    }
