"""Haggling and giving, on the players' phones."""

from characters.trade.actions import merchants, offers
from characters.trade.models import Ware
from tests.browser.screens import expect, faults_of
from tests.browser.visitors import Visitor
from tests.characters.heroes import hero
from tests.characters.trade.shops import shop


def test_a_haggler_sees_the_list_price_and_then_why_the_offer_closed(table, browse):
    mira, borin, tom = hero(table), hero(table, "Borin", table.other), shop(table)
    table.gm.does(merchants.stock_things, tom.key, ("sword",), 1)
    sword = Ware.objects.get()
    table.gm.does(merchants.change_ware, sword.key, 77, 1, 1)
    asked = table.owner.does(offers.offer_to_buy, sword.key, mira.key, 35).result
    table.gm.does(offers.counter_offer, asked, 60)
    phone = Visitor(browse(table.owner, "merchant", tom.key))
    card = phone.page.locator(".offer")
    expect(card).to_contain_text("list price 77")

    table.other.does(offers.buy_at_list, sword.key, borin.key, 77)

    expect(card).to_contain_text("It is sold out.")
    expect(card.get_by_role("button")).to_have_count(1)
    assert not faults_of(phone.page)
    phone.taps("Got it", card)
    expect(card).to_have_count(0)


def test_a_gift_shows_on_the_sheet_and_a_second_is_known_to_replace_it(table, browse):
    mira, _ = hero(table), hero(table, "Borin", table.other)
    phone = Visitor(browse(table.owner, table.url("sheet", mira.key) + "#things"))

    for coins in (5, 3):
        phone.taps("Hand over")
        phone.types("How much", coins)
        phone.ticks("Borin")
        expect(phone.view.get_by_text("has yet to answer")).to_be_visible(visible=coins == 3)
        phone.sends("Hand over")
        expect(phone.page.locator(".offer:visible")).to_contain_text(f"{coins} coins")

    expect(phone.page.locator("#toasts")).to_contain_text("which was not taken: 5 coins")


def test_what_is_worn_is_marked_where_it_can_be_sold_or_given(table, browse):
    mira, tom = hero(table, worn=["sword"], things=["amulet-of-dexterity"]), shop(table)
    places = {"Sell": table.url("merchant", tom.key), "Put in": table.url("trade")}
    places["Hand over"] = table.url("sheet", mira.key) + "#things"
    phone = Visitor(browse(table.owner))

    for button, address in places.items():
        phone.page.goto(address)
        phone.taps(button)

        marked = phone.page.locator("dialog[open] label").filter(has_text="in use")
        expect(marked).to_have_count(1)
        expect(marked).to_contain_text("Sword")
