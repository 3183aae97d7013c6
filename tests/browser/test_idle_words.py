"""Numbers that stand only in a description are said to do nothing, before anyone pays for them."""

from campaigns.proposals.models import Proposal
from tests.browser.screens import expect, faults_of
from tests.characters.heroes import hero

WARNING = "The description is only words."


def test_the_inventor_and_the_gm_are_both_warned(table, browse):
    hero(table)
    page = browse(table.owner, "invent", "trait")
    page.get_by_label("Name", exact=True).fill("Stone skin")
    page.get_by_label("Description", exact=True).fill("Grey and cold")
    expect(page.locator(".flavour", has_text="Grey and cold")).to_be_attached()
    expect(page.get_by_text(WARNING)).to_have_count(0)

    page.get_by_label("Description", exact=True).fill("+1 AC")

    expect(page.get_by_text(WARNING)).to_be_visible()
    assert not faults_of(page)
    with page.expect_navigation():
        page.locator(".thumb .primary").click()
    assert WARNING in table.gm.get("proposal", Proposal.objects.get().key).text
