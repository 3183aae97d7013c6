"""What an action has written so far, for the steps that follow it up."""

from django.db import models

from campaigns.core.act import Act


def has_altered(act: Act, model: type[models.Model], *columns: str) -> bool:
    """Says whether the action has deleted or changed such a row: in `columns`, if given."""
    written = (each["before"] for each in act.changes if each["model"] == model._meta.label_lower)
    return any(not before.keys().isdisjoint(columns or before) for before in written)
