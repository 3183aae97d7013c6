"""Making a character and inventing for it, on a phone."""

from campaigns.proposals.actions import inventions
from campaigns.proposals.models import Proposal
from characters.creation.actions import sign_off, steps
from characters.inventions.actions import NEW_RACE
from characters.party.actions import giving
from characters.pauses.actions import pauses
from characters.pauses.models import PauseKind
from characters.rules.mechanics import ChangeStat
from characters.rules.specs import RaceSpec
from characters.rules.stats import Stat
from characters.sheets.actions import ownership
from characters.sheets.models import Sheet
from tests.browser.screens import expect, faults_of
from tests.campaigns.proposals.bargains import proposed
from tests.characters.creation.drafts import begun, complete, rolled
from tests.characters.heroes import hero


def button(page, name):
    return page.get_by_role("button", name=name)


def test_the_sign_off_card_names_what_is_pending_and_follows_its_approval(table, browse):
    key = complete(table.owner)
    table.owner.does(steps.choose_race, key, "elf")
    ogre = RaceSpec("Ogre", price=(ChangeStat(Stat.STR, 4),))
    race = table.owner.does(inventions.invent, NEW_RACE, ogre, key).result
    table.owner.does(sign_off.finish_character, key)
    page = browse(table.gm, "proposals")
    card = page.locator(f"#proposal-{Proposal.objects.get(kind='character').key}")
    expect(card).to_contain_text("Not decided yet: Ogre (race)")
    expect(card).to_contain_text("STR 12")

    button(page.locator(f"#proposal-{race}"), "Approve").click()

    expect(card).to_contain_text("STR 16")
    expect(card.locator(".chip")).to_have_text(["Ogre", "Warrior"])
    expect(card).not_to_contain_text("Not decided yet")


def test_the_draft_cannot_be_thrown_away_once_the_stats_are_rolled(table, browse):
    page = browse(table.owner, "making_step", begun(table.owner), "stats")
    expect(button(page, "Throw the draft away")).to_be_visible()

    button(page, "Roll the stats").click()

    expect(page.get_by_text("The dice have spoken")).to_be_visible()
    expect(button(page, "Throw the draft away")).to_have_count(0)


def test_ticked_traits_and_the_word_to_the_gm_outlast_inventing_and_a_draft(table, browse):
    key = rolled(table.owner)
    page = browse(table.owner, "making_step", key, "traits")
    page.get_by_text("Magpie").click()
    page.get_by_text("Invent your own").click()
    page.get_by_label("Name", exact=True).fill("Bookish")
    page.get_by_label("A word to the GM").fill("She grew up in a library.")
    button(page, "Save a draft").click()
    expect(page.get_by_role("checkbox", name="Magpie")).to_be_checked()

    # Another device, which has no draft of its own.
    page = browse(table.owner, "revise_proposal", Proposal.objects.get().key)
    expect(page.get_by_label("A word to the GM")).to_have_value("She grew up in a library.")


def test_the_specialty_is_named_while_inventing_a_profession(table, browse):
    page = browse(table.owner, "making_step", rolled(table.owner), "profession")
    page.get_by_text("Invent your own").click()
    page.get_by_label("Name", exact=True).fill("Juggler")
    button(page, "Add a skill").click()
    page.get_by_label("Skill", exact=True).fill("Plate spinning")
    page.get_by_label("Specialty").fill("Plates")
    button(page, "Send to the GM").click()
    expect(page.get_by_text("The specialty must be one of")).to_be_visible()

    page.get_by_label("Specialty").fill("plate spinning")
    button(page, "Send to the GM").click()

    page.get_by_label("Steps").get_by_role("link", name="Specialty").click()
    expect(page.get_by_text("the specialty is “Plate spinning”")).to_be_visible()
    assert not faults_of(page)


def test_two_due_levels_ask_for_the_specialty_and_then_show_both(table, browse):
    mira = hero(table, race="human", profession="warrior")
    table.gm.does(giving.give_xp, [mira.key], 1001)
    table.gm.does(pauses.open_pause, PauseKind.CALM)
    page = browse(table.owner, "sheet", mira.key)
    expect(page.locator("#vital-xp")).to_contain_text("1001 / 2001")
    page.get_by_role("link", name="Level up").click()
    expect(page.get_by_text("Choose a specialty first.")).to_be_visible()
    expect(button(page, "Take 2 levels")).to_have_count(0)

    page.get_by_role("link", name="Choose").click()
    page.get_by_text("Sword").click()
    button(page, "Next").click()

    for text in ("Towards levels 1–2", "2 rolls, one for each level", "3 → 5"):
        expect(page.locator("#coming")).to_contain_text(text)
    expect(button(page, "Take 2 levels")).to_be_visible()


def test_a_proposal_that_retiring_withdrew_is_sent_again_from_the_inbox(table, browse):
    mira = hero(table)
    proposed(table, mira)
    table.owner.does(ownership.retire, mira.key)
    table.owner.does(ownership.return_to_play, mira.key)
    page = browse(table.owner, "proposals")

    page.get_by_text("Your withdrawn proposals").click()
    button(page.locator("#withdrawn"), "Send").click()

    expect(page.get_by_role("heading", name="Waiting for the GM")).to_be_visible()


def test_under_classic_ac_a_new_row_starts_as_a_bonus_whichever_number_it_changes(table, browse):
    table.house_rules(ac_display="classic")
    hero(table)
    page = browse(table.owner, "invent", "trait")
    page.get_by_text("Add a mechanic").click()
    button(page, "Change a number").click()
    preview = page.get_by_label("Preview").locator(".details")

    expect(preview).to_have_text("AC −1")
    page.get_by_label("Number", exact=True).select_option("to_hit")
    expect(preview).to_have_text("To hit +1")


def test_a_ticked_race_outlives_a_look_at_inventing_one(table, browse):
    page = browse(table.owner, "making_step", rolled(table.owner), "race")
    page.locator("#option-dwarf").click()

    page.get_by_role("link", name="Invent your own").click()
    expect(page.locator("#option-dwarf")).to_have_count(0)
    page.goto(table.url("making_step", Sheet.objects.get().key, "race"))

    expect(page.locator("#option-dwarf input")).to_be_checked()
