"""The arcade behind the cabinet, and the cabinet's backbox, in screen pixels."""

from pathlib import Path

from footlight import RandomStream

from . import svg
from .svg import AMBER, CYAN, LIME, PINK

_LETTERS = {
    "G": "M30 10C22-6 0-2 0 30s30 34 30 6v-4H17",
    "H": "M2 0v58M2 30h26M28 0v58",
    "O": "M15 0C-5 0-5 58 15 58S35 0 15 0",
    "S": "M28 8C20-6 1 0 2 14s27 14 27 30S8 64 1 49",
    "T": "M0 1h30M15 1v57",
    "V": "M0 0l15 58L30 0",
    "A": "M0 58L15 0l15 58M6 40h18",
    "C": "M30 10C22-6 0-2 0 29s22 35 30 19",
}


def _sign(word: str, left: float, top: float, scale: float, color: str) -> str:
    return "".join(
        f'<g transform="translate({left + index * 42 * scale:.0f} {top + (index % 2 * 7 - 3) * scale:.0f}) '
        f'scale({scale}) skewX(-6)">{svg.neon(_LETTERS[letter], color, 5.5)}</g>'
        for index, letter in enumerate(word)
    )


def _arcade() -> list[str]:
    chance = RandomStream("arcade")
    parts = [
        svg.gradient("wall", "#07040f", "#140a2b", "#0d0720", "#05030c"),
        '<rect width="1280" height="720" fill="url(#wall)"/><ellipse cx="640" cy="300" rx="860" ry="470" fill="url(#violet)" opacity=".75"/>',
    ]
    for left, top, scale, glow in [(178, 236, 0.62, "amber"), (88, 222, 0.85, "lime"), (-42, 200, 1.2, "cyan")]:
        for side, tint in (
            ("", glow),
            ("translate(1280 0) scale(-1 1) ", {"cyan": "pink", "lime": "cyan"}.get(glow, "lime")),
        ):
            parts.append(
                f'<g transform="{side}translate({left} {top}) scale({scale})"><ellipse cx="70" cy="90" rx="130" ry="130" '
                f'fill="url(#{tint})" opacity=".22"/><path d="M0 0h112v34l-10 8v74l26 22v16l-16 6v130H0z" fill="#0a0618" '
                f'stroke="#2c1d57" stroke-width="2"/><path d="M10 7h94v21H10zM16 50h76v60H16z" fill="url(#{tint}-screen)" '
                'opacity=".5"/><path d="M34 100V76a17 17 0 0 1 34 0v24l-8-6-9 6-9-6z" fill="#0a0618" opacity=".6"/>'
                f'<path d="M12 146h108" stroke="#2c1d57" stroke-width="3"/><circle cx="60" cy="205" r="16" fill="url(#{tint})" opacity=".5"/></g>'
            )
    for _ in range(46):
        x, y = 640 + chance.choice([-1, 1]) * chance.randf_range(470, 640), chance.randf_range(0, 210)
        color, radius = chance.choice([CYAN, PINK, AMBER, LIME]), chance.randf_range(4, 17)
        parts.append(
            f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{radius:.0f}" fill="{color}" opacity="{0.9 / radius:.2f}"/>'
        )
    return parts


