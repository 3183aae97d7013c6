"""A line-up: an encounter or some creatures, with their numbers rolled for the GM to adjust."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_noop

from campaigns.core.long_lists import menu_of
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
from combat.rules.encounters import (
    FULL_PARTY,
    HOW_MANY,
    MAX_IN_GROUP,
    Group,
    rolled,
    thinned,
    usual,
)


@dataclass(frozen=True, slots=True)
class Rank:
    """One row of a line-up. `field` names its number in the form that starts the fight."""

    field: str
    creature: Listed[CreatureSpec]
    number: int
    written: str  # the dice or the number that it came from, if that is not the number itself
    marks: str = ""


def line_up(
    viewer: Viewer, encounter: Key, groups: Sequence[Group], roller: Roller
) -> dict[str, Any]:
    """Returns the dialog's context. Nothing is stored, so each opening rolls anew.

    An encounter that names its level was made for four, so a smaller party meets fewer foes.
    """
    if not (encounter or groups):
        raise Refusal(gettext_noop("Choose someone to bring into the fight."))
    met = prepared(viewer, encounter, (), None)
    creatures = creatures_of(viewer, (*met.groups, *groups))
    by_field = {f"{NUMBER}{place}": [group] for place, group in enumerate(met.groups)}
    for group in groups:
        by_field.setdefault(f"{COUNT}{group.creature}", []).append(group)
    context = at_hand(viewer)
    context["bestiary"], context["long"] = menu_of(entry_choices(viewer, CREATURE.name))
    is_for_four = met.level is not None and not context["late"]
    heads = min(FULL_PARTY, len(context["characters"]) or FULL_PARTY) if is_for_four else FULL_PARTY
    return context | {
        "fewer": any(
            thinned(one, usual(one.count), heads) < usual(one.count) for one in met.groups
        ),
        "encounter": encounter,
        "met": met,
        "treasure": treasure_text(met, viewer),
        "ranks": [
            _rank(field, creatures[alike[0].creature], alike, roller, heads)
            for field, alike in by_field.items()
        ],
        "most": MAX_IN_GROUP,
    }


def _rank(
    field: str, creature: Listed[CreatureSpec], groups: Sequence[Group], roller: Roller, heads: int
) -> Rank:
    counts = [group.count for group in groups]
    number = sum(thinned(group, rolled(group.count, roller, HOW_MANY), heads) for group in groups)
    is_plain = not any(isinstance(count, Dice) for count in counts)
    as_written = is_plain and number == sum(map(usual, counts))
    written = "" if as_written else " + ".join(map(count_text, counts))
    return Rank(field, creature, number, written, marks_text(groups[0]))
