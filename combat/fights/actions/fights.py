"""Starting a fight, bringing fighters into it, and ending it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import count, islice

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.core.models import Phase
from campaigns.library.queries.shelves import names_of
from campaigns.rules.dice import Roller
from campaigns.rules.facts import Secrecy, Who
from campaigns.rules.house_rules import DiceRule
from campaigns.rules.names import Key, fold, new_key, numbered
from campaigns.rules.refusals import Refusal
from characters.kinds import THING
from characters.party.actions.choosing import still_in_play
from characters.pauses.actions.pauses import break_pause
from characters.prompts.actions.prompts import clear_finished
from characters.rules import timing
from characters.rules.powers.settling import settle
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue, Side
from characters.sheets.models import Sheet, Status
from characters.sheets.queries.sheets import is_unplayed
from characters.sheets.scenes import playing, with_companions
from combat.fights.journal import FightBegan, FightEnded, FighterJoined
from combat.fights.models import Fight, FoesShown
from combat.fights.queries.muster import called_up, prepared
from combat.fights.scene import FightScene, fighting
from combat.rules import roster
from combat.rules.creatures import Band, stamp
from combat.rules.encounters import HOW_MANY, EncounterSpec, Group, Headcounts, rolled
from combat.rules.ending import Fates, finish
from combat.rules.order import Order


@action("combat.start_fight")
def start_fight(
    act: Act,
    *,
    encounter: Key = "",
    numbers: Headcounts = (),
    groups: Sequence[Group] = (),
    bands: Sequence[Band] = (),
    sheets: Sequence[Key] | None = None,
    surprised: Side | None = None,
    foes_shown: FoesShown = FoesShown.WORDS,
    hidden: bool = False,
) -> Key:
    """Starts a fight, or adds to the one that is on. With no `sheets`, the living party fights.

    With `hidden`, every creature comes in hidden: an encounter's too, and any that got away.
    The dice of an encounter's groups are rolled, unless `numbers` says how many come of each.
    """
    act.require_gm()
    met = prepared(act.viewer, encounter, numbers, surprised)
    listed = called_up(act.viewer, (*met.groups, *groups), lambda n: rolled(n, act.dice, HOW_MANY))
    if met.groups and not (listed or bands):
        raise Refusal(gettext_noop("By the dice, nobody comes this time."))
    late = act.campaign.phase == Phase.FIGHT
    rows = still_in_play(act, sheets or ()) if late or sheets is not None else _living_party(act)
    bands = [replace(band, hidden=hidden or band.hidden) for band in (*listed, *bands)]
    if not late:
        _open(act, met.surprised, foes_shown)
    with fighting(act) as now:
        # The forecast's page ticks the whole party, whether or not it is fighting already.
        rows = [row for row in rows if not now.battle.is_present(row.key)]
        if not rows and not bands:
            raise Refusal(gettext_noop("Choose someone to bring into the fight."))
        rows += [
            row
            for row in with_companions(act, rows)[len(rows) :]
            if row.hp > 0 and not now.battle.is_present(row.key)
        ]
        now.bring(rows)
        taken = {fold(sheet.name) for sheet in now.battle.present()}
        for row in sorted(rows, key=lambda row: row.status == Status.CREATURE):
            taken.add(fold(_bring_back(now, row.key, taken, hidden=hidden and not row.kept)))
        stamped = _create_creatures(now, bands, taken)
        now.bring(stamped)
        for row in [*rows, *stamped]:
            if late or (row.status == Status.CREATURE and not row.kept):
                now.tell(FighterJoined(now[row.key].who))
            roster.join(now.battle, row.key, _initiative_dice(act, row))
        _add_treasure(now, met)
    return now.fight.key


@action("combat.end_fight")
def end_fight(act: Act, fates: Fates | None = None) -> Key:
    """Ends the fight. `fates` says what becomes of lasting harm and healing."""
    act.require_gm()
    with fighting(act) as now:
        finish(now.battle, fates or {})
        settle(now)
        now.tell(FightEnded(now.round))
        now.field = None  # and so the auras end
        for key in now.sheets:
            timing.leave_fight(now, key)
        now.columns["last_entry"] = act.campaign.number + 1
    act.change(act.campaign, phase=Phase.PLAY, clock=act.campaign.clock + 1)
    company = with_companions(act, act.rows(Sheet, status=Status.ACTIVE))
    absent = [row for row in company if row.key not in now.rows]
    with playing(act, *absent) as elsewhere:
        timing.pass_time(elsewhere, now.round, [row.key for row in absent])
    return now.fight.key


def secrecy_of(fight: Fight, side: str) -> Secrecy:
    """Returns the secrecy of a creature in plain sight. Allies keep nothing from the party."""
    return Secrecy(fight.foes_shown) if side == Side.FOES else Secrecy.OPEN


def set_secrecy(scene: Scene, sheet: SheetValue, secrecy: Secrecy) -> None:
    """Sets a sheet's secrecy, also on the effects that it has put on others, which name it."""
    who = scene.put(replace(sheet, who=replace(sheet.who, secrecy=secrecy))).who
    for bearer in list(scene.sheets.values()):
        effects = tuple(
            replace(effect, source=who)
            if effect.source and effect.source.key == who.key
            else effect
            for effect in bearer.build.effects
        )
        if effects != bearer.build.effects:
            scene.put(bearer.rebuilt(effects=effects))


