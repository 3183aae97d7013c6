"""Buying, haggling, selling, giving and the stash."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import path

from campaigns.actions.act import Intent
from campaigns.forms.base import cleaned
from campaigns.models.journal import Entry
from campaigns.queries.frame import slots
from campaigns.queries.viewer import Viewer
from campaigns.rules.names import Key
from campaigns.views.base import command, page, show
from characters.actions import stash, trade
from characters.forms import trade as forms
from characters.models.trade import Merchant, Ware
from characters.queries.trade import friends_of, gifts_waiting, stash_of, stashed_thing, trading_as

slots["sheet.tools"].add("characters/trade/give.html#live", 40)
slots["home.main"].add("characters/trade/trade.html#offers", 8)


def _dialog(request: HttpRequest, viewer: Viewer, template: str, **context: Any) -> HttpResponse:
    trading = trading_as(viewer, request.GET.get("sheet", ""))
    return show(request, viewer, f"characters/trade/{template}", **trading, **context)


@page
def buy_dialog(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    ware = viewer.get(Ware, key)
    return _dialog(request, viewer, "haggling.html#buy", ware=ware, form=forms.BuyForm())


@command
def buy_at_list(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return trade.buy_at_list(by, key, **cleaned(forms.BuyForm(request.POST)))


@command
def offer_to_buy(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return trade.offer_to_buy(by, key, **cleaned(forms.BuyForm(request.POST)))


@page
def sell_dialog(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    merchant = viewer.get(Merchant, key)
    return _dialog(request, viewer, "haggling.html#sell", merchant=merchant, form=forms.SellForm())


@command
def offer_to_sell(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return trade.offer_to_sell(by, key, **cleaned(forms.SellForm(request.POST)))


@command
def accept_offer(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return trade.accept_offer(by, key)


@command
def counter_offer(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return trade.counter_offer(by, key, **cleaned(forms.PriceForm(request.POST)))


@command
def end_offer(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return trade.end_offer(by, key)


@page
def hand_over_dialog(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    trading = trading_as(viewer, request.GET.get("sheet", ""))
    return show(
        request,
        viewer,
        "characters/trade/give.html#dialog",
        form=forms.GiveForm(),
        friends=friends_of(viewer, trading["trader"]),
        unanswered=gifts_waiting(viewer, trading["trader"]),
        stacks=[thing.key for thing in trading["things"] if thing.quantity > 1],
        to_stash=request.GET.get("to") == forms.STASH,
        **trading,
    )


@command
def hand_over(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    typed = cleaned(forms.GiveForm(request.POST))
    match typed["to"], typed["thing"]:
        case forms.STASH, forms.COINS:
            return stash.stash_coins(by, key, typed["coins"])
        case forms.STASH, thing:
            return stash.stash_thing(by, key, thing, typed["quantity"])
        case friend, forms.COINS:
            return trade.offer_coins(by, key, friend, typed["coins"])
    return trade.offer_thing(
        by, key, typed["to"], typed["thing"], typed["quantity"], typed["price"] or 0
    )


@page
def unstash_thing_dialog(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    thing = stashed_thing(viewer, key)
    return _dialog(request, viewer, "stash.html#thing", thing=thing, form=forms.TakeThingForm())


@command
def unstash_thing(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return stash.unstash_thing(by, thing=key, **cleaned(forms.TakeThingForm(request.POST)))


@page
def unstash_coins_dialog(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    coins = stash_of(viewer).coins
    return _dialog(request, viewer, "stash.html#coins", coins=coins, form=forms.TakeCoinsForm())


@command
def unstash_coins(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    typed = cleaned(forms.TakeCoinsForm(request.POST))
    return stash.stash_coins(by, typed["sheet"], -typed["coins"])


routes = [
    path("trade/wares/<slug:key>/", buy_dialog, name="buy_dialog"),
    path("trade/wares/<slug:key>/buy/", buy_at_list, name="buy_at_list"),
    path("trade/wares/<slug:key>/offer/", offer_to_buy, name="offer_to_buy"),
    path("trade/merchants/<slug:key>/sell/", sell_dialog, name="sell_dialog"),
    path("trade/merchants/<slug:key>/offer/", offer_to_sell, name="offer_to_sell"),
    path("trade/offers/<slug:key>/accept/", accept_offer, name="accept_offer"),
    path("trade/offers/<slug:key>/counter/", counter_offer, name="counter_price"),
    path("trade/offers/<slug:key>/end/", end_offer, name="end_offer"),
    path("trade/give/", hand_over_dialog, name="hand_over_dialog"),
    path("trade/give/<slug:key>/", hand_over, name="give"),
    path("trade/stash/things/<slug:key>/", unstash_thing_dialog, name="unstash_thing_dialog"),
    path("trade/stash/things/<slug:key>/take/", unstash_thing, name="unstash_thing"),
    path("trade/stash/coins/", unstash_coins_dialog, name="unstash_coins_dialog"),
    path("trade/stash/coins/take/", unstash_coins, name="unstash_coins"),
]
