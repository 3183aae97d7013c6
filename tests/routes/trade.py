"""Merchants, offers, gifts and the stash."""

from campaigns.core.prose import fingerprint
from characters.trade.actions import offers, stash
from characters.trade.models import Stash
from tests.characters.heroes import hero, thing_key
from tests.characters.trade.shops import shop, ware
from tests.routes.cases import GM, MEMBERS, OWNER, Visit, case


def at_counter(route, allowed, data=None):
    @case(route, allowed)
    def _(table):
        hero(table, things=["sword"])
        merchant = ware(table).merchant
        return Visit(merchant.key, data=data, regions=[f"stock:{merchant.key}"])


def of_ware(route, allowed, data=None):
    @case(route, allowed)
    def _(table):
        sheet, lantern = hero(table), ware(table, quantity=3)
        sent = data if data is None or allowed == GM else {"sheet": sheet.key, **data}
        return Visit(lantern.key, data=sent, regions=[f"stock:{lantern.merchant.key}"])


def offered(table):
    return table.owner.does(offers.offer_to_buy, ware(table).key, hero(table).key, 35).result


def stashed(table):
    mira = hero(table, things=["sword"])
    table.owner.does(stash.stash_thing, mira.key, thing_key(mira, "Sword"))
    table.owner.does(stash.stash_coins, mira.key, 10)
    return mira.key, Stash.objects.get(campaign=table.campaign).things[0].key


at_counter("merchant", MEMBERS)
at_counter("merchant_dialog", GM)
at_counter("change_merchant", GM, {"name": "Old Tom"})
at_counter("describe_merchant", GM, {"text": "One-eyed.", "seen": fingerprint("")})
at_counter("open_merchant", GM, {"is_open": "false"})
at_counter("remove_merchant", GM, {})
at_counter("stock_dialog", GM)
at_counter("stock_things", GM, {"things": ["rope", "sword"], "quantity": 2})
at_counter("stock_plain_thing", GM, {"name": "Pie", "price": 1})
at_counter("sell_dialog", OWNER)
of_ware("ware_dialog", GM)
of_ware("change_ware", GM, {"price": 60, "quantity": 1, "seen": 3})
of_ware("remove_ware", GM, {})
of_ware("buy_dialog", OWNER)
of_ware("buy_at_list", OWNER, {"price": 50})
of_ware("offer_to_buy", OWNER, {"price": 35})


@case("trade", MEMBERS)
def _(table):
    offered(table)
    stashed(table)
    return Visit()


@case("add_merchant", GM)
def _(table):
    return Visit(data={"name": "Tom"})


@case("offer_to_sell", OWNER)
def _(table):
    mira = hero(table, things=["sword"])
    sent = {"sheet": mira.key, "thing": thing_key(mira, "Sword"), "price": 9}
    return Visit(shop(table).key, data=sent)


@case("accept_offer", GM)
def _(table):
    return Visit(offered(table), data={})


@case("counter_price", GM)
def _(table):
    return Visit(offered(table), data={"price": 42})


@case("end_offer", GM | OWNER)
def _(table):
    return Visit(offered(table), data={})


@case("hand_over_dialog", OWNER)
def _(table):
    hero(table, "Borin", table.other)
    return Visit(query={"sheet": hero(table, things=["sword"]).key})


@case("give", OWNER)
def _(table):
    mira, borin = hero(table), hero(table, "Borin", table.other)
    sent = {"to": borin.key, "thing": "coins", "coins": 5}
    return Visit(mira.key, data=sent, regions=[f"give:{mira.key}"])


@case("unstash_thing_dialog", OWNER)
def _(table):
    return Visit(stashed(table)[1])


@case("unstash_thing", OWNER)
def _(table):
    sheet, thing = stashed(table)
    return Visit(thing, data={"sheet": sheet})


@case("unstash_coins_dialog", OWNER)
def _(table):
    stashed(table)
    return Visit()


@case("unstash_coins", OWNER)
def _(table):
    return Visit(data={"sheet": stashed(table)[0], "coins": 4})
