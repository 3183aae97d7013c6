"""The backdrops of the open country."""

from math import exp

from campaigns.stage.backdrops.canvas import WIDTH, Canvas, outline
from campaigns.stage.backdrops.nature import (
    GRASS,
    LEAF,
    birds,
    boulder,
    dead_tree,
    flame,
    foliage,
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
    water,
)
from campaigns.stage.backdrops.palettes import EMBER, FLAME, WICK, mix

SAND = "#e6c98c"


def road(c: Canvas) -> None:
    sky(c, 930)
    for x, top in ((250, 380), (520, 430), (1420, 400)):
        peak(c, x, top, 580, 0.14)
    land(c, rolling(c, 525, 14), c.tone(0.16), c.tone(0))
    far = rolling(c, 560, 12, 200)
    pines(c, far, [*range(300, 640, 16), *range(1080, 1600, 17)], 52, c.tone(0.36))
    land(c, far, c.tone(0.3, "#b4c06a"), c.tone(0.2, GRASS))
    middle = rolling(c, 625, 18)
    land(c, middle, c.tone(0.48, "#c4b455"), c.tone(0.55, GRASS))
    for x, scale in ((560, 0.24), (1330, 0.34), (1450, 0.25)):
        oak(c, x, middle(x) + 8, scale, 0.62)
    near = rolling(c, 722, 16, 330)
    land(c, near, c.tone(0.66, GRASS), c.tone(0.9, LEAF))
    start = f"M886 {far(886):.0f}"
    way = "C760 590 790 606 880 632S900 690 740 740S500 840 470 900H1010C930 840 900 800 980 748"
    dust = c.fade(mix(c.palette.horizon, c.tone(0.2, SAND), 0.4), c.tone(0.55, SAND))
    c.fill(f"{start}{way}S1050 660 930 626S800 590 898 {far(898):.0f}z", dust)
    ruts = "M930 664C960 706 700 760 640 900M956 664C1010 716 790 770 840 900"
    c.line(ruts, c.tone(0.7), 12, opacity=0.09)
    oak(c, 240, near(240) + 40, 1.45, 0.92)
    with c.at(1170, near(1170) + 60):
        boards = "M-8-200h92l24 20-24 20h-92zM8-146l-92-6-26 18 22 22 96 6z"
        c.line("M0 0L-4-218", c.tone(0.92), 15)
        c.fill(boards, c.tone(0.8, "#7a5230"))
        c.line("M16-180h56M-80-132l60 4", c.tone(0.3, SAND), 4, stroke_dasharray="9 8 16 8")
    birds(c, 690, 330)
    front = rolling(c, 885, 10)
    boulder(c, 1290, 830, 62, c.tone(0.9), c.tone(0.68))
    grass(
        c, lambda x: near(x) + 56, [*range(90, 480, 44), *range(1110, 1600, 50)], 0.8, c.tone(0.88)
    )
    grass(c, lambda x: front(x) + 22, [*range(0, 470, 34), *range(1040, 1640, 34)], 1.9, c.tone(1))
    c.vignette(0.3)


def forest(c: Canvas) -> None:
    sky(c, 820, 660)
    pines(c, rolling(c, 600, 10), range(0, WIDTH, 36), 190, c.tone(0.08))
    mist(c, 610, 120, 0.8)
    for depth, y, width, gap in ((0.2, 625, 11, 90), (0.4, 665, 19, 170), (0.64, 720, 32, 290)):
        colour, ground = c.tone(depth), rolling(c, y, 9, 150)
        step = width * 6.5
        for x in (820 + way * (gap + n * step) for way in (-1, 1) for n in range(int(800 / step))):
            _trunk(c, x + c.between(-1.6, 1.6) * width, y + 16, width * c.between(0.6, 1.1), colour)
        for x in range(0, WIDTH + 200, 200):
            low = 250 - 250 * depth - 170 * exp(-(((x - 820) / 230) ** 2))
            foliage(c, x, low - 90, 150, 170, mix(colour, c.tone(depth, LEAF), 0.5), 38)
        land(c, ground, c.tone(depth + 0.04, GRASS), c.tone(depth + 0.3))
        grass(c, ground, range(0, WIDTH, 60), 0.3 + depth, c.tone(depth + 0.04, GRASS))
        mist(c, y - 20, 90, 0.42 - depth / 2)
    trail = (
        "M812 626C760 660 860 680 770 730S620 830 590 900H1020C930 820 880 780 900 726"
        "S800 660 828 626z"
    )
    c.fill(trail, c.fade(f"{c.tone(0.05, SAND)}60", c.tone(0.4, SAND), c.tone(0.72, SAND)))
    beam = c.fade(f"{c.palette.orb}00", f"{c.palette.orb}30", f"{c.palette.orb}00")
    for x, wide in ((300, 130), (560, 70), (940, 150), (1230, 90)):
        c.fill(outline([(820, c.palette.orb_height), (x, 840), (x + wide, 840)]), beam)
    for x, width in ((110, 78), (350, 46), (1300, 54), (1520, 86)):
        _trunk(c, x, 880, width, c.tone(0.95))
    for x in (40, 300, 1320, 1570):
        foliage(c, x, 10, 240, 110, c.tone(0.97), 40)
    front = rolling(c, 872, 14)
    land(c, front, c.tone(1))
    grass(c, front, [*range(0, 600, 40), *range(1040, 1640, 40)], 2, c.tone(1))
    motes(c, scattered(c, 22, 300, 480, 1050, 300), "#dcf07a", c.palette.lamps)
    c.vignette(0.35)


