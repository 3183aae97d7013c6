"""Rolls with notes, as people type them after /r."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.rules.dice import BadDice, Dice, read_roll


@pytest.mark.parametrize(
    ("typed", "reading", "note"),
    [
        ("1d8 slashing + 2d6 fire", "1d8+2d6", "slashing, fire"),
        ("1d8 slashing+2d6 fire", "1d8+2d6", "slashing, fire"),
        ("1d8 (slashing) + d6 (fire)", "1d8+1d6", "(slashing), (fire)"),
        ("1d8 sword +3", "1d8+3", "sword"),
        ("1к8 меч − 1 + к6 огонь", "1d8-1+1d6", "меч, огонь"),
        ("1d20 + -2", "1d20-2", ""),
        ("1d20 curse + -2", "1d20-2", "curse"),
        ("1d6[fire]+1d4 [cold]", "1d6+1d4", "fire, cold"),
        ("8d6 fire /2", "8d6/2", "fire"),
        ("3d6 x 10 coins", "3d6*10", "coins"),
        ("1d20+5 adv", "2d20kh1+5", "adv"),
        ("к20 с помехой", "2d20kl1", "с помехой"),
        ("1d20 adv dis", "1d20", "adv dis"),
        ("2d20kh1+1d4 advantage", "2d20kh1+1d4", "advantage"),
        ("1d20 adventure", "1d20", "adventure"),
        ("d20, door 3", "1d20", "door 3"),
        ("d20 - the door", "1d20", "- the door"),
        ("1d6 rain on 1-2", "1d6", "rain on 1-2"),
        ("d20 в 3-й раз", "1d20", "в 3-й раз"),
        ("d20 # goblin-2 has 1d6 +1", "1d20", "goblin-2 has 1d6 +1"),
        ("6*4d6kh3", "6*4d6kh3", ""),
        ("7", "7", ""),
    ],
)
def test_terms_are_added_and_words_are_the_note(typed, reading, note):
    roll = read_roll(typed)

    assert (roll.dice.reading, roll.note, roll.times) == (reading, note, 1)


@pytest.mark.parametrize("typed", ["6x4d6kh3 stats", "6 х 4к6kh3 stats", "6#4d6k3 stats"])
def test_a_number_and_an_x_make_several_rolls(typed):
    roll = read_roll(typed)

    assert (roll.times, roll.dice.reading, roll.note) == (6, "4d6kh3", "stats")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1d8 bite 1d6", "Is “1d6” part of the roll"),
        ("8d6 d4", "Is “d4” part of the roll"),
        ("1d20 + STR", "Is “\\+ STR” part of the roll"),
        ("1d8 sword-1", "Is “sword-1” part of the roll"),
        ("1d8 sword + 500d6 fire", "at most 100 dice"),
        ("0d6 door", "at least one die"),
        ("100000 к 6", "at most 100 dice"),
        ("3 doors", "does not read"),
        ("2d6 adv", "need a single die"),
        ("100x1d6", "from 1 to 20 times"),
        ("[fire]", "Type some dice"),
        ("d6" + " a +1" * 400, "200 characters"),
    ],
)
def test_what_might_be_misread_is_refused(typed, cause):
    with pytest.raises(BadDice, match=cause):
        read_roll(typed)


terms = st.sampled_from(["+3", "- 2", "+ 2d6", "-d4", "+ -1", "+(1d4+1)*2"])
notes = st.sampled_from(["", "sword", "of fire", "[cold]", "(яд)", "меч,"])


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.lists(st.tuples(notes, terms), max_size=5), notes)
def test_notes_never_change_the_sum(parts, last):
    noted = " ".join(["1d8", *(f"{note} {term}" for note, term in parts), last])

    assert read_roll(noted).dice == Dice.parse("1d8" + "".join(term for _, term in parts))
