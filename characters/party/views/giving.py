"""The dialogs in which the GM gives XP, harm, healing, coins, things, effects and skills."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.forms.values import ValueForm
from campaigns.core.viewer import GONE, Viewer
from campaigns.core.views.base import command, done, gm_page, show
from campaigns.journal.models import Entry
from campaigns.library.queries.entries import listed
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import NotFound
from characters.inventions.forms.specs import EffectForm
from characters.kinds import CONDITION, SKILL, THING
from characters.party.actions import giving
from characters.party.forms import giving as forms
from characters.sheets.queries.sheets import creatures_among, party
from characters.sheets.text.mechanics import duration_text


@dataclass(frozen=True, slots=True)
class Gift:
    """Something that the GM can give. Its key in `GIFTS` also names its part of the template."""

    title: StrOrPromise
    form: type[BaseForm]
    give: Callable[..., Entry]
    for_all: bool = False  # with nobody ticked, it starts with all the living chosen
    lists: Callable[[Viewer], dict[str, Any]] = lambda viewer: {}

    def form_for(self, viewer: Viewer, sent: QueryDict | None = None) -> BaseForm:
        if issubclass(self.form, ValueForm):
            return self.form(viewer, sent, auto_id="give-%s")
        return self.form(sent, auto_id="give-%s")


def _give_things(by: Intent, sheets: list[Key], thing: Key, name: str, quantity: int) -> Entry:
    if thing:
        return giving.give_things(by, sheets, thing, quantity)
    return giving.give_named_things(by, sheets, name, quantity)


def _things(viewer: Viewer) -> dict[str, Any]:
    return {"things": listed(viewer, THING)}


def _conditions(viewer: Viewer) -> dict[str, Any]:
    found = listed(viewer, CONDITION)
    return {"conditions": [(entry, duration_text(entry.spec.duration)) for entry in found]}


def _skills(viewer: Viewer) -> dict[str, Any]:
    names = [entry.spec.name for entry in listed(viewer, SKILL)]
    names += [skill.spec.name for one in party(viewer) for skill in one.value.build.skills]
    return {"skills": sorted({fold(name): name for name in names}.values(), key=fold)}


GIFTS = {
    "xp": Gift(_("Award XP"), forms.XpForm, giving.give_xp, for_all=True),
    "damage": Gift(_("Deal damage"), forms.DamageForm, giving.give_damage),
    "healing": Gift(_("Heal wounds"), forms.HealingForm, giving.give_healing),
    "coins": Gift(_("Give coins"), forms.AmountForm, giving.give_coins, for_all=True),
    "things": Gift(_("Give things"), forms.ThingsForm, _give_things, lists=_things),
    "condition": Gift(
        _("Put on an effect"), forms.GiveConditionForm, giving.give_condition, lists=_conditions
    ),
    "effect": Gift(_("Make up an effect"), EffectForm, giving.give_effect),
    "skill": Gift(_("Raise a skill"), forms.GiveSkillForm, giving.give_skill, lists=_skills),
}


def recipients(request: HttpRequest, viewer: Viewer, *, for_all: bool) -> dict[str, Any]:
    """Returns the `members` whom a dialog offers, and those of them who start `ticked`."""
    chosen = forms.ChosenForm(request.GET)
    ticked = list(chosen.cleaned_data["sheets"]) if chosen.is_valid() else []
    members = [*creatures_among(viewer, ticked), *party(viewer)]
    if not ticked and (for_all or len(members) == 1):
        ticked = [one.row.key for one in members if not one.value.dead]
    return {"members": members, "ticked": ticked}


@gm_page
def gift_dialog(request: HttpRequest, viewer: Viewer, what: str) -> HttpResponse:
    gift = _gift(what)
    return show(
        request,
        viewer,
        "characters/party/giving.html",
        what=what,
        part=f"characters/party/gifts.html#{what}",
        title=gift.title,
        form=gift.form_for(viewer),
        **recipients(request, viewer, for_all=gift.for_all),
        **gift.lists(viewer),
    )


@command
def give(request: HttpRequest, viewer: Viewer, by: Intent, what: str) -> HttpResponse:
    gift = _gift(what)
    form = gift.form_for(viewer, request.POST)
    typed = {"spec": form.result()} if isinstance(form, ValueForm) else cleaned(form)
    entry = gift.give(by, cleaned(forms.ChosenForm(request.POST))["sheets"], **typed)
    named = [typed["name"]] if what == "things" and not typed["thing"] else []
    return done(request, viewer, entry, note=giving.remarks_on(viewer, named))


def _gift(what: str) -> Gift:
    if what not in GIFTS:
        raise NotFound(GONE)
    return GIFTS[what]
