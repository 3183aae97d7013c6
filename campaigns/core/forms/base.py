"""The base of every form, and the fields that many share."""

from typing import Any, TypeVar

from django import forms
from django.forms.renderers import TemplatesSetting
from django.utils.translation import gettext

from campaigns.core.markup import masked_name
from campaigns.journal.text import dice_text
from campaigns.rules.dice import BadDice, Dice
from campaigns.rules.names import MAX_NAME, MAX_TEXT, tidy
from campaigns.rules.refusals import Refusal

F = TypeVar("F", bound=forms.BaseForm)


class Renderer(TemplatesSetting):
    form_template_name = "components/form.html"
    field_template_name = "components/field.html"


class Invalid(Exception):
    """Carries a form's errors. Each is shown at its field, and what was typed stays."""

    def __init__(self, form: forms.BaseForm) -> None:
        self.messages = [
            (form.add_prefix(name), " ".join(map(str, errors)))
            for name, errors in form.errors.items()
        ]


def valid(form: F) -> F:
    if not form.is_valid():
        raise Invalid(form)
    return form


def cleaned(form: forms.BaseForm) -> dict[str, Any]:
    return valid(form).cleaned_data


def worded(refusal: Refusal) -> str:
    sentence = gettext(refusal.sentence)
    return sentence % refusal.details if refusal.details else sentence


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_length": MAX_NAME, **options})
        self.widget.attrs.setdefault("autocomplete", "off")

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class TextField(forms.CharField):
    """Takes optional text. It has no `maxlength`, which would silently cut what is pasted."""

    def __init__(self, *, rows: int = 3, **options: Any) -> None:
        widget = forms.Textarea(attrs={"rows": rows})
        super().__init__(**{"max_length": MAX_TEXT, "required": False, "widget": widget, **options})
        self.widget.attrs.pop("maxlength", None)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class DescriptionField(TextField):
    """Refuses `[[name|other words]]`: players read this text as typed, hidden name and all."""

    def validate(self, value: str) -> None:
        super().validate(value)
        if name := masked_name(value):
            sentence = gettext(
                "Links work only on the pages of the world. Here everyone would read “%(name)s” "
                "too, so write the words without the brackets."
            )
            raise forms.ValidationError(sentence, code="link", params={"name": name})


class NumberField(forms.IntegerField):
    """Takes a whole number that is always bounded, with any kind of minus sign."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"min_value": -1_000_000, "max_value": 1_000_000, **options})

    def to_python(self, value: Any) -> int | None:
        if isinstance(value, str):
            value = "".join(value.replace("−", "-").replace("–", "-").split())
        return super().to_python(value)


class DiceField(forms.Field):
    def prepare_value(self, value: Any) -> Any:
        """Shows dice as the reader's language writes them, and leaves typed text as it is."""
        return dice_text(value) if isinstance(value, Dice) else value

    def to_python(self, value: Any) -> Dice | None:
        if not str(value or "").strip():
            return None
        try:
            return Dice.parse(str(value))
        except BadDice as refusal:
            raise forms.ValidationError(worded(refusal), code="dice") from refusal


class KeyField(forms.SlugField):
    widget = forms.HiddenInput


class KeysField(forms.Field):
    """Takes several keys under one name, as checkboxes send them. The action checks each."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> tuple[str, ...]:
        return tuple(dict.fromkeys(KeyField().clean(key) for key in value or ()))


class ProseForm(forms.Form):
    """Reads what the `{% prose %}` tag sends."""

    text = TextField()
    seen = forms.CharField(max_length=64)


class DescriptionForm(ProseForm):
    text = DescriptionField()
