"""A change to a sheet, as a kind of proposal."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaigns.core.act import Act
from campaigns.core.viewer import Viewer
from campaigns.proposals.kinds import allow_proposals
from campaigns.rules.cards import Card, Detail
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key, Name
from campaigns.rules.stored import Codec
from characters.rules.edits import Edit, TakeThing, apply_edit
from characters.rules.scene import Scene
from characters.sheets.actions.control import require_control, require_editable
from characters.sheets.models import Sheet
from characters.sheets.proposals import SheetProposal
from characters.sheets.text.edits import edit_text
from characters.sheets.text.mechanics import thing_text


@dataclass(frozen=True, slots=True)
class Wish:
    character: Name
    edit: Edit


class SheetChange(SheetProposal[Wish]):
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

    def change(self, scene: Scene, key: Key, wish: Wish) -> None:
        apply_edit(scene, key, wish.edit)


SHEET_CHANGE = allow_proposals(SheetChange())
