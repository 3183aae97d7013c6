"""Undo: a strict stack, latest first."""

from collections.abc import Sequence

from django.db import IntegrityError
from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import aside
from campaigns.core.changes import Change, check_deferred_constraints, marks_lost_with, take_back
from campaigns.journal.models import Entry
from campaigns.journal.queries.entries import undo_stack
from campaigns.members.models.members import Member
from campaigns.rules.arguments import Ordinal
from campaigns.rules.refusals import NotAllowed, Refusal, Stale, Unconfirmed

BUILT_UPON = gettext_noop("Something written since rests on this step. Correct it by hand instead.")


@aside("campaigns.undo")
def undo(act: Act, number: Ordinal, *, confirmed: bool = False) -> None:
    """Takes back the entry that the person saw on top of the undo stack.

    If that would delete what they have written since, it takes their `confirmed`.
    """
    top = undo_stack(act.campaign).first()
    if top is None:
        raise Refusal(gettext_noop("There is nothing left to undo."))
    if top.number != number:
        raise Stale(gettext_noop("That is no longer the latest step. Undo goes latest first."))
    if not act.is_gm and top.actor_id != act.member.pk:
        raise NotAllowed(gettext_noop("Only the GM can undo what someone else did."))
    if not act.is_gm and top.rolled:
        raise NotAllowed(gettext_noop("Dice were rolled, so only the GM can undo this."))
    writers = later_writers(act, top, top.changes or [])
    if others := [member.name for member in writers if member != act.member]:
        raise Refusal(
            gettext_noop(
                "Undoing this would delete what others have written since: %(names)s. "
                "Withdraw or remove the thing by hand instead."
            ),
            names=", ".join(others),
        )
    if writers and not confirmed:
        raise Unconfirmed(
            gettext_noop("Undoing this also deletes, for good, what you have written there since.")
        )
    try:
        take_back(top.changes or [])
        check_deferred_constraints()
    except IntegrityError as error:
        raise Refusal(BUILT_UPON) from error
    Entry.objects.filter(pk=top.pk).update(undone=True, changes=None)
    act.campaign.refresh_from_db()


def later_writers(act: Act, entry: Entry, changes: Sequence[Change]) -> list[Member]:
    """Returns the members whose later text or pictures would go with the entry's new rows."""
    since = Entry.objects.filter(campaign=act.campaign, number__gt=entry.number).exclude(wrote=[])
    if not since.exists():
        return []
    lost = since.filter(wrote__overlap=marks_lost_with(changes))
    return act.rows(Member, pk__in=lost.values("actor"))


def restart_undo_everywhere() -> None:
    """Empties every undo stack, since after a migration it may name columns that are gone."""
    Entry.objects.filter(changes__isnull=False).update(changes=None, replay=None)
