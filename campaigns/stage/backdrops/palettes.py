"""The colours of each light. A drawing names a depth, and so is made once for all four."""

from dataclasses import dataclass

from campaigns.stage.backdrops.choices import Light

FLAME = "#ffb347"
EMBER = "#f2692a"
WICK = "#fff0b8"


def mix(one: str, other: str, share: float) -> str:
    """Returns the colour that lies this share of the way from one to the other."""
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


@dataclass(frozen=True, slots=True)
class Palette:
    sky: tuple[str, str, str]  # from the top down to the horizon
    land: tuple[str, str, str]  # from far to near
    orb: str  # the sun or the moon
    orb_height: int
    colour: float  # how much of a thing's own colour shows
    lamps: float  # how brightly fires and windows shine
    stars: int = 0

    @property
    def horizon(self) -> str:
        return self.sky[2]

    def tone(self, depth: float, own: str = "") -> str:
        """Returns the colour at a depth, from 0 on the horizon to 1 at the viewer's feet."""
        far, middle, near = self.land
        air = mix(far, middle, 2 * depth) if depth < 0.5 else mix(middle, near, 2 * depth - 1)
        return mix(air, own, self.colour) if own else air


PALETTES = {
    Light.DAWN: Palette(
        ("#5a6ca6", "#dfa6ae", "#ffe3ae"),
        ("#cfa9b4", "#626088", "#1a1c33"),
        "#fff6da",
        400,
        0.24,
        0.4,
    ),
    Light.DAY: Palette(
        ("#4a8fc7", "#9fcfe0", "#f4f0d0"), ("#a9c9cc", "#4c8274", "#0f2823"), "#fffdf0", 250, 0.6, 0
    ),
    Light.DUSK: Palette(
        ("#2b2352", "#b24c5e", "#fcab52"),
        ("#cb6c5c", "#5c2c4e", "#170d20"),
        "#ffe9ad",
        410,
        0.15,
        0.85,
        25,
    ),
    Light.NIGHT: Palette(
        ("#060a20", "#13234c", "#3c5f8f"),
        ("#34517f", "#16264a", "#050915"),
        "#e8f0ff",
        270,
        0.1,
        1,
        170,
    ),
}
