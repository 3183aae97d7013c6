"""The GM's answer to creatures whose morale has failed."""

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.rules.names import Key
from combat.fights.journal import StoodFast
from combat.fights.scene import fighting
from combat.rules import morale


@action("combat.answer_morale")
def answer_morale(act: Act, keys: tuple[Key, ...], *, flee: bool) -> None:
    """Answers for the creatures that the GM saw, so one that has wavered since stays on offer."""
    act.require_gm()
    with fighting(act) as now:
        morale.answer(now.battle, dict.fromkeys(keys), flee=flee)
        if not flee:
            act.journal(*(StoodFast(now[key].who) for key in keys), only=[])
