"""Writing a sound at even loudness."""

from pathlib import Path

import numpy as np

from .. import _files
from .._base import EFFECT_LUFS, MUSIC_LUFS, RATE, SILENT_LUFS, Samples, SoundError, as_columns, to_gain, within
from .._clip import MUSIC_SECONDS
from .._limiter import limit
from .._meter import integrated_loudness, peak_loudness, true_peak
from ._shaping import envelope, highpass

_LOOP_NOTE = "[params]\n\nloop=true\n"


def write(
    path: _files.StrPath, sound: Samples, *, loop: bool = False, lufs: float | None = None, quality: float = 0.5
) -> None:
    """Writes an .ogg, .wav or .flac at even loudness, with its true peak under -1 dB.

    Effects come to -20 LUFS by their loudest 400 ms, and sounds over 10 seconds to -23 integrated, unless `lufs` says
    otherwise. A `loop` keeps its exact length and gets a `.import` file beside it, so that the engine loops it. Any
    other sound loses its silent end. `quality`, from 0 to 1, trades an Ogg's size against its fidelity.
    """
    columns = as_columns(sound)
    if not np.isfinite(columns).all():
        raise SoundError(f"{path}: some samples are NaN or infinite.")
    if not columns.any():
        raise SoundError(f"{path}: the sound is silent.")
    columns = columns / np.abs(columns).max()
    if loop:
        columns = columns - columns.mean(axis=0)
    else:
        columns = highpass(columns, 15)
        end = np.flatnonzero(np.abs(columns).max(axis=1) > 0.001)[-1] + 1
        columns = envelope(columns[:end], attack=0, release=0.003)

    music = len(columns) > MUSIC_SECONDS * RATE
    measure = integrated_loudness if music else peak_loudness
    target = within("lufs", lufs, SILENT_LUFS, 0) if lufs is not None else MUSIC_LUFS if music else EFFECT_LUFS
    if (level := measure(columns)) <= SILENT_LUFS:
        raise SoundError(f"{path}: the sound is silent.")
    columns = columns * to_gain(target - level)
    if true_peak(columns) > -2.5:  # room for a lossy encoder's overshoot
        lap = RATE // 10 if loop else 0  # the limiter must hear across a loop's seam
        columns = limit(np.pad(columns, ((lap, lap), (0, 0)), "wrap"), RATE, -2.5)[lap : lap + len(columns)]
    _files.write(path, columns, RATE, within("quality", quality, 0, 1))

    note = Path(f"{path}.import")
    if loop and not note.exists():
        _files.save(note, _LOOP_NOTE.encode())
    elif not loop and note.exists() and note.read_bytes() == _LOOP_NOTE.encode():
        note.unlink()
