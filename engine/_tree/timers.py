"""One-shot timers that need no node."""

from collections.abc import Generator
from typing import TYPE_CHECKING, Any, Protocol

from .._core.object import Object
from .._core.properties import to_float
from .._core.signal import Signal

if TYPE_CHECKING:
    from .node import Node

EPSILON = 1e-9
"""Seconds that count as none, so that thirty steps of 1/60 make half a second."""


class Ticking(Protocol):
    """A timer or tween that the tree advances after each pass."""

    def _fl_tick(self, delta: float, real_delta: float, physics: bool, paused: bool) -> bool:
        """Advances if this pass is its kind, and says whether it is still needed."""


class SceneTreeTimer(Object):
    """Emits `timeout` once, and can be awaited. From `tree.create_timer` or `node.wait`."""

    timeout = Signal[()]()

    def __init__(self, seconds: float, *, always: bool, physics: bool, real_time: bool, node: "Node | None" = None):
        super().__init__()
        self.time_left = to_float(seconds)
        self._always, self._physics, self._real_time, self._node = always, physics, real_time, node
        self._done = False

    def __await__(self) -> Generator[Any, Any, None]:
        if not self._done:
            yield self.timeout

    def _fl_tick(self, delta: float, real_delta: float, physics: bool, paused: bool) -> bool:
        node = self._node
        if self._done or (node is not None and node._fl_freed):
            return False
        if physics == self._physics and ((self._always or not paused) if node is None else node.can_process()):
            self.time_left -= real_delta if self._real_time else delta
            if self.time_left <= EPSILON:
                self.time_left, self._done = 0.0, True
                self.timeout.emit()
        return not self._done
