"""An SVG under way, 1600 by 900. A banner shows only the band from about 250 to 750."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from random import Random
from typing import TypeAlias

from campaigns.stage.backdrops.palettes import Palette

WIDTH, HEIGHT = 1600, 900

Point: TypeAlias = tuple[float, float]


def outline(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in points) + "z"


def _attributes(given: dict[str, str | float]) -> str:
    texts = {name: one if isinstance(one, str) else f"{one:.4g}" for name, one in given.items()}
    return "".join(f' {name.replace("_", "-")}="{text}"' for name, text in texts.items())


class Canvas:
    """Its chance is seeded, so a place keeps its trees and stones in every light."""

    def __init__(self, palette: Palette, seed: str) -> None:
        self.palette = palette
        self.tone = palette.tone
        self.between = Random(seed).uniform
        self._shapes: list[str] = []
        self._defined: dict[tuple[str, str, str], str] = {}

    def svg(self) -> str:
        defined = "".join(
            f'<{tag} id="{name}"{attributes}>{inside}</{tag}>'
            for (tag, attributes, inside), name in self._defined.items()
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
            f'viewBox="0 0 {WIDTH} {HEIGHT}" stroke-linecap="round" stroke-linejoin="round">'
            f"<defs>{defined}</defs>{''.join(self._shapes)}</svg>"
        )

    def add(self, tag: str, **attributes: str | float) -> None:
        self._shapes.append(f"<{tag}{_attributes(attributes)}/>")

    @contextmanager
    def group(self, **attributes: str | float) -> Iterator[None]:
        self._shapes.append(f"<g{_attributes(attributes)}>")
        yield
        self._shapes.append("</g>")

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, *, flip: bool = False) -> Iterator[None]:
        """Moves the origin for what is drawn within."""
        across = -scale if flip else scale
        with self.group(transform=f"translate({x:.0f} {y:.0f})scale({across:.2f} {scale:.2f})"):
            yield

    @contextmanager
    def within(self, path: str) -> Iterator[None]:
        name = self._define("clipPath", "", f'<path d="{path}"/>')
        with self.group(clip_path=f"url(#{name})"):
            yield

    def fill(self, path: str, colour: str, **more: str | float) -> None:
        self.add("path", d=path, fill=colour, **more)

    def line(self, path: str, colour: str, width: float, **more: str | float) -> None:
        self.add("path", d=path, fill="none", stroke=colour, stroke_width=width, **more)

    def box(self, x: float, y: float, w: float, h: float, colour: str, **more: str | float) -> None:
        self.add("rect", x=x, y=y, width=w, height=h, fill=colour, **more)

    def oval(self, x: float, y: float, a: float, b: float, fill: str, **more: str | float) -> None:
        self.add("ellipse", cx=x, cy=y, rx=a, ry=b, fill=fill, **more)

    def stamp(self, path: str, x: float, y: float, scale: float, *, flip: bool = False) -> None:
        """Draws a shape that is stored once, in the colour of its group."""
        name, across = self._define("path", f' d="{path}"', ""), -scale if flip else scale
        place = f"matrix({across:.2f} 0 0 {scale:.2f} {x:.0f} {y:.0f})"
        self.add("use", href=f"#{name}", transform=place)

    def fade(self, *colours: str) -> str:
        """Returns a paint that runs through these colours from a shape's top to its bottom."""
        steps = [(n / (len(colours) - 1), one) for n, one in enumerate(colours)]
        return self._gradient("linearGradient", ' x2="0" y2="1"', steps)

    def glow(self, x: float, y: float, a: float, b: float, colour: str, strength: float) -> None:
        steps = [(0, colour), (0.25, f"{colour}90"), (0.6, f"{colour}2c"), (1, f"{colour}00")]
        if strength:
            self.oval(x, y, a, b, self._gradient("radialGradient", "", steps), opacity=strength)

    def vignette(self, strength: float) -> None:
        steps = [(0.45, "#00000000"), (1.0, "#000000")]
        paint = self._gradient("radialGradient", ' r=".75"', steps)
        self.box(0, 0, WIDTH, HEIGHT, paint, opacity=strength)

    def _gradient(self, tag: str, attributes: str, steps: Iterable[tuple[float, str]]) -> str:
        stops = "".join(
            f'<stop offset="{at:.2f}" stop-color="{colour[:7]}" '
            f'stop-opacity="{int(colour[7:] or "ff", 16) / 255:.2f}"/>'
            for at, colour in steps
        )
        return f"url(#{self._define(tag, attributes, stops)})"

    def _define(self, tag: str, attributes: str, inside: str) -> str:
        return self._defined.setdefault((tag, attributes, inside), f"d{len(self._defined)}")
