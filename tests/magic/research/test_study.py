"""The study of a spell lasts only while the caster has it in a book."""

from dataclasses import replace

import pytest

from campaigns.library.actions.shelves import archive_entry, edit_entry, hide_entry
from campaigns.rules.refusals import Refusal
from magic.kinds import BOOK, SPELL
from magic.research.actions.topics import go_on, research, study_spell
from magic.research.models import Stage
from magic.rules.specs import BookSpec, SpellSpec
from magic.spells.actions import give_book, take_book
from magic.spells.models import Holding
from magic.spells.views import BOOKS, SPELLS
from tests.magic.casters import in_library, mage, open_spells, pause, stored


class Study:
    def __init__(self, table):
        table.house_rules(book_spells="researched")
        self.caster, self.spell = mage(table), in_library(table, SPELL, SpellSpec("Whisper"))
        self.spec = BookSpec("Black book", spells=(self.spell,))
        self.book = in_library(table, BOOK, self.spec)
        table.gm.does(give_book, self.book, [self.caster.key])
        self.topic = table.owner.does(study_spell, self.caster.key, self.spell).result


@pytest.mark.parametrize("how", ["taken", "book hidden", "spell archived", "torn out"])
def test_it_stops_when_the_spell_leaves_the_casters_books(table, how):
    study = Study(table)

    if how == "taken":
        table.gm.does(take_book, study.book, study.caster.key)
    elif how == "book hidden":
        table.gm.does(hide_entry, BOOKS, study.book, on=True)
    elif how == "spell archived":
        table.gm.does(archive_entry, SPELLS, study.spell, on=True)
    else:
        table.gm.does(edit_entry, BOOKS, study.book, replace(study.spec, spells=()), "1")

    assert table.owner.reads()[-1].startswith("Ilya no longer has “Whisper” in a book")
    assert stored(study.topic).stage == Stage.SHELVED
    with pytest.raises(Refusal, match="takes a book that has it"):
        table.owner.does(go_on, study.topic)


def test_it_goes_on_from_its_points_when_the_book_comes_back(table):
    study = Study(table)
    table.gm.does(take_book, study.book, study.caster.key)
    table.gm.does(give_book, study.book, [study.caster.key])

    table.owner.does(go_on, study.topic)
    pause(table)
    table.owner.does(research, study.topic, dice=[10])

    assert open_spells(table, study.caster) == {study.spell}


def test_it_goes_on_from_another_book_with_the_same_spell(table):
    study = Study(table)
    copy = in_library(table, BOOK, replace(study.spec, name="A copy"))
    table.gm.does(give_book, copy, [study.caster.key])

    table.gm.does(take_book, study.book, study.caster.key)

    assert stored(study.topic).stage == Stage.OPEN


def test_a_study_stored_without_its_book_cannot_be_rolled(table):
    study = Study(table)
    pause(table)
    Holding.objects.all().delete()

    with pytest.raises(Refusal, match="takes a book that has it"):
        table.owner.does(research, study.topic, dice=[1])
