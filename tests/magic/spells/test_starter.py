"""The starter schools and the standard book."""

import re
from collections import Counter
from statistics import mean

import pytest

from campaigns.library.kinds import starter_set
from campaigns.rules.names import fold
from characters.kinds import CONDITION, PROFESSION, SKILL, THING
from characters.rules.mechanics import ChangeSkill, ChangeStat, ExtraAttacks, Harm
from characters.rules.powers.results import Turned
from characters.rules.stats import Stat
from combat.kinds import CREATURE
from magic.kinds import BOOK, SCHOOL, SPELL
from magic.rules.specs import Aim, SpellGroup
from tests.magic.spells.books import standard_spells

STANDARD = standard_spells("en")
LEVELS = [[spell for spell in STANDARD.values() if spell.level == level] for level in range(8)]


def test_the_standard_book_covers_every_level_and_school():
    assert len(STANDARD) >= 40
    assert all(len(spells) >= 5 for spells in LEVELS[:6])
    assert all(LEVELS)
    assert {spell.school for spell in STANDARD.values()} == set(starter_set(SCHOOL, "en"))


def test_cost_and_power_rise_by_level():
    costs = [mean(spell.cost for spell in spells) for spells in LEVELS]
    power = [max(s.mean(Harm) * min(2, s.target_limit) for s in spells) for spells in LEVELS]

    assert costs == sorted(set(costs))
    assert all(power[level] > max(power[: level - 1]) for level in range(2, 8))


def test_the_spells_that_the_rules_speak_of_are_there():
    goats = [STANDARD[key] for key in ("goat-mask", *STANDARD["goat-mask"].analogues)]

    assert {goat.school for goat in goats} == {"illusion", "life-shaping", "astral", "mind"}
    assert STANDARD["slowing"].mechanics == (ChangeStat(Stat.DEX, -6),)
    assert STANDARD["haste"].mechanics == (ExtraAttacks(1),)
    assert Turned() in STANDARD["mind-control"].mechanics[0].then
    assert STANDARD["clinging-flame"].mechanics[0].each_round
    assert STANDARD["fireball"].aim is Aim.SEVERAL


@pytest.mark.parametrize("language", ["en", "ru"])
def test_whatever_the_starter_set_names_exists(language):
    spells, schools = starter_set(SPELL, language), starter_set(SCHOOL, language)
    skills = {skill.name for skill in starter_set(SKILL, language).values()}
    in_books = [key for book in starter_set(BOOK, language).values() for key in book.spells]

    assert sorted(in_books) == sorted(spells)
    for spell in spells.values():
        assert spell.school in schools
        assert spell.group in list(SpellGroup)
        assert all(spells[key].school != spell.school for key in spell.analogues)
        assert {m.skill for m in spell.mechanics if isinstance(m, ChangeSkill)} <= skills
        assert spell.mechanics or spell.aim is Aim.NOBODY
    for profession in starter_set(PROFESSION, language).values():
        assert set(profession.schools) <= set(schools)


@pytest.mark.parametrize("kind", [SCHOOL, SPELL, BOOK])
def test_the_russian_set_is_all_in_russian(kind):
    for spec in starter_set(kind, "ru").values():
        assert spec.description
        assert not re.search("[a-z]", spec.name + spec.description, re.IGNORECASE)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_no_two_different_effects_share_a_name(language):
    """An effect takes the place of another of its name, so the two would not add up."""
    creatures = starter_set(CREATURE, language).values()
    sources = [
        *starter_set(CONDITION, language).values(),
        *starter_set(SPELL, language).values(),
        *(thing for thing in starter_set(THING, language).values() if thing.consumable),
        *{attack.inflicts for one in creatures for attack in one.attacks if attack.inflicts},
    ]

    names = Counter(fold(source.name) for source in sources)

    assert [name for name, count in names.items() if count > 1] == []
