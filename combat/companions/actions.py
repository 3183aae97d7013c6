"""Pets, mounts and hirelings: creatures that follow a character for good."""

from dataclasses import replace

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.core.models import Phase
from campaigns.library.actions.entries import take_entry
from campaigns.rules.facts import Secrecy, Who
from campaigns.rules.names import Key, OptionalName, new_key
from campaigns.rules.refusals import Refusal, Stale
from characters.rules.applying import set_effects
from characters.rules.powers.results import Turned
from characters.rules.sheet import SheetValue, Side
from characters.sheets.actions.control import require_owner_or_gm
from characters.sheets.actions.names import distinct_name, require_unused_name
from characters.sheets.models import Sheet, Status
from characters.sheets.scenes import add_sheet, origin_of, playing
from combat.companions.journal import CompanionChanged
from combat.fights.actions.fights import set_secrecy, start_fight
from combat.fights.queries.running import running_fight
from combat.kinds import CREATURE
from combat.rules.creatures import stamp

MAX_COMPANIONS = 12  # for one character


@action("combat.give_companion")
def give_companion(act: Act, owner: Key, creature: Key, name: OptionalName = "") -> Key:
    """Gives a creature of the bestiary. If its owner is in a fight, it joins them there."""
    act.require_gm()
    master, entry = act.get(Sheet, owner, status=Status.ACTIVE), take_entry(act, CREATURE, creature)
    require_unused_name(act, name)
    who = Who(new_key(), name or entry.spec.name)
    row = add_companion(act, master, stamp(entry.spec, who, origin=origin_of(entry)))
    now = running_fight(act.viewer) if act.campaign.phase == Phase.FIGHT else None
    if now and now.battle.is_present(owner):
        start_fight.within(act, sheets=[row.key])
    return row.key


@action("combat.tame_creature")
def tame_creature(act: Act, owner: Key, key: Key, name: OptionalName = "") -> Key:
    """Gives a creature that is already in the game, with its wounds and things."""
    act.require_gm()
    master = act.get(Sheet, owner, status=Status.ACTIVE)
    row = act.get(Sheet, key, status=Status.CREATURE)
    if row.kept and row.summoner == owner:
        raise Stale(gettext_noop("That has already been done."))
    if row.dead:
        raise Refusal(gettext_noop("%(name)s is already dead."), name=row.name)
    _require_room(act, master)
    require_unused_name(act, name, own=key)
    who = Who(key, name or distinct_name(act, row.name, own=key))
    with playing(act, row) as scene:
        # A bond would take it away as it ran out, and a charm would turn it back into a foe.
        staying = (
            effect
            for effect in row.effects
            if not effect.binds and not any(isinstance(one, Turned) for one in effect.mechanics)
        )
        set_effects(scene, key, tuple(staying))
        tamed = replace(scene[key], who=who, side=Side.PARTY, summoner=owner, claims=())
        set_secrecy(scene, tamed, Secrecy.OPEN)
        act.change(row, kept=True, player=master.player, borrower=master.borrower)
        scene.tell(CompanionChanged(master.who, who, joins=True))
    return key


@action("combat.part_with_companion")
def part_with_companion(act: Act, key: Key) -> None:
    """Leaves the creature to the GM, who may give it again."""
    row = act.get(Sheet, key)
    require_owner_or_gm(act, row)
    if not row.kept:
        raise Stale(gettext_noop("That has already been done."))
    (master,) = act.rows(Sheet, key=row.summoner)
    with playing(act, row) as scene:
        scene.put(replace(scene[key], summoner=""))
        act.change(row, kept=False, player=None, borrower=None)
        scene.tell(CompanionChanged(master.who, row.who, joins=False))


def add_companion(act: Act, master: Sheet, creature: SheetValue) -> Sheet:
    _require_room(act, master)
    who = Who(creature.key, distinct_name(act, creature.name))
    value = replace(creature, who=who, side=Side.PARTY, summoner=master.key)
    row = add_sheet(act, value, kept=True, player=master.player, borrower=master.borrower)
    act.journal(CompanionChanged(master.who, who, joins=True))
    return row


def _require_room(act: Act, master: Sheet) -> None:
    if len(act.rows(Sheet, summoner=master.key, kept=True)) >= MAX_COMPANIONS:
        sentence = gettext_noop("A character has at most %(most)s companions.")
        raise Refusal(sentence, most=MAX_COMPANIONS)
