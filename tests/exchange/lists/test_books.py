"""Stat blocks as the books print them, and the specials in them."""

import json
import re
from collections import Counter
from io import BytesIO, StringIO
from pathlib import Path

import openpyxl
import pytest
from django.core.management import call_command

from campaigns.rules.house_rules import HouseRules
from campaigns.rules.refusals import Refusal
from characters.powers.text.sentences import mechanic_text
from characters.rules.powers.flaws import flaw_of
from characters.rules.powers.power import Power
from combat.kinds import CREATURE
from combat.rules.creatures import Band
from exchange.lists.journal import fault_text, remark_text, warnings_of
from exchange.lists.plans import Choices, plan
from exchange.lists.reading import read
from tests.combat.fights.arena import Arena, fighter
from tests.config.machines import PROJECT
from tests.exchange.lists.test_importing import library, numbers, previewed, sample

MISREAD = Path(PROJECT.parent, "shared", "samples", "misread")
CASES = json.loads((MISREAD / "expected.json").read_bytes()) if MISREAD.exists() else {}


def blows(attacks, like):
    """Counts attacks by the fields that the expected ones give. One with no count counts once."""
    fields = [name for name in ("name", "damage", "bonus") if all(name in one for one in like)]
    counted = Counter()
    for one, wanted in zip(attacks, like, strict=True):
        counted[tuple(one[name] for name in fields)] += one["count"] if "count" in wanted else 1
    return counted


@pytest.mark.parametrize("name", CASES or ["none"])
def test_what_the_first_release_misread_is_read_right(name):
    if not CASES:
        pytest.skip("the sample files are not here")
    out, case = StringIO(), CASES[name]
    options = [*case["args"], "--check", "--json"]

    call_command("import_library", MISREAD / name, *options, stdout=out, stderr=StringIO())

    for got, wanted in zip(json.loads(out.getvalue()), case["entries"], strict=True):
        plain = {key: value for key, value in wanted.items() if key not in ("attacks", "stored")}
        assert plain.items() <= got.items()
        if like := wanted.get("attacks"):
            assert blows(got["attacks"], like) == blows(like, like)
        first = next(iter(got.get("attacks") or got["mechanics"]), {})
        stored = got | first | {"kind": got.get("thing_kind"), "damage": first.get("dice")}
        assert wanted.get("stored", {}).items() <= stored.items()


def sentences(spec):
    for power in (one for one in spec.mechanics if isinstance(one, Power)):
        assert not flaw_of(power)
    return [mechanic_text(one, HouseRules()) for one in spec.mechanics]


GHOUL = (9, 11, 65, "2 attack 1d3 +3", "1 attack 1d6 +3")


@pytest.mark.parametrize(
    "text",
    [
        "3 Ghouls: hp 9, 8, 7; AC 6; HD 2; THAC0 16; #AT 3; Dmg 1-3/1-3/1-6; XP 65",
        "Behind the door wait three ghouls (THAC0 16, XP 65, AC 6, hp 9, #AT 3, D 1-3 (x2)/1-6).",
        "Ghouls (4): AC 6 | HD 2 | THAC0 16 | #AT 3 | Dmg 1d3/1d3/1d6 | XP 65",
        "**Ghoul** (AC 6; MV 9; HD 2; hp 9; THAC0 16;\n#AT 3; Dmg 1-3/\n1-3/1-6; XP 65)",
        "## Ghoul\n\n- **XP:** 65\n- **Hit Dice**: 2\n\n- **Armor Class:** 6\n- **THAC0** 16\n"
        "- **Attacks:** 3\n- **Damage:** 1-3/1-3/1-6",
        "Ghoul\nIt eats the dead.\nArmour Class 6 Hit Dice 2 Attacks 3 Damage 1-3/1-3/1-6 "
        "THAC0 16 XP 65",
        "Ghoul\nFrequency:\nRare\nArmor Class:\n6\nHit Dice:\n2\nTHAC0:\n16\nNo. of Attacks:\n3\n"
        "Damage/Attack:\n1-3/1-3/1-6\nLevel/XP: III/47 + 2/hp",
        "---\nxp: 65\nac: 6\nhd: 2\nthac0: 16\nattacks: 3\ndamage: 1d3/1d3/1d6\nname: Ghoul\n---",
    ],
)
def test_one_creature_reads_alike_in_any_order_and_layout(text):
    assert numbers(read(text.encode())) == {"Ghoul": GHOUL}


