"""From the host's link to a table with a player at it."""

from campaigns.actions import accounts, members
from tests.browser.screens import LAPTOP, expect
from tests.cast import PASSWORD


def test_a_host_starts_a_campaign_and_a_friend_joins_by_its_link(browse):
    host = browse(None, accounts.host_link(), size=LAPTOP)
    host.get_by_label("Your name").fill("Hosta")
    host.get_by_label("Password").fill("short")
    host.get_by_role("button", name="Come in").click()
    expect(host.locator("field-error")).to_contain_text("too short")
    expect(host.get_by_label("Your name")).to_have_value("Hosta")
    host.get_by_label("Password").fill(PASSWORD)
    host.get_by_role("button", name="Come in").click()
    host.get_by_label("Name of the campaign").fill("Isles")
    host.get_by_role("button", name="Start it").click()
    host.get_by_role("link", name="Invite your players").click()
    host.get_by_role("button", name="Invite players").click()
    link = host.get_by_label("Link", exact=True).input_value()
    host.get_by_role("button", name="Copy the link").click()
    expect(host.get_by_role("button", name="Copied")).to_be_visible()
    host.keyboard.press("Escape")

    friend = browse(None, link)
    friend.get_by_label("Your name").fill("Fedor")
    friend.get_by_label("Password").fill(PASSWORD)
    friend.get_by_role("button", name="Join the table").click()

    expect(friend.get_by_text("Fedor joins the table.")).to_be_visible()
    expect(host.get_by_role("listitem").filter(has_text="Fedor")).to_contain_text("online")
    host.get_by_role("link", name="Table", exact=True).click()
    expect(host.locator("#first-steps").get_by_text("Done:")).to_have_count(2)
    host.get_by_role("link", name="Start the first fight").click()
    expect(host.get_by_role("button", name="Start a fight")).to_be_visible()


def test_a_removed_players_tab_gets_nothing_more_and_says_why(table, browse):
    page = browse(table.other)
    expect(page.locator("#connection")).to_have_attribute("data-state", "live")

    table.gm.does(members.remove_member, table.other.member.key)
    table.seat("Newcomer")

    expect(page.get_by_text("You are no longer in this campaign")).to_be_visible()
    assert "Newcomer" not in page.content()


def test_a_page_with_no_network_says_so_and_then_catches_up(table, browse):
    page = browse(table.owner)
    expect(page.locator("#connection")).to_have_attribute("data-state", "live")

    page.context.set_offline(True)
    expect(page.get_by_text("No connection.")).to_be_visible()
    for name in ("One", "Two", "Three"):
        table.seat(name)
    page.context.set_offline(False)

    expect(page.get_by_text("Three joins the table.")).to_be_visible()
    expect(page.get_by_text("No connection.")).to_be_hidden()
    browse.allow("ERR_INTERNET_DISCONNECTED|WebSocket")


def test_a_command_after_an_expired_sign_in_asks_to_sign_in_and_is_then_sent(table, browse):
    page = browse(table.gm, "settings")
    page.get_by_label("Name of the campaign").fill("Isles")
    table.gm.client.logout()

    page.get_by_role("button", name="Rename").click()
    page.get_by_label("Your name").fill("galina")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()

    expect(page.get_by_role("banner")).to_contain_text("Isles")
