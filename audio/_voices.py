"""The sounds that are playing, and their resampling and panning in batches."""

import math
from collections import deque
from typing import NamedTuple

import numpy as np

from ._base import BLOCK, EFFECT_LUFS, MUSIC_LUFS, RATE, SILENT_LUFS, Samples, to_gain
from ._clip import Recipe
from ._library import Sound, StreamedSound

RAMP = np.arange(1, BLOCK + 1, dtype=np.float32) / BLOCK
_STEPS = np.arange(BLOCK, dtype=np.float32)
_RUN_OUT = np.linspace(1, 0, 66, dtype=np.float32)[1:-1]  # brings a clip that ends off zero down without a click
_MOST_BOOST_DB = 30.0
_BATCH = 48  # lanes resampled at once: enough to hide numpy's overhead, few enough to stay in the CPU's cache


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
        self.steady = False  # nothing is changing, so the quick path in `mix_voices` may run
        self.lanes: tuple[Samples, ...] = ()
        self.safe_end = 0
        self.heard = (0.0, 0.0) if seconds else None  # left and right gain now; None keeps a clip's own attack
        self.bus = controls.bus
        self._fade, self._fade_to, self._fade_step = 1.0, 1.0, 0.0
        self._before: Samples | float = 0.0  # the frame before the present lap or part, for interpolation

    def set(self, controls: Controls) -> None:
        self.controls, self.steady = controls, False

    def fade(self, start: float | None, end: float, seconds: float) -> None:
        """Moves along an equal-power curve, so that a crossfade keeps its loudness. A fade to 0 ends the voice."""
        if start is not None:
            self._fade, self.heard = start, (0.0, 0.0)
        self._fade_to, self.steady = end, False
        self._fade_step = abs(end - self._fade) / max(seconds * RATE / BLOCK, 1)

    def next_block(self, span: int) -> tuple[Samples, tuple[float, float], tuple[float, float]] | None:
        """`span` frames from one before the position, and the gains to ramp between; None while nothing sounds."""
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

        window = self._read(int(self.position) - 1, span)
        if not controls.paused:  # a pause fades out over a block that the resume plays again
            self._advance(BLOCK * controls.speed)
        self.done = self.done or (self._fade == 0 == self._fade_to)
        sound = self.parts[0].sound
        self.steady = self._fade == self._fade_to and not leaving and not self.done and bool(sound and sound.lanes)
        if sound:
            self.lanes, self.safe_end = sound.lanes, sound.facts.frames
        return window, start, target

    def _read(self, start: int, count: int) -> Samples:
        """Reads through loop ends and into queued parts, with each part's normalisation applied."""
        channels = max(part.sound.facts.channels for part in self.parts if part.sound)
        out = np.zeros((channels, count), np.float32)
        filled, index = 0, 0
        if start < 0:
            out[:, 0] = self._before if np.size(self._before) <= channels else np.mean(self._before)
            filled, start = 1, 0
        while filled < count:
            part = self.parts[index]
            assert part.sound
            frames = part.sound.facts.frames
            if (taken := min(frames - start, count - filled)) > 0:
                out[:, filled : filled + taken] = part.sound.read(start, start + taken) * part.gain
                filled += taken
            start = max(start - frames, 0)
            if index + 1 < len(self.parts) and self.parts[index + 1].sound:
                index += 1
            elif part.loop_start is not None:
                start = part.loop_start + start % (frames - part.loop_start)
            else:
                tail = _RUN_OUT[start : start + count - filled]
                if len(tail):
                    out[:, filled : filled + len(tail)] = part.sound.read(frames - 1, frames) * part.gain * tail
                break
        return out

    def _advance(self, frames: float) -> None:
        self.position += frames
        while (part := self.parts[0]).sound and self.position >= (length := part.sound.facts.frames):
            self._before = part.sound.read(length - 1, length)[:, 0] * part.gain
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


def mix_voices(voices: list[Playing], buses: int) -> Samples:
    """Advances every voice by a block, and returns what they send to each bus as (buses, 2, BLOCK)."""
    pieces: list[Samples] = []
    rows: list[float] = []  # for each lane: length, phase, speed, bus, left and right at the start and at the end
    for voice in voices:
        speed, position = voice.controls.speed, voice.position
        frame, span = int(position), int(BLOCK * speed) + 5
        if voice.steady and frame >= 1 and frame + span < voice.safe_end:
            voice.position = position + BLOCK * speed
            left, right = voice.heard  # type: ignore[misc]
            if not (left or right):
                continue
            level = voice.parts[0].gain
            left = end_left = left * level
            right = end_right = right * level
            for lane in voice.lanes:
                pieces.append(lane[frame - 1 : frame - 1 + span])
            stereo = len(voice.lanes) == 2
        elif block := voice.next_block(span):
            window, (left, right), (end_left, end_right) = block
            pieces.extend(window)
            stereo = len(window) == 2
        else:
            continue
        phase, bus = position - frame, voice.bus
        if stereo:
            rows += (span, phase, speed, bus, left, 0, end_left, 0, span, phase, speed, bus, 0, right, 0, end_right)
        else:
            rows += (span, phase, speed, bus, left, right, end_left, end_right)
    if not pieces:
        return np.zeros((buses, 2, BLOCK), np.float32)

    table = np.array(rows, np.float32).reshape(-1, 8)
    gains = np.zeros((len(table), buses, 4), np.float32)
    gains[np.arange(len(table)), table[:, 3].astype(np.intp)] = table[:, 4:]
    matrix = gains.reshape(len(table), -1).T
    total = np.zeros((4 * buses, BLOCK), np.float32)
    for first in range(0, len(table), _BATCH):
        batch = slice(first, first + _BATCH)
        total += matrix[:, batch] @ _resample(pieces[batch], table[batch])
    start, end = total.reshape(buses, 2, 2, BLOCK).swapaxes(0, 1)
    return np.asarray(start + (end - start) * RAMP)


def _resample(pieces: list[Samples], table: Samples) -> Samples:
    """One block from each piece, by cubic (Catmull-Rom) interpolation."""
    source = np.concatenate(pieces)
    spans, phases, speeds = table[:, 0], table[:, 1:2], table[:, 2:3]
    if (speeds == 1).all() and not phases.any():
        return source.reshape(len(pieces), -1)[:, 1 : 1 + BLOCK]
    t = speeds * _STEPS
    t += phases
    whole = np.floor(t)
    t -= whole
    whole += (np.cumsum(spans) - spans)[:, None]
    index = whole.astype(np.intp)

    slope = source[2:] - source[:-2]
    slope *= 0.5
    rise = source[2:-1] - source[1:-2]
    cubic = slope[:-1] + slope[1:]
    cubic -= rise
    cubic -= rise
    rise -= slope[:-1]
    rise -= cubic
    out = cubic.take(index, mode="wrap")
    for coefficient in (rise, slope, source[1:]):
        out *= t
        out += coefficient.take(index, mode="wrap")
    return np.asarray(out)
