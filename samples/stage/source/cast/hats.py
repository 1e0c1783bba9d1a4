"""What sits on a head, drawn with the crown of the head at the origin."""

from ..pen import INK, around, cord, disc, flat, inked, line, paired, placed, scalloped, slab, softened
from .heads import BONE, GOLD, Parts

_LEAF = inked("M0 0Q8 -40 56 -36Q48 6 0 0z", depth=5) + line("M10 -7L36 -24", 3.5, opacity=0.4)
_FLAME = "M0 16C-46 16 -52 -24 -30 -48Q-26 -34 -16 -32C-22 -58 -6 -76 12 -88C8 -60 42 -52 42 -18C42 4 24 16 0 16z"
_DOME = "M-74 34C-74 -46 74 -46 74 34Q0 16 -74 34z"
_SHARD = inked("M-15 20L-19 -40L0 -66L19 -40L15 20z", "#fff", flat("M2 20V-66H30V20z", INK, 0.15), depth=0)
_SPOTS = disc(-56, -4, 15, 12) + disc(2, -30, 20, 13) + disc(62, -2, 17, 13) + disc(6, 8, 10, 7)

HATS: Parts = {
    "tuft": {"accent": inked("M-38 22Q-58 -6 -42 -26Q-32 -10 -20 -8Q-26 -44 8 -54Q0 -28 12 -14Q24 -36 50 -30Q34 -14 38 20Q20 12 10 28Q-12 12 -38 22z")},
    "mohawk": {"accent": inked("M-26 18L-50 -30L-22 -20L-18 -66L4 -34L28 -64L28 -22L54 -30L26 18L0 38z")},
    "sprout": {"accent": cord("M0 8Q-4 -10 2 -24", 6) + placed(_LEAF, 2, -22) + placed(_LEAF, 0, -20, 0.8, -110)},
    "palm": {"accent": "".join(placed(_LEAF, 0, 6, 1.3, turn) for turn in (-146, 32, -100, -14, -58))},
    "flame": {"accent": inked(_FLAME), "plain": placed(flat(_FLAME, "#fffbe0"), 0, 0, 0.48)},
    "candle": {"plain": inked(slab(-16, -30, 32, 44, 8), BONE) + line("M-6 -28V-14M6 -28V-6", 4, opacity=0.2), "accent": placed(inked(_FLAME, width=11), 0, -44, 0.5)},
    "crown": {"accent": inked("M-48 20L-60 -42L-28 -16L0 -56L28 -16L60 -42L48 20Q0 30 -48 20z") + "".join(inked(disc(x, y, 8), width=5, depth=2) for x, y in ((-60, -46), (0, -60), (60, -46))), "plain": inked(disc(0, 2, 9), "#ff4868", width=4, depth=2) + paired(flat(disc(30, 5, 5)))},
    "tophat": {"accent": placed(inked(disc(0, 12, 72, 15)) + inked("M-42 10L-50 -66Q0 -80 50 -66L42 10Q0 20 -42 10z", depth=12), turn=-7), "plain": placed(inked("M-42 10L-44 -10Q0 0 44 -10L42 10Q0 20 -42 10z", GOLD, width=5, depth=0), turn=-7)},
    "witch": {"accent": inked(disc(0, 22, 104, 20)) + inked("M-54 18Q-30 -30 -12 -78Q24 -96 62 -58Q36 -66 26 -54Q38 -10 54 18Q0 34 -54 18z", depth=10), "plain": line("M-42 6Q0 20 42 6", 11, GOLD) + inked(slab(-11, 2, 22, 22, 4), BONE, width=4, depth=0)},
    "mushroom": {"accent": inked("M-116 34C-110 -78 110 -78 116 34Q114 52 88 46Q0 26 -88 46Q-114 52 -116 34z", depth=11), "plain": flat(_SPOTS, "#fff8ec")},
    "flower": {"accent": inked(scalloped(around(6, 24, x=42, y=4), 0.5), depth=4), "plain": inked(disc(42, 4, 12), GOLD, width=5, depth=3)},
    "bow": {"accent": placed(paired(inked("M0 0Q30 -42 50 -26Q60 0 48 24Q28 34 0 0z") + line("M12 0L30 -6", 4)) + inked(disc(0, 0, 12), depth=3), 32, 2, turn=18)},
    "cap": {"accent": inked(disc(0, -28, 9, 7), depth=0) + inked(_DOME) + inked("M-10 24Q70 4 118 36Q110 50 74 42Q30 30 -10 24z", depth=4), "plain": flat(softened(around(5, 17, 8, x=6, y=-2), 0.15))},
    "beanie": {"accent": inked("M-70 26C-70 -54 70 -54 70 26z", "#fff", line("M-34 -30V26M0 -40V26M34 -30V26", 5, opacity=0.15)), "plain": inked("M-78 18Q0 -4 78 18Q86 32 78 44Q0 22 -78 44Q-86 32 -78 18z", BONE, depth=4) + inked(scalloped(around(8, 16, y=-46)), BONE, width=5, depth=4)},
    "viking": {"accent": inked(_DOME) + inked(slab(-9, -32, 18, 56, 6), depth=0) + inked("M-78 22Q0 2 78 22V42Q0 22 -78 42z", depth=4), "plain": paired(inked("M58 -6Q90 -12 92 -60Q126 -4 72 20z", BONE) + flat(disc(24, 24, 4) + disc(56, 28, 4), BONE))},
    "chef": {"accent": inked("M-44 -4C-96 -14 -76 -76 -34 -60C-24 -96 28 -96 36 -60C78 -76 96 -14 44 -4z") + inked("M-48 -8Q0 -16 48 -8V24Q0 14 -48 24z", depth=5) + paired(line("M18 -14L22 -36", 4, opacity=0.3))},
    "pirate": {"accent": inked("M-108 24Q-70 8 -60 -26Q0 -84 60 -26Q70 8 108 24Q96 46 70 38Q0 18 -70 38Q-96 46 -108 24z"), "plain": line("M-92 27Q-80 32 -68 27Q0 8 68 27Q80 32 92 27", 5, GOLD) + line("M-24 -28L24 2M24 -28L-24 2", 6, BONE) + flat(disc(0, -20, 16, 14) + slab(-9, -12, 18, 14, 4)) + flat(disc(-6, -20, 4) + disc(6, -20, 4), INK)},
    "sailor": {"plain": inked("M-50 14L-70 -18Q0 -56 70 -18L50 14z"), "accent": inked("M-54 0Q0 -14 54 0V22Q0 10 -54 22z", depth=3) + inked(disc(0, -40, 11), depth=3)},
    "halo": {"accent": cord(disc(0, -30, 52, 13), 9)},
    "propeller": {"accent": line("M0 -10V-44", 7) + inked("M-54 22C-54 -38 54 -38 54 22Q0 10 -54 22z"), "plain": inked("M-18 16Q-18 -10 0 -22Q18 -10 18 16z", BONE, width=4, depth=0) + inked(disc(-28, -48, 28, 8), GOLD, width=5, depth=3) + inked(disc(28, -48, 28, 8), "#58c8f8", width=5, depth=3)},
    "cherry": {"plain": inked("M-50 22Q-64 0 -34 -6Q-30 -26 0 -22Q30 -26 34 -6Q64 0 50 22Q36 36 22 24Q4 42 -14 24Q-34 38 -50 22z", "#fffaf0") + line("M2 -50Q6 -72 24 -78", 5), "accent": inked(disc(0, -36, 20), depth=5)},
    "crystals": {"accent": placed(_SHARD, -36, 10, 0.75, -30) + placed(_SHARD, 36, 10, 0.85, 28) + _SHARD},
    "bolt": {"accent": inked("M-8 16L2 -20L-28 -20L0 -80L36 -80L14 -44L42 -44z", depth=5)},
    "jester": {"accent": inked("M-26 14Q-22 -44 0 -66Q22 -44 26 14z", "#ccc") + paired(inked("M0 18Q30 -56 76 -36Q102 -22 106 10Q80 -14 64 4L68 34z")), "plain": cord("M-66 32Q0 8 66 32", 9, GOLD) + "".join(inked(disc(x, y, 11), GOLD, width=5, depth=3) for x, y in ((-107, 18), (0, -70), (107, 18)))},
    "cowboy": {"accent": inked("M-52 16Q-54 -58 -22 -54Q0 -40 22 -54Q54 -58 52 16z", "#fff", line("M-60 0Q0 14 60 0", 15, opacity=0.45)) + inked("M-114 -2Q-80 20 0 14Q80 20 114 -2Q116 44 0 36Q-116 44 -114 -2z", depth=5)},
    "shell": {"accent": inked("M-26 20L-56 -12Q-62 -40 -36 -40Q-30 -66 -10 -54Q0 -68 12 -54Q32 -66 38 -40Q62 -40 56 -12L26 20z") + paired(line("M6 12L11 -50M16 12L36 -36", 4, opacity=0.4))},
    "fez": {"accent": inked("M-42 18L-32 -44Q0 -54 32 -44L42 18Q0 28 -42 18z", depth=9), "plain": cord("M0 -48Q44 -54 50 -18", 3, GOLD) + inked("M50 -22L60 6H40z", GOLD, width=5, depth=0)},
    "acorn": {"accent": cord("M0 -24Q0 -42 14 -50", 8) + inked("M-88 34C-84 -48 84 -48 88 34Q84 48 66 42Q0 24 -66 42Q-84 48 -88 34z", "#fff", paired(line("M-80 -40L0 40M-44 -40L36 40M-8 -40L72 40M28 -40L108 40", 4, opacity=0.25)))},
    "bulb": {"plain": line("M0 4C-8 -60 44 -80 56 -48", 7), "accent": flat(disc(58, -30, 32), opacity=0.3) + inked(disc(58, -30, 18), width=5, depth=0)},
    "hardhat": {"accent": inked(_DOME) + inked("M-90 28Q0 4 90 28Q96 40 86 44Q0 22 -86 44Q-96 40 -90 28z", depth=3), "plain": inked(disc(0, -6, 19), "#c8d0e0", width=5) + flat(disc(0, -6, 11), "#fffbd0")},
    "goggles": {"accent": cord("M-68 36Q0 8 68 36", 12) + paired(inked(disc(28, 18, 27), depth=3)), "plain": "".join(inked(disc(x, 18, 17), "#a8ecff", line(f"M{x - 9} 20l10 -11", 5, "#fff"), width=4) for x in (-28, 28))},
    "headphones": {"accent": cord("M-104 80C-104 -36 104 -36 104 80", 11) + paired(inked(slab(88, 62, 36, 70, 17)))},
    "unicorn": {"accent": inked("M-18 22L0 -70L18 22Q0 32 -18 22z", "#fff", line("M-20 10L20 -4M-20 -14L20 -28M-20 -36L20 -50", 4, opacity=0.4), depth=5)},
}  # fmt: skip
