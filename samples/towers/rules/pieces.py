"""The things on a table, with what the rules keep beyond what cards may read."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..cards import interface
from ..cards.interface import ZoneKind
from .kinds import ENEMIES, HIGH_GROUND_RANGE, REACH, STATUSES, TOWERS
from .tables import Cell

STATUS_BITS = {status: 1 << index for index, status in enumerate(STATUSES)}
_KIND_NUMBERS = {kind: index for index, kind in enumerate(ENEMIES)}


@dataclass(slots=True, eq=False)
class Tower(interface.Tower):
    """A toy that defends."""

    id: int = 0
    cell: Cell = (0, 0)
    z: float = 0.0
    aim: tuple[float, float] = (0.0, 1.0)  # the way to its last target
    training: float = 1.0  # multiplies its damage
    ready_at: int = 0  # the tick on which it next looks for a target
    fired_at: int = -1000  # the tick of its last attack

    @property
    def range(self) -> float:
        """How far it reaches now."""
        return range_of(self.kind, self.high) * (REACH if "reach" in self.boosts else 1.0)


def range_of(kind: interface.TowerKind, high: bool) -> float:
    """How far a kind of tower reaches. High ground helps those that shoot."""
    return TOWERS[kind].range * (HIGH_GROUND_RANGE if high and TOWERS[kind].shot else 1.0)


@dataclass(slots=True, eq=False)
class Enemy(interface.Enemy):
    """A toy that attacks. It walks from cell to cell, unless it is `loose`: sliding, flying or floating."""

    id: int = 0
    born: int = 0
    max_shield: float = 0.0
    lane: tuple[float, float] = (0.0, 0.0)  # how far from the middle of each cell it passes
    pace: float = 0.0  # pixels a tick
    heading_for: Cell = (0, 0)
    dx: float = 1.0
    dy: float = 0.0
    slope: float = 0.0
    to_go: float = 0.0  # to the cell that it is heading for
    beyond: float = 0.0  # from that cell to the goal
    level: float = 0.0  # that cell's height; while loose, its own
    loose: bool = False
    vx: float = 0.0
    vy: float = 0.0
    vz: float = 0.0
    peak: float = 0.0  # the top of this flight
    moved_by: Tower | None = None
    move_depth: int = 0  # in a chain of cards: of what set it loose
    wear_depth: int = 0  # and of what set it alight or rusted it

    @property
    def z(self) -> float:
        """The height of its feet."""
        return self.level if self.loose else self.level - self.slope * self.to_go


@dataclass(slots=True, eq=False)
class Shot:
    """Something in flight, which follows its target and cannot miss."""

    kind: str
    tower: Tower
    start: tuple[float, float, float]
    target: Enemy
    damage: float
    fired_at: int
    lands_at: int
    depth: int

    def position(self, tick: float) -> tuple[float, float, float]:
        """Where it is on a tick. A marble flies in an arc."""
        (x, y, z), target = self.start, self.target
        part = min(max((tick - self.fired_at) / (self.lands_at - self.fired_at), 0.0), 1.0)
        arc = 480 * part * (1 - part) if self.kind == "marble" else 0.0
        return x + (target.x - x) * part, y + (target.y - y) * part, z + (target.z + 12 - z) * part + arc


@dataclass(slots=True, eq=False)
class Zone:
    """A disc that acts on what stands in it."""

    id: int
    kind: ZoneKind
    x: float
    y: float
    radius: float
    made_at: int
    ends_at: int
    depth: int
    pulses: int = 0


class Happening(NamedTuple):
    """Something to show or sound. Its kind is an event of the game, or the look of a card's effect."""

    kind: str
    x: float
    y: float
    z: float
    to: tuple[float, float] | None = None
    size: float = 0.0
    name: str = ""
    id: int = 0  # of the enemy or tower


class EnemyArrays(NamedTuple):
    """A row for each enemy."""

    ids: NDArray[np.intp]
    kinds: NDArray[np.intp]  # in the order of `ENEMIES`
    statuses: NDArray[np.intp]  # of `STATUS_BITS`
    positions: NDArray[np.float64]
    z: NDArray[np.float64]
    headings: NDArray[np.float64]
    health: NDArray[np.float64]  # from 0 to 1
    shield: NDArray[np.float64]  # likewise
    walking: NDArray[np.bool_]


def arrays_of(enemies: list[Enemy]) -> EnemyArrays:
    """Enemies as columns, for drawing."""
    flat: list[float] = []
    for e in enemies:
        bits = sum([STATUS_BITS[status] for status in e.statuses]) if e.statuses else 0
        shield = e.shield / e.max_shield if e.shield else 0.0
        health, walking = e.health / e.max_health, e.pace > 0 and not e.loose
        flat += (e.id, _KIND_NUMBERS[e.kind], bits, e.x, e.y, e.z, e.dx, e.dy, health, shield, walking)
    rows = np.array(flat, dtype=np.float64).reshape(-1, 11)
    ids, kinds, statuses = rows[:, :3].astype(np.intp).T
    positions, z, headings = rows[:, 3:5], rows[:, 5], rows[:, 6:8]
    return EnemyArrays(ids, kinds, statuses, positions, z, headings, rows[:, 8], rows[:, 9], rows[:, 10] > 0)
