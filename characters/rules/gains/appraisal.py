"""One fighter's view of the field, from which it picks a gambit's targets and sums up its gain."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from campaigns.rules.names import Key
from characters.rules.derive import derive
from characters.rules.gains.gambits import Gambit, Part
from characters.rules.gains.payoffs import Payoff, payoff_of, threat
from characters.rules.powers.moments import Whom
from characters.rules.powers.power import Summon, first
from characters.rules.powers.results import Rises
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue

# Healing is worth a turn only for a friend at or below this share of their HP.
LOW_HEALTH = 1 / 3
# Above 0, so that a free power is still used in a fight that is nearly won.
LEAST_ROUNDS_LEFT = 0.25
MOST_REMEMBERED = 20_000


@dataclass(slots=True)
class Known:
    """What has been worked out for one fighter against another, while both stay much the same."""

    threat: float
    payoffs: dict[Part, Payoff | None] = field(default_factory=dict)
    attacks: dict[Hashable, float] = field(default_factory=dict)


Memory = dict[tuple[Hashable, Hashable], Known]
"""It is kept from fight to fight, since the same fighters meet in the same states again."""


@dataclass(slots=True)
class _Seen:
    sheet: SheetValue
    known: Known
    friend: bool
    to_heal: int


class Appraisal:
    """Foes come in the order in which the fighter would strike them. Friends may have fallen."""

    def __init__(
        self,
        scene: Scene,
        key: Key,
        foes: Sequence[Key],
        friends: Sequence[Key],
        memory: Memory | None = None,
    ) -> None:
        self.scene, self.me = scene, scene[key]
        self._memory = {} if memory is None else memory
        if len(self._memory) > MOST_REMEMBERED:
            self._memory.clear()
        self._foe_keys, self._friend_keys = foes, friends
        self._state = _state(scene, self.me)
        self._seen: dict[Key, _Seen] = {}

    def known(self, key: Key) -> Known:
        return self._see(key).known

    def aim(self, gambit: Gambit) -> tuple[float, tuple[Key, ...]]:
        """Returns the most that the gambit gains, with the targets to choose for that."""
        aimed = [part for part in gambit.parts if part.whom is Whom.CHOSEN]
        gain = self._unaimed(gambit) if len(aimed) < len(gambit.parts) else 0
        if not gambit.most:
            return gain, ()
        raises = gambit.held and first(gambit.held.power.then, Rises)
        most, gains = gambit.most, []
        for part in aimed:
            most = min(most, part.few)
        for seen in self._everyone:
            worth = 0.0
            for part in aimed:
                worth += self._gain(gambit, part, seen)
            if worth > 0 and (raises or not seen.sheet.dead):
                gains.append((worth, seen))
                # Damage goes where the weapon's would, so that foes fall one after another.
                if gambit.harms and len(gains) == most:
                    break
        if not gains:
            return (0, ()) if aimed else (gain, (self.me.key,))
        gains.sort(key=lambda one: -one[0])
        chosen = _within(aimed[0], gains)[:most]
        total = gain + sum(worth for worth, _ in chosen)
        return total if chosen else 0, tuple(seen.sheet.key for _, seen in chosen)

    def gain_on(self, gambit: Gambit, target: Key) -> float:
        """Returns what the gambit gains when its target is given."""
        aimed = (part for part in gambit.parts if part.whom is Whom.CHOSEN)
        return self._unaimed(gambit) + sum(
            self._gain(gambit, one, self._see(target)) for one in aimed
        )

    def _unaimed(self, gambit: Gambit) -> float:
        total = 0.0
        for part in gambit.parts:
            if part.whom is Whom.ME:
                # One band at a time, or a summoner would do nothing else.
                if not (isinstance(part.mechanics[0], Summon) and self._has_summoned):
                    total += self._gain(gambit, part, self._see(self.me.key))
            elif part.whom is not Whom.CHOSEN:
                gains = [
                    (worth, seen)
                    for seen in self._everyone
                    if part.whom.takes_in(same_side=seen.friend, owner=seen.sheet is self.me)
                    and (worth := self._gain(gambit, part, seen))
                ]
                total += sum(worth for worth, _ in _within(part, gains)[: part.few])
        return total

    def _gain(self, gambit: Gambit, part: Part, seen: _Seen) -> float:
        sheet, payoffs = seen.sheet, seen.known.payoffs
        if part not in payoffs:
            payoffs[part] = payoff_of(self.scene, self.me, gambit, part, sheet)
        found = payoffs[part]
        if found is None or (sheet.dead and not found.rises):
            return 0
        good = found.heal if found.rises else min(found.heal, seen.to_heal)
        if sheet.hp <= 0:
            good -= min(found.harm, 1)
        elif part.postpones and not seen.friend and len(self._foe_keys) == 1:
            good -= min(found.harm, sheet.hp)  # There is nobody else to deal with meanwhile.
        else:
            guard = found.guard and found.guard * self._pressure[seen.friend]
            if lasting := found.boon + guard:
                lasting *= min(1, self._rounds_left / part.rounds)
            # Nothing that is done to a fighter is worth more than felling them.
            good += max(lasting - found.harm, -sheet.hp - sheet.temp_hp)
        return found.odds * (good if seen.friend else -good)

    @cached_property
    def _everyone(self) -> list[_Seen]:
        """Returns the standing foes, and then the friends, the worst hurt first."""
        friends = map(self._see, dict.fromkeys([self.me.key, *self._friend_keys]))
        foes = [self._see(key) for key in self._foe_keys if self.scene[key].standing]
        return foes + sorted(friends, key=lambda seen: seen.sheet.hp)

    @cached_property
    def _has_summoned(self) -> bool:
        mine = self.me.summoner or self.me.key
        own = (seen.sheet for seen in self._everyone if seen.sheet.summoner == mine)
        return any(sheet.is_summoned and sheet.standing for sheet in own)

    @cached_property
    def _pressure(self) -> tuple[float, float]:
        """Returns the mean damage that comes in a round at each foe, and at each friend."""
        standing = [seen for seen in self._everyone if seen.sheet.hp > 0]
        ours = [seen.known.threat for seen in standing if seen.friend]
        theirs = [seen.known.threat for seen in standing if not seen.friend]
        return sum(ours) / max(1, len(theirs)), sum(theirs) / max(1, len(ours))

    @cached_property
    def _rounds_left(self) -> float:
        """Returns how long the foes are likely to stand after this turn."""
        standing = [seen for seen in self._everyone if seen.sheet.hp > 0]
        ours = sum(seen.known.threat for seen in standing if seen.friend)
        to_deal = sum(seen.sheet.hp for seen in standing if not seen.friend)
        return max(LEAST_ROUNDS_LEFT, to_deal / max(1, ours) - 1)

    def _see(self, key: Key) -> _Seen:
        if seen := self._seen.get(key):
            return seen
        scene = self.scene
        sheet = scene.sheets[key]
        derived, case = derive(sheet, scene.rules), (self._state, _state(scene, sheet))
        if (known := self._memory.get(case)) is None:
            known = self._memory[case] = Known(threat(derived, scene.rules))
        friend, full = sheet.side is self.me.side, derived.max_hp.total
        to_heal = full - sheet.hp if sheet.hp <= LOW_HEALTH * full or not friend else 0
        seen = self._seen[key] = _Seen(sheet, known, friend, to_heal)
        return seen


def _within(part: Part, gains: list[tuple[float, _Seen]]) -> list[tuple[float, _Seen]]:
    """Returns those whom a sum of levels is likely to reach."""
    if part.levels is None:
        return gains
    left, reached = part.levels, []
    for one in sorted(gains, key=lambda one: one[1].sheet.build.rank):
        if (left := left - max(1, one[1].sheet.build.rank)) >= 0:
            reached.append(one)
    return reached


def _state(scene: Scene, sheet: SheetValue) -> Hashable:
    """Returns all that a payoff may depend on. Creatures of one kind count as one."""
    build, derived = sheet.build, derive(sheet, scene.rules)
    full = derived.max_hp.total
    return (
        (sheet.who.name, build.base_hp, build.listing.ac) if build.listing else sheet.who.key,
        sheet.side,
        sheet.hp > 0 and 1 + 2 * sheet.hp // full,
        sheet.temp_hp > 0,
        2 * sheet.mana < derived.max_mana.total,
        tuple(one.name for one in build.effects) if build.effects else (),
        tuple(one.name for one in build.steady) if build.steady else (),
        (sheet.spent, *(one.spent for one in build.things)) if derived.powers.every else (),
    )
