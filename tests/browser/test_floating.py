"""Nothing floats over what can be read or tapped."""

import pytest

from tests.browser.screens import LAPTOP, PHONE, expect
from tests.browser.sight import covered_on
from tests.characters.creation.drafts import rolled
from tests.combat.fights.arena import Arena, fighter, foe

SIZES = pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])


@SIZES
def test_the_call_to_ones_turn_is_always_in_view_and_covers_nothing(browse, table, size):
    mira = fighter(table)
    page = browse(table.owner, "sheet", mira.key, size=size, language="ru")
    heading = page.get_by_role("heading", level=1)
    place = heading.bounding_box()

    Arena(table, foe())

    call = page.locator(".summons")
    expect(call).to_be_in_viewport(ratio=1)
    assert covered_on(page) == []
    assert heading.bounding_box() == place  # or it would move a button from under a finger
    page.mouse.wheel(0, 2000)
    expect(call).to_be_in_viewport(ratio=1)


def test_attack_stays_under_the_thumb_and_covers_no_target_of_a_crowd(browse, table):
    fighter(table)
    Arena(table, foe(count=20))

    page = browse(table.owner, "fight")

    expect(page.get_by_role("button", name="Attack", exact=True)).to_be_in_viewport(ratio=1)
    assert covered_on(page) == []


@SIZES
def test_the_buttons_of_a_long_form_cover_none_of_it(browse, table, size):
    page = browse(table.owner, "making_step", rolled(table.owner), "profession", size=size)

    expect(page.get_by_role("button", name="Next")).to_be_in_viewport(ratio=1)
    assert covered_on(page) == []


@SIZES
def test_the_word_that_a_page_has_stopped_covers_nothing(browse, table, size):
    page = browse(table.other, "sheet", fighter(table).key, size=size, language="ru")
    expect(page.locator("#connection")).to_have_attribute("data-state", "live")

    table.run(lambda: table.gm.post("remove_member", table.other.member.key))

    expect(page.locator("[data-when=removed]")).to_be_in_viewport(ratio=1)
    assert covered_on(page) == []
