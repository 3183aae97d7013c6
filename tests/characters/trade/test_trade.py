"""Buying, haggling, selling, giving and the stash."""

from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.core.act import Intent
from campaigns.core.prose import fingerprint
from campaigns.rules.matching import Wanted
from campaigns.rules.refusals import NotAllowed, NotFound, Refusal, Stale
from campaigns.search.queries import search
from characters.party.actions import giving
from characters.sheets.models import Sheet
from characters.trade.actions import merchants, offers, stash
from characters.trade.models import Offer, Stash, Ware
from tests.cast import Table
from tests.characters.heroes import fresh, hero, numbers, thing_key
from tests.characters.trade.shops import shop, ware


def holds(row):
    row = fresh(row)
    return row.coins, {thing.spec.name: thing.quantity for thing in row.things}


def left(pile):
    return Ware.objects.get(pk=pile.pk).quantity


def haggled(table, mira, lantern, seat=None):
    offer = (seat or table.owner).does(offers.offer_to_buy, lantern.key, mira.key, 35).result
    return table.gm.does(offers.counter_offer, offer, 42).result


def test_e23_the_agreed_price_and_the_item_change_hands_at_once(table):
    mira, lantern = hero(table, coins=42), ware(table, price=50)
    offer = haggled(table, mira, lantern)
    assert holds(mira) == (42, {})

    table.owner.does(offers.accept_offer, offer)

    assert holds(mira) == (0, {"Lantern": 1})
    assert left(lantern) == 0
    assert table.owner.reads()[-3:] == [
        "Mira offers Tom 35 coins for Lantern.",
        "Tom asks 42 coins of Mira for Lantern.",
        "Mira buys Lantern from Tom for 42 coins.",
    ]


def test_e23_with_41_coins_nothing_changes_hands(table):
    mira, lantern = hero(table, coins=41), ware(table, price=50)
    offer = haggled(table, mira, lantern)

    response = table.owner.post("accept_offer", offer)

    assert "Mira cannot pay 42: the purse holds 41." in response.text
    assert (holds(mira), left(lantern)) == ((41, {}), 1)
    assert Offer.objects.get().key == offer


def test_an_offer_that_can_no_longer_be_paid_is_refused_and_flagged(table):
    mira, lantern = hero(table, coins=35), ware(table)
    offer = table.owner.does(offers.offer_to_buy, lantern.key, mira.key, 35).result
    table.owner.does(stash.stash_coins, mira.key, 1)

    with pytest.raises(Refusal, match="cannot pay 35"):
        table.gm.does(offers.accept_offer, offer)

    assert "Mira has only 34 in the purse." in table.gm.region("offers")
    assert (holds(mira), left(lantern)) == ((34, {}), 1)


def test_nobody_offers_coins_that_they_lack(table):
    mira, lantern = hero(table, coins=10), ware(table)

    with pytest.raises(Refusal, match="cannot pay 11"):
        table.owner.does(offers.offer_to_buy, lantern.key, mira.key, 11)


def test_the_last_item_is_sold_once_and_the_other_keeps_the_coins(table):
    mira, borin, lantern = hero(table), hero(table, "Borin", table.other), ware(table)
    first, second = haggled(table, mira, lantern), haggled(table, borin, lantern, table.other)
    table.owner.does(offers.accept_offer, first)

    with pytest.raises(Stale, match="offer has closed"):
        table.other.does(offers.accept_offer, second)

    assert (holds(mira), holds(borin)) == ((58, {"Lantern": 1}), (100, {}))


def test_a_new_offer_voids_the_last(table):
    mira, lantern = hero(table), ware(table)
    first = table.owner.does(offers.offer_to_buy, lantern.key, mira.key, 45).result
    table.owner.does(offers.offer_to_buy, lantern.key, mira.key, 20)

    with pytest.raises(NotFound, match="no longer stands"):
        table.gm.does(offers.accept_offer, first)

    assert Offer.objects.get().price == 20


def test_nobody_accepts_their_own_offer_or_anothers(table):
    mira, lantern = hero(table), ware(table)
    offer = table.owner.does(offers.offer_to_buy, lantern.key, mira.key, 1).result
    with pytest.raises(NotAllowed, match="speaks for the merchant"):
        table.owner.does(offers.accept_offer, offer)

    counter = table.gm.does(offers.counter_offer, offer, 99).result

    for seat in (table.gm, table.other):
        with pytest.raises(NotAllowed):
            seat.does(offers.accept_offer, counter)


def test_a_double_click_buys_once(table):
    mira, torches = hero(table), ware(table, "Torch", 2, None)

    for _ in range(2):
        table.owner.post(
            "buy_at_list", torches.key, sheet=mira.key, price=2, quantity=3, repeat_key="a"
        )

    assert (holds(mira), left(torches)) == ((94, {"Torch": 3}), None)


