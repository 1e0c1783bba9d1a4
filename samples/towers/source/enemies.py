"""The invaders. Each is a function of its stride, which is -1 or 1."""

from collections.abc import Callable

from .mould import Solid, ball, block, drum, join, lathe, ring, rod

RED, GOLD, INK, SKIN, WHITE, STEEL = "#e8322f", "#ffc531", "#262033", "#ffcfa3", "#fff6e6", "#b4c0d2"


def _legs(color: str, stride: int, hip: float, radius: float, boot: str = INK, apart: float = 4) -> Solid:
    return join(*(
        rod(color, (0, side * apart, hip), (side * stride * 5, side * apart, 3), radius)
        + block(boot, radius * 3.2, radius * 2.2, 4.5, 2).at(side * stride * 5 + 1.5, side * apart, 2.3)
        for side in (-1, 1)
    ))  # fmt: skip


def _face(radius: float) -> Solid:
    head = ball(SKIN, radius).dotted("#ff7d7d", radius * 0.72, radius * 0.62, -radius * 0.25, radius * 0.27)
    return head.dotted(INK, radius * 0.9, radius * 0.36, radius * 0.15, radius * 0.18)


def _key(stride: int) -> Solid:
    """A winding key that sticks out backward."""
    bow = ring(GOLD, 3.2, 1.3).at(-9, 4, 0).paired().turned("x", 90 + stride * 35)
    return rod(GOLD, (0, 0, 0), (-8, 0, 0), 1.3) + bow


def _soldier(stride: int) -> Solid:
    coat = lathe(RED, (0, 13), (9.5, 13), (8, 19), (9.5, 28), (0, 30)).painted(
        WHITE, lambda x, y, z: (abs(abs(y) - abs(z - 23)) < 1.3) | (abs(z - 17) < 1.2)
    )
    hat = (
        lathe(INK, (0, 39), (8.3, 39), (9, 52), (0, 54), rounding=2.4)
        .painted(GOLD, lambda x, y, z: z < 41.5)
        .dotted(GOLD, 9, 0, 46, 2.6)
    )
    arms = [
        rod(RED, (0, side * 10, 27), (-side * stride * 6, side * 12, 19), 2.7)
        + ball(WHITE, 3).at(-side * stride * 7, side * 12, 17)
        for side in (-1, 1)
    ]
    return join(
        _legs("#2b55c9", stride, 14, 3.2),
        coat,
        _face(8).at(0.8, 0, 34.5),
        hat,
        *arms,
        ball(GOLD, 3.2).at(0, 10, 29).paired(),
        _key(stride).at(-8, 0, 23),
        rod(RED, (5, 0, 51), (6, 0, 56), 2),
    )


def _racer(stride: int) -> Solid:
    body = (
        rod("#12b5e8", (-16, 0, 10), (19, 0, 8.5), 8.5, 6)
        .painted(WHITE, lambda x, y, z: abs(y) < 2)
        .dotted(GOLD, 24, 0, 9, 4)
        .dotted(WHITE, 1, 7.5, 11, 3.6)
    )
    wheel = (
        lathe(INK, (0, -2.5), (7, -2.5), (7, 2.5), (0, 2.5), rounding=1.6)
        .painted(WHITE, lambda x, y, z: x * x + y * y < 14)
        .painted(RED, lambda x, y, z: (abs(x + stride * y) < 1.2) & (x * x + y * y < 14))
        .turned("x", 90)
    )
    driver = ball(GOLD, 6.4).painted(INK, lambda x, y, z: (x > 2.5) & (abs(z) < 2)).at(-5, 0, 21.5 + stride * 0.6)
    return join(
        body,
        wheel.at(-13, 11, 7).paired(),
        wheel.at(14, 10, 7).paired(),
        driver,
        block(RED, 7, 22, 2.2, 1).at(-22, 0, 21),
        rod(STEEL, (-19, 0, 14), (-22, 0, 20), 1.4),
    )


