"""Copying a character from paper."""

from dataclasses import astuple
from random import Random

import pytest
from django.utils import translation

from campaigns.library.actions.shelves import hide_entry
from campaigns.library.models import LibraryEntry
from campaigns.library.queries.entries import listed
from campaigns.library.shelves import SHELVES
from campaigns.proposals.models import Proposal
from characters.kinds import RACE, THING, TRAIT
from characters.rules.derive import derive
from characters.rules.levels import levels_due
from characters.rules.powers.uses import charges_left
from characters.rules.stats import Stat
from characters.sheets.models import Sheet
from characters.sheets.queries.sheets import companions
from combat.rules.deeds import Doing
from exchange.paper.actions import PAPER_COPY
from exchange.paper.forms import PaperForm
from exchange.paper.reading import read_paper
from magic.research.models import Research
from magic.spells.queries.spellbooks import castable
from tests.cast import Table
from tests.characters.heroes import numbers
from tests.combat.fights.arena import Arena, fighter, foe
from tests.exchange.paper.sheets import ILYA, approved


def paper(seat, **changes):
    return PaperForm(seat.viewer, ILYA | changes).result()


def read(seat, **changes):
    return read_paper(seat.viewer, paper(seat, **changes))


def copied(table, **changes):
    assert table.owner.post("send_paper", **ILYA | changes).status_code == 200
    approved(table, Proposal.objects.get(kind="paper").key)
    return Sheet.objects.get(name="Ilya")


def test_every_number_is_as_typed_and_every_name_is_matched_or_invented(table):
    ilya = copied(table)
    derived, things = numbers(ilya), {thing.spec.name: thing for thing in ilya.things}

    assert [derived.score(stat) for stat in Stat] == [9, 15, 12, 11, 17]
    assert (ilya.level, ilya.xp, ilya.coins, ilya.hp, ilya.mana) == (5, 6000, 137, 19, 30)
    assert (derived.max_hp.total, derived.max_mana.total) == (26, 41)
    assert [derived.skills[n].value.total for n in ("staff", "magic lore", "лазание")] == [4, 9, 4]
    assert (things["Torch"].quantity, things["50 ft rope"].quantity) == (3, 1)
    assert charges_left(things["Wand of wasps"]) == 2
    assert things["Staff +1"].worn
    assert all(trait.origin for trait in ilya.traits)
    assert "poison" in derived.immunities
    needle = next(s for s in castable(table.gm.viewer, ilya.value) if s.name == "Ice needle")
    assert (needle.level, needle.cost, needle.mechanics[0].damage_type) == (3, 4, "cold")
    assert Research.objects.get(sheet=ilya).points == 3
    (grey,) = companions(table.owner.viewer, ilya.key)
    assert (grey.row.name, grey.row.listing.origin.key) == ("Grey", "wolf")
    assert (ilya.player, ilya.specialty) == (table.owner.member, "Magic lore")


def test_no_price_or_bonus_of_the_library_counts_twice(table):
    luck, viewer = Random(7), table.owner.viewer

    def some(kind, count):
        return "\n".join(one.spec.name for one in luck.sample(listed(viewer, kind), count))

    for _ in range(25):
        mixed = {"race": some(RACE, 1), "traits": some(TRAIT, 2), "things": some(THING, 6)}
        stats = {stat.value: luck.randint(12, 18) for stat in Stat}
        derived = derive(read(table.owner, **mixed, **stats).sheet, viewer.house_rules)
        assert {stat: derived.score(stat) for stat in Stat} == stats, mixed
        assert (derived.max_hp.total, derived.max_mana.total) == (26, 41), mixed


