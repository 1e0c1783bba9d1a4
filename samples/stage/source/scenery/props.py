"""Buildings, stones and furniture, drawn like the plants."""

from random import Random

from ..pen import around, blend, disc, flat, line, paired, placed, shaded, slab, softened, through
from .plants import WOOD, halo

CREAM, LAMP, DARK = "#fff2dc", "#ffe488", "#2c1c40"


def _arch(x: float, y: float, width: float, height: float) -> str:
    return f"M{x - width / 2} {y}v{width / 2 - height}a{width / 2} {width / 2} 0 0 1 {width} 0v{height - width / 2}z"


def windmill(color: str, rng: Random) -> str:
    """A mill with four sails."""
    sail = line("M0 0V-96", 5, WOOD) + flat(slab(3, -96, 22, 72), CREAM) + line("M3 -78h22M3 -60h22M3 -42h22", 2, WOOD)
    tower = shaded("M-42 10L-26 -124H26L42 10z", CREAM, flat(_arch(0, 4, 22, 40), WOOD), depth=16)
    sails = "".join(placed(sail, 0, -128, turn=turn) for turn in range(rng.randint(20, 60), 360, 90))
    return tower + shaded("M-34 -120Q0 -190 34 -120z", color) + sails


def fence(color: str, rng: Random) -> str:
    """Five pickets."""
    pickets = "".join(shaded(f"M{x} 4V-44l8 -12l8 12V4z", color, depth=3) for x in range(-60, 61, 28))
    return line("M-68 -34H76M-68 -12H76", 6, blend(color, DARK, 0.25)) + pickets


def rock(color: str, rng: Random) -> str:
    """Two boulders."""
    big = softened([(-52, 8), (-42, -38), (-6, -rng.uniform(52, 74)), (36, -44), (48, 8)])
    return shaded(big, color, depth=18) + shaded(softened([(24, 8), (38, -26), (66, -22), (78, 8)]), color, depth=9)


def ship(color: str, rng: Random) -> str:
    """A pirate's sloop."""
    sails = shaded("M-64 -60Q-44 -100 -58 -140H-6Q10 -100 -6 -60zM14 -60Q32 -112 16 -168H74Q94 -112 76 -60z", CREAM)
    hull = shaded(
        "M-104 -58H-60V-44H84L120 -60Q100 0 64 6H-74Q-100 -14 -104 -58z", WOOD, line("M-110 -26H110", 7, color)
    )
    return line("M-32 -40V-160M46 -40V-196", 5, WOOD) + sails + flat("M46 -198l38 10l-38 12z", DARK) + hull


def lighthouse(color: str, rng: Random) -> str:
    """A striped tower with its lamp lit."""
    tower = shaded(
        "M-30 6L-17 -150H17L30 6z", CREAM, line("M-40 -20L40 -40M-40 -70L40 -90M-40 -120L40 -140", 22, color)
    )
    return tower + placed(halo(LAMP, 70), 0, -164) + flat(slab(-13, -178, 26, 28), LAMP) + flat("M-22 -176L0 -200L22 -176z" + slab(-24, -154, 48, 7), color)  # fmt: skip


def pyramid(color: str, rng: Random) -> str:
    """A pyramid with a gilded tip."""
    courses = line("".join(f"M-200 {y}H200" for y in range(-140, 10, 24)), 2, DARK, 0.12)
    return shaded("M-190 10L0 -190L190 10z", color, courses, flat(slab(-50, -200, 100, 44), LAMP), flat("M0 -190L60 10H200z", DARK, 0.22), depth=0)  # fmt: skip


def cabin(color: str, rng: Random) -> str:
    """A hut with its windows lit."""
    walls = shaded(
        "M-62 6V-66L0 -116L62 -66V6z", WOOD, line("M-70 -14H70M-70 -34H70M-70 -54H70M-70 -74H70", 2, DARK, 0.3)
    )
    lights = placed(halo(LAMP, 80), 0, -40) + flat(_arch(-28, -22, 24, 32) + disc(0, -78, 9), LAMP)
    return flat(slab(28, -124, 18, 40), "#887080") + walls + lights + flat(_arch(24, 6, 28, 54), DARK) + line("M-74 -60L0 -120L74 -60", 18, color)  # fmt: skip


