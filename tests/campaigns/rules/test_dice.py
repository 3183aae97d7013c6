"""Reading dice, rolling them, and their odds."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from campaigns.rules.dice import (
    BadDice,
    Dice,
    DiceNeeded,
    Purpose,
    RandomRoller,
    Roll,
    ScriptedRoller,
    TypedRoller,
    chance_above,
    chance_at_most,
)
from campaigns.rules.refusals import Refusal

WHY = Purpose("a test")
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=80)


def roll(text, *faces):
    return ScriptedRoller(faces).roll(Dice.parse(text), WHY)


@st.composite
def pools(draw):
    count = draw(st.integers(1, 4))
    kept = draw(st.integers(1, count))
    choices = ["", f"kh{kept}", f"kl{kept}", f"dl{count - kept}", f"dh{count - kept}"]
    return f"{count}d{draw(st.integers(1, 5))}{draw(st.sampled_from(choices))}"


expressions = st.recursive(
    pools(),
    lambda inner: st.one_of(
        st.builds("{}{}{}".format, inner, st.sampled_from("+-"), inner | st.integers(0, 9)),
        st.builds("({})*{}".format, inner, st.integers(0, 3)),
        st.builds("(-{})".format, inner),
    ),
    max_leaves=3,
)
expressions |= st.builds(
    "{}{}({})/{}".format, pools(), st.sampled_from("+-"), expressions, st.integers(1, 4)
)


@pytest.mark.parametrize(
    ("typed", "reading", "least", "most", "mean"),
    [
        ("d20", "1d20", 1, 20, 10.5),
        ("2D6 + 1", "2d6+1", 3, 13, 8),
        ("1d8+1d4–1", "1d8+1d4-1", 1, 11, 6),
        ("4d6kh3", "4d6kh3", 3, 18, 15869 / 1296),
        ("4d6dl1", "4d6dl1", 3, 18, 15869 / 1296),
        ("2d20kl1", "2d20kl1", 1, 20, 7.175),
        ("d%", "1d100", 1, 100, 50.5),
        ("(1d4+1)×2", "(1d4+1)*2", 4, 10, 7),
        ("1+2*d3", "1+2*1d3", 3, 7, 5),
        ("2д18", "2d18", 2, 36, 19),
        ("7", "7", 7, 7, 7),
        ("1-6", "1d6", 1, 6, 3.5),
        ("2 — 8", "2d4", 2, 8, 5),
        ("2−7", "1d6+1", 2, 7, 4.5),
        ("0-3", "1d4-1", 0, 3, 1.5),
        ("1-6+1", "1d6+1", 2, 7, 4.5),
        ("10-1d4", "10-1d4", 6, 9, 7.5),
        ("20-10d1", "20-10d1", 10, 10, 10),
        ("к6", "1d6", 1, 6, 3.5),
        ("2 К 6", "2d6", 2, 12, 7),
        ("4d6k3", "4d6kh3", 3, 18, 15869 / 1296),
        ("4d6d1", "4d6dl1", 3, 18, 15869 / 1296),
        ("d00", "1d100", 1, 100, 50.5),
        ("1d20 + -2", "1d20-2", -1, 18, 8.5),
        ("1d20 - -2", "1d20+2", 3, 22, 12.5),
        ("1d6/2", "1d6/2", 0, 3, 1.5),
        ("1d6/2+1d4", "1d6/2+1d4", 1, 7, 4),
        ("10-1d6/4", "10-1d6/4", 9, 10, 9.5),
        ("1d4+7/2", "1d4+7/2", 4, 7, 5.5),
        ("1к1-6", "1d1-6", -5, -5, -5),
    ],
)
def test_dice_are_read_as_tables_write_them(typed, reading, least, most, mean):
    dice = Dice.parse(typed)

    assert (str(dice), dice.min, dice.max, dice.mean) == (reading, least, most, mean)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0к6", "at least one die"),
        ("1к0", "from 1 to 1000 sides"),
        ("100000к6", "at most 100 dice"),
        ("60d6+60d6", "at most 100 dice"),
        ("d1001", "from 1 to 1000 sides"),
        ("1+" * 100 + "1", "200 characters"),
        (" ", "Type some dice"),
        ("sword", "“sword” does not read as dice"),
        ("2d6 1", "does not read"),
        ("2d6+", "does not read"),
        ("(" * 200, "does not read"),
        ("d²", "does not read"),
        ("6-1", "smaller number: 1-6"),
        ("2d6kh3", "no more than are rolled"),
        ("2d6dl2", "Keep at least one"),
        ("d6*d6", "only by a plain number"),
        ("d6/0", "plain number above 0"),
        ("6/d6", "plain number above 0"),
        ("d6/2+d6/2", "only once"),
        ("100d100/2", "too large"),
        ("8d6 d4", "does not read"),
        ("4к6к3", "does not read"),
        ("d6*99999", "too large"),
        ("9" * 30, "too large"),
        ("100d1000kh50", "2000 at most"),
    ],
)
def test_odd_dice_are_refused_with_the_cause(typed, cause):
    with pytest.raises(BadDice, match=cause):
        Dice.parse(typed)


@settings(seeded, max_examples=400)
@given(st.text("0123456789dкkhl%+-*/() ", max_size=9) | st.text(max_size=9) | expressions)
def test_any_text_is_refused_or_has_a_reading_that_means_the_same(text):
    try:
        dice = Dice.parse(text)
    except BadDice:
        return
    again = Dice.parse(str(dice))

    assert (str(again), again.pools, again.constant) == (str(dice), dice.pools, dice.constant)


@seeded
@given(expressions)
def test_spelling_does_not_matter(text):
    russian = text.replace("dl", "DL").replace("dh", "DH").replace("d", " К ").replace("-", " − ")

    assert Dice.parse(russian) == Dice.parse(text)


@seeded
@given(st.integers(0, 100), st.integers(0, 300))
def test_a_range_reaches_exactly_its_ends(low, width):
    dice = Dice.parse(f"{low}-{low + width}")

    assert (dice.min, dice.max) == (low, low + width)


@seeded
@given(expressions)
def test_odds_agree_with_trying_every_throw(text):
    dice = Dice.parse(text)
    throws = prod(dice.sides)
    assume(throws <= 700)
    every_throw = product(*(range(1, sides + 1) for sides in dice.sides))
    totals = Counter(roll(text, *faces).total for faces in every_throw)

    assert (dice.min, dice.max) == (min(totals), max(totals))
    assert dice.mean == sum(totals.elements()) / throws
    for number in range(dice.min - 1, dice.max + 2):
        at_most = Fraction(sum(ways for total, ways in totals.items() if total <= number), throws)
        assert (chance_at_most(dice, number), chance_above(dice, number)) == (at_most, 1 - at_most)


def test_odds_stay_exact_for_a_hundred_dice():
    assert chance_at_most(Dice.parse("100d100"), 101) == Fraction(101, 100**100)
    assert chance_at_most(Dice.parse("100d20kh1"), 19) == Fraction(19, 20) ** 100


@seeded
@given(expressions, st.integers())
def test_a_server_roll_is_what_its_faces_add_up_to(text, seed):
    rolled = RandomRoller(Random(seed)).roll(Dice.parse(text), WHY)

    assert rolled == roll(text, *(face.value for face in rolled.faces))


def test_the_server_favours_no_face():
    roller = RandomRoller(Random(1))
    totals = Counter(roller.roll(Dice.parse("d6"), WHY).total for _ in range(6000))

    assert sorted(totals) == [1, 2, 3, 4, 5, 6]
    assert all(900 < times < 1100 for times in totals.values())


def test_the_dropped_die_is_marked():
    rolled = roll("4d6dl1", 6, 2, 5, 3)

    assert rolled.total == 14
    assert [face.dropped for face in rolled.faces] == [False, True, False, False]


def test_real_dice_are_marked_and_checked_against_the_die():
    roller = TypedRoller([8, 4, 7])

    rolled = roller.roll(Dice.parse("d8+d4-1"), WHY)

    assert (rolled.total, rolled.typed) == (11, True)
    with pytest.raises(Refusal, match="A d6 shows 1 to 6, so it cannot show 7"):
        roller.roll(Dice.parse("d6"), WHY)


def test_real_dice_are_asked_for_one_roll_at_a_time():
    roller = TypedRoller([15])
    roller.roll(Dice.parse("d20"), WHY)

    assert not roller.roll(Dice.parse("3"), WHY).typed
    with pytest.raises(DiceNeeded) as needed:
        roller.roll(Dice.parse("2d6+d4"), Purpose("damage"))
    assert (needed.value.purpose.what, needed.value.sides) == ("damage", (6, 6, 4))


def test_a_pick_takes_no_real_die_and_holds_over_a_replay():
    first, replay = TypedRoller([], Random("key")), TypedRoller([4], Random("key"))

    assert first.pick(10**6) == replay.pick(10**6)
    assert list(replay.unused) == [4]


def test_a_script_fails_loudly_when_it_runs_out():
    roller = ScriptedRoller([2])

    assert roller.pick(3) == 1
    with pytest.raises(AssertionError, match=r"no face left for 1d6 \(a test\)"):
        roller.roll(Dice.parse("d6"), WHY)


def test_dice_are_stored_as_text():
    adapter = TypeAdapter(Roll)
    rolled = roll("2-8", 1, 4)

    assert adapter.dump_python(rolled, mode="json")["dice"] == "2d4"
    assert adapter.validate_json(adapter.dump_json(rolled)) == rolled
    with pytest.raises(ValidationError, match="at least one die"):
        TypeAdapter(Dice).validate_python("0d6")
