"""An invention is priced as it is typed and as it is decided, and a fight is made to measure."""

from campaigns.proposals.models import Proposal
from characters.kinds import TRAIT
from characters.rules.powers.power import first, parts_in
from characters.rules.powers.terms import Uses
from combat.rules.prices.pricing import points_paid
from tests.browser.screens import LAPTOP, expect, faults_of
from tests.browser.visitors import Visitor
from tests.campaigns.proposals.bargains import proposed
from tests.combat.fights.arena import fighter
from tests.combat.prices.inventions import STUNNING
from tests.magic.casters import mage, succeeded

PLAYED_OUT = 240_000  # milliseconds, for a thousand fights on a busy machine


def test_the_gm_counters_an_over_strong_trait_with_a_tamer_version_in_two_taps(table, browse):
    key = proposed(table, fighter(table, hp=14, ac=14, level=1), STUNNING)
    gm, player = browse(table.gm, "proposals"), browse(table.owner, table.url("proposal", key))

    gm.get_by_role("link", name="What is it worth?").click()
    offer = gm.get_by_role("group", name="With a limit")
    expect(offer).to_be_visible(timeout=PLAYED_OUT)
    expect(gm.get_by_text("is far beyond anything in the library.")).to_be_visible()
    assert not faults_of(gm)
    offer.get_by_role("button", name="Offer this").click()

    expect(player.get_by_role("button", name="Accept the offer")).to_be_visible()
    countered = TRAIT.codec.load(Proposal.objects.get(key=key).stored)
    assert first(parts_in(countered), Uses)
    assert points_paid(countered.price) > 0
    expect(gm.get_by_text("It would cost")).to_be_visible(timeout=PLAYED_OUT)


def test_a_player_takes_the_fair_price_into_a_draft(table, browse):
    fighter(table)
    page = browse(table.owner, table.url("invent", "trait") + "?copy=heavy-hand")
    page.get_by_label("Name", exact=True).fill("Fist of oak")
    page.locator("[name=price-dexterity]").fill("0")

    expect(page.get_by_text("It would cost 0 points")).to_be_visible(timeout=PLAYED_OUT)
    page.get_by_role("button", name="Put this in the form").click(timeout=PLAYED_OUT)

    expect(page.get_by_text("which is fair")).to_be_visible(timeout=PLAYED_OUT)
    expect(page.get_by_label("Name", exact=True)).to_have_value("Fist of oak")
    assert not faults_of(page)


def test_a_verdict_places_the_spell_that_it_starts_from(table, browse):
    gm = browse(table.gm, table.url("verdict", succeeded(table, mage(table))), size=LAPTOP)

    gm.get_by_label("Start from any standard spell").select_option("hailstorm")

    expect(gm.get_by_text("For its mana it is like a level")).to_be_visible(timeout=PLAYED_OUT)


def test_a_fight_is_made_in_the_dialog_that_starts_it(table, browse):
    fighter(table, hp=30, ac=16)
    gm = Visitor(browse(table.gm, "fight"))

    gm.taps("Start a fight")
    gm.view.get_by_text("Make me a fight").click()
    gm.view.get_by_label("Which creatures").select_option("undead")
    gm.taps("Fair")

    expect(gm.view).to_contain_text("Tap again for another.")
    expect(gm.view).to_contain_text("The party wins")
    assert not faults_of(gm.page)
    gm.sends("Start the fight")
    expect(gm.page.locator(".fighter").nth(1)).to_be_visible()
