"""Called rolls, gates and dilemmas: the GM's dialogs, and everyone's answers."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, gm_page, show
from campaigns.journal.models import Entry
from campaigns.library.queries.entries import listed
from campaigns.rules.names import Key, fold
from characters.kinds import CONDITION
from characters.party.forms.giving import ChosenForm
from characters.prompts import forms
from characters.prompts.actions import calls, dilemmas, gates, prompts
from characters.prompts.queries import skills_to_call
from characters.prompts.text import ready_dilemmas
from characters.rules.prompts import MAX_OPTIONS, Dilemma
from characters.rules.specs import ConditionSpec
from characters.rules.stats import Stat
from characters.sheets.queries.sheets import party


def _dialog(request: HttpRequest, viewer: Viewer, name: str, **context: Any) -> HttpResponse:
    """Shows a dialog for those ticked on the Table or, if none are, for all who can act."""
    able = [one for one in party(viewer) if one.value.standing]
    ticked = set(request.GET.getlist("sheets")) or {one.row.key for one in able}
    template = f"characters/prompts/dialogs.html#{name}"
    return show(request, viewer, template, able=able, ticked=ticked, stats=list(Stat), **context)


@gm_page
def call_dialog(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The address may fill in the form, as the gate's and the dilemma's may."""
    form = forms.CallForm(initial={"what": forms.SKILL} | request.GET.dict())
    stakes = forms.StakesForm(viewer)
    return _dialog(request, viewer, "call", form=form, stakes=stakes, skills=skills_to_call(viewer))


@command
def call_for_roll(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    typed = cleaned(forms.CallForm(request.POST))
    trial = forms.CallForm.trial_in(typed)
    stakes = forms.StakesForm(viewer, request.POST).result()
    return calls.call_for_roll(
        by, typed["sheets"], trial, title=typed["title"], secret=typed["secret"], stakes=stakes
    )


@command
def answer_call(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return calls.answer_call(by, key, **cleaned(forms.AnswerForm(request.POST)))


@command
def roll_for_the_rest(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return calls.roll_for_the_rest(by, key)


@gm_page
def gate_dialog(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    initial = {"stat": Stat.STR.value, "joint": "true"} | request.GET.dict()
    return _dialog(request, viewer, "gate", form=forms.GateForm(viewer, initial=initial))


@command
def set_gate(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    gate = forms.GateForm(viewer, request.POST).result()
    return gates.set_gate(by, gate=gate, **cleaned(ChosenForm(request.POST)))


@command
def try_gate(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return gates.try_gate(by, key, **cleaned(forms.AnswerForm(request.POST)))


@command
def leave_gate(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return gates.leave_gate(by, key, **cleaned(forms.AnswerForm(request.POST)))


@gm_page
def dilemma_dialog(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    ready = ready_dilemmas()
    named = request.GET.getlist("option")[:MAX_OPTIONS]
    known = {fold(one.spec.name): one.spec for one in listed(viewer, CONDITION)} if named else {}
    options = tuple(known.get(fold(name), ConditionSpec(name)) for name in named or ("", ""))
    asked = Dilemma(request.GET.get("title", ""), options)
    form = forms.DilemmaForm(viewer, start=ready.get(request.GET.get("ready", ""), asked))
    examples = {"runner": _("The tired runner"), "watch": _("The night watch")}
    return _dialog(request, viewer, "dilemma", form=form, examples={} if named else examples)


@command
def put_dilemma(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    dilemma = forms.DilemmaForm(viewer, request.POST).result()
    return dilemmas.put_dilemma(by, dilemma=dilemma, **cleaned(ChosenForm(request.POST)))


@command
def choose_option(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return dilemmas.choose_option(by, key, **cleaned(forms.ChoiceForm(request.POST)))


@command
def put_dilemma_again(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return dilemmas.put_dilemma_again(by, key, **cleaned(forms.TimeForm(request.POST)))


@command
def clear_prompt(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return prompts.clear_prompt(by, key)
