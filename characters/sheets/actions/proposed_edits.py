"""A change to a sheet, as a kind of proposal."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaigns.core.act import Act
from campaigns.core.viewer import GONE, Viewer
from campaigns.proposals.kinds import Outlook, ProposalKind, allow_proposals
from campaigns.proposals.models import Proposal
from campaigns.rules.cards import Card, Detail
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key, Name
from campaigns.rules.refusals import NotFound
from campaigns.rules.stored import Codec
from characters.powers.text.sentences import thing_text
from characters.rules.edits import Edit, TakeThing, apply_edit
from characters.sheets.actions.control import require_control, require_editable
from characters.sheets.models import Sheet
from characters.sheets.proposals import rehearse, trial
from characters.sheets.scenes import playing
from characters.sheets.text.edits import edit_text


@dataclass(frozen=True, slots=True)
class Wish:
    character: Name
    edit: Edit


class SheetChange(ProposalKind[Wish]):
    """An edit that waits for the GM. What the rules refuse cannot be submitted or approved."""

    name = "sheet_change"
    codec = Codec(Wish)
    label = _("Change to a sheet")
    icon = "edit"
    captioned = True

    def title(self, wish: Wish) -> str:
        return wish.character

    def caption(self, wish: Wish, rules: HouseRules) -> str:
        return f"{wish.character}: {edit_text(wish.edit, rules)}"

    def require_subject(self, act: Act, subject: Key) -> None:
        row = act.get(Sheet, subject)
        require_control(act, row)
        require_editable(act, row)

    def card(self, viewer: Viewer, wish: Wish) -> Card:
        edit, rules = wish.edit, viewer.house_rules
        if not isinstance(edit, TakeThing):
            return Card(edit_text(edit, rules))
        does = thing_text(edit.spec, rules)
        return Card(edit_text(edit, rules), edit.spec.description, (Detail(does),) if does else ())

    def check(self, act: Act, proposal: Proposal, wish: Wish) -> None:
        row = _subject(act, proposal)
        apply_edit(trial(row, act.house_rules), row.key, wish.edit)

    def apply(self, act: Act, proposal: Proposal, wish: Wish) -> None:
        with playing(act, _subject(act, proposal), dice=act.server_dice) as scene:
            apply_edit(scene, proposal.subject, wish.edit)

    def outlook(self, viewer: Viewer, proposal: Proposal, wish: Wish) -> Outlook | None:
        key = proposal.subject
        return rehearse(viewer, key, lambda scene: apply_edit(scene, key, wish.edit))


def _subject(act: Act, proposal: Proposal) -> Sheet:
    for row in act.rows(Sheet, key=proposal.subject):
        return row
    raise NotFound(GONE)


SHEET_CHANGE = allow_proposals(SheetChange())
