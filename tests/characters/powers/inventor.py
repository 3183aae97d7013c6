"""Random powers, built from the types themselves so that a new kind of part joins by itself."""

from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from campaigns.rules.dice import Dice
from characters.rules.mechanics import DamageType
from characters.rules.powers.clauses import Clause
from characters.rules.powers.flaws import flaw_of
from characters.rules.powers.moments import When, Whom
from characters.rules.powers.power import Mechanic, Power
from characters.rules.powers.terms import Escape, Limit, Timing

# They are few, so that one part often names what another has made.
WORDS = ("undead", "magic", "Ember", "Frost", "teeth")
DICE = tuple(map(Dice.parse, ("0", "1", "2", "3", "1d4", "1d4", "2d6", "1d4-3", "1d6*2")))
TYPES = (DamageType.PHYSICAL, DamageType.FIRE)


def kinds_in(union):
    return get_args(get_args(union)[0])


KINDS = {kind for union in (Mechanic, Clause, Escape, Timing, Limit) for kind in kinds_in(union)}


@cache
def _hints(kind):
    hints = get_type_hints(kind, include_extras=True)
    return {field.name: hints[field.name] for field in fields(kind)}


def _bounds(notes):
    inner = [one for note in notes for one in getattr(note, "metadata", [note])]
    names = ("ge", "le", "min_length")
    return {name: getattr(one, name) for one in inner for name in names if hasattr(one, name)}


class Inventor:
    """Most of its powers pass the editor. The rest are as flawed as an imported file may be."""

    def __init__(self, random, flawed=0.15):
        self.random, self.flawed = random, flawed

    def mechanics(self, count, *whens):
        """Returns powers of these moments, or of any, and now and then a bare mechanic."""
        return tuple(
            self.power(whens) if self.random.random() < 0.8 else self.any(Mechanic)
            for _ in range(count)
        )

    def power(self, whens=(), depth=0):
        pick, sound = self.random.choice, self.random.random() >= self.flawed
        when = pick(whens or list(When))
        while True:
            parts = {
                name: tuple(self.any(union, depth + 1) for _ in range(pick(counts)))
                for name, union, counts in (
                    ("then", Mechanic, (1, 1, 2, 3)),
                    ("ifs", Clause, (0, 0, 0, 1, 2)),
                    ("unless", Escape, (0, 0, 1)),
                    ("timing", Timing, (0, 0, 1, 2)),
                    ("limits", Limit, (0, 0, 1)),
                )
            }
            try:
                power = Power(when, whom=pick(list(Whom)), name=pick(("", *WORDS)), **parts)
            except ValueError:
                continue
            if not (sound and flaw_of(power)):
                return power

    def any(self, hint, depth=0, bounds=None):
        random, origin, args, bounds = self.random, get_origin(hint), get_args(hint), bounds or {}
        if origin is Annotated:
            return self.any(args[0], depth, _bounds(args[1:]))
        if origin in (Union, UnionType):
            if NoneType in args:
                return None if random.random() < 0.7 else self.any(args[0], depth)
            flat = [kind for kind in args if not {"then", "mechanics", "ways"} & {*_hints(kind)}]
            nested = [kind for kind in args if kind not in flat]
            goes_deeper = nested and depth < 2 and random.random() < 0.2
            return self.any(random.choice(nested if goes_deeper else flat), depth)
        if origin is tuple:
            count = max(bounds.get("min_length") or 0, random.randint(1, 2))
            return tuple(self.any(args[0], depth + 1) for _ in range(count))
        if origin is Literal:
            return args[0]
        if hint is int:
            return random.randint(max(bounds["ge"], -4), min(bounds["le"], 4))
        if hint is Power:
            return self.power(random.choice(((), (When.AT_ONCE,))), depth)
        if hint is not Dice and is_dataclass(hint):
            return self._built(hint, depth)
        choices = {bool: (False, False, True), str: WORDS, Dice: DICE, DamageType: TYPES}
        assert hint in choices or issubclass(hint, Enum), hint
        return random.choice(choices.get(hint) or list(hint))

    def _built(self, kind, depth):
        while True:
            try:
                return kind(**{name: self.any(one, depth) for name, one in _hints(kind).items()})
            except ValueError:
                continue
