"""Eyes, brows, mouths, noses, markings and what is worn on a face."""

from collections.abc import Callable

from ..pen import INK, around, disc, flat, inked, line, paired, placed, slab, softened, within
from .heads import BONE, GOLD, Parts

_WHITE, _THROAT, _TONGUE = "#fff", "#5a1838", "#ff7890"
_LAYOUTS = {"": ((-38, -6, 1), (38, -6, 1)), "1": ((0, -14, 1.6),), "3": ((-46, -2, 0.8), (46, -2, 0.8), (0, -30, 0.8))}


def _eyes(eye: Callable[[int], str], layout: str = "") -> str:
    """`eye` is told which side it is on, -1 or 1."""
    return "".join(placed(eye(-1 if x < 0 else 1), x, y, scale) for x, y, scale in _LAYOUTS[layout])


def _ball(across: float, down: float, *inside: str, color: str = _WHITE) -> str:
    return inked(disc(0, 0, across, down), color, *inside, width=5, depth=0)


def _pupil(x: float, y: float, size: float) -> str:
    return flat(disc(x, y, size, 1.15 * size), INK) + flat(disc(x - 0.35 * size, y - 0.45 * size, 0.38 * size))


def _plain(side: int) -> str:
    return _ball(22, 25, _pupil(-3 * side, 2, 13))


def _shiny(side: int) -> str:
    return _ball(19, 24, flat(disc(0, 20, 16, 13), "#7a58b8"), flat(disc(-6, -9, 8.5) + disc(8, 9, 4)), color=INK)


def _lashes(side: int) -> str:
    lashes = line(f"M{16 * side} -14l{13 * side} -8M{19 * side} -5l{13 * side} -2M{9 * side} -21l{8 * side} -11", 5)
    return lashes + _ball(20, 24, flat(disc(-2 * side, 2, 16, 19), "#38a8b8"), _pupil(-2 * side, 2, 11))


def _slit(side: int) -> str:
    outline = f"M{-22 * side} 6Q{-10 * side} -26 {25 * side} -16Q{28 * side} 22 0 20Q{-16 * side} 19 {-22 * side} 6z"
    return inked(outline, "#ffe45c", flat(disc(0, 0, 6.5, 17), INK), flat(disc(-6, -6, 4)), width=5, depth=0)


_SHUT: dict[str, Callable[[int], str]] = {
    "closed": lambda side: line("M-18 2Q0 16 18 2", 7, _WHITE),
    "glad": lambda side: line("M-18 8Q0 -22 18 8", 8, _WHITE),
    "wince": lambda side: line(f"M{16 * side} -14L{-14 * side} 1L{16 * side} 14", 8, _WHITE),
    "out": lambda side: line("M-14 -14L14 14M14 -14L-14 14", 8, _WHITE),
}

EYES: Parts = {
    "bright": {"plain": _eyes(_plain)},
    "shiny": {"plain": _eyes(_shiny)},
    "lashes": {"plain": _eyes(_lashes)},
    "slit": {"plain": _eyes(_slit)},
    "dots": {"line": _eyes(lambda side: flat(disc(0, 2, 11.5, 15))), "plain": _eyes(lambda side: flat(disc(-3, -4, 4.5)))},
    "goggly": {"plain": _eyes(lambda side: _ball(25 + 3 * side, 26 + 3 * side, _pupil(-2 * side, 3 * side, 8)))},
    "sleepy": {"plain": _eyes(lambda side: _ball(22, 23, _pupil(0, 5, 12))), "skin": _eyes(lambda side: inked("M-23 -1C-23 -32 23 -32 23 -1z", "#ddd0e0", width=5, depth=0))},
    "hollow": {"plain": _eyes(lambda side: flat(disc(0, 0, 22, 25), INK) + flat(disc(-2 * side, 3, 5.5), "#b8fff0"))},
    "glow": {"plain": _eyes(lambda side: flat(disc(0, 0, 29, 31), "#fff6a0", 0.3) + _ball(19, 22, flat(disc(0, 1, 11, 14)), color="#ffe868"))},
    "cyclops": {"plain": _eyes(lambda side: inked(disc(0, 0, 23), _WHITE, flat(disc(0, 1, 14), "#38b878"), _pupil(0, 1, 8), width=3.5, depth=0), "1")},
    "three": {"plain": _eyes(_plain, "3")},
    **{name + layout: {"line": _eyes(eye, layout)} for name, eye in _SHUT.items() for layout in _LAYOUTS},
}  # fmt: skip

