"""What the GM does to the fighters of a running fight."""

from dataclasses import replace

from django.utils.translation import gettext_noop

from campaigns.actions.act import Act
from campaigns.actions.path import action
from campaigns.rules.dice import Dice
from campaigns.rules.facts import Secrecy
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import Refusal, Stale
from characters.actions.scenes import playing
from characters.rules.applying import strike
from characters.rules.health import BEYOND_HEALING
from characters.rules.mechanics import DamageType, Harm, Heal
from characters.rules.sheet import Sheet, Side
from combat.actions.fight_scene import FightScene, in_fight
from combat.actions.fights import keep_as, secrecy_of
from combat.models.fight import FoesShown
from combat.rules import roster
from combat.rules.deeds import FighterLeft
from combat.wording.fights import FighterMoved, FighterRenamed, FighterRevealed, FoesShownAs


@action
def remove_fighter(act: Act, key: Key) -> None:
    act.require_gm()
    with playing(act) as scene:
        now = in_fight(scene)
        now.tell(FighterLeft(now.fighter(key).who, fled=False))
        roster.leave(now.battle, key)


@action
def move_fighter(act: Act, key: Key, before: Key | None) -> None:
    """To just before another, or with none to the end."""
    act.require_gm()
    with playing(act) as scene:
        now = in_fight(scene)
        now.tell(FighterMoved(now.fighter(key).who))
        roster.move(now.battle, key, before)


@action
def reveal_fighter(act: Act, key: Key, *, hide: bool = False) -> None:
    act.require_gm()
    with playing(act) as scene:
        now = in_fight(scene)
        sheet = _creature(now, key)
        if (sheet.who.secrecy is Secrecy.HIDDEN) == hide:
            raise Stale(gettext_noop("That has already been done."))
        shown = secrecy_of(now.fight, sheet.side)
        keep_as(scene, sheet, Secrecy.HIDDEN if hide else shown)
        scene.tell(FighterRevealed(replace(sheet.who, secrecy=shown), hidden_again=hide))


@action
def rename_fighter(act: Act, key: Key, name: str) -> None:
    act.require_gm()
    with playing(act) as scene:
        now = in_fight(scene)
        sheet = _creature(now, key)
        if fold(name) in (fold(other.name) for other in now.battle.present() if other.key != key):
            raise Refusal(gettext_noop("Another fighter already has that name."), field="name")
        if name != sheet.name:
            renamed = scene.put(replace(sheet, who=replace(sheet.who, name=name)))
            scene.tell(FighterRenamed(renamed.who, sheet.name))


@action
def show_foes(act: Act, shown: FoesShown) -> None:
    act.require_gm()
    with playing(act) as scene:
        now = in_fight(scene)
        secrecy = Secrecy(shown.value)
        for sheet in now.battle.present():
            if sheet.side is Side.FOES and sheet.who.secrecy is not Secrecy.HIDDEN:
                keep_as(scene, scene[sheet.key], secrecy)
        now.columns["foes_shown"] = shown.value
        scene.tell(FoesShownAs(secrecy))


@action
def wound_fighter(
    act: Act,
    key: Key,
    dice: Dice,
    damage_type: DamageType = DamageType.PHYSICAL,
    *,
    heal: bool = False,
) -> None:
    act.require_gm()
    with playing(act) as scene:
        now = in_fight(scene)
        if now.fighter(key).dead and heal:
            raise Refusal(BEYOND_HEALING, name=now[key].name)
        if now[key].dead:
            raise Refusal(gettext_noop("%(name)s is already dead."), name=now.rows[key].name)
        mechanic = Heal(dice) if heal else Harm(dice, damage_type)
        strike(now, mechanic, [key], source=None, cause="")


def _creature(now: FightScene, key: Key) -> Sheet:
    if now.fighter(key).listing is None:
        raise Refusal(gettext_noop("That is for creatures, not for characters."))
    return now[key]
