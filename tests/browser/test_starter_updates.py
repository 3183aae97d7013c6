"""The GM picks among what is new in the starter set, on a phone."""

from tests.browser.screens import expect, faults_of
from tests.campaigns.library.editions import offered, outdate


def test_the_gm_unticks_all_and_takes_one(table, browse):
    outdate(table, "trait", "magpie", description="Old words.")
    outdate(table, "thing", "rope")
    phone = browse(table.gm)
    phone.locator("main").get_by_role("link", name="The starter set has new").click()

    phone.get_by_role("button", name="All or none").click()
    phone.get_by_role("checkbox", name="Magpie").check()
    assert not faults_of(phone)
    phone.get_by_role("button", name="Take the ticked").click()

    expect(phone.get_by_role("checkbox")).to_have_count(1)
    assert list(table.run(offered, table)) == ["rope"]
