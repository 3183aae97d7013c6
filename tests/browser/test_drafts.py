"""A long form keeps a draft on the device until it is sent."""

from django.conf import settings

from campaigns.core.prose import fingerprint
from campaigns.proposals.models import Proposal
from tests.browser.screens import expect, faults_of
from tests.campaigns.proposals.bargains import proposed
from tests.campaigns.world import lore
from tests.characters.heroes import hero
from tests.magic.casters import mage, succeeded

RESTORED = "Your unsent draft is restored."
STORED = "Object.values(localStorage).join()"


def kept(page, words):
    page.wait_for_function(f"(words) => {STORED}.includes(words)", arg=words)


def test_a_new_page_comes_back_until_it_is_sent(table, browse):
    gm = browse(table.gm, "new_page")
    gm.get_by_role("radio", name="Quest").check()
    gm.locator("[name=name]").fill("The bell")
    gm.locator("[name=reward]").fill("40")
    gm.get_by_label("For the GM alone").fill("It is cracked.")
    kept(gm, "cracked")

    gm.goto(table.url("home"))
    gm.goto(table.url("new_page"))
    expect(gm.get_by_text(RESTORED)).to_be_visible()
    expect(gm.locator("[name=reward]")).to_have_value("40")
    assert not faults_of(gm)
    gm.get_by_role("button", name="Save, hidden for now").click()

    expect(gm.get_by_role("heading", name="The bell")).to_be_visible()
    expect(gm.get_by_text("It is cracked.")).to_be_visible()
    assert gm.evaluate(STORED) == ""


def test_an_invention_comes_back_with_its_rows_within_rows(table, browse):
    hero(table)
    page = browse(table.owner, "invent", "race")
    page.get_by_label("Name", exact=True).fill("Toad")
    page.get_by_role("button", name="Add a trait").click()
    page.get_by_label("Name of the trait").fill("Leaps")
    row = page.locator("[data-row]").first
    row.get_by_text("Add a mechanic").click()
    row.get_by_role("button", name="Give a skill").click()
    row.get_by_label("Skill", exact=True).fill("Jumping")
    row.get_by_label("At least").fill("12")
    kept(page, "Jumping")

    page.reload()
    expect(page.locator(".preview")).to_contain_text("Jumping")
    page.get_by_role("button", name="Send to the GM").click()

    expect(page.get_by_role("heading", name="Toad")).to_be_visible()
    expect(page.get_by_role("button", name="Withdraw")).to_be_visible()
    expect(page.locator("main")).to_contain_text("Jumping")
    assert Proposal.objects.count() == 1


def test_a_verdict_keeps_its_name_and_words_when_it_starts_from_a_spell(table, browse):
    gm = browse(table.gm, "verdict", succeeded(table, mage(table)))
    gm.get_by_label("Name", exact=True).fill("Moon path")
    gm.get_by_label("Description", exact=True).fill("My own words")

    gm.get_by_label("Start from any standard spell").select_option("fireball")

    expect(gm.locator("[data-row]")).not_to_have_count(0)
    expect(gm.get_by_label("Name", exact=True)).to_have_value("Moon path")
    expect(gm.get_by_label("Description", exact=True)).to_have_value("My own words")


def test_a_verdict_comes_back_and_may_be_thrown_away(table, browse):
    gm = browse(table.gm, "verdict", succeeded(table, mage(table)))
    name, rows = gm.get_by_label("Name", exact=True), gm.locator("[data-row]")
    served = name.input_value(), rows.count()
    gm.get_by_label("Start from any standard spell").select_option("fireball")
    expect(rows).not_to_have_count(served[1])
    name.fill("Tame ember")
    kept(gm, "Tame ember")
    drafted = rows.count()

    gm.reload()
    expect(name).to_have_value("Tame ember")
    expect(rows).to_have_count(drafted)
    gm.get_by_role("button", name="Throw it away").click()

    expect(name).to_have_value(served[0])
    expect(rows).to_have_count(served[1])
    assert gm.evaluate(STORED) == ""


def test_a_draft_does_not_replace_a_newer_text_unasked(table, browse):
    key = lore.page(table, text="A ford.")
    gm = browse(table.gm, "edit_page", key)
    text = gm.get_by_label("What players will read")
    text.fill("A ford, and a mill.")
    kept(gm, "mill")
    gm.reload()
    expect(text).to_have_value("A ford, and a mill.")

    table.gm.post("rewrite_page", key, text="A bridge.", seen=fingerprint("A ford."))
    gm.reload()
    expect(text).to_have_value("A bridge.")
    table.gm.post("describe_page", key, name="Ravenbridge")
    expect(gm.get_by_label("Title")).to_have_value("Ravenbridge")
    gm.get_by_role("button", name="Restore it").click()
    expect(text).to_have_value("A ford, and a mill.")
    gm.get_by_role("button", name="Save").first.click()

    expect(gm.locator("draft-note")).to_have_count(0)
    assert gm.evaluate(STORED) == ""
    assert "and a mill" in table.owner.get("page", key).text


def test_a_dialog_that_was_closed_opens_with_its_text(table, browse):
    proposed(table, hero(table))
    gm = browse(table.gm, "proposals")
    gm.get_by_role("button", name="Send back").click()
    gm.get_by_label("What should change").fill("Too strong.")
    kept(gm, "Too strong.")

    gm.reload()
    gm.get_by_role("button", name="Send back").click()
    expect(gm.get_by_label("What should change")).to_have_value("Too strong.")
    gm.get_by_role("button", name="Ask for changes").click()

    expect(gm.locator("dialog[open]")).to_have_count(0)
    assert gm.evaluate(STORED) == ""


def test_drafts_are_one_persons_hold_no_password_and_go_at_sign_out(table, browse):
    page = browse(table.owner, "journal")
    page.get_by_label("Message or roll").fill("Oleg's own")

    name = settings.SESSION_COOKIE_NAME
    cookie = {"name": name, "value": table.other.client.cookies[name].value, "url": browse.origin}
    page.context.add_cookies([cookie])
    page.reload()
    expect(page.get_by_label("Message or roll")).to_have_value("")
    page.get_by_label("Message or roll").fill("Polina's own")
    page.goto(table.url("account"))
    page.locator("[type=password]").first.fill("hunter2")
    assert [word in page.evaluate(STORED) for word in ("Polina", "hunter2")] == [True, False]
    page.get_by_role("button", name="Sign out").click()

    expect(page.get_by_role("button", name="Sign in")).to_be_visible()
    assert [word in page.evaluate(STORED) for word in ("Polina", "Oleg")] == [False, True]


def test_a_draft_that_arrives_late_does_not_replace_what_was_just_typed(table, browse):
    gm = browse(table.gm, "new_page")
    title = gm.locator("[name=name]")
    title.fill("The bell")
    kept(gm, "The bell")
    held = []
    gm.route("**/drafts.js", lambda route: held.append(route))
    with gm.expect_request("**/drafts.js"):
        gm.reload(wait_until="domcontentloaded")

    title.fill("The mill")
    held[0].continue_()

    expect(gm.get_by_role("button", name="Restore it")).to_be_visible()
    expect(title).to_have_value("The mill")
