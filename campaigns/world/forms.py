"""Writing and revealing a page of the world."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import KeyField, KeysField, NameField, NumberField, TextField
from campaigns.pictures.forms import PictureField
from campaigns.stage.backdrops.choices import Backdrop
from campaigns.world.models import MAX_REWARD, PageKind, QuestOutcome


class PageDetailsForm(forms.Form):
    kind = forms.TypedChoiceField(
        label=_("What it is"), choices=PageKind.choices, coerce=PageKind, widget=forms.RadioSelect
    )
    name = NameField(label=_("Title"))
    reward = NumberField(
        label=_("Reward, in XP"), min_value=0, max_value=MAX_REWARD, required=False
    )

    def clean_reward(self) -> int:
        return self.cleaned_data["reward"] or 0


class NewPageForm(PageDetailsForm):
    text = TextField(label=_("What players will read"), rows=8)
    secret = TextField(label=_("For the GM alone"), rows=6)
    parent = KeyField(required=False, empty_value=None)


class NewPageAddressForm(forms.Form):
    kind = forms.ChoiceField(choices=PageKind.choices, required=False)
    parent = KeyField(required=False)


class ChangedDetailsForm(PageDetailsForm):
    """Keeps only the fields that were sent, so that a stale one overwrites nothing."""

    backdrop = forms.ChoiceField(choices=Backdrop.choices, required=False)

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.fields = {name: field for name, field in self.fields.items() if name in self.data}


class RevealPageForm(forms.Form):
    to = forms.ChoiceField(choices=[(to, to) for to in ("all", "some", "none")])
    readers = KeysField(required=False)

    def clean_readers(self) -> tuple[str, ...] | None:
        to, readers = self.cleaned_data.get("to"), self.cleaned_data["readers"]
        if to == "some" and not readers:
            raise forms.ValidationError(_("Choose at least one player."))
        return None if to == "all" else readers if to == "some" else ()


class OutcomeForm(forms.Form):
    outcome = forms.TypedChoiceField(choices=QuestOutcome.choices, coerce=QuestOutcome)


class SecrecyForm(forms.Form):
    secret = forms.BooleanField(required=False)


class IllustrationForm(forms.Form):
    picture = PictureField(label=_("Picture"))
    caption = NameField(label=_("Caption"), required=False)
    # The tick outlasts the sending, or the next picture would be shown to everyone.
    secret = forms.BooleanField(
        label=_("For the GM alone"), required=False, widget=forms.CheckboxInput({"data-keep": True})
    )
