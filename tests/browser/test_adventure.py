"""The starter adventure, from its first scene to its last, and writing one's own."""

import pytest

from characters.sheets.models import Sheet
from tests.browser.screens import LAPTOP, expect, faults_of
from tests.campaigns.world.lore import adventure, scene
from tests.characters.heroes import hero
from tests.magic.casters import mage


def seen(page):
    assert not faults_of(page)


class Evening:
    """The GM's one screen, and a player's phone."""

    def __init__(self, gm, phone):
        self.gm, self.phone = gm, phone
        self.notes, self.dialog = gm.locator(".running"), gm.locator("#dialog")

    def go(self, name):
        self.notes.get_by_role("button", name=f"Go here : {name}").click()
        self.is_at(name)

    def is_at(self, name):
        expect(self.notes.get_by_role("heading", name=name)).to_be_in_viewport()
        expect(self.phone.get_by_role("region", name="The scene")).to_contain_text(name)

    def play(self, words, then, *, tick=(), within=None):
        (within or self.notes).get_by_role("button", name=words).first.click()
        button = self.dialog.get_by_role("button", name=then)
        expect(button).to_be_visible()
        for name in tick:
            self.dialog.get_by_role("checkbox", name=name).check()
        seen(self.gm)
        button.click()
        expect(self.dialog).to_be_hidden()

    def answers(self, prompt, button):
        card = self.phone.locator(".prompt", has_text=prompt)
        expect(card).to_be_visible()
        self.phone.keyboard.press("Escape")  # A scene that was out of sight has opened by itself.
        card.get_by_role("button", name=button).first.click()
        return card

    def fight(self, words, foe, treasure=None):
        self.notes.get_by_role("button", name=words).click()
        expect(self.dialog.get_by_role("status")).to_contain_text("%")
        seen(self.gm)
        self.dialog.get_by_role("button", name="Start the fight").click()
        expect(self.gm.locator(".fighter", has_text=foe).first).to_be_visible()
        self.gm.get_by_role("button", name="End the fight").click()
        self.dialog.get_by_role("button", name="End the fight").click()
        if treasure:
            self.gm.get_by_role("button", name="Hand out loot").click()
            self.dialog.get_by_label(treasure).select_option(label="Mira")
            seen(self.gm)
            self.dialog.get_by_role("button", name="Hand out loot").click()
            expect(self.dialog).to_be_hidden()
        self.gm.get_by_role("link", name="Table", exact=True).click()


@pytest.fixture
def evening(table, browse):
    hero(table, hp=40, stats={"strength": 14, "intelligence": 14})
    hero(table, "Tor", hp=40, stats={"strength": 14})
    hero(table, "Bran", table.other, hp=40)
    mage(table, name="Ilya", player=table.other, hp=40)
    return Evening(browse(table.gm, size=LAPTOP), browse(table.owner))


