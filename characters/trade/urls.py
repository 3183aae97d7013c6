"""The addresses of merchants, offers and the stash."""

from django.urls import path

from characters.trade.views import merchants, offers

urlpatterns = [
    path("trade/", merchants.trade, name="trade"),
    path("trade/merchants/", merchants.add_merchant, name="add_merchant"),
    path("trade/merchants/<slug:key>/", merchants.merchant, name="merchant"),
    path("trade/merchants/<slug:key>/edit/", merchants.merchant_dialog, name="merchant_dialog"),
    path("trade/merchants/<slug:key>/change/", merchants.change_merchant, name="change_merchant"),
    path(
        "trade/merchants/<slug:key>/describe/",
        merchants.describe_merchant,
        name="describe_merchant",
    ),
    path("trade/merchants/<slug:key>/picture/", merchants.set_picture, name="set_merchant_picture"),
    path(
        "trade/merchants/<slug:key>/picture/remove/",
        merchants.remove_picture,
        name="remove_merchant_picture",
    ),
    path("trade/merchants/<slug:key>/open/", merchants.open_merchant, name="open_merchant"),
    path("trade/merchants/<slug:key>/remove/", merchants.remove_merchant, name="remove_merchant"),
    path("trade/merchants/<slug:key>/stock/", merchants.stock_dialog, name="stock_dialog"),
    path("trade/merchants/<slug:key>/stock/listed/", merchants.stock_things, name="stock_things"),
    path(
        "trade/merchants/<slug:key>/stock/plain/",
        merchants.stock_plain_thing,
        name="stock_plain_thing",
    ),
    path("trade/wares/<slug:key>/edit/", merchants.ware_dialog, name="ware_dialog"),
    path("trade/wares/<slug:key>/change/", merchants.change_ware, name="change_ware"),
    path("trade/wares/<slug:key>/remove/", merchants.remove_ware, name="remove_ware"),
    path("trade/wares/<slug:key>/", offers.buy_dialog, name="buy_dialog"),
    path("trade/wares/<slug:key>/buy/", offers.buy_at_list, name="buy_at_list"),
    path("trade/wares/<slug:key>/offer/", offers.offer_to_buy, name="offer_to_buy"),
    path("trade/merchants/<slug:key>/sell/", offers.sell_dialog, name="sell_dialog"),
    path("trade/merchants/<slug:key>/offer/", offers.offer_to_sell, name="offer_to_sell"),
    path("trade/offers/<slug:key>/accept/", offers.accept_offer, name="accept_offer"),
    path("trade/offers/<slug:key>/counter/", offers.counter_offer, name="counter_price"),
    path("trade/offers/<slug:key>/end/", offers.end_offer, name="end_offer"),
    path("trade/give/", offers.hand_over_dialog, name="hand_over_dialog"),
    path("trade/give/<slug:key>/", offers.hand_over, name="give"),
    path(
        "trade/stash/things/<slug:key>/", offers.unstash_thing_dialog, name="unstash_thing_dialog"
    ),
    path("trade/stash/things/<slug:key>/take/", offers.unstash_thing, name="unstash_thing"),
    path("trade/stash/coins/", offers.unstash_coins_dialog, name="unstash_coins_dialog"),
    path("trade/stash/coins/take/", offers.unstash_coins, name="unstash_coins"),
]
