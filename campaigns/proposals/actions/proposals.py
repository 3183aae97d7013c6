"""Approval: a player proposes, the GM decides, and every decision names the version seen."""

from typing import Any

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action, aside
from campaigns.proposals.journal import ProposalMoved
from campaigns.proposals.kinds import PROPOSAL_KINDS, P, ProposalKind
from campaigns.proposals.models import OPEN, Move, Proposal, Remark, State
from campaigns.proposals.queries import require_author
from campaigns.rules.arguments import Seen
from campaigns.rules.names import Key, Text, new_key
from campaigns.rules.refusals import Refusal, Stale
from campaigns.rules.stored import Stored

MAX_OPEN = 30  # for one author, drafts included

MOVED_ON = {
    State.DRAFT: gettext_noop("This is still a draft."),
    State.PENDING: gettext_noop("This now waits for the GM."),
    State.RETURNED: gettext_noop("The GM has already asked for changes."),
    State.COUNTERED: gettext_noop("A counter-offer is on the table, and waits for the player."),
    State.APPROVED: gettext_noop("This has already been approved."),
    State.REJECTED: gettext_noop("This has already been rejected."),
    State.WITHDRAWN: gettext_noop("This has been withdrawn."),
}


def submit(
    act: Act, kind: ProposalKind[P], wish: P, *, subject: Key = "", entry: Key = "", note: str = ""
) -> Proposal:
    """Sends a proposal. The calling action has checked the person's right to the subject."""
    if kind.single:
        for proposal in act.rows(Proposal, kind=kind.name, subject=subject, state__in=OPEN):
            _offer(act, proposal, wish, Move.REVISE, note)
            return proposal
    require_room(act)
    stored = kind.codec.dump_checked(wish)
    proposal = act.create(
        Proposal,
        kind=kind.name,
        author=act.member,
        subject=subject,
        entry=entry,
        state=State.PENDING,
        stored=stored,
        version=new_key(),
    )
    _check(act, proposal, wish)
    _record(act, proposal, Move.SUBMIT, note, stored)
    return proposal


def withdraw_all(act: Act, subject: Key) -> None:
    """Withdraws the proposals for a subject that is going, without calling `sent_back`."""
    for proposal in act.rows(Proposal, subject=subject, state__in=OPEN):
        act.change(proposal, state=State.WITHDRAWN)
        _record(act, proposal, Move.WITHDRAW)


@action("campaigns.revise_proposal")
def revise_proposal(act: Act, key: Key, seen: Seen, wish: Any, note: Text = "") -> None:
    """Sends a draft, or a new version of an open proposal."""
    proposal = own_proposal(act, key)
    _require(proposal, (State.DRAFT, *OPEN), seen)
    _offer(act, proposal, wish, Move.SUBMIT if proposal.state == State.DRAFT else Move.REVISE, note)


@action("campaigns.withdraw_proposal")
def withdraw_proposal(act: Act, key: Key) -> None:
    proposal = own_proposal(act, key)
    _require(proposal, OPEN, proposal.version)
    _send_back(act, proposal, State.WITHDRAWN, Move.WITHDRAW, "")


@action("campaigns.send_again")
def send_again(act: Act, key: Key) -> None:
    """Resends a withdrawn proposal as its author last wrote it, whatever the GM had offered."""
    proposal = own_proposal(act, key)
    kind = PROPOSAL_KINDS[proposal.kind]
    _require(proposal, (State.WITHDRAWN,), proposal.version)
    if proposal.subject:
        kind.require_subject(act, proposal.subject)
    require_room(act)
    sent = act.rows(Remark, proposal=proposal, move__in=(Move.SUBMIT, Move.REVISE))
    stored: Any = sent[-1].stored if sent else proposal.stored
    _offer(act, proposal, kind.codec.load(stored), Move.SUBMIT, "")


@action("campaigns.approve")
def approve(act: Act, key: Key, seen: Seen) -> None:
    _grant(act, _to_decide(act, key, seen, (State.PENDING,)), Move.APPROVE)


@action("campaigns.reject")
def reject(act: Act, key: Key, seen: Seen, reason: Text) -> None:
    proposal = _to_decide(act, key, seen, OPEN)
    if not reason:
        raise Refusal(gettext_noop("Give the player a reason."), field="text")
    _send_back(act, proposal, State.REJECTED, Move.REJECT, reason)


