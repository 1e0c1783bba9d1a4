"""The ship, the sheet of things and the sheet of glows, as SVG."""

import math
from pathlib import Path

from footlight import RandomStream

from ...svg import save, sheet, stops

INK = 'stroke="#120c24" stroke-width="4" stroke-linejoin="round" stroke-linecap="round"'
_SHADES = {
    "gold": "#fff7b8 #ffd23c #c47a10",
    "orange": "#ffc37a #ff7a1c #b23c08",
    "hull": "#fff0b0 #ffb92e #c2561a",
    "steel": "#dbe6f5 #7d8bb0 #343a5e",
    "urchin": "#d070ff #7a26c4 #2c0e5c",
    "shell": "#ffb08a #d9483c #6a1630",
    "cap": "#ffffff #b9c4d6 #6c7896",
    "glass": "#eaffff #7fe3f5 #2a8fc0",
}


def _defs() -> str:
    shades = "".join(
        f'<linearGradient id="{name}" x2=".3" y2="1">{stops(colors.split())}</linearGradient>'
        for name, colors in _SHADES.items()
    )
    fade = stops(["#fff", "#ffffff80", "#ffffff38", "#ffffff12", "#ffffff00"])
    ring = '<stop offset=".62" stop-color="#fff" stop-opacity="0"/><stop offset=".93" stop-color="#fff" stop-opacity=".55"/><stop offset=".96" stop-color="#fff"/><stop offset="1" stop-color="#fff" stop-opacity="0"/>'
    return f'<defs>{shades}<radialGradient id="fade">{fade}</radialGradient><radialGradient id="ring">{ring}</radialGradient><radialGradient id="cone" cx="0" r="1">{fade}</radialGradient><filter id="soft" y="-30%" height="160%"><feGaussianBlur stdDeviation="4"/></filter></defs>'


