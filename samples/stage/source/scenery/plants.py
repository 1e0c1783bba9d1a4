"""Things that grow. Each stands on the origin, about 200 tall, and takes a colour and a source of chance."""

from random import Random

from ..pen import around, blend, disc, flat, line, paired, placed, scalloped, shaded, slab, softened

WOOD = "#7a4a3c"


def _puff(x: float, y: float, size: float, color: str) -> str:
    light = placed(flat(scalloped(around(7, size * 0.62)), blend(color, "#fffbd0", 0.25)), x - size / 4, y - size / 3)
    return shaded(scalloped(around(9, size, x=x, y=y)), color, light, depth=size / 5)


def tree(color: str, rng: Random) -> str:
    """A broad crown on a forked trunk."""
    trunk = shaded("M-20 4Q-8 -20 -9 -80L-38 -130L-26 -134L0 -100L24 -140L34 -132L10 -80Q8 -20 22 4z", WOOD)
    crown = [(-50, -146, 40), (52, -150, 42), (0, -186, 54)]
    return trunk + "".join(_puff(x, y + rng.uniform(-8, 8), size, color) for x, y, size in crown)


def bush(color: str, rng: Random) -> str:
    """A low mound with berries."""
    berries = "".join(disc(rng.uniform(-46, 46), rng.uniform(-36, -8), 3.5) for _ in range(6))
    return (
        _puff(-38, -6, 26, color) + _puff(40, -4, 24, color) + _puff(0, -18, 34, color) + flat(berries, "#fff4d8", 0.8)
    )


def pine(color: str, rng: Random) -> str:
    """A fir with snow on its boughs."""
    tiers = []
    for tier in range(4):
        half, y = 66 - 13 * tier, -24 - 42 * tier
        snow = flat(f"M-60 {y - 80}H60V{y - 40}q-15 16 -30 0t-30 4t-30 0t-30 0z", "#f4faff")
        tiers.append(shaded(softened([(-half, y), (0, y - 76), (half, y)], 0.14), color, snow))
    return flat(slab(-9, -30, 18, 34), WOOD) + "".join(tiers)


def palm(color: str, rng: Random) -> str:
    """A leaning palm."""
    lean = rng.uniform(-50, 50)
    trunk = f"M0 4Q{-lean / 4} -100 {lean} -190"
    frond = shaded("M0 0Q44 -52 108 6L84 -4L80 8L62 -8L54 4L38 -8z", color, depth=5)
    crown = paired("".join(placed(frond, turn=turn, scale=0.9) for turn in (34, -6, -46)))
    rings = f'<g stroke-dasharray="1 16">{line(trunk, 11, "#8a5a3c")}</g>'
    return (
        line(trunk, 17, "#b8824c") + rings + placed(crown + flat(disc(-8, 10, 9) + disc(10, 12, 9), WOOD), lean, -190)
    )


def toadstool(color: str, rng: Random) -> str:
    """A mushroom the size of a tree."""
    spots = "".join(disc(x + rng.uniform(-6, 6), y, size, size * 0.7) for x, y, size in ((-56, -158, 15), (-8, -192, 18), (50, -166, 14), (4, -154, 9)))  # fmt: skip
    stem = shaded("M-26 4Q-10 -70 -16 -140H16Q12 -70 28 4z", "#f0e0c0")
    cap = shaded("M-96 -138C-90 -232 90 -232 96 -138Q0 -150 -96 -138z", color, flat(spots, "#fff4e0"), depth=10)
    return placed(halo(color, 150), 0, -150) + flat(disc(0, -138, 92, 15), "#b89078") + stem + cap


def cactus(color: str, rng: Random) -> str:
    """A saguaro in flower."""
    left, right = rng.uniform(-90, -50), rng.uniform(-110, -70)
    limbs = f"M0 0V-160M0 {left}H-30q-18 0 -18 -18v-36M0 {right}H28q18 0 18 -18v-26"
    lit = placed(line(limbs, 19, color) + line(limbs, 3, "#fff", 0.25), -3, -2)
    return line(limbs, 28, blend(color, "#203050", 0.3)) + lit + flat(scalloped(around(5, 8, y=-176), 0.5), "#ff7ab8")


