"""What is typed to declare a topic, add points to one, or hand out a book."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import KeyField, KeysField, NameField, NumberField, TextField
from magic.research.text import SOURCES
from magic.rules.research import MAX_POINTS, PointSource

MAX_WISH = 2000


class TopicForm(forms.Form):
    name = NameField(label=_("Direction"), help_text=_("A few words, such as “Flight”."))
    wish = TextField(
        label=_("The result wished for"),
        help_text=_("It stays fixed, and every result is measured against it."),
        required=True,
        max_length=MAX_WISH,
        rows=4,
    )


class SpellKeyForm(forms.Form):
    spell = KeyField()


class PointsForm(forms.Form):
    topic = KeyField(error_messages={"required": _("Choose a topic.")})
    source = forms.TypedChoiceField(
        label=_("Thanks to"),
        choices=[(source.value, label) for source, label in SOURCES.items()],
        coerce=PointSource,
        initial=PointSource.LIBRARY.value,
        widget=forms.RadioSelect,
    )
    points = NumberField(
        label=_("RP to add"),
        help_text=_("A minus takes it away."),
        min_value=-MAX_POINTS,
        max_value=MAX_POINTS,
        initial=1,
    )
    reason = NameField(label=_("In a few words"), required=False)


class BookGiftForm(forms.Form):
    book = KeyField(error_messages={"required": _("Choose a book.")})
    sheets = KeysField(required=False)


class BookLossForm(forms.Form):
    book = KeyField()
