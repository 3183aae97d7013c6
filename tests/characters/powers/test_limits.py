"""An imported power may reach each limit, and one past it is refused in a sentence."""

import csv
import json
from io import StringIO

import pytest

from exchange.character_files.file import read_character
from exchange.envelope import BadFile
from exchange.lists.journal import fault_text
from exchange.lists.reading import read
from tests.characters.heroes import hero
from tests.combat.fights.arena import SWORD

WORDS = {"kind": "words", "text": "hums"}


def power(*then, **more):
    return {"kind": "power", "when": "use", "then": then or [WORDS], **more}


def of_parts(count):
    return power(*[WORDS] * 20, ifs=[{"kind": "below_half"}] * (count - 20))


def of_depth(depth):
    return power(of_depth(depth - 1)) if depth else WORDS


def of_targets(count):
    return power(whom="chosen", limits=[{"kind": "few_targets", "targets": count}])


def of_summons(count):
    return power({"kind": "summon", "name": "Rat", "dice": f"1d{count}"})


def of_dice(count):
    return power({"kind": "harm", "dice": f"{count}d6"})


LIMITS = pytest.mark.parametrize(
    ("make", "most", "sentence"),
    [
        (of_parts, 40, "A power has at most 40 parts."),
        (of_depth, 3, "go at most 3 deep"),
        (of_targets, 50, "“targets” cannot be above 50."),
        (of_summons, 12, "A power summons at most 12 creatures at once."),
        (of_dice, 100, "100 dice"),
    ],
)


def bestiary(*mechanics):
    text = StringIO()
    rows = (["Wolf", 9, 12, 40, json.dumps({"mechanics": [one]})] for one in mechanics)
    csv.writer(text).writerows([["name", "hp", "ac", "worth", "extra"], *rows])
    return text.getvalue().encode()


@LIMITS
def test_a_list_keeps_the_row_at_the_limit_and_says_why_not_the_next(make, most, sentence):
    reading = read(bestiary(make(most), make(most + 1)))

    assert [found.place.number for found in reading.records] == [2]
    assert sentence in fault_text(reading.faults[0])


@LIMITS
def test_a_characters_file_is_read_at_the_limit_and_refused_past_it(table, make, most, sentence):
    whole = table.owner.get("export_character", hero(table, worn=[SWORD]).key).json()

    def file_with(mechanic):
        text = json.dumps(whole).replace(
            '"mechanics": []', f'"mechanics": [{json.dumps(mechanic)}]'
        )
        return text.encode()

    read_character(file_with(make(most)))
    with pytest.raises(BadFile) as refused:
        read_character(file_with(make(most + 1)))

    assert sentence in str(refused.value)
