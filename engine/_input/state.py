"""What is pressed now."""

from .._core.object import Object
from .._core.vector import Vector2
from .events import InputEvent


class Input(Object):
    """One tree's keyboard, mouse and gamepads: `tree.input`."""

    _fl_mouse_position = Vector2.ZERO  # in the window's pixels

    def _fl_take_events(self) -> list[InputEvent]:
        """Applies the events that have come since the last step, and hands them over for routing."""
        return []

    def _fl_begin_tick(self) -> None:
        """A physics tick starts."""

    def _fl_begin_process(self) -> None:
        """The ticks of this step are over, and its process pass starts."""