def _trunk(c: Canvas, x: float, y: float, half: float, colour: str) -> None:
    lean, fork, way = c.between(-40, 40), y * c.between(0.35, 0.55), c.between(-1, 1)
    top, waist, root = x + lean, x - lean / 2, half * 1.2
    c.fill(
        f"M{x - half * 1.9:.0f} {y:.0f}q{root:.0f} {-half / 2:.0f} {root:.0f} {-half * 3:.0f}"
        f"Q{waist - half * 0.4:.0f} {y / 2:.0f} {top - half * 0.55:.0f} 0h{half * 1.1:.0f}"
        f"Q{waist + half * 0.6:.0f} {y / 2:.0f} {x + half * 0.7:.0f} {y - half * 3:.0f}"
        f"q0 {half * 2.5:.0f} {root:.0f} {half * 3:.0f}z",
        colour,
    )
    reach = (60 + half * 2.4) * (1 if way > 0 else -1)
    c.fill(
        f"M{x:.0f} {fork:.0f}q{reach * 0.8:.0f} -60 {reach * 1.2:.0f} {-fork * 0.8:.0f}"
        f"Q{x + reach * 0.6:.0f} {fork - 70 - half:.0f} {x:.0f} {fork - half * 1.3:.0f}z",
        colour,
    )


def marsh(c: Canvas) -> None:
    sky(c, 760, 570)
    c.box(0, 0, WIDTH, 570, c.fade("#7d946000", "#8fa56a"), opacity=0.15 + c.palette.colour * 0.6)
    for x in range(0, WIDTH + 100, 130):
        foliage(c, x, 560, 90, c.between(18, 52), c.tone(0.16), 20)
    water(c, 560, 760)
    c.box(0, 560, WIDTH, 340, "#4a6a30", opacity=0.12 + c.palette.colour * 0.4)
    for x, height in ((470, 170), (590, 110), (960, 130), (1480, 190)):
        dead_tree(c, x, 566, height, c.tone(0.3), c.between(-12, 12))
    mist(c, 560, 70, 0.75)
    with c.at(1070, 622):
        hut = c.tone(0.62)
        c.line("M-52 0v-60M-16 4v-60M24 2v-60M56 0v-60M-52-10l36-34M-150 4v-44M-104 2v-44", hut, 6)
        c.fill(
            "M-164-44l104-8v-62l-24 4l74-76l22 4l78 76l-28-4v70H-60l-104 6zM30-160v-36h14v50z", hut
        )
        c.glow(4, -88, 90, 90, FLAME, c.palette.lamps * 0.6)
        c.box(-8, -102, 24, 28, mix(c.tone(0.9), FLAME, c.palette.lamps))
        c.line(
            "M-52 14v34M-16 18v40M24 16v36M56 14v30", hut, 5, opacity=0.3, stroke_dasharray="6 9"
        )
    for x, y, size, depth in ((520, 640, 130, 0.5), (1400, 680, 220, 0.66), (240, 760, 330, 0.86)):
        colour = c.tone(depth)
        c.oval(x, y + 8, size * 1.1, size / 11, colour, opacity=0.35)
        c.fill(
            f"M{x - size} {y + 6}q{size} {-size / 4} {2 * size} 0q{-size} 16 {-2 * size} 0", colour
        )
        with c.at(x, y):
            grass(c, lambda _: 0, range(30 - size, size - 20, 24), depth * 1.2, colour)
    dead_tree(c, 1400, 664, 380, c.tone(0.66), -12)
    mist(c, 660, 60, 0.35)
    dead_tree(c, 250, 735, 620, c.tone(0.86), 9)
    for pad in scattered(c, 14, 560, 730, 660, 140):
        with c.at(*pad, (pad[1] - 620) / 220):
            c.fill("M0 0l30-6a36 10 0 1 0 5 8z", c.tone(0.7, GRASS))
    _reeds(c, [*range(0, 330, 17), *range(1230, 1620, 15)])
    motes(c, scattered(c, 9, 480, 560, 800, 150), "#8ff5d0", c.palette.lamps)
    c.vignette(0.4)


