"""What every editor fetches: a new row for one of its lists, and its live preview."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.forms.values import ROW_FORMS
from campaigns.core.long_lists import MENU_START, Window
from campaigns.core.viewer import GONE, Viewer
from campaigns.core.views.base import command, page, show
from campaigns.library.forms import EditorAddressForm, ListNameForm, RowAddressForm, entry_choices
from campaigns.library.queries.entries import look_up
from campaigns.library.queries.shelves import most_like
from campaigns.library.shelves import SHELVES, Shelf, shelf_for
from campaigns.proposals.actions.inventions import Invention
from campaigns.proposals.forms import RemarkForm
from campaigns.proposals.kinds import PROPOSAL_KINDS
from campaigns.proposals.queries import open_proposal
from campaigns.rules.matching import Wanted
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound

PREVIEW = "campaigns/library/editor/page.html#preview"


def list_name(request: HttpRequest) -> str:
    name: str = cleaned(ListNameForm(request.GET))["within"]
    return name


def address(request: HttpRequest) -> dict[str, str]:
    return cleaned(EditorAddressForm(request.GET))


def original(request: HttpRequest, viewer: Viewer, shelf: Shelf[Any]) -> Any:
    """Returns a copy of the spec that `?copy=` names, if it names one."""
    key = address(request)["copy"]
    return shelf.copy_of(look_up(viewer, shelf.kind, key).spec) if key else None


@page
def editor_row(request: HttpRequest, viewer: Viewer, slug: str) -> HttpResponse:
    if slug not in ROW_FORMS:
        raise NotFound(GONE)
    return HttpResponse(ROW_FORMS[slug](viewer, **cleaned(RowAddressForm(request.GET))).render())


@page
def find_entries(request: HttpRequest, viewer: Viewer, kind: str) -> HttpResponse:
    """Answers with a long menu's options for `?q=`. The shortest name is first, so chosen."""
    wanted = Wanted.typed(request.GET.get("q", ""))
    choices = entry_choices(viewer, shelf_for(viewer, kind).kind.name)
    if wanted:
        choices.sort(key=lambda choice: len(choice[1]))
    cut = Window(wanted=wanted).cut(choices, lambda choice: choice[1], MENU_START)
    options = "components/long_list.html#menu_options"
    response = show(request, viewer, options, cut=cut, searched=bool(wanted))
    response["HX-Trigger-After-Settle"] = "input"  # so that a preview or a forecast follows
    return response


@command
def preview_entry(request: HttpRequest, viewer: Viewer, by: Intent, kind: str) -> HttpResponse:
    """Previews an entry being edited. While the form is invalid, the last preview stays."""
    shelf = shelf_for(viewer, kind)
    form = shelf.form(viewer, request.POST, start=original(request, viewer, shelf), sketch=True)
    beside = RemarkForm(request.POST)
    if not (form.is_valid() and beside.is_valid()):
        return HttpResponse(status=204)
    spec, sheet, outlook = form.result(), beside.cleaned_data["sheet"], None
    invention = PROPOSAL_KINDS.get(kind)
    if sheet and isinstance(invention, Invention) and sheet in invention.subjects(viewer):
        outlook = invention.foresee(viewer, sheet, spec)
    card = shelf.card(spec, viewer)
    similar = most_like(viewer, shelf, card)
    return show(request, viewer, PREVIEW, card=card, outlook=outlook, similar=similar)


@command
def preview_proposal(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    proposal = open_proposal(viewer, key)
    form = proposal.form(request.POST, sketch=True)
    if not form.is_valid():
        return HttpResponse(status=204)
    wish, shelf = form.result(), SHELVES.get(proposal.row.kind)
    card = proposal.kind.card(viewer, wish)
    outlook = proposal.kind.outlook(viewer, proposal.row, wish)
    similar = most_like(viewer, shelf, card) if shelf else []
    return show(request, viewer, PREVIEW, card=card, outlook=outlook, similar=similar)
