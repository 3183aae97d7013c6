"""What the GM does to the fighters of a running fight."""

from dataclasses import replace

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.rules.dice import Dice
from campaigns.rules.facts import Secrecy
from campaigns.rules.names import Key, Name, fold
from campaigns.rules.refusals import Refusal, Stale
from characters.rules.applying import strike
from characters.rules.health import BEYOND_HEALING
from characters.rules.mechanics import DamageType, Harm, Heal
from characters.rules.sheet import SheetValue, Side
from combat.fights.actions.fights import secrecy_of, set_secrecy
from combat.fights.journal import FighterMoved, FighterRenamed, FighterRevealed, FoesShownAs
from combat.fights.models import FoesShown
from combat.fights.scene import FightScene, fighting
from combat.rules import roster
from combat.rules.deeds import FighterLeft


@action("combat.remove_fighter")
def remove_fighter(act: Act, key: Key) -> None:
    act.require_gm()
    with fighting(act) as now:
        now.tell(FighterLeft(now.fighter(key).who, fled=False))
        now.battle.send_off(key)


@action("combat.move_fighter")
def move_fighter(act: Act, key: Key, before: Key | None) -> None:
    """Moves a fighter to just before another or, with none, to the end."""
    act.require_gm()
    with fighting(act) as now:
        now.tell(FighterMoved(now.fighter(key).who))
        roster.move(now.battle, key, before)


@action("combat.reveal_fighter")
def reveal_fighter(act: Act, key: Key, *, hide: bool = False) -> None:
    act.require_gm()
    with fighting(act) as now:
        sheet = _creature(now, key)
        if (sheet.who.secrecy is Secrecy.HIDDEN) == hide:
            raise Stale(gettext_noop("That has already been done."))
        shown = secrecy_of(now.fight, sheet.side)
        set_secrecy(now, sheet, Secrecy.HIDDEN if hide else shown)
        now.tell(FighterRevealed(replace(sheet.who, secrecy=shown), hidden_again=hide))


@action("combat.rename_fighter")
def rename_fighter(act: Act, key: Key, name: Name) -> None:
    act.require_gm()
    with fighting(act) as now:
        sheet = _creature(now, key)
        if fold(name) in (fold(other.name) for other in now.battle.present() if other.key != key):
            raise Refusal(gettext_noop("Another fighter already has that name."), field="name")
        if name != sheet.name:
            renamed = now.put(replace(sheet, who=replace(sheet.who, name=name)))
            now.tell(FighterRenamed(renamed.who, sheet.name))


@action("combat.show_foes")
def show_foes(act: Act, shown: FoesShown) -> None:
    act.require_gm()
    with fighting(act) as now:
        secrecy = Secrecy(shown.value)
        for sheet in now.battle.present():
            if sheet.side is Side.FOES and sheet.who.secrecy is not Secrecy.HIDDEN:
                set_secrecy(now, now[sheet.key], secrecy)
        now.columns["foes_shown"] = shown.value
        now.tell(FoesShownAs(secrecy))


@action("combat.wound_fighter")
def wound_fighter(
    act: Act,
    key: Key,
    dice: Dice,
    damage_type: DamageType = DamageType.PHYSICAL,
    *,
    heal: bool = False,
) -> None:
    act.require_gm()
    with fighting(act) as now:
        if now.fighter(key).dead and heal:
            raise Refusal(BEYOND_HEALING, name=now[key].name)
        if now[key].dead:
            raise Refusal(gettext_noop("%(name)s is already dead."), name=now.rows[key].name)
        mechanic = Heal(dice) if heal else Harm(dice, damage_type)
        strike(now, mechanic, [key], source=None, cause="")


def _creature(now: FightScene, key: Key) -> SheetValue:
    if now.fighter(key).listing is None:
        raise Refusal(gettext_noop("That is for creatures, not for characters."))
    return now[key]
