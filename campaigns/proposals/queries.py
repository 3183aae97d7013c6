"""Proposals as a viewer may see them: the inbox, a thread, and what waits for an answer."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from campaigns.core.forms.values import ValueForm
from campaigns.core.frame import Waiting
from campaigns.core.hooks import Hook
from campaigns.core.long_lists import Window
from campaigns.core.models import Campaign
from campaigns.core.viewer import GONE, NOTHING, Viewer, visibility
from campaigns.library.models import LibraryEntry
from campaigns.library.queries.shelves import ShelfEntry, most_like
from campaigns.library.shelves import SHELVES
from campaigns.live.cache import resting_on
from campaigns.live.grounds import Ground
from campaigns.live.regions import Audience, region
from campaigns.members.models.members import Member
from campaigns.proposals.kinds import PROPOSAL_KINDS, Outlook, ProposalKind
from campaigns.proposals.models import OPEN, Move, Proposal, Remark, State
from campaigns.rules.cards import Card, Run, changes
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotAllowed, NotFound

DECIDED_SHOWN = 15
INBOX_STEP = 20


@dataclass(frozen=True, slots=True)
class Matter:
    """Points to something for the GM to decide on another app's page."""

    title: str
    text: str
    url: str
    icon: str


# These run for the GM alone, after every action: load through `viewer.once`.
other_matters: Hook[Callable[[Viewer], Iterable[Matter]]] = Hook()


@dataclass(frozen=True, slots=True)
class Turn:
    remark: Remark
    changes: list[list[Run]]


@dataclass(frozen=True)
class Proposed:
    """Wraps a proposal, and answers whatever a template asks about it."""

    viewer: Viewer
    row: Proposal

    @property
    def kind(self) -> ProposalKind[Any]:
        return PROPOSAL_KINDS[self.row.kind]

    @cached_property
    def wish(self) -> Any:
        return self.kind.wish(self.row)

    @cached_property
    def card(self) -> Card:
        return self.kind.current_card(self.viewer, self.row, self.wish)

    def form(self, data: Any = None, **options: Any) -> ValueForm[Any]:
        if self.kind.form is None:
            raise NotFound(GONE)
        return self.kind.form(self.viewer, data, start=self.wish, **options)

    @property
    def url(self) -> str:
        route = "revise_proposal" if self.row.state == State.DRAFT else "proposal"
        return self.viewer.url(route, self.row.key)

    @property
    def revise_url(self) -> str:
        return self.kind.revise_url(self.viewer, self.row)

    @property
    def subject_url(self) -> str:
        return self.viewer.url("sheet", self.row.subject) if self.row.subject else ""

    @property
    def is_mine(self) -> bool:
        return self.viewer.member is not None and self.row.author_id == self.viewer.member.pk

    @property
    def is_my_move(self) -> bool:
        if self.row.state == State.PENDING:
            return self.viewer.is_gm
        return self.is_mine and self.row.is_open

    @property
    def may_resend(self) -> bool:
        """Says whether to offer resending. A `single` kind is resent from its own page."""
        return self.is_mine and self.row.state == State.WITHDRAWN and not self.kind.single

    @property
    def draft_note(self) -> str:
        return (self.row.draft or {}).get("note", "") if self.row.state == State.DRAFT else ""

    @cached_property
    def outlook(self) -> Outlook | None:
        return self.kind.outlook(self.viewer, self.row, self.wish) if self.row.is_open else None

    @cached_property
    def similar(self) -> list[ShelfEntry]:
        shelf = SHELVES.get(self.row.kind)
        return most_like(self.viewer, shelf, self.card) if shelf and self.row.is_open else []

    @cached_property
    def thread(self) -> list[Turn]:
        if self.row.is_open:
            remarks = self.viewer.once(_open_remarks).get(self.row.pk, [])
        else:
            remarks = _remarks(proposal=self.row)
        turns, before = [], None
        for remark in remarks:
            if remark.stored is None:
                turns.append(Turn(remark, []))
                continue
            card = self.kind.card(self.viewer, self.kind.codec.load(remark.stored))
            turns.append(Turn(remark, changes(before, card) if before else []))
            before = card
        return turns

    @property
    def last_move(self) -> Turn | None:
        moves = [turn for turn in self.thread if turn.remark.move != Move.COMMENT]
        return moves[-1] if moves else None

    @property
    def news(self) -> list[Turn]:
        """Returns what was said and changed from the last move on."""
        since = self.thread[self.thread.index(self.last_move) :] if self.last_move else []
        return [turn for turn in since if turn.remark.text or turn.changes]


@visibility(Proposal)
def _visible_proposals(viewer: Viewer) -> Q:
    own = Q(author=viewer.member) if viewer.member else NOTHING
    return own | ~Q(state=State.DRAFT) if viewer.is_gm else own


