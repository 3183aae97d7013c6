"""What the journal says of proposals and the library."""

from dataclasses import dataclass
from typing import Literal

from django.utils.translation import gettext_lazy as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.library.kinds import KINDS
from campaigns.proposals.kinds import PROPOSAL_KINDS
from campaigns.proposals.models import Move
from campaigns.rules.facts import Fact
from campaigns.rules.reader import Reader
from campaigns.rules.stored import Stored

Change = Literal["invented", "added", "revised", "hidden", "shown", "archived", "restored"]

MOVES = {
    Move.SUBMIT: _("%(who)s proposes “%(name)s” (%(kind)s)."),
    Move.REVISE: _("%(who)s sends a new version of “%(name)s” (%(kind)s)."),
    Move.COUNTER: _("%(who)s makes a counter-offer on “%(name)s” (%(kind)s)."),
    Move.RETURN: _("%(who)s asks for changes to “%(name)s” (%(kind)s)."),
    Move.APPROVE: _("%(who)s approves “%(name)s” (%(kind)s)."),
    Move.ACCEPT: _("%(who)s accepts the counter-offer on “%(name)s” (%(kind)s)."),
    Move.REJECT: _("%(who)s rejects “%(name)s” (%(kind)s)."),
    Move.WITHDRAW: _("%(who)s withdraws “%(name)s” (%(kind)s)."),
    Move.COMMENT: _("%(who)s comments on “%(name)s” (%(kind)s)."),
}
ENTRY_CHANGES = {
    "invented": _("New in the library: “%(name)s” (%(kind)s), invented by %(who)s."),
    "added": _("New in the library: “%(name)s” (%(kind)s)."),
    "revised": _("The library has a new version of “%(name)s” (%(kind)s)."),
    "hidden": _("“%(name)s” (%(kind)s) is now hidden from the players."),
    "shown": _("“%(name)s” (%(kind)s) is now open to the players."),
    "archived": _("“%(name)s” (%(kind)s) goes to the archive. Sheets that have it keep it."),
    "restored": _("“%(name)s” (%(kind)s) is back from the archive."),
}


@dataclass(frozen=True, slots=True)
class ProposalMoved(Fact):
    move: str
    who: str
    kind: str
    name: str
    wish: Stored | None = None  # of a kind that is captioned


@wording(ProposalMoved, Topic.APPROVAL)
def _moved(fact: ProposalMoved, reader: Reader) -> Line:
    move, kind = Move(fact.move), PROPOSAL_KINDS[fact.kind]
    name = kind.caption(kind.codec.load(fact.wish), reader.house_rules) if fact.wish else fact.name
    text = MOVES[move] % {"who": fact.who, "name": name, "kind": kind.label.lower()}
    return Line(text, tone="good" if move in (Move.APPROVE, Move.ACCEPT) else "")


@dataclass(frozen=True, slots=True)
class EntryChanged(Fact):
    change: Change
    kind: str
    name: str
    who: str = ""


@wording(EntryChanged, Topic.APPROVAL)
def _entry_changed(fact: EntryChanged, reader: Reader) -> str:
    kind = KINDS[fact.kind].label.lower()
    return ENTRY_CHANGES[fact.change] % {"who": fact.who, "name": fact.name, "kind": kind}