def _points(points: list[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "z"


def _around(angle: float, radius: float) -> tuple[float, float]:
    return math.cos(angle) * radius, math.sin(angle) * radius


def _coin(paint: str, emblem: str) -> str:
    return f'<circle r="44" fill="url(#{paint})" {INK}/><circle r="33" fill="none" stroke="#7a3a08" stroke-opacity=".55" stroke-width="4"/>{emblem}<path d="M-34-14a37 37 0 0 1 22-21" fill="none" stroke="#fff" stroke-width="5" stroke-linecap="round"/>'


def _prism(x: float, turn: float, length: float, half: float, colors: str) -> str:
    light, middle, dark = colors.split()
    shoulder = half * 1.3 - length
    return (
        f'<g transform="translate({x} 58) rotate({turn})"><path d="M{-half * 0.7} 0L{-half} {shoulder}L0 {-length}L{half} {shoulder}L{half * 0.7} 0z" fill="{middle}" {INK}/>'
        f'<path d="M{2 - half * 0.7} -2L{2 - half} {shoulder}L0 {3 - length}L{-half * 0.3} {shoulder + 5}L{-half * 0.2} -2z" fill="{light}"/>'
        f'<path d="M{half * 0.7 - 2} -2L{half - 2} {shoulder}L{half * 0.35} {shoulder + 5}L{half * 0.25} -2z" fill="{dark}"/></g>'
    )


def _rock(name: str, corners: int) -> str:
    dice = RandomStream(name)
    angles = [(index + dice.randf() * 0.5) * math.tau / corners for index in range(corners)]
    outer = [_around(angle, dice.randf_range(51, 56)) for angle in angles]
    inner = [(x - 5, y - 6) for x, y in (_around(angle + 0.25, dice.randf_range(24, 36)) for angle in angles)]
    faces = []
    for index, angle in enumerate(angles):
        after, lit = (index + 1) % corners, 0.5 - 0.42 * math.sin(angle + 0.9)
        for face, tone in (
            ([outer[index], outer[after], inner[index]], lit),
            ([inner[index], outer[after], inner[after]], lit * 0.8 + 0.12),
            ([inner[index], inner[after], (-8.0, -4.0)], lit * 0.4 + 0.4),
        ):
            tone += dice.randf_range(-0.06, 0.06)
            color = f"rgb({44 + 140 * tone:.0f},{38 + 132 * tone:.0f},{72 + 130 * tone:.0f})"
            faces.append(f'<path d="{_points(face)}" fill="{color}" stroke="{color}" stroke-width=".6"/>')
    return f'{"".join(faces)}<path d="{_points(outer)}" fill="none" stroke="#120c24" stroke-width="2.5" stroke-linejoin="round"/>'


def _things() -> list[str]:
    """In the order of Kind, and then of the frames that view/sheet.py names."""
    star = _points([_around(index * math.pi / 5 - math.pi / 2, 11 if index % 2 else 24) for index in range(10)])
    rounds = "".join(
        f'<path d="M{x - 6} 19v-24q0-12 6-17 6 5 6 17v24z" fill="#fff6dc" stroke="#7a2a08" stroke-width="3"/>'
        for x in (-15, 0, 15)
    )
    ruby = (
        f'<path d="M-24-32h48l20 24L0 44-44-8z" fill="#f01848" {INK}/><path d="M-23-30l8 22h-26z" fill="#ff8098"/><path d="M-23-30h23l-15 22z" fill="#ffd0d8"/><path d="M0-30l15 22h-30z" fill="#ff5c7c"/><path d="M23-30l18 22h-26z" fill="#c00c3c"/>'
        '<path d="M-41-7h26L0 40z" fill="#ff3860"/><path d="M41-7h-26L0 40z" fill="#8c0630"/><path d="M-62-8L0-12 63-8 0-4z" fill="#fff"/><path d="M22-30l3 19 14 3-14 3-3 19-3-19-14-3 14-3z" fill="#fff"/>'
    )
    kit = f'<path d="M-15-28v-12h30v12" fill="none" stroke="#dbe6f5" stroke-width="7" stroke-linejoin="round"/><rect x="-44" y="-29" width="88" height="66" rx="14" fill="#f2fff6" {INK}/><path d="M-42 20h84v4q0 11-12 11h-60q-12 0-12-11z" fill="#a8d8c8"/><path d="M-8-19h16v15h15v16h-15v15h-16v-15h-15v-16h15z" fill="#18c868" stroke="#0a6a3c" stroke-width="3"/>'
    spikes = "".join(
        f'<path d="M-10-34L0-60 10-34z" transform="rotate({turn})" fill="#ffd9f4" {INK}/>'
        for turn in range(15, 375, 36)
    )
    mine = f'{spikes}<circle r="40" fill="url(#urchin)" {INK}/><circle cx="-4" cy="-3" r="21" fill="#fffbe0" {INK}/><circle cx="-10" cy="-1" r="11" fill="#ff2a4a"/><ellipse cx="-11" cy="-1" rx="4" ry="8" fill="#120c24"/><path d="M-30-10L20-24Q-8-42-30-10z" fill="#4a1690" {INK}/><path d="M-20 23l7 8 6-6 7 8 6-8 7 4 5-8" fill="none" stroke="#fff" stroke-width="4" stroke-linejoin="round"/>'
    ice = "#ffffff #7df0ff #2a86e0"
    crystal = (
        _prism(-14, -27, 76, 14, ice)
        + _prism(14, 25, 84, 15, ice)
        + _prism(0, -3, 118, 19, ice)
        + _prism(20, 50, 44, 9, ice)
    )
    snail = (
        f'<path d="M-52 44q-4-26 18-26h70q16 6 22 26z" fill="#b8d86a" {INK}/><g transform="rotate(36)"><rect x="-56" y="-14" width="50" height="26" fill="url(#steel)" {INK}/><rect x="-60" y="-18" width="13" height="34" rx="4" fill="url(#gold)" {INK}/></g>'
        f'<circle cx="12" cy="6" r="35" fill="url(#shell)" {INK}/><path d="M12 6q8-2 7 7-3 11-16 5-12-10-3-23 14-13 29 0 12 14 1 31" fill="none" stroke="#4a0c24" stroke-width="4" stroke-linecap="round"/>'
        f'<circle cx="-41" cy="18" r="11" fill="#fff" {INK}/><circle cx="-44" cy="18" r="4.5" fill="#120c24"/><path d="M-54 10l24-5" {INK}/>'
    )
    shell = f'<circle r="30" fill="#ff5a1c" {INK}/><circle cx="-3" cy="-3" r="20" fill="#ffd23c"/><circle cx="-6" cy="-6" r="11" fill="#fff"/>'
    seams = "M-50 4L-28-4-14 8 4-6 24 2 48-12M-28-4L-24-26-8-46M4-6L14-28 32-38M-14 8L-18 28-6 48M24 2L26 24 40 32M-18 28L-38 32M26 24L6 30"
    cracks = f'<circle r="58" fill="url(#fade)" opacity=".8"/><path d="{seams}" fill="none" stroke="#ff7a1c" stroke-width="7" stroke-linejoin="round" stroke-linecap="round"/><path d="{seams}" fill="none" stroke="#fff8c8" stroke-width="2.5"/>'
    bullet = (
        '<path d="M-60 0L34-11a11 11 0 0 1 0 22z" fill="#ffb040"/><path d="M-20 0L34-6a6 6 0 0 1 0 12z" fill="#fff"/>'
    )
    mushrooms = "".join(
        f'<g transform="translate({x} 62) rotate({turn}) scale({size})"><path d="M-6 0q6-30 1-62h10q6 32 2 62z" fill="#8c96b8"/><ellipse cy="-60" rx="33" ry="7" fill="#fff"/><path d="M-35-61q4-34 35-34t35 34q-35-9-70 0z" fill="url(#cap)"/><g fill="#fff"><circle cx="-14" cy="-77" r="5"/><circle cx="8" cy="-84" r="4"/><circle cx="20" cy="-73" r="3.5"/></g></g>'
        for x, turn, size in ((-22, -16, 0.62), (2, 3, 1.1), (26, 20, 0.48))
    )
    threads = "".join(
        f'<path d="M{x} -62v{length}" stroke="#fff" stroke-opacity=".4" stroke-width="1.2"/>'
        + "".join(
            f'<circle cx="{x}" cy="{length * part - 62:.0f}" r="{1 + 2 * part**3:.1f}" fill="#fff"/>'
            for part in (0.35, 0.6, 0.8, 1)
        )
        + f'<circle cx="{x}" cy="{length - 62}" r="12" fill="url(#fade)"/>'
        for x, length in ((-34, 52), (-18, 92), (-2, 66), (15, 110), (32, 76))
    )
    fronds = "".join(
        f'<g transform="translate(0 62) rotate({turn}) scale({size})"><path d="M-3 0q-12-40 2-78 8-20 18-10-14-2-14 14-8 36 0 74z" fill="#98a6c0"/><circle cx="14" cy="-84" r="15" fill="url(#fade)"/><circle cx="14" cy="-84" r="5" fill="#fff"/></g>'
        for turn, size in ((-38, 0.66), (-18, 0.95), (2, 1.1), (24, 0.72))
    )
    shield = f'<path d="M0-50q22 14 44 12 4 62-44 90-48-28-44-90 22 2 44-12z" fill="url(#glass)" {INK}/><path d="M0-37q-16 10-33 10 0 44 33 66z" fill="#fff" opacity=".55"/>'
    bomb = f'<path d="M16-26q8-24 26-16" fill="none" stroke="#ffe9b0" stroke-width="7"/><circle cx="-4" cy="12" r="41" fill="url(#steel)" {INK}/><path d="M-30 4a28 28 0 0 1 18-19" fill="none" stroke="#fff" stroke-width="7" stroke-linecap="round"/><path d="{star}" transform="translate(42 -42) scale(.75)" fill="#ffd23c"/>'
    grey = "#ffffff #b9c4d6 #6c7896"
    gems = _prism(-10, -24, 52, 11, grey) + _prism(12, 22, 44, 10, grey) + _prism(0, 0, 74, 13, grey)
    coin = _coin("gold", f'<path d="{star}" fill="#fffbe0" stroke="#b06a0c" stroke-width="3" stroke-linejoin="round"/>')
    kinds = [coin, _coin("orange", rounds), ruby, kit, mine, crystal, snail, shell, _rock("boulder", 11)]
    return [*kinds, cracks, bullet, mushrooms, threads, fronds, _rock("rubble", 5), shield, bomb, gems]


def _ship() -> str:
    """A mole in a miner's helmet, in a brass flier with a drill for a nose."""
    ink = INK.replace('"4"', '"2"')
    return (
        f'<path d="M-22-6L-36-25h-8l4 23zM-22 12L-36 26h-8l5-18z" fill="#e0442c" {ink}/><path d="M-34-4l-13-3v20l13-3z" fill="url(#steel)" {ink}/>'
        f'<circle cx="1" cy="-11" r="19" fill="#1c4a66" {ink}/><ellipse cx="0" cy="-9" rx="11" ry="12" fill="#8a6250"/><path d="M5-14q11 1 12 5-3 5-12 5z" fill="#e8b89a"/><circle cx="16" cy="-10" r="3" fill="#ff7c9c"/>'
        '<path d="M-11-13h14" stroke="#120c24" stroke-width="2.5"/><circle cx="5" cy="-13" r="4.4" fill="#fff" stroke="#120c24" stroke-width="1.4"/><circle cx="6.4" cy="-13" r="1.9" fill="#120c24"/>'
        '<path d="M-12-17q1-10 11-10t11 9l3 1z" fill="#ff5038" stroke="#120c24" stroke-width="1.2"/><circle cx="8" cy="-22" r="2.8" fill="#fffbd0"/>'
        '<circle cx="1" cy="-11" r="18" fill="url(#glass)" opacity=".2"/><path d="M-14-15a16 16 0 0 1 9-11" fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round" opacity=".85"/>'
        f'<path d="M28-6L52 4 28 14z" fill="url(#steel)" {ink}/><path d="M35-3l-3 15M42 0l-2 9" stroke="#120c24" stroke-width="1.4"/>'
        f'<path d="M-37-2q8-8 20-6 18 8 36 0 8 0 11 3v19q-10 8-32 8t-35-13z" fill="url(#hull)" {ink}/><path d="M-35 9q28 9 64 1v4q-10 7-31 7t-33-12z" fill="#a8401c" opacity=".6"/><path d="M23-6v23" stroke="#7a3a08" stroke-width="1.4"/>'
        + "".join(
            f'<circle cx="{x}" cy="5" r="3.6" fill="url(#glass)" stroke="#7a3a08" stroke-width="1.6"/>'
            for x in (-22, -9, 13)
        )
        + f'<path d="M-12 12h20l-14 13h-12z" fill="#e0442c" {ink}/>'
    )


def _glows() -> list[str]:
    return [
        '<circle r="62" fill="url(#fade)"/>',
        '<circle r="36" fill="url(#fade)"/><path d="M0-58L7-7 58 0 7 7 0 58-7 7-58 0-7-7z" fill="#fff"/>',
        '<circle r="62" fill="url(#ring)"/>',
        '<path d="M-60 -2L62-46V46L-60 2z" fill="url(#cone)" filter="url(#soft)"/>',
    ]


def _sheet(path: Path, cells: list[str], across: int, density: float) -> None:
    save(path, (0, 0, across * 128, len(cells) // across * 128), density, _defs(), sheet(cells, across, 128, 128))


def build(folder: Path) -> None:
    """Writes the drawings."""
    _sheet(folder / "things.svg", _things(), 6, 1.25)
    _sheet(folder / "glows.svg", _glows(), 4, 2)
    save(folder / "ship.svg", (-56, -34, 112, 68), 2, _defs(), _ship())
    save(folder / "lamp.svg", (-64, -64, 128, 128), 1, _defs(), '<circle r="63" fill="url(#fade)"/>')
