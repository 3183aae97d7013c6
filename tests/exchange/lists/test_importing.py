"""Files as GMs bring them, the preview, and tables that read back the same."""

import json
import re
from dataclasses import replace
from io import BytesIO, StringIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.library.kinds import KINDS
from campaigns.library.queries.entries import listed
from campaigns.rules.refusals import Refusal
from characters.kinds import THING
from characters.rules.specs import ThingKind
from combat.kinds import CREATURE
from combat.rules.creatures import CreatureSpec
from exchange.lists import limits
from exchange.lists.actions import import_records
from exchange.lists.journal import fault_text, warnings_of
from exchange.lists.plans import Choices, Duplicates
from exchange.lists.readers.encodings import ENCODINGS
from exchange.lists.reading import read, read_file
from exchange.lists.records import Sort
from exchange.lists.writing import as_xlsx
from magic.kinds import SCHOOL, SPELL
from tests.config.machines import PROJECT
from tests.magic.casters import in_library

BEASTS = (
    "name,hp,ac,worth,attack,damage,to hit\nYeti,30,15,1200,Fist,2d4,+4\nWolf,9,5,40,Teeth,1-3,1\n"
)
BLOCK = "Mire Eel\nArmor Class: 14\nHit Dice: 2+1\nNo. of Attacks: 1 bite\nDamage: 1d6\nXP: 75\n"
MONSTER = {"name": "Gnat", "armor_class": [{"value": 12}], "hit_points": 3, "xp": 10, "actions": []}
WORKBOOK = as_xlsx({"Beasts": [row.split(",") for row in BEASTS.splitlines()]})


def sample(name):
    file = Path(PROJECT.parent, "shared", "samples", name)
    return read_file(file) if file.exists() else pytest.skip("the sample files are not here")


def numbers(reading):
    return {
        spec.name: (
            *(spec.hp, spec.ac, spec.worth),
            *(f"{a.count} {a.name} {a.damage} {a.bonus:+}" for a in spec.attacks),
        )
        for spec in (found.spec for found in reading.records)
    }


def library(table, kind):
    return {entry.spec.name: entry.spec for entry in listed(table.gm.viewer, kind)}


def test_the_sample_bestiary_reads_alike_from_a_russian_excel():
    clean, russian = numbers(sample("creatures.csv")), sample("creatures-ru.csv")

    assert clean["Marsh troll"] == (30, 15, 1200, "1 Club 2d4 +4")
    assert [row[:3] for row in numbers(russian).values()] == [row[:3] for row in clean.values()]
    assert numbers(russian)["Волк"][3] == "1 Зубы 1d3 +1"
    assert any("turned into a date" in warning for warning in warnings_of(russian))


def test_the_faulty_sample_names_each_bad_row_with_its_cause():
    reading = sample("creatures-faulty.csv")

    causes = [(fault.place.number, fault.causes[0].column) for fault in reading.faults]
    assert causes == [(3, "ac"), (4, "hp"), (5, "damage")]
    assert [len(fault.causes) for fault in reading.faults] == [1, 1, 1]


def test_the_sample_things_and_spells():
    things = [found.spec for found in sample("things.csv").records]

    assert len(things) == 5
    assert [thing.ac for thing in things if thing.kind is ThingKind.SHIELD] == [1]
    assert [found.sort for found in sample("spells.csv").records] == [Sort.SPELL] * 3


def test_the_sample_stat_blocks():
    assert numbers(sample("stat-blocks.txt")) == {
        "Bog Stalker": (19, 15, 1280, "2 claw 1d4 +4", "1 bite 1d8 +4"),
        "Barrow Hound": (11, 12, 25, "1 bite 1d6 +2"),
    }


def test_the_sample_srd_monsters():
    reading = sample("srd-monsters.json")

    assert not reading.faults
    assert numbers(reading)["Wolf"] == (11, 13, 50, "1 Bite 2d4+2 +4")


