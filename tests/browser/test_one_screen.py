"""The GM runs the evening from one screen, and any section is at most two taps away."""

import pytest

from campaigns.stage.actions import show_source
from tests.browser.screens import LAPTOP, expect
from tests.browser.sight import covered_on
from tests.browser.visitors import Visitor
from tests.campaigns.world.lore import page
from tests.combat.fights.arena import Arena, fighter, foe


@pytest.mark.parametrize("route", ["home", "fight"])
def test_the_scene_the_tools_the_party_and_the_talk_need_no_scrolling(table, browse, route):
    for name in ("Mira", "Bran", "Zoya", "Yar"):
        fighter(table, name)
    cellar = table.run(lambda: page(table, "The cellar", secret="The key is in the cask."))
    table.gm.does(show_source, "page", cellar)
    if route == "fight":
        Arena(table, foe())

    gm = browse(table.gm, route, size=LAPTOP)

    for part in (
        gm.locator("#scene").get_by_text("The key is in the cask."),
        gm.get_by_role("group", name="For the ticked characters"),
        gm.locator(".party-cards, .fighters"),
    ):
        expect(part).to_be_in_viewport(ratio=0.9)
    expect(gm.get_by_label("Message or roll")).to_be_in_viewport()
    assert covered_on(gm) == []


def test_a_phone_reaches_a_section_of_another_place_in_two_taps(table, browse):
    phone = Visitor(browse(table.owner))

    for section, route in (("Library", "library"), ("Trade", "trade"), ("People", "members")):
        phone.goes(section)
        assert table.url(route) in phone.page.url
        expect(phone.page.locator(".nearby [aria-current]")).to_have_text(section)