def test_russian_blocks_of_three_editions():
    text = """Упырь
Частота: Редко
Класс защиты: 6
Кости хитов: 2
THAC0: 19
Количество атак: 2
Урон: 1к3/1к6
Особые атаки: Паралич
Опыт: 175

Кабан: КБ 7 [12], КЗ 3, Атк 1 × клыки (2к4), АПОКБ0 17 [+2], БД 9, Опыт 35

Шакал
Маленький зверь, без мировоззрения
Класс Доспеха 12
Хиты 7 (2к6)
Опасность 1/4 (50 опыта)
Действия
Укус. Рукопашная атака оружием: +3 к попаданию, одна цель. Попадание: Колющий урон 4 (1к6 + 1).
"""
    assert numbers(read(text.encode())) == {
        "Упырь": (9, 11, 175, "1 атака 1d3 +0", "1 атака 1d6 +0"),
        "Кабан": (13, 12, 35, "1 клыки 2d4 +2"),
        "Шакал": (7, 12, 50, "1 Укус 1d6+1 +3"),
    }


def test_a_fifth_edition_block_in_markdown():
    text = """> ## Ash Troll
> *Large giant, chaotic evil*
> ___
> - **Armor Class** 15 (natural armor)
> - **Hit Points** 84 (8d10 + 40)
> ___
> |STR|DEX|CON|INT|WIS|CHA|
> |:---:|:---:|:---:|:---:|:---:|:---:|
> |18 (+4)|13 (+1)|20 (+5)|7 (−2)|9 (−1)|7 (−2)|
> ___
> - **Damage Immunities** poison
> - **Challenge** 5 (1,800 XP)
> ___
> ***Regeneration.*** It regains 10 hit points at the start of its turn, unless it took acid damage.
> ### Actions
> ***Multiattack.*** It makes three attacks: one with its bite and two with its claws.
> ***Bite.*** *Melee Weapon Attack:* +7 to hit, reach 5 ft. *Hit:* 7 (1d6 + 4) piercing damage.
> ***Claw.*** *Melee Weapon Attack:* +7 to hit, reach 5 ft. *Hit:* 11 (2d6 + 4) slashing damage.
> ***Cinder Breath (Recharge 6).*** Each creature makes a DC 13 Dexterity saving throw, taking
> 14 (4d6) fire damage on a failed save, or half as much.
"""
    reading = read(text.encode())

    spec = reading.records[0].spec
    assert numbers(reading) == {"Ash Troll": (84, 15, 1800, "1 Bite 1d6+4 +7", "2 Claw 2d6+4 +7")}
    assert (spec.attacks_per_round, spec.stats.wisdom, spec.tags) == (3, 9, {"giant", "living"})
    said = " ".join(sentences(spec))
    assert all(words in said for words in ("10", "acid", "4d6 fire", "1 in 6")), said


@pytest.mark.parametrize(
    ("attacks", "read_as"),
    [
        ("bite +4 (1d6)", ["1 bite 1d6 +4"]),
        ("2 claws +3 (1d4), bite +1 (1d8+1)", ["2 claw 1d4 +3", "1 bite 1d8+1 +1"]),
        ("claw x2 (1d4) or gore (2d6)", ["2 claw 1d4 +2", "1 gore 2d6 +2"]),
        ("1 × touch (energy drain)", ["1 touch 1 +2"]),
        ("1 × sting (1d3 + poison)", ["1 sting 1d3 +2"]),
    ],
)
def test_attacks_in_words(attacks, read_as):
    found = numbers(read(f"Beast: AC 12, HD 2, Att {attacks}, XP 5".encode()))

    assert list(found["Beast"][3:]) == read_as


@pytest.mark.parametrize(
    ("special", "words"),
    [
        ("SA poison (2d6)", "2d6 poison"),
        ("SA poison (save or die)", "check"),
        ("SA paralysis for 2-8 rounds", "2d4 rounds"),
        ("SA energy drain (2 levels)", "−6"),
        ("SD regenerates 3 hp per round", "3"),
        ("SA breath 4d6 cold 3/day", "4d6 cold"),
        ("SD hit only by silver or magic weapons", "silver"),
        ("SD +1 or better weapon to hit", "magic"),
        ("SD immune to sleep, charm and fire", "sleep"),
        ("SD undead", "undead"),
    ],
)
def test_a_plain_special_becomes_a_mechanic(special, words):
    (found,) = read(f"Horror: AC 12; HD 4; #AT 1; D 1-6; {special}; XP 5".encode()).records

    assert words in " ".join(sentences(found.spec))
    assert not found.unread


def test_what_is_not_understood_is_named_and_an_immunity_is_no_attack():
    text = "Spinner: AC 12; HD 4; #AT 1; D 1-6; SA webs, breath weapon; SD immune to poison; XP 5"

    (found,) = read(text.encode()).records

    assert found.unread == ("webs", "breath weapon")
    assert not any(isinstance(one, Power) for one in found.spec.mechanics)
    assert "webs" in found.spec.description


def test_every_breath_and_regeneration_of_the_srd_sample_is_a_power():
    specs = [found.spec for found in sample("srd-monsters.json").records]
    wanted = {
        (spec.name, name)
        for spec in specs
        for name in re.findall(r"^(\w+ Breath|Regeneration)\b", spec.description, re.MULTILINE)
    }

    assert all(map(sentences, [spec for spec in specs if spec.mechanics]))
    assert len(wanted) == 4
    assert wanted <= {
        (s.name, one.name) for s in specs for one in s.mechanics if hasattr(one, "when")
    }


