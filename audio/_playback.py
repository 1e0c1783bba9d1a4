"""One playing of a clip, as the game sees it."""

import math
from collections import deque
from typing import TYPE_CHECKING

from ._base import decibels, to_gain, within
from ._bus import Bus
from ._clip import Clip
from ._resampler import MOST_SPEED
from ._voices import Controls

if TYPE_CHECKING:
    from ._mixer import Mixer


class Playback:
    """A sound that `Mixer.play` started. It keeps the mixer's time, so it is the same with and without a device."""

    def __init__(
        self,
        mixer: "Mixer",
        clip: Clip,
        bus: Bus,
        volume_db: float,
        pan: float,
        speed: float,
        priority: int,
    ) -> None:
        self._mixer = mixer
        self._number = -1  # until the mixer gives it a voice
        self._clip = clip
        self._queued: deque[Clip] = deque()
        self._length, self._loop_offset = clip.length, clip.loop_offset if clip.loop else None
        self._bus = bus
        self._volume_db = decibels("volume_db", volume_db)
        self._pan = within("pan", pan, -1, 1)
        self._speed = _checked_speed(speed)
        self._priority = priority
        self._paused = False
        self._position = 0.0
        self._finished = False

    @property
    def playing(self) -> bool:
        """True until the sound ends, is stopped or loses its voice to another; also while it is paused."""
        return self._number in self._mixer._playbacks

    @property
    def finished(self) -> bool:
        """Whether the sound has played to its end."""
        return self._finished

    @property
    def clip(self) -> Clip:
        """The clip that is playing now."""
        return self._clip

    @property
    def position(self) -> float:
        """Seconds into `clip`."""
        return self._position

    @property
    def volume_db(self) -> float:
        """Gain in decibels."""
        return self._volume_db

    @volume_db.setter
    def volume_db(self, value: float) -> None:
        self._change("_volume_db", decibels("volume_db", value))

    @property
    def pan(self) -> float:
        """From -1 (left) to 1 (right), at constant power."""
        return self._pan

    @pan.setter
    def pan(self, value: float) -> None:
        self._change("_pan", within("pan", value, -1, 1))

    @property
    def speed(self) -> float:
        """A factor of tempo and pitch together, as on a tape."""
        return self._speed

    @speed.setter
    def speed(self, value: float) -> None:
        self._change("_speed", _checked_speed(value))

    @property
    def paused(self) -> bool:
        """Holds the sound where it is."""
        return self._paused

    @paused.setter
    def paused(self, value: bool) -> None:
        self._change("_paused", bool(value))

    @property
    def bus(self) -> str:
        """The name of the bus that the sound goes to."""
        return self._bus.name

    @bus.setter
    def bus(self, name: str) -> None:
        self._change("_bus", self._mixer.bus(name))

    def stop(self, *, fade: float = 0.0) -> None:
        """Ends the sound over `fade` seconds, or over 8 ms so that it does not click."""
        within("fade", fade, 0, 3600)
        if self._mixer._playbacks.pop(self._number, None):
            self._mixer._post(("stop", self._number, fade))

    def queue(self, clip: Clip) -> None:
        """Plays `clip` from the very sample at which the clips before it end; a loop ends with its present lap."""
        if self.playing:
            self._queued.append(clip)
            self._mixer._post(("queue", self._number, self._mixer._cue(clip), self._controls()))
        else:
            self._begin(clip, 0.0)
            self._finished = False
            self._mixer._start(self, 0.0)

    def _change(self, name: str, value: object) -> None:
        if getattr(self, name) != value:
            setattr(self, name, value)
            if self._mixer._outputs and self.playing:
                self._mixer._post(("set", self._number, self._controls()))

    def _controls(self) -> Controls:
        return Controls(self._bus._index, to_gain(self._volume_db), self._pan, self._speed, self._paused)

    def _begin(self, clip: Clip, position: float) -> None:
        self._clip, self._position = clip, position
        self._length, self._loop_offset = clip.length, clip.loop_offset if clip.loop else None

    def _advance(self, seconds: float) -> None:
        if not self._paused:
            self._position += seconds * self._speed
        while self._position >= self._length - 1e-9:  # sixty sixtieths may add up to just under one
            over = max(self._position - self._length, 0.0)
            if self._queued:
                self._begin(self._queued.popleft(), over)
            elif self._loop_offset is not None:
                self._position = self._loop_offset + math.fmod(over, self._length - self._loop_offset)
                return
            else:
                self._position, self._finished = self._length, True
                del self._mixer._playbacks[self._number]
                return


def _checked_speed(value: float) -> float:
    return within("speed", value, 0.01, MOST_SPEED)
