"""What an offer's card says, and how an offer ends when it is replaced or its subject goes."""

import pytest

from campaigns.rules.dice import Dice
from campaigns.rules.refusals import Stale
from characters.party.actions import giving
from characters.sheets.actions import deeds, ownership
from characters.trade.actions import merchants, offers, stash
from characters.trade.models import Offer, Ware
from tests.characters.heroes import fresh, hero, thing_key
from tests.characters.trade.shops import shop, ware


def assert_closed(seat, offer, why):
    assert seat.reads()[-1].endswith(f"closes. {why}")
    card = seat.region("offers")
    assert why in card
    assert "<form" not in card
    assert "to answer" not in seat.region("waiting") + seat.table.gm.region("waiting")
    for answer in (offers.accept_offer, ()), (offers.counter_offer, (7,)):
        with pytest.raises(Stale, match="offer has closed"):
            seat.does(answer[0], offer, *answer[1])


def test_the_card_names_the_merchants_price_and_follows_it(table):
    mira, tom = hero(table), shop(table)
    table.gm.does(merchants.stock_things, tom.key, ("sword",))
    sword = Ware.objects.get()
    table.owner.does(offers.offer_to_buy, sword.key, mira.key, 35, 2)

    table.gm.does(merchants.change_ware, sword.key, 444, None, None)

    for seat in (table.owner, table.gm):
        assert "list price 888" in seat.region("offers")
        assert "worth" not in seat.region("offers")


@pytest.mark.parametrize(
    ("how", "why"),
    [
        ("bought", "It is sold out."),
        ("one bought", "Too few are left."),
        ("counted down", "It is sold out."),
        ("taken off", "It is no longer for sale."),
    ],
)
def test_an_offer_closes_when_the_ware_goes(table, how, why):
    mira, borin, lanterns = hero(table), hero(table, "Borin", table.other), ware(table, quantity=2)
    asked = table.other.does(offers.offer_to_buy, lanterns.key, borin.key, 35, 2).result
    offer = table.gm.does(offers.counter_offer, asked, 42).result

    if how == "counted down":
        table.gm.does(merchants.change_ware, lanterns.key, 50, 0, 2)
    elif how == "taken off":
        table.gm.does(merchants.remove_ware, lanterns.key)
    else:
        table.owner.does(
            offers.buy_at_list, lanterns.key, mira.key, 50, 2 if how == "bought" else 1
        )

    assert_closed(table.other, offer, why)


@pytest.mark.parametrize(
    ("how", "why"),
    [
        ("drunk", "Mira no longer has it."),
        ("stashed", "Mira no longer has it."),
        ("sold", "Mira no longer has it."),
        ("died", "Mira is out of play."),
        ("retired", "Mira is out of play."),
    ],
)
def test_an_offer_closes_when_the_thing_or_its_owner_goes(table, how, why):
    mira = hero(table, hp=5, max_hp=10, things=["healing-potion"])
    borin, potion = hero(table, "Borin", table.other), mira.things[0]
    offer = table.owner.does(offers.offer_thing, mira.key, borin.key, potion.key, price=9).result

    if how == "drunk":
        table.owner.does(deeds.use_up, mira.key, potion.key)
    elif how == "stashed":
        table.owner.does(stash.stash_thing, mira.key, potion.key)
    elif how == "sold":
        sale = table.owner.does(offers.offer_to_sell, shop(table).key, mira.key, potion.key, 5)
        table.gm.does(offers.accept_offer, sale.result)
    elif how == "died":
        table.gm.does(giving.give_damage, [mira.key], Dice.parse("30"))
    else:
        table.gm.does(ownership.retire, mira.key)

    assert_closed(table.other, offer, why)


@pytest.mark.parametrize("removed", [False, True])
def test_a_merchant_who_leaves_says_which_offers_close(table, removed):
    mira, lantern = hero(table), ware(table)
    table.owner.does(offers.offer_to_buy, lantern.key, mira.key, 35)

    if removed:
        table.gm.does(merchants.remove_merchant, lantern.merchant.key)
    else:
        table.gm.does(merchants.open_merchant, lantern.merchant.key, is_open=False)

    assert table.owner.reads()[-1] == (
        "The offer of Lantern (Tom → Mira) closes. The merchant has stopped trading."
    )
    assert not Offer.objects.exists()


def test_an_offer_outlasts_a_faint_and_a_sale_that_leaves_enough(table):
    mira, borin, lanterns = hero(table), hero(table, "Borin", table.other), ware(table, quantity=2)
    offer = table.other.does(offers.offer_to_buy, lanterns.key, borin.key, 35).result
    table.owner.does(offers.buy_at_list, lanterns.key, mira.key, 50)
    table.gm.does(giving.give_damage, [borin.key], Dice.parse("10"))
    table.gm.does(giving.give_healing, [borin.key], Dice.parse("10"))

    table.gm.does(offers.accept_offer, offer)

    assert fresh(borin).coins == 65


def test_a_closed_offer_stays_closed_after_restocking_until_it_is_put_away(table):
    mira, lantern = hero(table), ware(table)
    offer = table.owner.does(offers.offer_to_buy, lantern.key, mira.key, 35).result
    table.gm.does(merchants.change_ware, lantern.key, 50, 0, 1)
    table.gm.does(merchants.change_ware, lantern.key, 50, 5, 0)
    assert "It is sold out." in table.owner.region("offers")
    assert "Lantern" not in table.gm.region("offers")

    table.owner.does(offers.end_offer, offer)

    assert "Lantern" not in table.owner.region("offers")


def test_an_offer_stored_without_its_subject_takes_no_counter_offer(table):
    mira, lantern = hero(table), ware(table)
    offer = table.owner.does(offers.offer_to_buy, lantern.key, mira.key, 35).result
    Ware.objects.update(quantity=0)

    with pytest.raises(Stale, match="offer has closed"):
        table.gm.does(offers.counter_offer, offer, 42)


def test_the_giver_is_told_when_a_gift_replaces_another(table):
    mira, borin = hero(table), hero(table, "Borin", table.other)
    first = table.owner.post("give", mira.key, to=borin.key, thing="coins", coins=5)

    second = table.owner.post("give", mira.key, to=borin.key, thing="coins", coins=3)

    assert "replaces" not in first.text
    assert "This replaces the earlier offer, which was not taken: 5 coins." in second.text


def test_a_new_price_names_the_one_that_it_replaces_and_a_counter_offer_does_not(table):
    mira, lantern = hero(table), ware(table)
    table.owner.does(offers.offer_to_buy, lantern.key, mira.key, 45)
    offer = table.owner.does(offers.offer_to_buy, lantern.key, mira.key, 20).result
    table.owner.does(offers.accept_offer, table.gm.does(offers.counter_offer, offer, 30).result)

    assert [line for line in table.owner.reads() if "replaces" in line] == [
        "This replaces the earlier offer, which was not taken: Lantern for 45 coins."
    ]


def test_the_card_of_what_is_worn_says_so_while_it_is(table):
    mira, tom = hero(table, worn=["sword"]), shop(table)
    sword = thing_key(mira, "Sword")
    table.owner.does(offers.offer_to_sell, tom.key, mira.key, sword, 30)
    assert "in use" in table.owner.region("offers")

    table.owner.does(deeds.change_gear, mira.key, sword, worn=False)

    assert "in use" not in table.owner.region("offers")
