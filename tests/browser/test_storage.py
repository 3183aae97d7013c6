"""The host sets limits, and everyone sees what they mean."""

from campaigns.accounts.actions import accounts
from tests.browser.screens import expect, faults_of
from tests.cast import PASSWORD, Seat


def test_the_host_sees_what_is_stored_and_chooses_who_starts_campaigns(table, browse):
    host = browse(Seat(table, accounts.register("Hanna", PASSWORD, "", is_host=True)), "account")
    host.get_by_role("link", name="Storage and limits").click()
    marches = host.locator("section", has_text="The Marches")
    expect(marches).to_contain_text("Started by: Galina")

    host.get_by_text("Set the limits").click()
    host.get_by_label("The host, and those chosen").check()
    host.get_by_text("Choose people").click()
    host.get_by_label("Polina").check()
    host.get_by_label("Megabytes").fill("50")
    assert faults_of(host) == []
    host.get_by_role("button", name="Save the limits").click()

    expect(marches).to_contain_text("/ 50.0 MB")
    host.get_by_text("Set the limits").click()
    expect(host.get_by_label("Polina")).to_be_checked()
    expect(host.get_by_label("The host, and those chosen")).to_be_checked()
    expect(browse(table.gm, "settings").locator("main")).to_contain_text("/ 50.0 MB")
    expect(browse(table.other, "campaigns").get_by_text("Start a campaign")).to_be_visible()
    barred = browse(table.owner, "campaigns")
    expect(barred.locator("main")).to_contain_text("the host chooses who may start")
    expect(barred.get_by_text("Import a campaign")).to_have_count(0)
