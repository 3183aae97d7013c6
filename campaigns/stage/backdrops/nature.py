"""Skies, land, plants and fire: the parts from which the backdrops are composed."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from math import cos, pi, radians, sin
from random import Random
from typing import TypeAlias

from campaigns.stage.backdrops.canvas import HEIGHT, WIDTH, Canvas, Point, outline
from campaigns.stage.backdrops.palettes import EMBER, FLAME, WICK, mix

Ground: TypeAlias = Callable[[float], float]  # its height at each x

GRASS = "#6f9a3c"
LEAF = "#2f6b35"

_CLOUD = "M-200 0q40-16 86-14q14-26 52-20q22-34 66-20q30 4 40 26q38-10 58 12q56-2 98 16z"
_BIRD = "M-14-3q8-6 14 2q6-8 14-2q-8-1-14 7q-6-8-14-7z"
_TUFT = (
    "M-16 0q-2-18-14-30q16 8 20 22q-2-24-9-40q14 16 15 38q1-28 10-46q-3 26-1 46q4-18 19-27"
    "q-11 16-11 30q6-9 18-12q-9 8-11 19z"
)


def sky(c: Canvas, x: float, horizon: float = 600, lift: float = 0) -> None:
    """Draws the sky, with the sun or the moon at `x`."""
    p, y = c.palette, c.palette.orb_height - lift
    c.box(0, 0, WIDTH, HEIGHT, p.horizon)
    c.box(0, 0, WIDTH, horizon, c.fade(*p.sky))
    between = Random(x).uniform  # apart from the canvas's, since the stars differ with the light
    for width in (1.5, 2.2, 3.4) if p.stars else ():
        count = round(p.stars / width**2 * 2)
        stars = ((between(0, WIDTH), between(0, 80 + 2.3 * p.stars)) for _ in range(count))
        c.line("".join(f"M{a:.0f} {b:.0f}h.1" for a, b in stars), "#ffffff", width, opacity=0.75)
    is_moon = p.lamps == 1
    c.glow(x, y, 620, 440, p.orb, 0.3 if is_moon else 0.65)
    with c.group(
        fill=c.fade(mix(p.sky[1], p.orb, 0.2 if is_moon else 0.1 + p.colour * 1.4), p.horizon)
    ):
        for n in range(6):
            with c.group(opacity=c.between(0.3, 0.7)):
                place = 60 + n * 300 + c.between(-60, 60), c.between(130, 380)
                c.stamp(_CLOUD, *place, c.between(0.6, 1.35), flip=n % 2 == 0)
    c.oval(x, y, 52, 52, p.orb)
    for dx, dy, size in ((-16, -14, 13), (18, 10, 9), (-8, 24, 7), (14, -24, 5)) if is_moon else ():
        c.oval(x + dx, y + dy, size, size, p.horizon, opacity=0.17)


def birds(c: Canvas, x: float, y: float) -> None:
    with c.group(fill=c.tone(0.75), opacity=1 - c.palette.lamps**4):  # they roost at night
        for _ in range(6):
            c.stamp(_BIRD, x + c.between(-110, 110), y + c.between(-50, 50), c.between(0.5, 1.1))


def rolling(c: Canvas, y: float, rise: float, length: float = 260) -> Ground:
    one, other = c.between(0, 2 * pi), c.between(0, 2 * pi)
    return lambda x: y + rise * (sin(x / length + one) + 0.4 * sin(x / length * 2.3 + other))


def land(c: Canvas, ground: Ground, *colours: str) -> str:
    """Fills everything below the ground, and returns that outline."""
    edge = [(x, ground(x)) for x in range(0, WIDTH + 1, 20)]
    path = outline([*edge, (WIDTH, HEIGHT), (0, HEIGHT)])
    c.fill(path, c.fade(*colours) if len(colours) > 1 else colours[0])
    return path


def ragged(c: Canvas, points: Iterable[Point], rough: float = 0.12, passes: int = 3) -> list[Point]:
    """Breaks each stretch of a line into smaller ones, as rock breaks."""
    line = list(points)
    for _ in range(passes):
        broken = line[:1]
        for (x, y), (u, v) in pairwise(line):
            along, aside = c.between(0.35, 0.65), c.between(-rough, rough)
            middle = x + (u - x) * along - (v - y) * aside, y + (v - y) * along + (u - x) * aside
            broken += [middle, (u, v)]
        line = broken
    return line


def peak(c: Canvas, x: float, top: float, base: float, depth: float, snow: float = 0) -> None:
    """Draws a mountain that is lit from the right, with snow down this share of its height."""
    tall = base - top
    left = ragged(c, [(x - tall * 1.45, base), (x - tall * 0.5, top + tall * 0.47), (x, top)])
    right = ragged(c, [(x, top), (x + tall * 0.42, top + tall * 0.43), (x + tall * 1.4, base)])
    shape, haze = outline(left + right), c.tone(max(depth - 0.2, 0))
    c.fill(shape, c.fade(c.tone(depth), haze))
    with c.within(shape):
        if snow:
            edge = [
                (
                    x + tall * n / 11,
                    top + tall * snow * c.between(*(0.6, 0.9) if n % 2 else (1, 1.3)),
                )
                for n in range(-8, 9)
            ]
            white = mix(c.palette.horizon, c.palette.orb, 0.35 + c.palette.colour)
            c.fill(outline([*ragged(c, edge, 0.2, 1), (x + tall, top), (x - tall, top)]), white)
        bends = ((0, 0), (-0.07, 0.22), (0.08, 0.42), (-0.05, 0.66), (0.25, 1))
        spine = ragged(c, [(x + tall * a, top + tall * b) for a, b in bends], 0.16, 2)
        shade = mix(c.tone(depth + 0.25), c.palette.sky[0], 0.3)
        side = outline([*spine, (x - tall * 2, base), (x - tall * 2, top)])
        c.fill(side, c.fade(f"{shade}a0", f"{shade}80", f"{shade}00"))


def mist(c: Canvas, y: float, height: float, strength: float = 0.5) -> None:
    colour = mix(c.palette.horizon, c.tone(0), 0.4)
    paint = c.fade(f"{colour}00", colour, f"{colour}00")
    c.box(0, y - height, WIDTH, 2 * height, paint, opacity=strength)


def _pine(seed: int) -> str:
    between, tiers = Random(seed).uniform, 11
    sides: list[list[Point]] = []
    for way in (1, -1):
        side: list[Point] = []
        for n in range(1, tiers + 1):
            reach, y = (8 + 90 * n / tiers) * between(0.8, 1.15), -400 + 355 * n / tiers
            side += [(way * reach * 0.62, y - 13), (way * reach, y + between(-3, 7))]
            side += [(way * reach * 0.42, y - 3)]
        sides.append([*side, (way * 7, -45), (way * 9, 30)])
    return outline([(0, -410), *sides[0], *reversed(sides[1])])


_PINES = [_pine(seed) for seed in range(3)]


def pines(c: Canvas, ground: Ground, xs: Iterable[float], height: float, colour: str) -> None:
    with c.group(fill=colour):
        for n, x in enumerate(xs):
            x += c.between(-0.1, 0.1) * height
            c.stamp(_PINES[n % 3], x, ground(x) + height / 7, height / 400 * c.between(0.7, 1.2))


def foliage(c: Canvas, x: float, y: float, a: float, b: float, colour: str, leaf: float) -> None:
    """Draws an oval mass of leaves, whose edge is made of clumps about `leaf` across."""
    c.oval(x, y, a * 0.88, b * 0.85, colour)
    for size, reach in ((leaf, 0.9), (leaf * 0.55, 1.04), (leaf * 0.28, 1.13)):
        turns = (c.between(0, 2 * pi) for _ in range(round(5 * (a + b) / leaf)))
        dots = (
            f"M{x + a * cos(t) * reach * c.between(0.9, 1.03):.0f} "
            f"{y + b * sin(t) * reach * c.between(0.9, 1.03):.0f}h{size / 3:.0f}"
            for t in turns
        )
        c.line("".join(dots), colour, size)


def oak(c: Canvas, x: float, y: float, scale: float, depth: float) -> None:
    trunk = (
        "M-46 6q26-16 26-70q2-50-12-84q-24-34-74-52l6-10q52 14 84 46q6-40-8-90h16q20 46 18 92"
        "q30-36 84-50l4 10q-56 24-74 70q-8 40 0 76q4 46 34 62z"
    )
    crown = ((-120, -215, 85), (115, -225, 90), (-50, -290, 100), (60, -305, 85), (0, -350, 70))
    with c.at(x, y, scale):
        c.fill(trunk, c.tone(depth))
        for u, v, size in crown:
            foliage(c, u, v, size, size * 0.5, c.tone(depth), 26)
        for u, v, size in crown:
            lit = mix(c.tone(depth), c.tone(depth - 0.2, LEAF), 0.6)
            foliage(c, u + 10, v - 14, size * 0.7, size * 0.28, lit, 20)


def dead_tree(c: Canvas, x: float, y: float, height: float, colour: str, lean: float = 0) -> None:
    limbs: list[list[str]] = [[] for _ in range(6)]

    def grow(x: float, y: float, angle: float, length: float, level: int) -> None:
        u, v = x + length * sin(radians(angle)), y - length * cos(radians(angle))
        bend = c.between(-0.22, 0.22) * length
        limbs[level].append(
            f"M{x:.0f} {y:.0f}Q{(x + u) / 2 + bend:.0f} {(y + v) / 2 + bend:.0f} {u:.0f} {v:.0f}"
        )
        for way in (-1, 1) if level < len(limbs) - 1 else ():
            grow(u, v, angle + way * c.between(12, 44), length * c.between(0.55, 0.85), level + 1)

    grow(x, y, lean, height * 0.36, 0)
    for level, paths in enumerate(limbs):
        c.line("".join(paths), colour, height * 0.075 * 0.58**level)
    with c.at(x, y, height / 400):
        c.fill("M-52 16q36-14 40-70h24q4 56 44 70z", colour)


def grass(c: Canvas, ground: Ground, xs: Iterable[float], scale: float, colour: str) -> None:
    with c.group(fill=colour):
        for n, x in enumerate(xs):
            x += c.between(-20, 20)
            c.stamp(_TUFT, x, ground(x) + 5 * scale, scale * c.between(0.5, 1.2), flip=n % 2 == 0)


def boulder(c: Canvas, x: float, y: float, size: float, colour: str, lit: str) -> None:
    corners = ((-1, 0), (-0.8, -0.5), (-0.25, -0.85), (0.45, -0.7), (0.9, -0.3), (1, 0))
    edge = [(x + size * (a + c.between(-0.1, 0.1)), y + size * b) for a, b in corners]
    c.fill(outline(edge), colour)
    c.fill(outline([*edge[2:5], (x + size * 0.15, y - size * 0.42)]), lit)


def water(c: Canvas, top: float, x: float) -> None:
    """Draws water from `top` down, with the path of the sun or the moon at `x`."""
    p = c.palette
    deep = mix(p.sky[0], c.tone(0.8), 0.55)
    c.box(
        0,
        top,
        WIDTH,
        HEIGHT - top,
        c.fade(mix(p.horizon, p.sky[1], 0.4), mix(p.sky[1], deep, 0.6), deep),
    )
    c.glow(x, top + 40, 220, 42, p.orb, 0.5)
    glints, ripples = [], []
    for n in range(46):
        y, spread = top + 5 + (HEIGHT - top) * (n / 48) ** 1.7, 30 + 2.6 * n
        glints.append(
            f"M{x + c.between(-1.3, 0.3) * spread:.0f} {y:.0f}h{c.between(0.3, 1.3) * spread:.0f}"
        )
        ripples.append(f"M{c.between(-50, WIDTH):.0f} {y:.0f}h{c.between(0.6, 1.8) * spread:.0f}")
    c.line("".join(glints), p.orb, 2.6, opacity=0.55)
    c.line("".join(ripples), p.horizon, 2, opacity=0.3)


def flame(c: Canvas, x: float, y: float, scale: float) -> None:
    tongues = (
        "M0 0c-44 0-56-36-40-68q4 14 14 18c-8-34 12-50 8-82q20 12 24 40q12-16 8-34"
        "c24 22 16 50 22 68q8-6 8-20c20 40 2 78-44 78z"
    )
    for colour, size in ((EMBER, 1), (FLAME, 0.72), (WICK, 0.4)):
        with c.group(fill=colour):
            c.stamp(tongues, x, y, scale * size, flip=colour == FLAME)


def motes(c: Canvas, places: Iterable[Point], colour: str, strength: float) -> None:
    """Draws fireflies, sparks or wisps."""
    for x, y in places:
        size = c.between(1.6, 3.4)
        if strength:
            c.glow(x, y, size * 7, size * 7, colour, strength * 0.6)
            c.oval(x, y, size, size, mix(colour, "#ffffff", 0.5), opacity=strength)


def scattered(c: Canvas, count: int, left: float, top: float, w: float, h: float) -> list[Point]:
    return [(left + c.between(0, w), top + c.between(0, h)) for _ in range(count)]
