"""The customers, the staff and the janitor: a row each, of three steps and a tumble."""

from dataclasses import dataclass
from pathlib import Path

from ...svg import sheet
from .ink import INK, box, limb, moved, oval, path, save


@dataclass(frozen=True)
class Person:
    """An outfit."""

    skin: str
    shirt: str
    legs: str
    head: str  # drawn over the face
    chest: str = ""
    back: str = ""  # drawn behind everything
    hand: str = ""  # drawn over everything
    girth: float = 9
    undead: bool = True


_BASKET = (
    path("M12 10q6-11 12 0", width=1.6)
    + path("M10 10h16l-2 9H12z", "#f0433a")
    + path("M15 12v5m3-5v5m3-5v5", width=1, stroke="#8f1f2a")
)
_LOAF = limb("M15 12L25-5", "#eab360", 4) + path("M19 3l2 1m0-5l2 1", width=1, stroke="#9c6425")
_CURLERS = "".join(
    oval(x, y, 5, 5, "#e9dcff", 1.5) for x, y in ((-11, -11), (-10, -18), (11, -20), (-4, -23), (4, -24))
) + box(-7, -27, 8, 4, "#ff6fae", 2, 1.2)
PEOPLE = (
    Person("#9fd46b", "#8a5cf0", "#35406e", path("M-12-11q-3-15 11-14l3-3 1 3q9 0 10 7-7-3-11 0-5-2-9 0l-1 7z", "#59372c"), path("M-2 1l3 4 3-4", "#fff", 1), hand=_BASKET),
    Person("#86cfa2", "#ff79ad", "#86cfa2", _CURLERS, oval(-4, 7, 1.5, 1.5, "#fff") + oval(2, 10, 1.5, 1.5, "#fff"), hand=_LOAF),
    Person("#b5d66a", "#2fa7e8", "#6b4a35", path("M-12-16q0-11 12-11t12 10z", "#f0433a") + path("M-12-16l-8 2q0-5 9-6z", "#b92a35"), path("M-8 6h16M-8 10h16", width=1.8, stroke="#fff")),
    Person("#8fc9b8", "#ffb02e", "#424a5e", path("M-9-20q2-7 8-5 3-3 7 0 5 0 4 5-9-3-19 0z", "#ff8fa8") + path("M-3-24l1 3m5-3v3", width=1), path("M0 1v12", width=1.2)),
    Person("#a9e08a", "#19d3c5", "#f5f1e6", limb("M-11-20q-9-4-11 6", "#ffd84a", 4) + path("M-11-18q2-8 12-8t11 8z", "#ffd84a") + box(-12.5, -20, 26, 4, "#ff3f8e", 2, 1.3), path("M-6 4l12 5", width=2.4, stroke="#ff3f8e"), girth=7),
    Person("#a8c95e", "#fffaf0", "#3b3a4a", path("M-9-18v-6q-7-7 2-9 3-4 8-2 5-2 8 2 9 2 2 9v6z", "#fff") + path("M-9-22h20", width=1.1), oval(-2, 8, 4, 3, "#d9a521") + path("M-5 1l6 4 5-4z", "#f0433a", 1), hand=limb("M15 5l4-4", "#555", 1.5) + oval(23, -3, 6, 6, "#4a4a5c", 1.6) + oval(23, -3, 3.6, 3.4, "#fff") + oval(23, -3, 1.7, 1.7, "#ffc21f"), girth=11),
    Person("#b9cf62", "#ff7a29", "#4a3c36", path("M-12-17q1-11 12-11t12 11h4v2h-30z", "#ffd83a") + path("M0-28v8", width=1.1), path("M-9 8H9", width=2.6, stroke="#f4ffb0"), box(-23, -22, 8, 7, "#d8dde6", 1, 1.5) + box(-27, -16, 17, 28, "#ee3030", 7, 1.8) + path("M-20-6l4 5-4 5-4-5z", "#ffe24a", 1), girth=11),
    Person("#8fbf86", "#2c3b6b", "#1f2848", path("M-14-8q-3-20 14-20t14 12H-6v9z", "#3b4f8f") + path("M-5-16h20v8H-5z", "#a8e8ff70", 1.2) + path("M-8-22q3-3 8-3", width=1.8, stroke="#9db4ff"), oval(-4, 6, 2.2, 2.6, "#ffd83a"), hand=box(9, -6, 15, 27, "#aebfd6", 4, 2) + box(12, -2, 9, 4, "#27325a", 1) + box(10, 9, 13, 4, "#ffd83a"), girth=11),
    Person("#b79be0", "#c8233c", "#2a2238", path("M-13-9q-4-10 2-14l2 10zM-7-23q9-7 18 1M-6-20q8-6 16 1", "#f1f1f1", 1.4) + path("M-4-19l8 4m3 0l7-4", width=2.4), path("M-5 0l6 12 6-12z", "#fff", 1.1) + path("M1 2l2.4 7L1 14l-2.4-5z", "#ffd83a", 1) + box(-11, 5, 5, 3, "#ffd83a"), hand=box(13, 5, 15, 12, "#7a4a28", 2, 1.6) + box(19, 8, 3, 3, "#ffd83a"), girth=13),
    Person("#e8a876", "#2f7df6", "#2f7df6", path("M-12-16q0-12 12-12t12 11l9 2q-1 3-10 1z", "#ffd83a") + oval(3, -22, 2.6, 2.6, "#f0433a") + path("M-12-15v7l4-2v-5z", "#59372c", 1), path("M-5 0v6h11V0", width=2, stroke="#fff") + box(-9, 11, 18, 2.5, "#59372c"), limb("M-4 16l-14-34", "#c98d4a", 2) + "".join(limb(f"M-18-19q{dx}-9 {dx * 1.6:g} {dy}", "#f4f0e0", 2) for dx, dy in ((-5, 3), (-3, -5), (1, -9), (3, -7))), undead=False),
)  # fmt: skip


