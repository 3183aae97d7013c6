"""The message box: who reads a line, and that no line is lost."""

import pytest

from campaigns.members.actions.members import remove_member, set_role
from campaigns.members.models.members import Role
from tests.browser.screens import expect, faults_of
from tests.campaigns.world import lore
from tests.characters.heroes import photo


def box(page):
    return page.get_by_label("Message or roll")


def says(page, text):
    box(page).fill(text)
    box(page).press("Enter")


def whispering(browse, seat, listener):
    page = browse(seat, "journal")
    page.get_by_text("Dice and whispers").click()
    page.get_by_role("radio", name=listener).check()
    return page


def says_slowly(page, text):
    """Returns the line's request, which waits on the network until the test lets it through."""
    held = []
    page.route("**/talk/", lambda route: route.continue_() if held else held.append(route))
    with page.expect_request("**/talk/"):
        says(page, text)
    while not held:
        page.wait_for_timeout(20)
    return held[0]


def test_the_listener_stays_after_a_line_a_roll_and_a_reload(table, browse):
    gm = whispering(browse, table.gm, "Oleg")
    entries = gm.locator(".entries")

    says(gm, "xyzzy one")
    expect(entries).to_contain_text("xyzzy one")
    for die in ("d6", "d8"):
        gm.get_by_role("button", name=die).click()
        expect(entries).to_contain_text(die)
    gm.reload()
    says(gm, "xyzzy two")

    expect(entries).to_contain_text("Galina whispers to Oleg: xyzzy two")
    assert not [line for line in table.other.reads() if "xyzzy" in line or "rolls" in line]
    expect(gm.get_by_text("In secret: Oleg")).to_be_visible()
    assert not faults_of(gm)


@pytest.mark.parametrize("going", [(remove_member,), (set_role, Role.GM)])
def test_a_line_for_a_listener_who_has_gone_is_refused_and_kept(table, browse, going):
    gm = whispering(browse, table.gm, "Oleg")
    box(gm).fill("xyzzy")

    table.gm.does(going[0], table.owner.member.key, *going[1:])
    expect(gm.get_by_role("radio", name="Oleg")).to_have_count(0)

    for _ in ("as the push left it", "as a reload brings it back"):
        box(gm).press("Enter")
        expect(gm.locator("field-error")).to_contain_text("Choose who may read it")
        expect(box(gm)).to_have_value("xyzzy")
        gm.reload()
    assert "xyzzy" not in "".join(table.gm.reads())


def test_quick_lines_on_a_slow_network_arrive_apart_in_order_each_to_its_listener(table, browse):
    page = whispering(browse, table.owner, "GM only")
    first = says_slowly(page, "first")

    for line in ("again", "again"):
        box(page).press_sequentially(line)
        box(page).press("Enter")
    page.get_by_role("radio", name="To everyone").check()
    says(page, "last")
    first.continue_()

    expect(page.locator(".entries")).to_contain_text("Oleg: last")
    whispers = [f"Oleg, for the GM alone: {line}" for line in ("first", "again", "again")]
    assert table.gm.reads()[-4:] == [*whispers, "Oleg: last"]


def test_a_refused_line_waits_with_its_listener_while_the_next_is_typed(table, browse):
    page = whispering(browse, table.owner, "GM only")
    held = says_slowly(page, "/oops I steal")
    page.get_by_role("radio", name="To everyone").check()
    box(page).fill("Good day")

    held.continue_()
    expect(page.locator("field-error")).to_contain_text("There is no command")
    expect(box(page)).to_have_value("Good day")
    page.reload()
    page.get_by_role("button", name="I steal").click()

    expect(box(page)).to_have_value("/oops I steal")
    expect(page.get_by_text("In secret: GM only").first).to_be_visible()
    expect(page.get_by_role("button", name="Good day")).to_be_visible()
    assert not faults_of(page)


def test_a_line_whose_answer_was_lost_is_said_once(table, browse):
    page = browse(table.owner, "journal")
    held = says_slowly(page, "Hello")
    expect(box(page)).to_have_value("")
    sent = held.request
    table.owner.post("talk", repeat_key=sent.headers["idempotency-key"], text="Hello", to="")

    held.abort()
    expect(box(page)).to_have_value("Hello")
    box(page).press("Enter")
    says(page, "Bye")

    expect(page.locator(".entries")).to_contain_text("Bye")
    assert table.gm.reads().count("Oleg: Hello") == 1
    browse.allow("ERR_FAILED|htmx:")


def test_a_roll_of_real_dice_may_be_put_off_and_then_thrown(table, browse):
    table.house_rules(dice="real")
    page = whispering(browse, table.owner, "GM only")
    says(page, "/r d20 door")
    expect(page.locator("#prompt")).to_be_visible()

    page.keyboard.press("Escape")
    expect(box(page)).to_have_value("/r d20 door")
    box(page).press("Enter")
    page.locator("#prompt[open] [name=face]").fill("17")
    page.keyboard.press("Enter")

    expect(page.locator(".entries")).to_contain_text("(door): 17.")
    expect(page.locator(".unsent button")).to_have_count(0)
    assert "door" not in "".join(table.other.reads())


def test_the_filter_keeps_the_message_and_outlasts_a_reload(table, browse):
    page = browse(table.owner, "journal")
    box(page).fill("Half a thought")

    page.get_by_text("Search and filter").click()
    page.get_by_label("Words to find").fill("Polina")
    expect(page.locator(".entries > li")).to_have_count(1)

    for _ in ("filtered", "reloaded"):
        expect(box(page)).to_have_value("Half a thought")
        expect(page.get_by_label("Words to find")).to_have_value("Polina")
        expect(page.locator(".entries > li")).to_have_count(1)
        page.reload()


def test_a_second_picture_is_as_secret_as_the_first(table, browse):
    gm = browse(table.gm, "edit_page", lore.page(table))
    gm.get_by_text("Add a picture").click()
    gm.get_by_role("checkbox", name="For the GM alone").check()
    file = {"mimeType": "image/jpeg", "buffer": photo().read()}

    for count in (1, 2):
        gm.locator("[type=file]").set_input_files(file | {"name": f"map {count}.jpg"})
        gm.get_by_role("button", name="Add it").click()
        expect(gm.get_by_role("button", name="Show to players")).to_have_count(count)
        expect(gm.locator("[type=file]")).to_have_value("")
