"""The trade page, a merchant's page, and the GM's tools for merchants and stock."""

from django.http import HttpRequest, HttpResponse

from campaigns.core.act import Intent
from campaigns.core.forms.base import DescriptionForm, cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, gm_page, page, show
from campaigns.core.views.replies import go_to
from campaigns.faces.forms import LikenessForm
from campaigns.journal.models import Entry
from campaigns.library.queries.entries import listed
from campaigns.rules.names import Key
from characters.kinds import THING
from characters.trade import forms
from characters.trade.actions import merchants
from characters.trade.models import Merchant, Ware

DIALOGS = "characters/trade/shopkeeping.html"


@page
def trade(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "characters/trade/trade.html", form=forms.NewMerchantForm())


@page
def merchant(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    row = viewer.get(Merchant, key)
    return show(request, viewer, "characters/trade/merchant.html", merchant=row)


@command
def add_merchant(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    entry = merchants.add_merchant(by, **cleaned(forms.NewMerchantForm(request.POST)))
    return go_to(request, viewer.url("merchant", entry.result))


@gm_page
def merchant_dialog(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    row = viewer.get(Merchant, key)
    form = forms.MerchantForm(initial={"name": row.name, "sells_at_list": row.sells_at_list})
    return show(request, viewer, f"{DIALOGS}#merchant", merchant=row, form=form)


@command
def change_merchant(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return merchants.change_merchant(by, key, **cleaned(forms.MerchantForm(request.POST)))


@command
def describe_merchant(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return merchants.describe_merchant(by, key, **cleaned(DescriptionForm(request.POST)))


@command
def set_picture(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    viewer.require_gm()  # before the slow work of reading the picture
    typed = cleaned(LikenessForm(request.POST, request.FILES))
    return merchants.set_merchant_picture(by, key, **typed)


@command
def remove_picture(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return merchants.set_merchant_picture(by, key, None)


@command
def open_merchant(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return merchants.open_merchant(by, key, **cleaned(forms.OpeningForm(request.POST)))


@command
def remove_merchant(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    merchants.remove_merchant(by, key)
    return go_to(request, viewer.url("trade"))


@gm_page
def stock_dialog(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    return show(
        request,
        viewer,
        f"{DIALOGS}#stock",
        merchant=viewer.get(Merchant, key),
        things=listed(viewer, THING),
        form=forms.StockForm(),
        plain=forms.PlainWareForm(auto_id="plain_%s"),
    )


@command
def stock_things(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return merchants.stock_things(by, key, **cleaned(forms.StockForm(request.POST)))


@command
def stock_plain_thing(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return merchants.stock_plain_thing(by, key, **cleaned(forms.PlainWareForm(request.POST)))


@gm_page
def ware_dialog(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    ware = viewer.get(Ware, key)
    initial = {"price": ware.price, "quantity": ware.quantity, "seen": ware.quantity}
    return show(request, viewer, f"{DIALOGS}#ware", ware=ware, form=forms.WareForm(initial=initial))


@command
def change_ware(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return merchants.change_ware(by, key, **cleaned(forms.WareForm(request.POST)))


@command
def remove_ware(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return merchants.remove_ware(by, key)
