"""Each backdrop as an SVG file, at an address that changes whenever its drawing does."""

from collections.abc import Callable
from functools import cache
from zlib import crc32

from django.urls import reverse

from campaigns.stage.backdrops import interiors, settlements, wilds
from campaigns.stage.backdrops.canvas import Canvas
from campaigns.stage.backdrops.choices import Backdrop, Light, light_at
from campaigns.stage.backdrops.palettes import PALETTES

_PAINTERS: dict[str, Callable[[Canvas], None]] = {
    Backdrop.ROAD: wilds.road,
    Backdrop.FOREST: wilds.forest,
    Backdrop.MARSH: wilds.marsh,
    Backdrop.MOUNTAINS: wilds.mountains,
    Backdrop.SHORE: wilds.shore,
    Backdrop.CAMP: wilds.camp,
    Backdrop.VILLAGE: settlements.village,
    Backdrop.CASTLE: settlements.castle,
    Backdrop.RUINS: settlements.ruins,
    Backdrop.INN: interiors.inn,
    Backdrop.CAVE: interiors.cave,
    Backdrop.CRYPT: interiors.crypt,
}


@cache
def painted(backdrop: str, light: Light) -> bytes:
    canvas = Canvas(PALETTES[light], seed=str(backdrop))
    _PAINTERS[backdrop](canvas)
    return canvas.svg().encode()


@cache
def backdrop_url(backdrop: str, light: Light) -> str:
    return f"{reverse('backdrop', args=[backdrop, light])}?{crc32(painted(backdrop, light)):x}"


def backdrops_at(clock: int) -> list[tuple[Backdrop, str]]:
    """Returns every backdrop with its address, in the light of this minute of game time."""
    return [(one, backdrop_url(one, light_at(clock))) for one in Backdrop]
