"""What the GM asks of the party, the merits that come of it, and the prompt for real dice."""

from characters.prompts.actions import calls
from characters.rules.prompts import Trial
from characters.rules.stats import Stat
from tests.browser.screens import LAPTOP, expect, faults_of
from tests.browser.visitors import Visitor
from tests.characters.heroes import hero


def test_what_is_asked_from_the_table_appears_there(table, browse):
    hero(table)
    gm = Visitor(browse(table.gm, size=LAPTOP))
    cards = gm.page.locator(".prompt")

    for count, tool in enumerate(("short|Call for a roll", "Gate", "Dilemma"), 1):
        gm.taps(tool)
        dialog = gm.page.locator("dialog[open]")
        if count == 1:
            gm.ticks("Luck")
        elif tool == "Gate":
            dialog.locator("[name=title]").fill("The stone")
            dialog.locator("[name=above]").fill("30")
        elif tool == "Dilemma":
            gm.taps("The tired runner")
            expect(dialog.locator("[name=title]")).not_to_be_empty()
        dialog.locator("button[type=submit].primary").click()

        expect(cards).to_have_count(count)
        expect(cards.first).to_be_in_viewport()


def test_the_tray_marks_the_merit_of_a_secret_roll_and_players_read_no_cause(table, browse):
    mira = hero(table)
    luck = Trial(Stat.WIS, is_luck=True)
    key = table.gm.does(calls.call_for_roll, [mira.key], luck, secret=True).result
    table.owner.does(calls.answer_call, key, mira.key, dice=[1])
    gm, phone = Visitor(browse(table.gm)), Visitor(browse(table.owner))
    expect(gm.page.locator("#merits li")).to_contain_text("Secret")
    gm.sees("Players may still guess")
    assert not faults_of(gm.page)

    gm.taps("Grant all")

    phone.sees("Mira: +10 XP.")
    expect(phone.page.locator("main")).not_to_contain_text("Wisdom")


def test_the_prompt_for_real_dice_names_what_is_checked(table, browse):
    table.house_rules(dice="real")
    mira = hero(table)
    table.gm.does(calls.call_for_roll, [mira.key], Trial(Stat.DEX))
    phone = Visitor(browse(table.owner))

    phone.taps("verb|Roll", phone.page.locator(".prompt"))

    expect(phone.page.locator("#prompt[open]")).to_contain_text("Mira: a check of Dexterity")
