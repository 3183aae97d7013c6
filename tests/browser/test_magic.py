"""A caster's sheet and dice, and the GM's verdict."""

from dataclasses import replace

from campaigns.library.actions.shelves import hide_entry
from characters.rules.mechanics import Chance, Harm, MixUp
from magic.kinds import BOOK, SPELL
from magic.research.actions.topics import go_on
from magic.research.actions.verdicts import give_verdict
from magic.research.models import Stage
from magic.rules.research import ResearchOutcome
from magic.rules.specs import BookSpec, SpellSpec
from magic.spells.actions import give_book
from magic.spells.queries.spellbooks import shelves
from magic.spells.views import BOOKS
from tests.browser.screens import expect, faults_of
from tests.browser.visitors import Visitor
from tests.characters.rules.figures import d, trait
from tests.magic.casters import (
    in_library,
    mage,
    open_spells,
    research_through_a_rest,
    stored,
    succeeded,
)

EMBER = SpellSpec("Tame ember", level=2, cost=4, mechanics=(Harm(d("d6")),))


def test_every_spell_that_can_be_cast_is_at_hand_on_the_sheet(table, browse):
    ilya = mage(table)
    table.gm.does(give_verdict, succeeded(table, ilya), ResearchOutcome.WISHED, EMBER)
    tricks = tuple(in_library(table, SPELL, SpellSpec(f"Trick {n}")) for n in range(3))
    table.gm.does(give_book, in_library(table, BOOK, BookSpec("Tricks", spells=tricks)), [ilya.key])
    known = len(open_spells(table, ilya))
    assert known > 10

    phone = browse(table.owner, table.url("sheet", ilya.key) + "#magic")

    expect(phone.locator("button.spell-pick:visible")).to_have_count(known)


def test_the_wish_is_not_granted_with_the_restricted_spell_unawares(table, browse):
    topic = succeeded(table, mage(table))
    table.gm.does(give_verdict, topic, ResearchOutcome.RESTRICTED, EMBER)
    table.owner.does(go_on, topic)
    research_through_a_rest(table, topic, 1)
    gm = Visitor(browse(table.gm, "verdict", topic))

    gm.ticks("As wished")
    gm.taps("Declare the result")

    expect(gm.page.locator("#prompt[open]")).to_contain_text("fell short of the wish")
    assert stored(topic).stage == Stage.SUCCEEDED
    assert not faults_of(gm.page)
    with gm.page.expect_navigation():
        gm.taps("Go ahead")
    assert stored(topic).stage == Stage.FULFILLED


def test_the_prompt_for_real_dice_says_that_the_spell_was_mixed_up(table, browse):
    table.house_rules(dice="real")
    ilya = mage(table, traits=[trait("Muddled", MixUp(Chance(1, 6)))])
    table.gm.does(hide_entry, BOOKS, shelves(table.gm.viewer).standard_books[0].key, on=True)
    spells = [in_library(table, SPELL, replace(EMBER, name=n, level=0)) for n in ("Fizz", "Bang")]
    book = in_library(table, BOOK, BookSpec("Scraps", spells=tuple(spells)))
    table.gm.does(give_book, book, [ilya.key])
    phone = Visitor(browse(table.owner, table.url("sheet", ilya.key) + "#magic"))
    prompt = phone.page.locator("#prompt[open]")
    phone.taps("Fizz", exact=False)
    phone.ticks("Ilya")
    phone.taps("Cast for", exact=False)
    expect(prompt).not_to_contain_text("goes off")

    phone.throws(1)

    expect(prompt).to_contain_text("“Bang” goes off in place of “Fizz”")
