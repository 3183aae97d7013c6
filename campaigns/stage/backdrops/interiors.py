"""The backdrops under a roof. Each has an opening through which the hour shows."""

from campaigns.stage.backdrops.canvas import HEIGHT, WIDTH, Canvas, Point, outline
from campaigns.stage.backdrops.nature import boulder, flame, motes, pines, ragged, scattered
from campaigns.stage.backdrops.palettes import EMBER, FLAME, WICK, mix
from campaigns.stage.backdrops.settlements import arch

ALL = f"M0 0H{WIDTH}V{HEIGHT}H0z"


def _outside(c: Canvas, opening: str, x: float, top: float, bottom: float) -> None:
    p = c.palette
    with c.within(opening):
        c.box(x - 300, top, 600, bottom - top, c.fade(*p.sky))
        y = top + (bottom - top) * p.orb_height / 720
        c.glow(x + 30, y, 150, 150, p.orb, 0.55)
        c.oval(x + 30, y, 19, 19, p.orb)
        xs = range(int(x) - 200, int(x) + 200, 26)
        pines(c, lambda _: bottom, xs, (bottom - top) / 3.4, c.tone(0.45))


def _beam(c: Canvas, corners: list[Point]) -> None:
    colour = mix(c.palette.horizon, c.palette.orb, 0.4)
    paint = c.fade(f"{colour}00", f"{colour}c0", f"{colour}70", f"{colour}30", f"{colour}00")
    c.fill(outline(corners), paint, opacity=0.14 + c.palette.colour * 0.4)


def _candle(c: Canvas, x: float, y: float, height: float) -> None:
    c.glow(x, y - height - 10, 90, 90, FLAME, 0.5)
    c.box(x - 5, y - height, 10, height, "#e9d3a2", rx=2)
    c.fill(f"M{x} {y - height - 1}q-12-8 0-26q12 18 0 26z", WICK)


def _masonry(c: Canvas, left: int, top: int, w: int, h: int, dark: str, light: str) -> None:
    for row, y in enumerate(range(top, top + h, 38)):
        for x in range(left - row % 2 * 38, left + w, 76):
            c.box(x + 2, y + 2, 72, 34, mix(dark, light, c.between(0, 1)), rx=5)


def inn(c: Canvas) -> None:
    day = c.palette.colour
    wood, dark = mix("#2e190e", "#55341c", day), "#170b06"
    c.fill(ALL, c.fade(mix("#2b170d", "#7c5c3a", day), mix("#6a4222", "#d2b07a", day), wood))
    c.box(0, 560, WIDTH, 130, wood)
    c.line(
        "".join(f"M{x} 566v120" for x in range(0, WIDTH, 46)) + "M0 562H1600", dark, 3, opacity=0.5
    )
    c.box(0, 690, WIDTH, 210, c.fade(mix("#4a2a15", "#86592f", day), dark))
    boards = "".join(f"M{800 + n * 70} 690L{800 + n * 170} 900" for n in range(-12, 13))
    c.line(boards, dark, 3, opacity=0.45)
    frame = (
        "M70 0v690M540 0v690M1060 0v690M1540 0v690M0 190H1600M540 310l-110-120"
        "M1060 310l110-120M70 310l110-120M1540 310l-110-120"
    )
    c.line(frame, wood, 34, stroke_linecap="butt")
    window = arch(305, 530, 92, 260)
    _outside(c, window, 305, 270, 530)
    c.line("M305 272V530M213 380H397M213 455H397", wood, 7)
    c.line(f"{window}M196 536H414", wood, 16)
    _beam(c, [(220, 400), (395, 400), (760, 860), (380, 860)])
    chimney = "M690 0H910L940 400H1000V700H600V400H660z"
    c.fill(chimney, "#21150f")
    with c.within(chimney):
        _masonry(
            c, 600, 16, 400, 690, mix("#3b2c24", "#6d6054", day), mix("#5c4636", "#978672", day)
        )
    c.fill(
        "M676 700V560q0-84 124-84t124 84V700z",
        c.fade("#0c0503", "#57200a"),
        stroke="#2a1a12",
        stroke_width=14,
    )
    c.box(580, 396, 440, 28, wood, rx=4)
    c.line("M735 235l130 130M865 235l-130 130M742 336l24 24M858 336l-24 24", "#c3b9a8", 7)
    c.fill("M754 252h92v46q0 44-46 64q-46-20-46-64z", "#8e2a1c", stroke=wood, stroke_width=6)
    c.fill("M757 306l43-34l43 34l-6 17l-37-29l-37 29z", "#e0ad4e")
    c.glow(800, 630, 620, 420, EMBER, 0.62 - day * 0.4)
    c.glow(800, 740, 420, 80, FLAME, 0.5)
    for x, scale in ((756, 0.7), (846, 0.78), (800, 1.25)):
        flame(c, x, 688, scale)
    c.line("M730 694l130-10M750 682l124 14", dark, 16)
    for x, height in ((625, 40), (650, 26), (968, 34)):
        _candle(c, x, 396, height)
    _bar(c, wood, dark)
    for x, y, scale in ((330, 700, 1.15), (1230, 790, 1.25)):
        _table(c, x, y, scale, dark)
    c.fill("M0 0H1600V70H0z", dark)
    c.line(
        "".join(f"M{800 + n * 230} 120L{800 + n * 300} 20" for n in range(-3, 4)),
        dark,
        40,
        stroke_linecap="butt",
    )
    c.box(0, 104, WIDTH, 26, dark)
    c.vignette(0.65 - day * 0.4)


