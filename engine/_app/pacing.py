"""Even frames, whether or not the driver waits for the display."""

import time
from collections.abc import Callable

_JITTER = 0.25  # of a frame: a frame this near the display's period is taken to be on time
_CATCH_UP = 0.1  # the share of the smoothed-away time that each frame gives back


class Pacer:
    """Holds the loop to the display's rate, and measures each frame's seconds."""

    def __init__(
        self, clock: Callable[[], float] = time.perf_counter, sleep: Callable[[float], None] = time.sleep
    ) -> None:
        self._clock, self._sleep = clock, sleep
        self._last = self._deadline = clock()
        self._owed = 0.0

    def wait(self, refresh_rate: float) -> float:
        """Ends a frame. Returns the seconds that the next one should simulate; over time they add up to real time."""
        # Aiming a little above the rate leaves working vsync in charge, also where 59.94 Hz is reported as 59.
        period = 1 / refresh_rate
        self._deadline = max(self._deadline + 1 / (refresh_rate + 1), self._clock() - period / 2)
        if (early := self._deadline - self._clock()) > 0:
            self._sleep(early)
        now = self._clock()
        measured, self._last = now - self._last, now
        if abs(measured - period) > period * _JITTER:
            return measured
        self._owed += measured - period
        repaid = self._owed * _CATCH_UP
        self._owed -= repaid
        return period + repaid
