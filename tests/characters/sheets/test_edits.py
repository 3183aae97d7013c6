"""Changing a sheet by hand, under each kind of trust."""

import pytest

from campaigns.library.models import LibraryEntry
from campaigns.proposals.actions.proposals import approve
from campaigns.proposals.models import Proposal, State
from campaigns.rules.refusals import NotAllowed, Refusal
from characters.party.actions import giving
from characters.rules.edits import Figure, SetFigure, SetSkill, ShiftFigure
from characters.rules.sheet import Life
from characters.sheets.actions import deeds, edits, ownership
from tests.characters.heroes import fresh, hero, numbers, put_in_play
from tests.characters.rules.figures import beast


def approve_the_proposal(table):
    proposal = Proposal.objects.get(state=State.PENDING)
    table.gm.does(approve, proposal.key, proposal.version)


@pytest.mark.parametrize(
    ("damage", "life"), [(3, Life.STANDING), (4, Life.FAINTED), (5, Life.DEAD)]
)
def test_e05_a_player_marks_their_own_wounds(table, damage, life):
    mira = hero(table, hp=4)

    table.owner.does(edits.edit_number, mira.key, ShiftFigure(Figure.HP, -damage))

    assert fresh(mira).value.life is life


def test_e26_a_dwarf_marks_seven_fire_and_loses_three(table):
    borin = hero(table, "Borin", race="dwarf")
    assert 'value="fire"' in table.owner.get("sheet_figure", borin.key, "hp").text

    table.owner.post("edit_figure", borin.key, "hp", how="lose", value=7, damage_type="fire")

    assert table.last_line == "Borin takes 3 damage (fire, halved), 7 HP left."


def test_the_button_says_which_way_a_number_goes(table):
    mira = hero(table, hp=5, max_hp=10)

    table.owner.post("edit_figure", mira.key, "hp", how="lose", value="−3")
    table.owner.post("edit_figure", mira.key, "hp", how="gain", value="50")

    assert table.last_line == "Mira regains 8 HP, and has 10."


def test_only_the_gm_edits_the_dead_and_revives_them(table):
    mira = hero(table, hp=-2, max_hp=10)
    for edit in (SetFigure(Figure.HP, 5), ShiftFigure(Figure.COINS, -5)):
        with pytest.raises(NotAllowed, match="the dead"):
            table.owner.does(edits.edit_number, mira.key, edit)

    table.gm.does(edits.edit_number, mira.key, SetFigure(Figure.HP, 1))

    assert table.owner.reads()[-2:] == ["Mira: HP −2 → 1.", "Mira comes round."]
    assert fresh(mira).value.standing


@pytest.mark.parametrize(
    ("figure", "column"),
    [
        *((name, name) for name in ("hp", "mana", "coins", "xp", "level", "wisdom")),
        ("max_hp", "base_hp"),
        ("max_mana", "base_mana"),
    ],
)
def test_the_gm_corrects_any_number(table, figure, column):
    mira = hero(table)

    table.gm.does(edits.edit_number, mira.key, SetFigure(Figure(figure), 7))

    assert getattr(fresh(mira), column) == 7
    assert fresh(mira).hp <= numbers(mira).max_hp.total


@pytest.mark.parametrize(
    ("figure", "value", "sentence"),
    [
        ("hp", "many", "whole number"),
        ("hp", 11, "cannot go above 10"),
        ("mana", -1, "from 0 to 10"),
        ("strength", 0, "from 1 to 99"),
        ("coins", 10**12, "less than or equal"),
        ("coins", 100, "already says so"),
    ],
)
def test_a_bad_number_is_refused_at_its_field(table, figure, value, sentence):
    mira = hero(table)

    answer = table.gm.post("edit_figure", mira.key, figure, how="set", value=value)

    assert answer.status_code == 422
    assert sentence in answer.text
    assert 'data-field="value"' in answer.text
    assert fresh(mira).value == mira.value


@pytest.mark.parametrize(
    "edit", [SetFigure(Figure.STR, 18), SetFigure(Figure.XP, 900), SetSkill("Cooking", 9)]
)
def test_stats_skills_and_xp_wait_for_the_gm_even_on_open_sheets(table, edit):
    mira = hero(table, skills={"Cooking": 2})

    table.owner.does(edits.edit_number, mira.key, edit)

    assert fresh(mira).value == mira.value
    approve_the_proposal(table)
    assert fresh(mira).value != mira.value


def test_under_strict_trust_a_change_applies_to_the_sheet_as_it_is_at_approval(table):
    table.house_rules(sheet_trust="strict")
    mira = hero(table, coins=100)

    table.owner.does(edits.edit_number, mira.key, ShiftFigure(Figure.COINS, -30))
    table.gm.does(giving.give_coins, [mira.key], 5)

    assert fresh(mira).coins == 105
    approve_the_proposal(table)
    assert fresh(mira).coins == 75


