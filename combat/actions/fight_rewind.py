"""Going back on an entry's writes by new ones, so that the going back can itself be undone."""

from collections.abc import Sequence

from campaigns.actions.act import Act
from campaigns.actions.changes import Change, as_before
from campaigns.models.campaign import Campaign


def rewind(act: Act, changes: Sequence[Change]) -> None:
    for change in reversed(changes):
        model, before = as_before(change)
        if change["did"] == "delete":
            act.create(model, **before)
            continue
        for row in [act.campaign] if model is Campaign else act.rows(model, pk__in=change["rows"]):
            if change["did"] == "change":
                act.change(row, **before)
            elif not isinstance(row, Campaign):
                act.delete(row)
