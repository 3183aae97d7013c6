"""A line-up: an encounter or some creatures, with their numbers rolled for the GM to adjust."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_noop

from campaigns.core.viewer import Viewer
from campaigns.library.forms import entry_choices
from campaigns.library.kinds import Listed
from campaigns.rules.dice import Dice, Roller
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal
from combat.encounters.text import count_text, marks_text, treasure_text
from combat.fights.forms import COUNT, NUMBER
from combat.fights.queries.dialogs import at_hand
from combat.fights.queries.muster import creatures_of, prepared
from combat.kinds import CREATURE
from combat.rules.creatures import CreatureSpec
from combat.rules.encounters import HOW_MANY, MAX_IN_GROUP, Group, rolled


@dataclass(frozen=True, slots=True)
class Rank:
    """One row of a line-up. `field` names its number in the form that starts the fight."""

    field: str
    creature: Listed[CreatureSpec]
    number: int
    dice: str
    marks: str = ""


def line_up(
    viewer: Viewer, encounter: Key, groups: Sequence[Group], roller: Roller
) -> dict[str, Any]:
    """Returns the dialog's context. Nothing is stored, so each opening rolls anew."""
    if not (encounter or groups):
        raise Refusal(gettext_noop("Choose someone to bring into the fight."))
    met = prepared(viewer, encounter, (), None)
    creatures = creatures_of(viewer, (*met.groups, *groups))
    by_field = {f"{NUMBER}{place}": [group] for place, group in enumerate(met.groups)}
    for group in groups:
        by_field.setdefault(f"{COUNT}{group.creature}", []).append(group)
    return at_hand(viewer) | {
        "encounter": encounter,
        "met": met,
        "treasure": treasure_text(met, viewer),
        "ranks": [
            _rank(field, creatures[alike[0].creature], alike, roller)
            for field, alike in by_field.items()
        ],
        "bestiary": entry_choices(viewer, CREATURE.name),
        "most": MAX_IN_GROUP,
    }


def _rank(
    field: str, creature: Listed[CreatureSpec], groups: Sequence[Group], roller: Roller
) -> Rank:
    counts = [group.count for group in groups]
    number = sum(rolled(count, roller, HOW_MANY) for count in counts)
    by_chance = any(isinstance(count, Dice) for count in counts)
    dice = " + ".join(map(count_text, counts)) if by_chance else ""
    return Rank(field, creature, number, dice, marks_text(groups[0]))
