"""Changes to a sheet's numbers, things, traits and effects."""

from django.http import HttpRequest

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned, valid
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command
from campaigns.journal.models import Entry
from campaigns.rules.names import Key
from characters.party.actions import giving
from characters.powers.actions import take_condition
from characters.rules.edits import SetSkill
from characters.sheets import forms
from characters.sheets.actions import edits, revisions, skills
from characters.sheets.views.page import figure_named


@command
def edit_figure(request: HttpRequest, viewer: Viewer, by: Intent, key: Key, name: str) -> Entry:
    edit = valid(forms.FigureForm(request.POST)).edit(figure_named(name), viewer.house_rules)
    return edits.edit_number(by, key, edit)


@command
def set_skill(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return edits.edit_number(by, key, SetSkill(**cleaned(forms.SkillValueForm(request.POST))))


@command
def teach_skill(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    sent = cleaned(forms.TypedSkillForm(request.POST))
    return edits.add_skill(by, key, sent["chosen"] or sent["typed"])


@command
def strike_use(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return edits.strike_use(by, key, cleaned(forms.NamedForm(request.POST))["name"])


@command
def remove_skill(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return skills.remove_skill(by, key, **cleaned(forms.NamedForm(request.POST)))


@command
def rename_skill(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return skills.rename_skill(by, key, **cleaned(forms.SkillRenamingForm(request.POST)))


@command
def change_specialty(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    sent = cleaned(forms.SpecialtyChangeForm(request.POST))
    return skills.change_specialty(by, key, sent["specialty"], move_points=sent["move_points"])


@command
def add_thing(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    typed = cleaned(forms.NewThingForm(request.POST))
    if entry := typed.pop("entry"):
        return edits.add_thing(by, key, entry, typed["quantity"])
    return edits.add_plain_thing(by, key, **typed)


@command
def quantity(request: HttpRequest, viewer: Viewer, by: Intent, key: Key, thing: Key) -> Entry:
    return edits.change_quantity(by, key, thing, valid(forms.QuantityForm(request.POST)).by)


@command
def add_trait(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return edits.add_trait(by, key, **cleaned(forms.EntryForm(request.POST)))


@command
def remove_trait(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return edits.remove_trait(by, key, **cleaned(forms.NamedForm(request.POST)))


@command
def add_effect(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    entry = cleaned(forms.EntryForm(request.POST))["entry"]
    return (
        giving.give_condition(by, [key], entry) if viewer.is_gm else take_condition(by, key, entry)
    )


@command
def end_effect(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return edits.end_effect(by, key, **cleaned(forms.NamedForm(request.POST)))


@command
def answer_revision(
    request: HttpRequest, viewer: Viewer, by: Intent, key: Key, kind: str, entry: Key
) -> Entry:
    answer = cleaned(forms.RevisionForm(request.POST))
    return revisions.answer_revision(by, key, kind, entry, **answer)
