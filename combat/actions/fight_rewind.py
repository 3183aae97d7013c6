"""Going back on an entry's writes by new ones, so that the going back can itself be undone."""

from collections.abc import Sequence

from django.apps import apps

from campaigns.actions.act import Act
from campaigns.actions.changes import Change
from campaigns.models.campaign import Campaign


def rewind(act: Act, changes: Sequence[Change]) -> None:
    for change in reversed(changes):
        model = apps.get_model(change["model"])
        fields = {field.attname: field for field in model._meta.concrete_fields}
        before = {name: fields[name].to_python(old) for name, old in change["before"].items()}
        if change["did"] == "delete":
            act.create(model, **before)
            continue
        for row in [act.campaign] if model is Campaign else act.rows(model, pk__in=change["rows"]):
            if change["did"] == "change":
                act.change(row, **before)
            elif not isinstance(row, Campaign):
                act.delete(row)
