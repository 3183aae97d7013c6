"""The inbox, the page of a proposal, and every move that can be made on one."""

from django.http import HttpRequest, HttpResponse

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, done, gm_page, page, show
from campaigns.core.views.replies import go_to
from campaigns.journal.models import Entry
from campaigns.proposals.actions import proposals
from campaigns.proposals.actions.inventions import inventions, rewrite_draft
from campaigns.proposals.forms import RemarkForm
from campaigns.proposals.models import State
from campaigns.proposals.queries import Proposed, open_proposal, require_author
from campaigns.rules.names import Key


@page
def inbox(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "campaigns/proposals/inbox.html", inventions=inventions().values())


@page
def proposal_page(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    proposal = open_proposal(viewer, key)
    if proposal.row.state == State.DRAFT:
        return go_to(request, proposal.url)
    return show(request, viewer, "campaigns/proposals/proposal.html", proposal=proposal)


@page
def revise_page(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    proposal = open_proposal(viewer, key)
    require_author(viewer, proposal.row)
    return _editor(request, viewer, proposal, "send_revision")


@gm_page
def counter_page(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    return _editor(request, viewer, open_proposal(viewer, key), "counter_offer")


def _editor(request: HttpRequest, viewer: Viewer, proposal: Proposed, route: str) -> HttpResponse:
    if not proposal.row.is_open and proposal.row.state != State.DRAFT:
        return go_to(request, proposal.url)
    context = {
        "proposal": proposal,
        "form": proposal.form(),
        "countering": route == "counter_offer",
        "action": viewer.url(route, proposal.row.key),
        "preview": viewer.url("preview_proposal", proposal.row.key),
        "back": proposal.url if proposal.row.is_open else viewer.url("proposals"),
    }
    return show(request, viewer, "campaigns/proposals/revise.html", **context)


@command
def send_revision(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    proposal, typed = open_proposal(viewer, key), cleaned(RemarkForm(request.POST))
    wish = proposal.form(request.POST).result()
    if typed["draft"]:
        rewrite_draft(by, key, wish, typed["text"])
        return go_to(request, viewer.url("proposals"))
    proposals.revise_proposal(by, key, typed["seen"], wish, typed["text"])
    return go_to(request, viewer.url("proposal", key))


@command
def counter_offer(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    wish = open_proposal(viewer, key).form(request.POST).result()
    typed = cleaned(RemarkForm(request.POST))
    proposals.counter_offer(by, key, typed["seen"], wish, typed["text"])
    return go_to(request, viewer.url("proposal", key))


@gm_page
def send_back_dialog(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    """Shows the dialog. It keeps the version that the GM had on screen, whatever came since."""
    context = {"proposal": open_proposal(viewer, key), **cleaned(RemarkForm(request.GET))}
    return show(request, viewer, "campaigns/proposals/parts.html#send_back", **context)


@command
def approve(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return proposals.approve(by, key, cleaned(RemarkForm(request.POST))["seen"])


@command
def send_back(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    typed = cleaned(RemarkForm(request.POST))
    decide = proposals.reject if typed["for_good"] else proposals.ask_for_changes
    return decide(by, key, typed["seen"], typed["text"])


@command
def accept(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return proposals.accept_counter_offer(by, key, cleaned(RemarkForm(request.POST))["seen"])


@command
def withdraw(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return proposals.withdraw_proposal(by, key)


@command
def send_again(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return proposals.send_again(by, key)


@command
def comment(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    entry = proposals.comment_on_proposal(by, key, cleaned(RemarkForm(request.POST))["text"])
    return done(request, viewer, entry, quietly=True)
