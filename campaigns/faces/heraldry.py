"""A coat of arms from a name. No colour lies on a colour, and no metal on a metal."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import TypeVar

from campaigns.faces.charges import CHARGES, SIMPLE_CHARGES
from campaigns.faces.layouts import LAYOUTS, Layout
from campaigns.rules.names import fold

T = TypeVar("T")

METALS = {"or": "#ecbf4f", "argent": "#f7f0e0"}
COLOURS = {
    "vert": "#27703f",
    "purpure": "#70327f",
    "sable": "#353037",
    "gules": "#b3282b",
    "azure": "#24549e",
}
# The bright colours come up more often.
_COLOUR_DRAW = [*COLOURS, "vert", "gules", "azure"]


@dataclass(frozen=True, slots=True)
class Blazon:
    """Describes a shield. `field` and `second` are one metal and one colour, in either order."""

    layout: Layout
    field: str
    second: str
    accent: str  # of the charges on the field, and so of the same class as `second`
    charge: str


def seed_of(name: str, shuffles: int = 0) -> int:
    return int.from_bytes(sha256(f"{fold(name)} {shuffles}".encode()).digest()[:4], "big")


def blazon_of(seed: int) -> Blazon:
    def pick(among: Sequence[T]) -> T:
        nonlocal seed
        seed, index = divmod(seed, len(among))
        return among[index]

    layout = pick(LAYOUTS)
    # Most fields are coloured, since a party is told apart by colour before anything else.
    under, over = pick([(_COLOUR_DRAW, [*METALS])] * 3 + [([*METALS], _COLOUR_DRAW)])
    field, second = pick(under), pick(over)
    accent = pick([second, pick(over)])
    is_crowded = any(place.size < 28 for place in layout.places)
    charge = pick(SIMPLE_CHARGES if is_crowded else [*CHARGES])
    return Blazon(layout, field, second, accent, charge)
