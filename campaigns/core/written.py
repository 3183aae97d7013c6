"""What an action has written so far, for the steps that follow it up."""

from django.db import models

from campaigns.core.act import Act


def has_altered(act: Act, model: type[models.Model], *columns: str) -> bool:
    """Whether a row of this table was deleted or changed: in one of these columns, if named."""
    written = (each["before"] for each in act.changes if each["model"] == model._meta.label_lower)
    return any(not before.keys().isdisjoint(columns or before) for before in written)