def _face(person: Person, tumbling: bool) -> str:
    if tumbling:
        return (
            path("M-4-15l5 5m0-5l-5 5M6-15l5 5m0-5l-5 5", width=1.9)
            + oval(4, -4.5, 3.6, 3, "#5c1030", 1.2)
            + oval(5, -2, 2, 2.6, "#ff7d9c")
        )
    if not person.undead:
        return (
            oval(1, -10.5, 1.6, 2.4, INK)
            + oval(9, -10.5, 1.6, 2.4, INK)
            + path("M-1-4q2-5 6-3 4-2 7 3-4 1-7-1-2 2-6 1z", "#59372c", 1)
        )
    eyes = (
        oval(-0.5, -12, 4.3, 4.6, "#fffbd6", 1.2)
        + oval(8.5, -11.5, 3, 3.2, "#fffbd6", 1.2)
        + oval(0.8, -11.7, 1.3, 1.3, "#d11a3a")
        + oval(9.2, -11.9, 1, 1, "#d11a3a")
    )
    return (
        eyes
        + path("M-2-5q6-2 11 0-1 4-6 4t-5-4z", "#5c1030", 1.1)
        + box(1, -5.6, 2.2, 2.4, "#fff")
        + box(5, -5.6, 2, 1.8, "#fff")
    )


def _pose(person: Person, frame: int) -> str:
    stride, tumbling, girth = (4, 0, -4, 7)[frame], frame == 3, person.girth
    legs = "".join(
        limb(f"M{hip} 12L{hip + swing} 20", person.legs) + oval(hip + swing + 1.5, 22, 4.2, 2.4, "#3a2f4a", 1.4)
        for hip, swing in ((4, stride), (-4, -stride))
    )
    far, near = (
        ("M5 3L20-6", "M-5 3L-20-4")
        if tumbling
        else (f"M4 3L18 {1 - stride / 3:.1f}", f"M-4 5L11 {7 + stride / 3:.1f}")
    )
    arms = [limb(arm, person.skin, 3.8) if person.undead or tumbling else "" for arm in (far, near)]
    body = (
        box(-girth, -2, 2 * girth, 17, person.shirt, 6, 1.8) + box(1 - girth, 0, 4, 13, "#1d173030", 2) + person.chest
    )
    head = (
        oval(0.5, -12, 13, 12, person.skin, 1.8)
        + path("M-10-17q-4 12 7 16-6-7-4-16z", "#1d173028", 0)
        + _face(person, tumbling)
        + person.head
    )
    upper = moved(
        f"translate(0 {-1.5 if frame == 1 else 0}) rotate({stride * 0.8:g} 0 12)",
        arms[0],
        body,
        arms[1],
        head,
        person.hand,
    )
    return moved("translate(0 3)", person.back, legs, upper)


def build(folder: Path) -> None:
    """Writes people.svg."""
    poses = [_pose(person, frame) for person in PEOPLE for frame in range(4)]
    save(folder / "people.svg", 4 * 68, len(PEOPLE) * 72, 2, sheet(poses, 4, 68, 72))
