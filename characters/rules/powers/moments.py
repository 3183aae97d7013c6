"""The *when* and the *who* of a power."""

from enum import StrEnum


class When(StrEnum):
    ALWAYS = "always"
    USE = "use"  # as the turn's action
    USE_FREELY = "use_freely"
    AT_ONCE = "at_once"  # as the spell is cast, the potion drunk, or the outer power works
    ATTACK = "attack"
    HIT = "hit"
    MISS = "miss"
    NATURAL_20 = "natural_20"
    NATURAL_1 = "natural_1"
    AM_HIT = "am_hit"
    AM_MISSED = "am_missed"
    DAMAGED = "damaged"
    FELL = "fell"
    FALL = "fall"
    ALLY_FALLS = "ally_falls"
    CAST = "cast"
    FAIL = "fail"
    TURN_STARTS = "turn_starts"
    FIGHT_STARTS = "fight_starts"
    REST_ENDS = "rest_ends"
    RUNS_OUT = "runs_out"


USED = frozenset({When.USE, When.USE_FREELY})
MY_ATTACK = frozenset({When.ATTACK, When.HIT, When.MISS, When.NATURAL_20, When.NATURAL_1})
# At these a blow is still on its way, so a power can change it.
MY_BLOW = frozenset({When.ATTACK, When.HIT, When.NATURAL_20, When.CAST})
THEIR_BLOW = frozenset({When.AM_HIT, When.DAMAGED})
WITH_A_BLOW = MY_ATTACK | MY_BLOW | THEIR_BLOW | {When.AM_MISSED, When.FELL, When.FALL, When.FAIL}
WITH_AN_OTHER = WITH_A_BLOW | {When.ALLY_FALLS, When.AT_ONCE}
OUT_OF_TURN = THEIR_BLOW | {When.AM_MISSED, When.FALL, When.ALLY_FALLS, When.FIGHT_STARTS}
EVENTS = frozenset(When) - USED - {When.ALWAYS, When.AT_ONCE}


class Whom(StrEnum):
    ME = "me"
    OTHER = "other"
    CHOSEN = "chosen"
    ALLIES = "allies"  # the owner too
    FOES = "foes"
    EVERYONE = "everyone"  # but the owner

    def takes_in(self, *, same_side: bool, owner: bool) -> bool:
        """Tells whether this group holds someone."""
        if self is Whom.ALLIES:
            return same_side
        return not owner and (self is Whom.EVERYONE or not same_side)


GROUPS = frozenset({Whom.ALLIES, Whom.FOES, Whom.EVERYONE})


class Whose(StrEnum):
    MINE = "mine"
    OTHERS = "others"
