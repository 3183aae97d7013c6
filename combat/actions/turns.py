"""Taking a turn, passing one over, rolling initiative, and the GM's last word on a roll."""

from collections.abc import Sequence

from django.utils.translation import gettext_noop

from campaigns.actions.act import Act
from campaigns.actions.overruling import in_place_of, overrulable, rewind
from campaigns.actions.path import action
from campaigns.models.campaign import Phase
from campaigns.queries.journal import undo_stack
from campaigns.queries.overruling import NOT_THE_LATEST
from campaigns.rules.names import Key
from campaigns.rules.overruling import Dictated, Recording
from campaigns.rules.refusals import Refusal, Stale
from campaigns.wording.overruling import RollOverruled
from characters.actions.control import before_deed, require_control
from characters.actions.scenes import bring_skill
from characters.models.sheet import Sheet
from characters.queries.sheets import is_keeper
from combat.actions.fight_scene import Fighting, OwnDice, fighting, running
from combat.rules import deeds, roster
from combat.rules.deeds import Deed, Doing
from combat.rules.overruling import Played
from combat.wording.fights import TurnGiven
from magic.actions.casting import cast_in

MOVED_ON = gettext_noop("The fight has moved on. Look at whose turn it is now.")


@action
def take_turn(act: Act, deed: Deed, round: int | None = None) -> None:
    """`round` is the one that the person saw, so that a late tap never spends a later turn."""
    dice = Recording(OwnDice(act))
    with fighting(act, dice) as now:
        require_control(act, now.fighter(deed.actor))
        if round not in (None, now.battle.scene.round):
            raise Stale(MOVED_ON)
        _play(now, deed)
        played = Played(act.campaign.number + 1, deed, tuple(dice.throws), tuple(dice.picks))
        now.columns["last_played"] = played if played.throws else None


@action
@overrulable
def next_turn(act: Act, acting: Key, round: int) -> None:
    """The GM ends the turn that they saw, whoever's it is."""
    act.require_gm()
    with fighting(act) as now:
        battle = now.battle
        if (battle.acting or "", battle.scene.round) != (acting, round):
            raise Stale(MOVED_ON)
        row = now.rows.get(acting)
        deeds.pass_turn(battle, by_gm=row is not None and not is_keeper(act.member, row))
        if battle.acting and not battle.scene.facts:
            battle.scene.tell(TurnGiven(battle.scene[battle.acting].who))
        if not battle.scene.facts:
            raise Refusal(gettext_noop("Nobody in the fight can act. Add someone, or end it."))


@action
@overrulable
def roll_initiative(act: Act, key: Key) -> None:
    """The GM may roll for a player who is slow to."""
    with fighting(act) as now:
        row = now.fighter(key)
        if not act.is_gm:
            require_control(act, row)
        roster.roll_initiative(now.battle, key, act.dice)
        now.battle.carry_on()


@action
def overrule(act: Act, number: int, faces: Sequence[int]) -> None:
    """Take back the latest deed and play it again, its dice showing these faces."""
    act.require_gm()
    played, top = running(act).last_played, undo_stack(act.campaign).first()
    if not (played and top and played.entry == top.number == number):
        raise Stale(NOT_THE_LATEST)
    dice = Dictated(played.throws, played.picks, faces, act.dice)
    rewind(act, top.changes or [])
    with fighting(act, dice) as now:
        now.battle.scene.tell(RollOverruled(now.fighter(played.deed.actor).who, number))
        with in_place_of(act, top.actor):
            _play(now, played.deed)


def _play(now: Fighting, deed: Deed) -> None:
    act, scene, row = now.act, now.battle.scene, now.rows[deed.actor]
    for target in deed.targets:
        now.fighter(target)
    if deed.doing is Doing.SKILL:
        bring_skill(act, scene, row.key, deed.using)
    deeds.play(now.battle, deed, lambda: cast_in(act, scene, row.key, deed.using, deed.targets))
    if deed.doing in deeds.ATTACKS:
        others = (habit for habit in now.fight.habits if habit[0] != deed.actor)
        now.columns["habits"] = (*others, (deed.actor, deed.using, deed.targets[0]))


@before_deed.add
def _spend_the_turn(act: Act, row: Sheet) -> None:
    """A deed done from the sheet is the turn's action too. Its player then ends the turn."""
    if act.campaign.phase != Phase.FIGHT:
        return
    with fighting(act) as now:
        if now.battle.is_present(row.key):
            now.battle.require_action(row.key)
            now.battle.spent = True
