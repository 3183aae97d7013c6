"""From the host's link to a table with a player at it."""

from campaigns.accounts.actions import accounts
from campaigns.accounts.models import Person
from campaigns.journal.actions.talk import talk
from campaigns.members.actions import members
from tests.browser.screens import LAPTOP, expect, faults_of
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

    expect(page.get_by_text("you are no longer in it")).to_be_visible()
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


def test_a_player_changes_their_name_and_the_table_sees_it(table, browse):
    gm, page = browse(table.gm, "members"), browse(table.owner, "account")

    page.get_by_label("Your name").fill("Мастер №1")
    page.get_by_role("button", name="Change the name").click()

    expect(gm.get_by_role("listitem").filter(has_text="Мастер №1")).to_be_visible()
    page.get_by_role("heading", name="Мастер №1").wait_for()
    page.get_by_role("button", name="Sign out").click()
    page.wait_for_url("**/sign-in/")
    page.get_by_label("Your name").fill("мастер №1")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("heading", name="The Marches")).to_be_visible()


def test_the_host_resets_a_forgotten_password(table, browse):
    Person.objects.filter(pk=table.gm.person.pk).update(is_host=True)
    host = browse(table.gm, "account")

    host.get_by_role("link", name="Reset someone's password").click()
    host.get_by_role("listitem").filter(has_text="Oleg").get_by_role("button").click()
    oleg = browse(None, host.get_by_label("Link", exact=True).input_value())
    oleg.get_by_label("New password").fill("a new long one")
    oleg.get_by_role("button", name="Come in").click()

    expect(oleg.get_by_role("heading", name="The Marches")).to_be_visible()
    host.keyboard.press("Escape")
    assert faults_of(host) == []


def test_deleting_a_campaign_asks_first(table, browse):
    page, asked = browse(table.gm, "settings"), []
    delete = page.get_by_role("button", name="Delete the campaign")

    page.once("dialog", lambda question: (asked.append(question.message), question.dismiss()))
    delete.click()
    assert asked == ["Delete “The Marches”? It closes for everyone at once."]
    assert table.campaign.deleted is None

    page.once("dialog", lambda question: question.accept())
    delete.click()
    expect(page.get_by_role("button", name="Bring it back")).to_be_visible()


def test_the_gm_lets_a_removed_player_back(table, browse):
    removed, page = table.removed, browse(table.gm, "members")

    page.get_by_text("Removed from the campaign").click()
    page.get_by_role("button", name="Let back in").click()

    expect(page.get_by_text("Removed from the campaign")).to_be_hidden()
    expect(browse(removed).get_by_text("Rodion joins the table.")).to_have_count(2)


def test_an_ordinary_invite_offers_the_empty_seats_and_the_gm_confirms(table, browse):
    table.gm.does(talk, "/w Oleg, it is cursed")
    table.owner.person.delete()
    gm, oleg = browse(table.gm, "members"), browse(None, "join", table.invite.token)

    oleg.get_by_role("radio", name="Oleg").check()
    oleg.get_by_label("Your name").fill("Oleg")
    oleg.get_by_label("Password").fill(PASSWORD)
    assert faults_of(oleg) == []
    oleg.get_by_role("button", name="Join the table").click()
    expect(oleg.get_by_text("The GM has yet to confirm")).to_be_visible()
    gm.get_by_role("button", name="Give the seat").click()

    expect(oleg.get_by_text("it is cursed")).to_be_visible()
    expect(gm.get_by_role("listitem").filter(has_text="Oleg")).to_have_count(1)


def test_a_name_in_another_direction_leaves_the_line_in_order(table, browse):
    table.seat("דנה").does(talk, "15 paces")

    line = browse(table.gm, "journal").get_by_text("15 paces")

    name, number = (line.evaluate(LEFT_EDGE_OF, letter) for letter in ("ד", "1"))
    assert name < number


LEFT_EDGE_OF = """(line, letter) => {
  const words = document.createTreeWalker(line, NodeFilter.SHOW_TEXT), range = new Range();
  while (!words.currentNode.data?.includes(letter) && words.nextNode());
  const at = words.currentNode.data.indexOf(letter);
  range.setStart(words.currentNode, at);
  range.setEnd(words.currentNode, at + 1);
  return range.getBoundingClientRect().left;
}"""
