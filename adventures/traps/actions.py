"""Springing a trap."""

from adventures.kinds import TRAP
from adventures.rules.traps import pick_caught, spring
from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.library.actions.entries import take_entry
from campaigns.rules.names import Key
from characters.party.actions.choosing import chosen_by_gm
from characters.rules.mechanics import Bonus
from characters.sheets.scenes import bring_skill, playing


@action("adventures.spring_trap")
def spring_trap(act: Act, key: Key, sheets: tuple[Key, ...], bonus: Bonus = 0) -> None:
    """Rolls every check and works all that follows, as one step."""
    rows = chosen_by_gm(act, sheets)
    trap = take_entry(act, TRAP, key).spec
    with playing(act, *rows) as scene:
        caught = pick_caught(scene, trap, [row.key for row in rows])
        for one in caught:
            if trap.check and trap.check.skill:
                bring_skill(act, scene, one, trap.check.skill)
        spring(scene, trap, caught, bonus)