BROWS: Parts = {
    "stern": {"line": paired(line("M20 -34L54 -45", 8, _WHITE))},
    "bushy": {"line": paired(flat("M10 -24Q8 -36 18 -40L70 -62Q68 -50 74 -46Q50 -32 10 -24z"))},
    "furious": {"line": paired(line("M14 -18L60 -40", 13, _WHITE)), "plain": placed("".join(placed(line("M5 -16Q5 -5 16 -5", 6, "#ff3850"), turn=turn) for turn in range(0, 360, 90)), 66, -62, turn=15)},
    "raised": {"line": paired(line("M24 -48Q40 -58 56 -46", 6, _WHITE))},
    "worried": {"line": paired(line("M20 -46Q36 -34 56 -34", 6, _WHITE)), "plain": inked("M78 -66Q96 -40 90 -32Q78 -20 68 -32Q62 -42 78 -66z", "#a8e4ff", width=4, depth=3)},
    "dizzy": {"plain": "".join(inked(softened(around(5, size, size / 2, x=x, y=y), 0.15), GOLD, width=4, depth=2) for x, y, size in ((-70, -66, 18), (-20, -52, 12), (66, -70, 21)))},
}  # fmt: skip


def _open(outline: str, *inside: str) -> dict[str, str]:
    return {"plain": flat(outline, _THROAT) + within(outline, *inside) + line(outline, 5.5)}


def _shut(outline: str, behind: str = "") -> dict[str, str]:
    return ({"plain": behind} if behind else {}) | {"line": line(outline, 6.5, _WHITE)}


def _tooth(outline: str, color: str = _WHITE) -> str:
    return inked(outline, color, width=4, depth=0)


MOUTHS: Parts = {
    "smile": _shut("M-20 36Q0 58 20 36"),
    "smirk": _shut("M-18 44Q8 54 26 34M22 30L31 36"),
    "purr": _shut("M-26 36Q-14 54 0 36Q14 54 26 36"),
    "flat": _shut("M-17 47Q0 41 17 47"),
    "zigzag": _shut("M-30 46L-18 38L-6 50L6 38L18 50L30 42"),
    "fang": _shut("M-28 36Q0 52 28 36", paired(_tooth("M8 44L17 62L23 40z"))),
    "buck": _shut("M-25 36Q0 48 25 36", _tooth("M-13 42V60H13V42zM0 42V60")),
    "tongue": _shut("M-24 36Q0 52 24 36", _tooth("M-6 44C-8 74 22 72 19 40z", _TONGUE)),
    "oh": _open(disc(0, 46, 10, 12), flat(disc(0, 57, 9), _TONGUE)),
    "grin": _open("M-30 32Q0 38 30 32C28 72 -28 72 -30 32z", flat(disc(0, 65, 17, 13), _TONGUE), flat(slab(-30, 26, 60, 17))),
    "teeth": _open("M-40 30Q0 42 40 30C36 72 -36 72 -40 30z", flat(slab(-44, 20, 88, 60)), line("M-40 42L-28 52L-18 42L-9 56L0 44L9 56L18 42L28 52L40 42", 3.5)),
    "laugh": _open("M-34 28Q0 34 34 28C34 84 -34 84 -34 28z", flat(disc(0, 72, 22, 18), _TONGUE)),
    "snarl": _open("M-36 62C-40 20 40 20 36 62Q34 72 22 68Q0 62 -22 68Q-34 72 -36 62z", flat(disc(0, 70, 20, 15), _TONGUE), flat("M-40 20H40V42H22L17 51L12 42H-12L-17 51L-22 42H-40z")),
    "ouch": _open("M-28 60C-30 26 -10 34 0 36C10 34 30 26 28 60Q24 70 12 62Q0 56 -12 62Q-24 70 -28 60z", flat(disc(0, 66, 18, 14), _TONGUE)),
    "gasp": _open(disc(0, 50, 16, 21), flat(disc(0, 68, 14), _TONGUE)),
    "ah": _open(slab(-20, 34, 40, 28, 13), flat(disc(0, 63, 14, 11), _TONGUE), flat(slab(-20, 30, 40, 11))),
    "limp": _shut("M-26 48Q-12 36 0 44Q14 50 26 42", _tooth("M2 46C0 78 28 76 24 44z", _TONGUE)),
}  # fmt: skip

