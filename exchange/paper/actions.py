"""A character copied from paper. Until the GM approves, it is only a proposal."""

from dataclasses import replace

from django.utils.translation import gettext_lazy

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.core.viewer import Viewer
from campaigns.library.actions.entries import add_entry, reveal_entry
from campaigns.library.models import LibraryEntry
from campaigns.proposals.actions.proposals import submit
from campaigns.proposals.kinds import ProposalKind, allow_proposals
from campaigns.proposals.models import Proposal, State
from campaigns.rules.cards import Card
from campaigns.rules.facts import Who
from campaigns.rules.names import Key, Text, fold, new_key
from campaigns.rules.refusals import Refusal
from campaigns.rules.stored import Codec
from characters.rules.specs import ThingSpec
from characters.sheets.actions.names import distinct_name, require_unused_name
from characters.sheets.models import Status
from characters.sheets.scenes import add_sheet
from combat.companions.actions import add_companion
from combat.rules.creatures import stamp
from exchange.character_files.actions import linked
from exchange.character_files.spells import ExportedMagic, entry_for, import_magic
from exchange.paper.forms import PaperForm
from exchange.paper.journal import CopiedIn
from exchange.paper.reading import Copy, read_paper
from exchange.paper.sheet import Paper
from exchange.paper.text import paper_card
from magic.kinds import SPELL
from magic.rules.access import Grasp
from magic.spells.actions import hold_spell


class PaperCopy(ProposalKind[Paper]):
    name = "paper"
    codec = Codec(Paper)
    label = gettext_lazy("Character from paper")
    icon = "edit"
    form = PaperForm

    def title(self, wish: Paper) -> str:
        return wish.name

    def card(self, viewer: Viewer, wish: Paper) -> Card:
        return paper_card(viewer, read_paper(viewer, wish))

    def current_card(self, viewer: Viewer, proposal: Proposal, wish: Paper) -> Card:
        """Once it is approved its inventions are in the library, and the remarks no longer hold."""
        card = self.card(viewer, wish)
        plain = tuple(line for line in card.details if not line.tone)
        return replace(card, details=plain) if proposal.state == State.APPROVED else card

    def check(self, act: Act, proposal: Proposal, wish: Paper) -> None:
        require_unused_name(act, wish.name)
        _usable(act.viewer, wish)

    def apply(self, act: Act, proposal: Proposal, wish: Paper) -> None:
        # It is read as the GM saw it, also when the player accepts a counter-offer.
        copy = _usable(replace(act.viewer, is_gm=True, loaded={}), wish)
        _stock_library(act, copy, proposal)
        who = Who(copy.sheet.key, distinct_name(act, wish.name))
        player = None if proposal.author.is_gm else proposal.author
        row = add_sheet(
            act, linked(act, replace(copy.sheet, who=who)), status=Status.ACTIVE, player=player
        )
        act.change(proposal, subject=row.key)
        act.journal(CopiedIn(row.who))
        for spell in copy.spells:
            hold_spell(act, row, entry_for(act, SPELL, spell), Grasp.OWN)
        import_magic(act, row, ExportedMagic(topics=tuple(copy.topics)))
        for pet in copy.pets:
            add_companion(act, row, stamp(pet.spec, Who(new_key(), pet.name), origin=pet.origin))


PAPER_COPY = allow_proposals(PaperCopy())


@action("characters.copy_from_paper")
def copy_from_paper(act: Act, paper: Paper, note: Text = "") -> Key:
    return submit(act, PAPER_COPY, paper, note=note).key


def _usable(viewer: Viewer, paper: Paper) -> Copy:
    copy = read_paper(viewer, paper)
    for field, said in copy.faults:
        raise Refusal("%(cause)s", field=field, cause=said)
    return copy


def _stock_library(act: Act, copy: Copy, proposal: Proposal) -> None:
    """Adds the inventions, where the GM can give them powers. A plain thing needs no entry."""
    for entry in copy.known:
        if entry.row.hidden:
            (row,) = act.hold([entry.row])
            reveal_entry(act, replace(entry, row=row))
    for kind, spec in copy.invented:
        is_plain = isinstance(spec, ThingSpec) and spec.is_plain
        if not is_plain and not act.rows(LibraryEntry, kind=kind.name, folded=fold(spec.name)):
            add_entry(act, kind, spec, author=proposal.author)
