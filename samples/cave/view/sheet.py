"""The frames of art/things.svg that follow those of Kind, the frames of art/glows.svg, and a way to show them."""

import numpy as np
from numpy.typing import ArrayLike

from footlight import MultiSprite2D

CRACKS, BULLET, MUSHROOMS, THREADS, FRONDS, RUBBLE, SHIELD, BOMB, GEMS = range(9, 18)
GLOW, STAR, RING = range(3)

Row = tuple[float, ...]
"""One sprite: x, y, frame, rotation, scale across and down, and RGBA."""
WHITE = (1.0, 1.0, 1.0, 1.0)


def show(sprites: MultiSprite2D, rows: ArrayLike) -> None:
    """Has a node draw these rows."""
    table = np.asarray(rows, np.float32).reshape(-1, 10)
    sprites.positions, sprites.frames, sprites.rotations = table[:, :2], table[:, 2], table[:, 3]
    sprites.scales, sprites.colors = table[:, 4:6], table[:, 6:]
