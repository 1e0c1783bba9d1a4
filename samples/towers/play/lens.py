"""Where the table is on the screen. The view's plane is set from these figures, and pointing does not depend on it."""

import math
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from footlight import Vector2

from ..rules.tables import HEIGHTS, VOID, WALL, Cell, Table, cell_at

PITCH, DISTANCE, FOCAL_LENGTH = math.radians(50), 1750.0, 1660.0
TARGET, CENTER = Vector2(600, 350), Vector2(640, 318)  # a point of the table, and where it is drawn
SIN, COS = math.sin(PITCH), math.cos(PITCH)
EYE = (TARGET.x, TARGET.y + DISTANCE * COS, DISTANCE * SIN)
HIGH = HEIGHTS["^"]

Numbers = TypeVar("Numbers", float, NDArray[np.float64])


def project(x: Numbers, y: Numbers, z: Numbers) -> tuple[Numbers, Numbers, Numbers]:
    """The screen's x and y for places on the table, and the scale there."""
    near = y - TARGET.y
    scale = FOCAL_LENGTH / (DISTANCE - near * COS - z * SIN)
    return CENTER.x + (x - TARGET.x) * scale, CENTER.y + (near * SIN - z * COS) * scale, scale


def to_screen(x: float, y: float, z: float = 0.0, *, up: float = 0.0) -> Vector2:
    """Where a place is drawn, or a point that is `up` above it on a toy that stands there."""
    across, down, scale = project(x, y, z)
    return Vector2(across, down - up * scale)


def to_table(point: Vector2, z: float = 0.0) -> Vector2:
    """The place at this height that is drawn at a point. Points far above the screen count as just above it."""
    across, down = (point.x - CENTER.x) / FOCAL_LENGTH, (max(point.y, -500) - CENTER.y) / FOCAL_LENGTH
    near = (down * (DISTANCE - z * SIN) + z * COS) / (SIN + down * COS)
    return Vector2(TARGET.x + across * (DISTANCE - near * COS - z * SIN), TARGET.y + near)


def ground(table: Table, cell: Cell) -> float:
    """The height that things rest at on a cell. Past an edge it is the table top's."""
    height = table.heights.get(cell, VOID)
    return height if VOID < height < WALL else 0.0


def cell_under(table: Table, point: Vector2) -> Cell:
    """The cell that is seen at a point: high ground hides what is behind it, and its sides count as its own."""
    for z in (HIGH, HIGH * 2 / 3, HIGH / 3):
        if ground(table, cell := cell_at(*to_table(point, z))) >= z:
            return cell
    return cell_at(*to_table(point))