def test_a_purchase_at_list_names_the_price_that_was_seen(table):
    mira, lantern = hero(table), ware(table)
    table.gm.does(merchants.change_ware, lantern.key, 90, 1, 1)

    with pytest.raises(Stale, match="price has changed"):
        table.owner.does(offers.buy_at_list, lantern.key, mira.key, 50)


def test_a_merchant_may_sell_only_by_agreement(table):
    mira, lantern = hero(table), ware(table, merchant=shop(table, sells_at_list=False))

    with pytest.raises(Refusal, match="only by agreement"):
        table.owner.does(offers.buy_at_list, lantern.key, mira.key, 50)


def test_saving_a_new_price_does_not_restock_what_was_sold_meanwhile(table):
    mira, torches = hero(table), ware(table, "Torch", 2, 5)
    table.owner.does(offers.buy_at_list, torches.key, mira.key, 2, 2)

    table.gm.post("change_ware", torches.key, price=3, quantity=5, seen=5)

    assert Ware.objects.values_list("price", "quantity").get() == (3, 3)


def test_what_is_sold_comes_off_and_joins_the_stock(table):
    mira, tom = hero(table, worn=["amulet-of-dexterity"]), shop(table)
    amulet = fresh(mira).things[0]
    offer = table.owner.does(offers.offer_to_sell, tom.key, mira.key, amulet.key, 30).result

    table.gm.does(offers.accept_offer, offer)

    assert (holds(mira), numbers(mira).ac.total) == ((130, {}), 10)
    assert Ware.objects.values_list("spec", "price", "quantity").get() == (
        amulet.spec,
        amulet.spec.price,
        1,
    )


def test_accepting_checks_ownership_again(table):
    mira, tom = hero(table, things=["sword"]), shop(table)
    sword = thing_key(mira, "Sword")
    offer = table.owner.does(offers.offer_to_sell, tom.key, mira.key, sword, 30).result
    table.owner.does(stash.stash_thing, mira.key, sword)

    with pytest.raises(Stale, match="offer has closed"):
        table.gm.does(offers.accept_offer, offer)

    assert holds(mira) == (100, {})


def test_a_closed_merchant_is_unknown_to_players(table):
    mira, tom = hero(table), shop(table, "Nightshade", is_open=False)
    poison = ware(table, "Wolfsbane", merchant=tom)

    seen = [
        table.owner.get("trade").text,
        table.owner.region(f"stock:{tom.key}"),
        *table.owner.reads(),
    ]

    assert not any("Nightshade" in text or "Wolfsbane" in text for text in seen)
    assert table.owner.get("merchant", tom.key).status_code == 404
    assert table.owner.post("buy_at_list", poison.key, sheet=mira.key, price=50).status_code == 404
    assert not search(table.owner.viewer, Wanted.typed("wolfsbane"))
    table.gm.does(merchants.open_merchant, tom.key)
    assert [found.item.name for found in search(table.owner.viewer, Wanted.typed("wolfsbane"))] == [
        "Nightshade"
    ]


def test_closing_a_merchant_voids_its_offers(table):
    mira, lantern = hero(table), ware(table)
    offer = haggled(table, mira, lantern)

    table.gm.does(merchants.open_merchant, lantern.merchant.key, is_open=False)

    assert "no longer stands" in table.owner.post("accept_offer", offer).text
    assert holds(mira) == (100, {})


def test_a_merchant_is_removed_with_stock_and_offers_and_undo_brings_all_back(table):
    mira, lantern = hero(table), ware(table)
    offer = haggled(table, mira, lantern)
    table.gm.does(merchants.remove_merchant, lantern.merchant.key)
    assert not Ware.objects.exists()

    table.gm.undoes()
    table.owner.does(offers.accept_offer, offer)

    assert holds(mira) == (58, {"Lantern": 1})


def test_a_gift_waits_for_its_taker(table):
    mira, borin = hero(table, things=["sword"]), hero(table, "Borin", table.other)
    offer = table.owner.does(
        offers.offer_thing, mira.key, borin.key, thing_key(mira, "Sword")
    ).result
    assert "1 offer to answer" in table.other.region("waiting")
    assert "offer" not in table.owner.region("waiting")

    table.other.does(offers.accept_offer, offer)

    assert (holds(mira), holds(borin)) == ((100, {}), (100, {"Sword": 1}))
    assert table.last_line == "Mira gives Sword to Borin."


def test_friends_haggle_too(table):
    mira, borin = hero(table, things=["sword"]), hero(table, "Borin", table.other)
    sword = thing_key(mira, "Sword")
    offer = table.owner.does(offers.offer_thing, mira.key, borin.key, sword, price=20).result

    table.owner.does(offers.accept_offer, table.other.does(offers.counter_offer, offer, 12).result)

    assert (holds(mira), holds(borin)) == ((112, {}), (88, {"Sword": 1}))