def lollipop(color: str, rng: Random) -> str:
    """A swirl on a stick."""
    swirl = line("M0 -150a6 6 0 0 1 12 0a15 15 0 0 1 -30 0a24 24 0 0 1 48 0a33 33 0 0 1 -66 0a42 42 0 0 1 84 0a51 51 0 0 1 -102 0", 8, CREAM)  # fmt: skip
    return placed(line("M0 10V-110", 9, CREAM) + shaded(disc(0, -150, 52), color, swirl), turn=rng.uniform(-9, 9))


def cupcake(color: str, rng: Random) -> str:
    """A cake with a cherry."""
    case = shaded("M-44 6L-60 -56H60L44 6z", "#e8b070", paired(line("M10 6L12 -56M30 6L38 -56", 4, WOOD, 0.4)))
    icing = "".join(shaded(slab(-half, y, 2 * half, 34, 17), color) for half, y in ((68, -82), (50, -108), (28, -130)))
    return case + icing + shaded(disc(0, -140, 14), "#f03858", depth=4)


def grave(color: str, rng: Random) -> str:
    """A leaning headstone or cross."""
    cross = "M-9 8V-46H-28V-64H-9V-86H9V-64H28V-46H9V8z"
    stone = shaded(_arch(0, 8, 54, 78), color, line("M-12 -44H12M-14 -32H14M-9 -20H9", 3, DARK, 0.4))
    return placed(rng.choice((stone, stone, shaded(cross, color, depth=4))), turn=rng.uniform(-12, 12))


def castle(color: str, rng: Random) -> str:
    """Three turrets."""
    turrets = []
    for x, height in ((-58, 100), (60, 116), (0, 156)):
        window = flat(_arch(x, 40 - height, 13, 24), LAMP)
        roof = shaded(f"M{x - 32} {-height}Q{x - 8} {-height - 24} {x} {-height - 66}Q{x + 8} {-height - 24} {x + 32} {-height}z", blend(color, "#8030a0", 0.5))  # fmt: skip
        turrets.append(shaded(slab(x - 23, -height, 46, height + 20), color, window, depth=12) + roof)
    return flat(slab(-60, -66, 120, 86), blend(color, DARK, 0.2)) + "".join(turrets) + flat(_arch(0, 20, 26, 58), LAMP)


def gear(color: str, rng: Random) -> str:
    """A cog, half sunk."""
    holes = "".join(disc(x, y, 17) for x, y in around(5, 46))
    wheel = shaded(softened(around(12, 104, 104, 84, 84), 0.15), color) + line(disc(0, 0, 72), 3, DARK, 0.25)
    return placed(wheel + flat(holes + disc(0, 0, 10), DARK, 0.55), 0, -rng.uniform(20, 70))


def chimney(color: str, rng: Random) -> str:
    """A factory and its smoke."""
    smoke = "".join(flat(disc(50 + 16 * at, -206 - 20 * at, 14 + 5 * at), CREAM, 0.3 - 0.05 * at) for at in range(4))
    panes = flat("".join(slab(x, -50, 18, 26) for x in range(-84, 30, 30)), LAMP)
    works = shaded(
        "M-98 8V-70L-56 -100V-70L-14 -100V-70L28 -100L36 -190H62L72 8z",
        color,
        panes,
        line("M20 -168H80", 9, CREAM, 0.6),
    )
    return smoke + works


def pipe(color: str, rng: Random) -> str:
    """A loop of pipe with a gauge."""
    top = -rng.uniform(70, 130)
    run = f"M-60 6V{top + 24}q0 -24 24 -24h72q24 0 24 24V6"
    gauge = flat(disc(0, top, 23), LAMP) + flat(disc(0, top, 17), CREAM) + line(f"M0 {top}l9 -9", 3, "#d03030")
    return line(run, 24, color) + placed(line(run, 5, "#fff", 0.3), -5, -5) + paired(flat(slab(43, -30, 34, 11, 3), blend(color, DARK, 0.35))) + gauge  # fmt: skip


def volcano(color: str, rng: Random) -> str:
    """A cone that boils over."""
    lava = flat("M-50 -190H50V-140q-8 30 -18 0q-4 70 -18 4q-10 30 -18 0q-14 90 -20 0q-8 16 -26 0z", "#ff9828")
    smoke = "".join(
        flat(disc(14 * at * at / 3, -190 - 17 * at, 22 + 9 * at, 14 + 5 * at), "#38182c", 0.6) for at in range(5)
    )
    return smoke + placed(halo("#ffb028", 170), 0, -170) + shaded("M-210 10Q-70 -50 -36 -172Q0 -162 36 -172Q70 -50 210 10z", color, lava, depth=20)  # fmt: skip


