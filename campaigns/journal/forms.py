"""The message box, the filters of the journal, undo and overruling."""

from typing import Any

from django import forms

from campaigns.core.forms.base import KeyField, NameField, NumberField, TextField
from campaigns.journal.lines import Topic
from campaigns.rules.talk import MAX_MESSAGE


class TalkForm(forms.Form):
    text = TextField(max_length=MAX_MESSAGE)
    to = KeyField(required=False)
    die = NumberField(min_value=2, max_value=100, required=False)
    voice = NameField(required=False)

    def clean_to(self) -> str | None:
        """Returns "" for the whole table, and None, which is nobody, if no listener was sent."""
        return self.cleaned_data["to"] if "to" in self.data else None


class SearchForm(forms.Form):
    q = forms.CharField(max_length=200, required=False)


class JournalForm(SearchForm):
    about = KeyField(required=False)
    topic = forms.ChoiceField(choices=Topic.choices, required=False)
    upto = NumberField(min_value=0, max_value=2**62, required=False)


class SeenEntryForm(forms.Form):
    number = NumberField(required=False, min_value=1, max_value=2**62)


class UndoForm(forms.Form):
    number = NumberField(min_value=1, max_value=2**62)
    confirmed = forms.BooleanField(required=False)


class NumbersField(forms.Field):
    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> tuple[int, ...]:
        return tuple(NumberField(max_value=2**62).clean(one) for one in value or ())


class ReadForm(forms.Form):
    numbers = NumbersField()


class OverruleForm(forms.Form):
    number = NumberField(min_value=1, max_value=2**62)
    faces = NumbersField()
