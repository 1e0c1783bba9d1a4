"""Where everything is on the flat table. The player is at the bottom, and y falls toward the hatches."""

import math

from footlight import Vector2

TICKS_PER_SECOND = 60

GHOSTS = 6
GHOST_RADIUS = 26.0

PIVOT = Vector2(0, 40)
NOZZLE_LENGTH = 110.0
MAX_ANGLE = math.radians(30)  # to either side

HOLE_COUNT = 20
HOLE_CENTRE, HOLE_RADIUS = Vector2(0, -170), 322.0
HOLES = [
    HOLE_CENTRE + Vector2.LEFT.rotated(math.pi * index / (HOLE_COUNT - 1)) * HOLE_RADIUS for index in range(HOLE_COUNT)
]

RIDGE_FOOT, RIDGE_CREST, RIDGE_HEIGHT = -512.0, -585.0, 22.0
HATCH_Y, HATCH_WIDTH = -605.0, 124.0
HATCH_XS = (-215.0, 0.0, 215.0)
BACK_Y = -790.0
BLOCKER_Y, BLOCKER_REACH, BLOCKER_RADIUS = -400.0, 235.0, 28.0

RIGHT_WALL = [Vector2(0, -25), Vector2(120, -25), Vector2(375, -150), Vector2(375, -400), Vector2(310, HATCH_Y)]
"""From the nozzle to the hatches. The left wall mirrors it."""

BACK_WIDTH = RIGHT_WALL[-1].x


def mirrored(points: list[Vector2]) -> list[Vector2]:
    """The same points on the other side of the table."""
    return [Vector2(-x, y) for x, y in points]


def bearing(point: Vector2) -> float:
    """The vacuum's angle that aims at a point: 0 is straight ahead, and more is to the right."""
    return Vector2.UP.angle_to(point - PIVOT)


def ticks(seconds: float) -> int:
    """Seconds as whole ticks. All of the game's clocks count ticks, so the frame rate cannot change an outcome."""
    return round(seconds * TICKS_PER_SECOND)
