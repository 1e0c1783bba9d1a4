"""One tree's sound."""

from .._core.object import Object


class TreeAudio(Object):
    """One tree's sound: `tree.audio`."""

    def _fl_advance(self, seconds: float) -> None:
        """Ends a step that took `seconds`, before time scale."""

    def _fl_close(self) -> None:
        """Stops all sound and closes the device."""
