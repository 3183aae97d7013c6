"""The bridge from a fight's rows to the turn loop and back."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext_noop

from campaigns.actions.act import Act
from campaigns.rules.dice import Dice, Purpose, Roll, Roller
from campaigns.rules.facts import Fact, Secrecy
from campaigns.rules.names import Key
from campaigns.rules.refusals import Stale
from characters.actions.scenes import fight_round, store
from characters.models.sheet import Sheet
from characters.rules.health import Damaged
from combat.models.fight import Fight
from combat.queries.fights import Running, fighters_of, fights_on, load_running, thaw
from combat.rules.battle import NOT_IN_THE_FIGHT, Battle
from combat.rules.scores import scored
from combat.wording.fights import StruckUnseen


@dataclass(frozen=True, slots=True)
class Fighting:
    act: Act
    fight: Fight
    battle: Battle
    rows: dict[Key, Sheet]
    # Further columns of the fight to write, in the same statement as its order.
    columns: dict[str, Any] = field(default_factory=dict)

    def fighter(self, key: Key) -> Sheet:
        """One who is hidden from this person gets the same answer as one who never was."""
        if not self.battle.is_present(key) or not self.act.viewer.sees(self.rows[key].who):
            raise Stale(NOT_IN_THE_FIGHT)
        return self.rows[key]

    def bring(self, row: Sheet) -> None:
        self.rows[row.key] = row
        self.battle.scene.sheets.setdefault(row.key, row.value)


class OwnDice:
    """The person's dice, except for rolls whose very asking would tell them a foe's numbers."""

    def __init__(self, act: Act) -> None:
        self.act = act

    def roll(self, dice: Dice, purpose: Purpose) -> Roll:
        known = purpose.who is None or self.act.viewer.sees_numbers_of(purpose.who)
        return (self.act.dice if known else self.act.server_dice).roll(dice, purpose)

    def pick(self, n: int) -> int:
        return self.act.dice.pick(n)


def running(act: Act) -> Fight:
    for fight in act.hold(fights_on(act.campaign.pk)):
        return fight
    raise Stale(gettext_noop("The fight is over."))


@contextmanager
def fighting(act: Act, dice: Roller | None = None) -> Iterator[Fighting]:
    """The running fight, stored and journalled when the block ends without a refusal."""
    fight = running(act)
    rows = {row.key: row for row in act.hold(fighters_of(fight))}
    battle = thaw(fight, rows.values(), act.house_rules, dice or OwnDice(act))
    scene, before = battle.scene, dict(battle.scene.sheets)
    now = Fighting(act, fight, battle, rows)
    yield now
    scene.facts[:] = _with_unseen_blows(scene.facts)
    act.change(act.campaign, clock=act.campaign.clock + scene.round - fight.order.round)
    act.change(fight, order=battle.order, scores=scored(fight.scores, scene.facts), **now.columns)
    store(act, scene, [rows[key] for key in scene.sheets if scene[key] is not before.get(key)])
    stored: Running | None = Running.of(fight, rows.values(), act.house_rules)
    act.hand_over(load_running, stored)


def _with_unseen_blows(facts: list[Fact]) -> list[Fact]:
    told: list[Fact] = []
    for fact in facts:
        told.append(fact)
        if isinstance(fact, Damaged) and fact.source and fact.source.secrecy is Secrecy.HIDDEN:
            told.append(StruckUnseen(fact.who, fact.amount))
    return told


@fight_round.add
def _present_round(act: Act) -> int:
    return max((fight.order.round for fight in act.hold(fights_on(act.campaign.pk))), default=0)
