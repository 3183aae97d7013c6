"""The backdrops of what people have built under the sky."""

from itertools import pairwise
from math import exp

from campaigns.stage.backdrops.canvas import WIDTH, Canvas, outline
from campaigns.stage.backdrops.nature import (
    GRASS,
    LEAF,
    birds,
    boulder,
    dead_tree,
    grass,
    land,
    mist,
    motes,
    oak,
    peak,
    pines,
    ragged,
    rolling,
    scattered,
    sky,
)
from campaigns.stage.backdrops.palettes import FLAME, mix

PLASTER = "#f3e3bd"
STONE = "#b9b09c"
TILE = "#a8462c"
THATCH = "#a07a38"


def arch(x: float, y: float, half: float, height: float) -> str:
    """Returns the outline of a pointed arch that stands on this point."""
    rise = half * 1.4
    return (
        f"M{x - half:.0f} {y:.0f}v{rise - height:.0f}q0 {-rise * 0.68:.0f} {half:.0f} {-rise:.0f}"
        f"q{half:.0f} {rise * 0.32:.0f} {half:.0f} {rise:.0f}V{y:.0f}z"
    )


def _window(c: Canvas, x: float, y: float, half: float, height: float) -> None:
    c.glow(x, y - height / 2, height * 2, height * 2, FLAME, c.palette.lamps * 0.5)
    c.fill(arch(x, y, half, height), mix(c.tone(0.9), FLAME, c.palette.lamps))


def _house(c: Canvas, x: float, y: float, scale: float, depth: float, roof: str) -> None:
    timber = c.tone(depth + 0.28, "#3c2415")
    with c.at(x, y, scale, flip=x > 800):
        smoke = c.fade(f"{c.palette.horizon}00", f"{c.palette.horizon}70")
        c.fill("M-112-206c-16-50 30-60 4-110s10-80 40-110c20 40-20 60 0 104s-36 70-34 116z", smoke)
        c.box(-118, -206, 22, 60, timber)
        c.box(-180, -96, 190, 100, c.tone(depth + 0.14, "#b5a283"))
        c.fill("M0 4v-100l70-92l70 92V4z", c.tone(depth - 0.08, PLASTER))
        beams = "M0 2v-98h140V2M0-30h50M90-30h50M70-96v-14M34-140h72M34-96v-44M106-96v-44"
        c.line(f"{beams}M-178 2v-90M-178-30H0M-90 2v-90M-90-30l-24 32M0-30l24 32", timber, 5)
        c.fill("M70-198q-110 14-216 8q-16 60-52 104H-12z", c.tone(depth + 0.12, roof))
        c.line("M-160-156H30M-176-122H6", timber, 2.5, opacity=0.4, stroke_dasharray="26 12")
        c.line("M-12-88L70-194l84 106", timber, 11)
        c.fill(arch(70, 4, 17, 70), timber)
        for u, v in ((70, -108), (-46, -42), (-134, -42), (115, -44)):
            _window(c, u, v, 10, 30)


def village(c: Canvas) -> None:
    sky(c, 640)
    land(c, rolling(c, 510, 26), c.tone(0.14), c.tone(0))
    far = rolling(c, 565, 16)
    pines(c, far, range(0, 620, 18), 60, c.tone(0.32))
    land(c, far, c.tone(0.3, "#b4c06a"), c.tone(0.4, GRASS))
    with c.at(1180, far(1180) + 8):
        c.fill("M-36 0l14-120l22-24l22 24l14 120z", c.tone(0.44))
        for angle in range(25, 360, 90):
            with c.group(transform=f"translate(0 -116)rotate({angle})"):
                c.fill("M-2 0v-112h24v84H2V0z", c.tone(0.54))
    with c.at(880, 630):
        c.fill("M-30 0v-210h60V0zM30 0v-80h110V0z", c.tone(0.42, STONE))
        c.fill("M-30 0v-210h20V0z", c.tone(0.7), opacity=0.3)
        c.fill("M-42-204q32-40 42-126q10 86 42 126zM30-76v-54h92l28 54z", c.tone(0.6, "#4d5568"))
        for u, v, height in ((4, -150, 40), (4, -80, 26), (66, -26, 36), (106, -26, 36)):
            _window(c, u, v, 8, height)
    land(c, rolling(c, 632, 4), c.tone(0.52, GRASS), c.tone(0.92, LEAF))
    lane = (
        "M800 630C730 680 760 720 660 780S520 860 480 900H1120C1000 820 900 760 880 710"
        "S830 660 836 630z"
    )
    c.fill(lane, c.fade(c.tone(0.25, "#e6c98c"), c.tone(0.66, "#c9a56c")))
    for x, scale in ((520, 0.5), (1400, 0.75)):
        oak(c, x, 645, scale, 0.62)
    _house(c, 680, 650, 0.5, 0.46, TILE)
    _house(c, 1060, 682, 0.74, 0.52, THATCH)
    _house(c, 390, 735, 1.25, 0.62, THATCH)
    _house(c, 1400, 770, 1.3, 0.66, TILE)
    birds(c, 1020, 300)
    oak(c, 20, 850, 1.5, 0.97)
    posts = "".join(
        f"M{x} 900l{c.between(-5, 5):.0f} {-100 - (x - 1150) / 14:.0f}"
        for x in range(1170, 1620, 84)
    )
    c.line(f"{posts}M1150 826L1600 794M1150 866L1600 844", c.tone(1), 13)
    grass(c, lambda _: 902, [*range(0, 480, 40), *range(1120, 1640, 40)], 1.6, c.tone(1))
    c.vignette(0.3)


