"""Starting a fight, bringing fighters into it, and ending it."""

from collections.abc import Sequence
from itertools import count, islice

from django.utils.translation import gettext_noop

from campaigns.actions.act import Act
from campaigns.actions.path import action
from campaigns.models.campaign import Phase
from campaigns.rules.dice import Roller
from campaigns.rules.facts import Secrecy, Who
from campaigns.rules.house_rules import DiceRule
from campaigns.rules.names import Key, fold, new_key, numbered
from campaigns.rules.refusals import Refusal
from characters.actions.choosing import still_in_play
from characters.actions.pauses import break_pause
from characters.actions.scenes import playing
from characters.models.sheet import Sheet, Status
from characters.queries.sheets import is_unplayed
from characters.rules import timing
from characters.rules.applying import end_effect
from characters.rules.sheet import Side
from combat.actions.fight_scene import FightScene, in_fight
from combat.models.fight import Fight, FoesShown
from combat.queries.muster import called_up
from combat.rules import roster
from combat.rules.creatures import Band, stamp
from combat.rules.encounters import Group
from combat.rules.order import Order
from combat.wording.fights import FightBegan, FightEnded, FighterJoined


@action
def start_fight(
    act: Act,
    *,
    encounter: Key = "",
    groups: Sequence[Group] = (),
    bands: Sequence[Band] = (),
    sheets: Sequence[Key] | None = None,
    surprised: Side | None = None,
    foes_shown: FoesShown = FoesShown.WORDS,
) -> Key:
    """With no `sheets`, the whole living party fights. If a fight is on, they join it instead."""
    act.require_gm()
    listed, surprised = called_up(act.viewer, encounter, groups, surprised)
    late = act.campaign.phase == Phase.FIGHT
    rows = still_in_play(act, sheets or ()) if late or sheets is not None else _living_party(act)
    bands = [*listed, *bands]
    if not rows and not bands:
        raise Refusal(gettext_noop("Choose someone to bring into the fight."))
    if not late:
        _open(act, surprised, foes_shown)
    with playing(act) as scene:
        now = in_fight(scene)
        for row in rows:
            _hold_secrets(now, row)
        for row in [*rows, *_stamp(now, bands)]:
            now.bring([row])
            if late or row.status == Status.CREATURE:
                now.tell(FighterJoined(row.who))
            roster.join(now.battle, row.key, _initiative_dice(act, row))
    return now.fight.key


@action
def end_fight(act: Act, *, run_out: bool = True) -> Key:
    """Lasting harm and healing are run out, or else cleared."""
    act.require_gm()
    with playing(act) as scene:
        now = in_fight(scene)
        now.battle.close_turn()
        for key in scene.sheets:
            if run_out:
                timing.run_out(scene, key)
            else:
                for effect in timing.lingering(scene[key]):
                    end_effect(scene, key, effect.name)
        timing.round_ends(scene)
        scene.tell(FightEnded(scene.round))
        for key in scene.sheets:
            timing.leave_fight(scene, key)
        now.columns["last_entry"] = act.campaign.number + 1
    act.change(act.campaign, phase=Phase.PLAY, clock=act.campaign.clock + 1)
    absent = [row for row in act.rows(Sheet, status=Status.ACTIVE) if row.key not in now.rows]
    with playing(act, *absent) as elsewhere:
        timing.pass_time(elsewhere, scene.round, [row.key for row in absent])
    return now.fight.key


def secrecy_of(fight: Fight, side: str) -> Secrecy:
    """For a creature in plain sight. Allies keep nothing from the party."""
    return Secrecy(fight.foes_shown) if side == Side.FOES else Secrecy.OPEN


def _open(act: Act, surprised: Side | None, foes_shown: FoesShown) -> None:
    break_pause(act)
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


def _living_party(act: Act) -> list[Sheet]:
    return act.rows(Sheet, status=Status.ACTIVE, dead=False)


def _hold_secrets(now: FightScene, row: Sheet) -> None:
    """A creature met before is shown as this fight's foes are."""
    if row.status == Status.CREATURE and row.secrecy != Secrecy.HIDDEN:
        now.act.change(row, secrecy=secrecy_of(now.fight, row.side).value)


def _stamp(now: FightScene, bands: Sequence[Band]) -> list[Sheet]:
    """The hidden are numbered last, so that no gap in the numbers betrays them."""
    taken = {fold(row.name) for row in now.rows.values()}
    rows = []
    for band in sorted(bands, key=lambda band: band.hidden):
        secrecy = Secrecy.HIDDEN if band.hidden else secrecy_of(now.fight, band.side)
        for name in _free_names(band, taken):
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


def _free_names(band: Band, taken: set[str]) -> list[str]:
    name = band.spec.name
    if band.count == 1 and not {fold(name), fold(numbered(name, 1))} & taken:
        return [name]
    names = (numbered(name, number) for number in count(2 if fold(name) in taken else 1))
    return list(islice((each for each in names if fold(each) not in taken), band.count))


def _initiative_dice(act: Act, row: Sheet) -> Roller | None:
    """A player who throws real dice is left to throw their own."""
    if row.player is None or is_unplayed(row) or row.player == act.member:
        return act.dice
    rule = act.house_rules.dice
    real = rule is DiceRule.REAL or (rule is DiceRule.EITHER and row.player.real_dice)
    return None if real else act.server_dice
