"""The sounds that are playing, and their resampling and panning in batches."""

import math
from collections import deque
from typing import NamedTuple

import numpy as np

from ._base import BLOCK, EFFECT_LUFS, MUSIC_LUFS, RATE, SILENT_LUFS, Samples, to_gain
from ._clip import Recipe
from ._library import Sound, StreamedSound
from ._resampler import Resampler

_RUN_OUT = np.linspace(1, 0, 66, dtype=np.float32)[1:-1]  # brings a clip that ends off zero down without a click
_MOST_BOOST_DB = 30.0


class Cue(NamedTuple):
    """A clip as the mix is told of it."""

    recipe: Recipe
    samples: Samples | None
    loop_offset: float | None
    normalize: bool
    music: bool


class Part:
    """One clip of a voice; `sound` is None until it has loaded, and for good if `failed`."""

    def __init__(self, cue: Cue) -> None:
        self.cue = cue
        self.sound: Sound | None = None
        self.failed = False
        self.gain = 1.0
        self.loop_start: int | None = None

    def fill(self, sound: Sound | None) -> None:
        self.sound, self.failed = sound, sound is None
        if sound is None:
            return
        facts = sound.facts
        level, target = (facts.integrated_lufs, MUSIC_LUFS) if self.cue.music else (facts.peak_lufs, EFFECT_LUFS)
        if self.cue.normalize and level > SILENT_LUFS:
            self.gain = to_gain(min(target - level, _MOST_BOOST_DB))
        if self.cue.loop_offset is not None:
            self.loop_start = min(round(self.cue.loop_offset * RATE), facts.frames - 1)


class Controls(NamedTuple):
    bus: int
    gain: float
    pan: float
    speed: float
    paused: bool