def _wall(c: Canvas, left: float, right: float, top: float, colour: str) -> None:
    c.box(left, top, right - left, 600 - top, colour)
    teeth = round((right - left + 9) / 22)
    step = (right - left - 13) / (teeth - 1)
    c.fill("".join(f"M{left + n * step:.0f} {top + 1}v-13h13v13z" for n in range(teeth)), colour)


def _tower(c: Canvas, x: float, top: float, half: float, depth: float, *, roof: bool) -> None:
    stone = c.tone(depth, STONE)
    if roof:
        tip = top - half * 2.9
        c.box(x - half, top, 2 * half, 600 - top, stone)
        cone = f"M{x - half - 9} {top + 2}Q{x - 8} {top - half} {x} {tip}Q{x + 8} {top - half} "
        c.line(f"M{x} {tip + 9}v-40", c.tone(0.8), 2.5)
        c.fill(f"M{x} {tip - 32}q14-4 22 3t24 3q-12 10-24 7t-22 3z", c.tone(0.6, "#e03a24"))
        c.fill(f"{cone}{x + half + 9} {top + 2}z", c.tone(depth + 0.22, "#3f4c70"))
    else:
        _wall(c, x - half, x + half, top, stone)
        c.line(
            f"M{x - half + 5} {top + 20}h{2 * half - 8}",
            c.tone(0.9),
            4,
            opacity=0.3,
            stroke_dasharray="1 10",
        )
    c.box(x - half, top + 2, half * 0.7, 600 - top, c.tone(0.9), opacity=0.28)
    _window(c, x + 5, top + 58, 5, 22)


def castle(c: Canvas) -> None:
    sky(c, 520, 640)
    for x, top in ((170, 430), (1480, 390)):
        peak(c, x, top, 680, 0.16, 0.25)
    land(c, rolling(c, 640, 18), c.tone(0.24), c.tone(0.1))
    with c.at(0, 40):
        _tower(c, 960, 240, 27, 0.54, roof=True)
        _wall(c, 830, 1010, 340, c.tone(0.54, STONE))
        _tower(c, 826, 310, 23, 0.5, roof=True)
        _tower(c, 1046, 350, 25, 0.56, roof=True)
        for x in (880, 915, 950):
            _window(c, x, 405, 6, 28)
        _wall(c, 700, 1150, 455, c.tone(0.64, STONE))
        for x, top, half in ((700, 400, 36), (1150, 392, 38), (868, 430, 24), (972, 430, 24)):
            _tower(c, x, top, half, 0.58, roof=False)
        _window(c, 920, 550, 19, 64)
        c.line("M910 498v50M920 490v58M930 498v50M902 514h36M902 530h36", c.tone(0.8), 2.5)
    left = ragged(c, [(380, 830), (560, 720), (610, 620), (660, 584)])
    right = ragged(c, [(1200, 586), (1250, 660), (1400, 740), (1560, 830)])
    crag = outline([*left, *right])
    c.fill(crag, c.fade(c.tone(0.72, "#6b6a58"), c.tone(0.6)))
    with c.within(crag):
        for x in range(640, 1300, 90):
            crack = ragged(c, [(x, 600), (x - 110, 830), (x - 30, 830), (x, 600)], 0.1)
            c.fill(outline(crack), c.tone(0.95), opacity=0.28)
    ramp = (
        "M902 588C880 630 1010 640 960 680S760 730 700 810h90C840 740 1030 730 1010 668"
        "S926 620 938 588z"
    )
    c.fill(ramp, c.tone(0.45, "#d8c08c"))
    mist(c, 790, 100, 0.6)
    near = rolling(c, 835, 20)
    pines(c, near, range(0, WIDTH, 30), 110, c.tone(0.82))
    land(c, near, c.tone(0.82), c.tone(1))
    pines(c, lambda _: 910, (30, 150, 270, 1470, 1580), 420, c.tone(1))
    birds(c, 660, 300)
    c.vignette(0.3)


