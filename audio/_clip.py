"""What to play: a file or samples, and how to prepare them."""

import copy
import hashlib
import math
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from . import _files
from ._base import RATE, Samples, SoundError, as_columns, within

MUSIC_SECONDS = 10.0


@dataclass(frozen=True)
class Voice:
    """How a character alters a clip: pitch and formants in semitones, and `tempo` as a factor of speed."""

    semitones: float = 0.0  # of pitch
    formant: float = 0.0  # semitones; lower sounds like a larger body
    tempo: float = 1.0

    def __post_init__(self) -> None:
        within("semitones", self.semitones, -24, 24)
        within("formant", self.formant, -24, 24)
        within("tempo", self.tempo, 0.25, 4)


class Recipe(NamedTuple):
    """Everything that decides a clip's prepared samples; the key of both caches."""

    source: str  # an absolute path, or empty for samples in memory
    version: str  # changes with the content
    rate: int
    voice: Voice


class Clip:
    """A sound that a mixer can play, from a file in any format that libsndfile reads.

    Making one reads only the file's header. With `loop`, the end joins on to `loop_offset` seconds. `normalize=False`
    keeps the file's own level. `music` picks integrated loudness over the loudest 400 ms, and by default is true of
    clips over 10 seconds.
    """

    def __init__(
        self,
        path: _files.StrPath,
        *,
        loop: bool = False,
        loop_offset: float = 0.0,
        normalize: bool = True,
        music: bool | None = None,
    ) -> None:
        header, file = _files.read_header(path), Path(path).resolve()
        status = file.stat()
        self._recipe = Recipe(str(file), f"{status.st_size} {status.st_mtime_ns}", header.rate, Voice())
        self._samples: Samples | None = None
        self._set_up(header.frames, loop, loop_offset, normalize, music)

    @classmethod
    def from_samples(
        cls,
        samples: Samples,
        rate: int = RATE,
        *,
        loop: bool = False,
        loop_offset: float = 0.0,
        normalize: bool = True,
        music: bool | None = None,
    ) -> Self:
        """A clip of a copy of `samples`: floats shaped (frames,) or (frames, channels), with full scale at 1."""
        columns = np.array(as_columns(samples), np.float32, order="C")
        if not columns.size or not np.isfinite(columns).all():
            raise SoundError("A clip needs at least one sample, and none may be NaN or infinite.")
        clip = cls.__new__(cls)
        version = f"{columns.shape} {hashlib.sha1(columns.data, usedforsecurity=False).hexdigest()}"
        clip._recipe = Recipe("", version, round(within("rate", rate, 1000, 768_000)), Voice())
        clip._samples = columns
        clip._set_up(len(columns), loop, loop_offset, normalize, music)
        return clip

    def _set_up(self, frames: int, loop: bool, loop_offset: float, normalize: bool, music: bool | None) -> None:
        self._frames = frames
        self.loop = loop
        self.loop_offset = loop_offset
        self.normalize = normalize  # whether a mixer evens out its loudness
        self.music = self.length > MUSIC_SECONDS if music is None else music

    @property
    def length(self) -> float:
        """Seconds at normal speed."""
        return self._frames / self._recipe.rate / self._recipe.voice.tempo

    @property
    def loop_offset(self) -> float:
        """Seconds from the start at which each repeat begins."""
        return self._loop_offset / self._recipe.voice.tempo

    @loop_offset.setter
    def loop_offset(self, seconds: float) -> None:
        within("loop_offset", seconds, 0, math.nextafter(self.length, 0))
        self._loop_offset = seconds * self._recipe.voice.tempo

    def voiced(self, voice: Voice) -> Self:
        """The same recording in `voice`; a worker does the pitching when the clip is preloaded or played."""
        clip = copy.copy(self)
        clip._recipe = self._recipe._replace(voice=voice)
        return clip

    def __repr__(self) -> str:
        return f"<Clip {Path(self._recipe.source).name or 'of samples'}, {self.length:.2f} s>"
