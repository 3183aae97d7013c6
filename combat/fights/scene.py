"""The scene of a running fight: the bridge from its rows to the turn loop and back."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any

from campaigns.core.act import Act
from campaigns.core.hooks import Hook
from campaigns.members.models.members import Member
from campaigns.rules.names import Key
from campaigns.rules.refusals import Stale
from characters.rules.powers.settling import settle
from characters.sheets.models import Sheet
from characters.sheets.scenes import StoredScene, playing
from combat.fights.models import Fight
from combat.fights.queries.running import (
    OVER,
    Running,
    fighters_among,
    fighters_of,
    fights_on,
    load_running,
    thaw,
)
from combat.rules.battle import NOT_IN_THE_FIGHT
from combat.rules.morale import check_morale
from combat.rules.scores import scored

# Each is given the fight as a scene of it is stored, unless that has ended it.
after_turn: Hook[Callable[[Act, Fight], None]] = Hook()


class FightScene(StoredScene):
    """The scene that `playing` opens while a fight is on."""

    def __init__(self, act: Act, fight: Fight, fighters: Iterable[Sheet]) -> None:
        super().__init__(act)
        self.fight, self.salt = fight, fight.key
        self.bring(act.hold(fighters))
        self.battle = thaw(self, self.fight, self.rows.values())
        self._stood = {key for key, sheet in self.sheets.items() if sheet.standing}
        # Further columns of the fight to write, in the same statement as its order.
        self.columns: dict[str, Any] = {}

    def fighter(self, key: Key) -> Sheet:
        """Returns a fighter's row. A hidden one is refused just as one who does not exist."""
        if not self.battle.is_present(key) or not self.act.viewer.sees(self.rows[key].who):
            raise Stale(NOT_IN_THE_FIGHT)
        return self.rows[key]

    def spend_action(self, key: Key) -> None:
        """Counts a deed done from the sheet as the turn's action. The player ends the turn."""
        if self.battle.is_present(key):
            self.battle.require_action(key)
            self.battle.spent = True

    def close(self, only: Iterable[Member | None] | None) -> None:
        act, fight, goes_on = self.act, self.fight, "last_entry" not in self.columns
        if only is not None:
            self.store(only)  # first, since the passing of the turn is no secret
        checks = []
        if goes_on:
            self.battle.carry_on()
            # Asking a player to throw these dice would give the check away.
            dice = act.dice if act.is_gm else act.server_dice
            checks = check_morale(self.battle, self._stood, dice)
        self.store()
        act.journal(*checks, only=[])
        act.change(act.campaign, clock=act.campaign.clock + self.round - fight.order.round)
        act.change(fight, order=self.battle.order, **self.columns)
        if goes_on:
            fighters = fighters_among(fight, self.rows.values())
            stored: Running | None = Running.of(fight, fighters, act.campaign)
            act.hand_over(load_running, stored)
            for follow_up in after_turn:
                follow_up(act, fight)

    def store(self, only: Iterable[Member | None] | None = None) -> None:
        if self.facts or self.events:
            settle(self)  # first, so that the powers' harm is in the scores
        self.columns["scores"] = scored(self.columns.get("scores", self.fight.scores), self.facts)
        super().store(only)


def open_scene(act: Act) -> StoredScene:
    if known := act.taken_over(load_running):
        return FightScene(act, act.hold([copy(known.fight)])[0], map(copy, known.rows.values()))
    for fight in act.hold(fights_on(act.campaign)):
        return FightScene(act, fight, fighters_of(fight))
    return StoredScene(act)


@contextmanager
def fighting(act: Act) -> Iterator[FightScene]:
    """Yields the running fight's scene, as `playing` does, and refuses if no fight is on."""
    with playing(act) as scene:
        if not isinstance(scene, FightScene):
            raise Stale(OVER)
        yield scene
