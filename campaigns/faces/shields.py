"""A coat of arms as SVG."""

from campaigns.faces.charges import CHARGES
from campaigns.faces.heraldry import COLOURS, METALS, Blazon
from campaigns.faces.layouts import OUTLINE, Spot

_PAINTS = METALS | COLOURS
_FRAME = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" fill-rule="evenodd">'
    '<clipPath id="shield"><path d="{outline}"/></clipPath>'
    '<clipPath id="second"><path d="{second}"/></clipPath>'
    '<linearGradient id="light" x2="1" y2="1"><stop stop-color="#fff" stop-opacity=".2"/>'
    '<stop offset=".45" stop-color="#fff" stop-opacity="0"/>'
    '<stop offset="1" stop-opacity=".26"/></linearGradient>'
    '<g clip-path="url(#shield)">{painted}</g>'
    # The dark edge shows on a light page, and the gilt one within it on a dark page.
    '<path d="{outline}" fill="url(#light)" stroke="#33241a" stroke-width="4" '
    'stroke-linejoin="round"/>'
    '<path d="{outline}" fill="none" stroke="#c9a35c" stroke-width="1.6" stroke-linejoin="round"/>'
    "</svg>"
)


def draw(arms: Blazon) -> str:
    layout = arms.layout
    parts = [_path(OUTLINE, arms.field), _path(layout.second, arms.second)]
    for place in layout.places:
        if place.on == "both":
            across = _charge(arms, place, arms.field)
            parts += [
                _charge(arms, place, arms.second),
                f'<g clip-path="url(#second)">{across}</g>',
            ]
        else:
            parts.append(_charge(arms, place, arms.accent if place.on == "field" else arms.field))
    return _FRAME.format(outline=OUTLINE, second=layout.second, painted="".join(parts))


def _charge(arms: Blazon, place: Spot, tincture: str) -> str:
    moved = f"translate({place.x} {place.y}) scale({place.size / 100})"
    return f'<g transform="{moved}">{_path(CHARGES[arms.charge], tincture)}</g>'


def _path(shape: str, tincture: str) -> str:
    return f'<path d="{shape}" fill="{_PAINTS[tincture]}"/>'
