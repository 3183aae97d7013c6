"""Undo: a strict stack, latest first."""

from django.db import IntegrityError, connection
from django.db.models.deletion import ProtectedError, RestrictedError
from django.utils.translation import gettext_noop

from campaigns.actions.act import Act
from campaigns.actions.changes import take_back
from campaigns.actions.path import aside
from campaigns.models.journal import Entry
from campaigns.queries.journal import undo_stack
from campaigns.rules.refusals import NotAllowed, Refusal, Stale


@aside
def undo(act: Act, number: int) -> None:
    """Take back the entry that the person saw on top."""
    top = undo_stack(act.campaign).first()
    if top is None:
        raise Refusal(gettext_noop("There is nothing left to undo."))
    if top.number != number:
        raise Stale(gettext_noop("That is no longer the latest step. Undo goes latest first."))
    if not act.is_gm and top.actor_id != act.member.pk:
        raise NotAllowed(gettext_noop("Only the GM can undo what someone else did."))
    if not act.is_gm and top.rolled:
        raise NotAllowed(gettext_noop("Dice were rolled, so only the GM can undo this."))
    try:
        take_back(top.changes or [])
        connection.check_constraints()
    except (IntegrityError, ProtectedError, RestrictedError) as error:
        raise Refusal(
            gettext_noop("Something written since rests on this step. Correct it by hand instead.")
        ) from error
    Entry.objects.filter(pk=top.pk).update(undone=True, changes=None)
    act.campaign.refresh_from_db()


def restart_undo_everywhere() -> None:
    """After a migration, recorded changes may name columns that are no longer there."""
    Entry.objects.filter(changes__isnull=False).update(changes=None)
