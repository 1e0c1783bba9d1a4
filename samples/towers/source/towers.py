"""The defenders, each at rest and in action, and the things that stand about on the tables."""

import numpy as np

from .enemies import GOLD, INK, RED, STEEL, WHITE
from .mould import Solid, ball, block, coil, drum, join, lathe, ring, rod

WOOD, GREEN, BLUE, PINK = "#eab877", "#58c832", "#2f7df6", "#ff7fb0"


def _reel(thread: str) -> Solid:
    wound = lathe(thread, *((12.2 + 0.5 * (z % 2), z * 1.0) for z in range(3, 16)), rounding=0.2)
    return lathe(WOOD, (0, 0), (17, 0), (17, 3), (12, 4), (12, 14), (16, 15), (16, 18), (0, 18), rounding=0.8) + wound


def _pea(acting: bool) -> Solid:
    straw = (
        lathe(WHITE, (0, 0), (4.2, 0), (4.2, 24), (6, 26), (6, 28), (3.5, 28), (3.5, 22), (0, 22), rounding=0.4)
        .painted(RED, lambda x, y, z: (z / 7 + np.arctan2(y, x) / 6.283) % 1 < 0.45)
        .painted(INK, lambda x, y, z: x * x + y * y < 13.5)
    )
    eyes = ball(WHITE, 3.8).dotted(INK, 3.3, 0.6, 1.2, 2.1).at(5.5, 4.8, 8.5).paired()
    head = join(
        ball(GREEN, 11.5),
        eyes,
        straw.turned("y", 90).at(-2 if acting else 2, 0, -1),
        rod("#2f9a35", (-5, 0, 9), (-12, 0, 15), 1.2, 3),
    )
    return _reel("#2f9a35") + (head.scaled(0.86, 1, 1).turned("y", -9).at(-4, 0, 29) if acting else head.at(0, 0, 28.5))


def _catapult(acting: bool) -> Solid:
    bowl = lathe(STEEL, (0, -4), (5, -3), (8.5, 1), (7.5, 1), (4.5, -2), (0, -3)).scaled(1, 0.8, 1).at(-25, 0, 0)
    spoon = rod(STEEL, (9, 0, 0), (-17, 0, 0), 2.4, 1.4) + bowl
    if not acting:
        spoon += ball("#35c8f0", 5.4).painted(WHITE, lambda x, y, z: abs(x + np.sin(z / 2) * 2) < 1).at(-25, 0, 3)
    frame = rod(WOOD, (-10, 8, 9), (2, 7, 23), 2.4) + rod(WOOD, (12, 8, 9), (2, 7, 23), 2.4)
    studs = join(*(drum(BLUE, 3, 9, 11.5, 0.6).at(x, 0, 0) for x in (-10, 0, 10)))
    wheel = drum(GOLD, 6, -1.6, 1.6).dotted(RED, 0, 0, 0, 2.8).turned("x", 90)
    return join(
        block(BLUE, 32, 21, 7).at(0, 0, 6),
        studs,
        frame.paired(),
        wheel.at(10, 12.5, 6).paired(),
        wheel.at(-10, 12.5, 6).paired(),
        rod(RED, (2, -9, 23), (2, 9, 23), 2.4),
        spoon.turned("y", 92 if acting else 14).at(2, 0, 23),
    )


def _glove(acting: bool) -> Solid:
    reach = 17 if acting else 7
    fist = join(
        block(RED, 18, 17, 17, 7.5).at(10, 0, 0),
        rod(RED, (6, 8, -1), (11, 9.5, -2), 3.8),
        drum(WHITE, 6, -1, 3).turned("y", 90),
    )
    crate = (
        block(GOLD, 20, 22, 22, 2)
        .painted(INK, lambda x, y, z: (x > 9) & (y * y + z * z < 40))
        .painted(RED, lambda x, y, z: (abs(y) > 10) & (abs(x) ** 0.6 + abs(z) ** 0.6 < 3.6))
    )
    return join(
        drum("#8a4fd8", 17, 0, 5),
        drum(STEEL, 6, 4, 11),
        crate.at(-9, 0, 21),
        coil(STEEL, 4.2, reach, 5).turned("y", 90).at(-1, 0, 22),
        fist.at(reach - 2, 0, 22),
    )


