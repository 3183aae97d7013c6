"""What the journal says of proposals."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.proposals.kinds import PROPOSAL_KINDS
from campaigns.proposals.models import Move
from campaigns.rules.facts import Fact
from campaigns.rules.reader import Reader
from campaigns.rules.stored import Stored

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
