"""The divisions and ordinaries of a shield, in a square of 100, and where charges stand."""

from dataclasses import dataclass
from typing import Literal

OUTLINE = "M9 5Q50 0 91 5V44C91 70 74 87 50 98C26 87 9 70 9 44Z"


@dataclass(frozen=True, slots=True)
class Spot:
    x: float
    y: float
    size: float
    # A charge that lies across a division takes the other tincture on each side of it.
    on: Literal["field", "second", "both"] = "field"


@dataclass(frozen=True, slots=True)
class Layout:
    name: str
    second: str  # the path of all that has the second tincture
    places: tuple[Spot, ...]


_BOLD, _ACROSS = (Spot(50, 46, 64),), (Spot(50, 46, 62, "both"),)
_THREE = (Spot(31, 27, 31), Spot(69, 27, 31), Spot(50, 66, 34))
_BORDER = "M0 0H100V100H0ZM18 13V44C18 65 31 79 50 88C69 79 82 65 82 44V13Q50 9 18 13Z"

LAYOUTS = (
    Layout("plain", "", _BOLD),
    Layout("three charges", "", _THREE),
    Layout("bordure", _BORDER, (Spot(50, 45, 52),)),
    Layout("per pale", "M50 0H100V100H50Z", _ACROSS),
    Layout("per fess", "M0 47H100V100H0Z", _ACROSS),
    Layout("per bend", "M5 0H100V100H95Z", _ACROSS),
    Layout(
        "per chevron",
        "M0 84L50 34L100 84V100H0Z",
        (Spot(28, 25, 28), Spot(72, 25, 28), Spot(50, 69, 31, "second")),
    ),
    Layout(
        "quarterly",
        "M50 0H100V46H50ZM0 46H50V100H0Z",
        (Spot(30, 25, 31), Spot(67, 62, 26)),
    ),
    Layout(
        "chevron",
        "M0 76L50 30L100 76V98L50 52L0 98Z",
        (Spot(27, 23, 25), Spot(73, 23, 25), Spot(50, 76, 23)),
    ),
    Layout(
        "fess",
        "M0 37H100V58H0Z",
        (Spot(31, 21, 24), Spot(69, 21, 24), Spot(50, 75, 26)),
    ),
    Layout(
        "bend",
        "M-8 8L14-14L114 92L92 114Z",
        tuple(Spot(x, y, 21, "second") for x, y in ((26, 21), (47, 43), (68, 65))),
    ),
    Layout("pale", "M28 0H72V100H28Z", (Spot(50, 45, 40, "second"),)),
    Layout(
        "cross", "M41 0H59V36H100V54H59V100H41V54H0V36H41Z", (Spot(25, 20, 23), Spot(75, 20, 23))
    ),
    Layout(
        "saltire",
        "M0 6L12-6L50 33L88-6L100 6L62 45L100 84L88 96L50 57L12 96L0 84L38 45Z",
        (Spot(50, 16, 18), Spot(50, 77, 21), Spot(22, 45, 17), Spot(78, 45, 17)),
    ),
    Layout("chief", "M0 0H100V26H0Z", (Spot(50, 57, 51),)),
    Layout(
        "chief embattled",
        "M0 0H100V26H79V18H67V26H56V18H44V26H33V18H21V26H0Z",
        (Spot(50, 57, 51),),
    ),
    Layout(
        "chief indented",
        "M0 0H100V16H91L81 27L70 16L60 27L50 16L40 27L30 16L19 27L9 16H0Z",
        (Spot(50, 56, 52),),
    ),
    Layout(
        "waves",
        "M0 67q10 7 20 0t20 0t20 0t20 0t20 0v8q-10 7-20 0t-20 0t-20 0t-20 0t-20 0Z"
        "M0 83q10 7 20 0t20 0t20 0t20 0t20 0v8q-10 7-20 0t-20 0t-20 0t-20 0t-20 0Z",
        (Spot(50, 35, 50),),
    ),
    Layout("mount", "M0 96Q50 46 100 96V100H0Z", (Spot(50, 39, 56),)),
    Layout(
        "flaunches",
        "M4 2Q48 42 10 84H0ZM96 2Q52 42 90 84H100Z",
        (Spot(50, 46, 42),),
    ),
    Layout("pile", "M14 0H86L50 94Z", (Spot(50, 26, 35, "second"),)),
    Layout("lozenge", "M50 2L92 45L50 96L8 45Z", (Spot(50, 46, 42, "second"),)),
)
