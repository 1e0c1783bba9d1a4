"""Heads, and what grows from them. Of a pair at the sides, only the right one is drawn."""

from ..pen import INK, around, cord, disc, flat, inked, line, paired, placed, scalloped, slab, softened

Parts = dict[str, dict[str, str]]

PINK, BONE, GOLD = "#ff9fb8", "#fff3d8", "#ffc93c"


def _head(outline: str, gloss: tuple[float, float]) -> dict[str, str]:
    shine = flat(disc(0, 0, 20, 9), opacity=0.6) + flat(disc(-29, 5, 5), opacity=0.6)
    return {"skin": inked(outline, width=8, depth=16), "plain": placed(shine, *gloss, turn=-38)}


HEADS: Parts = {
    "round": _head(disc(0, 0, 100, 98), (-48, -64)),
    "egg": _head("M0 -110C56 -110 92 -40 92 16C92 70 52 98 0 98C-52 98 -92 70 -92 16C-92 -40 -56 -110 0 -110z", (-36, -70)),
    "pear": _head("M0 -102C50 -102 72 -70 80 -32C86 -6 108 10 108 42C108 84 56 98 0 98C-56 98 -108 84 -108 42C-108 10 -86 -6 -80 -32C-72 -70 -50 -102 0 -102z", (-36, -68)),
    "wide": _head("M0 -82C70 -82 114 -44 114 16C114 72 66 98 0 98C-66 98 -114 72 -114 16C-114 -44 -70 -82 0 -82z", (-58, -48)),
    "block": _head(slab(-96, -90, 192, 188, 52), (-54, -62)),
    "drop": _head("M12 -138C20 -96 98 -66 98 14C98 68 54 98 0 98C-54 98 -98 68 -98 14C-98 -60 -26 -84 12 -138z", (-42, -50)),
    "cloud": _head(scalloped(around(10, 90), 0.6), (-44, -64)),
    "spiky": _head(softened(around(14, 120, 90), 0.22), (-42, -58)),
    "sheet": _head("M-94 0C-94 -66 -54 -102 0 -102C54 -102 94 -66 94 0C94 40 98 62 106 90C88 104 76 96 64 86C50 108 34 108 20 90C6 108 -12 108 -24 90C-38 108 -54 108 -66 86C-78 98 -92 102 -106 90C-98 62 -94 40 -94 0z", (-44, -66)),
    "gem": _head(softened([(-54, -94), (54, -94), (112, 0), (62, 98), (-62, 98), (-112, 0)], 0.2), (-42, -66)),
    "star": _head(softened(around(5, 152, 84, y=8), 0.33), (-34, -52)),
    "jelly": _head("M0 -86C62 -86 92 -36 98 20C100 44 114 54 114 74C114 100 60 98 0 98C-60 98 -114 100 -114 74C-114 54 -100 44 -98 20C-92 -36 -62 -86 0 -86z", (-44, -52)),
}  # fmt: skip

BEHIND: Parts = {
    "mane": {"accent": inked(softened(around(13, 146, 108), 0.3), depth=12)},
    "petals": {"accent": "".join(placed(inked(disc(0, -108, 28, 34)), turn=turn) for turn in range(18, 360, 36))},
}

SIDES: Parts = {
    "cat": {"skin": inked("M22 -80Q56 -122 88 -130Q104 -86 88 -34z"), "plain": flat("M48 -80Q64 -102 80 -109Q88 -84 82 -56z", PINK)},
    "bunny": {"skin": placed(inked(disc(0, 0, 24, 58)), 50, -114, turn=16), "plain": placed(flat(disc(0, 0, 10, 40), PINK), 50, -114, turn=16)},
    "bear": {"skin": inked(disc(70, -74, 32)) + flat(disc(71, -75, 16), INK, 0.25)},
    "mouse": {"skin": inked(disc(88, -70, 48)), "plain": flat(disc(89, -70, 31), PINK)},
    "floppy": {"accent": inked("M56 -72C110 -92 146 -20 136 24C128 54 96 44 88 10z")},
    "fins": {"accent": inked("M80 -18Q110 -58 146 -50Q136 -30 148 -12Q134 0 142 22Q112 42 80 30z") + line("M96 -6L128 -32M98 6L130 -8M98 18L124 18", 4, opacity=0.4)},
    "batwings": {"accent": inked("M74 -10Q94 -74 144 -88Q176 -50 172 2Q156 -16 142 8Q124 -8 112 22Q98 12 80 36z") + line("M143 -84L142 2M143 -84Q120 -40 112 14", 4, opacity=0.5)},
    "wings": {"plain": placed(inked(disc(0, 0, 38, 19), "#dff6ff"), 118, 6, turn=8) + placed(inked(disc(0, 0, 52, 27), "#dff6ff") + line("M-30 0H28", 4, "#9cc8e8"), 112, -48, turn=-38)},
    "feathers": {"skin": inked("M80 0Q106 -52 158 -58Q170 -38 146 -22Q166 -8 138 8Q148 30 116 32Q106 50 80 44z")},
    "horns": {"plain": inked("M34 -74Q72 -88 78 -138Q116 -92 76 -46z", BONE)},
    "ram": {"accent": inked("M44 -72C84 -116 146 -78 138 -24C132 18 78 18 74 -22z") + line("M78 -60C108 -70 124 -36 110 -20C100 -12 92 -24 100 -32", 5)},
    "antlers": {"accent": cord("M40 -70Q76 -100 80 -158M68 -106Q104 -106 118 -136M76 -128Q54 -134 48 -154", 11)},
    "antennae": {"accent": line("M28 -76Q34 -120 60 -132", 7) + inked(disc(64, -134, 15), depth=4)},
    "bolts": {"accent": inked(slab(80, -16, 36, 30)) + inked(slab(106, -30, 22, 58, 7))},
    "claws": {"skin": cord("M84 30Q122 20 124 -20", 13) + inked("M122 -14C82 -24 86 -80 114 -98L126 -56L152 -88C172 -56 160 -12 122 -14z")},
}  # fmt: skip

NECKS: Parts = {
    "scarf": {"accent": inked("M-62 84L-112 100L-92 108L-98 128L-48 98z") + inked("M-80 62Q0 104 80 62Q90 76 78 88Q0 128 -78 88Q-90 76 -80 62z")},
    "bowtie": {"accent": paired(inked("M0 98L38 78Q48 98 38 118z", depth=4)) + inked(disc(0, 98, 11), depth=3)},
    "beard": {"plain": inked("M-70 30Q-40 44 0 26Q40 44 70 30Q88 66 62 86Q60 114 30 114Q18 136 0 140Q-18 136 -30 114Q-60 114 -62 86Q-88 66 -70 30z", "#f6f2f8") + paired(line("M22 88Q22 100 16 108M48 66Q52 76 46 86", 4, opacity=0.25))},
}  # fmt: skip

LIMBS: Parts = {
    "hand": {"skin": inked(disc(0, 0, 22), width=7)},
    "foot": {"accent": inked("M-28 14Q-32 -18 0 -18Q36 -16 36 14z", width=7)},
}
