"""One day's cave, made room by room in integers.

Every figure and every draw here is a promise: a change moves rocks in caves that players have flown. Tests pin it.
"""

from bisect import bisect_right
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from footlight import RandomStream
from footlight.scenes import RelabelCursor

COLUMN, COLUMNS = 40, 15  # the walls are straight between columns
ROOM = COLUMN * COLUMNS
PIXELS_A_POINT = 60
PASS = 132  # from a boulder to each wall, before the wall's roughness

_SECTOR_POINTS = (0, 60, 140, 233, 480)
_LATER_SECTOR_POINTS = 180
_FIRST_RUBY, _RUBY_STEP, _RUBY_JITTER = 300 * PIXELS_A_POINT, 5900, 600
_CHAMBER = (0, 45, 70, 88, 97, 100, 100, 100, 100, 100, 100, 97, 88, 70, 45)  # percent of its height, by column


class Kind(IntEnum):
    """What a thing is."""

    COIN, AMMO, RUBY, KIT, MINE, CRYSTAL, CANNON, SHELL, BOULDER = range(9)


class Thing(NamedTuple):
    """Something round that lies in the cave."""

    x: int
    y: int
    radius: int
    kind: Kind


class Room(NamedTuple):
    """ROOM pixels of cave. The walls have a height at each column, and at the next room's first."""

    left: int
    ceiling: tuple[int, ...]
    floor: tuple[int, ...]
    coins: tuple[Thing, ...]
    hazards: tuple[Thing, ...]
    boulder: Thing | None


class _Sector(NamedTuple):
    half_height: int
    wander: int  # how far the middle may move in a room
    mines: int  # percent, for each of a room's two places
    cannons: int  # percent of rooms
    boulders: int
    ammo_rooms: int  # the mean count of rooms from one ammunition coin to the next


_SECTORS = (
    _Sector(215, 70, 0, 0, 0, 3),
    _Sector(195, 110, 35, 0, 0, 3),
    _Sector(180, 130, 40, 35, 0, 2),
    _Sector(168, 140, 40, 35, 60, 2),
    _Sector(158, 150, 45, 40, 60, 11),
    _Sector(150, 160, 50, 45, 60, 11),
    _Sector(143, 170, 55, 50, 60, 11),
    _Sector(137, 180, 60, 55, 65, 11),
    _Sector(131, 190, 65, 60, 65, 11),
    _Sector(125, 200, 70, 65, 70, 11),
    _Sector(115, 210, 85, 80, 70, 11),
    _Sector(105, 220, 100, 100, 75, 11),
)


def sector_at(x: int) -> int:
    """The sector, from 1, at a distance in pixels."""
    points = max(x, 0) // PIXELS_A_POINT
    return bisect_right(_SECTOR_POINTS, points) + max(points - _SECTOR_POINTS[-1], 0) // _LATER_SECTOR_POINTS


def sector_start(sector: int) -> int:
    """The distance in pixels at which a sector begins."""
    listed = min(sector, len(_SECTOR_POINTS))
    return (_SECTOR_POINTS[listed - 1] + (sector - listed) * _LATER_SECTOR_POINTS) * PIXELS_A_POINT