def _glue(acting: bool) -> Solid:
    orange = "#ff8a1f"
    gun = join(
        rod(orange, (-10, 0, 0), (8, 0, 0), 7.5, 6.2).painted(
            INK, lambda x, y, z: (abs(z) < 3) & (abs(x + 3) < 6) & (x % 3 < 1.2)
        ),
        rod(STEEL, (12, 0, 0), (23, 0, 0), 4.2, 1.4),
        rod("#fffbd0", (-15, 0, 0), (-21 if acting else -26, 0, 0), 3),
    )
    gun += ball("#fff3a8", 4.4).at(27, 0, 0) if acting else rod("#fff3a8", (24, 0, -1), (24, 0, -6), 0.8, 2)
    pot = lathe("#1fb8b0", (0, 0), (16, 0), (16, 9), (13, 12), (0, 12)).painted(WHITE, lambda x, y, z: abs(z - 5) < 2)
    return join(
        pot,
        rod(orange, (-8, 0, 13), (-5, 0, 27), 4.6),
        rod(INK, (1, 0, 25), (2, 0, 18), 1.8),
        gun.turned("y", -10 if acting else 0).at(-2 if acting else 0, 0, 31),
    )


def _mine(acting: bool) -> Solid:
    box = (
        block("#8a4fd8", 27, 27, 15)
        .painted(GOLD, lambda x, y, z: (abs(x).clip(0, abs(y)) + abs(z) < 5.5) | (abs(x).clip(0, abs(y)) > 11.5))
        .at(0, 0, 7.5)
    )
    lid = block(GOLD, 28, 28, 3, 1.2).painted(RED, lambda x, y, z: np.hypot(x, y) % 8 < 4)
    crank = (
        rod(STEEL, (0, -13, 8), (0, -19, 8), 1.1)
        + rod(STEEL, (0, -19, 8), (0, -19, 15), 1.1)
        + ball(RED, 2.6).at(0, -21, 15)
    )
    if not acting:
        return box + lid.at(0, 0, 16) + crank
    head = ball(WHITE, 9.5).dotted(RED, 8, 0, -4.5, 4.5).dotted(WHITE, 9, 0, -1, 4.4).dotted(
        INK, 8, 3.8, 3, 1.8
    ) + ball(RED, 2.8).at(9.5, 0, 0.5)
    horns = (rod(GREEN, (0, 3, 6), (0, 14, 11), 5, 1.2) + ball(GOLD, 2.4).at(0, 15.5, 9.5)).paired()
    return join(
        box.painted(INK, lambda x, y, z: (z > 14.5) & (abs(x) < 11) & (abs(y) < 11)),
        lid.at(14, 0, 0).turned("y", -112).at(-13, 0, 15),
        crank,
        coil(STEEL, 5, 20, 6).at(0, 0, 14),
        ring(PINK, 7, 2.6).at(0, 0, 34),
        (head + horns).at(0, 0, 43),
    )


def _candle(acting: bool) -> Solid:
    case = lathe("#35b8e8", (0, 0), (12, 0), (16, 13), (0, 13)).painted(
        WHITE, lambda x, y, z: np.arctan2(y, x) * 2.546 % 1 < 0.4
    )
    icing = join(*(ring(PINK, radius, 4.6).at(0, 0, z) for radius, z in ((12.5, 15), (7.5, 20), (2.5, 23))))
    icing = icing.painted(WHITE, lambda x, y, z: np.sin(x * 1.1) * np.sin(y * 1.3 + z) > 0.86)
    stick = drum(WHITE, 3.4, 0, 19).painted(GOLD, lambda x, y, z: (z / 7 + np.arctan2(y, x) / 6.283) % 1 < 0.5) + rod(
        INK, (0, 0, 19), (0, 0, 22), 0.6
    )
    return case + icing + stick.turned("y", 14 if acting else 0).at(0, 0, 24)


