"""Proposals of library entries, and the drafts that come before them."""

from typing import Any

from django.utils.translation import gettext_noop
from django_stubs_ext import StrOrPromise

from campaigns.core.act import Act
from campaigns.core.action import action, aside
from campaigns.core.viewer import GONE, Viewer
from campaigns.library.actions.entries import add_entry, require_free_name, take_entry
from campaigns.library.journal import EntryChanged
from campaigns.library.kinds import Listed, S
from campaigns.library.models import LibraryEntry
from campaigns.library.shelves import Shelf
from campaigns.proposals.actions import proposals
from campaigns.proposals.kinds import PROPOSAL_KINDS, Outlook, ProposalKind
from campaigns.proposals.models import OPEN, Proposal, State
from campaigns.rules.cards import Card
from campaigns.rules.names import Key, Text, fold
from campaigns.rules.refusals import NotFound, Refusal, Stale


class Invention(ProposalKind[S]):
    """Proposes a new library entry. A subclass may also put it on the subject's sheet."""

    def __init__(self, shelf: Shelf[S], *, invite: StrOrPromise, advice: StrOrPromise = "") -> None:
        self.shelf = shelf
        self.invite = invite  # "Invent a race"
        self.advice = advice
        self.name, self.codec = shelf.kind.name, shelf.kind.codec
        self.label, self.icon = shelf.kind.label, shelf.kind.icon
        self.form = shelf.form

    def title(self, wish: S) -> str:
        return wish.name

    def card(self, viewer: Viewer, wish: S) -> Card:
        return self.shelf.card(wish, viewer)

    def check(self, act: Act, proposal: Proposal, wish: S) -> None:
        # A player must not learn of a hidden entry by its name; the GM is told on approving.
        named = act.viewer.all(LibraryEntry).filter(kind=self.name, folded=fold(wish.name))
        if not proposal.entry and named.exists():
            require_free_name(act, self.shelf.kind, wish.name)

    def apply(self, act: Act, proposal: Proposal, wish: S) -> None:
        kind = self.shelf.kind
        if proposal.entry:
            asked = map(kind.read, act.rows(LibraryEntry, kind=kind.name, key=proposal.entry))
            # Bargaining over an entry for one sheet leaves the library's own as it is.
            entry = next((one for one in asked if one.spec == wish), None)
        else:
            entry = add_entry(act, kind, wish, author=proposal.author)
            act.change(proposal, entry=entry.key)
            act.journal(EntryChanged("invented", kind.name, wish.name, proposal.author.name))
        self.deliver(act, proposal, wish, entry)

    def deliver(self, act: Act, proposal: Proposal, wish: S, entry: Listed[S] | None) -> None:
        """Gives the subject what was approved."""

    def subjects(self, viewer: Viewer) -> dict[Key, str]:
        """Returns the names of the sheets for which the viewer may propose one."""
        return {}

    def foresee(self, viewer: Viewer, subject: Key, wish: S) -> Outlook | None:
        return None

    def outlook(self, viewer: Viewer, proposal: Proposal, wish: S) -> Outlook | None:
        return self.foresee(viewer, proposal.subject, wish) if proposal.subject else None


def inventions() -> dict[str, Invention[Any]]:
    kinds = [kind for kind in PROPOSAL_KINDS.values() if isinstance(kind, Invention)]
    return {kind.name: kind for kind in sorted(kinds, key=lambda kind: kind.shelf.order)}


def invention(name: str) -> Invention[Any]:
    if kind := inventions().get(name):
        return kind
    raise NotFound(GONE)


@action("campaigns.invent")
def invent(act: Act, kind: Invention[Any], wish: Any, subject: Key = "", note: Text = "") -> Key:
    """Proposes a new entry. A GM's is approved at once."""
    if subject:
        kind.require_subject(act, subject)
    return _approve_if_gm(act, proposals.submit(act, kind, wish, subject=subject, note=note))


@action("campaigns.ask_for_entry")
def ask_for_entry(act: Act, kind: Invention[Any], key: Key, subject: Key, note: Text = "") -> Key:
    """Asks for something that the library already holds."""
    kind.require_subject(act, subject)
    entry = take_entry(act, kind.shelf.kind, key)
    if entry.row.archived:
        raise Refusal(gettext_noop("“%(name)s” is no longer on offer."), name=entry.spec.name)
    waiting = act.rows(Proposal, kind=kind.name, subject=subject, state__in=OPEN)
    if any(fold(kind.wish(other).name) == entry.row.folded for other in waiting):
        raise Refusal(gettext_noop("“%(name)s” has already been asked for."), name=entry.spec.name)
    proposal = proposals.submit(act, kind, entry.spec, subject=subject, entry=key, note=note)
    return _approve_if_gm(act, proposal)


@aside("campaigns.save_draft")
def save_draft(
    act: Act, kind: Invention[Any], wish: Any, subject: Key = "", note: Text = ""
) -> Key:
    """Saves a draft, which nobody else sees and no undo reaches."""
    draft = kind.codec.dump_checked(wish) | {"note": note}
    if subject:
        kind.require_subject(act, subject)
    proposals.require_room(act)
    return act.create(Proposal, kind=kind.name, author=act.member, subject=subject, draft=draft).key


@aside("campaigns.rewrite_draft")
def rewrite_draft(act: Act, key: Key, wish: Any, note: Text = "") -> None:
    proposal = _own_draft(act, key)
    draft = PROPOSAL_KINDS[proposal.kind].codec.dump_checked(wish) | {"note": note}
    act.change(proposal, draft=draft)


@aside("campaigns.discard_draft")
def discard_draft(act: Act, key: Key) -> None:
    act.delete(_own_draft(act, key))


def _own_draft(act: Act, key: Key) -> Proposal:
    proposal = proposals.own_proposal(act, key)
    if proposal.state != State.DRAFT:
        raise Stale(proposals.MOVED_ON[State(proposal.state)])
    return proposal


def _approve_if_gm(act: Act, proposal: Proposal) -> Key:
    if act.is_gm:
        proposals.approve.perform(act, proposal.key, proposal.version)
    return proposal.key
