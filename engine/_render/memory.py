"""What a material keeps from frame to frame: its clock, Shadertoy's mouse, and its last result."""

import datetime
from typing import Any

from .surfaces import Target


class Memory:
    """Follows game time, so drawing one moment twice gives one picture, and turning the clock back starts afresh."""

    def __init__(self, time: float) -> None:
        self.flipped: dict[str, tuple[object, Target]] = {}  # its samplers' pictures, turned over
        self.visit = -1  # when its buffer was last drawn
        self.drawing = False
        self._time, self._delta, self._frame = time, 1 / 60, 0
        self._buffers: tuple[Target, Target] | None = None
        self._mouse = self._click = (0.0, 0.0)
        self._clicked_at: int | None = None  # the frame, while the button is down

    def follow(self, time: float) -> None:
        """Begins a new frame if time has moved."""
        if time < self._time:
            self._frame, self._buffers = 0, None
        elif time > self._time:
            self._frame, self._delta = self._frame + 1, time - self._time
            self._buffers = self._buffers and (self._buffers[1], self._buffers[0])
        self._time = time

    def buffers(self, size: tuple[int, int]) -> tuple[Target, Target]:
        """This frame's result and the last one's. A new size starts again from frame 0."""
        if self._buffers is None or self._buffers[0].size != size:
            self._frame, self._buffers, self.visit = 0, (Target(size, "f4"), Target(size, "f4")), -1
        return self._buffers

    def shadertoy_inputs(self, size: tuple[int, int], pointer: tuple[float, float, bool]) -> dict[str, Any]:
        """Shadertoy's uniforms, given the mouse in pixels from the top left and whether its button is down."""
        x, y, down = pointer
        if down:
            self._mouse = x, size[1] - y
            if self._clicked_at is None:
                self._clicked_at, self._click = self._frame, self._mouse
        else:
            self._clicked_at = None
        signs = 1 if down else -1, 1 if self._clicked_at == self._frame else -1
        now = datetime.datetime.now()
        seconds = now.hour * 3600 + now.minute * 60 + now.second + now.microsecond / 1e6
        return {
            "iTime": self._time,
            "iTimeDelta": self._delta,
            "iFrameRate": 1 / self._delta,
            "iFrame": self._frame,
            "iResolution": (*size, 1.0),
            "iMouse": (*self._mouse, self._click[0] * signs[0], self._click[1] * signs[1]),
            "iDate": (now.year, now.month - 1, now.day, seconds),  # Shadertoy counts months from 0.
        }
