"""The rock, the distance behind it, and what grows on it."""

from typing import NamedTuple

import numpy as np

from footlight import Color, MultiSprite2D, Node2D, Settings, ShaderMaterial, child, hash_int

from ..rules.cave import COLUMN, COLUMNS, ROOM, Room, sector_at, sector_start
from ..rules.flight import AHEAD, BEHIND, Flight
from .sheet import FRONDS, GEMS, MUSHROOMS, THREADS, Row


class Look(NamedTuple):
    """What a sector is called, and its colours."""

    name: str
    colors: list[Color]  # mist, dark, stone, crust, and the other colour of its plants


_LOOKS = [
    Look(name, [Color(each) for each in colors.split()])
    for name, colors in {
        "Glowworm Gate": "#1a8f96 #040c22 #38466e #4cffd0 #ffd866",
        "Urchin Grotto": "#2f62c8 #070826 #40407a #6ad0ff #ff8ae0",
        "Snail Battery": "#2c9058 #03141a #3a5060 #b4ff5c #ffb060",
        "Boulder Falls": "#12799c #03081e #46426e #40f0ff #ff9ad8",
        "Amethyst Hall": "#4c2c94 #0a0420 #4c3c78 #e090ff #70ffe0",
        "Ember Vault": "#b0502c #18041c #5c3c56 #ffc050 #80e8ff",
        "Frost Gallery": "#4c86b8 #081230 #485a88 #d8f8ff #a0a0ff",
        "Sulphur Run": "#7c8424 #0c1014 #504a52 #f4f860 #60ffc0",
        "The Midnight": "#28308c #020210 #34345e #8890ff #ffe080",
        "Heart of the Hill": "#a02c6c #12031c #54345e #ff90b8 #ffe890",
    }.items()
]
_BLEND = 500  # pixels over which one sector's colours become the next's


def look_of(sector: int) -> Look:
    """After the tenth sector the looks come round again."""
    return _LOOKS[(sector - 1) % len(_LOOKS)]


class Walls(Node2D):
    """Lays out the rooms in sight as strips, which the shaders shape. It does so again once a room."""

    depths = child("Depths", MultiSprite2D)
    rock = child("Rock", MultiSprite2D)

    plants = np.zeros((0, 10))  # as rows, for the scene to draw with its other things
    _shown: object = None
    _tinted: object = None

    def follow(self, flight: Flight) -> None:
        """Shows what is around the ship."""
        x = flight.ship.x
        span = range(max((x - BEHIND - 40) // ROOM, -1), (x + AHEAD + 80) // ROOM + 1)
        if self._shown != (flight, span):
            self._shown = flight, span
            self._lay_out([flight.cave.room(index) for index in span])
        now = flight.sector
        share = min((x - sector_start(now)) / _BLEND, 1)
        if self._tinted != (now, share):
            self._tinted = now, share
            old, new = (look_of(sector) for sector in (max(now - 1, 1), now))
            for at, (strips, name) in enumerate(
                [(self.depths, "mist"), (self.depths, "dark"), (self.rock, "stone"), (self.rock, "crust")]
            ):
                assert isinstance(strips.material, ShaderMaterial)
                strips.material.set_shader_parameter(name, old.colors[at].lerp(new.colors[at], share))

    def _lay_out(self, rooms: list[Room]) -> None:
        tops, bottoms = np.array([room.ceiling for room in rooms]), np.array([room.floor for room in rooms])
        top, bottom = (np.stack([wall[:, :-1].ravel(), wall[:, 1:].ravel()], axis=1) for wall in (tops, bottoms))
        places, side = np.zeros((len(top), 2)), np.ones_like(top)
        places[:, 0] = rooms[0].left + COLUMN * np.arange(len(top))
        self.depths.positions, self.depths.custom = places, np.hstack([top, bottom])
        self.rock.positions = np.vstack([places, places])
        self.rock.custom = np.vstack([np.hstack([top, -side]), np.hstack([bottom, side])])
        self.plants = np.reshape([row for room in rooms for row in self._grow(room)], (-1, 10))

    def _grow(self, room: Room) -> list[Row]:
        rows: list[Row] = []
        colors = look_of(sector_at(room.left)).colors[3:]
        lushness = 40 + 30 * Settings.of(self.tree).quality  # of 256
        for column in range(COLUMNS):
            x = room.left + column * COLUMN
            dice = hash_int(x, room.floor[column]).to_bytes(8, "little")
            if dice[0] < lushness:
                size, frame = 0.32 + dice[1] / 800, (MUSHROOMS, FRONDS, GEMS, MUSHROOMS)[dice[2] % 4]
                y = room.floor[column] + 9 - 62 * size
                rows.append((x, y, frame, 0, size if dice[3] % 2 else -size, size, *colors[dice[3] > 128]))
            if dice[4] < lushness:
                size = 0.5 + dice[5] / 600
                y = room.ceiling[column] - 14 + 62 * size
                rows.append((x, y, THREADS, 0, size if dice[6] % 2 else -size, size, *colors[dice[6] > 200]))
        return rows
