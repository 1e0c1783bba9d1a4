"""Where an animation is, and the stretches of it that a frame passes."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from .animation import Animation
from .track import EPSILON

MAX_LAPS = 64  # in one frame; the keys of any more are skipped


class Stretch(NamedTuple):
    """The way from one time to another, and whether the keys at its start count."""

    start: float
    end: float
    with_start: bool = False


@dataclass
class Playhead:
    """A place in an animation, or in a section of one. A negative `start` or `end` means the animation's own."""

    name: str
    animation: Animation
    time: float = 0.0
    speed: float = 1.0
    start: float = -1.0
    end: float = -1.0
    weight: float = 1.0
    fade: float = 0.0  # seconds for a weight of 1 to run out

    def bounds(self) -> tuple[float, float]:
        """The first and last time that it plays."""
        length = self.animation.length
        return self.start if 0 <= self.start < length else 0.0, self.end if 0 < self.end <= length else length

    def move(self, seconds: float) -> list[Stretch]:
        """Moves by some of the animation's seconds, which are negative when going backwards."""
        (first, last), mode = self.bounds(), self.animation.loop_mode
        if not seconds or last - first < EPSILON:
            return []
        if mode and abs(seconds) > (last - first) * MAX_LAPS:
            seconds = math.fmod(seconds, (last - first) * 2) + math.copysign((last - first) * MAX_LAPS, seconds)
        self.time = min(max(self.time, first), last)
        stretches, with_start = [], False
        while True:
            edge = last if seconds > 0 else first
            beyond = abs(seconds) - abs(edge - self.time)
            reached = self.time + seconds if beyond < -EPSILON else edge
            stretches.append(Stretch(self.time, reached, with_start))
            self.time = reached
            if beyond < -EPSILON or mode == Animation.LOOP_NONE:
                return stretches
            seconds = math.copysign(beyond, seconds)
            if mode == Animation.LOOP_PINGPONG:
                seconds, self.speed = -seconds, -self.speed
            else:
                self.time, with_start = first if edge == last else last, True
            if beyond <= EPSILON:
                return [*stretches, Stretch(self.time, self.time, with_start)]
