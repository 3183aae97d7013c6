"""The fair price of a proposal or a draft, the offers that it leads to, and the party's balance."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_noop

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import GONE, Viewer
from campaigns.core.views.base import command, gm_page, page, show
from campaigns.core.views.replies import is_htmx
from campaigns.journal.models import Entry
from campaigns.library.shelves import Shelf, shelf_for
from campaigns.proposals.actions.proposals import counter_offer
from campaigns.proposals.queries import open_proposal
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound, Stale
from characters.rules.powers.power import without_secrets
from combat.prices.forms import OfferForm, PanelForm
from combat.prices.queries.advice import PRICED, appraise
from combat.prices.queries.balance import party_balance
from combat.prices.queries.panel import PricePanel, draft_digest, is_on_screen, unsealed
from magic.research.forms import InventedSpellForm

ANSWER = "combat/prices/panel.html#answer"
BALANCE = "combat/prices/balance.html"


@page
def price_of_proposal(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    proposal, shown = open_proposal(viewer, key), cleaned(PanelForm(request.GET))["offers_shown"]
    row = proposal.row
    if not (row.is_open and row.kind in PRICED):
        return show(request, viewer, ANSWER)
    wish = proposal.wish if viewer.is_gm else without_secrets(proposal.wish)
    appraised = appraise(viewer, wish, row.subject, play=is_on_screen(wish, shown))
    panel = PricePanel(viewer, row.kind, wish, appraised, offering=viewer.is_gm, seen=row.version)
    return _answer(request, panel, shown, counters=viewer.url("counter_at_a_price", key))


@command
def price_of_draft(request: HttpRequest, viewer: Viewer, by: Intent, kind: str) -> HttpResponse:
    """Follows an editor as it is typed in. While its form is invalid, the last figure stays."""
    form = _priced_shelf(viewer, kind).form(viewer, request.POST, sketch=True)
    beside, address = PanelForm(request.POST), cleaned(PanelForm(request.GET))
    if not (form.is_valid() and beside.is_valid()):
        return HttpResponse(status=204)
    draft, shown = form.result(), beside.cleaned_data["offers_shown"]
    sheet = address["sheet"] or beside.cleaned_data["sheet"]
    appraised = appraise(viewer, draft, sheet, play=is_on_screen(draft, shown))
    if not (appraised.advice.blind.weighable or appraised.advice.blind.parts):
        return show(request, viewer, ANSWER)
    panel = PricePanel(viewer, kind, draft, appraised, offering=True)
    return _answer(request, panel, shown, on_verdict="on_verdict" in request.GET)


@command
def counter_at_a_price(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    kind, typed = open_proposal(viewer, key).row.kind, cleaned(OfferForm(request.POST))
    viewer.require_gm()
    wish = unsealed(_priced_shelf(viewer, kind).kind.name, typed["version"])
    return counter_offer(by, key, typed["seen"], wish)


@command
def take_version(request: HttpRequest, viewer: Viewer, by: Intent, kind: str) -> HttpResponse:
    """Draws an editor's fields anew, filled with the version that was offered."""
    shelf, typed = _priced_shelf(viewer, kind), cleaned(OfferForm(request.POST))
    editor = InventedSpellForm if typed["on_verdict"] and kind == "spell" else shelf.form
    version: Any = unsealed(kind, typed["version"])
    if draft_digest(editor(viewer, request.POST, sketch=True).result()) != typed["based_on"]:
        raise Stale(
            gettext_noop("The form has changed since this was offered. Wait for the new figure.")
        )
    form = editor(viewer, start=version)
    # These are as they are typed now: a sketch may lack a name, and typing may have gone on.
    form.initial.update({name: request.POST.get(name, "") for name in ("name", "description")})
    return HttpResponse(form.render(), headers={"HX-Trigger-After-Settle": "input"})


@gm_page
def balance(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if not is_htmx(request):
        return show(request, viewer, BALANCE, on_balance=True)
    found = party_balance(viewer)
    return _going_on(show(request, viewer, f"{BALANCE}#shares", balance=found), found.finished)


def _priced_shelf(viewer: Viewer, kind: str) -> Shelf[Any]:
    if kind not in PRICED:
        raise NotFound(GONE)
    return shelf_for(viewer, kind)


def _answer(request: HttpRequest, panel: PricePanel, shown: str, **context: Any) -> HttpResponse:
    advice = panel.appraised.advice
    response = show(
        request, panel.viewer, ANSWER, panel=panel, advice=advice, shown=shown, **context
    )
    return _going_on(response, advice.finished)


def _going_on(response: HttpResponse, finished: bool) -> HttpResponse:
    if not finished:
        response["HX-Trigger-After-Settle"] = "sharpen"
    return response
