"""The kinds of thing that a player may propose. Each app registers its own."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django_stubs_ext import StrOrPromise

from campaigns.core.act import Act
from campaigns.core.forms.values import ValueForm
from campaigns.core.viewer import GONE, Viewer
from campaigns.proposals.models import Proposal, State
from campaigns.rules.cards import Card, Shift
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound
from campaigns.rules.stored import Codec

P = TypeVar("P")
K = TypeVar("K", bound="ProposalKind[Any]")


@dataclass(frozen=True, slots=True)
class Outlook:
    """Says what approval would do to a sheet, or why it cannot be done as things stand."""

    name: str
    url: str
    shifts: Sequence[Shift] = ()
    obstacle: str = ""
    note: str = ""


class ProposalKind(ABC, Generic[P]):
    """Defines a kind of proposal. `P`, the wish, is a frozen value of all that the GM decides."""

    name: str
    codec: Codec[P]
    label: StrOrPromise
    icon: str
    # With a form, the author may revise the wish and the GM may make a counter-offer.
    form: type[ValueForm[P]] | None = None
    # Whether submitting again for the same subject revises the proposal that is open.
    single = False
    # Whether `caption` words the wish for its reader, so that the journal must keep the wish.
    captioned = False

    @property
    def negotiable(self) -> bool:
        """Says whether there is a form. A template would call `form` instead of testing it."""
        return self.form is not None

    @abstractmethod
    def title(self, wish: P) -> str:
        """Returns a name that is the same in every language, since the journal stores it."""

    def caption(self, wish: P, rules: HouseRules) -> str:
        """Returns what the wish is called in a sentence, in the reader's language."""
        return self.title(wish)

    @abstractmethod
    def card(self, viewer: Viewer, wish: P) -> Card: ...

    @abstractmethod
    def apply(self, act: Act, proposal: Proposal, wish: P) -> None:
        """Runs once, as the GM approves or the author accepts a counter-offer. It may refuse."""

    def check(self, act: Act, proposal: Proposal, wish: P) -> None:
        """May refuse a version as it is sent."""

    def require_subject(self, act: Act, subject: Key) -> None:
        """Refuses unless this person may propose one for that sheet."""
        raise NotFound(GONE)

    def current_card(self, viewer: Viewer, proposal: Proposal, wish: P) -> Card:
        """Returns the card to decide by. It differs from `card` if the subject can change."""
        return self.card(viewer, wish)

    def sent_back(self, act: Act, proposal: Proposal) -> None:
        """Runs after a rejection, withdrawal or return. `proposal.state` says which."""

    def outlook(self, viewer: Viewer, proposal: Proposal, wish: P) -> Outlook | None:
        return None

    def revise_url(self, viewer: Viewer, proposal: Proposal) -> str:
        """Returns the address at which the author changes it, or "" if there is none."""
        return viewer.url("revise_proposal", proposal.key) if self.form else ""

    def wish(self, proposal: Proposal) -> P:
        stored: Any = proposal.draft if proposal.state == State.DRAFT else proposal.stored
        return self.codec.load(stored)


PROPOSAL_KINDS: dict[str, ProposalKind[Any]] = {}


def allow_proposals(kind: K) -> K:
    PROPOSAL_KINDS[kind.name] = kind
    return kind