def _open(act: Act, surprised: Side | None, foes_shown: FoesShown) -> None:
    break_pause(act)
    clear_finished(act)
    earlier = Fight.objects.filter(campaign=act.campaign).order_by("-first_entry").first()
    party = {row.key for row in _living_party(act)}
    act.create(
        Fight,
        order=Order(surprised=surprised),
        foes_shown=foes_shown,
        habits=tuple(habit for habit in (earlier.habits if earlier else ()) if habit[0] in party),
        clock=act.campaign.clock,
        first_entry=act.campaign.number + 1,
    )
    act.change(act.campaign, phase=Phase.FIGHT)
    act.journal(FightBegan(surprised))


def _add_treasure(now: FightScene, met: EncounterSpec) -> None:
    if met.coins or met.things:
        names = names_of(now.act.viewer, THING.name, [find.thing for find in met.things])
        now.columns["treasure"] = now.fight.treasure.with_that_of(met, names, now.act.server_dice)


def _living_party(act: Act) -> list[Sheet]:
    return act.rows(Sheet, status=Status.ACTIVE, dead=False)


def _bring_back(now: FightScene, key: Key, taken: set[str], *, hidden: bool) -> str:
    """Gives a creature met before this fight's secrecy and a free name. Returns the name."""
    sheet = now[key]
    if sheet.is_creature:
        name = sheet.name
        if fold(name) in taken:
            [name] = _free_names(re.sub(r" \d+$", "", name), 1, taken)
        unseen = hidden or sheet.who.secrecy is Secrecy.HIDDEN
        secrecy = Secrecy.HIDDEN if unseen else secrecy_of(now.fight, sheet.side)
        set_secrecy(now, replace(sheet, who=Who(key, name)), secrecy)
    return now[key].name


def _create_creatures(now: FightScene, bands: Sequence[Band], taken: set[str]) -> list[Sheet]:
    """Creates the bands' rows. The hidden are numbered last, so that no gap betrays them."""
    rows = []
    for band in sorted(bands, key=lambda band: band.hidden):
        secrecy = Secrecy.HIDDEN if band.hidden else secrecy_of(now.fight, band.side)
        for name in _free_names(band.spec.name, band.count, taken):
            taken.add(fold(name))
            value = stamp(
                band.spec,
                Who(new_key(), name, secrecy),
                roller=now.act.dice if band.rolled_hp else None,
                side=band.side,
                origin=band.origin,
            )
            rows.append(Sheet(status=Status.CREATURE, **Sheet.columns(value)))
    return now.act.create_many(rows)


def _free_names(name: str, wanted: int, taken: set[str]) -> list[str]:
    if wanted == 1 and not {fold(name), fold(numbered(name, 1))} & taken:
        return [name]
    names = (numbered(name, number) for number in count(2 if fold(name) in taken else 1))
    return list(islice((each for each in names if fold(each) not in taken), wanted))


def _initiative_dice(act: Act, row: Sheet) -> Roller | None:
    """Returns the dice for initiative, or None for a player who throws real dice themselves."""
    if row.player is None or is_unplayed(row) or row.player == act.member:
        return act.dice
    rule = act.house_rules.dice
    real = rule is DiceRule.REAL or (rule is DiceRule.EITHER and row.player.real_dice)
    return None if real else act.server_dice
