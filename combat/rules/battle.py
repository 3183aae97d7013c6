"""The turn loop: who acts now, who is next, and what happens between turns."""

from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, Stale, gettext_noop
from characters.rules.checks import require_standing
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue, Side
from characters.rules.timing import round_ends, turn_ends, turn_starts
from combat.rules.order import Order, Place, RoundBegan, SteppedIn, TurnPutOff

NEW = Order()
NOT_IN_THE_FIGHT = gettext_noop("That fighter is not in the fight. Choose another.")


class Battle:
    """A mutable `Order` over a scene, which lasts for one action or one forecast fight."""

    __slots__ = (
        "acting", "ahead", "begun", "done", "extras_used", "made", "places", "scene", "spent",
        "surprised", "waiting",
    )  # fmt: skip

    def __init__(self, scene: Scene, order: Order = NEW) -> None:
        self.scene = scene
        scene.round = order.round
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
        )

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
        listing = self.scene[key].build.listing
        return (listing.attacks_per_round if listing else 1) - len(self.ahead.get(key, ()))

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
        if self.acting:
            if self._is_able(self.places[self.acting]):
                return
            self.close_turn()
        places = self.places.values()
        if not self.under_way and any(p.rank is None and not p.gone for p in places):
            return
        while self.acting is None and any(map(self._is_able, places)):
            if key := self.next_place():
                self.open_turn(key)
            else:
                self._next_round()

    def open_turn(self, key: Key) -> None:
        """Starts a fighter's turn. A turn that they cannot use closes at once."""
        if key not in self.begun:
            if not self.begun and self.scene.round == 1:
                self.scene.tell(RoundBegan(1))
            self.begun.add(key)
            turn_starts(self.scene, key, self.places)
        self.waiting.discard(key)
        used_up = key in self.ahead and not self.attacks_to_come(key)
        self.acting, self.made = key, self.ahead.pop(key, ())
        if used_up or not self._is_able(self.places[key]) or self.is_surprised(key):
            self.close_turn()

    def close_turn(self) -> None:
        if self.acting:
            turn_ends(self.scene, self.acting)
            self.done.add(self.acting)
        self.acting, self.made, self.spent = None, (), False

    def _is_able(self, place: Place) -> bool:
        return not place.gone and place.rank is not None and self.scene[place.key].standing

    def _next_round(self) -> None:
        round_ends(self.scene, self.places)
        self.scene.round += 1
        self.begun.clear()
        self.done.clear()
        self.extras_used.clear()
        self.scene.tell(RoundBegan(self.scene.round))
