"""The one mix that both the child process and the offline mixer run: commands in, blocks of stereo out."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ._base import BLOCK, RATE, Samples, to_gain
from ._effects import Chain, Effect
from ._limiter import Limiter
from ._resampler import RAMP, Resampler
from ._voices import Controls, Cue, Part, Playing, mix_voices

Command = tuple[Any, ...]  # the name of a method of Mix, and its arguments

_DUCK_THRESHOLD = to_gain(-45)
_DUCK_HOLD = 0.12  # seconds; bridges the gaps between syllables


class Ducking(NamedTuple):
    under: int
    db: float
    attack: float
    release: float


class BusSettings(NamedTuple):
    send: int  # always an earlier bus; Master is bus 0
    gain: float
    effects: tuple[Effect, ...]
    ducking: Ducking | None


class _Bus:
    def __init__(self, settings: BusSettings) -> None:
        self.settings = settings
        self.quiet_for = math.inf  # seconds
        self.used = False  # before any sound has passed, changes need no ramp
        self._gain = settings.gain
        self._ducked_db = 0.0
        self._release_db_per_second = 0.0
        self._chain = Chain(settings.effects)
        self._old_chain: Chain | None = None

    def set(self, settings: BusSettings) -> None:
        if settings.effects != self.settings.effects and not self._chain.retune(settings.effects):
            self._old_chain = (self._old_chain or self._chain) if self.used else None
            self._chain = Chain(settings.effects)
        self.settings = settings
        if not self.used:
            self._gain = settings.gain

    def process(self, block: Samples, buses: list["_Bus"]) -> Samples:
        self.used = True
        out = self._chain.process(block)
        if self._old_chain:
            out = out * RAMP + self._old_chain.process(block) * (1 - RAMP)
            self._old_chain = None

        seconds, ducking = BLOCK / RATE, self.settings.ducking
        if ducking and buses[ducking.under].quiet_for < _DUCK_HOLD:
            self._ducked_db = min(self._ducked_db + ducking.db * seconds / ducking.attack, ducking.db)
            self._release_db_per_second = self._ducked_db / ducking.release
        else:
            self._ducked_db = max(self._ducked_db - self._release_db_per_second * seconds, 0.0)

        start, self._gain = self._gain, self.settings.gain * to_gain(-self._ducked_db)
        if start != self._gain:
            return out * (start + (self._gain - start) * RAMP)
        return out if start == 1 else out * start


class Mix:
    """Voices into buses into the limiter. `fetch` gets each new part, and fills it at once or later."""

    def __init__(self, fetch: Callable[[Part], None]) -> None:
        self.voices: dict[int, Playing] = {}
        self._fetch = fetch
        self._buses: list[_Bus] = []
        self._mono, self._stereo = Resampler(1), Resampler(2)
        self._limiter = Limiter()
        self.peaks: dict[int, float] | None = None  # of each bus, after its volume, while a meter wants them

    def apply(self, command: Command) -> None:
        getattr(self, command[0])(*command[1:])

    def bus(self, index: int, settings: BusSettings) -> None:
        if index == len(self._buses):
            self._buses.append(_Bus(settings))
        else:
            self._buses[index].set(settings)

    def meter(self, on: bool) -> None:
        self.peaks = {} if on else None

    def preload(self, cue: Cue) -> Part:
        part = Part(cue)
        self._fetch(part)
        return part

    def play(self, number: int, cue: Cue, seconds: float, controls: Controls, fade_in: float) -> None:
        self.voices[number] = voice = Playing(self.preload(cue), seconds, controls)
        if fade_in:
            voice.fade(0.0, 1.0, fade_in)

    def queue(self, number: int, cue: Cue, controls: Controls) -> None:
        if voice := self.voices.get(number):
            voice.parts.append(self.preload(cue))
        else:  # the device ran ahead of game time and has already finished the voice
            self.play(number, cue, 0.0, controls, 0.0)

    def set(self, number: int, controls: Controls) -> None:
        if voice := self.voices.get(number):
            voice.set(controls)

    def stop(self, number: int, fade_out: float) -> None:
        if voice := self.voices.get(number):
            voice.fade(None, 0.0, fade_out)

    def render(self) -> Samples:
        """The next (BLOCK, 2) frames."""
        voices, buses = list(self.voices.values()), self._buses
        if not buses:
            return np.zeros((BLOCK, 2), np.float32)
        blocks = mix_voices(voices, self._mono, self._stereo, len(buses))
        if any(voice.done for voice in voices):
            self.voices = {number: voice for number, voice in self.voices.items() if not voice.done}

        if not np.isfinite(blocks.sum()):  # one NaN would stay in the filters and the limiter for good
            np.nan_to_num(blocks, copy=False, posinf=0, neginf=0)
        watched = {bus.settings.ducking.under for bus in buses if bus.settings.ducking}
        for index in reversed(range(len(buses))):
            bus = buses[index]
            out = bus.process(blocks[index], buses)
            if self.peaks is not None:
                self.peaks[index] = max(self.peaks.get(index, 0.0), float(np.abs(out).max()))
            if index in watched:
                bus.quiet_for = 0.0 if np.abs(out).max() > _DUCK_THRESHOLD else bus.quiet_for + BLOCK / RATE
            if index:
                blocks[bus.settings.send] += out
        return self._limiter.process(out.T)
