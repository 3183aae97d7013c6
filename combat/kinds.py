"""The kinds of library entry that fights draw on. Players see neither."""

from pathlib import Path

from django.utils.translation import gettext_lazy as _

from campaigns.library.kinds import Kind, Reference, register
from campaigns.rules.stored import Codec
from combat.rules.creatures import CreatureSpec
from combat.rules.encounters import EncounterSpec

STARTER = Path(__file__).parent / "starter"

CREATURE = register(
    Kind(
        "creature",
        Codec(CreatureSpec),
        _("Creature"),
        _("Bestiary"),
        "paw",
        STARTER / "creatures.yaml",
        secret=True,
        also_names=lambda spec: [Reference("spell", key) for key in spec.spells],
    )
)
ENCOUNTER = register(
    Kind(
        "encounter",
        Codec(EncounterSpec),
        _("Encounter"),
        _("Encounters"),
        "flag",
        STARTER / "encounters.yaml",
        secret=True,
        also_names=lambda spec: [
            *(Reference("creature", one.creature) for one in spec.groups),
            *(Reference("thing", one.thing) for one in spec.things if one.thing),
        ],
    )
)