@visibility(Remark)
def _visible_remarks(viewer: Viewer) -> Q:
    return Q(proposal__in=viewer.all(Proposal))


def open_proposals(viewer: Viewer, subject: Key | None = None) -> list[Proposed]:
    """Returns the viewer's open proposals, oldest first. All viewers and sheets share a query."""
    me = viewer.member and viewer.member.pk
    rows = (row for row in viewer.once(_open) if viewer.is_gm or row.author_id == me)
    return [Proposed(viewer, row) for row in rows if subject in (None, row.subject)]


def open_proposal(viewer: Viewer, key: Key) -> Proposed:
    for row in viewer.all(Proposal).filter(key=key).select_related("author"):
        return Proposed(viewer, row)
    raise NotFound(GONE)


def require_author(viewer: Viewer, row: Proposal) -> None:
    if not Proposed(viewer, row).is_mine:
        raise NotAllowed(gettext_noop("Only the author of a proposal can do that."))


@resting_on(Proposal, Member)
def _open(campaign: Campaign) -> list[Proposal]:
    rows = Proposal.objects.filter(campaign=campaign, state__in=OPEN)
    return list(rows.select_related("author").defer("draft").order_by("pk"))


def _remarks(**narrowed: object) -> list[Remark]:
    return list(Remark.objects.filter(**narrowed).select_related("author").order_by("at", "pk"))


@resting_on(Proposal, Remark, Member)
def _open_remarks(campaign: Campaign) -> dict[int, list[Remark]]:
    threads: dict[int, list[Remark]] = {}
    for remark in _remarks(proposal__campaign=campaign, proposal__state__in=OPEN):
        threads.setdefault(remark.proposal_id, []).append(remark)
    return threads


def _matters(viewer: Viewer) -> list[Matter]:
    return [matter for ask in other_matters for matter in ask(viewer)] if viewer.is_gm else []


def proposals_waiting(viewer: Viewer) -> Iterator[Waiting]:
    mine = [one for one in open_proposals(viewer) if one.is_my_move]
    pending = [one for one in mine if one.row.state == State.PENDING]
    if count := len(pending) + len(_matters(viewer)):
        text = ngettext("%(n)s proposal to decide", "%(n)s proposals to decide", count)
        yield Waiting(text % {"n": count}, viewer.url("proposals"), "inbox", count)
    for one in (one for one in mine if one.row.state != State.PENDING):
        name = {"name": one.kind.caption(one.wish, viewer.house_rules)}
        if one.row.state == State.COUNTERED:
            yield Waiting(_("A counter-offer on “%(name)s”") % name, one.url, "scales")
        else:
            yield Waiting(_("The GM asks for changes to “%(name)s”") % name, one.url, "edit")


@region(
    "inbox",
    "campaigns/proposals/inbox.html#inbox",
    Audience.PERSONAL,
    rests_on=[Proposal, Remark, LibraryEntry, Ground("characters.sheet"), Ground("magic.research")],
)
def _inbox(viewer: Viewer, key: Key) -> dict[str, Any]:
    mine_first = sorted(open_proposals(viewer), key=lambda one: not one.is_my_move)
    cut = Window.at(key).cut(mine_first, lambda one: one.kind.title(one.wish), INBOX_STEP)
    on_table = cut.rows
    rows = viewer.all(Proposal).select_related("author").order_by("-pk")
    set_aside = Q(state=State.WITHDRAWN, author=viewer.member)
    decided = rows.exclude(Q(state__in=(State.DRAFT, *OPEN)) | set_aside)[:DECIDED_SHOWN]
    kept = [Proposed(viewer, row) for row in rows.filter(Q(state=State.DRAFT) | set_aside)]
    return {
        "mine": [one for one in on_table if one.is_my_move],
        "theirs": [one for one in on_table if not one.is_my_move],
        "cut": cut,
        "matters": _matters(viewer),
        "drafts": [one for one in kept if one.row.state == State.DRAFT],
        "withdrawn": [one for one in kept if one.may_resend],
        "decided": [Proposed(viewer, row) for row in decided],
    }


@region("proposal", "campaigns/proposals/proposal.html#proposal", Audience.PERSONAL)
@region("proposal_comparison", "campaigns/proposals/proposal.html#comparison", Audience.PERSONAL)
@region("proposal_thread", "campaigns/proposals/proposal.html#thread", Audience.PERSONAL)
@region("proposal_news", "campaigns/proposals/proposal.html#news", Audience.PERSONAL)
def _proposal(viewer: Viewer, key: Key) -> dict[str, Any]:
    known = (one for one in open_proposals(viewer) if one.row.key == key)
    return {"proposal": next(known, None) or open_proposal(viewer, key)}


@region("proposals_for", "campaigns/proposals/inbox.html#for_subject", Audience.PERSONAL)
def _proposals_for(viewer: Viewer, key: Key) -> dict[str, Any]:
    return {"proposals": open_proposals(viewer, key)}
