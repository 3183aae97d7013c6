"""The starter set is whole in both languages, and all that it refers to exists."""

import re
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path

import pytest
import yaml
from pydantic import TypeAdapter

import characters
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import fold
from characters.rules import specs
from characters.rules.mechanics import ChangeSkill, GrantSkill
from characters.rules.powers.flaws import flaw_of
from characters.rules.powers.power import Power

SPECS = {
    "races": specs.RaceSpec,
    "traits": specs.TraitSpec,
    "professions": specs.ProfessionSpec,
    "skills": specs.SkillSpec,
    "things": specs.ThingSpec,
    "conditions": specs.ConditionSpec,
}
pytestmark = pytest.mark.parametrize("language", ["en", "ru"])


def in_language(node, language):
    if isinstance(node, list):
        return [in_language(part, language) for part in node]
    if not isinstance(node, dict):
        return node
    if "en" in node:
        assert set(node) == {"en", "ru"}
        assert not re.search("[а-я]" if language == "en" else "[a-z]", node[language], re.I)
        return node[language]
    return {key: in_language(part, language) for key, part in node.items()}


@cache
def starter(kind, language):
    text = (Path(characters.__file__).parent / "starter" / f"{kind}.yaml").read_text("utf-8")
    entries = in_language(yaml.safe_load(text), language)
    return TypeAdapter(dict[str, SPECS[kind]]).validate_python(entries, extra="forbid")


def parts(value):
    yield value
    if is_dataclass(value):
        value = tuple(getattr(value, field.name) for field in fields(value))
    if isinstance(value, tuple):
        for part in value:
            yield from parts(part)


@pytest.mark.parametrize(("kind", "least"), list(zip(SPECS, [6, 40, 8, 30, 60, 20], strict=True)))
def test_there_is_enough_of_each_kind_described_and_named_apart(kind, least, language):
    entries = starter(kind, language).values()

    assert len({fold(entry.name) for entry in entries}) == len(entries) >= least
    assert all(entry.description for entry in entries)


def test_every_skill_that_is_named_exists(language):
    everything = tuple(entry for kind in SPECS for entry in starter(kind, language).values())
    named = {p.skill for p in parts(everything) if isinstance(p, ChangeSkill | GrantSkill)}
    named |= {p.name for p in parts(everything) if isinstance(p, specs.StartingSkill)}

    assert named
    assert named <= {skill.name for skill in starter("skills", language).values()}


def test_weapons_and_weapon_skills_answer_to_each_other(language):
    things, skills = starter("things", language).values(), starter("skills", language).values()

    assert {thing.skill for thing in things if thing.kind is specs.ThingKind.WEAPON} == {
        skill.name for skill in skills if skill.kind is specs.SkillKind.WEAPON
    }


def test_every_kit_has_a_weapon_and_fits_the_starting_coins(language):
    things = starter("things", language)
    for profession in starter("professions", language).values():
        kit = [things[key] for key in profession.kit]

        assert any(thing.kind is specs.ThingKind.WEAPON for thing in kit), profession.name
        assert sum(thing.price for thing in kit) <= HouseRules().start_coins, profession.name


def test_casters_alone_have_spell_groups_and_schools(language):
    for profession in starter("professions", language).values():
        assert profession.casts == bool(profession.spell_groups) == bool(profession.schools)


def test_every_personal_trait_has_a_price(language):
    assert all(trait.price for trait in starter("traits", language).values())


def test_no_power_has_a_flaw_that_the_editor_would_refuse(language):
    everything = tuple(entry for kind in SPECS for entry in starter(kind, language).values())
    powers = [part for part in parts(everything) if isinstance(part, Power)]

    assert len(powers) >= 40
    assert [(power, flaw) for power in powers if (flaw := flaw_of(power))] == []