def test_under_strict_trust_things_wait_but_gear_changes_at_once(table):
    table.house_rules(sheet_trust="strict")
    mira = hero(table, things=["shield"])

    table.owner.does(edits.add_thing, mira.key, "sword")
    table.owner.does(deeds.change_gear, mira.key, mira.things[0].key, worn=True)

    assert [(thing.spec.name, thing.worn) for thing in fresh(mira).things] == [("Shield", True)]
    approve_the_proposal(table)
    assert fresh(mira).things[1].origin.key == "sword"


def test_what_the_rules_refuse_is_not_proposed(table):
    table.house_rules(sheet_trust="strict")
    mira = hero(table, coins=5)

    with pytest.raises(Refusal, match="cannot pay"):
        table.owner.does(edits.edit_number, mira.key, ShiftFigure(Figure.COINS, -30))
    assert not Proposal.objects.exists()


def test_retiring_withdraws_what_was_asked(table):
    mira = hero(table)
    table.owner.does(edits.edit_number, mira.key, SetFigure(Figure.STR, 18))

    table.owner.does(ownership.retire, mira.key)

    assert Proposal.objects.get().state == State.WITHDRAWN


def test_things_stack_and_are_dropped_by_the_count(table):
    mira = hero(table)

    table.owner.does(edits.add_plain_thing, mira.key, "Acorn", 5)
    table.owner.does(edits.add_plain_thing, mira.key, "Acorn")
    table.owner.does(edits.change_quantity, mira.key, fresh(mira).things[0].key, -2)

    assert [(thing.spec.name, thing.quantity) for thing in fresh(mira).things] == [("Acorn", 4)]
    assert table.last_line == "Mira parts with Acorn ×2."


def test_a_bare_name_means_the_librarys_thing_unless_that_is_hidden(table):
    mira = hero(table)
    LibraryEntry.objects.filter(key="frost-blade").update(hidden=True)

    table.owner.post("add_thing", mira.key, name="sword")
    table.owner.post("add_thing", mira.key, name="Frost blade")

    assert [thing.spec.is_plain for thing in fresh(mira).things] == [False, True]
    assert table.owner.post("add_thing", mira.key, entry="frost-blade").status_code == 404


def test_a_player_cannot_multiply_a_thing_that_the_library_does_not_offer(table):
    mira = hero(table, things=["frost-blade"])
    LibraryEntry.objects.filter(key="frost-blade").update(hidden=True)

    table.owner.does(edits.change_quantity, mira.key, mira.things[0].key, 1)

    assert fresh(mira).things[0].quantity == 1
    assert Proposal.objects.get().state == State.PENDING


def test_the_gm_adds_a_skill_strikes_a_use_and_changes_traits(table):
    mira = hero(table)
    table.gm.does(edits.add_skill, mira.key, "Yodelling")
    table.owner.does(deeds.check_skill, mira.key, "Yodelling")

    table.gm.does(edits.strike_use, mira.key, "yodelling")
    table.gm.does(edits.add_trait, mira.key, "thick-hide")

    assert not fresh(mira).uses
    assert numbers(mira).ac.total != 10
    table.gm.does(edits.remove_trait, mira.key, "Thick hide")
    assert numbers(mira).ac.total == 10


def test_a_creatures_ac_is_typed_the_classic_way(table):
    table.house_rules(ac_display="classic")
    wolf = put_in_play(table, beast(ac=12))
    assert 'value="5"' in table.gm.get("sheet_figure", wolf.key, "ac").text

    table.gm.post("edit_figure", wolf.key, "ac", how="set", value=-1)

    assert fresh(wolf).listing.ac == 18
    assert table.last_line == "Wolf: AC 5 → −1."


def test_saving_a_name_keeps_the_wound_that_came_meanwhile(table):
    mira = hero(table)
    table.owner.get("sheet_menu", mira.key)
    table.gm.does(edits.edit_number, mira.key, ShiftFigure(Figure.HP, -4))

    table.owner.post("rename_sheet", mira.key, name="Mirabel")

    assert (fresh(mira).name, fresh(mira).hp) == ("Mirabel", 6)


def test_modifiers_are_never_folded_into_the_base(table):
    mira = hero(table, stats={"dexterity": 16}, worn=["amulet-of-dexterity"])
    table.gm.does(giving.give_condition, [mira.key], "slowed")

    for name in ("One", "Two", "Three"):
        table.owner.post("rename_sheet", mira.key, name=name)
        assert numbers(mira).score("dexterity") == 13
    assert 'value="16"' in table.gm.get("sheet_figure", mira.key, "dexterity").text
    table.owner.does(edits.change_quantity, mira.key, mira.things[0].key, -1)
    table.gm.does(edits.end_effect, mira.key, "Slowed")

    assert numbers(mira).score("dexterity") == 16