def _unshielded(stride: int) -> Solid:
    coat = lathe("#7a45d8", (0, 11), (11.5, 11), (9.5, 18), (11, 27), (0, 30)).painted(
        GOLD, lambda x, y, z: abs(z - 17) < 1.3
    )
    helm = lathe(STEEL, (0, 29), (9.5, 29), (9.5, 41), (6, 45), (0, 47), rounding=1.6).painted(
        INK, lambda x, y, z: (x > 3) & ((abs(z - 38) < 1.4) | ((abs(y) < 1.2) & (abs(z - 35) < 4)))
    )
    plume = rod("#ff4f9a", (1, 0, 48), (-5, 0, 52), 2.5, 4) + rod("#ff4f9a", (-5, 0, 52), (-13, 0, 46), 4, 1.5)
    sword = rod(WHITE, (5, -14, 21), (9 + stride * 2, -15, 46), 2, 0.8) + rod(GOLD, (1, -14, 23), (10, -14, 22), 1.4)
    return join(
        _legs(STEEL, stride, 13, 3.5, "#6c7892"), coat, helm, plume, sword, ball(STEEL, 5).at(0, 11.5, 26).paired()
    )


def _knight(stride: int) -> Solid:
    shield = (
        lathe("#2f7df6", (0, -1), (13, -1), (13, 1), (7, 3), (0, 3.6)).painted(
            WHITE, lambda x, y, z: (abs(x) < 2) | (abs(y) < 2)
        )
        + ring(GOLD, 13, 1.5)
        + ball(GOLD, 3).at(0, 0, 3)
    )
    return _unshielded(stride) + shield.turned("y", 82).turned("z", 28).at(13, 7, 19)


def _stack(stride: int) -> Solid:
    def cube(color: str, side: float) -> Solid:
        return block(color, side, side, side * 0.8).painted(
            WHITE, lambda x, y, z: abs((abs(x).clip(0, abs(y)) ** 2 + z * z) ** 0.5 - side * 0.2) < 1
        )

    head = (
        block(GOLD, 22, 22, 16, 2)
        .dotted(WHITE, 11, 5, 1.5, 4)
        .dotted(INK, 11, 4.6, 1, 2)
        .painted(INK, lambda x, y, z: (x > 10) & (abs(y) < 4) & (abs(z + 5) < 0.9))
    )
    return join(
        _legs(INK, stride, 8, 1.8, RED),
        cube("#1fb86a", 13).at(0, 0, 12),
        cube(RED, 14.5).turned("z", 20).at(stride, 0, 23),
        cube("#2f7df6", 15).turned("z", -14).at(-stride, 0, 34.5),
        head.turned("y", stride * 6).at(stride * 1.5, 0, 48),
    ).scaled(0.95, 0.95, 0.95)


def _robot(stride: int) -> Solid:
    body = (
        block("#5fc2c0", 20, 25, 20, 2.5)
        .painted(INK, lambda x, y, z: (x > 9) & (abs(y) < 8) & (abs(z) < 5.5))
        .dotted(RED, 10, 4, 0, 2.4)
        .dotted(GOLD, 10, 0, 0, 1.4)
    )
    head = (
        block(STEEL, 16, 19, 13, 2.5).painted(INK, lambda x, y, z: (x > 7) & (abs(y) < 5.5) & (abs(z + 3.6) < 1.2))
        + ball("#fff04a", 3.1).at(7, 4.6, 1.6).paired()
        + rod(RED, (0, 9, 0), (0, 11, 0), 2.6).paired()
    )
    arms = [
        rod(STEEL, (0, side * 15, 29), (9, side * 16, 22 + side * stride * 4), 3)
        + ring(RED, 3.2, 1.8).turned("x", 90).at(14, side * 16, 20 + side * stride * 5)
        for side in (-1, 1)
    ]
    return join(
        _legs("#6c7892", stride, 14, 4.2, RED, 6.5),
        body.at(0, 0, 23),
        head.at(0, 0, 40),
        *arms,
        rod(STEEL, (0, 0, 46), (0, 0, 52), 0.9),
        ball(RED, 2.5).at(0, 0, 54),
        _key(stride).at(-10, 0, 25),
    )


