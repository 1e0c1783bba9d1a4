"""The ship's handling, which the player's ship and the ghost share."""

from typing import NamedTuple

from .cave import Cave, Thing

SPEED = 5  # pixels a tick, forward
RADIUS = 15
FULL_STICK = 4
CLIMB = 6.0  # pixels a tick
GRIP = 1.0  # pixels a tick each tick: full climb in a tenth of a second


class Controls(NamedTuple):
    """What the player does in one tick."""

    steer: int = 0  # from -FULL_STICK, up, to FULL_STICK
    fire: bool = False
    bomb: bool = False


def steered(climb: float, steer: int) -> float:
    """The downward speed after one more tick."""
    wanted = steer * (CLIMB / FULL_STICK)
    return climb + GRIP if wanted > climb + GRIP else climb - GRIP if wanted < climb - GRIP else wanted


class Ship:
    """Flies forward at one speed. Its numbers are halves, so they are exact everywhere."""

    def __init__(self, x: int = 0, y: float = 370.0) -> None:
        self.x, self.y, self.climb = x, y, 0.0

    def fly(self, cave: Cave, steer: int) -> bool:
        """Moves for one tick, and says whether it struck a wall. It bounces off."""
        self.climb = steered(self.climb, steer)
        self.x += SPEED
        self.y += self.climb
        top, bottom = cave.walls_at(self.x)
        if self.y < top + RADIUS:
            self.y, self.climb = float(top + RADIUS), CLIMB
        elif self.y > bottom - RADIUS:
            self.y, self.climb = float(bottom - RADIUS), -CLIMB
        else:
            return False
        return True

    def touches(self, thing: Thing) -> bool:
        """Whether the two overlap."""
        return within(thing, self.x, self.y, RADIUS)


def within(thing: Thing, x: float, y: float, margin: float) -> bool:
    """Whether a point is nearer to a thing's edge than `margin`, or inside."""
    across, down, reach = thing.x - x, thing.y - y, thing.radius + margin
    return across * across + down * down < reach * reach