@action("campaigns.ask_for_changes")
def ask_for_changes(act: Act, key: Key, seen: Seen, text: Text) -> None:
    proposal = _to_decide(act, key, seen, (State.PENDING,))
    if not text:
        raise Refusal(gettext_noop("Say what should change."), field="text")
    _send_back(act, proposal, State.RETURNED, Move.RETURN, text)


@action("campaigns.counter_offer")
def counter_offer(act: Act, key: Key, seen: Seen, wish: Any, note: Text = "") -> None:
    proposal = _to_decide(act, key, seen, OPEN)
    if wish == PROPOSAL_KINDS[proposal.kind].wish(proposal):
        raise Refusal(gettext_noop("A counter-offer must change something, such as the price."))
    _offer(act, proposal, wish, Move.COUNTER, note)


@action("campaigns.accept_counter_offer")
def accept_counter_offer(act: Act, key: Key, seen: Seen) -> None:
    proposal = own_proposal(act, key)
    _require(proposal, (State.COUNTERED,), seen)
    _grant(act, proposal, Move.ACCEPT)


@aside("campaigns.comment_on_proposal")
def comment_on_proposal(act: Act, key: Key, text: Text) -> None:
    proposal = act.get(Proposal, key)
    if proposal.state == State.DRAFT:
        raise Refusal(MOVED_ON[State.DRAFT])
    if not text:
        raise Refusal(gettext_noop("Write something first."), field="text")
    _record(act, proposal, Move.COMMENT, text)


def own_proposal(act: Act, key: Key) -> Proposal:
    proposal = act.get(Proposal, key)
    require_author(act.viewer, proposal)
    return proposal


def require_room(act: Act) -> None:
    if len(act.rows(Proposal, author=act.member, state__in=(State.DRAFT, *OPEN))) >= MAX_OPEN:
        raise Refusal(
            gettext_noop("You have %(most)s open proposals and drafts. Withdraw one first."),
            most=MAX_OPEN,
        )


def _to_decide(act: Act, key: Key, seen: str, states: tuple[State, ...]) -> Proposal:
    proposal = act.get(Proposal, key)
    act.require_gm()
    _require(proposal, states, seen)
    return proposal


def _require(proposal: Proposal, states: tuple[State, ...], seen: str) -> None:
    if proposal.state not in states:
        raise Stale(MOVED_ON[State(proposal.state)])
    if proposal.version != seen:
        raise Stale(
            gettext_noop("A new version has come since you looked. Read what changed first.")
        )


def _check(act: Act, proposal: Proposal, wish: Any) -> None:
    kind = PROPOSAL_KINDS[proposal.kind]
    kind.check(act, proposal, wish)
    alike = {"kind": kind.name, "subject": proposal.subject, "author": proposal.author_id}
    others = (one for one in act.rows(Proposal, state__in=OPEN, **alike) if one != proposal)
    if any(kind.wish(other) == wish for other in others):
        raise Refusal(
            gettext_noop("“%(name)s” is already sent. Wait for the answer, or withdraw it."),
            name=kind.caption(wish, act.house_rules),
        )


def _offer(act: Act, proposal: Proposal, wish: Any, move: Move, note: str) -> None:
    kind = PROPOSAL_KINDS[proposal.kind]
    _check(act, proposal, wish)
    state = State.COUNTERED if move is Move.COUNTER else State.PENDING
    stored = kind.codec.dump_checked(wish)
    act.change(proposal, state=state, stored=stored, version=new_key())
    _record(act, proposal, move, note, stored)


def _grant(act: Act, proposal: Proposal, move: Move) -> None:
    kind = PROPOSAL_KINDS[proposal.kind]
    act.change(proposal, state=State.APPROVED)
    _record(act, proposal, move)
    kind.apply(act, proposal, kind.wish(proposal))


def _send_back(act: Act, proposal: Proposal, state: State, move: Move, text: str) -> None:
    act.change(proposal, state=state)
    _record(act, proposal, move, text)
    PROPOSAL_KINDS[proposal.kind].sent_back(act, proposal)


def _record(
    act: Act, proposal: Proposal, move: Move, text: str = "", stored: Stored | None = None
) -> None:
    kind = PROPOSAL_KINDS[proposal.kind]
    act.create(Remark, proposal=proposal, author=act.member, move=move, text=text, stored=stored)
    title, wish = kind.title(kind.wish(proposal)), proposal.stored if kind.captioned else None
    moved = ProposalMoved(move.value, act.member.name, kind.name, title, wish)
    act.journal(moved, only=[proposal.author])