def test_an_imported_regeneration_works_in_a_fight(table):
    text = "Troll: AC 4; hp 20; #AT 1; D 1; SD regenerates 3 hp per round; XP 5"
    fighter(table)
    arena = Arena(table, Band(read(text.encode()).records[0].spec))

    arena.attacks("Mira", "Troll", dice=[19, 5])

    assert arena["Troll"].hp == 18


def test_classic_ac_is_converted_where_the_file_shows_it_and_doubted_where_it_does_not():
    reading = read(b"name,hp,ac\nDemon,40,-2\nRat,2,7\n")
    assert [found.spec.ac for found in reading.records] == [19, 10]
    assert "“AC -2” shows that AC is classic, so 7 became 10." in list(warnings_of(reading))[1]

    records = read(b"Rat: AC 7; HD 1; #AT 1; D 1; XP 5").records
    (doubted,), (told,) = (plan(records, {}, Choices(on)).steps for on in (False, True))
    assert "may be classic" in remark_text(doubted.warnings[-1])
    assert (told.spec.ac, told.warnings) == (10, doubted.warnings[:-1])


def test_each_creature_of_a_paragraph_gets_its_own_name():
    text = (
        "The room holds 2 grey wolves (AC 12; HD 2) and their master Grishnak (AC 14, hp 18). "
        "Under the bed lives a small imp (hp 3; AC 15)."
    )

    assert list(numbers(read(text.encode()))) == ["Grey wolf", "Grishnak", "Small imp"]


def test_a_range_of_hit_dice_is_not_a_subtraction():
    reading = read(b"Wyrm: AC 15; HD 9-11; #AT 1; D 1-8; XP 5")

    assert reading.records[0].spec.hp == 40
    assert "“9-11” was read as 9d8." in next(warnings_of(reading))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (json.dumps([{"title": "Orc", "vigour": 3}] * 9), "JSON is not in a layout"),
        ("Once upon a time.\nThe end.", "no layout that is read"),
    ],
)
def test_an_unknown_layout_is_refused_once(content, cause):
    with pytest.raises(Refusal, match=cause):
        read(content.encode())


def test_equipment_of_the_srd():
    goods = [
        {"name": "Pike", "cost": {"quantity": 5, "unit": "gp"}, "damage": {"damage_dice": "1d10"}},
        {"name": "Buckler", "cost": {"quantity": 8, "unit": "sp"}, "armor_class": {"base": 2}},
        {"name": "Mail", "cost": "75 gp", "base_ac": 16},
    ]

    specs = [found.spec for found in read(json.dumps(goods).encode()).records]

    assert [(one.kind, one.price, one.ac, str(one.damage)) for one in specs] == [
        ("weapon", 5, 0, "1d10"),
        ("shield", 1, 2, "None"),
        ("armour", 75, 16, "None"),
    ]


def test_a_formula_with_no_stored_result_is_named():
    book, saved = openpyxl.Workbook(), BytesIO()
    for row in (["name", "hp", "ac", "xp"], ["Yeti", 30, 15, "=B2*10"]):
        book.active.append(row)
    book.save(saved)

    (fault,) = read(saved.getvalue()).faults

    assert "xp: The formula =B2*10 has no stored result." in fault_text(fault)


def test_a_record_is_corrected_in_the_preview(table):
    text = "Eels: AC 7; HD 2; #AT 1; D see below"
    mark = re.search(r'name="(fix-\w+)-name"', previewed(table, text)[0])[1]
    fixes = {"name": "Eel", "ac": "13", "attacks": "2 × bite +2 (1d4)", "hp": "many"}
    typed = {f"{mark}-{part}": value for part, value in fixes.items()}

    page, go_on = previewed(table, text, classic_ac="on", **typed)
    assert "HP: “many” is not a whole number." in page
    assert go_on(**{f"{mark}-ac": "14"}).status_code == 409
    go_on()

    eel = library(table, CREATURE)["Eel"]
    assert (eel.hp, eel.ac, eel.attacks_per_round, eel.attacks[0].bonus) == (9, 13, 2, 2)


def test_a_creature_with_no_worth_is_offered_one_from_the_forecast(table):
    text = "Gnat: AC 10; HD 1; #AT 1; D 1\nBrute: AC 15; HD 8; #AT 2; D 2d6"
    assert "Let the forecast give a worth" in previewed(table, text)[0]

    page, go_on = previewed(table, text, measure_worth="on")
    go_on()

    gnat, brute = (library(table, CREATURE)[name].worth for name in ("Gnat", "Brute"))
    assert 0 < gnat < brute / 5
    assert str(brute) in page