def _backdrop() -> list[str]:
    """The painted night behind the platform."""
    chance = RandomStream("backdrop")
    stars = "".join(f"M{chance.randi_range(330, 950)} {chance.randi_range(186, 245)}h.1" for _ in range(70))
    windows = "".join(
        f"M{x} {y}h5v9h-5z" for x, y in [(486, 244), (502, 244), (522, 222), (522, 242), (541, 244), (558, 248)]
    )
    graves = "".join(
        f"M{x} 274v-{h}a6 6 0 0 1 12 0v{h}z" for x, h in [(640, 12), (668, 9), (700, 16), (782, 20), (420, 14)]
    )
    bats = "".join(
        f'<path d="{svg.BAT}" transform="translate({x} {y}) scale({s})"/>'
        for x, y, s in [(742, 216, 0.5), (700, 204, 0.35), (610, 212, 0.3)]
    )
    wing = (
        '<path d="M292 178h62v96H292z" fill="url(#wing)"/><path d="M354 182v92" stroke="#b98b3c" stroke-width="3"/>'
        + svg.neon("M294 184V272", PINK, 2.5)
    )
    return [
        svg.gradient("sky", "#170a45", "#4a1f96", "#e0559e"),
        svg.gradient("wing", "#0d0724", "#33186b", shape='x2="1"'),
        '<rect x="330" y="178" width="620" height="120" fill="url(#sky)"/>',
        f'<path d="{stars}" stroke="#fff" stroke-width="1.8" stroke-linecap="round" opacity=".8"/>',
        '<circle cx="756" cy="226" r="84" fill="url(#amber)" opacity=".6"/><circle cx="756" cy="226" r="31" fill="#fff2c2"/>',
        '<g fill="#ecd79b"><circle cx="768" cy="232" r="7"/><circle cx="747" cy="240" r="4"/><circle cx="763" cy="209" r="4"/></g>',
        '<path d="M330 262q80-26 170-6t190 2 260-10v50H330z" fill="#35176e"/><g fill="#130830">',
        '<path d="M478 270v-32h-6l20-20 20 18v-22h-5l17-26 17 26h-5v20l14-10 22 18h-4v28z"/>',
        f'<path d="M330 274q110-18 220-8t200 4 200-8v36H330z{graves}"/>{bats}</g><path d="{windows}" fill="{AMBER}"/>',
        '<path d="M858 272q6-30-2-48m2 22q14-6 22-22m-24 2q-14-4-20-18m20 18q2-16 12-26m4 36l18 2M388 272q-4-24 4-40m-3 20q-12-4-18-18m21 0q10-4 14-18" fill="none" stroke="#130830" stroke-width="4.5" stroke-linecap="round"/>',
        svg.both_sides(wing, 640),
    ]


def _marquee() -> list[str]:
    frame = "M176 4H1104q22 0 22 22V140q0 16-16 22l-110 20H280l-110-20q-16-6-16-22V26q0-22 22-22z"
    return [
        svg.BRASS,
        svg.gradient("box", "#2c1468", "#170a3c", "#0f0628"),
        svg.gradient("shade", "#000c", "#0000"),
        '<rect x="292" y="180" width="696" height="26" fill="url(#shade)"/>',
        f'<path d="{frame}" fill="url(#box)" stroke="url(#brass)" stroke-width="4"/>',
        '<ellipse cx="278" cy="86" rx="135" ry="80" fill="url(#cyan)" opacity=".35"/>',
        '<ellipse cx="1002" cy="86" rx="135" ry="80" fill="url(#pink)" opacity=".4"/>',
        _sign("GHOST", 188, 52, 0.95, CYAN),
        _sign("VAC", 934, 46, 1.3, PINK),
        svg.neon("M200 130q14-10 27 0t27 0 27 0 27 0 27 0 27 0", LIME, 3),
        svg.neon("M928 140h62l-8-7m8 7l-8 7M1006 140h62l-8-7m8 7l-8 7", AMBER, 3),
        '<rect x="394" y="7" width="492" height="172" rx="8" fill="#05020c" stroke="url(#brass)" stroke-width="4"/>',
    ]


def build(folder: Path) -> None:
    """Writes room.webp."""
    tints = {"cyan": CYAN, "pink": PINK, "lime": LIME, "amber": AMBER, "violet": "#5a2bd0"}
    lights = [
        svg.halo(name, color) + svg.gradient(f"{name}-screen", color, f"{color}40") for name, color in tints.items()
    ]
    svg.write(folder / "room.webp", (0, 0, 1280, 720), 1.6, *lights, *_arcade(), *_backdrop(), *_marquee())
