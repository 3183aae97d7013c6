"""The house rule of morale: who checks it, when, and who then wants to flee."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum

from campaigns.rules.dice import Dice, Purpose, Roll, Roller
from campaigns.rules.facts import Fact, Who
from campaigns.rules.names import Key
from campaigns.rules.refusals import Stale, gettext_noop
from characters.rules.powers.uses import note, noted
from characters.rules.sheet import SheetValue, Side
from combat.rules.battle import Battle
from combat.rules.deeds import FighterLeft

TWO_D6 = Dice.parse("2d6")
MORALE = gettext_noop("morale")
# Marks in a sheet's `spent`. Their prefix has them cleared with the fight.
CHECKED, WAVERS = "fight:morale-checked", "fight:morale-wavers"


class Losses(IntEnum):
    FIRST = 1
    HALF = 2


@dataclass(frozen=True, slots=True)
class MoraleChecked(Fact):
    who: Who
    losses: Losses
    roll: Roll
    morale: int

    @property
    def holds(self) -> bool:
        return self.roll.total <= self.morale


def check_morale(battle: Battle, stood: Collection[Key], roller: Roller) -> list[MoraleChecked]:
    """Rolls the checks that are due if any of those who `stood` has fallen since.

    The facts are returned untold, since they are for the GM alone.
    """
    if not battle.scene.rules.morale:
        return []
    checks = []
    for side in Side:
        # A summoned creature is nobody's loss.
        band = [one for one in battle.present() if one.side is side and not one.summoner]
        down = [one.key for one in band if not one.standing]
        if any(key in stood for key in down):
            losses = Losses.HALF if 2 * len(down) >= len(band) else Losses.FIRST
            checks += [check for one in band if (check := _check(battle, one, losses, roller))]
    return checks


def wavering(battle: Battle) -> list[SheetValue]:
    """Returns those who want to flee. One who cannot act is left out until it can."""
    fighters = battle.present() if battle.scene.rules.morale else []
    return [one for one in fighters if noted(one, "", WAVERS) and battle.can_act(one.key)]


def answer(battle: Battle, keys: Collection[Key], *, flee: bool) -> None:
    """Lets these creatures flee, or keeps them in the fight."""
    if not keys or not set(keys) <= {one.key for one in wavering(battle)}:
        raise Stale(gettext_noop("The fight has moved on. Look at who wants to flee now."))
    for key in keys:
        note(battle.scene, key, "", WAVERS, 0)
        if flee:
            battle.scene.tell(FighterLeft(battle.scene[key].who, fled=True))
            battle.send_off(key)


def _check(
    battle: Battle, sheet: SheetValue, losses: Losses, roller: Roller
) -> MoraleChecked | None:
    morale = sheet.build.listing.morale if sheet.build.listing else None
    if morale is None or not sheet.standing or noted(sheet, "", CHECKED) >= losses:
        return None
    note(battle.scene, sheet.key, "", CHECKED, int(losses))
    if noted(sheet, "", WAVERS):
        return None
    check = MoraleChecked(
        sheet.who, losses, roller.roll(TWO_D6, Purpose(MORALE, sheet.who)), morale
    )
    if not check.holds:
        note(battle.scene, sheet.key, "", WAVERS, 1)
    return check
