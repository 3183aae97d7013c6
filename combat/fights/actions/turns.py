"""Taking a turn, passing one over, and rolling initiative."""

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.rules.arguments import Ordinal
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, Stale
from characters.sheets.actions.control import require_control
from characters.sheets.queries.sheets import is_owner
from characters.sheets.scenes import bring_skill
from combat.fights.journal import TurnGiven
from combat.fights.scene import fighting
from combat.rules import deeds, roster
from combat.rules.deeds import Deed, Doing
from magic.casting.actions import cast_in

MOVED_ON = gettext_noop("The fight has moved on. Look at whose turn it is now.")


@action("combat.take_turn")
def take_turn(act: Act, deed: Deed, round: Ordinal | None = None) -> None:
    """Plays a deed. `round` is the one that was seen, so that a late tap spends no later turn."""
    with fighting(act) as now:
        require_control(act, now.fighter(deed.actor))
        if round not in (None, now.round):
            raise Stale(MOVED_ON)
        for target in deed.targets:
            now.fighter(target)
        if deed.doing is Doing.SKILL:
            bring_skill(act, now, deed.actor, deed.using)
        deeds.play(
            now.battle, deed, lambda: cast_in(act, now, deed.actor, deed.using, deed.targets)
        )
        if deed.doing in deeds.ATTACKS and deed.targets:
            others = (habit for habit in now.fight.habits if habit[0] != deed.actor)
            now.columns["habits"] = (*others, (deed.actor, deed.using, deed.targets[0]))


@action("combat.next_turn")
def next_turn(act: Act, acting: Key, round: Ordinal) -> None:
    """Ends the turn that the GM saw, whoever's it is."""
    act.require_gm()
    with fighting(act) as now:
        battle = now.battle
        if (battle.acting or "", battle.scene.round) != (acting, round):
            raise Stale(MOVED_ON)
        row = now.rows.get(acting)
        deeds.pass_turn(battle, by_gm=row is not None and not is_owner(act.member, row))
        if battle.acting and not battle.scene.facts:
            battle.scene.tell(TurnGiven(battle.scene[battle.acting].who))
        if not battle.scene.facts:
            raise Refusal(gettext_noop("Nobody in the fight can act. Add someone, or end it."))


@action("combat.roll_initiative")
def roll_initiative(act: Act, key: Key) -> None:
    """Rolls a fighter's initiative. The GM may roll for a player who is slow to."""
    with fighting(act) as now:
        row = now.fighter(key)
        if not act.is_gm:
            require_control(act, row)
        roster.roll_initiative(now.battle, key, act.dice)
