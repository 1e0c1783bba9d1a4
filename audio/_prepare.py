"""Turns a recipe into 48 kHz samples and their loudness, in a file of the disk cache.

A cache file is a header (format version, channels, frames, loudest 400 ms, integrated loudness) and then interleaved
float32 frames.
"""

import contextlib
import hashlib
import os
import struct
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from . import _files
from ._base import RATE, Samples
from ._clip import Recipe, Voice
from ._meter import integrated_loudness, peak_loudness
from ._pitch import shift_pitch

_VERSION = b"FLSND001"
HEADER = struct.Struct("<8sqqdd")


class Facts(NamedTuple):
    channels: int
    frames: int
    peak_lufs: float
    integrated_lufs: float


def cache_file(folder: Path, recipe: Recipe) -> Path:
    return folder / f"{hashlib.sha256(_VERSION + ascii(recipe).encode()).hexdigest()[:32]}.f32"


def read_facts(file: Path) -> Facts | None:
    """The header of a cache file, or None if the file is missing, damaged or of another version."""
    try:
        with file.open("rb") as stream:
            version, *fields = HEADER.unpack(stream.read(HEADER.size))
        facts = Facts(*fields)
        whole = facts.frames > 0 and file.stat().st_size == HEADER.size + 4 * facts.channels * facts.frames
    except (OSError, struct.error):
        return None
    return facts if version == _VERSION and whole else None


def prepare(recipe: Recipe, samples: Samples | None, file: Path, disk_budget: int) -> None:
    """Writes `file`. Unless the clip is pitched it passes through in pieces, so long music needs little memory."""
    pieces: Iterable[Samples]
    if samples is None:
        header = _files.read_header(recipe.source)
        frames, rate = header.frames, header.rate
        pieces = (_files.to_stereo(piece, header.format) for piece in _files.read_pieces(recipe.source))
    else:
        frames, rate, pieces = len(samples), recipe.rate, [_files.to_stereo(samples, "WAV")]
    if (voice := recipe.voice) != Voice():
        whole = shift_pitch(
            np.concatenate(list(pieces)), voice.semitones, rate, formant=voice.formant, tempo=voice.tempo
        )
        frames, pieces = len(whole), [whole]
    if rate != RATE:
        pieces = _resample(iter(pieces), max(round(frames * RATE / rate), 1) / frames)

    with _files.replacing(file) as scratch, scratch.open("w+b") as out:
        out.seek(HEADER.size)
        frames = channels = 0
        for piece in pieces:
            out.write(np.ascontiguousarray(piece, np.float32).tobytes())
            frames, channels = frames + len(piece), piece.shape[1]
        out.flush()
        written = np.memmap(scratch, np.float32, "r", HEADER.size, (frames, channels))
        levels = peak_loudness(written), integrated_loudness(written)
        del written
        out.seek(0)
        out.write(HEADER.pack(_VERSION, channels, frames, *levels))
    _trim(file, disk_budget)


def _resample(pieces: Iterator[Samples], ratio: float) -> Iterator[Samples]:
    """Resamples as if the sound went on past both ends, since an edge would ring and spoil loops and queued joins."""
    import soxr

    # The lead-in must be a whole number of output frames too, or everything would slip by a fraction of one.
    choices = np.arange(512, 2048)
    lead = int(choices[np.argmin(np.abs((choices * ratio + 0.5) % 1 - 0.5))])

    piece = next(pieces)
    stream = soxr.ResampleStream(RATE / ratio, RATE, piece.shape[1])
    skip, taken, given = round(lead * ratio), len(piece), 0
    piece = np.pad(piece, ((lead, 0), (0, 0)), "reflect", reflect_type="odd")
    for following in pieces:
        out = stream.resample_chunk(piece)
        yield out[skip:]
        skip, given = max(skip - len(out), 0), given + len(out[skip:])
        piece, taken = following, taken + len(following)
    out = stream.resample_chunk(np.pad(piece, ((0, lead), (0, 0)), "reflect", reflect_type="odd"), last=True)
    yield out[skip : skip + max(round(taken * ratio), 1) - given]


def _trim(newest: Path, budget: int) -> None:
    """Deletes the files used longest ago until the folder fits its budget. Other games may be doing the same."""
    files = []
    for entry in os.scandir(newest.parent):
        if entry.name.endswith((".f32", ".part")):
            with contextlib.suppress(OSError):
                files.append((entry.stat().st_mtime_ns, entry.stat().st_size, entry.name))
    excess = sum(size for _, size, _ in files) - budget
    for _, size, name in sorted(files):
        if excess > 0 and name != newest.name:
            with contextlib.suppress(OSError):
                (newest.parent / name).unlink()
                excess -= size
