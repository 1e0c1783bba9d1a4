"""Where each toy is on toys.webp. The source lays the sheet out by this too."""

import math

import numpy as np
from numpy.typing import NDArray

COLUMNS, ROWS, CELL = 18, 12, 112  # the cell in pixels
UNITS = 72  # of the table that a cell covers, at a scale of UNITS / CELL
FLOOR = 0.75  # how far down its cell a toy stands
TURNS = 9  # pictures from facing away, through facing right, to facing the viewer; a mirror gives the other half
TOWERS = ("pea", "catapult", "glove", "mine", "glue", "candle")  # a row each: at rest, then in action
ENEMIES = ("soldier", "racer", "knight", "stack", "robot", "doll", "dolly", "dino", "unshielded")
ENEMY_TURNS = 5  # and two strides of each
PROPS = ("toy_box", "teddy", "mug", "pencils", "ink", "jam", "teapot", "apple", "cactus", "clock", "globe")
FIRST_ENEMY = len(TOWERS) * 2 * TURNS
FIRST_PROP = FIRST_ENEMY + len(ENEMIES) * 2 * ENEMY_TURNS


def facing(angles: NDArray[np.floating], turns: int) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
    """For headings on the table: which of `turns` pictures to show, and -1 where it is to be mirrored."""
    return np.rint((np.arcsin(np.sin(angles)) / math.pi + 0.5) * (turns - 1)), np.where(
        np.cos(angles) < -0.01, -1.0, 1.0
    )