class Cave:
    """Makes rooms as they are asked for, and keeps them until `drop_before`."""

    def __init__(self, day: date, *, lasers: bool = True) -> None:
        number = day.toordinal()
        names = ("walls", "boulders", "coins", "ammo", "mines", "crystals", "cannons")
        self.streams = {name: RandomStream("cave", number, name) for name in names}
        self.rooms: dict[int, Room] = {}
        self._cursor = RelabelCursor(_FIRST_RUBY, _RUBY_STEP, jitter=_RUBY_JITTER, key=number) if lasers else None
        self._next = -1  # the ship starts at 0, with a room behind it
        self._middle, self._half = 370, _SECTORS[0].half_height
        self._edge = self._middle - self._half, self._middle + self._half
        self._after_boulder = False
        self._ammo_due = 3

    def room(self, index: int) -> Room:
        """The room that begins at `index` times ROOM."""
        while self._next <= index:
            self.rooms[self._next] = self._make(self._next)
            self._next += 1
        return self.rooms[index]

    def drop_before(self, index: int) -> None:
        """Forgets the rooms behind this one."""
        self.rooms = {each: room for each, room in self.rooms.items() if each >= index}

    def walls_at(self, x: int) -> tuple[int, int]:
        """The heights of the ceiling and the floor."""
        _, ceiling, floor, _, _, _ = self.rooms.get(x // ROOM) or self.room(x // ROOM)
        column, along = x % ROOM // COLUMN, x % COLUMN
        top, bottom = ceiling[column], floor[column]
        return (
            top + (ceiling[column + 1] - top) * along // COLUMN,
            bottom + (floor[column + 1] - bottom) * along // COLUMN,
        )

    def _make(self, index: int) -> Room:
        left = index * ROOM
        sector = _SECTORS[min(sector_at(left), len(_SECTORS)) - 1]
        draw = self.streams["boulders"].randi_range
        radius = draw(56, 78) if draw(0, 99) < sector.boulders and not self._after_boulder else 0
        self._after_boulder = radius > 0
        ceiling, floor, middle = self._carve(sector, radius)
        bare = Room(
            left, ceiling, floor, (), (), Thing(left + ROOM // 2, middle, radius, Kind.BOULDER) if radius else None
        )
        if index < 1:
            return bare
        coins = self._place_coins(bare, sector)
        hazards = () if radius or index < 3 else self._place_hazards(bare, sector, coins)
        return bare._replace(coins=tuple(map(self._relabel, coins)), hazards=hazards)

    def _carve(self, sector: _Sector, boulder: int) -> tuple[tuple[int, ...], tuple[int, ...], int]:
        draw = self.streams["walls"].randi_range
        shift, half = draw(-sector.wander, sector.wander), sector.half_height + draw(-14, 22)
        margin = max(half, 198)
        middle = min(max(self._middle + (shift // 6 if boulder else shift), 66 + margin), 690 - margin)
        ceiling, floor = [self._edge[0]], [self._edge[1]]
        for column in range(1, COLUMNS + 1):
            eased = column * column * (3 * COLUMNS - 2 * column)
            centre = self._middle + (middle - self._middle) * eased // COLUMNS**3
            reach = self._half + (half - self._half) * column // COLUMNS
            rough = draw(0, 24 * 24 - 1)
            if boulder:
                reach += max(boulder + PASS - reach, 0) * _CHAMBER[column % COLUMNS] // 100
            ceiling.append(centre - reach + rough % 24 - 12)
            floor.append(centre + reach + rough // 24 - 12)
        halfway = (self._middle + middle) // 2
        self._middle, self._half, self._edge = middle, half, (ceiling[-1], floor[-1])
        return tuple(ceiling), tuple(floor), halfway

    def _place_coins(self, room: Room, sector: _Sector) -> list[Thing]:
        draw = self.streams["coins"].randi_range
        count, start, end = draw(0, 5), draw(25, 75), draw(25, 75)
        coins = []
        if boulder := room.boulder:  # They show one of the passes.
            y = boulder.y + (boulder.radius + PASS // 2) * (1 if start % 2 else -1)
            coins = [Thing(boulder.x + 50 * step, y, 22, Kind.COIN) for step in (-1, 0, 1)]
        elif count > 1:
            coins = [
                _across(room, 2 + step, start + (end - start) * step // 10, 22, Kind.COIN) for step in range(count + 1)
            ]
        self._ammo_due -= 1
        if self._ammo_due <= 0 and not boulder:
            draw = self.streams["ammo"].randi_range
            self._ammo_due = draw(sector.ammo_rooms // 2, sector.ammo_rooms * 3 // 2)
            coins.append(_across(room, draw(11, 13), draw(34, 66), 26, Kind.AMMO))
        return coins

    def _place_hazards(self, room: Room, sector: _Sector, coins: list[Thing]) -> tuple[Thing, ...]:
        hazards = []
        draw = self.streams["mines"].randi_range
        for first in (2, 9):
            chance, mine = draw(0, 99), _across(room, draw(first, first + 4), draw(18, 82), 22, Kind.MINE)
            if chance < sector.mines and all(abs(mine.x - coin.x) > 90 or abs(mine.y - coin.y) > 60 for coin in coins):
                hazards.append(mine)
        for name, kind, percent, columns, radius, lift in (
            ("crystals", Kind.CRYSTAL, 70, (1, 11), 34, 40),
            ("cannons", Kind.CANNON, sector.cannons, (10, 14), 26, 30),
        ):
            draw = self.streams[name].randi_range
            chance, column, hangs = draw(0, 99), draw(*columns), draw(0, 1)
            if chance < percent:
                y = room.ceiling[column] + lift if hangs else room.floor[column] - lift
                hazards.append(Thing(room.left + column * COLUMN, y, radius, kind))
        return tuple(sorted(hazards))

    def _relabel(self, coin: Thing) -> Thing:
        chosen = coin.kind is Kind.AMMO and self._cursor and self._cursor.claims(coin.x)
        return coin._replace(kind=Kind.RUBY) if chosen else coin


def _across(room: Room, column: int, percent: int, radius: int, kind: Kind) -> Thing:
    """A thing that lies this far down from the ceiling to the floor."""
    top = room.ceiling[column]
    return Thing(room.left + column * COLUMN, top + (room.floor[column] - top) * percent // 100, radius, kind)