def test_what_is_left_empty_is_full_or_the_least_for_the_level(table):
    sheet = read(table.owner, hp="", mana="", xp="").sheet
    assert (sheet.hp, sheet.mana, levels_due(sheet, table.campaign.house_rules)) == (26, 41, 0)
    assert not any("XP" in remark for remark in read(table.owner, xp="").remarks)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"max_hp": 90}, "HP 90: at this level"),
        ({"max_mana": 300}, "Mana 300: at this level"),
        ({"xp": 10}, "10 XP is level 0 here, not 5"),
        ({"strength": 25}, "Dice give 3 to 18"),
        ({"skills": "swimming 19"}, "Swimming 19: at this level"),
        ({"skills": "magic lore 1"}, "not 1, by the profession"),
        ({"skills": "swiming 2"}, "the library has “Swimming”"),
        ({"things": "Ring of luck +1"}, "kept as words"),
        ({"spells": "Firestorm"}, "“Firestorm” is a spell of level"),
        ({"specialty": "Axeman"}, "“Axeman” is no skill"),
        ({"things": "Dagger: of my father"}, "“of my father” is left out"),
    ],
)
def test_the_unusual_is_named(table, change, said):
    assert said not in " ".join(read(table.gm).remarks)
    assert said in " ".join(read(table.gm, **change).remarks)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"skills": "sword"}, "A skill needs a value"),
        ({"skills": "sword 3\nSwords 4"}, "listed twice"),
        ({"things": "0 torches"}, "A stack holds"),
        ({"things": "Wand of wasps, 99 charges"}, "so many charges"),
        ({"things": "x" * 200}, "too long"),
        ({"traits": "???"}, "A name is needed"),
        ({"spells": "Doom: level 99"}, "out of range"),
        ({"profession": "Warrior"}, "casts no spells"),
        ({"companions": "Rex: 9 hp"}, "cannot be read"),
        ({"hp": 27}, "more than the greatest"),
        ({"traits": "a\n" * 101}, "at most 100"),
    ],
)
def test_a_line_that_cannot_be_used_is_refused_at_its_field(table, change, said):
    answer = table.owner.post("send_paper", **ILYA | change)
    assert answer.status_code == 422
    assert said in answer.text
    assert not Proposal.objects.exists()


def test_the_bestiary_and_hidden_entries_show_on_the_gms_card_alone(table):
    table.gm.does(hide_entry, SHELVES["trait"], "deep-well", on=True)
    wish = paper(table.owner)
    mine, gms = (" ".join(PAPER_COPY.card(s.viewer, wish).lines) for s in (table.owner, table.gm))

    assert "Deep well (new" in mine
    assert "Teeth" not in mine
    assert "Hidden until now: Deep well" in gms
    assert "Teeth" in gms
    copied(table)
    assert not LibraryEntry.objects.get(campaign=table.campaign, key="deep-well").hidden


def test_plain_words_make_an_invention_work(table):
    things = "Wand of frost: 2d6 cold, 5 charges\nFlail (1d6+1)\n2 red vials: heals 1d8"
    pets = "Dobbin (AC 11, HP 14, kick +1 (1d6))\nCat"
    copy = read(table.gm, things=things, companions=pets, traits="Woodsman: +2 AC in woods")
    wand, flail, vials = copy.sheet.build.things
    (power,) = wand.spec.mechanics

    assert (str(power.then[0].dice), power.limits[0].charges) == ("2d6", 5)
    assert (flail.spec.kind, str(flail.spec.damage)) == ("weapon", "1d6+1")
    assert (vials.quantity, vials.spec.consumable) == (2, True)
    assert copy.sheet.build.traits[0].spec.mechanics == ()
    dobbin, cat = copy.pets
    assert (dobbin.spec.hp, dobbin.spec.ac, dobbin.spec.attacks[0].bonus) == (14, 11, 1)
    assert not cat.has_numbers


@pytest.mark.parametrize(
    "line", ["Карл (КД 13, 4 хп, клюв +2 1к3)", "Карл: КД 13, ЖО 4, клюв +2 (1д3)"]
)
def test_a_pets_own_numbers_are_read_however_they_are_put(table, line):
    (pet,) = read(table.owner, companions=line).pets
    assert (pet.name, pet.spec.ac, pet.spec.hp, pet.spec.attacks[0].bonus) == ("Карл", 13, 4, 2)


def test_a_starter_entry_is_found_in_the_other_language(table):
    build = read(table.owner, race="эльф", things="кинжал +1, 2 факела").sheet.build
    assert [build.race.spec.name, *(t.spec.name for t in build.things)] == [
        "Elf",
        "Dagger +1",
        "Torch",
    ]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_examples_in_the_empty_form_work_as_they_say(db, language):
    table = Table(language=language)
    with translation.override(language):
        fields = PaperForm(table.gm.viewer).fields
        lists = ("skills", "things", "traits", "spells", "research", "companions")
        examples = {name: str(fields[name].widget.attrs["placeholder"]) for name in lists}
        copy = read(table.gm, race="", profession="Sage", **examples)

    made = [spec for kind, spec in copy.invented if kind.name != "profession"]
    assert not copy.faults
    assert [len(spec.mechanics) for spec in made] == [3, 2, 1, 1]
    assert (made[-1].level, made[-1].cost) == (3, 4)
    assert [bool(pet.spec.attacks) for pet in copy.pets] == [True, True]


