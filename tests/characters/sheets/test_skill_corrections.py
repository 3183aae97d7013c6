"""The GM puts right a mistyped skill and a mistaken specialty."""

import pytest

from campaigns.rules.refusals import Refusal
from characters.sheets.actions import deeds, skills
from tests.characters.heroes import fresh, hero, numbers


def values(row, *names):
    return [numbers(row).skills[name].value.total for name in names]


def test_a_removed_skill_takes_its_uses_along(table):
    mira = hero(table, skills={"Swiming": 1})
    table.owner.does(deeds.check_skill, mira.key, "Swiming", dice=[20])

    table.gm.does(skills.remove_skill, mira.key, "swiming")

    assert (fresh(mira).skills, fresh(mira).uses) == ((), ())
    assert table.last_line == "Mira: the skill “Swiming” is removed."


@pytest.mark.parametrize(("held", "value"), [({}, 4), ({"Swimming": 2}, 4), ({"Swimming": 7}, 7)])
def test_a_renamed_skill_keeps_its_uses_and_the_higher_value(table, held, value):
    mira = hero(table, skills={"Swiming": 4, **held})
    table.owner.does(deeds.check_skill, mira.key, "Swiming", dice=[20])

    table.gm.does(skills.rename_skill, mira.key, "Swiming", "swimming")

    assert [(one.spec.name, one.value) for one in fresh(mira).skills] == [("Swimming", value)]
    assert fresh(mira).uses == (("swimming", 1),)


@pytest.mark.parametrize(
    ("name", "refusal"),
    [("Axe", "comes with a profession"), ("Sling", "is the specialty"), ("Chess", "no longer")],
)
def test_a_skill_that_would_come_back_or_is_gone_cannot_be_removed(table, name, refusal):
    mira = hero(table, profession="warrior", specialty="Sling", skills={"Sling": 3, "Axe": 5})

    with pytest.raises(Refusal, match=refusal):
        table.gm.does(skills.remove_skill, mira.key, name)


@pytest.mark.parametrize(
    ("sword", "move_points", "after"), [(6, True, [4, 5]), (6, False, [6, 3]), (4, True, [3, 4])]
)
def test_a_new_specialty_may_take_the_points_that_levels_gave(table, sword, move_points, after):
    mira = hero(table, profession="warrior", specialty="Sword", level=2, skills={"Sword": sword})

    table.gm.does(skills.change_specialty, mira.key, "Axe", move_points=move_points)

    assert (fresh(mira).specialty, values(mira, "sword", "axe")) == ("Axe", after)


def test_the_new_specialty_is_a_skill_of_the_profession(table):
    mira = hero(table, profession="thief", specialty="Stealth")

    with pytest.raises(Refusal, match="one of the profession's skills"):
        table.gm.does(skills.change_specialty, mira.key, "Swimming")