def _bar(c: Canvas, wood: str, dark: str) -> None:
    bottle = "M-13 0v-38q0-10 8-14v-18h10v18q8 4 8 14V0z"
    jug = "M-14 0q-16-26 2-42l-4-10h30l-3 10q18 16 3 42z"
    for y in (350, 455):
        for n, x in enumerate(range(1170, 1460, 44)):
            with c.group(fill=mix(("#3f6b3c", "#b9783a", "#7c2a22")[(n + y) % 3], dark, 0.25)):
                c.stamp(jug if c.between(0, 1) < 0.4 else bottle, x, y, c.between(0.8, 1.1))
        c.box(1135, y, 335, 13, wood)
    for x in (1170, 1300, 1430):
        c.oval(x, 630, 62, 62, mix(wood, FLAME, 0.2), stroke=dark, stroke_width=9)
        c.line(f"M{x - 28} 582v96M{x} 574v112M{x + 28} 582v96", dark, 2.5, opacity=0.6)
        c.line(f"M{x} 650v16M{x - 8} 648h16", "#d6a548", 7)


def _table(c: Canvas, x: float, y: float, scale: float, dark: str) -> None:
    with c.at(x, y, scale, flip=x > 800):
        c.line("M-130 20l-20 170M130 20l20 170M-140 110h280M215 110l-12 90M275 110l12 90", dark, 20)
        c.line("M200 100h90", dark, 22)
        c.oval(0, 14, 200, 32, dark)
        c.oval(0, 0, 200, 30, c.fade("#8a5326", "#4c2a13"))
        for u in (-100, 96):
            c.line(f"M{u + 16} -34q22 2 16 16t-16 10", dark, 6)
            c.fill(f"M{u - 19} 4l3-46h32l3 46z", "#2b170c")
            c.line(f"M{u - 11} -45h22", "#f3e3bd", 12)
        c.fill("M-56 12q0-26 30-26t30 26z", "#c98a40")
        _candle(c, 36, 0, 44)