def _pencil(color: str, length: float) -> Solid:
    return (
        lathe(color, (0, 0), (2.4, 0), (2.4, length), (0, length + 8), rounding=0.2)
        .painted(WOOD, lambda x, y, z: z > length)
        .painted(color, lambda x, y, z: z > length + 5)
    )


def _cup(color: str, radius: float, height: float, drink: str) -> Solid:
    inner = radius - 2.2
    cup = lathe(
        color,
        (0, 0),
        (radius - 3, 0),
        (radius, 5),
        (radius, height),
        (inner, height),
        (inner, height - 4),
        (0, height - 4),
    )
    return cup.painted(drink, lambda x, y, z: (x * x + y * y < (inner - 0.3) ** 2) & (z > 5))


def _toy_box() -> Solid:
    chest = (
        block("#c8452f", 42, 36, 24, 2)
        .painted(GOLD, lambda x, y, z: (abs(abs(x) - 14) < 2) | (abs(z - 10) < 1.5))
        .painted(
            "#1c0f1f",
            lambda x, y, z: ((z > 11) & (abs(x) < 18) & (abs(y) < 15)) | ((abs(x) > 20) & (abs(y) < 11) & (z < 7)),
        )
    )
    lid = (
        block("#c8452f", 43, 24, 5, 2).painted(GOLD, lambda x, y, z: abs(abs(x) - 14) < 2).at(0, 12, 0).turned("x", 100)
    )
    eyes = ball("#fff04a", 2).at(0, 3.5, 0).paired().turned("z", 90)
    return join(
        chest.at(0, 0, 12), lid.at(0, -17, 24), ball(GOLD, 3.4).at(0, 18, 15), eyes.at(-8, 2, 25), eyes.at(8, -5, 25)
    ).turned("z", -24)


def _teddy() -> Solid:
    fur, pale = "#c98443", "#ffe0b0"
    head = join(
        ball(fur, 13).dotted(INK, 11.4, 5, 3.6, 1.9),
        ball(pale, 5.6).dotted(INK, 5, 0, 2.4, 2.3).at(10, 0, -2.5),
        ball(fur, 5.2).dotted(pale, 4.5, 0, 1, 3.2).at(0, 11, 10).paired(),
    )
    limbs = rod(fur, (1, 12, 23), (8, 18, 15), 4.6) + rod(fur, (4, 8, 6), (17, 13, 6), 5.8).dotted(pale, 22, 14.5, 7, 4)
    bow = (rod(RED, (11, 0, 26), (10, 7, 26), 1.4, 3.6)).paired()
    return join(
        ball(fur, 14.5).dotted(pale, 14, 0, 0, 8.5).at(0, 0, 14), head.at(1, 0, 38), limbs.paired(), bow
    ).turned("z", 100)