def _reeds(c: Canvas, xs: list[int]) -> None:
    stems, heads = [], []
    for n, x in enumerate(xs):
        lean, tall = c.between(-50, 50), c.between(90, 270)
        stems.append(f"M{x} 910q0 {-tall / 2:.0f} {lean:.0f} {-tall:.0f}")
        if n % 3 == 0:
            heads.append(f"M{x + lean * 0.92:.0f} {922 - tall:.0f}l{-lean / 4:.0f} 34")
    c.line("".join(stems), c.tone(1), 3.5)
    c.line("".join(heads), c.tone(1), 12)
    grass(c, lambda _: 905, xs[::3], 2.4, c.tone(1))


def mountains(c: Canvas) -> None:
    sky(c, 1170, 640, lift=70)
    for x, top in ((90, 340), (1010, 400), (1530, 310)):
        peak(c, x, top, 700, 0.18, 0.28)
    peak(c, 720, 190, 760, 0.38, 0.36)
    for x, top in ((330, 400), (1290, 430)):
        peak(c, x, top, 800, 0.48, 0.2)
    mist(c, 730, 120, 0.75)
    far = rolling(c, 760, 22)
    pines(c, far, range(0, WIDTH, 19), 66, c.tone(0.55))
    land(c, far, c.tone(0.55), c.tone(0.35))
    birds(c, 1040, 480)

    def slope(x: float) -> float:
        return 880 - 190 * ((x - 850) / 800) ** 2

    pines(c, slope, [*range(0, 600, 38), *range(1100, 1640, 38)], 150, c.tone(0.78))
    land(c, slope, c.tone(0.78), c.tone(0.9))
    pines(c, lambda _: 910, (40, 170, 290, 1420, 1550), 400, c.tone(1))
    c.vignette(0.25)


def shore(c: Canvas) -> None:
    sky(c, 620, 540)
    peak(c, 130, 470, 545, 0.2)
    water(c, 540, 620)
    c.box(0, 540, WIDTH, 360, "#12808f", opacity=c.palette.colour * 0.5)
    with c.at(400, 590, 0.9):
        c.fill("M-78-34q8 18 34 18h84q26 0 38-24q2 40-34 44h-86q-34-4-36-38z", c.tone(0.75))
        c.line("M0-14v-122l26 7-26 6", c.tone(0.75), 4)
        c.fill("M-42-114h84q16 40 2 80q-44-10-86 0q14-40 0-80z", c.tone(0.45, "#fff4dc"))
    foam = mix(c.palette.horizon, c.palette.orb, 0.5)
    tide = "M0 850C200 860 260 800 470 800S700 760 860 744S1100 690 1600 680"
    for lift, width, dashes in ((52, 3, "90 60 30 40"), (26, 5, "190 30 70 24"), (5, 16, "none")):
        with c.at(-lift, -lift):
            c.line(tide, foam, width, opacity=0.6, stroke_dasharray=dashes)
    far = ragged(c, [(930, 560), (985, 480), (1100, 455), (1600, 430)])
    c.fill(outline([*far, (1600, 560)]), c.tone(0.3))
    edge = ragged(c, [(1040, 690), (1110, 590), (1125, 470), (1170, 425)])
    cliff = outline([*edge, *ragged(c, [(1170, 425), (1380, 410), (1600, 360)], 0.04), (1600, 720)])
    with c.at(1260, 428):
        c.glow(0, -168, 210, 170, FLAME, c.palette.lamps * 0.8)
        c.fill("M-34 0l10-138h48l10 138zM30 0v-44l34-22l36 22v44z", c.tone(0.5, "#e9dfc8"))
        c.fill("M-34 0l10-138h18l-4 138z", c.tone(0.8), opacity=0.4)
        c.box(-17, -182, 34, 36, mix(c.tone(0.3), WICK, c.palette.lamps))
        roofs = "M-33-148h66l-7 12h-52zM-30-180l30-30l30 30zM24-40l40-32l42 32zM2-96h9v20h-9z"
        c.fill(roofs, c.tone(0.8, "#8c3b2a"))
    c.fill(cliff, c.fade(c.tone(0.6, "#8a7a62"), c.tone(0.8)))
    with c.within(cliff):
        for x in range(1170, 1600, 95):
            crack = ragged(c, [(x, 450), (x - 50, 730), (x + 10, 730), (x, 450)], 0.08)
            c.fill(outline(crack), c.tone(0.95), opacity=0.35)
        turf = ragged(c, [(1100, 460), (1380, 436), (1600, 400)], 0.1, 4)
        c.fill(outline([*turf, (1600, 300), (1100, 300)]), c.tone(0.62, GRASS))
    for x, y, size in ((1000, 690, 44), (925, 672, 22)):
        boulder(c, x, y, size, c.tone(0.8), c.tone(0.58))
    c.fill(f"{tide}V900H0z", c.fade(c.tone(0.45, SAND), c.tone(0.75, SAND)))
    for x, y, size in ((1450, 900, 170), (1270, 900, 80), (90, 910, 110)):
        boulder(c, x, y, size, c.tone(1), c.tone(0.84))
    birds(c, 900, 330)
    c.vignette(0.28)