def test_a_declined_gift_stays_with_the_giver(table):
    mira, borin = hero(table), hero(table, "Borin", table.other)
    offer = table.owner.does(offers.offer_coins, mira.key, borin.key, 30).result

    table.other.does(offers.end_offer, offer)

    assert (holds(mira), holds(borin)) == ((100, {}), (100, {}))
    assert table.last_line == "Borin declines the offer: 30 coins."


def test_between_ones_own_characters_a_gift_is_immediate(table):
    mira, mule = hero(table), hero(table, "Mule")

    table.owner.does(offers.offer_coins, mira.key, mule.key, 30)

    assert (holds(mira)[0], holds(mule)[0]) == (70, 130)


def test_the_fainted_do_not_trade(table):
    mira, lantern = hero(table, hp=0), ware(table)

    with pytest.raises(Refusal, match="deep faint"):
        table.owner.does(offers.buy_at_list, lantern.key, mira.key, 50)


def test_the_stash_is_shared(table):
    mira, borin = hero(table), hero(table, "Borin", table.other)
    table.gm.does(giving.give_named_things, [mira.key], "Pearl", 3)
    table.owner.does(stash.stash_thing, mira.key, thing_key(mira, "Pearl"), 2)
    table.owner.does(stash.stash_coins, mira.key, 40)
    pearls = Stash.objects.get().things[0].key

    table.other.does(stash.unstash_thing, borin.key, pearls, 2)
    table.other.does(stash.stash_coins, borin.key, -15)

    assert (holds(mira), holds(borin)) == ((60, {"Pearl": 1}), (115, {"Pearl": 2}))
    with pytest.raises(Stale, match="already taken"):
        table.owner.does(stash.unstash_thing, mira.key, pearls)
    with pytest.raises(Refusal, match="holds only 25"):
        table.owner.does(stash.stash_coins, mira.key, -26)


def test_nothing_of_another_campaign_can_be_named(table):
    far = Table(name="Far", names=("Gita", "Omar", "Pia"))
    mira, stranger, lantern = hero(table), hero(far), ware(far)

    assert table.owner.post("buy_at_list", lantern.key, sheet=mira.key, price=50).status_code == 404
    assert (
        table.owner.post("give", mira.key, to=stranger.key, thing="coins", coins=1).status_code
        == 404
    )


def test_no_run_of_exchanges_makes_or_loses_a_coin_or_a_thing(table):
    seats = {
        hero(table, things=["sword"]).key: table.owner,
        hero(table, "Borin", table.other).key: table.other,
    }
    table.gm.does(giving.give_named_things, list(seats), "Pearl", 5)
    chance, done = Random(6), 0

    def wealth():
        holders = [*Sheet.objects.all(), *Stash.objects.all()]
        return sum(h.coins for h in holders), sum(t.quantity for h in holders for t in h.things)

    for _ in range(150):
        me, friend = chance.sample(list(seats), 2)
        things = [t.key for h in (*Sheet.objects.all(), *Stash.objects.all()) for t in h.things]
        thing, count, price = chance.choice(things), chance.randint(1, 3), chance.randint(0, 90)
        offer = chance.choice([*Offer.objects.values_list("key", flat=True).order_by("pk"), "none"])
        action, *arguments = chance.choice(
            [
                (offers.offer_thing, me, friend, thing, count, price),
                (offers.offer_coins, me, friend, price),
                (offers.accept_offer, offer),
                (offers.accept_offer, offer),
                (offers.counter_offer, offer, price),
                (stash.stash_thing, me, thing, count),
                (stash.unstash_thing, me, thing, count),
                (stash.stash_coins, me, price - 45),
            ]
        )
        try:
            action(Intent(seats[me].member), *arguments)
            done += 1
        except Refusal:
            pass
        assert wealth() == (200, 11)
    assert done > 40


def test_a_merchants_page_costs_the_same_however_much_is_on_it(table, django_assert_num_queries):
    mira, tom = hero(table), shop(table)
    table.owner.does(offers.offer_to_buy, ware(table, merchant=tom).key, mira.key, 1)
    assert table.owner.client
    with CaptureQueriesContext(connection) as few:
        table.owner.get("merchant", tom.key)
    budget = len(few)
    for number in range(6):
        table.owner.does(
            offers.offer_to_buy, ware(table, f"Gem {number}", merchant=tom).key, mira.key, 1
        )

    with django_assert_num_queries(budget):
        assert "Gem 5" in table.owner.get("merchant", tom.key).text


def test_a_description_refuses_a_link_that_would_hide_nothing(table):
    merchant = shop(table)
    typed = "[[The Lich King|A kind old man]] sells maps."

    reply = table.gm.post("describe_merchant", merchant.key, text=typed, seen=fingerprint(""))

    assert "everyone would read “The Lich King” too" in reply.text
    assert "Lich" not in table.owner.get("merchant", merchant.key).text
