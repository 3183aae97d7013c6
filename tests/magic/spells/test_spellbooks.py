"""Who may cast what, books found in play, and casting from the sheet."""

import pytest

from campaigns.rules.facts import Secrecy
from campaigns.rules.refusals import NotAllowed, Refusal
from characters.party.models.merit import Merit
from magic.casting.actions import cast
from magic.kinds import BOOK, SPELL
from magic.rules.specs import BookSpec, SpellSpec
from magic.spells.actions import give_book, take_book
from magic.spells.queries.spellbooks import castable
from tests.characters.heroes import fresh, hero, numbers, put_in_play
from tests.characters.rules.figures import beast
from tests.magic.casters import in_library, mage, open_spells, topic_of

SOME = {"spark", "close-the-cut", "sharp-thought", "pocket-star", "fireball", "deep-mending"}


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, {"spark", "close-the-cut", "sharp-thought", "pocket-star"}),
        ({"spells_by_level": False}, SOME),
        ({"spell_access": "profession"}, {"close-the-cut", "pocket-star"}),
        ({"spell_access": "school"}, {"close-the-cut", "sharp-thought"}),
        ({"book_spells": "researched"}, set()),
    ],
)
def test_each_variant_of_access_opens_other_spells_to_a_healer(table, rules, expected):
    table.house_rules(**rules)

    assert open_spells(table, mage(table, profession="healer")) & SOME == expected


@pytest.mark.parametrize(
    ("rules", "fields", "spell", "sentence"),
    [
        ({}, {}, "fireball", "“Fireball” opens at level 3."),
        ({"spell_access": "profession"}, {}, "close-the-cut", "group of spells that this"),
        ({"spell_access": "school"}, {}, "close-the-cut", "school that this profession lacks"),
        ({}, {"mana": 1}, "close-the-cut", "takes 2 mana, and there is only 1."),
    ],
)
def test_a_spell_that_cannot_be_cast_says_why(table, rules, fields, spell, sentence):
    table.house_rules(**rules)
    ilya = mage(table, **fields)

    answer = table.owner.post("cast", ilya.key, spell=spell, targets=[ilya.key])

    assert (answer.status_code, fresh(ilya).mana) == (422, ilya.mana)
    assert sentence in answer.text
    assert sentence in table.owner.region(f"spellbook:{ilya.key}")


def test_a_warrior_has_no_spells(table):
    warrior = hero(table, profession="warrior")

    with pytest.raises(Refusal, match="does not cast spells"):
        table.owner.does(cast, warrior.key, "pocket-star")
    assert table.owner.region(f"spells:{warrior.key}") == ""


def test_healing_from_the_sheet_wakes_a_friend_and_suggests_a_merit(table):
    ilya, mira = mage(table), hero(table, player=table.other, hp=0, max_hp=10)

    table.owner.does(cast, ilya.key, "close-the-cut", [mira.key], dice=[3])

    assert (fresh(mira).hp, fresh(ilya).mana) == (4, 8)
    assert "Ilya casts “Close the cut” on Mira." in table.other.reads()
    assert Merit.objects.get().deed == "Close the cut"


def test_a_player_undoes_a_cast_that_rolled_nothing(table):
    ilya = mage(table)
    table.owner.does(cast, ilya.key, "stubborn-cloak", [ilya.key])
    assert numbers(ilya).ac.total == 12

    table.owner.undoes()

    assert (numbers(ilya).ac.total, fresh(ilya).mana) == (10, 10)


def test_typed_dice_are_asked_for_one_roll_at_a_time(table):
    table.house_rules(dice="real")
    ilya, mira = mage(table), hero(table)
    choice = {"spell": "spark", "targets": [mira.key]}

    answers = [table.owner.post("cast", ilya.key, face=f, **choice) for f in ([], [15], [15, 3])]

    assert [answer.status_code for answer in answers] == [428, 428, 200]
    assert (fresh(mira).hp, fresh(ilya).mana) == (7, 9)


@pytest.mark.parametrize(("are_skills", "uses"), [(False, 0), (True, 1)])
def test_a_school_joins_the_sheet_as_a_skill_under_its_name(table, are_skills, uses):
    table.house_rules(schools_are_skills=are_skills)
    ilya = mage(table)

    table.owner.does(cast, ilya.key, "pocket-star")

    assert fresh(ilya).value.uses_of("Elements") == uses


def test_a_creature_casts_what_is_listed_for_it_whatever_the_rules(table):
    table.house_rules(book_spells="researched", spell_access="school")
    witch = put_in_play(table, beast("witch", spells=("flying-nail", "gone")).but(mana=5))
    mira = hero(table, hp=20)

    table.gm.does(cast, witch.key, "flying-nail", [mira.key], dice=[2])

    assert open_spells(table, witch) == {"flying-nail"}
    assert fresh(mira).hp < 20
    with pytest.raises(NotAllowed):
        table.owner.does(cast, witch.key, "flying-nail", [mira.key])


def test_a_hidden_creature_is_no_target_for_a_player(table):
    ilya = mage(table)
    put_in_play(table, beast("dragon", secrecy=Secrecy.HIDDEN))

    answers = [
        table.owner.post("cast", ilya.key, spell="spark", targets=[key]) for key in ("dragon", "x")
    ]

    assert [answer.status_code for answer in answers] == [422, 422]
    assert answers[0].text == answers[1].text


def test_a_hidden_book_is_a_secret_until_found_and_then_opens_its_spells_to_the_finder(table):
    ilya, rival = mage(table), mage(table, "Rival")
    spell = in_library(table, SPELL, SpellSpec("Moth light"), hidden=True)
    book = in_library(table, BOOK, BookSpec("Grey folio", spells=(spell,)), hidden=True)
    assert table.owner.get("library_entry", "spell", spell).status_code == 404
    assert table.owner.get("library_entry", "book", book).status_code == 404

    table.gm.does(give_book, book, [ilya.key])

    assert table.owner.reads()[-2:] == [
        "Ilya finds a spellbook: “Grey folio”.",
        "“Moth light” (spell) is now open to the players.",
    ]
    assert spell in open_spells(table, ilya) - open_spells(table, rival)
    assert "Moth light" in table.owner.get("library_entry", "book", book).text
    with pytest.raises(Refusal, match="already has this book"):
        table.gm.does(give_book, book, [rival.key, ilya.key])

    table.gm.does(take_book, book, ilya.key)

    assert spell not in open_spells(table, ilya) | open_spells(table, rival)


def test_a_book_is_not_given_to_one_who_cannot_read_it(table):
    with pytest.raises(Refusal, match="does not cast spells"):
        table.gm.does(give_book, "marsh-notebook", [hero(table).key])


def test_any_number_of_spellbooks_takes_two_queries(table, django_assert_num_queries):
    casters = [mage(table, f"Mage {level}", level=level).value for level in range(5)]
    viewer = table.gm.viewer

    with django_assert_num_queries(2):
        sizes = [len(castable(viewer, caster)) for caster in casters]

    assert sizes == sorted(set(sizes))


@pytest.mark.parametrize("region", ["spells", "spellbook", "research"])
def test_a_casters_regions_keep_to_a_budget(table, region, django_assert_max_num_queries):
    ilya = mage(table, level=7)
    for number in range(5):
        topic_of(table, ilya, f"Topic {number}")

    with django_assert_max_num_queries(6):
        assert "Topic 4" in (html := table.owner.region(f"{region}:{ilya.key}")) or "Spark" in html
