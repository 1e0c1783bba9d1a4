"""What the cabinet's scripts share."""

import math
from functools import cached_property

from footlight import Node2D, Settings

from ..rules.game import Rules
from .cabinet import Cabinet

CYAN, PINK, LIME, AMBER, RED = (
    (0.31, 0.95, 1.0),
    (1.0, 0.31, 0.66),
    (0.64, 1.0, 0.35),
    (1.0, 0.72, 0.2),
    (1.0, 0.2, 0.25),
)
CALM_HZ = 2.5


class Part(Node2D):
    """A node of cabinet.tscn."""

    @property
    def cabinet(self) -> Cabinet:
        """The root of the scene."""
        assert isinstance(self.owner, Cabinet)
        return self.owner

    @cached_property
    def rules(self) -> Rules:
        """The game that the cabinet shows."""
        assert self.cabinet.rules is not None
        return self.cabinet.rules

    def turns(self, hz: float) -> float:
        """The angle of something that blinks at `hz`, or more slowly if the player has asked for less flashing."""
        return self.tree.time * math.tau * (min(hz, CALM_HZ) if Settings.of(self.tree).reduced_flashing else hz)