def _teeth(c: Canvas, xs: range, y: float, length: float) -> str:
    """Returns stalactites, longest at the sides. With a negative length they are stalagmites."""
    paths = []
    for x in xs:
        long = length * c.between(0.35, 1) * (0.45 + abs(x - 860) / 900)
        half = abs(long) * 0.13 + 10
        points = [(x - half * 1.6, y), (x - half * 0.5, y + long * 0.45), (x, y + long)]
        points += [(x + half * 0.6, y + long * 0.4), (x + half * 1.6, y)]
        paths.append(outline(ragged(c, points, 0.05, 1)))
    return "".join(paths)


def cave(c: Canvas) -> None:
    p, crystal = c.palette, "#5fe3e0"
    lit, black = mix(mix(p.horizon, p.sky[1], 0.4), "#4f7fa0", 0.6), "#070b16"
    _outside(c, ALL, 860, 320, 610)
    for n, size in enumerate((1, 1.7, 2.7, 3.9, 5.4)):
        corners = ((-125, 60), (-120, -40), (-60, -125), (20, -150), (95, -80), (135, 0), (130, 60))
        tall = 1 + (size - 1) * 0.42
        mouth = [(860 + a * size, 500 + b * tall + (40 if b > 0 else 0)) for a, b in corners]
        rock = mix(lit, black, 0.22 + n * 0.165)
        c.fill(ALL + outline(ragged(c, [*mouth, mouth[0]], 0.11)), rock, fill_rule="evenodd")
        if n:
            reach = round(70 * size)
            c.fill(
                _teeth(
                    c, range(860 - reach, 860 + reach, 22 + 11 * n), 470 - 150 * tall, 90 + 60 * n
                ),
                rock,
            )
    c.glow(860, 480, 420, 330, p.horizon, 0.4)
    pool = (
        "M740 640h230q70 8 40 22q190 6 170 34q160 30 40 56q60 50-220 66t-380-24q-170-20-70-56"
        "q-60-34 130-52q-30-30 60-46z"
    )
    c.fill(
        pool, c.fade(mix(lit, p.horizon, 0.2), mix(black, crystal, 0.3), mix(black, crystal, 0.1))
    )
    ripples = "".join(
        f"M{x:.0f} {y:.0f}h{c.between(30, 90):.0f}" for x, y in scattered(c, 14, 730, 675, 220, 95)
    )
    c.line(ripples, p.orb, 2.5, opacity=0.4)
    _beam(c, [(770, 430), (950, 400), (1130, 800), (560, 800)])
    c.fill(
        _teeth(c, range(300, 560, 60), 770, -330) + _teeth(c, range(1230, 1460, 60), 770, -330),
        mix(lit, black, 0.86),
    )
    for x, y, scale in ((440, 770, 1.1), (1290, 775, 0.85), (1130, 655, 0.4)):
        with c.at(x, y, scale):
            c.glow(0, -50, 260, 220, crystal, 0.3 + p.lamps * 0.25)
            for angle, size in ((-52, 0.55), (44, 0.65), (-24, 0.85), (10, 1.15)):
                with c.group(transform=f"rotate({angle})scale({size})"):
                    c.fill("M-10 0l-8-96l18-30l18 30l-8 96z", mix(crystal, black, 0.45))
                    c.fill("M0 0v-126l18 30l-8 96z", crystal)
            boulder(c, 0, 22, 60, black, mix(black, crystal, 0.16))
    c.fill(_teeth(c, range(0, 1640, 85), -5, 420), black)
    c.fill(
        _teeth(c, range(0, 300, 70), 905, -460) + _teeth(c, range(1400, 1660, 70), 905, -460), black
    )
    motes(c, scattered(c, 12, 380, 420, 960, 300), crystal, 0.6)
    c.vignette(0.4)


