"""The GM teaches a single spell, or takes one away."""

import pytest

from campaigns.library.models import LibraryEntry
from campaigns.rules.refusals import Refusal
from magic.kinds import SPELL
from magic.research.actions.topics import study_spell
from magic.research.models import Stage
from magic.rules.specs import SpellSpec
from magic.spells.actions import give_book, take_spell_away, teach_spell
from tests.characters.heroes import hero
from tests.magic.casters import in_library, mage, open_spells, stored


def test_a_taught_spell_is_cast_whatever_the_level_and_by_that_caster_alone(table):
    ilya, vera = mage(table), mage(table, "Vera")

    table.gm.does(teach_spell, ilya.key, "fireball")

    assert open_spells(table, ilya) - open_spells(table, vera) == {"fireball"}
    assert table.owner.reads()[-1] == "Ilya learns a spell: “Fireball”."


def test_teaching_a_hidden_spell_reveals_it(table):
    ilya, whisper = mage(table), in_library(table, SPELL, SpellSpec("Whisper"), hidden=True)

    table.gm.does(teach_spell, ilya.key, whisper)

    assert whisper in open_spells(table, ilya)
    assert table.other.viewer.all(LibraryEntry).filter(key=whisper).exists()


def test_a_spell_of_the_standard_book_stays_lost_until_it_is_taught(table):
    ilya, vera = mage(table), mage(table, "Vera")

    table.gm.does(take_spell_away, ilya.key, "spark")
    assert open_spells(table, vera) - open_spells(table, ilya) == {"spark"}
    assert table.owner.reads()[-1] == "Ilya loses a spell: “Spark”."

    table.gm.does(teach_spell, ilya.key, "spark")
    assert "spark" in open_spells(table, ilya)


def test_a_taught_spell_that_was_taken_away_may_still_be_found_in_a_book(table):
    table.house_rules(spells_by_level=False)
    ilya = mage(table)
    table.gm.does(teach_spell, ilya.key, "gills")

    table.gm.does(take_spell_away, ilya.key, "gills")
    assert "gills" not in open_spells(table, ilya)

    table.gm.does(give_book, "marsh-notebook", [ilya.key])
    assert "gills" in open_spells(table, ilya)


@pytest.mark.parametrize(
    ("deed", "stage"), [(teach_spell, Stage.FULFILLED), (take_spell_away, Stage.SHELVED)]
)
def test_either_ends_the_study_of_that_spell(table, deed, stage):
    table.house_rules(book_spells="researched")
    ilya = mage(table)
    topic = table.owner.does(study_spell, ilya.key, "spark").result

    table.gm.does(deed, ilya.key, "spark")

    assert stored(topic).stage == stage


def test_what_would_change_nothing_is_refused(table):
    ilya = mage(table)
    with pytest.raises(Refusal, match="already knows this spell"):
        table.gm.does(teach_spell, ilya.key, "spark")
    with pytest.raises(Refusal, match="does not have this spell"):
        table.gm.does(take_spell_away, ilya.key, "gills")
    with pytest.raises(Refusal, match="does not cast spells"):
        table.gm.does(teach_spell, hero(table).key, "spark")
