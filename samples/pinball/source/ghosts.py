"""The sheet of ghosts, with the rim."""

from pathlib import Path

from ..view import sheet
from . import svg
from .svg import INK

WIDTH, HEIGHT = sheet.CELL
FOOT = 90

_BODY = "M-27-6C-30-34-27-66 0-66S30-34 27-6q-1 9-8 5-4-2-6 2-4 6-9 2-4-3-8 0-5 4-9-2-2-4-6-2-7 4-8-5z"
_LINE = f'stroke="{INK}" stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round"'

# light, body, shade, and what it wears
_CAST = [
    ("#ffffff", "#e6ecff", "#8f9be0", '<g transform="rotate(-12 0 -60)"><path d="M-12-63l-2-21h28l-2 21z" fill="#35235c"/><path d="M-12.5-69h25" stroke="#ff4fa8" stroke-width="5" stroke-linecap="butt"/><ellipse cy="-62" rx="20" ry="4" fill="#35235c"/></g>'),
    ("#fff0fa", "#ffa3d6", "#c2509e", '<g transform="translate(13 -63) rotate(22)" fill="#4ff2ff"><path d="M0 0l-16-10q-5 10 0 19zM0 0l16-10q5 10 0 19z"/><circle r="4.5"/></g>'),
    ("#f0fff0", "#a8f58c", "#3fa66e", '<path d="M-20-56q-11-6-7-19 4 8 15 11zM20-56q11-6 7-19-4 8-15 11z" fill="#fff1c4"/>'),
    ("#fffbe0", "#ffe070", "#d08a30", '<path d="M-14-61l-4-19 10 8 8-13 8 13 10-8-4 19q-14 4-28 0z" fill="#ff9d2e"/><circle cy="-68" r="2.8" fill="#ff4fa8" stroke="none"/>'),
    ("#eefcff", "#84dcff", "#3f78d6", '<path d="M-26-44C-27-80 27-80 26-44" fill="none" stroke-width="4.5"/><g fill="#ff4fa8"><rect x="-34" y="-52" width="11" height="20" rx="5"/><rect x="23" y="-52" width="11" height="20" rx="5"/></g>'),
    ("#f8eeff", "#cfa6ff", "#7d52d1", '<path d="M-14-62q4-21 17-25 12-1 15 8-7-3-9 1l6 16z" fill="#35235c"/><path d="M-12-67h24" stroke="#a4ff5a" stroke-width="4"/><ellipse cy="-61" rx="27" ry="4.5" fill="#35235c"/>'),
]  # fmt: skip

# The rim in section, from its outer edge over the inner one to the floor.
_RIM = """<linearGradient id="section" x2="0" y2="1">
  <stop stop-color="#0d0724" stop-opacity="0"/><stop offset=".06" stop-color="#0d0724"/>
  <stop offset=".1" stop-color="#d9a04a"/><stop offset=".16" stop-color="#6b3f1c"/><stop offset=".2" stop-color="#1e1250"/>
  <stop offset=".44" stop-color="#28408f"/><stop offset=".52" stop-color="#35d6f0"/><stop offset=".57" stop-color="#f0ffff"/>
  <stop offset=".63" stop-color="#35d6f0"/><stop offset=".72" stop-color="#1d4f96"/><stop offset=".95" stop-color="#0d0a33"/>
  <stop offset="1" stop-color="#0d0a33" stop-opacity="0"/>
</linearGradient>"""


def _eyes(rx: float, ry: float, pupil: float) -> str:
    ball = f'<ellipse cx="10" cy="-41" rx="{rx}" ry="{ry}" fill="#fff"/>'
    shine = f'<circle cx="{10 - pupil * 0.45:.1f}" cy="{-40.5 - pupil * 0.4:.1f}" r="{pupil * 0.33:.1f}" fill="#fff"/>'
    return svg.both_sides(f'{ball}<g stroke="none"><circle cx="9.5" cy="-40" r="{pupil}" fill="{INK}"/>{shine}</g>')


_GRIN = f'<path d="M-8-27q8 3 16 0-1 11-8 11t-8-11z" fill="{INK}"/><ellipse cy="-19" rx="4" ry="2.4" fill="#ff6f9c" stroke="none"/>'
_FACES = [
    _eyes(7, 8.5, 4.6) + _GRIN,
    svg.both_sides('<path d="M4-39q6-8 12 0" fill="none" stroke-width="3"/>') + _GRIN,
    _eyes(8.5, 10.5, 2.4) + f'<ellipse cy="-19" rx="6" ry="8" fill="{INK}"/>',
    svg.both_sides('<path d="M5-46l10 10m0-10l-10 10" stroke-width="3"/>')
    + '<path d="M-10-23q3-5 7 0t7 0 6 0" fill="none"/>',
]


def _ghost(number: int, mood: int) -> str:
    arm = "M25-30q15-6 14-22-7-2-14 9z" if mood == 2 else "M25-32q13 2 12 14-7 3-12-3z"
    cheek = '<ellipse cx="19" cy="-29" rx="4.5" ry="2.8" fill="#ff5c9a" opacity=".5" stroke="none"/>'
    return (
        f'<ellipse cy="-34" rx="44" ry="50" fill="url(#halo{number})" opacity=".55"/><g {_LINE}>'
        '<path d="M-27-3v5a27 11 0 0 0 54 0v-5z" fill="url(#brass)"/><ellipse cy="-3" rx="27" ry="11" fill="#3a2466"/>'
        f'<g fill="url(#body{number})">{svg.both_sides(f"<path d={arm!r}/>")}<path d="{_BODY}"/></g>'
        '<path d="M-19-49q3-9 11-12" fill="none" stroke="#fff" stroke-width="3.5" opacity=".8"/>'
        f"{svg.both_sides(cheek)}{_FACES[mood]}{_CAST[number][3]}</g>"
    )


def _shadow(number: int) -> str:
    """Its foot is 20 below the top of its cell."""
    return (
        f'<g transform="translate(0 {20 - FOOT})"><path d="{_BODY}" fill="url(#mirror{number})" '
        'transform="translate(0 12) scale(1 -.85)"/><ellipse cy="3" rx="37" ry="18" fill="url(#shadow)"/></g>'
    )


def build(folder: Path) -> None:
    """Writes cards.svg."""
    parts = [svg.BRASS, svg.gradient("shadow", "#000", "#000", "#000", "#000", "#0000", shape='r=".5"')]
    for number, (light, body, shade, _) in enumerate(_CAST):
        parts.append(svg.gradient(f"body{number}", light, body, shade, shape='cx=".38" cy=".25" r=".85"'))
        parts += [svg.halo(f"halo{number}", body), svg.gradient(f"mirror{number}", f"{body}00", f"{body}90", body)]
        for column, cell in enumerate([*(_ghost(number, mood) for mood in range(len(_FACES))), _shadow(number)]):
            parts.append(f'<g transform="translate({(column + 0.5) * WIDTH} {number * HEIGHT + FOOT})">{cell}</g>')
    left, top = sheet.RIM.position
    parts += [
        _RIM,
        f'<rect x="{left}" y="{top}" width="{sheet.RIM.size.x}" height="{sheet.RIM.size.y}" fill="url(#section)"/>',
    ]
    svg.write(folder / "cards.svg", (0, 0, sheet.RIM.end.x, sheet.GHOSTS.size.y), 1.75, *parts)