class Playing:
    """A voice of the mix: a place in a queue of parts, and the gains on their way to where the controls want them."""

    def __init__(self, part: Part, seconds: float, controls: Controls) -> None:
        self.parts = deque([part])
        self.position = round(seconds * RATE) + 0.0
        self.controls = controls
        self.done = False
        # While nothing changes and no end is near, `mix_voices` works from this and skips `next_block`.
        self.steady: tuple[Samples, int, int, float, float, float]
        self.steady_until = 0
        self.heard = (0.0, 0.0) if seconds else None  # left and right gain now; None keeps a clip's own attack
        self.bus = controls.bus
        self._fade, self._fade_to, self._fade_step = 1.0, 1.0, 0.0
        self._before: Samples | float = 0.0  # the frame before the present lap or part, for interpolation

    def set(self, controls: Controls) -> None:
        self.controls, self.steady_until = controls, 0

    def fade(self, start: float | None, end: float, seconds: float) -> None:
        """Moves along an equal-power curve, so that a crossfade keeps its loudness. A fade to 0 ends the voice."""
        if start is not None:
            self._fade, self.heard = start, (0.0, 0.0)
        self._fade_to, self.steady_until = end, 0
        self._fade_step = abs(end - self._fade) / max(seconds * RATE / BLOCK, 1)

    def next_block(self) -> tuple[Samples, tuple[float, float], tuple[float, float]] | None:
        """The frames from one before the position, and the gains to ramp between; None while nothing sounds."""
        while self.parts and self.parts[0].failed:
            self.parts.popleft()
        controls, silent = self.controls, self.heard in (None, (0.0, 0.0))
        if not self.parts or (self._fade_to == 0 and (self.heard is None or (silent and controls.paused))):
            self.done = True
            return None
        part = self.parts[0]
        if part.sound is None:
            self.done = self._fade_to == 0
            return None
        if silent:
            self.bus = controls.bus
            if controls.paused:
                return None

        gap = self._fade_to - self._fade
        self._fade = (
            self._fade_to if abs(gap) <= self._fade_step * 1.001 else self._fade + math.copysign(self._fade_step, gap)
        )
        leaving = controls.paused or controls.bus != self.bus
        gain = 0.0 if leaving else controls.gain * math.sin(self._fade * math.pi / 2)
        angle = controls.pan * math.pi / 4
        cos, sin = math.cos(angle), math.sin(angle)
        target = (gain * (cos - sin), gain * (cos + sin))
        start, self.heard = self.heard or target, target

        span = int(BLOCK * controls.speed) + 5
        window = self._read(int(self.position) - 1, span)
        if not controls.paused:  # a pause fades out over a block that the resume plays again
            self._advance(BLOCK * controls.speed)
        self.done = self.done or (self._fade == 0 == self._fade_to)
        part, self.steady_until = self.parts[0], 0
        if part.sound and part.sound.samples is not None and self._fade == self._fade_to and not leaving:
            channels, frames = part.sound.facts[:2]
            self.steady = (
                part.sound.samples,
                channels,
                span,
                controls.speed,
                target[0] * part.gain,
                target[1] * part.gain,
            )
            self.steady_until = frames - span
        return window, start, target

    def _read(self, start: int, count: int) -> Samples:
        """Reads through loop ends and into queued parts, with each part's normalisation applied."""
        channels = max(part.sound.facts.channels for part in self.parts if part.sound)
        out = np.zeros((count, channels), np.float32)
        filled, index = 0, 0
        if start < 0:
            out[0] = self._before if np.size(self._before) <= channels else np.mean(self._before)
            filled, start = 1, 0
        while filled < count:
            part = self.parts[index]
            assert part.sound
            frames = part.sound.facts.frames
            if (taken := min(frames - start, count - filled)) > 0:
                out[filled : filled + taken] = part.sound.read(start, start + taken) * part.gain
                filled += taken
            start = max(start - frames, 0)
            if index + 1 < len(self.parts) and self.parts[index + 1].sound:
                index += 1
            elif part.loop_start is not None:
                start = part.loop_start + start % (frames - part.loop_start)
            else:
                tail = _RUN_OUT[start : start + count - filled]
                if len(tail):
                    out[filled : filled + len(tail)] = part.sound.read(frames - 1, frames) * part.gain * tail[:, None]
                break
        return out

    def _advance(self, frames: float) -> None:
        self.position += frames
        while (part := self.parts[0]).sound and self.position >= (length := part.sound.facts.frames):
            self._before = part.sound.read(length - 1, length)[0] * part.gain
            while len(self.parts) > 1 and self.parts[1].failed:
                del self.parts[1]
            if len(self.parts) > 1 and (self.parts[1].sound or part.loop_start is None):
                self.parts.popleft()
                self.position = self.position - length if self.parts[0].sound else 0.0
            elif part.loop_start is not None:
                self.position = part.loop_start + (self.position - length) % (length - part.loop_start)
            else:
                self.done = self.position >= length + len(_RUN_OUT)
                return

    def read_ahead(self) -> None:
        """Fetches the next seconds of a streamed sound; runs on another thread than the mix."""
        for part in list(self.parts)[:1]:
            if isinstance(sound := part.sound, StreamedSound):
                for ahead in (1, 2):
                    frame = int(self.position) + ahead * RATE
                    sound.second((frame if frame < sound.facts.frames else part.loop_start or 0) // RATE)


def mix_voices(voices: list[Playing], mono: Resampler, stereo: Resampler, buses: int) -> Samples:
    """Advances every voice by a block, and returns what they send to each bus as (buses, 2, BLOCK)."""
    for voice in voices:
        position = voice.position
        frame = int(position)
        if 0 < frame < voice.steady_until:
            samples, channels, span, speed, left, right = voice.steady
            voice.position = position + BLOCK * speed
            if left or right:
                group = mono if channels == 1 else stereo
                group.pieces.append(samples[(frame - 1) * channels : (frame - 1 + span) * channels])
                group.rows += (span, position - frame, speed, voice.bus, left, right, 0.0, 0.0)
        elif block := voice.next_block():
            window, (left, right), (end_left, end_right) = block
            group = mono if window.shape[1] == 1 else stereo
            group.pieces.append(window.ravel())
            group.rows += (len(window), position - frame, voice.controls.speed, voice.bus)
            group.rows += (left, right, end_left - left, end_right - right)
    out = np.zeros((buses, 2, BLOCK), np.float32)
    mono.mix_into(out)
    stereo.mix_into(out)
    return out