@pytest.mark.parametrize(
    ("line", "name", "damage", "bonuses"),
    [
        ("long sword +1", "Long sword +1", None, 2),
        ("sword of my father", "Sword of my father", None, 0),
        ("long sword +1: 1d12", "Long sword +1", "1d12", 2),
        ("sword +1 (1d8+1)", "Sword +1", "1d8+1", 1),
        ("sword +2: 1d12", "Sword +2", "1d12", 2),
        ("длинный меч +1", "Длинный меч +1", None, 2),
        ("меч деда", "Меч деда", None, 0),
    ],
)
def test_a_sword_by_another_name_is_still_a_sword(table, line, name, damage, bonuses):
    (sword,) = read(table.gm, things="sword").sheet.build.things
    (thing,) = read(table.gm, things=line).sheet.build.things

    assert (thing.spec.name, thing.spec.skill, thing.worn) == (name, sword.spec.skill, True)
    assert str(thing.spec.damage) == (damage or str(sword.spec.damage))
    assert len(thing.spec.mechanics) == bonuses


def test_what_only_mentions_a_sword_is_none_and_an_unknown_weapon_keeps_its_plus(table):
    things = "sword belt\nножны меча\nFlail +1: 1d6"
    belt, sheath, flail = (one.spec for one in read(table.gm, things=things).sheet.build.things)

    assert (belt.kind, sheath.kind) == ("other", "other")
    assert (flail.name, flail.kind, len(flail.mechanics)) == ("Flail +1", "weapon", 2)


def test_an_unknown_spell_is_said_to_be_words_alone(table):
    remarks = read(table.gm, spells="Magic missile").remarks

    assert any("“Magic missile” is kept as words" in one for one in remarks)


def test_the_skill_of_a_sword_by_another_name_is_the_one_that_it_uses(table):
    sheet = read(table.gm, skills="long sword 7\nsword swallowing 2", things="long sword").sheet

    skills = derive(sheet, table.campaign.house_rules).skills
    assert skills[sheet.build.things[0].spec.skill.lower()].value.total == 7
    assert "sword swallowing" in skills


def test_a_companion_may_be_described_before_its_numbers(table):
    (dog,) = read(table.gm, companions="Polkan, war dog (AC 12, HP 9, bite (1d6))").pets

    assert (dog.name, dog.spec.hp, str(dog.spec.attacks[0].damage)) == ("Polkan", 9, "1d6")


@pytest.mark.parametrize("specialty", ["", "magic lore"])
def test_a_missing_specialty_is_named_before_it_holds_up_a_level(table, specialty):
    remarks = " ".join(read(table.gm, specialty=specialty).remarks)

    assert ("No specialty" in remarks) is not bool(specialty)


@pytest.mark.parametrize(
    ("race", "profession", "keys"),
    [
        ("эльфийка", "воровка", ("elf", "thief")),
        ("Гномиха", "воительница", ("dwarf", "warrior")),
        ("полуросличка", "лекарша", ("halfling", "healer")),
        ("гномка", "торговка", ("dwarf", "merchant")),
        ("дварфийка", "волшебница", ("dwarf", "mage")),
        ("Hobbit", "Fighter", ("halfling", "warrior")),
    ],
)
def test_a_russian_heroine_has_the_librarys_race_and_profession(table, race, profession, keys):
    build = read(table.gm, race=race, profession=profession).sheet.build

    assert (build.race.origin.key, build.profession.origin.key) == keys


@pytest.mark.parametrize(
    "line",
    ["Scroll of fireball", "2 fireball scrolls", "свиток огненного шара", "Свиток «Огненный шар»"],
)
def test_a_scroll_does_what_its_spell_does(table, line):
    (fireball,) = read(table.gm, spells="Fireball").spells
    copy = read(table.gm, things=line)

    (scroll,) = copy.sheet.build.things
    assert (scroll.spec.consumable, scroll.spec.mechanics[0].then) == (True, fireball.mechanics)
    assert any("once and to one target" in remark for remark in copy.remarks)


