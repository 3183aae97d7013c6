"""Whatever is revealed brings along the hidden entries that it rests on."""

from dataclasses import replace

import pytest

from campaigns.library.actions.shelves import hide_entry
from campaigns.library.models import LibraryEntry
from campaigns.library.shelves import SHELVES
from characters.kinds import PROFESSION, SKILL, THING
from characters.rules.specs import ProfessionSpec, SkillKind, SkillSpec, StartingSkill, ThingSpec
from magic.casting.actions import cast
from magic.kinds import BOOK, SCHOOL, SPELL
from magic.research.actions.verdicts import give_verdict
from magic.rules.research import ResearchOutcome
from magic.rules.specs import Aim, BookSpec, SchoolSpec, SpellSpec
from magic.spells.actions import give_book
from magic.spells.queries.spellbooks import shelves
from tests.characters.heroes import fresh
from tests.magic.casters import in_library, mage, succeeded


def hidden():
    return set(LibraryEntry.objects.filter(hidden=True).values_list("name", flat=True))


def show(table, kind, key, *, on=True):
    table.gm.does(hide_entry, SHELVES[kind.name], key, on=not on)


@pytest.fixture
def whisper(table):
    """A spell, not yet in the library, of a hidden school."""
    school = in_library(table, SCHOOL, SchoolSpec("Shadow"), hidden=True)
    return SpellSpec("Whisper", school=school, aim=Aim.NOBODY)


@pytest.mark.parametrize("spell_hidden", [True, False])
def test_a_book_that_is_given_reveals_the_schools_of_its_spells(table, whisper, spell_hidden):
    table.house_rules(schools_are_skills=True)
    ilya, spell = mage(table), in_library(table, SPELL, whisper, hidden=spell_hidden)
    book = in_library(table, BOOK, BookSpec("Black book", spells=(spell,)), hidden=True)
    in_library(table, SCHOOL, SchoolSpec("Blood"), hidden=True)

    table.gm.does(give_book, book, [ilya.key])
    assert "Shadow" in " ".join(table.owner.reads())
    table.owner.does(cast, ilya.key, spell)

    assert hidden() == {"Blood"}
    assert fresh(ilya).value.uses_of("Shadow") == 1


def test_a_book_that_is_shown_reveals_its_spells_and_their_schools(table, whisper):
    spell = in_library(table, SPELL, whisper, hidden=True)
    book = in_library(table, BOOK, BookSpec("Black book", spells=(spell,)), hidden=True)

    show(table, BOOK, book)

    assert not hidden()


def test_a_spell_hidden_from_the_standard_book_stays_so_when_that_is_shown(table):
    book = shelves(table.gm.viewer).standard_books[0].key
    show(table, SPELL, "fireball", on=False)
    show(table, BOOK, book, on=False)

    show(table, BOOK, book)

    assert hidden() == {"Fireball"}


def test_a_verdict_reveals_the_school_of_the_new_spell(table, whisper):
    table.gm.does(give_verdict, succeeded(table, mage(table)), ResearchOutcome.WISHED, whisper)

    assert not hidden()


def test_a_profession_that_is_shown_reveals_its_schools_skills_and_gear(table, whisper):
    in_library(table, SKILL, SkillSpec("Lurking"), hidden=True)
    in_library(table, SKILL, SkillSpec("Garrotte", kind=SkillKind.WEAPON), hidden=True)
    cord = in_library(table, THING, ThingSpec("Cord", skill="garrotte"), hidden=True)
    shade = ProfessionSpec("Shade", skills=(StartingSkill("Lurking"),), kit=(cord,))
    key = in_library(table, PROFESSION, replace(shade, schools=(whisper.school,)), hidden=True)

    show(table, PROFESSION, key)

    assert not hidden()


def test_a_hidden_school_does_not_reach_a_sheet_when_the_gm_casts(table):
    table.house_rules(schools_are_skills=True)
    zoya, library = mage(table, "Zoya", player=None), shelves(table.gm.viewer)
    school = library.schools[library.spells["pocket-star"].spec.school]
    show(table, SCHOOL, school.key, on=False)

    table.gm.does(cast, zoya.key, "pocket-star")

    assert not fresh(zoya).value.uses_of(school.spec.name)
