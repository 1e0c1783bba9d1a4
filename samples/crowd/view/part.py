"""What the scripts of the view share."""

from footlight import Node2D, Settings

from ..rules.game import Rules
from .world import World

_CALM_SECONDS = 0.35


class Part(Node2D):
    """A node of world.tscn."""

    @property
    def world(self) -> World:
        """The root of the scene."""
        assert isinstance(self.owner, World)
        return self.owner

    @property
    def rules(self) -> Rules:
        """The game that is shown."""
        return self.world.game

    def may_flash(self) -> bool:
        """Whether something may flash now. With reduced flashing, the whole view flashes under three times a second."""
        now, world = self.tree.time, self.world
        if Settings.of(self.tree).reduced_flashing and 0 < now - world.last_flash < _CALM_SECONDS:
            return False
        world.last_flash = now
        return True
