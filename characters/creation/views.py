"""Creating a character, with a page for each step."""

from django.http import HttpRequest, HttpResponse
from django.utils.http import urlencode

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import GONE, Viewer
from campaigns.core.views.base import command, done, page, show
from campaigns.core.views.replies import go_to
from campaigns.journal.models import Entry
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound
from characters.creation import forms
from characters.creation.actions import sign_off, steps
from characters.creation.queries import steps as queries
from characters.kinds import TRAIT
from characters.rules.levels import levels_due
from characters.rules.stats import Stats
from characters.sheets.models import Status


@page
def new_character(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if not viewer.is_gm and (draft := queries.own_draft(viewer)):
        return go_to(request, viewer.url("making", draft.key))
    return show(request, viewer, "characters/creation/new.html", form=forms.NewCharacterForm())


@command
def start(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    entry = steps.start_character(by, **cleaned(forms.NewCharacterForm(request.POST)))
    return go_to(request, viewer.url("making_step", entry.result, "stats"))


@page
def resume(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    step = queries.resume_at(viewer, queries.open_draft(viewer, key))
    return go_to(request, viewer.url("making_step", key, step))


@page
def step_page(request: HttpRequest, viewer: Viewer, key: Key, step: str) -> HttpResponse:
    row = queries.open_draft(viewer, key)
    if step not in queries.STEPS:
        raise NotFound(GONE)
    return show(
        request,
        viewer,
        "characters/creation/page.html",
        row=row,
        step=step,
        steps=queries.STEPS,
        address=f"{step}:{key}",
        wares=queries.wares(viewer) if step == "gear" and row.status == Status.DRAFT else [],
    )


@command
def roll(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    return done(request, viewer, steps.roll_stats(by, key), quietly=True)


@command
def reroll(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return steps.allow_reroll(by, key)


@command
def stats(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    steps.move_points(by, key, Stats(**cleaned(forms.StatsForm(request.POST))))
    return _onward(request, viewer, key, "stats")


@command
def race(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    steps.choose_race(by, key, cleaned(forms.PickForm(request.POST))["pick"])
    return _onward(request, viewer, key, "race")


@command
def traits(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    picked = cleaned(forms.PicksForm(request.POST))["pick"]
    unticked = set(request.POST.getlist("held")) - set(request.POST.getlist("keep"))
    steps.choose_traits(by, key, picked, tuple(unticked))
    if request.POST.get("invent"):
        query = urlencode({"sheet": key, "next": viewer.url("making_step", key, "traits")})
        return go_to(request, f"{viewer.url('invent', TRAIT.name)}?{query}")
    return _onward(request, viewer, key, "traits")


@command
def profession(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    steps.choose_profession(by, key, cleaned(forms.PickForm(request.POST))["pick"])
    return _onward(request, viewer, key, "profession")


@command
def specialty(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    steps.choose_specialty(by, key, **cleaned(forms.SpecialtyForm(request.POST)))
    return _onward(request, viewer, key, "specialty")


@command
def pack(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry | HttpResponse:
    entry = steps.pack_things(by, key, cleaned(forms.PicksForm(request.POST))["pick"])
    return _onward(request, viewer, key, "gear") if request.POST.get("onward") else entry


@command
def unpack(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return steps.unpack_thing(by, key, cleaned(forms.PickForm(request.POST))["pick"])


@command
def set_start(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return steps.set_start(by, key, **cleaned(forms.StartForm(request.POST)))


@command
def finish(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    entry = sign_off.finish_character(by, key, **cleaned(forms.FinishForm(request.POST)))
    if viewer.is_gm:
        return go_to(request, viewer.url("sheet", key))
    return done(request, viewer, entry, quietly=True)


@command
def take_back(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return sign_off.take_character_back(by, key)


@command
def discard(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    steps.discard_character(by, key)
    return go_to(request, viewer.url("home"))


def _onward(request: HttpRequest, viewer: Viewer, key: Key, step: str) -> HttpResponse:
    row = queries.open_draft(viewer, key)
    if not (row.in_making or queries.gaps(viewer, row)) and levels_due(
        row.value, viewer.house_rules
    ):
        return go_to(request, viewer.url("levels", key))  # which were waiting for this choice
    onward = queries.step_after(row, step) if row.in_making else queries.resume_at(viewer, row)
    return go_to(request, viewer.url("making_step", key, onward))
