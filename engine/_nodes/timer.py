"""Timer."""

import math

from .._core.properties import export
from .._core.signal import Signal
from .._tree.node import Node
from .._tree.timers import EPSILON


class Timer(Node):
    """Emits `timeout` every `wait_time` seconds, or once. It fires at most once a frame or tick."""

    TIMER_PROCESS_PHYSICS, TIMER_PROCESS_IDLE = range(2)

    timeout = Signal[()]()

    process_callback = export(1, range=(0, 1), changed="_fl_schedule")
    wait_time = export(1.0, range=(EPSILON, math.inf))
    one_shot = export(False)
    autostart = export(False)
    paused = export(False, changed="_fl_schedule")
    ignore_time_scale = export(False)

    _fl_left: float | None = None

    @property
    def time_left(self) -> float:
        """Seconds until the next `timeout`; 0 when stopped."""
        return max(self._fl_left or 0.0, 0.0)

    def start(self, time_sec: float = -1) -> None:
        """Starts afresh, with a new `wait_time` if one is given."""
        if time_sec > 0:
            self.wait_time = time_sec
        self._fl_left = self.wait_time
        self._fl_schedule()

    def stop(self) -> None:
        """Stops without a `timeout`."""
        self._fl_left = None
        self._fl_schedule()

    def is_stopped(self) -> bool:
        """Whether it is not counting down."""
        return self._fl_left is None

    def _fl_ready(self) -> None:
        if self.autostart:
            self.autostart = False
            self.start()

    def _fl_schedule(self) -> None:
        running, physics = not (self.is_stopped() or self.paused), self.process_callback == Timer.TIMER_PROCESS_PHYSICS
        self._fl_set_internal(process=running and not physics, physics=running and physics)

    def _fl_process(self, delta: float) -> None:
        self._fl_count_down(self.tree._fl_real_delta if self.ignore_time_scale else delta)

    _fl_physics_process = _fl_process

    def _fl_count_down(self, delta: float) -> None:
        self._fl_left = (self._fl_left or 0.0) - delta
        if self._fl_left <= EPSILON:
            if self.one_shot:
                self.stop()
            else:
                self._fl_left = max(self._fl_left, -self.wait_time) + self.wait_time
            self.timeout.emit()
