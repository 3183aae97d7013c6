"""The GM's sign-off, by which a new character enters play."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.core.viewer import Viewer
from campaigns.proposals.actions import proposals
from campaigns.proposals.kinds import ProposalKind, allow_proposals
from campaigns.proposals.models import OPEN, Proposal, State
from campaigns.proposals.queries import open_proposals
from campaigns.rules.cards import Card, Detail
from campaigns.rules.names import Key, OptionalName, Text
from campaigns.rules.refusals import Refusal
from campaigns.rules.stored import Codec
from characters.creation.actions.shaping import open_for, take_first_levels
from characters.creation.actions.steps import open_draft
from characters.creation.journal import MakingMoved
from characters.creation.queries.steps import STEPS
from characters.creation.queries.unfinished import CHOOSE_FIRST, awaited_by, gaps_of
from characters.creation.text import newcomer_details
from characters.rules import levels
from characters.rules.creation import require_affordable
from characters.rules.sheet import SheetValue
from characters.sheets.actions.control import require_owner
from characters.sheets.actions.names import require_unused_name
from characters.sheets.models import Sheet, Status
from characters.sheets.proposals import subject_row
from characters.sheets.scenes import enter_play, save_sheet
from characters.sheets.text.differences import shifts_text


class NewCharacter(ProposalKind[SheetValue]):
    """A character sent for sign-off. The draft is locked, and changes only by what is approved."""

    name = "character"
    codec = Codec(SheetValue)
    label = gettext_lazy("New character")
    icon = "person"
    single = True

    def title(self, wish: SheetValue) -> str:
        return wish.name

    def card(self, viewer: Viewer, wish: SheetValue) -> Card:
        held = (wish.build.race, wish.build.profession)
        tags = tuple(one.spec.name for one in held if one)
        return Card(wish.name, details=newcomer_details(wish, viewer.house_rules), tags=tags)

    def current_card(self, viewer: Viewer, proposal: Proposal, wish: SheetValue) -> Card:
        """Shows the sheet as it would enter play now, and the inventions that would follow it."""
        row = subject_row(viewer, proposal.subject) if proposal.is_open else None
        if row is None:
            return self.card(viewer, wish)
        card = self.card(viewer, row.value)
        awaited = [one for one in open_proposals(viewer, row.key) if one.row != proposal]
        pending = [
            Detail(
                f"{one.card.name} ({one.kind.label.lower()})",
                _("Not decided yet"),
                (shifts_text(one.outlook.shifts) if one.outlook else "")
                or "; ".join(one.card.lines),
            )
            for one in awaited
        ]
        steps = gaps_of(row, [one.row for one in awaited])
        gaps = [Detail(_("not chosen yet"), str(STEPS[step])) for step in steps]
        return replace(card, details=(*pending, *gaps, *card.details))

    def apply(self, act: Act, proposal: Proposal, wish: SheetValue) -> None:
        _sign_off(act, act.get(Sheet, proposal.subject), [proposal])

    def sent_back(self, act: Act, proposal: Proposal) -> None:
        for row in act.rows(Sheet, key=proposal.subject):
            act.change(row, status=Status.DRAFT)

    def revise_url(self, viewer: Viewer, proposal: Proposal) -> str:
        return viewer.url("making", proposal.subject)


NEW_CHARACTER = allow_proposals(NewCharacter())


@action("characters.finish_character")
def finish_character(act: Act, sheet: Key, name: OptionalName = "", note: Text = "") -> None:
    """Sends a player's character to the GM. One that a GM finishes enters play at once."""
    row = open_draft(act, sheet)
    _require_complete(act, row)
    require_unused_name(act, name or row.name, own=sheet)
    act.change(row, name=name or row.name)
    if not act.is_gm:
        act.change(row, status=Status.SUBMITTED)
        proposals.submit(act, NEW_CHARACTER, row.value, subject=sheet, note=note)
        return
    _sign_off(act, row, _sign_offs(act, sheet))


@action("characters.take_character_back")
def take_character_back(act: Act, sheet: Key) -> None:
    require_owner(act, act.get(Sheet, sheet))
    for waiting in _sign_offs(act, sheet):
        proposals.withdraw_proposal.within(act, waiting.key)


def _sign_offs(act: Act, sheet: Key) -> list[Proposal]:
    return act.rows(Proposal, kind=NEW_CHARACTER.name, subject=sheet, state__in=OPEN)


def _require_complete(act: Act, row: Sheet) -> None:
    for step in gaps_of(row, open_for(act, row)):
        raise Refusal(CHOOSE_FIRST[step])
    require_affordable(row.value, act.house_rules)


def _sign_off(act: Act, row: Sheet, asked: list[Proposal]) -> None:
    """Puts the character in play. The proposals keep the sheet as approved, not as it was sent."""
    for proposal in asked:
        stored = NEW_CHARACTER.codec.dump_checked(row.value)
        act.change(proposal, state=State.APPROVED, stored=stored)
    awaited = awaited_by(row, open_for(act, row))
    enter_play(act, row)
    rules = act.house_rules
    save_sheet(act, row, levels.begin(row.value, rules))
    scores, due = levels.first_scores(row.value, rules), levels.levels_due(row.value, rules)
    act.change(row, progress=replace(row.progress, awaited=awaited, scores=scores, levels=due))
    act.journal(MakingMoved(row.who, "in_play"))
    take_first_levels(act, row)
