"""The steps of creating a character, and what each one offers."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.core.frame import Waiting
from campaigns.core.models import Campaign
from campaigns.core.viewer import GONE, Viewer
from campaigns.library.kinds import Kind, Listed, S
from campaigns.library.queries.entries import listed
from campaigns.library.shelves import SHELVES
from campaigns.live.cache import usually_empty
from campaigns.live.regions import Audience, region
from campaigns.proposals.queries import open_proposals
from campaigns.rules.cards import Card
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import NotFound
from characters.creation.queries.unfinished import gaps_of
from characters.kinds import PROFESSION, RACE, SKILL, THING, TRAIT
from characters.rules.derive import derive
from characters.rules.levels import begin
from characters.rules.specs import SkillKind, ThingSpec
from characters.rules.stats import Stat, modifier
from characters.sheets.models import Sheet, Status
from characters.sheets.queries.sheets import is_owner

STEPS = {
    "stats": gettext_lazy("Stats"),
    "race": gettext_lazy("Race"),
    "traits": gettext_lazy("Traits"),
    "profession": gettext_lazy("Profession"),
    "specialty": gettext_lazy("Specialty"),
    "gear": gettext_lazy("Gear"),
    "finish": gettext_lazy("Finish"),
}


@dataclass(frozen=True, slots=True)
class StepOption:
    key: Key
    card: Card
    chosen: bool


def open_draft(viewer: Viewer, key: Key) -> Sheet:
    row = viewer.get(Sheet, key)
    if row.status == Status.CREATURE or not (viewer.is_gm or is_owner(viewer.member, row)):
        raise NotFound(GONE)
    return row


def own_draft(viewer: Viewer) -> Sheet | None:
    return next((row for row in viewer.once(_drafts) if is_owner(viewer.member, row)), None)


def gaps(viewer: Viewer, row: Sheet) -> list[str]:
    return gaps_of(row, [one.row for one in open_proposals(viewer, row.key)])


def resume_at(viewer: Viewer, row: Sheet) -> str:
    unpacked = row.status == Status.DRAFT and not row.things
    return next(iter(gaps(viewer, row)), "gear" if unpacked else "finish")


def step_after(row: Sheet, step: str) -> str:
    order = [name for name in STEPS if name != "specialty" or row.profession or name == step]
    return order[min(order.index(step) + 1, len(order) - 1)]


def wares(viewer: Viewer) -> list[Listed[ThingSpec]]:
    return [entry for entry in listed(viewer, THING) if not entry.row.hidden]


def specialties(viewer: Viewer, row: Sheet) -> list[tuple[str, int]]:
    """Returns the skills that may be the specialty, each with its value."""
    if not row.profession:
        return []
    spec = row.profession.spec
    skills = {fold(skill.name): (skill.name, skill.value) for skill in spec.skills}
    held = derive(row.value, viewer.house_rules).skills.values()
    if spec.all_weapons:
        known = [(one.spec.name, one.spec.kind) for one in listed(viewer, SKILL)]
        for name, kind in (*known, *((one.spec.name, one.kind) for one in held)):
            if kind is SkillKind.WEAPON:
                skills.setdefault(fold(name), (name, spec.all_weapons))
    if not row.in_making:  # One who is in play has grown since.
        grown = {fold(one.spec.name): one.value.total for one in held}
        return [(name, grown.get(key, value)) for key, (name, value) in skills.items()]
    return list(skills.values())


def unfinished_characters(viewer: Viewer) -> Iterator[Waiting]:
    begun = [row for row in viewer.once(_drafts) if row.status == Status.DRAFT]
    for row in (*begun, *viewer.once(_with_blanks)):
        if is_owner(viewer.member, row) and (row.in_making or gaps(viewer, row)):
            text = _("Finish making %(name)s") % {"name": row.name}
            yield Waiting(text, viewer.url("making", row.key), "person")


@usually_empty(Sheet, "status")
def _drafts(campaign: Campaign) -> list[Sheet]:
    rows = Sheet.objects.filter(campaign=campaign, status__in=[Status.DRAFT, Status.SUBMITTED])
    return list(rows.select_related("player").order_by("pk"))


@usually_empty(Sheet, "status", "race", "specialty", "progress")
def _with_blanks(campaign: Campaign) -> list[Sheet]:
    """Returns characters in play who were created by steps, and still lack a race or specialty."""
    rows = Sheet.objects.filter(
        Q(race__isnull=True) | Q(specialty=""),
        campaign=campaign,
        status=Status.ACTIVE,
        progress__value__rolls__0__isnull=False,
    )
    return list(rows.select_related("player").order_by("pk"))


def _options(viewer: Viewer, kind: Kind[S], held: Any = None) -> list[StepOption]:
    chosen = held and held.origin and held.origin.key
    card = SHELVES[kind.name].card
    return [
        StepOption(one.key, card(one.spec, viewer), one.key == chosen)
        for one in listed(viewer, kind)
    ]


def _stats(viewer: Viewer, row: Sheet) -> dict[str, Any]:
    rolled = zip(Stat, row.progress.rolls, strict=False)
    scores = row.value.build.stats
    return {"stats": [(stat, roll, scores[stat], modifier(scores[stat])) for stat, roll in rolled]}


def _traits(viewer: Viewer, row: Sheet) -> dict[str, Any]:
    card = SHELVES[TRAIT.name].card
    held = [card(trait.spec, viewer) for trait in row.traits]
    inborn = row.race.spec.traits if row.race else ()
    taken = {fold(name) for name in (*(one.name for one in held), *(one.name for one in inborn))}
    offered = [one for one in _options(viewer, TRAIT) if fold(one.card.name) not in taken]
    return {"held": held, "options": offered}


def _specialties(viewer: Viewer, row: Sheet) -> dict[str, Any]:
    pending = (one for one in open_proposals(viewer, row.key) if one.row.kind == PROFESSION.name)
    usual = row.profession.spec.specialty if row.profession else ""
    return {
        "skills": specialties(viewer, row),
        "chosen": row.specialty or usual,
        "invented": next(pending, None),
    }


def _gear(viewer: Viewer, row: Sheet) -> dict[str, Any]:
    on_offer = {entry.key: entry for entry in wares(viewer)}
    owned = {thing.origin.key for thing in row.things if thing.origin}
    usual = row.profession.spec.kit if row.profession else ()
    kit = [on_offer[key] for key in usual if key in on_offer and key not in owned]
    price = sum(entry.spec.price for entry in kit)
    return {"kit": kit if price <= row.coins else [], "kit_price": price}


@region("making_step", "characters/creation/page.html#step", Audience.PERSONAL)
def _step(viewer: Viewer, address: Key) -> dict[str, Any]:
    step, _sep, key = address.partition(":")
    if step not in STEPS:
        raise NotFound(GONE)
    row = open_draft(viewer, key)
    lacking = gaps(viewer, row)
    is_open = row.status == Status.DRAFT or (row.status == Status.ACTIVE and step in lacking)
    offers = {
        "stats": _stats,
        "race": lambda viewer, row: {"options": _options(viewer, RACE, row.race)},
        "traits": _traits,
        "profession": lambda viewer, row: {"options": _options(viewer, PROFESSION, row.profession)},
        "specialty": _specialties,
        "gear": _gear,
    }
    return {
        "row": row,
        "template": f"characters/creation/{step if is_open else 'done'}.html",
        "here": viewer.url("making_step", key, step),
        "onward": viewer.url("making_step", key, step_after(row, step)),
        "gaps": [(gap, STEPS[gap]) for gap in lacking],
        **(offers[step](viewer, row) if is_open and step in offers else {}),
    }


@region("making_summary", "characters/creation/page.html#summary", Audience.PERSONAL)
def _summary(viewer: Viewer, key: Key) -> dict[str, Any]:
    row, rules = open_draft(viewer, key), viewer.house_rules
    # The house rules may have moved the first HP or mana since the last step.
    derived = derive(begin(row.value, rules) if row.in_making else row.value, rules)
    return {"row": row, "derived": derived, "scores": [(s, derived.score(s)) for s in Stat]}


@region("making_tools", "characters/creation/page.html#tools", Audience.PERSONAL)
def _tools(viewer: Viewer, key: Key) -> dict[str, Any]:
    return {"row": open_draft(viewer, key)}
