"""The decorators through which every view finds out who is asking."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any, Concatenate, TypeAlias

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.translation import gettext_noop
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns.accounts.models import Person
from campaigns.core.act import Intent
from campaigns.core.languages import active_language
from campaigns.core.viewer import Viewer, member_viewer, snapshot
from campaigns.core.views.rate_limit import enforce_rate_limit
from campaigns.core.views.replies import (
    FACE,
    answering,
    ask_for_dice,
    ask_to_sign_in,
    go_to,
    is_htmx,
    reply,
)
from campaigns.journal.models import Entry
from campaigns.journal.queries.entries import lines_for
from campaigns.live.cache import lasting, recall, remember
from campaigns.rules.dice import DiceNeeded
from campaigns.rules.names import Key, new_key
from campaigns.rules.refusals import Refusal

View: TypeAlias = Callable[..., HttpResponseBase]
Page: TypeAlias = Callable[Concatenate[HttpRequest, Viewer, ...], HttpResponseBase]
Command: TypeAlias = Callable[
    Concatenate[HttpRequest, Viewer, Intent, ...], Entry | HttpResponseBase
]


def signed_in(view: Callable[Concatenate[HttpRequest, Person, ...], HttpResponseBase]) -> View:
    @wraps(view)
    def with_person(request: HttpRequest, /, **route: Any) -> HttpResponseBase:
        if not isinstance(request.user, Person):
            return ask_to_sign_in(request)
        if request.method == "POST":
            enforce_rate_limit(request.user)
        return view(request, request.user, **route)

    return never_cache(answering(with_person))


def page(view: Page) -> View:
    """Wraps a campaign's GET, `view(request, viewer, **route)`, in a read-only snapshot."""

    @wraps(view)
    def with_viewer(
        request: HttpRequest, person: Person, /, campaign: Key, **route: Any
    ) -> HttpResponseBase:
        with snapshot():
            viewer = member_viewer(person, campaign, active_language())
            loaded = lasting(recall(viewer.campaign))
            response = view(request, replace(viewer, loaded=loaded), **route)
            remember(viewer.campaign, loaded)
            return response

    return require_safe(signed_in(with_viewer))


def gm_page(view: Page) -> View:
    @wraps(view)
    def for_gm(request: HttpRequest, viewer: Viewer, /, **route: Any) -> HttpResponseBase:
        viewer.require_gm()
        return view(request, viewer, **route)

    return page(for_gm)


def command(view: Command) -> View:
    """Wraps a campaign's POST, `view(request, viewer, by, **route)`.

    It returns the action's entry, whose lines the person then sees, or a response such as `go_to`.
    """

    @wraps(view)
    def with_intent(
        request: HttpRequest, person: Person, /, campaign: Key, **route: Any
    ) -> HttpResponseBase:
        viewer = member_viewer(person, campaign, active_language())
        assert viewer.member
        faces = _typed_faces(request)
        by = Intent(viewer.member, repeat_key(request), faces, read_at=viewer.campaign.number)
        try:
            answer = view(request, viewer, by, **route)
        except DiceNeeded as needed:
            return ask_for_dice(request, viewer, needed)
        return done(request, viewer, answer) if isinstance(answer, Entry) else answer

    return require_POST(signed_in(with_intent))


def show(request: HttpRequest, viewer: Viewer, template: str, /, **context: Any) -> HttpResponse:
    return render(request, template, {"viewer": viewer, **context})


def done(
    request: HttpRequest, viewer: Viewer, entry: Entry, *, quietly: bool = False, note: str = ""
) -> HttpResponse:
    if not is_htmx(request):
        return go_to(request, viewer.url("home"))
    context = {
        "viewer": viewer,
        "entry": entry,
        "note": note,
        "lines": [] if quietly else lines_for(viewer, entry),
        "may_undo": entry.changes is not None and (viewer.is_gm or not entry.rolled),
    }
    response = reply(request, "done", context)
    response["Hearthside-Number"] = entry.number
    return response


def repeat_key(request: HttpRequest) -> str:
    key = request.headers.get("Idempotency-Key", "")
    return key if 0 < len(key) <= 64 and key.isprintable() else new_key()


def _typed_faces(request: HttpRequest) -> tuple[int, ...]:
    try:
        return tuple(int(face) for face in request.POST.getlist(FACE))
    except ValueError as error:
        raise Refusal(gettext_noop("Type each die as the whole number that it shows.")) from error