def test_a_scroll_of_no_known_spell_works_by_its_dice_or_says_that_it_does_not(table):
    copy = read(table.gm, things="Scroll of hail: 2d6 cold\nScroll of whimsy")

    hail, whimsy = (one.spec for one in copy.sheet.build.things)
    assert (hail.kind, str(hail.mechanics[0].dice), whimsy.mechanics) == ("other", "2d6", ())
    assert any("“Scroll of whimsy” is kept as words" in remark for remark in copy.remarks)


@pytest.mark.parametrize("saves", [True, False])
def test_a_scroll_keeps_its_spells_check_for_half(table, saves):
    (scroll,) = read(table.gm, things="Scroll of fireball").sheet.build.things
    mira = fighter(table, things=[scroll.spec])
    arena = Arena(table, foe(hp=100))
    held = next(one.key for one in mira.things if one.spec.consumable)

    arena.does("Mira", Doing.THING, held, "Wolf", dice=[1 if saves else 20, 3, 3])

    assert arena["Wolf"].hp == (97 if saves else 94)


@pytest.mark.parametrize(
    "line",
    [
        "«Гроза орков», боевой топор +1",
        "Боевой топор +1 «Гроза орков»",
        "«Гроза орков»: боевой топор +1",
        "Боевой топор «Гроза орков» +1: 1к8",
    ],
)
def test_a_weapon_with_a_title_is_of_its_sort_wherever_the_title_stands(table, line):
    (axe,) = read(table.gm, things=line).sheet.build.things

    assert (axe.spec.name, axe.spec.skill) == ("Battle axe +1 «Гроза орков»", "Axe")
    assert len(axe.spec.mechanics) == 2


def test_a_weapon_of_no_sort_is_named_as_such_and_a_ring_of_protection_protects(table):
    copy = read(table.gm, things="«Гроза»: 1d8\nКольцо защиты +1")

    weapon, ring = (one.spec for one in copy.sheet.build.things)
    assert (weapon.name, weapon.kind, ring.mechanics[0].number) == ("«Гроза»", "weapon", "ac")
    assert sum("No weapon skill helps" in remark for remark in copy.remarks) == 1


def test_a_count_after_a_comma_and_points_out_of_a_total_are_kept(table):
    copy = read(
        table.gm, things="Факелы, 5 шт., верёвка", research="Невидимость 4/10\nFlight 3 of 10"
    )

    assert [(one.spec.name, one.quantity) for one in copy.sheet.build.things] == [
        ("Torch", 5),
        ("Rope", 1),
    ]
    assert [astuple(one)[::2] for one in copy.topics] == [("Невидимость", 4), ("Flight", 3)]


def test_a_skill_may_be_written_with_a_plus_and_a_weapon_by_another_word(db):
    copy = read(Table(language="ru").gm, skills="Гадание +3", things="секира +1", traits="")

    assert ("Гадание", 3) in [(one.spec.name, one.value) for one in copy.sheet.build.skills]
    assert [(one.spec.name, one.spec.skill) for one in copy.sheet.build.things] == [
        ("Секира +1", "Топор")
    ]


@pytest.mark.parametrize(
    ("line", "degrees"),
    [
        ("Саламандрова кровь: сопротивление огню", {"fire": "resists"}),
        ("Шкура: устойчивость к яду и холоду, +1 КД", {"cold": "resists", "poison": "resists"}),
        ("Лёд: стойкость к яду; уязвимость к огню", {"poison": "resists", "fire": "vulnerable"}),
        ("Acid resistance", {"acid": "resists"}),
        ("Ward: resists fire while asleep", {}),
        ("Камень: неуязвим к огню", {}),
    ],
)  # fmt: skip
def test_a_resistance_works_or_is_said_to_be_words_alone(table, line, degrees):
    copy = read(table.gm, race="", traits=line, things="", spells="")

    (trait,) = copy.sheet.build.traits
    found = (one for one in trait.spec.mechanics if hasattr(one, "degree"))
    assert {one.damage_type: one.degree for one in found} == degrees
    assert ("kept as words" in " ".join(copy.remarks)) == (not degrees)
