"""What the scripts of the view share."""

from typing import TYPE_CHECKING, cast

from footlight import MultiSprite2D

if TYPE_CHECKING:
    from .world import World

REMEMBERED = 1 << 13  # ids that the view keeps a note of, before it reuses their places
LONG_AGO = -1000.0  # seconds


class Part(MultiSprite2D):
    """A node of world.tscn that draws many things from arrays."""

    @property
    def world(self) -> "World":
        """The root of the scene."""
        return cast("World", self.owner)