def crystal(color: str, rng: Random) -> str:
    """A glowing cluster."""
    shard = flat("M-17 10L-22 -96L0 -130L22 -96L17 10z", color) + flat("M4 10V-92L0 -130L22 -96L17 10z", DARK, 0.25) + flat("M-22 -96L0 -130L4 -92z", "#fff", 0.55)  # fmt: skip
    leans = ((-26, 0.6, -36), (28, 0.7, 30), (0, 1, rng.uniform(-10, 10)))
    return placed(halo(color, 140), 0, -50) + "".join(placed(shard, x, 0, size, turn) for x, size, turn in leans)


def column(color: str, rng: Random) -> str:
    """A fluted pillar."""
    shaft = shaded(slab(-20, -190, 40, 190), color, line("M-10 0V-190M0 0V-190M10 0V-190", 3, DARK, 0.12), depth=10)
    return shaft + shaded(slab(-30, -12, 60, 18, 4) + slab(-32, -204, 64, 16, 4), color, depth=4) + paired(shaded(disc(28, -188, 11), color, depth=4))  # fmt: skip


def balloon(color: str, rng: Random) -> str:
    """A hot-air balloon, aloft."""
    bag = shaded("M-12 0C-70 -50 -46 -104 0 -104C46 -104 70 -50 12 0z", color, line(disc(0, -52, 20, 58), 12, CREAM))
    return placed(bag + line("M-10 0L-7 16M10 0L7 16", 2, WOOD) + flat(slab(-10, 14, 20, 14, 4), WOOD), 0, -rng.uniform(130, 260))  # fmt: skip


def pagoda(color: str, rng: Random) -> str:
    """Three storeys with curled eaves."""
    storey = shaded(slab(-46, -44, 92, 54), color, flat(slab(-12, -32, 24, 30), LAMP)) + shaded("M-86 -58Q-50 -48 -34 -72H34Q50 -48 86 -58Q76 -38 50 -38H-50Q-76 -38 -86 -58z", "#484068", depth=4)  # fmt: skip
    return line("M0 -160V-206", 4, LAMP) + "".join(placed(storey, 0, y, size) for y, size in ((-124, 0.66), (-68, 0.82), (0, 1)))  # fmt: skip


def gate(color: str, rng: Random) -> str:
    """A temple gate."""
    posts = paired(shaded("M48 6L44 -150H60L66 6z", color, depth=5)) + shaded(slab(-80, -124, 160, 14), color, depth=4)
    return posts + line("M-88 -156Q0 -142 88 -156", 15, color) + line("M-96 -168Q0 -152 96 -168", 10, "#484068")


def tower(color: str, rng: Random) -> str:
    """A block of flats at night."""
    height, half = rng.uniform(120, 260), rng.choice((36, 45, 54))
    cells = [(x, y) for x in range(9 - half, half - 9, 18) for y in range(14 - int(height), 0, 20)]
    lit = "".join(slab(x, y, 9, 11) for x, y in cells if rng.random() < 0.45)
    neon = rng.choice(("#38f0e8", "#ff48b0"))
    return shaded(slab(-half, -height, 2 * half, height + 10), color, flat(lit, LAMP, 0.8)) + line(f"M{-half} {-height}h{2 * half}M0 {-height}v-22", 3, neon)  # fmt: skip


def sign(color: str, rng: Random) -> str:
    """A neon sign on a post."""
    star, heart = through(around(5, 26, 11)), "M0 22C-50 -10 -14 -36 0 -10C14 -36 50 -10 0 22z"
    tube = slab(-48, -36, 96, 72, 14) + rng.choice((star, heart, "M-28 0H28M10 -18L28 0L10 18"))
    return line("M0 6V-110", 8, "#484070") + placed(flat(slab(-56, -44, 112, 88, 18), "#140c28") + halo(color, 130) + line(tube, 7, color) + line(tube, 2.5, "#fff"), 0, -150)  # fmt: skip


def lamp(color: str, rng: Random) -> str:
    """A street lantern."""
    cage = flat("M-10 -140L-16 -172H16L10 -140z", color) + flat(
        "M-22 -170L0 -190L22 -170z" + slab(-12, -22, 24, 28, 4), DARK
    )
    return line("M0 0V-140M-10 -139H10", 6, DARK) + placed(halo(color, 100), 0, -156) + cage


