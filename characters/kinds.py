"""The kinds of library entry that sheets draw on."""

from pathlib import Path

from django.utils.translation import gettext_lazy as _

from campaigns.library import Kind, register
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
        links={"schools": "school", "kit": "thing"},
    )
)
SKILL = register(
    Kind("skill", Codec(SkillSpec), _("Skill"), _("Skills"), "skill", STARTER / "skills.yaml")
)
THING = register(
    Kind("thing", Codec(ThingSpec), _("Thing"), _("Things"), "thing", STARTER / "things.yaml")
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
