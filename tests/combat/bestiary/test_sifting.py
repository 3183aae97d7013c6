"""The bestiary's filters and sorting, in its address and in its live list."""

import html
import re

import pytest

from campaigns.core.act import Intent
from campaigns.library.models import LibraryEntry
from campaigns.live.regions import render_region
from campaigns.rules.dice import Dice
from campaigns.rules.facts import Who
from characters.rules.powers.results import Tag
from combat.bestiary.queries import SHOWN, creatures
from combat.bestiary.sifting import LEVELS, Sift, within
from combat.kinds import CREATURE
from combat.rules.creatures import CreatureSpec, stamp
from exchange.lists.actions import import_records
from exchange.lists.plans import Choices
from exchange.lists.reading import read


def names_in(page):
    names = dict(LibraryEntry.objects.filter(kind="creature").values_list("key", "name"))
    return [names[key] for key in re.findall(r'id="entry-([^"]+)"', page)]


def stock(table, name, dice, worth, tag):
    spec = CreatureSpec(
        name, 5, 10, worth=worth, hp_dice=dice and Dice.parse(dice), mechanics=(Tag(tag),)
    )
    LibraryEntry.objects.create(campaign=table.campaign, kind="creature", **CREATURE.columns(spec))


def import_imps(table, numbers):
    rows = "".join(f"Imp {number},3,10,{number}\n" for number in numbers)
    records = read(f"name,hp,ac,xp\n{rows}".encode())
    return import_records(Intent(table.gm.member), records, Choices())


@pytest.mark.parametrize(
    ("asked", "found"),
    [
        ({}, "Bat Ghoul Lich Mote"),
        ({"tag": "undead"}, "Ghoul Lich"),
        ({"tag": "Нежить"}, "Ghoul Lich"),
        ({"tag": "r&d"}, "Lich Mote"),
        ({"level": "0-1"}, "Bat Mote"),
        ({"level": "10-"}, "Lich"),
        ({"worth": "100-249"}, "Bat Ghoul"),
        ({"tag": "undead", "worth": "100-249", "q": "GH"}, "Ghoul"),
        ({"sort": "level"}, "Mote Bat Ghoul Lich"),
        ({"sort": "-level"}, "Lich Ghoul Bat Mote"),
        ({"sort": "worth"}, "Mote Ghoul Bat Lich"),
        ({"sort": "-worth"}, "Lich Bat Ghoul Mote"),
        ({"tag": "unheard of"}, ""),
        ({"q": "li " * 60}, "Lich"),
    ],
)
def test_the_address_narrows_and_sorts_the_list(table, asked, found):
    LibraryEntry.objects.filter(kind="creature").delete()
    stock(table, "Lich", "11d8", 4000, "undead, R&D")
    stock(table, "Ghoul", "2d8", 100, "нежить")
    stock(table, "Mote", None, 99, "R&D")
    stock(table, "Bat", "1d4", 249, "beast")

    assert names_in(table.gm.get("bestiary", **asked).text) == found.split()


@pytest.mark.parametrize("span", LEVELS)
def test_a_level_is_the_one_that_the_creature_has_in_a_fight(table, span):
    rows = LibraryEntry.objects.filter(kind="creature")
    sheets = {row.key: stamp(CREATURE.read(row).spec, Who("key", "It")) for row in rows}
    levels = {key: sheet.build.level for key, sheet in sheets.items()}

    found = creatures(table.gm.viewer, Sift(level=span))["creatures"]

    assert {row.key for row, _ in found} == {key for key in levels if within(span, levels[key])}
    assert found


def test_a_narrowed_list_follows_an_import_and_sorts_all_of_it(table, listen):
    page = table.gm.get("bestiary", q="imp 1", worth="100-249", sort="-worth").text
    address = html.unescape(re.search(r'data-region="(bestiary[^"]*)"', page)[1])
    socket = listen(table.gm, address)

    entry = table.run(lambda: import_imps(table, range(300)))

    names = names_in(socket.until(entry.number).regions[address])
    assert names[:3] == ["Imp 241", "Imp 231", "Imp 221"]
    assert len(names) == SHOWN


@pytest.mark.parametrize("typed", ["a,b", "50% + a&b=c; d", "змей «Горыныч»"])
def test_any_search_survives_as_the_key_of_a_region(typed):
    sift = Sift(q=typed, sort="-level")

    assert "," not in sift.key
    assert Sift.of_key(sift.key) == sift


def test_an_unknown_sorting_is_refused_on_the_page_and_lists_nothing_in_a_push(table):
    assert table.gm.get("bestiary", sort="teeth").status_code in range(400, 500)
    assert names_in(render_region(table.gm.viewer, "bestiary:sort=teeth")) == []
