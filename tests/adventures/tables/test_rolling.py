"""Rolling a table, by hand and by a power."""

from adventures.rules.rolling import MOST_ROLLS
from adventures.tables.models import Result
from campaigns.core.prose import fingerprint
from campaigns.world.actions import rewrite_page
from characters.party.actions.giving import give_effect
from characters.rules.powers.results import RollOnTable
from characters.rules.specs import ConditionSpec
from tests.adventures.running import WANDERERS, Buttons, buttons_of, table_page, tap
from tests.characters.heroes import hero


def rows(*lines, die="d4"):
    return f"| {die} | What |\n|---|---|\n" + "".join(f"| {line} |\n" for line in lines)


def test_an_open_roll_is_told_to_all_and_its_result_plays(table):
    hero(table)
    table.dice(2)

    tap(table.gm, buttons_of(table, table_page(table))["Roll 1d6"])

    assert table.owner.reads()[-1] == "Wanderers, 2: 2d4 Giant rat"
    assert "count-giant-rat" in tap(table.gm, Buttons(table.gm.region("results"))["2d4"]).text
    assert not table.owner.region("results")


def test_a_secret_roll_is_the_gms_alone(table):
    table.dice(4)

    tap(table.gm, buttons_of(table, table_page(table))["Roll in secret"])

    assert table.last_line == "Wanderers, 4: A draught."
    assert "Wanderers" not in str(table.owner.reads())


def test_a_result_rolls_the_tables_that_it_names(table):
    table_page(table)
    key = table_page(table, "Night", rows("1-4 | 2 [[Wanderers]]"))
    table.dice(1, 4, 6)

    tap(table.gm, buttons_of(table, key)["Roll 1d4"])

    assert [one.text for one in Result.objects.get().draws[1:]] == ["A draught.", "3d6×10 coins"]


def test_gaps_overlaps_and_circles_are_named_and_a_circle_ends(table):
    table_page(table, "Echo", rows("1-4 | [[Cave]]"))
    faulty = table_page(table, "Faulty", rows("1-2 | A", "2 | B"))
    cave = table_page(table, "Cave", rows("1-4 | [[Echo]]"))

    for region in ("page", "table_flaws"):
        assert "no row has 3–4" in table.gm.region(f"{region}:{faulty}")
        assert "more than one row has 2" in table.gm.region(f"{region}:{faulty}")
        assert "Cave → Echo → Cave" in table.gm.region(f"{region}:{cave}")
    tap(table.gm, buttons_of(table, cave)["Roll 1d4"])
    assert len(Result.objects.get().draws) == MOST_ROLLS


def test_a_button_from_before_an_edit_rolls_nothing(table):
    key = table_page(table)
    button = buttons_of(table, key)["Roll 1d6"]
    table.gm.does(rewrite_page, key, "secret", rows("1-4 | Else"), fingerprint(WANDERERS))

    assert tap(table.gm, button).status_code == 409
    assert not Result.objects.exists()


def test_a_power_rolls_a_table_or_says_that_there_is_none(table):
    surge = ConditionSpec("Surge", mechanics=(RollOnTable("wanderers"),))
    mira = hero(table)
    table.gm.does(give_effect, [mira.key], surge)
    assert "the world has no such table" in table.last_line
    table_page(table)

    table.gm.does(give_effect, [mira.key], surge, dice=[5])

    assert table.owner.reads()[-1] == "Wanderers, 5: A draught."
    assert Result.objects.get().title == "Surge (Mira)"
