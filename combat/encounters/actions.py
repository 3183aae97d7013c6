"""Saving a line-up as an encounter."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.library.actions.entries import add_entry
from campaigns.library.journal import EntryChanged
from campaigns.library.kinds import Kind, S
from campaigns.library.models import LibraryEntry
from campaigns.rules.names import Key, Name, fold
from campaigns.rules.refusals import Refusal
from characters.rules.sheet import Side
from combat.fights.queries.muster import creatures_of, prepared
from combat.kinds import CREATURE, ENCOUNTER
from combat.rules.creatures import Band, CreatureSpec
from combat.rules.encounters import MAX_GROUPS, Group, Headcounts


@action("combat.save_encounter")
def save_encounter(
    act: Act,
    name: Name,
    *,
    encounter: Key = "",
    numbers: Headcounts = (),
    groups: Sequence[Group] = (),
    bands: Sequence[Band] = (),
    surprised: Side | None = None,
    hidden: bool = False,
) -> Key:
    """Saves those whom `start_fight` would bring, with the treasure of any encounter among them.

    A creature that was made on the spot joins the bestiary.
    """
    act.require_gm()
    met = prepared(act.viewer, encounter, numbers, surprised)
    creatures_of(act.viewer, groups)
    made = [
        Group(_in_bestiary(act, band.spec), band.count, band.rolled_hp, band.hidden, band.side)
        for band in bands
    ]
    waiting = [replace(one, hidden=hidden or one.hidden) for one in (*met.groups, *groups, *made)]
    if not waiting:
        raise Refusal(gettext_noop("An encounter needs at least one creature."))
    if len(waiting) > MAX_GROUPS:
        sentence = gettext_noop("An encounter holds at most %(most)s groups of creatures.")
        raise Refusal(sentence, most=MAX_GROUPS)
    return _add(act, ENCOUNTER, replace(met, name=name, groups=tuple(waiting), level=None))


def _in_bestiary(act: Act, spec: CreatureSpec) -> Key:
    for row in act.rows(LibraryEntry, kind=CREATURE.name, folded=fold(spec.name)):
        if CREATURE.read(row).spec == spec:
            return row.key
    return _add(act, CREATURE, spec)


def _add(act: Act, kind: Kind[S], spec: S) -> Key:
    key = add_entry(act, kind, spec).key
    act.journal(EntryChanged("added", kind.name, spec.name), only=[])
    return key