@pytest.mark.parametrize(
    "content",
    [
        BEASTS.replace(",", ";").replace("\n", "\r\n").encode("utf-16"),
        ("My beasts\n\n" + BEASTS.replace(",", "\t").replace("1200", "1 200")).encode("utf-8-sig"),
        BEASTS.replace("name,hp,ac", "ИМЯ,ЖО,КД").replace("2d4", "2к4").encode("cp1251"),
        BEASTS.replace("1-3", "03-Jan").replace("1200", '"1,200"').encode(),
        (BEASTS.replace("to hit", "to hit,page") + ",,,,,,,12\n").encode(),
        f"```csv\n{BEASTS.replace('1200', '1.20E+03')}```".encode(),
        WORKBOOK,
    ],
    ids=[
        "utf-16",
        "tabs and a title",
        "windows-1251",
        "a date",
        "a stray cell",
        "from a chat",
        "xlsx",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(content):
    assert numbers(read(content)) == numbers(read(BEASTS.encode()))


@pytest.mark.parametrize(
    "whole",
    [BEASTS.encode(), BLOCK.encode(), json.dumps([MONSTER]).encode(), WORKBOOK],
    ids=["csv", "stat block", "json", "xlsx"],
)
@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(data=st.data())
def test_damaged_input_gets_only_clear_errors(whole, data):
    start = data.draw(st.integers(0, len(whole)))
    end = data.draw(st.integers(start, min(len(whole), start + 30)) | st.just(len(whole)))
    noise = st.binary(max_size=6) | st.text('0123456789,;"[]{}-+dк\n ', max_size=8).map(str.encode)

    try:
        reading = read(whole[:start] + data.draw(noise) + whole[end:])
    except Refusal as refusal:
        said = [str(refusal)]
    else:
        said = [*map(fault_text, reading.faults), *(one.spec.name for one in reading.records)]
        assert all(KINDS[one.sort].columns(one.spec) for one in reading.records)

    assert said
    assert all(text and "%(" not in text for text in said)


def test_past_a_limit_the_refusal_names_it():
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", bytes(limits.MAX_UNPACKED + 1))

    for content, limit in (
        (bytes(limits.MAX_BYTES + 1), "larger than 10 MB"),
        (b"name,hp,ac\n" + b"Rat,1,10\n" * 10_100, "more than 10000 rows"),
        (b"[" * 100, "nested more than 40"),
        (packed.getvalue(), "unpacks to more than 40 MB"),
    ):
        with pytest.raises(Refusal, match=limit):
            read(content)


def previewed(table, text, **choices):
    """The preview, and a way to go on from it."""
    sent = {"worth_percent": 100, "duplicates": "skip", "make_schools": "on", **choices}

    def post(route, **more):
        file = SimpleUploadedFile("list.csv", text.encode())
        return table.gm.post(route, file=file, **sent | more)

    page = post("preview_import").text
    mark = re.search(r'name="previewed" value="(\w+)"', page)[1]
    return page, lambda **more: post("import_library", previewed=mark, **more)


def test_the_preview_stores_nothing_and_the_import_can_be_undone(table):
    before = library(table, CREATURE)

    page, go_on = previewed(table, BEASTS, classic_ac="on", worth_percent=50)
    assert "AC 2" in page
    assert "The name is taken: skipped" in page
    assert library(table, CREATURE) == before

    assert go_on(worth_percent=10).status_code == 409
    go_on()
    yeti = library(table, CREATURE)["Yeti"]
    assert (yeti.ac, yeti.worth, library(table, CREATURE)["Wolf"]) == (2, 600, before["Wolf"])
    assert "Imported" not in "".join(table.owner.reads())

    table.gm.undoes()
    assert library(table, CREATURE) == before


@pytest.mark.parametrize(
    ("duplicates", "wolves"),
    [("skip", {"Wolf": 8}), ("replace", {"Wolf": 10}), ("copy", {"Wolf 2": 9, "WOLF 3": 10})],
)
def test_a_taken_name_is_skipped_replaced_or_copied(table, duplicates, wolves):
    twice = read(f"{BEASTS}{'WOLF' if duplicates == 'copy' else 'Wolf'},10,5,40,,,\n".encode())

    table.gm.does(import_records, twice, Choices(duplicates=Duplicates(duplicates)))

    assert wolves.items() <= {name: s.hp for name, s in library(table, CREATURE).items()}.items()


def test_bad_rows_stop_an_import_unless_the_gm_goes_on_without_them(table):
    text = BEASTS + "Mist,many,10,5,,,\n"

    page, go_on = previewed(table, text)
    assert "Row 4 (Mist): hp: “many” is not a whole number." in page
    assert go_on().status_code == 422
    assert "Yeti" not in library(table, CREATURE)

    previewed(table, text, without_bad_rows="on")[1]()
    assert "Yeti" in library(table, CREATURE)


@pytest.mark.parametrize("make", ["on", ""])
def test_a_school_that_the_campaign_lacks_is_offered(table, make):
    page, go_on = previewed(table, "name,school,level,mana\nHum,Song,1,2\n", make_schools=make)

    go_on()

    assert "Schools of magic that the campaign lacks: Song." in page
    assert ("Song" in library(table, SCHOOL)) == bool(library(table, SPELL)["Hum"].school)
    assert ("Song" in library(table, SCHOOL)) == bool(make)


@pytest.mark.parametrize(("language", "ac"), [("en", "ascending"), ("ru", "classic")])
@pytest.mark.parametrize("route", ["export_csv", "export_xlsx"])
def test_an_exported_library_imports_to_the_same_records(table, route, language, ac):
    table.house_rules(ac_display=ac)
    table.gm.post("choose_language", language=language)
    odd = CreatureSpec("=1+1", 3, 19, 'Line one\n"два"; три,')
    for spec in (odd, replace(odd, name="007"), replace(odd, name="'@x")):
        in_library(table, CREATURE, spec)
    before = [library(table, kind) for kind in (CREATURE, THING, SPELL)]

    for arguments in [[sort] for sort in Sort] if route == "export_csv" else [[]]:
        reading = read(table.gm.get(route, *arguments).content)
        assert not list(warnings_of(reading))
        table.gm.does(import_records, reading, Choices(duplicates=Duplicates.REPLACE))

    assert [library(table, kind) for kind in (CREATURE, THING, SPELL)] == before


@pytest.mark.parametrize(
    ("text", "morale", "notes"),
    [
        ("name,hp,ac,morale\nYeti,9,12,8\n", 8, ""),
        ("Название;ЖО;КД;Боевой дух\nЙети;9;12;12\n", 12, ""),
        ("name,hp,ac,morale\nYeti,9,12,\n", None, ""),
        ("name,hp,ac,morale\nYeti,9,12,60\n", 7, ""),
        (BLOCK + "Morale: 9\n", 9, ""),
        (BLOCK + "Morale: 7 (9 in a shoal)\n", 7, "Morale: 7 (9 in a shoal)"),
        (BLOCK + "Morale: Steady (11)\n", 7, "Morale: Steady (11)"),
        ("Eel: AC 7 [12], HD 2, Att 1 × bite (1d6), THAC0 18 [+1], ML 6, XP 20", 6, ""),
    ],
)
def test_a_morale_is_read_as_one_for_2d6(text, morale, notes):
    (found,) = read(text.encode()).records

    assert (found.spec.morale, found.spec.description) == (morale, notes)


def test_an_exported_table_has_a_column_for_morale(table):
    in_library(table, CREATURE, CreatureSpec("Aardwolf", 3, 10, morale=11))

    header, first, *_ = table.gm.get("export_csv", "creature").content.decode().splitlines()

    assert dict(zip(header.split(","), first.split(","), strict=True))["morale"] == "11"


def test_a_spreadsheet_mangles_nothing(table):
    in_library(table, CREATURE, CreatureSpec("=СУММ(A1)", 3, 10))

    csv = table.gm.get("export_csv", "creature").content
    sheet = openpyxl.load_workbook(BytesIO(table.gm.get("export_xlsx").content))["Bestiary"]

    assert csv.startswith(b"\xef\xbb\xbf")
    assert "\n'=СУММ(A1)," in csv.decode()
    assert not re.search(r",\d+-\d+,", csv.decode())
    assert (sheet["A2"].value, sheet["A2"].data_type) == ("=СУММ(A1)", "s")


def test_the_command_checks_or_stores(table, tmp_path):
    def run(*options):
        out = StringIO()
        call_command("import_library", file, *options, "--json", stdout=out, stderr=StringIO())
        return json.loads(out.getvalue())

    file = tmp_path / "beasts.csv"
    file.write_text(BEASTS)

    yeti = run("--check")[0]
    promised = {
        "kind": "creature",
        "name": "Yeti",
        "fate": "new",
        "hp": 30,
        "ac": 15,
        "worth": 1200,
    }
    fist = {"name": "Fist", "damage": "2d4", "bonus": 4, "count": 1, "damage_type": "physical"}
    assert (promised | {"morale": None, "mechanics": []}).items() <= yeti.items()
    assert fist.items() <= yeti["attacks"][0].items()
    assert "Yeti" not in library(table, CREATURE)
    with pytest.raises(CommandError, match=table.key):
        run("--campaign", "another")
    assert [record["fate"] for record in run("--campaign", table.key)] == ["new", "skipped"]
    assert "Yeti" in library(table, CREATURE)


RUSSIAN = "Имя;ЖО;КД;;;;\nСерый волк;8;12;;;;\nБолотная крыса;2;11;;;;\n"


@pytest.mark.parametrize("encoding", sorted(ENCODINGS.keys() - {"cp1252"}))
def test_the_encoding_of_a_short_russian_table_is_found_out(encoding):
    reading = read(RUSSIAN.encode(encoding))

    assert [one.spec.name for one in reading.records] == ["Серый волк", "Болотная крыса"]
    assert reading.encoding == ENCODINGS[encoding]
    guessed = any("guessed" in warning for warning in warnings_of(reading))
    assert guessed == (not encoding.startswith("utf"))


def test_the_gm_sees_the_encoding_and_may_name_another(table):
    def post(route, **more):
        file = SimpleUploadedFile("list.csv", "name,hp,ac\nЁж,5,12\n".encode("cp866"))
        return table.gm.post(route, file=file, worth_percent=100, duplicates="skip", **more)

    assert "near line 2 is not UTF-8" in post("preview_import", encoding="utf-8").text
    assert "You chose UTF-16 LE" in post("preview_import", encoding="utf-16-le").text
    page = post("preview_import", encoding="cp866").text
    mark = re.search(r'name="previewed" value="(\w+)"', page)[1]

    assert "Read as DOS 866" in page
    assert post("import_library", previewed=mark, encoding="cp1251").status_code == 409
    assert post("import_library", previewed=mark, encoding="cp866").status_code == 200
    assert "Ёж" in library(table, CREATURE)
