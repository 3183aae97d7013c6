"""Each word after a typed name either works or is named as doing nothing."""

import re
from random import Random

import pytest

from characters.powers.text.sentences import mechanics_text, thing_text
from tests.characters.heroes import fresh, hero
from tests.exchange.paper.test_paper import read

NOTHING_ELSE = {"things": "", "traits": "", "spells": ""}


def idle_in(copy):
    return re.findall(r"“([^“”]*)” is kept as words", " ".join(copy.remarks))


@pytest.mark.parametrize(
    ("line", "does", "idle"),
    [
        ("Топор севера +2: 1к8, +1к6 холодом", "1d8; 1d6 cold damage; To hit +2; Damage +2", []),
        ("Меч зари: 1к8 + 1к6 огнём", "1d8; 1d6 fire damage", []),
        ("булава зимы (1к6, холод)", "1d6, cold", []),
        ("Mace of runes: 1d6, magic", "1d6, magic", []),
        ("Dagger of heat: +1d4 fire", "1d4; 1d4 fire damage", []),
        ("Sword of spite: 1d10, +2d6 against trolls", "1d10", ["+2d6 against trolls"]),
        ("Sword of mercy: heals 1d4", "1d8", ["heals 1d4"]),
        ("Spiked shield: 1d4", "AC +1", ["1d4"]),
        ("Плащ теней: +1 к КД, +3 к скрытности", "AC +1; Stealth +3", []),
        ("Cloak: +1 AC, invisible once a day", "AC +1", ["invisible once a day"]),
        ("Amulet: +2 AC for 3 rounds", "", ["Amulet"]),
        (
            "Amulet: immune to fire, acid and sleep",
            "Takes no fire damage; Takes no acid damage; Is immune to “sleep”",
            [],
        ),
        ("Зелье мощи: +4 к силе на 10 минут", "STR +4; 10 minutes", []),
        ("Зелье чар: 2к4", "", ["Зелье чар"]),
        (
            "Rod: 2d6 cold to up to 3 targets, 5 charges",
            "As my action, each chosen target takes 2d6 cold damage. 5 charges; at most 3 targets.",
            [],
        ),
        (
            "Rod: 2d6 cold, 5 charges, at night",
            "As my action, one chosen target takes 2d6 cold damage. 5 charges.",
            ["at night"],
        ),
    ],
)
def test_a_thing(table, line, does, idle):
    copy = read(table.gm, **NOTHING_ELSE | {"things": line})

    (thing,) = copy.sheet.build.things
    assert (thing_text(thing.spec, table.gm.viewer.house_rules), idle_in(copy)) == (does, idle)


@pytest.mark.parametrize(
    ("line", "does", "targets", "idle"),
    [
        ("Рой ос: 2к4 ядом по всем врагам, уровень 2, 5 маны", "2d4 poison damage", 50, []),
        ("Град: 1к6 холодом, до 3 целей", "1d6 cold damage", 3, []),
        ("Bark: +2 AC for 5 rounds, costs 3 mana", "AC +2", 1, []),
        ("Lance: 2d6 fire in a line", "2d6 fire damage", 1, ["in a line"]),
    ],
)
def test_a_spell(table, line, does, targets, idle):
    copy = read(table.gm, **NOTHING_ELSE | {"spells": line})

    (spell,) = copy.spells
    said = mechanics_text(spell.mechanics, table.gm.viewer.house_rules)
    assert (said, spell.target_limit, idle_in(copy)) == (does, targets, idle)


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ("Лисий огонь: 1к6 огнём, раз в день", "Once a day"),
        ("Лисий огонь: 3 раза за бой 1к6 огнём", "3 times a fight"),
        ("Foxfire: 1d6 fire 1/day", "Once a day"),
    ],
)
def test_a_trait_with_dice_and_a_limit_is_used_as_an_action(table, line, limit):
    copy = read(table.gm, **NOTHING_ELSE | {"traits": line})

    (trait,) = copy.sheet.build.traits
    said = mechanics_text(trait.spec.mechanics, table.gm.viewer.house_rules)
    assert said == f"As my action, one chosen target takes 1d6 fire damage. {limit}."
    assert idle_in(copy) == []


def test_a_trait_names_the_clause_that_it_lacks(table):
    copy = read(table.gm, **NOTHING_ELSE | {"traits": "Hide: +1 AC, breathes under water"})

    assert idle_in(copy) == ["breathes under water"]


@pytest.mark.parametrize("line", ["50 зм", "50gp", "50 gold coins", "монеты 50", "50 crowns"])
def test_money_is_paid_as_loot_and_sent_to_its_own_field_on_paper(table, line):
    table.house_rules(coin_name="crown")
    mira = hero(table, coins=1)

    table.gm.post("hand_out_loot", **{f"thing-{mira.key}": line})

    assert (fresh(mira).coins, fresh(mira).things) == (51, ())
    assert "a field of their own" in read(table.gm, things=line).faults[0][1]


def test_the_gm_is_told_which_words_of_a_gift_do_nothing(table):
    mira, line = hero(table), "Cloak: +1 AC, flies"

    given = table.gm.post("give_to_party", "things", sheets=mira.key, name=line, quantity=1)
    looted = table.gm.post("hand_out_loot", **{f"thing-{mira.key}": line})

    assert all("“flies” is kept as words" in reply.text for reply in (given, looted))


def test_no_mix_of_words_breaks_the_reading(table):
    words = (
        "1d6, +1d4, 0d0, 99d999, 1-6, fire, ядом, heals, +2, -99, AC, STR, stealth, to all foes, "
        "99 targets, 3 charges, 0 charges, for 5 rounds, level 3, 4 mana, resists, immune to, and, "
        "(, ), once a day, 99 times a rest, +, ., ;, " + "flame" * 120
    ).split(", ")
    names = ["Sword", "Shield +1", "Potion", "Bomb", "Rod", "Scroll of x", "«Bane»", "Mace «Ow»"]
    random = Random(1)
    for _ in range(150):
        about = " ".join(random.choices([*words, ",", ","], k=random.randint(1, 7)))
        line = f"{random.choice(names)}: {about}"

        copy = read(table.gm, things=line, traits=line, spells=line)

        faulty = {field for field, _cause in copy.faults}
        assert copy.sheet.build.things or "things" in faulty, line
        assert copy.spells or "spells" in faulty, line


def test_dice_before_a_name_are_rolled_and_swallow_nothing(table, live):
    mira = hero(table, coins=0)
    typed = "rope, 1d4 gems, 2d6 coins, staff 1d8, 1d4 torches, dagger, 1d6 fire, " + "long " * 30
    table.dice(3, 5, 6, 2)

    table.gm.post("hand_out_loot", **{f"thing-{mira.key}": typed})

    *things, long = fresh(mira).things
    assert [(one.spec.name, one.quantity, str(one.spec.damage)) for one in things] == [
        ("Rope", 1, "None"),
        ("gems", 3, "None"),
        ("Staff", 1, "1d8"),
        ("Torch", 2, "None"),
        ("Dagger", 1, "1d6"),
    ]
    assert (fresh(mira).coins, long.spec.description.count("long")) == (11, 30)