def props() -> dict[str, Solid]:
    """What stands on a table and is neither friend nor foe, and the two ends of the road."""
    handle = ring(WHITE, 8, 2.6).turned("x", 90)
    pencils = [
        _pencil(color, length).turned("y", 13).turned("z", turn).at(0, 0, 4)
        for color, length, turn in ((RED, 44, 0), (GOLD, 47, 200), (GREEN, 40, 140), (PINK, 42, 280), (BLUE, 36, 60))
    ]
    jar = (
        lathe("#c2203f", (0, 0), (18, 0), (19, 28), (14, 33), (0, 33), rounding=2)
        .painted(WHITE, lambda x, y, z: (abs(z - 15) < 7) & (y > 8))
        .dotted(RED, 0, 18.5, 15, 4.4)
    )
    spines = (
        rod("#3fa85a", (0, 0, 22), (0, 0, 44), 8)
        + rod("#3fa85a", (6, 0, 32), (15, 0, 33), 3.8)
        + rod("#3fa85a", (15, 0, 33), (16, 0, 42), 3.8)
    )
    teapot = join(
        ball("#3f7fe0", 20)
        .scaled(1, 1, 0.85)
        .painted(WHITE, lambda x, y, z: np.sin(np.arctan2(y, x) * 7) * np.sin(z / 2.6) > 0.7)
        .at(0, 0, 17),
        drum(WHITE, 10, 31, 35, 1.6),
        ball(GOLD, 3.4).at(0, 0, 38),
        rod("#3f7fe0", (-16, 0, 14), (-30, 0, 29), 5.5, 2.4),
        handle.at(22, 0, 20),
    )
    dial = (
        drum(RED, 18, -6, 6, 2)
        .painted(WHITE, lambda x, y, z: (z > 5) & (x * x + y * y < 210))
        .painted(
            INK,
            lambda x, y, z: (
                (z > 5) & (((abs(x) < 1) & (y < 1) & (y > -11)) | ((abs(y - x / 2) < 1.2) & (x > 0) & (x < 7)))
            ),
        )
    )
    bells = ball(GOLD, 7).at(0, 12, 39) + rod(STEEL, (0, 9, 8), (0, 13, 1.5), 1.8)
    return {
        "toy_box": _toy_box(),
        "teddy": _teddy(),
        "mug": _cup(WHITE, 18, 34, "#5a2f1a").painted(RED, lambda x, y, z: (abs(z - 17) < 6) & (x * x + y * y > 300)) + handle.at(21, 0, 18),
        "pencils": join(_cup("#2a9d9a", 16, 30, INK), *pencils),
        "ink": lathe("#27348f", (0, 0), (19, 0), (19, 17), (8, 23), (8, 27), (0, 27), rounding=2).painted(WHITE, lambda x, y, z: (abs(z - 9) < 4.5) & (y > 11)) + drum(GOLD, 10, 25, 33),
        "jam": jar + drum(WHITE, 17, 31, 38).painted(RED, lambda x, y, z: (x // 5 + y // 5) % 2 == 0),
        "teapot": teapot,
        "apple": join(*(ball("#e0302a", 15).at(4, 0, 15).turned("z", turn) for turn in range(0, 360, 72)), rod("#5a2f1a", (0, 0, 26), (2, 0, 37), 1.2), rod(GREEN, (2, 0, 33), (11, 2, 35), 1, 3.4)),
        "cactus": _cup("#d8683a", 16, 21, "#3c2418") + ring("#d8683a", 16, 2.4).at(0, 0, 20) + spines.painted("#e8ffd0", lambda x, y, z: np.sin(x * 1.6) * np.sin(z * 1.4) > 0.9) + ball(PINK, 3.6).at(-1, 1, 52),
        "clock": dial.turned("x", -84).at(0, 0, 22) + bells.paired().turned("z", 90),
        "globe": join(lathe(GOLD, (0, 0), (14, 0), (13, 3), (3, 6), (3, 14), (0, 14)), ball("#2f9df0", 18).painted("#7fd04a", lambda x, y, z: np.sin(x / 4.5 + 1) + np.sin(z / 4 + np.sin(y / 3)) + np.sin(x / 2 + z / 3) / 3 > 0.45).at(0, 0, 32), ring(GOLD, 20.5, 1.1).turned("x", 90).turned("z", 25).at(0, 0, 32)),
    }  # fmt: skip


def lamp() -> Solid:
    """The desk lamp, which leans in from the left."""
    green = "#1f8f6a"
    shade = lathe(green, (0, 6), (9, 6), (22, -14), (27, -26), (28.5, -26), (24, -11), (10, 9), (9, 20), (0, 22))
    light = lathe("#ffd88a", (26.6, -26), (21, -14), (0, -8)) + ball("#ffffff", 12).at(0, 0, -20)
    arms = (
        rod(GOLD, (-26, 0, 6), (-44, 0, 58), 2.2)
        + rod(GOLD, (-44, 0, 58), (6, 6, 92), 2.2)
        + ball(green, 5).at(-44, 0, 58)
    )
    return join(
        lathe(green, (0, 0), (23, 0), (22, 5), (6, 10), (0, 10), rounding=2).at(-26, 0, 0),
        arms,
        (shade + light.glowing()).turned("y", -58).turned("z", 38).at(16, 10, 86),
    )


TOWERS = {"pea": _pea, "catapult": _catapult, "glove": _glove, "mine": _mine, "glue": _glue, "candle": _candle}
