"""Prepared sounds, and the memory cache that holds them within a budget."""

import contextlib
import os
import tempfile
import threading
import weakref
from collections import OrderedDict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ._base import RATE, Samples, SoundError
from ._clip import Recipe
from ._prepare import HEADER, Facts, cache_file, prepare, read_facts

_STREAM_FRAMES = 20 * RATE  # longer sounds stay on disk


class Budget(NamedTuple):
    folder: Path | None
    memory_bytes: int
    disk_bytes: int


class Sound:
    """48 kHz samples in memory, interleaved."""

    def __init__(self, file: Path, facts: Facts) -> None:
        samples = np.fromfile(file, np.float32, offset=HEADER.size)
        if not np.isfinite(samples).all():
            raise OSError("damaged samples")
        if facts.channels == 2 and np.array_equal(samples[::2], samples[1::2]):  # common, and cheaper as mono
            samples, facts = samples[::2].copy(), facts._replace(channels=1)
        self.facts = facts
        self.size = samples.nbytes
        self.samples: Samples | None = samples
        self._frames = samples.reshape(-1, facts.channels)

    def read(self, start: int, stop: int) -> Samples:
        """Frames as (frames, channels)."""
        return self._frames[start:stop]


class StreamedSound(Sound):
    """Samples read from disk a second at a time."""

    _KEPT = 12  # seconds in memory

    def __init__(self, file: Path, facts: Facts) -> None:
        self.facts = facts
        self.size = 4 * facts.channels * self._KEPT * RATE
        self.samples = None
        self._file = file.open("rb", buffering=0)
        weakref.finalize(self, self._file.close)
        self._lock = threading.Lock()
        self._seconds: dict[int, Samples] = {}
        self.second(0)

    def second(self, index: int) -> Samples:
        if (frames := self._seconds.get(index)) is None:
            with self._lock:
                size = 4 * self.facts.channels * RATE
                self._file.seek(HEADER.size + index * size)
                frames = np.frombuffer(self._file.read(size), np.float32).reshape(-1, self.facts.channels)
                self._seconds[index] = frames
                if len(self._seconds) > self._KEPT:
                    del self._seconds[next(iter(self._seconds))]
        return frames

    def read(self, start: int, stop: int) -> Samples:
        seconds = range(start // RATE, (stop - 1) // RATE + 1)
        return np.concatenate([self.second(s)[max(start - s * RATE, 0) : stop - s * RATE] for s in seconds])


class Library:
    """Finds sounds in memory or on disk, and has the missing ones prepared. Safe to share between threads."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._sounds: OrderedDict[Recipe, Sound] = OrderedDict()
        self._lock = threading.Lock()
        self._spare: tempfile.TemporaryDirectory[str] | None = None
        self.size = 0
        self._folder = budget.folder or _default_folder()
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self._folder).close()
        except OSError:
            self._spare = tempfile.TemporaryDirectory(prefix="footlight-sound-", ignore_cleanup_errors=True)
            self._folder = Path(self._spare.name)

    def find(self, recipe: Recipe) -> Sound | None:
        """The sound if it is in memory; never waits for the disk."""
        with self._lock:
            if (sound := self._sounds.get(recipe)) is not None:
                self._sounds.move_to_end(recipe)
            return sound

    def load(self, recipe: Recipe, samples: Samples | None, maker: Callable[..., None] = prepare) -> Sound:
        """Waits for the sound. `maker` is `prepare`, or something that runs it elsewhere."""
        if (sound := self.find(recipe)) is not None:
            return sound
        file = cache_file(self._folder, recipe)
        for _ in range(3):  # another game may evict the file between its making and our reading
            if (sound := _open(file)) is not None:
                return self._keep(recipe, sound)
            maker(recipe, samples, file, self._budget.disk_bytes)
        raise SoundError(f"{recipe.source or 'A clip'}: its prepared copy {file} cannot be read back.")

    def _keep(self, recipe: Recipe, sound: Sound) -> Sound:
        with self._lock:
            if self._sounds.setdefault(recipe, sound) is sound:
                self.size += sound.size
            while self.size > self._budget.memory_bytes and self._sounds:
                self.size -= self._sounds.popitem(last=False)[1].size
        return sound

    def close(self) -> None:
        if self._spare:
            self._spare.cleanup()


def _default_folder() -> Path:
    import platformdirs

    return Path(os.environ.get("FOOTLIGHT_SOUND_CACHE") or platformdirs.user_cache_path("footlight", False) / "sound")


def _open(file: Path) -> Sound | None:
    if (facts := read_facts(file)) is None:
        return None
    with contextlib.suppress(OSError):
        os.utime(file)
    try:
        return (StreamedSound if facts.frames > _STREAM_FRAMES else Sound)(file, facts)
    except OSError:
        return None
