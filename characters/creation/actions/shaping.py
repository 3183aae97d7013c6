"""The one way in which a step of creation changes a sheet, before the sign-off or after it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from campaigns.core.act import Act
from campaigns.core.models import Phase
from campaigns.proposals.models import OPEN, Proposal, State
from campaigns.rules.names import fold
from characters.creation.queries.unfinished import awaited_by, bar_to_levels
from characters.kinds import SKILL
from characters.rules import creation, levels
from characters.rules.scene import Scene
from characters.sheets.models import Sheet, Status
from characters.sheets.scenes import bring_skill, playing


@contextmanager
def shaping(act: Act, row: Sheet) -> Iterator[Scene]:
    """Yields a scene, and afterwards makes the sheet what it would be had it begun that way.

    Skills follow the choices that name them, and the first HP and mana follow CON and INT.
    """
    before, progress = row.value, row.progress
    if not row.in_making:
        awaited = dict.fromkeys((*progress.awaited, *awaited_by(row, open_for(act, row))))
        progress = replace(progress, awaited=tuple(awaited))
    with playing(act, row) as scene:
        yield scene
        creation.drop_inborn_twins(scene, row.key)
        told = len(scene.facts)
        was, now = creation.named_skills(before), creation.named_skills(scene[row.key])
        if orphans := was - now:
            creation.drop_untouched_skills(scene, row.key, orphans - _invented_skills(act, row))
        for name in sorted(now - was):
            bring_skill(act, scene, row.key, name)
        # A line for each skill that a profession brings would bury the choice itself.
        del scene.facts[told:]
        scores = creation.begin_again(scene, before, progress.scores, in_play=not row.in_making)
    if not row.in_making:
        act.change(row, progress=replace(progress, scores=scores))


def take_first_levels(act: Act, row: Sheet) -> None:
    """Takes the levels of the starting XP, which need no pause, once nothing holds them back."""
    owed = min(row.progress.levels - row.level, levels.levels_due(row.value, act.house_rules))
    ready = row.status == Status.ACTIVE and row.value.standing
    if owed > 0 and ready and not bar_to_levels(row, open_for(act, row)):
        with playing(act, row) as scene:
            for _ in range(owed):
                levels.take_level(scene, row.key)


def catch_up(act: Act, row: Sheet) -> None:
    """Takes any levels that a late step held back. In a fight they are left for the next pause."""
    if act.campaign.phase != Phase.FIGHT:
        take_first_levels(act, row)


def open_for(act: Act, row: Sheet) -> list[Proposal]:
    return act.rows(Proposal, subject=row.key, state__in=OPEN)


def _invented_skills(act: Act, row: Sheet) -> set[str]:
    granted = act.rows(Proposal, kind=SKILL.name, subject=row.key, state=State.APPROVED)
    return {fold(SKILL.codec.load(one.stored).name) for one in granted if one.stored}
