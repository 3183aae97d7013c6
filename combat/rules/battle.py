"""The turn loop: who acts now, who is next, and what happens between turns."""

from dataclasses import replace

from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, Stale, gettext_noop
from characters.rules.applying import set_effects
from characters.rules.checks import require_standing
from characters.rules.derive import derive
from characters.rules.experience import void_claims
from characters.rules.powers.events import stir
from characters.rules.powers.moments import When
from characters.rules.powers.results import Ban
from characters.rules.powers.settling import settle
from characters.rules.scene import NO_TICKS, Scene
from characters.rules.sheet import SheetValue, Side
from characters.rules.timing import round_ends, shake_off, turn_ends, turn_starts
from combat.rules.order import Order, Place, RoundBegan, SteppedIn, TurnLost, TurnPutOff

NEW = Order()
NOT_IN_THE_FIGHT = gettext_noop("That fighter is not in the fight. Choose another.")


class Battle:
    """A mutable `Order` over a scene, which lasts for one action or one forecast fight."""

    __slots__ = (
        "acting", "ahead", "begun", "done", "extras_used", "made", "opened", "places", "scene",
        "spent", "stalled", "surprised", "waiting",
    )  # fmt: skip

    def __init__(self, scene: Scene, order: Order = NEW) -> None:
        self.scene = scene
        scene.round, scene.field = order.round, self
        self.places = {place.key: place for place in order.places}
        self.acting = order.acting
        self.surprised = order.surprised
        self.begun = set(order.begun)
        self.done = set(order.done)
        self.waiting = set(order.waiting)
        self.extras_used = dict(order.extras_used)
        self.ahead = dict(order.ahead)
        self.made = order.made
        self.spent = order.spent
        self.opened = order.opened
        self.stalled = order.stalled

    @property
    def order(self) -> Order:
        return Order(
            tuple(self.places.values()),
            self.scene.round,
            self.acting,
            self.surprised,
            tuple(sorted(self.begun)),
            tuple(sorted(self.done)),
            tuple(sorted(self.waiting)),
            tuple(sorted(self.extras_used.items())),
            tuple(sorted(self.ahead.items())),
            self.made,
            self.spent,
            self.opened,
            self.stalled,
        )

    @property
    def seats(self) -> int:
        return len(self.places)

    @property
    def under_way(self) -> bool:
        """Tells whether turns have begun. They have not while the first waits for initiative."""
        return bool(self.begun) or self.scene.round > 1

    def present(self) -> list[SheetValue]:
        """Returns in order the fighters who have not left, whether or not they stand."""
        sheets = self.scene.sheets
        return [sheets[key] for key, place in self.places.items() if not place.gone]

    def standing(self, side: Side) -> list[SheetValue]:
        return [sheet for sheet in self.present() if sheet.side is side and sheet.standing]

    def is_present(self, key: Key) -> bool:
        return key in self.places and not self.places[key].gone

    def is_surprised(self, key: Key) -> bool:
        return self.scene.round == 1 and self.scene[key].side is self.surprised

    def to_come(self) -> list[Key]:
        """Returns who acts after the present turn: the rest of this round, then the next."""
        able = [key for key, place in self.places.items() if self._is_able(place)]
        return self.still_to_act() + able

    def still_to_act(self) -> list[Key]:
        """Returns who will act in this round after the present turn."""
        able = (key for key, place in self.places.items() if self._is_able(place))
        left = [key for key in able if key not in self.done and key != self.acting]
        left = [key for key in left if not self.is_surprised(key) and self.attacks_to_come(key)]
        return sorted(left, key=self.waiting.__contains__)

    def attacks_to_come(self, key: Key) -> int:
        """Returns how many attacks the fighter's turn in this round will open with."""
        blows = derive(self.scene[key], self.scene.rules).attacks_per_round
        return blows - len(self.ahead.get(key, ()))

    def can_act(self, key: Key) -> bool:
        if not self._is_able(self.places[key]):
            return False
        return Ban.ACT not in derive(self.scene[key], self.scene.rules).bans

    def send_off(self, key: Key) -> None:
        """Takes a fighter out. Promised XP lapses, and so do a stray creature's effects."""
        if self.is_present(key):
            self.places[key] = replace(self.places[key], gone=True)
            sheet = self.scene[key]
            if sheet.is_creature and not sheet.is_companion:
                set_effects(self.scene, key, ())
            if sheet.is_summoned and sheet.standing:
                self.scene.put(self.scene[key].but(hp=0))  # It is not there to be met again.
            void_claims(self.scene, key)

    def seat_after(self, key: Key, summoner: Key) -> None:
        """Gives a summoned creature the place after its summoner and their other creatures."""
        sheets, places = self.scene.sheets, [p for p in self.places.values() if p.key != key]
        mine = (summoner, self.scene[key].summoner)
        at = next((n for n, place in enumerate(places) if place.key == summoner), len(places) - 1)
        for n, place in enumerate(places[at + 1 :], at + 1):
            if place.key in sheets and sheets[place.key].summoner in mine:
                at = n
            elif not place.gone:
                break
        rank = (places[at].rank if places else None) or (0, 0)
        places.insert(at + 1, Place(key, rank, len(places)))
        self.places = {place.key: place for place in places}

    def grant_attack(self, key: Key) -> None:
        """Gives one more extra attack, which keeps until the fighter's next turn starts."""
        self.extras_used[key] = self.extras_used.get(key, 0) - 1

    def next_place(self) -> Key | None:
        """Returns whose turn opens next in this round, whether or not they can use it."""
        done, waiting = self.done, self.waiting
        for key in self.places:
            if key not in done and key not in waiting:
                return key
        return next((key for key in self.places if key in waiting), None)

    def require_present(self, key: Key) -> SheetValue:
        if not self.is_present(key):
            raise Stale(NOT_IN_THE_FIGHT)
        return self.scene[key]

    def require_turn(self, key: Key) -> None:
        sheet = self.require_present(key)
        require_standing(sheet)
        if self.acting != key:
            raise Stale(gettext_noop("%(name)s must wait for their turn."), name=sheet.name)

    def require_action(self, key: Key) -> None:
        """Refuses unless the turn is theirs, and its one action is still to be taken."""
        self.require_turn(key)
        if self.spent or self.made:
            raise Refusal(
                gettext_noop("%(name)s has already acted in this turn. End the turn."),
                name=self.scene[key].name,
            )

    def end_turn(self) -> None:
        self.close_turn()
        self.carry_on()

    def wait(self, key: Key) -> None:
        """Puts the turn off to the end of the round, or until `step_in`."""
        self.require_action(key)
        self.waiting.add(key)
        self.acting = None
        self.scene.tell(TurnPutOff(self.scene[key].who))
        self.carry_on()

    def step_in(self, key: Key) -> None:
        """Ends a fighter's wait, so that they act as soon as the present turn ends."""
        sheet = self.require_present(key)
        require_standing(sheet)
        if key not in self.waiting:
            raise Stale(gettext_noop("%(name)s is not waiting."), name=sheet.name)
        self.waiting.remove(key)
        self.scene.tell(SteppedIn(sheet.who))

    def carry_on(self) -> None:
        """Plays on to the next turn that needs a choice, unless someone is acting and still can.

        With nobody able to act, the fight stands still, and `acting` is None.
        """
        settle(self.scene)
        if self.acting:
            if self.can_act(self.acting):
                return
            self.close_turn()
        if not self.under_way and not self._open():
            return
        if self.stalled and not any(map(self.can_act, self.places)):
            return
        self.stalled, idle_rounds = False, 0
        while self.acting is None and any(map(self._is_able, self.places.values())):
            if key := self.next_place():
                self.open_turn(key)
            elif idle_rounds > any(map(self.can_act, self.places)):
                self.stalled = True
                return
            else:
                idle_rounds += 1
                self._next_round()

    def open_turn(self, key: Key) -> None:
        """Starts a fighter's turn. A turn that they cannot use closes at once."""
        scene = self.scene
        if key not in self.begun:
            if not self.begun and scene.round == 1:
                scene.tell(RoundBegan(1))
            self.begun.add(key)
            if self.extras_used.get(key, 0) < 0:
                del self.extras_used[key]
            turn_starts(scene, key, self.places)
            settle(scene)
        self.waiting.discard(key)
        used_up = key in self.ahead and self.attacks_to_come(key) < 1
        self.acting, self.made = key, self.ahead.pop(key, ())
        if used_up or not self._is_able(self.places[key]) or self.is_surprised(key):
            self.close_turn()
        elif (cause := derive(scene[key], scene.rules).bans.get(Ban.ACT)) is not None:
            scene.tell(TurnLost(scene[key].who, cause))
            self.close_turn()

    def close_turn(self) -> None:
        settle(self.scene)
        if key := self.acting:
            self.scene.choice = NO_TICKS
            turn_ends(self.scene, key)
            if self.is_present(key):
                shake_off(self.scene, key)
            self.done.add(key)
        self.acting, self.made, self.spent = None, (), False
        settle(self.scene)

    def _open(self) -> bool:
        """Starts the fight proper, unless someone has still to roll initiative."""
        if any(place.rank is None and not place.gone for place in self.places.values()):
            return False
        if not self.opened:
            self.opened = True
            for sheet in self.present():
                if self.is_present(sheet.summoner):
                    self.seat_after(sheet.key, sheet.summoner)
                stir(self.scene, When.FIGHT_STARTS, sheet.key)
            settle(self.scene)
        return True

    def _is_able(self, place: Place) -> bool:
        return not place.gone and place.rank is not None and self.scene[place.key].standing

    def _next_round(self) -> None:
        round_ends(self.scene, self.places)
        self.scene.round += 1
        self.begun.clear()
        self.done.clear()
        self.extras_used = {key: used for key, used in self.extras_used.items() if used < 0}
        self.scene.tell(RoundBegan(self.scene.round))
        settle(self.scene)
