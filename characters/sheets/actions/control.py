"""Who may choose what a sheet does."""

from collections.abc import Sequence

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotAllowed, Refusal
from characters.rules.derive import derive
from characters.sheets.journal.control import ActedFor
from characters.sheets.models import Sheet
from characters.sheets.queries.sheets import Control, control_of, is_owner, names_in_sight


def require_in_play(row: Sheet) -> None:
    if not row.in_play:
        raise Refusal(gettext_noop("%(name)s is not in play."), name=row.name)


def targets_in_sight(act: Act, keys: Sequence[Key]) -> list[Sheet]:
    """Returns rows for the rules to work on. Their numbers may be hidden from the person."""
    rows = act.rows(Sheet, key__in=names_in_sight(act.viewer, key__in=keys)) if keys else []
    if len(rows) < len(set(keys)):
        raise Refusal(gettext_noop("One of the targets is no longer here."), field="targets")
    for row in rows:
        require_in_play(row)
    return rows


def require_control(act: Act, row: Sheet) -> Control:
    """Refuses unless the person may act for the sheet. A loan or mind control is journalled."""
    derived = derive(row.value, act.house_rules)
    control = control_of(act.member, row, derived)
    if control is None:
        if act.is_gm:
            sentence = gettext_noop(
                "The GM does not choose what %(name)s does, "
                "except under a loan or control of the mind."
            )
        elif derived.mind_controlled and act.member.pk in (row.player_id, row.borrower_id):
            sentence = gettext_noop("%(name)s is under control of the mind, so the GM acts now.")
        else:
            sentence = gettext_noop("%(name)s is not yours to play.")
        raise NotAllowed(sentence, name=row.name)
    require_in_play(row)
    if control in (Control.LOAN, Control.MIND):
        act.journal(ActedFor(row.who, act.member.name, on_loan=control is Control.LOAN))
    return control


def require_owner(act: Act, row: Sheet) -> None:
    """Refuses all but the owner. A borrower may not lend on, retire or accept a revision."""
    if not is_owner(act.member, row):
        raise NotAllowed(gettext_noop("Only the character's own player decides that."))


def require_owner_or_gm(act: Act, row: Sheet) -> None:
    if not act.is_gm:
        require_owner(act, row)


def require_editable(act: Act, row: Sheet) -> None:
    require_in_play(row)
    if row.dead and not act.is_gm:
        raise NotAllowed(gettext_noop("Only the GM changes the sheet of the dead."))
