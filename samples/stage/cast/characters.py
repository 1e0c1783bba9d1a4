"""The characters and their types, as plain data for the rules."""

import difflib
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from .roster import COMPANY, TROUPES


class Type(NamedTuple):
    """An element. Each beats one other, in a ring."""

    name: str
    color: str
    beats: str


TYPES = {
    "tide": Type("Tide", "#3d9bff", "ember"),
    "ember": Type("Ember", "#ff5a36", "frost"),
    "frost": Type("Frost", "#8ff0f5", "leaf"),
    "leaf": Type("Leaf", "#62d84e", "spark"),
    "spark": Type("Spark", "#ffd92e", "shade"),
    "shade": Type("Shade", "#b06bff", "tide"),
}


@dataclass(frozen=True)
class Character:
    """One of the cast. `id` counts within its `type`, and `number` through the whole cast."""

    key: str
    name: str = field(compare=False)
    type: str = field(compare=False)
    id: int = field(compare=False)
    number: int = field(compare=False)
    role: str = field(compare=False)
    skin: str = field(compare=False, repr=False)
    accent: str = field(compare=False, repr=False)
    parts: tuple[str, ...] = field(compare=False, repr=False)

    @property
    def color(self) -> str:
        """The colour of its type."""
        return TYPES[self.type].color


_COMPANY_ROLES = ("hero", *["folk"] * 3, *["companion"] * 12)
_TROUPE_ROLES = (*["enemy"] * 6, "mini_boss", "boss", *["folk"] * 3)


def _read_roster() -> dict[str, tuple[Character, ...]]:
    counts: Counter[str] = Counter()

    def read(row: str, role: str) -> Character:
        name, type, colors, parts = row.split(" | ")
        skin, accent = (f"#{color}" for color in colors.split())
        key, id, number = name.lower().replace(" ", "_"), counts[type], counts.total()
        counts[type] += 1
        return Character(key, name, type, id, number, role, skin, accent, tuple(parts.split()))

    tables = {"company": (COMPANY, _COMPANY_ROLES)} | {key: (rows, _TROUPE_ROLES) for key, rows in TROUPES.items()}
    return {
        key: tuple(read(row, role) for row, role in zip(rows.strip().splitlines(), roles, strict=True))
        for key, (rows, roles) in tables.items()
    }


GROUPS = _read_roster()
CHARACTERS = tuple(member for group in GROUPS.values() for member in group)
HERO, HOST, RIVAL, NARRATOR = CHARACTERS[:4]
COMPANIONS = tuple(member for member in CHARACTERS if member.role == "companion")
_BY_KEY = {member.key: member for member in CHARACTERS}


def character(key: str) -> Character:
    """The character of this key, such as "captain_clack"."""
    if key not in _BY_KEY:
        nearest = difflib.get_close_matches(key, _BY_KEY, 1, 0)[0]
        raise KeyError(f'There is no character "{key}". Did you mean "{nearest}"?')
    return _BY_KEY[key]
