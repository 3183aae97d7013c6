"""Whose a character is, and what is written about them: name, loans, retiring, story, portrait."""

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action, aside
from campaigns.core.models import Phase
from campaigns.core.prose import save_prose
from campaigns.members.models.members import Member
from campaigns.pictures.storage import Picture, replace_picture
from campaigns.proposals.actions.proposals import withdraw_all
from campaigns.rules.arguments import Prechecked, Seen
from campaigns.rules.names import Key, Name, Text
from campaigns.rules.refusals import NotAllowed, Refusal, Stale
from characters.sheets.actions.control import require_editable, require_owner, require_owner_or_gm
from characters.sheets.actions.names import distinct_name, require_unused_name
from characters.sheets.journal.control import HandedOver, Lent, Retired
from characters.sheets.journal.edits import SheetRenamed
from characters.sheets.models import Sheet, Status
from characters.sheets.scenes import with_companions


@action("characters.rename_sheet")
def rename_sheet(act: Act, key: Key, name: Name) -> None:
    row = _owned(act, key)
    require_editable(act, row)
    require_unused_name(act, name, own=key)
    _rename(act, row, name)


@action("characters.lend")
def lend(act: Act, key: Key, borrower: Key) -> None:
    """Lends a character. Its player may still act, and may end the loan at any time."""
    row = act.get(Sheet, key)
    require_owner(act, row)
    _require_status(row, Status.ACTIVE)
    friend = act.get(Member, borrower)
    if friend == act.member:
        raise Refusal(gettext_noop("Choose someone other than yourself."), field="member")
    _pass(act, row, borrower=friend)
    act.journal(Lent(row.who, friend.name))


@action("characters.end_loan")
def end_loan(act: Act, key: Key) -> None:
    """Ends a loan. Either the player or the borrower may do so."""
    row = act.get(Sheet, key, summoner="")
    if row.borrower_id != act.member.pk:
        require_owner(act, row)
    if row.borrower_id is None:
        raise Stale(gettext_noop("%(name)s is no longer on loan."), name=row.name)
    _pass(act, row, borrower=None)
    act.journal(Lent(row.who))


@action("characters.hand_over")
def hand_over(act: Act, key: Key, player: Key = "") -> None:
    """Gives a character, with its private notes, to a member or, with no `player`, to the GM."""
    act.require_gm()
    row = act.get(Sheet, key)
    _require_status(row, Status.ACTIVE, Status.RETIRED)
    new = act.get(Member, player) if player else None
    if row.player == new:
        raise Refusal(gettext_noop("The sheet already says so."), field="member")
    _pass(act, row, player=new, borrower=None)
    act.journal(HandedOver(row.who, new.name if new else ""))


@action("characters.retire")
def retire(act: Act, key: Key) -> None:
    row = _owned(act, key)
    _require_status(row, Status.ACTIVE)
    if act.campaign.phase == Phase.FIGHT:
        raise Refusal(gettext_noop("Nobody retires in a fight. Wait until it ends."))
    act.change(row, status=Status.RETIRED)
    _pass(act, row, borrower=None)
    act.journal(Retired(row.who))
    withdraw_all(act, key)


@action("characters.return_to_play")
def return_to_play(act: Act, key: Key) -> None:
    row = _owned(act, key)
    _require_status(row, Status.RETIRED)
    act.change(row, status=Status.ACTIVE)
    act.journal(Retired(row.who, returned=True))
    _rename(act, row, distinct_name(act, row.name, own=key))


@aside("characters.write_story")
def write_story(act: Act, key: Key, text: Text, seen: Seen) -> None:
    save_prose(act, _owned(act, key), "story", text, seen)


@aside("characters.write_private_notes")
def write_private_notes(act: Act, key: Key, text: Text, seen: Seen) -> None:
    save_prose(act, _owned(act, key), "notes", text, seen)


@aside("characters.set_portrait")
def set_portrait(act: Act, key: Key, picture: Prechecked[Picture] | None) -> None:
    row = _owned(act, key)
    act.change(row, portrait=replace_picture(act.campaign, row.portrait.name, picture))


@aside("characters.shuffle_arms")
def shuffle_arms(act: Act, key: Key, *, back: bool = False) -> None:
    """Steps through the coats of arms that the name gives, so that one passed by is not lost."""
    row = _owned(act, key)
    act.change(row, arms=max(0, row.arms + (-1 if back else 1)))


def _pass(act: Act, row: Sheet, **hands: Member | None) -> None:
    """Changes who plays a character, and so who plays its companions."""
    for one in with_companions(act, [row]):
        act.change(one, **hands)


def _rename(act: Act, row: Sheet, name: str) -> None:
    before = row.name
    if name != before:
        act.change(row, name=name)
        act.journal(SheetRenamed(row.who, before))


def _owned(act: Act, key: Key) -> Sheet:
    row = act.get(Sheet, key)
    require_owner_or_gm(act, row)
    return row


def _require_status(row: Sheet, *allowed: Status) -> None:
    if row.kept:
        raise NotAllowed(gettext_noop("A companion is played by whoever plays its owner."))
    if row.status == Status.CREATURE:
        raise NotAllowed(gettext_noop("A creature is always the GM's to run."))
    if row.status == Status.ACTIVE and row.status not in allowed:
        raise Stale(gettext_noop("%(name)s is already in play."), name=row.name)
    if row.status not in allowed:
        raise Stale(gettext_noop("%(name)s is not in play."), name=row.name)
