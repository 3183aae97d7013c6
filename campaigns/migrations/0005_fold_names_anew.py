"""Brings stored names to the present `fold`, which joins some that release 1.0 kept apart."""

from itertools import groupby

from django.contrib.postgres.fields import ArrayField
from django.db import migrations, models
from django.db.models.functions import Cast

from campaigns.rules.direction import without_marks
from campaigns.rules.names import DIRECTION_MARKS, fold, free_name, tidy, told_apart


def fold_anew(apps, schema_editor):
    _accounts(apps.get_model("campaigns", "Person"))
    for model in apps.get_models():
        if model._meta.app_label in ("campaigns", "characters", "magic", "combat"):
            _remove_marks(model)
    _library(apps.get_model("campaigns", "LibraryEntry"))
    _seats(apps.get_model("campaigns", "Member"))


def _accounts(Person):
    """Of namesakes, one takes the new key. The others keep the old, by which they sign in."""
    people = list(Person.objects.order_by("pk"))
    for person in people:
        if person.folded == fold(person.name):
            continue
        others = Person.objects.exclude(pk=person.pk)
        name = tidy(person.name)
        if name != person.name:
            name = free_name(name, [other.name for other in people if other != person])
        # The old key stays with a name that has changed, so that what was typed before still works.
        if name == tidy(person.name) and not others.filter(folded=fold(name)).exists():
            person.folded = fold(name)
        person.name = name
        person.save(update_fields=["name", "folded"])


def _remove_marks(model):
    for column in model._meta.concrete_fields:
        if isinstance(column, models.CharField | models.JSONField | ArrayField):
            rows = model.objects.alias(as_text=Cast(column.name, models.TextField()))
            marked = rows.filter(as_text__regex=f"[{DIRECTION_MARKS}]")
            for pk, value in marked.values_list("pk", column.name):
                model.objects.filter(pk=pk).update(**{column.name: without_marks(value)})


def _library(LibraryEntry):
    rows = LibraryEntry.objects.order_by("campaign", "kind", "pk")
    changed = {}
    listed = rows.values_list("campaign", "kind", "pk", "name", "folded")
    for _, group in groupby(listed, key=lambda row: row[:2]):
        shelf = [row[2:] for row in group]
        names = told_apart([name for _, name, _ in shelf])
        for (pk, old, folded), name in zip(shelf, names):
            if (name, fold(name)) != (old, folded):
                changed[pk] = name
    # A new key may be another entry's old one, so all of these are freed first. No name holds a tab.
    for pk in changed:
        rows.filter(pk=pk).update(folded=f"\t{pk}")
    for entry in rows.filter(pk__in=changed):
        name = entry.stored["value"]["name"] = changed[entry.pk]
        entry.name, entry.folded = name, fold(name)
        entry.save(update_fields=["name", "folded", "stored"])


def _seats(Member):
    """A whisper finds its listener by name."""
    seats = Member.objects.filter(removed=False).order_by("campaign", "pk")
    for _, group in groupby(seats, key=lambda seat: seat.campaign_id):
        table = list(group)
        for seat, name in zip(table, told_apart([seat.name for seat in table])):
            if name != seat.name:
                Member.objects.filter(pk=seat.pk).update(name=name)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0004_seat_requests_and_removal")]

    operations = [migrations.RunPython(fold_anew, migrations.RunPython.noop)]
