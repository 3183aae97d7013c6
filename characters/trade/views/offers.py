"""Buying, haggling, selling, giving and the stash."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, page, show
from campaigns.journal.models import Entry
from campaigns.rules.names import Key
from characters.trade import forms
from characters.trade.actions import offers, stash
from characters.trade.models import Merchant, Ware
from characters.trade.queries import friends_of, gifts_waiting, stash_of, stashed_thing, trading_as


def _dialog(request: HttpRequest, viewer: Viewer, template: str, **context: Any) -> HttpResponse:
    trading = trading_as(viewer, request.GET.get("sheet", ""))
    return show(request, viewer, f"characters/trade/{template}", **trading, **context)


@page
def buy_dialog(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    ware = viewer.get(Ware, key)
    return _dialog(request, viewer, "haggling.html#buy", ware=ware, form=forms.BuyForm())


@command
def buy_at_list(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return offers.buy_at_list(by, key, **cleaned(forms.BuyForm(request.POST)))


@command
def offer_to_buy(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return offers.offer_to_buy(by, key, **cleaned(forms.BuyForm(request.POST)))


@page
def sell_dialog(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    merchant = viewer.get(Merchant, key)
    return _dialog(request, viewer, "haggling.html#sell", merchant=merchant, form=forms.SellForm())


@command
def offer_to_sell(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return offers.offer_to_sell(by, key, **cleaned(forms.SellForm(request.POST)))


@command
def accept_offer(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return offers.accept_offer(by, key)


@command
def counter_offer(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return offers.counter_offer(by, key, **cleaned(forms.PriceForm(request.POST)))


@command
def end_offer(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return offers.end_offer(by, key)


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
            return offers.offer_coins(by, key, friend, typed["coins"])
    return offers.offer_thing(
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