def tent(color: str, rng: Random) -> str:
    """A striped big top."""
    stripes = flat("".join(f"M0 -170L{x} -70V10h22V-70z" for x in range(-99, 100, 44)), CREAM)
    canvas = shaded("M-92 8L-84 -70H-102Q-30 -104 0 -160Q30 -104 102 -70H84L92 8z", color, stripes, depth=12)
    door = flat("M-26 8Q-4 -24 0 -60Q4 -24 26 8z", LAMP) + placed(halo(LAMP, 70), 0, -16)
    return line("M0 -150V-190", 3, CREAM) + flat("M0 -192l30 9l-30 9z", LAMP) + canvas + door + flat("".join(disc(x, -69, 9) for x in range(-93, 95, 17)), blend(color, DARK, 0.2))  # fmt: skip


def wheel(color: str, rng: Random) -> str:
    """A big wheel."""
    rim = around(12, 96, y=-130)
    frame = disc(0, -130, 96) + disc(0, -130, 60) + "".join(f"M0 -130L{x:.0f} {y:.0f}" for x, y in rim)
    cars = "".join(flat(slab(x - 11, y, 22, 18, 7), (color, "#58d0e8")[at % 2]) + placed(halo(LAMP, 16) + flat(disc(0, 0, 3)), x, y) for at, (x, y) in enumerate(rim))  # fmt: skip
    return line(frame, 2.5, CREAM) + line("M-50 10L0 -130L50 10", 7, color) + cars


def igloo(color: str, rng: Random) -> str:
    """A snow house with a warm door."""
    blocks = line(
        "M-90 -22H90M-90 -48H90M-40 -22V-48M10 -22V-48M54 -22V-48M-16 -48V-80M30 -48V-80M-60 4V-22", 2, "#4878b0", 0.5
    )
    return shaded("M-84 6C-84 -100 84 -100 84 6z", color, blocks, depth=14) + placed(halo(LAMP, 80), 16, -10) + flat(_arch(16, 6, 56, 52), color) + flat(_arch(16, 6, 36, 40), "#ffb858")  # fmt: skip


def rocket(color: str, rng: Random) -> str:
    """A rocket on its fins."""
    hull = shaded(
        "M-22 -20C-50 -100 -30 -160 0 -200C30 -160 50 -100 22 -20z",
        CREAM,
        flat(slab(-50, -200, 100, 48), color),
        depth=14,
    )
    return paired(shaded("M24 -84Q70 -60 58 6L20 -30z", color)) + hull + flat(disc(0, -114, 18), color) + flat(disc(0, -114, 12), "#68c8ff")  # fmt: skip


def dome(color: str, rng: Random) -> str:
    """A glasshouse on the moon."""
    glass = flat("M-90 -10C-90 -130 90 -130 90 -10z", color, 0.4) + line("M-90 -10C-90 -130 90 -130 90 -10M-40 -10Q-40 -80 0 -100Q40 -80 40 -10M-78 -54H78", 3, "#e0f4ff", 0.8)  # fmt: skip
    return placed(halo(color, 130), 0, -30) + flat(disc(-30, -24, 24) + disc(24, -30, 32), "#58c868") + glass + shaded(slab(-100, -16, 200, 26, 6), "#c8c8e0")  # fmt: skip


def boxes(color: str, rng: Random) -> str:
    """Two tiers of an opera house, with an audience in the dark."""
    tiers = []
    for y in (0, -130):
        heads = "".join(disc(x + rng.uniform(-5, 5), y - 46, 13) for x in (-34, 0, 34) if rng.random() < 0.8)
        front = shaded(f"M-72 {y - 40}H72Q70 {y} 40 {y}H-40Q-70 {y} -72 {y - 40}z", color) + line(f"M-60 {y - 28}q20 22 40 0q20 22 40 0q20 22 40 0", 3, "#882038")  # fmt: skip
        tiers.append(flat(_arch(0, y - 30, 124, 92), "#180410") + line(_arch(0, y - 30, 124, 92), 5, color) + flat(heads, "#683048") + front + placed(halo(LAMP, 44) + flat(disc(0, 0, 5), CREAM), 106, y - 76))  # fmt: skip
    return "".join(tiers)


def drape(color: str, rng: Random) -> str:
    """A tall curtain, tied in the middle."""
    folds = paired(line("M20 -420Q20 -220 4 -130Q14 -60 14 6M66 -420Q56 -220 12 -130Q36 -60 38 6", 8, DARK, 0.25))
    return shaded("M-120 -420Q-100 -220 -22 -130Q-56 -60 -58 6H58Q56 -60 22 -130Q100 -220 120 -420z", color, folds, depth=12) + line("M-24 -132Q0 -120 24 -132M14 -126v34", 8, "#ffc848")  # fmt: skip