def _doll(dress: str, scarf: str) -> Callable[[int], Solid]:
    def pose(stride: int) -> Solid:
        body = lathe(
            dress, (0, 0), (11, 0), (15.5, 10), (15.5, 19), (11, 30), (12, 38), (8, 46), (0, 48), rounding=4
        ).painted(scarf, lambda x, y, z: z > 27 - 0.2 * x)
        body = (
            body.dotted(WHITE, 15, 0, 13, 10)
            .dotted(dress, 15.5, 0, 13, 5)
            .dotted(GOLD, 15.5, 0, 13, 2.2)
            .dotted("#1fb86a", 14.5, 6, 10, 2.3)
            .dotted(WHITE, -5, 14.5, 16, 2.5)
            .dotted(WHITE, -14, 6, 11, 2.5)
        )
        body = (
            body.dotted("#6b3420", 11, 0, 37.5, 8.8)
            .dotted(SKIN, 11.5, 0, 36, 7.4)
            .dotted(INK, 10.9, 3.2, 38, 1.5)
            .dotted("#ff7d7d", 10.5, 4.8, 34.5, 1.9)
            .dotted(RED, 11.3, 0, 33, 1.4)
        )
        return body.painted(GOLD, lambda x, y, z: z < 3).turned("x", stride * 7)

    return pose


def _dino(stride: int) -> Solid:
    green, back = "#46c23c", "#ff8a1f"
    body = rod(green, (-4, 0, 19), (4, 0, 31), 12, 9).painted(
        "#f4f0a0", lambda x, y, z: (x - 0.45 * z > -3) & (abs(y) < 7)
    )
    head = (
        block(green, 25, 18, 13, 5.5).dotted(INK, 12, 3.5, 3.5, 1.3)
        + ball(WHITE, 3.8).dotted(INK, 2.8, 1.8, 1, 2).at(-2, 6.5, 6).paired()
    )
    teeth = join(
        *(rod(WHITE, (x, y, -5), (x, y, -8.5), 1.5, 0.5).paired() for x, y in ((1, 7), (5.5, 6.6), (9.5, 3.5)))
    )
    jaw = (
        block(green, 20, 15, 5, 2.4)
        .painted("#c2254a", lambda x, y, z: (z > 2) & (abs(y) < 6) & (x < 8))
        .at(8, 0, 0)
        .turned("y", 20 + stride * 9)
        .at(3, 0, 37)
    )
    spikes = [
        rod(back, (x, 0, z), (x - 4.5, 0, z + 4.5), 3, 0.6)
        for x, z in ((1, 48), (-3, 37), (-10, 29), (-17, 21), (-24, 15))
    ]
    return join(
        _legs(green, stride, 15, 5, "#2f9a35", 9),
        body,
        (head + teeth).turned("y", -10).at(11, 0, 44),
        jaw,
        rod(green, (-9, 0, 16), (-30, stride * 5, 9), 8, 2),
        *spikes,
        rod(green, (8, 9, 28), (15, 10, 25), 2.2).paired(),
        drum(GOLD, 4, 50, 55).at(7, 0, 0),
    ).scaled(0.92, 0.92, 0.92)


ENEMIES = {
    "soldier": _soldier,
    "racer": _racer,
    "knight": _knight,
    "stack": _stack,
    "robot": _robot,
    "doll": _doll("#f0357c", GOLD),
    "dolly": _doll("#ff8a1f", "#22c4b0"),
    "dino": _dino,
    "unshielded": _unshielded,
}
