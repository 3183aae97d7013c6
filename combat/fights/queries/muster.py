"""The creatures that the GM calls up, whether for a fight or for its forecast."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from django.utils.translation import gettext_noop

from campaigns.core.viewer import Viewer
from campaigns.library.kinds import Listed
from campaigns.library.models import LibraryEntry
from campaigns.library.queries.entries import look_up
from campaigns.rules.names import Key
from campaigns.rules.refusals import Stale
from characters.rules.sheet import Side
from characters.sheets.scenes import origin_of
from combat.kinds import CREATURE, ENCOUNTER
from combat.rules.creatures import Band, CreatureSpec
from combat.rules.encounters import EncounterSpec, Group, HowMany


def prepared(
    viewer: Viewer, encounter: Key, numbers: Sequence[int], surprised: Side | None
) -> EncounterSpec:
    """Returns the encounter as the GM calls it up. With no key, nobody waits in it.

    A line-up gives the `numbers` of its groups, and then its word on surprise is final too.
    """
    spec = look_up(viewer, ENCOUNTER, encounter).spec if encounter else EncounterSpec("")
    if not numbers:
        return replace(spec, surprised=surprised or spec.surprised)
    if len(numbers) != len(spec.groups):
        raise Stale(gettext_noop("This encounter has been changed since. Open it again."))
    counted = zip(spec.groups, numbers, strict=True)
    groups = tuple(replace(group, count=number) for group, number in counted if number)
    return replace(spec, groups=groups, surprised=surprised)


def called_up(
    viewer: Viewer, groups: Sequence[Group], number_of: Callable[[HowMany], int]
) -> list[Band]:
    """Returns the creatures of these groups. A group whose number comes to 0 is left out."""
    entries = creatures_of(viewer, groups)
    counted = [(group, entries[group.creature], number_of(group.count)) for group in groups]
    return [
        Band(entry.spec, count, group.rolled_hp, group.hidden, group.side, origin_of(entry))
        for group, entry, count in counted
        if count
    ]


def creatures_of(viewer: Viewer, groups: Sequence[Group]) -> dict[Key, Listed[CreatureSpec]]:
    keys = {group.creature for group in groups}
    rows = viewer.all(LibraryEntry).filter(kind=CREATURE.name, key__in=keys)
    entries = {row.key: CREATURE.read(row) for row in rows}
    if len(entries) < len(keys):
        raise Stale(gettext_noop("One of these creatures is no longer in the bestiary."))
    return entries