def snag(color: str, rng: Random) -> str:
    """A bare and twisted tree."""

    def bough(length: float, forks: int) -> str:
        limb = line(f"M0 0Q{rng.uniform(-18, 18):.0f} {-length / 2} 0 {-length}", 2.5 + 4.2 * forks, color)
        twigs = (placed(bough(length * 0.7, forks - 1), 0, -length, turn=side * rng.uniform(18, 52)) for side in (-1, 1) if forks)  # fmt: skip
        return limb + "".join(twigs)

    return bough(86, 4) + flat("M-28 4Q-8 -6 -8 -40H8Q8 -6 30 4z", color)


def cypress(color: str, rng: Random) -> str:
    """A swamp tree hung with moss."""
    moss = "".join(f"M{x} -200v{rng.uniform(30, 100):.0f}" for x in range(-96, 100, 16))
    trunk = shaded("M-50 6Q-12 -20 -12 -200H12Q12 -20 54 6L20 -8L8 6L-8 -10z", "#504434")
    return trunk + line(moss, 7, blend(color, "#d0e0a0", 0.35)) + "".join(_puff(x, -214 + abs(x) / 5, 40, color) for x in (-74, 74, -26, 28))  # fmt: skip


def reeds(color: str, rng: Random) -> str:
    """A clump of bulrushes."""
    tips = [(x * 2.2, -rng.uniform(50, 100)) for x in range(-14, 15, 7)]
    stalks = "".join(f"M{x / 3:.0f} 4Q{x / 3:.0f} {y / 2:.0f} {x:.0f} {y:.0f}" for x, y in tips)
    return line(stalks, 4, color) + line("".join(f"M{x:.0f} {y:.0f}l{x / 8:.0f} -16" for x, y in tips[::2]), 9, WOOD)


def kelp(color: str, rng: Random) -> str:
    """Weed that waves."""
    return "".join(line(f"M{x} 4q-18 -22 0 -44" + "t0 -44" * rng.randint(1, 4), 12, blend(color, "#102858", x / 80 + 0.2)) for x in (16, -16, 0))  # fmt: skip


def coral(color: str, rng: Random) -> str:
    """A stag's-horn coral."""
    arms = "M0 4V-104M0 -24Q-44 -28 -44 -80M0 -40Q40 -42 42 -92M-36 -44Q-66 -46 -68 -66M32 -56Q62 -54 66 -70M0 -70Q-20 -74 -22 -100"
    return placed(halo(color, 110), 0, -50) + line(arms, 16, blend(color, "#402070", 0.3)) + placed(line(arms, 10, color), -2, -2)  # fmt: skip


def bamboo(color: str, rng: Random) -> str:
    """Three tall canes."""
    joints = "".join(shaded(slab(-7, -54 * joint - 48, 14, 52, 4), color, depth=5) for joint in range(6))
    leaf = flat("M0 0Q22 -20 54 -4Q26 8 0 0z", blend(color, "#104030", 0.2))
    leaves = [placed(leaf, 0, -54 * rng.randint(2, 5), turn=rng.choice((-20, 15, 170, 200))) for _ in range(9)]
    return "".join(placed(joints + "".join(leaves[at::3]), 24 * at - 24, turn=rng.uniform(-5, 5)) for at in range(3))


def sunflower(color: str, rng: Random) -> str:
    """A tall flower."""
    stalk = line("M0 4Q10 -40 0 -80", 5, "#389048") + paired(flat("M0 -24Q14 -50 34 -42Q26 -20 0 -24z", "#48a850"))
    return stalk + shaded(scalloped(around(8, 18, y=-86), 0.5), color, depth=3) + flat(disc(0, -86, 9), "#b86828")


def halo(color: str, radius: float) -> str:
    """A soft glow about the origin."""
    stops = "".join(f'<stop offset="{at}" stop-color="{color}" stop-opacity="{alpha}"/>' for at, alpha in ((0, 0.6), (0.4, 0.22), (1, 0)))  # fmt: skip
    return f'<radialGradient id="h{color[1:]}">{stops}</radialGradient>' + flat(
        disc(0, 0, radius), f"url(#h{color[1:]})"
    )
