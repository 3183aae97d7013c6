"""The kinds of library entry that sheets draw on."""

from collections.abc import Iterator
from pathlib import Path

from django.utils.translation import gettext_lazy as _

from campaigns.library.kinds import Kind, Reference, register
from campaigns.rules.stored import Codec
from characters.rules.specs import (
    ConditionSpec,
    ProfessionSpec,
    RaceSpec,
    SkillSpec,
    ThingSpec,
    TraitSpec,
)

STARTER = Path(__file__).parent / "starter"


def _parts_of_profession(spec: ProfessionSpec) -> Iterator[Reference]:
    yield from (Reference("skill", name=skill.name) for skill in spec.skills)
    yield from (Reference("school", key) for key in spec.schools)
    yield from (Reference("thing", key) for key in spec.kit)


RACE = register(
    Kind("race", Codec(RaceSpec), _("Race"), _("Races"), "race", STARTER / "races.yaml")
)
TRAIT = register(
    Kind("trait", Codec(TraitSpec), _("Trait"), _("Traits"), "trait", STARTER / "traits.yaml")
)
PROFESSION = register(
    Kind(
        "profession",
        Codec(ProfessionSpec),
        _("Profession"),
        _("Professions"),
        "profession",
        STARTER / "professions.yaml",
        rests_on=_parts_of_profession,
        links={"schools": "school", "kit": "thing"},
    )
)
SKILL = register(
    Kind("skill", Codec(SkillSpec), _("Skill"), _("Skills"), "skill", STARTER / "skills.yaml")
)
THING = register(
    Kind(
        "thing",
        Codec(ThingSpec),
        _("Thing"),
        _("Things"),
        "thing",
        STARTER / "things.yaml",
        rests_on=lambda spec: [Reference("skill", name=spec.skill)],
    )
)
CONDITION = register(
    Kind(
        "condition",
        Codec(ConditionSpec),
        _("Condition"),
        _("Conditions"),
        "condition",
        STARTER / "conditions.yaml",
    )
)
