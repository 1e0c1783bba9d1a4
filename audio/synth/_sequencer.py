"""Music from note text."""

import math
import re
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

import numpy as np

from .._base import RATE, Samples, SoundError, to_gain, within
from ._shaping import echo, mix, pan, reverb, wrap
from ._sources import hz

_STEP = re.compile(r"(?P<what>[^!?:]+)(?P<accent>[!?]?)(?::(?P<steps>[1-9][0-9]{0,3}))?(?P<late_accent>[!?]?)")
_LEVELS = {"": 1.0, "!": 1.4, "?": 0.5}


class _Note(NamedTuple):
    start: int
    steps: int
    pitch: float | None
    level: float


@dataclass(frozen=True)
class Track:
    """One instrument's part: `instrument(pitch, seconds=...)` sounds each note of `notes`.

    `notes` has a word for each step: `C4` or `F#3` is a note, `C4+E4+G4` a chord, `x` the instrument's own pitch (for
    drums), `.` a rest, and `-` holds the note before. `C4:4` lasts four steps; `!` accents and `?` softens. `|` marks
    bars, which must all be as long. `gate` is the share of its steps for which a note is held, `transpose` is in
    semitones, and `reverb` and `echo` are gains.
    """

    instrument: Callable[..., Samples]  # such as `piano`, or a function like it
    notes: str
    _: KW_ONLY
    volume_db: float = 0.0  # added to the part's level
    pan: float = 0.0  # from -1 at the left to 1 at the right
    transpose: float = 0.0
    gate: float = 0.9
    reverb: float = 0.0
    echo: float = 0.0


def parse(text: str) -> tuple[list[_Note], int]:
    """The notes, and the number of steps."""
    notes: list[_Note] = []
    sounding: list[_Note] = []
    step, bar_steps = 0, None
    for number, bar in enumerate(filter(str.split, text.lstrip("\ufeff").split("|")), 1):
        bar_start = step
        for word in bar.split():
            if not (match := _STEP.fullmatch(word)):
                raise SoundError(f'bar {number}: "{word}" is not a step. Write C4, C4+E4, x, . or -, as in C4!:2.')
            what, steps = match["what"], int(match["steps"] or 1)
            if what == "-":
                sounding = [note._replace(steps=note.steps + steps) for note in sounding]
            else:
                notes += sounding
                try:
                    pitches = [] if what == "." else [None if n in ("x", "X") else hz(n) for n in what.split("+")]
                except SoundError as error:
                    raise SoundError(f"bar {number}: {error}") from None
                level = _LEVELS[match["accent"] or match["late_accent"]]
                sounding = [_Note(step, steps, pitch, level / math.sqrt(len(pitches))) for pitch in pitches]
            step += steps
        if step - bar_start != (bar_steps := bar_steps or step - bar_start):
            raise SoundError(f"bar {number} has {step - bar_start} steps, but the first has {bar_steps}.")
    if not step:
        raise SoundError("there are no steps.")
    return notes + sounding, step


def sequence(*tracks: Track, bpm: float, steps_per_beat: int = 2, swing: float = 0.0, loop: bool = True) -> Samples:
    """Plays tracks together, in stereo. Shorter ones repeat to fill the longest.

    A `loop` is exactly as long as its steps, with the last notes' tails at its start; otherwise they ring out. `swing`
    delays every second step by that share of a step.
    """
    step_seconds = 60 / within("bpm", bpm, 1, 2000) / within("steps_per_beat", steps_per_beat, 1, 96)
    within("swing", swing, 0, 0.9)
    parts = []
    for number, track in enumerate(tracks, 1):
        try:
            parts.append(parse(track.notes))
        except SoundError as error:
            raise SoundError(f"Track {number}: {error}") from None
    total = max((steps for _, steps in parts), default=0)

    def when(step: int) -> float:
        return (step + swing * (step % 2)) * step_seconds

    layers: list[Samples] = [
        np.zeros((round(within("The length in seconds", total * step_seconds, 0, 3600) * RATE), 2))
    ]
    for number, (track, (notes, steps)) in enumerate(zip(tracks, parts, strict=True), 1):
        if total % steps:
            raise SoundError(
                f"Track {number} has {steps} steps, which do not repeat evenly into the longest's {total}."
            )
        sounds = {key: _sound(track, key[0], key[1] * step_seconds) for key in {(n.pitch, n.steps) for n in notes}}
        hits = [
            (when(offset + note.start), sounds[note.pitch, note.steps] * note.level)
            for offset in range(0, total, steps)
            for note in notes
        ]
        layer = pan(mix(*hits), track.pan) * to_gain(track.volume_db)
        if track.echo:
            layer = echo(layer, 0.75 * steps_per_beat * step_seconds, feedback=track.echo)
        layers.append(reverb(layer, 1.8, wet=track.reverb) if track.reverb else layer)
    return wrap(mix(*layers), len(layers[0])) if loop else mix(*layers)


def _sound(track: Track, pitch: float | None, seconds: float) -> Samples:
    if pitch is None:
        return track.instrument(seconds=seconds * track.gate)
    return track.instrument(pitch * 2 ** (track.transpose / 12), seconds=seconds * track.gate)