NOSES: Parts = {
    "button": {"plain": flat("M-12 18Q0 12 12 18Q10 30 0 32Q-10 30 -12 18z", INK) + flat(disc(-3, 19, 4, 2), opacity=0.7)},
    "snout": {"skin": inked(disc(0, 22, 23, 15), "#ffd0d8", width=5, depth=4) + paired(flat(disc(8, 22, 3.5, 6), INK))},
    "beak": {"plain": inked("M-22 24Q0 4 22 24Q14 42 0 50Q-14 42 -22 24z", "#ffb028", width=5, depth=5) + paired(flat(disc(6, 24, 2), INK))},
    "clown": {"plain": inked(disc(0, 20, 15), "#ff3848", width=5, depth=4) + flat(disc(-5, 15, 4))},
    "carrot": {"plain": inked("M-4 12L52 28L-4 32Q-14 22 -4 12z", "#ff8a30", width=5, depth=4)},
}  # fmt: skip

MARKS: Parts = {
    "muzzle": {"plain": flat("M0 -16C18 -56 76 -44 74 10C74 62 40 84 0 84C-40 84 -74 62 -74 10C-76 -44 -18 -56 0 -16z", "#e4ecfa", 0.92)},
    "mask": {"plain": paired(placed(flat(disc(0, 0, 37, 30), "#483858", 0.62), 42, -2, turn=22))},
    "blush": {"plain": paired(flat(disc(62, 28, 17, 11), "#ff5880", 0.42))},
    "freckles": {"plain": paired(flat(disc(52, 28, 3.5) + disc(64, 36, 3.5) + disc(70, 23, 3.5), "#883820", 0.5))},
    "stripes": {"accent": paired(flat("M88 4L60 22L86 26zM84 36L56 44L74 58z", opacity=0.85) + flat("M16 -76L22 -52L34 -70z", opacity=0.85)) + flat("M-9 -78L0 -46L9 -78z", opacity=0.85)},
    "spots": {"accent": flat(disc(-62, 40, 13) + disc(66, 32, 11) + disc(48, 60, 8) + disc(28, -56, 12) + disc(-6, -50, 7) + disc(-74, 14, 6) + disc(-40, 66, 6), opacity=0.75)},
    "whiskers": {"line": paired(line("M58 26L90 18M60 36L92 38M56 46L84 56", 3.5, _WHITE, 0.75))},
    "stitches": {"line": line("M8 -62L62 -44M20 -68L15 -50M36 -62L31 -44M52 -57L47 -39M-72 30L-50 56M-72 44L-60 34M-62 54L-50 44", 4, _WHITE, 0.8)},
    "bandage": {"plain": line("M-66 -52L60 -72M-84 22L80 36M-74 58L88 12M-50 78L66 62M-56 -72L76 -36", 4, "#786048", 0.5)},
    "rivets": {"plain": "".join(inked(disc(x, y, 5.5), "#e8ecf8", width=3, depth=2) for x, y in ((-66, 52), (66, 52), (-72, 26), (72, 26), (0, -60), (26, -58)))},
    "cracks": {"accent": line("M22 -80L12 -62L26 -52L18 -38M26 -52L42 -54M-84 28L-66 34L-62 52L-48 60M82 34L66 44L68 58", 5, _WHITE)},
}  # fmt: skip

WEAR: Parts = {
    "glasses": {"plain": paired(flat(disc(38, -5, 30), opacity=0.22) + line(disc(38, -5, 30) + "M0 -12Q6 -12 9 -9M68 -10L84 -16", 6, "#6a3820"))},
    "monocle": {"plain": flat(disc(38, -5, 30), opacity=0.25) + line(disc(38, -5, 30), 10) + line(disc(38, -5, 30), 5, GOLD) + line("M64 12Q84 50 66 74", 3.5, GOLD)},
    "patch": {"plain": line("M-84 14L48 -66", 6) + inked("M-66 -18Q-38 -42 -10 -26C-4 34 -72 38 -66 -18z", "#3c2c50", width=4)},
    "moustache": {"plain": paired(inked("M0 24C20 8 34 34 58 16C58 50 14 50 0 34z", "#6a4030", width=4.5, depth=4))},
    "tusks": {"plain": paired(inked("M26 62Q46 56 48 22Q68 56 42 74z", BONE, width=4.5, depth=4))},
}  # fmt: skip
