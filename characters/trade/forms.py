"""What people type to keep shop, to haggle and to give."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.core.forms.base import DescriptionField, KeyField, KeysField, NameField, NumberField
from characters.inventions.forms.fields import QuantityField
from characters.rules.sheet import MAX_QUANTITY
from characters.rules.specs import MAX_COINS

STASH = "stash"  # as the one to whom something is given
COINS = "coins"  # as the thing that is given


class CoinsField(NumberField):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"min_value": 0, "max_value": MAX_COINS, **options})


class InStockField(NumberField):
    def __init__(self) -> None:
        super().__init__(
            label=_("In stock"),
            help_text=_("Left empty, it never runs out."),
            min_value=0,
            max_value=MAX_QUANTITY,
            required=False,
        )


class MerchantForm(forms.Form):
    name = NameField(label=pgettext_lazy("person", "Name"))
    sells_at_list = forms.BooleanField(
        label=_("Players may buy at list price without asking"), required=False, initial=True
    )


class NewMerchantForm(MerchantForm):
    field_order = ["name", "description"]

    description = DescriptionField(label=_("What the party sees"))


class OpeningForm(forms.Form):
    is_open = forms.BooleanField(required=False)


class StockForm(forms.Form):
    things = KeysField(error_messages={"required": _("Choose at least one thing.")})
    quantity = InStockField()


class PlainWareForm(forms.Form):
    name = NameField(label=_("Name"))
    price = CoinsField(label=_("List price"))
    quantity = InStockField()


class WareForm(forms.Form):
    price = CoinsField(label=_("List price"))
    quantity = InStockField()
    seen = NumberField(required=False, widget=forms.HiddenInput)


class PriceForm(forms.Form):
    price = CoinsField(label=_("Your price, for the lot"))


class BuyForm(PriceForm):
    sheet = KeyField()
    quantity = QuantityField()


class SellForm(BuyForm):
    thing = KeyField(error_messages={"required": _("Choose a thing.")})


class GiveForm(forms.Form):
    to = KeyField(error_messages={"required": _("Choose who gets it.")})
    thing = KeyField(error_messages={"required": _("Choose a thing.")})
    coins = CoinsField(label=_("How much"), min_value=1, required=False)
    quantity = QuantityField()
    price = CoinsField(label=_("Ask a price for it"), required=False)

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("thing") == COINS and self.cleaned_data.get("coins", 0) is None:
            self.add_error("coins", _("Give at least one coin."))
        return self.cleaned_data


class TakeThingForm(forms.Form):
    sheet = KeyField()
    quantity = QuantityField()


class TakeCoinsForm(forms.Form):
    sheet = KeyField()
    coins = CoinsField(label=_("How much"), min_value=1)
