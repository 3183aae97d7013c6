"""The GM's sign-off, by which a new character enters play."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from campaigns.actions import proposals
from campaigns.actions.act import Act
from campaigns.actions.path import action
from campaigns.models.proposals import OPEN, Proposal, State
from campaigns.proposals import ProposalKind, allow_proposals
from campaigns.queries.viewer import Viewer
from campaigns.rules.cards import Card
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal
from campaigns.rules.stored import Codec
from characters.actions.control import require_keeper
from characters.actions.making import open_draft, require_rolled
from characters.actions.scenes import enter_play, playing, save_sheet
from characters.kinds import PROFESSION, RACE
from characters.models.sheet import Sheet, Status
from characters.rules import levels
from characters.rules import sheet as values
from characters.rules.making import require_affordable
from characters.wording.making import MakingMoved
from characters.words.newcomers import newcomer_details


class NewCharacter(ProposalKind[values.Sheet]):
    """While it waits the draft is locked, so it changes only by what the GM approves."""

    name = "character"
    codec = Codec(values.Sheet)
    label = gettext_lazy("New character")
    icon = "person"
    single = True

    def title(self, wish: values.Sheet) -> str:
        return wish.name

    def card(self, viewer: Viewer, wish: values.Sheet) -> Card:
        held = (wish.build.race, wish.build.profession)
        tags = tuple(one.spec.name if one else _("not chosen yet") for one in held)
        return Card(wish.name, details=newcomer_details(wish, viewer.house_rules), tags=tags)

    def apply(self, act: Act, proposal: Proposal, wish: values.Sheet) -> None:
        _admit(act, act.get(Sheet, proposal.subject))

    def sent_back(self, act: Act, proposal: Proposal) -> None:
        for row in act.rows(Sheet, key=proposal.subject):
            act.change(row, status=Status.DRAFT)

    def revise_url(self, viewer: Viewer, proposal: Proposal) -> str:
        return viewer.url("making", proposal.subject)


NEW_CHARACTER = allow_proposals(NewCharacter())


@action
def finish_character(act: Act, sheet: Key, name: str = "", note: str = "") -> None:
    """A player's goes to the GM. One that a GM finishes enters play at once."""
    row = open_draft(act, sheet)
    _require_complete(act, row)
    act.change(row, name=name or row.name)
    if not act.is_gm:
        act.change(row, status=Status.SUBMITTED)
        proposals.submit(act, NEW_CHARACTER, row.value, subject=sheet, note=note)
        return
    for earlier in _sign_offs(act, sheet):
        act.change(earlier, state=State.APPROVED)
    _admit(act, row)


@action
def take_character_back(act: Act, sheet: Key) -> None:
    require_keeper(act, act.get(Sheet, sheet))
    for waiting in _sign_offs(act, sheet):
        proposals.withdraw_proposal.within(act, waiting.key)


def _sign_offs(act: Act, sheet: Key) -> list[Proposal]:
    return act.rows(Proposal, kind=NEW_CHARACTER.name, subject=sheet, state__in=OPEN)


def _require_complete(act: Act, row: Sheet) -> None:
    require_rolled(row)
    pending = {one.kind for one in act.rows(Proposal, subject=row.key, state__in=OPEN)}
    if not row.race and RACE.name not in pending:
        raise Refusal(gettext_noop("Choose a race first, or invent one."))
    if not row.profession and PROFESSION.name not in pending:
        raise Refusal(gettext_noop("Choose a profession first, or invent one."))
    trade = row.profession and row.profession.spec
    if trade and (trade.skills or trade.all_weapons) and not row.specialty:
        raise Refusal(gettext_noop("Choose a specialty first."))
    require_affordable(row.value, act.house_rules)


def _admit(act: Act, row: Sheet) -> None:
    enter_play(act, row)
    save_sheet(act, row, levels.begin(row.value, act.house_rules))
    act.journal(MakingMoved(row.who, "in_play"))
    # Levels taken while the profession is pending would bring no points to the specialty.
    if row.profession and levels.levels_due(row.value, act.house_rules):
        with playing(act, row) as scene:
            levels.take_levels(scene, row.key)