def camp(c: Canvas) -> None:
    sky(c, 900, lift=30)
    for x, top in ((480, 380), (1200, 410)):
        peak(c, x, top, 620, 0.18, 0.25)
    far = rolling(c, 590, 10)
    pines(c, far, range(0, WIDTH, 22), 96, c.tone(0.42))
    land(c, far, c.tone(0.42))
    mist(c, 600, 60, 0.4)
    clearing = rolling(c, 632, 6)
    pines(c, clearing, [*range(0, 460, 52), *range(1220, 1640, 52)], 300, c.tone(0.7))
    land(c, clearing, c.tone(0.66, GRASS), c.tone(0.95, LEAF))
    warmth = 0.3 + 0.7 * c.palette.lamps
    c.glow(820, 725, 620, 150, EMBER, warmth * 0.8)
    for x, y, scale, flip in ((1110, 682, 0.8, True), (510, 720, 1.1, False)):
        with c.at(x, y, scale, flip=flip):
            cloth = c.tone(0.55, "#e0cfa4")
            c.fill("M40-170q-80 18-150 8q-30 90-96 146l150 16z", c.tone(0.74, "#a8946a"))
            c.fill("M40-170q-30 100-96 170h200q-70-70-104-170z", mix(cloth, FLAME, warmth * 0.5))
            c.fill("M40-140q-6 84-34 140h74q-32-56-40-140z", c.tone(1))
            c.line("M34-192l10 30M50-190l-14 28M-110-160v-16M40-168L200 4v-14", c.tone(0.9), 4)
    c.glow(820, 670, 300, 280, FLAME, warmth * 0.6)
    c.line("M744 738L824 548M900 738L816 548M820 566v34", c.tone(1), 6)
    c.line("M770 738l96-22M776 714l92 26", "#2a140a", 17)
    flame(c, 820, 724, 0.82)
    c.fill("M790 612h60q12 42-30 44q-42-2-30-44z", c.tone(1))
    c.line("M793 612q27-30 54 0", c.tone(1), 3)
    for x in range(750, 900, 28):
        boulder(c, x, 756 - abs(x - 820) / 7, 17, c.tone(0.95), mix(c.tone(0.7), FLAME, 0.45))
    c.line("M990 790l170-26", c.tone(0.98), 42)
    c.oval(986, 791, 15, 20, mix(c.tone(0.7), FLAME, 0.5))
    motes(c, scattered(c, 9, 770, 460, 110, 140), FLAME, warmth)
    pines(c, lambda _: 900, (20, 170, 1470, 1600), 760, c.tone(1))
    grass(c, lambda _: 902, range(0, WIDTH, 50), 1.5, c.tone(1))
    c.vignette(0.35)