def test_the_starter_adventure_is_played_from_one_screen(table, evening):
    gm, phone, notes = evening.gm, evening.phone, evening.notes
    gm.get_by_role("link", name="Take the starter adventure").click()
    gm.get_by_role("button", name="Take the starter adventure").click()
    gm.get_by_role("button", name="Go here : Fog on the ford").click()
    evening.is_at("Fog on the ford")
    visited = []
    gm.on("framenavigated", lambda frame: visited.append(frame.url.split(table.key)[1]))
    seen(gm)
    seen(phone)
    expect(phone.get_by_text("Agafya")).to_have_count(0)

    evening.play("2d6×5 coins", "Give coins")
    evening.play("2 Torch", "Give things", tick=["Mira"])
    notes.get_by_role("button", name="The wedding reaches the ford").click()
    expect(gm.locator("[data-region=reminders]")).to_contain_text("00:00")
    evening.play("a lucky glance", "Ask them to roll")
    evening.answers("A lucky glance", "Roll")
    gm.get_by_role("button", name="Roll for the rest").click()
    notes.get_by_role("button", name="Reveal a passage").click()
    passage = evening.dialog.get_by_role("listitem").filter(has_text="pale faces")
    passage.get_by_role("button", name="Show now").click()
    expect(phone.get_by_role("region", name="The scene")).to_contain_text("pale faces")
    expect(phone.get_by_text("flour")).to_have_count(0)

    evening.go("The mill")
    evening.play("30 XP", "Award XP")
    evening.go("The mill cellar")
    evening.fight("Rats in the flour", "Giant rat 12")
    evening.play("lift the millstone", "Put it in their way")
    expect(evening.answers("Lift the millstone", "Join in")).to_contain_text("+14")
    expect(evening.answers("Lift the millstone", "Join in")).to_contain_text("It gives way")
    evening.play("work out the rings", "Put it in their way")
    expect(evening.answers("Work out the rings", "Try")).to_contain_text("It gives way")
    evening.play("The bell's tongue", "Give things", tick=["Tor"])

    evening.go("The last crossroads")
    evening.play("Marfa the Pedlar", "Open to the party")
    expect(phone.get_by_role("link", name="Marfa the Pedlar")).to_be_visible()
    notes.get_by_role("button", name="Something on the road").click()
    expect(gm.locator("[data-region=reminders]")).to_contain_text("1 in 6")
    table.dice(5, 1, 6)
    evening.play("Move the clock", "4 hours", within=gm)
    result = gm.locator("[data-region=results]")
    expect(result).to_contain_text("Still to pass: 2 hours")
    expect(result).to_be_in_viewport()
    seen(gm)
    evening.play("1d6 coins", "Give coins", within=result)
    result.get_by_role("button", name="skipping repeated reminders").click()
    expect(result).to_be_hidden()

    evening.go("The chase")
    evening.play("Your lungs are bursting", "Let them choose")
    expect(evening.answers("Your lungs", "Run on regardless")).to_contain_text("Tor do")
    evening.go("The robbers' camp")
    evening.play("The swinging log", "Spring the trap")
    expect(phone.locator(".evening-log")).to_contain_text("A trap: “The swinging log”")
    evening.fight("The polite robbers", "Bandit chief", treasure="Healing potion")

    evening.go("The Monastery of the Long Note")
    evening.play("Monastery soup", "Put on an effect")
    evening.play("The bell-ringer's primer", "Give the book")
    evening.play("The humming stone", "Give things", tick=["Mira"])
    notes.get_by_role("link", name="The founders' gallery").click()
    expect(evening.dialog).to_contain_text("Hum and pass")
    seen(gm)
    evening.dialog.get_by_role("button", name="Go here", exact=True).click()
    evening.is_at("The founders' gallery")
    notes.get_by_role("button", name="Outline").click()
    expect(evening.dialog.get_by_role("listitem")).to_have_count(13)
    seen(gm)
    evening.dialog.get_by_role("button", name="Go here : The goat path").click()
    evening.is_at("The goat path")
    table.dice(5)
    notes.get_by_role("button", name="Roll 1d6").click()
    evening.play("Healing potion", "Give things", tick=["Bran"], within=result)

    evening.go("The nest")
    evening.play("300 XP", "Award XP")
    evening.go("The belfry at midnight")
    evening.play("Blessed", "Put on an effect", tick=["Ilya"])
    evening.go("Morning at Ravenford")
    evening.play("Lucky horseshoe", "Give things", tick=["Mira"])

    assert visited == ["/fight/", "/", "/fight/", "/"]
    things = {one.spec.name for one in Sheet.objects.get(name="Mira").things}
    assert things == {"Torch", "Healing potion", "The humming stone", "Lucky horseshoe"}
    assert Sheet.objects.get(name="Bran").xp >= 330


def test_the_menu_inserts_a_check_at_the_caret_and_a_faulty_table_is_named(table, browse):
    key = scene(table, adventure(table), secret="Jump. Then rest.")
    gm = browse(table.gm, "edit_page", key)
    text, dialog = gm.get_by_label("For the GM alone").first, gm.locator("#dialog")
    text.focus()
    text.evaluate("(field) => field.setSelectionRange(5, 5)")

    gm.get_by_role("button", name="Insert dice").click()
    dialog.get_by_label("What to insert").select_option("check")
    dialog.get_by_label("A stat or a skill").fill("Dexterity")
    dialog.get_by_label("Easier").fill("-2")
    seen(gm)
    dialog.get_by_role("button", name="Insert").click()

    expect(text).to_have_value("Jump. [[check: Dexterity -2]] Then rest.")
    text.fill("| d6 | What |\n|---|---|\n| 1-4 | Dust |")
    gm.locator("#page-secret-form").get_by_role("button", name="Save").click()
    expect(gm.locator("main")).to_contain_text("A gap: no row has 5–6.")


def test_pasted_markdown_is_previewed_and_comes_in(table, browse):
    gm = browse(table.gm, "adventure_import")

    gm.get_by_label("Or paste Markdown").fill(
        "# Keep\n## Gate\n> It is shut.\n\n2 Eels (AC 12; HD 1; #AT 1; D 1-4)\n## Yard\nEmpty."
    )
    expect(gm.get_by_role("region", name="Preview")).to_contain_text("It is shut.")
    seen(gm)
    gm.get_by_role("button", name="Bring it in").click()

    gm.get_by_role("button", name="Go here : Gate").click()
    expect(gm.locator(".running").get_by_role("button", name="2 Eels")).to_be_visible()
    seen(gm)
