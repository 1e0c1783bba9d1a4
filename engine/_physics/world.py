"""One tree's physics."""

from .._core.object import Object


class PhysicsWorld(Object):
    """One tree's physics: `tree.physics`."""

    def _fl_step(self, delta: float) -> None:
        """Moves the bodies by one tick, then emits the signals for what happened."""

    def _fl_close(self) -> None:
        """Lets go of everything."""
