"""What an action holds while it has the campaign's lock."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from django.db import models
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_noop

from campaigns.core import changes
from campaigns.core.languages import active_language
from campaigns.core.models import Campaign, Record, Tracked
from campaigns.core.viewer import Viewer
from campaigns.journal.lines import Told, tell
from campaigns.live.cache import recall
from campaigns.members.models.members import Member
from campaigns.rules.dice import Dice, Purpose, RandomRoller, Roll, Roller, TypedRoller
from campaigns.rules.facts import Fact
from campaigns.rules.house_rules import DiceRule, HouseRules
from campaigns.rules.names import Key, new_key
from campaigns.rules.overruling import DiceRecord, Recording, Replay
from campaigns.rules.refusals import Refusal

R = TypeVar("R", bound=Record)
T = TypeVar("T")


@dataclass(frozen=True)
class Intent:
    """Says who asks for an action, and with which dice."""

    member: Member
    repeat_key: str = field(default_factory=new_key)
    faces: tuple[int, ...] = ()  # real dice, as typed so far
    roller: Roller | None = None  # stands in for every die, in tests and the sample campaign
    read_at: int | None = None  # the campaign's number, if it was read along with the member


class _OwnDice:
    """Rolls the person's dice, unless asking for them would reveal a foe's numbers."""

    def __init__(self, act: "Act", own: Roller, server: Roller) -> None:
        self._act, self._own, self._server = act, own, server
        self._thrower = act.viewer  # In a replay the action's viewer is whoever took the step.

    def roll(self, dice: Dice, purpose: Purpose) -> Roll:
        viewers = (self._thrower, self._act.viewer)
        known = purpose.who is None or all(one.sees_numbers_of(purpose.who) for one in viewers)
        return (self._own if known else self._server).roll(dice, purpose)

    def pick(self, n: int) -> int:
        return self._own.pick(n)


class Act:
    def __init__(self, campaign: Campaign, member: Member, by: Intent, *, in_game: bool) -> None:
        self.campaign = campaign
        self.member = member
        self.in_game = in_game
        self.viewer = Viewer(campaign, member, member.is_gm, active_language(), loaded=None)
        self.record = DiceRecord()
        own, server = by.roller or self._chosen_dice(by), by.roller or RandomRoller()
        self.dice: Roller = Recording(self.record, _OwnDice(self, own, server))
        # These roll what the person acting must not: another's dice, or secret ones.
        self.server_dice: Roller = Recording(self.record, server)
        self.replay: Replay | None = None
        self.changes: list[changes.Change] = []
        self.told: list[Told] = []
        self.handed_over: dict[Hashable, Any] = {}
        self._held: dict[tuple[type[Record], int], Any] = {(Member, member.pk): member}

    @property
    def house_rules(self) -> HouseRules:
        return self.campaign.house_rules

    @property
    def is_gm(self) -> bool:
        return self.member.is_gm

    @property
    def rolled(self) -> bool:
        """Says whether chance played a part, in which case a player may not undo it."""
        return bool(self.record.throws or self.record.picks)

    def require_gm(self) -> None:
        self.viewer.require_gm()

    def get(self, model: type[R], key: Key, **narrowed: object) -> R:
        """Returns the row that the person named, if it is in this campaign and visible."""
        return self._hold(self.viewer.get(model, key, **narrowed))

    def rows(self, model: type[R], *conditions: models.Q, **narrowed: object) -> list[R]:
        """Returns the campaign's matching rows for the rules, whoever may see them."""
        found = model._default_manager.filter(*conditions, campaign=self.campaign, **narrowed)
        return self.hold(found.order_by("pk"))

    def hold(self, rows: Iterable[R]) -> list[R]:
        """Returns the action's one object for each row, so that no change hides another."""
        return [self._hold(row) for row in rows]

    def create(self, model: type[R], **fields: Any) -> R:
        return self.create_many([model(**fields)])[0]

    def create_many(self, rows: list[R]) -> list[R]:
        if not rows:
            return []
        for row in rows:
            row.campaign = self.campaign
        type(rows[0])._default_manager.bulk_create(rows, batch_size=500)
        self._note(changes.created(rows))
        return self.hold(rows)

    def change(self, row: Tracked, /, **fields: Any) -> None:
        """Writes the fields that differ, and no others."""
        new = {name: value for name, value in fields.items() if _differs(row, name, value)}
        if not new:
            return
        for name in new:
            if row.is_game_field(name) != self.in_game:
                right = "an aside" if self.in_game else "a game action"
                raise TypeError(f"only {right} may change {type(row).__name__}.{name}")
        self._note(changes.about_to_change(row, list(new)))
        for name, value in new.items():
            setattr(row, name, value)
        row.save(update_fields=new)

    def delete(self, row: Record) -> None:
        self._note(*changes.about_to_delete(row))
        row.delete()

    def journal(self, *facts: Fact, only: Iterable[Member | None] | None = None) -> None:
        """Tells the facts to everyone or, given `only`, to the GM and just those members."""
        readers = None if only is None else [member.key for member in only if member]
        self.told.extend(tell(fact, readers) for fact in facts)

    def hand_over(self, load: Callable[[Campaign], T], found: T) -> None:
        """Gives the push and the next action what `viewer.once(load)` would find now."""
        self.handed_over[load, ()] = found

    def taken_over(self, load: Callable[[Campaign], T]) -> T | None:
        """Returns what the action before handed over, if this process has it and it still holds.

        Others share it, so copy a row before changing it. An aside gets nothing, since it may
        have written past its `Act`.
        """
        untouched = self.in_game and not self.changes
        return recall(self.campaign).get((load, ())) if untouched else None

    def _note(self, *written: changes.Change) -> None:
        self.changes.extend(written)
        self.handed_over.clear()  # it may no longer be what is stored

    def _hold(self, row: R) -> R:
        held: R = self._held.setdefault((type(row), row.pk), row)
        return held

    def _chosen_dice(self, by: Intent) -> Roller:
        rule = self.house_rules.dice
        if rule is DiceRule.SERVER and by.faces:
            raise Refusal(gettext_noop("In this campaign the server rolls all the dice."))
        wished = rule is DiceRule.EITHER and (self.member.real_dice or bool(by.faces))
        if wished or rule is DiceRule.REAL:
            # What the server picks must hold while the action is replayed with more faces.
            seed = salted_hmac("picks", by.repeat_key).digest()
            return TypedRoller(by.faces, Random(seed))
        return RandomRoller()


def _differs(row: Tracked, name: str, value: object) -> bool:
    if name in vars(row):
        old = getattr(row, name)
        return old is not value and bool(old != value)
    field = row._meta.get_field(name)
    if isinstance(field, models.ForeignKey):  # by id, which costs no query
        return bool(getattr(row, field.attname) != getattr(value, "pk", value))
    return bool(getattr(row, name) != value)
