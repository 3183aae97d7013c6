"""The creatures that the GM calls up, whether for a fight or for its forecast."""

from collections.abc import Sequence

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
from combat.rules.encounters import Group


def called_up(
    viewer: Viewer, encounter: Key, groups: Sequence[Group], surprised: Side | None
) -> tuple[list[Band], Side | None]:
    """Returns the encounter's creatures and then those of `groups`, and the surprised side."""
    if encounter:
        prepared = look_up(viewer, ENCOUNTER, encounter).spec
        groups, surprised = (*prepared.groups, *groups), surprised or prepared.surprised
    keys = {group.creature for group in groups}
    rows = viewer.all(LibraryEntry).filter(kind=CREATURE.name, key__in=keys)
    entries = {row.key: CREATURE.read(row) for row in rows}
    if len(entries) < len(keys):
        raise Stale(gettext_noop("One of these creatures is no longer in the bestiary."))
    return [_band(group, entries[group.creature]) for group in groups], surprised


def _band(group: Group, entry: Listed[CreatureSpec]) -> Band:
    return Band(
        entry.spec, group.count, group.rolled_hp, group.hidden, group.side, origin_of(entry)
    )