def crypt(c: Canvas) -> None:
    lit, black = mix("#56706e", c.palette.horizon, 0.22), "#06090b"
    c.fill(ALL, mix(lit, black, 0.5))
    _masonry(c, 620, 280, 380, 340, mix(lit, black, 0.5), mix(lit, black, 0.36))
    window = arch(800, 520, 44, 180)
    _outside(c, window, 780, 340, 520)
    c.line(f"{window}M785 356V520M815 356V520M756 420h88M756 470h88", black, 5)
    c.box(0, 610, WIDTH, 290, c.fade(mix(lit, black, 0.4), mix(lit, black, 0.85)))
    joints = "".join(f"M{800 + n * 60} 610L{800 + n * 260} 900" for n in range(-6, 7))
    c.line(
        joints + "".join(f"M0 {y}H1600" for y in (630, 660, 705, 770, 860)), black, 2.5, opacity=0.4
    )
    for n, (half, floor, top) in enumerate(
        ((170, 625, 270), (290, 680, 170), (470, 770, 40), (700, 905, -150))
    ):
        stone, way = mix(lit, black, 0.52 + n * 0.135), arch(800, floor, half, floor - top)
        rim, thick = mix(stone, lit, 0.26), 16 + n * 11
        c.fill(f"M0-200H1600V{floor}H0z{way}", stone, fill_rule="evenodd")
        c.line(way[:-1], rim, thick, stroke_dasharray=f"{thick * 1.7} 4", stroke_linecap="butt")
        for x in (800 - half, 800 + half):
            for y in (floor - thick * 0.6, top + half * 1.4):
                c.box(x - thick * 0.85, y, thick * 1.7, thick * 0.6, mix(rim, lit, 0.12), rx=3)
        for side in (-1, 1) if n in (1, 2) else ():
            for y in (floor - 60 - n * 20, floor - 130 - n * 70):
                _niche(c, 800 + side * (half + 48 + n * 34), y, 0.3 + n * 0.4, mix(lit, black, 0.3))
    _beam(c, [(758, 400), (842, 400), (1020, 820), (580, 820)])
    _tomb(c, lit, black)
    for x, y, height in (
        (575, 770, 52),
        (600, 782, 30),
        (552, 784, 22),
        (1010, 778, 44),
        (1036, 786, 26),
    ):
        _candle(c, x, y, height)
    for side in (-1, 1):
        x = 800 + side * 290
        c.glow(x, 440, 230, 230, EMBER, 0.42)
        c.fill(f"M{x - 15} 466h30l-11 18v44h-8v-44z", black)
        flame(c, x, 468, 0.42)
    c.glow(800, 800, 760, 90, "#9fd8c4", 0.22)
    c.vignette(0.55)


def _niche(c: Canvas, x: float, y: float, scale: float, bone: str) -> None:
    with c.at(x, y, scale):
        c.fill(arch(0, 0, 40, 90), "#030506")
        c.fill("M-11 0v-9q-9-4-9-17a20 19 0 0 1 40 0q0 13-9 17v9z", mix(bone, "#c9c0a4", 0.3))
        c.line("M-8-23h.1M8-23h.1", "#030506", 10)
        c.line("M0-15v2M-4-5v5M4-5v5", "#030506", 2.5)


def _tomb(c: Canvas, lit: str, black: str) -> None:
    with c.at(800, 770):
        c.box(-190, -16, 380, 24, mix(lit, black, 0.6))
        c.box(-160, -106, 320, 92, c.fade(mix(lit, black, 0.7), mix(lit, black, 0.5)))
        c.fill("".join(arch(x, -26, 19, 64) for x in range(-120, 121, 60)), black, opacity=0.5)
        c.box(-172, -116, 344, 14, mix(lit, black, 0.3), rx=3)
        c.glow(110, -122, 150, 70, "#7dffb8", 0.55)
        c.fill("M-60-116l220-13v13z", "#b5ffd6")
        with c.group(transform="translate(-190 -114)rotate(-3)"):  # the lid lies ajar
            c.fill("M14-18l30-28h272l30 28z", c.fade(mix(lit, c.palette.orb, 0.3), lit))
            c.box(0, -18, 360, 18, mix(lit, black, 0.25), rx=3)
            c.line("M84-32h200M120-40l-6 16", black, 4, opacity=0.45)