def _column(c: Canvas, x: float, y: float, half: float, height: float, depth: float) -> None:
    top = y - height
    broken = ragged(c, [(x - half, top), (x + half, top + half * c.between(0.3, 1.2))], 0.4, 2)
    shaft = outline([(x - half, y), *broken, (x + half, y)])
    c.fill(shaft, c.tone(depth, STONE))
    with c.within(shaft):
        c.box(x - half, top - 20, half * 0.7, height + 20, c.tone(1), opacity=0.3)
        flutes = "".join(f"M{x + half * n / 3:.0f} {top - 20}V{y}" for n in (0, 1, 2))
        c.line(flutes, c.tone(1), half / 12, opacity=0.25)
    c.box(x - half * 1.35, y - half * 0.6, half * 2.7, half, c.tone(depth + 0.08, STONE))


def ruins(c: Canvas) -> None:
    sky(c, 800, lift=-45)
    land(c, rolling(c, 560, 20), c.tone(0.16), c.tone(0))
    far = rolling(c, 610, 12)
    pines(c, far, [*range(0, 420, 20), *range(1200, 1600, 20)], 70, c.tone(0.34))
    land(c, far, c.tone(0.34), c.tone(0.2))
    corners = [(400, 700), (410, 520), (470, 470), (500, 350), (640, 300), (700, 170), (810, 130)]
    corners += [
        (900, 200),
        (930, 330),
        (1010, 370),
        (1090, 390),
        (1130, 540),
        (1220, 600),
        (1240, 700),
    ]
    edge = ragged(c, corners, 0.1, 2)
    steps = [point for (x, y), (u, _) in pairwise(edge) for point in ((x, y), (u, y))]
    openings = arch(800, 690, 88, 480) + arch(580, 600, 42, 220) + arch(1020, 600, 42, 180)
    wall = outline(steps) + openings
    c.fill(wall, c.fade(c.tone(0.56, STONE), c.tone(0.74, "#77806a")), fill_rule="evenodd")
    c.line(openings, c.tone(0.44, STONE), 13)
    c.line(openings, c.tone(0.7), 13, stroke_dasharray="2 30", stroke_linecap="butt")
    for left, top, wide, high in (
        (640, 330, 36, 330),
        (905, 390, 36, 270),
        (440, 520, 60, 140),
        (1075, 560, 50, 100),
    ):
        for x, y in scattered(c, high // 24, left, top, wide, high):
            c.box(x, y // 16 * 16, 28, 13, c.tone(0.95), opacity=0.2, rx=2)
    for x, y, a, b in (
        (505, 362, 50, 120),
        (430, 510, 50, 130),
        (1050, 385, 60, 170),
        (885, 215, 30, 130),
    ):
        strands = (
            f"M{x + u} {y + c.between(-6, 12):.0f}q8 30 0 {c.between(0.3, 1) * b:.0f}"
            for u in range(0, a, 7)
        )
        c.line("".join(strands), c.tone(0.76, LEAF), 9, stroke_dasharray="1 8 2 10")
    mist(c, 670, 70, 0.45)

    def mound(x: float) -> float:
        return 745 - 70 * exp(-(((x - 800) / 560) ** 2))

    land(c, mound, c.tone(0.68, GRASS), c.tone(0.95, LEAF))
    for n in range(4):
        c.box(700 - n * 22, 672 + n * 17, 200 + n * 44, 15, c.tone(0.46 + n * 0.07, STONE), rx=3)
    grass(c, mound, [*range(300, 660, 36), *range(950, 1400, 36)], 0.8, c.tone(0.68, GRASS))
    dead_tree(c, 1480, 750, 430, c.tone(0.86), -8)
    for x, y, half, height in ((330, 750, 26, 200), (1270, 770, 30, 290), (150, 840, 44, 480)):
        _column(c, x, y, half, height, 0.78 + (y - 750) / 700)
    for x, y, size in ((520, 790, 44), (1080, 810, 56), (1160, 820, 28)):
        boulder(c, x, y, size, c.tone(0.88), c.tone(0.62, STONE))
    grass(c, lambda _: 902, range(0, WIDTH, 44), 1.8, c.tone(1))
    birds(c, 1130, 260)
    motes(c, scattered(c, 10, 450, 560, 720, 200), "#bfe3ff", c.palette.lamps)
    c.vignette(0.35)
