"""Polling: what a socket would push, for a page that has none; and the rest of a long list."""

from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.core.languages import language_in
from campaigns.core.long_lists import Window
from campaigns.core.viewer import GONE, Viewer
from campaigns.core.views.base import page, show
from campaigns.live.regions import addresses_in
from campaigns.live.screens import Ended, admit_guest, admit_member, render_screens
from campaigns.rules.matching import Wanted
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound

LONG_LISTS = ("all-spells", "inbox", "shelf", "world")

_STATUS = {Ended.SIGNED_OUT: 401, Ended.REMOVED: 404, Ended.REVOKED: 404}


@require_safe
@never_cache
def poll(request: HttpRequest, campaign: Key = "", token: str = "") -> HttpResponseBase:
    asked = language_in(request.GET.get("language")), addresses_in(request.GET.get("regions", ""))
    if token:
        admitted = admit_guest(token, *asked)
    else:
        admitted = admit_member(request.session.session_key or "", campaign, *asked)
    if isinstance(admitted, Ended):
        return JsonResponse({"ended": admitted}, status=_STATUS[admitted])
    screen = admitted[0]
    drawn = render_screens(screen.campaign, [screen])
    regions = drawn.regions[screen]
    if isinstance(regions, Ended):
        return JsonResponse({"ended": regions}, status=_STATUS[regions])
    return JsonResponse({"number": drawn.number, "since": 0, "regions": regions})


@page
def list_window(request: HttpRequest, viewer: Viewer, name: str) -> HttpResponseBase:
    """Answers with another part of a long list, as a region that the page then follows."""
    if name not in LONG_LISTS:
        raise NotFound(GONE)
    window = Window.at(request.GET.get("key", ""))
    if "q" in request.GET:
        window = Window(window.of, wanted=Wanted.typed(request.GET["q"]))
    if not window.of.isprintable():
        raise NotFound(GONE)
    return show(request, viewer, "components/long_list.html#window", name=name, key=window.key)
