"""A sheet's page, its print-out, and the dialogs that open from it."""

from django.db.models.fields.files import FieldFile
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import GONE, Viewer
from campaigns.core.views.base import gm_page, page, show
from campaigns.library.queries.entries import listed
from campaigns.members.queries.members import members_of
from campaigns.pictures.views import picture_page
from campaigns.rules.names import MAX_NAME, Key, fold, tidy
from campaigns.rules.refusals import NotFound
from characters.kinds import CONDITION, THING, TRAIT
from characters.rules.edits import Figure
from characters.sheets.forms import NamedForm, PortraitForm
from characters.sheets.models import Sheet
from characters.sheets.queries import details
from characters.sheets.queries.lists import in_hand, skill_matches
from characters.sheets.queries.page import opened

DIALOGS = "characters/sheets/dialogs"


def figure_named(name: str) -> Figure:
    if name not in list(Figure):
        raise NotFound(GONE)
    return Figure(name)


@page
def my_sheet(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    mine = in_hand(viewer)
    url = viewer.url("sheet", mine[0].row.key) if len(mine) == 1 else viewer.url("characters")
    return HttpResponseRedirect(url)


@page
def character_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "characters/sheets/lists.html")


@page
def sheet(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    return show(request, viewer, "characters/sheets/page.html", **opened(viewer, key))


@page
def print_sheet(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    return show(request, viewer, "characters/sheets/print.html", **details.printed(viewer, key))


@picture_page
def portrait(viewer: Viewer, key: Key) -> FieldFile:
    file: FieldFile = viewer.get(Sheet, key).portrait
    return file


@page
def figure(request: HttpRequest, viewer: Viewer, key: Key, name: str) -> HttpResponse:
    context = details.figure(viewer, key, figure_named(name))
    return show(request, viewer, f"{DIALOGS}/figure.html", **context)


@page
def attack(request: HttpRequest, viewer: Viewer, key: Key, weapon: Key) -> HttpResponse:
    return show(request, viewer, f"{DIALOGS}/attack.html", **details.attack(viewer, key, weapon))


@page
def skill(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    context = details.skill(viewer, key, **cleaned(NamedForm(request.GET)))
    return show(request, viewer, f"{DIALOGS}/skill.html", **context)


@page
def matches(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    context = opened(viewer, key)
    typed = tidy(request.GET.get("typed", ""))[:MAX_NAME]
    found = skill_matches(viewer, context["sheet"], typed)
    is_new = bool(typed) and all(fold(match.name) != fold(typed) for match in found)
    context |= {"typed": typed, "matches": found, "is_new": is_new}
    return show(request, viewer, "characters/sheets/matches.html", **context)


@page
def thing(request: HttpRequest, viewer: Viewer, key: Key, thing: Key) -> HttpResponse:
    return show(request, viewer, f"{DIALOGS}/thing.html", **details.thing(viewer, key, thing))


@page
def pick_thing(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    context = opened(viewer, key) | {"entries": listed(viewer, THING)}
    return show(request, viewer, f"{DIALOGS}/pick.html#thing", **context)


@gm_page
def pick_trait(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    context = opened(viewer, key)
    held = {fold(trait.spec.name) for trait in context["row"].traits}
    entries = [entry for entry in listed(viewer, TRAIT) if entry.row.folded not in held]
    return show(request, viewer, f"{DIALOGS}/pick.html#trait", **context, entries=entries)


@page
def pick_effect(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    context = opened(viewer, key) | {"entries": listed(viewer, CONDITION)}
    return show(request, viewer, f"{DIALOGS}/pick.html#effect", **context)


@page
def revision(request: HttpRequest, viewer: Viewer, key: Key, kind: str, entry: Key) -> HttpResponse:
    context = details.revision(viewer, key, kind, entry)
    return show(request, viewer, f"{DIALOGS}/revision.html", **context)


@page
def menu(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    context = opened(viewer, key) | {"members": viewer.once(members_of), "form": PortraitForm()}
    return show(request, viewer, f"{DIALOGS}/menu.html", **context)
