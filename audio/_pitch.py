"""Pitch shifting that keeps length: a time stretch, a resample, and a correction of the formants."""

from pathlib import Path

import numpy as np

from . import _files
from ._base import RATE, SILENT_LUFS, Samples, SoundError, as_columns, to_gain
from ._clip import Voice
from ._limiter import CEILING_DBTP, limit
from ._meter import peak_loudness, true_peak
from ._spectra import analyse, resynthesise


def shift_pitch(
    samples: Samples, semitones: float, rate: int = RATE, *, formant: float | None = 0.0, tempo: float = 1.0
) -> Samples:
    """Moves the pitch and keeps the length (divided by `tempo`); formants move by `formant` semitones, or with the
    pitch if that is None."""
    import soxr

    formant = semitones if formant is None else formant
    voice = Voice(semitones, formant, tempo)
    columns = np.asarray(as_columns(samples), np.float32)
    if not np.isfinite(columns).all():
        raise SoundError("Some samples are NaN or infinite.")
    if voice == Voice() or not len(columns):
        return np.array(samples, np.float32)

    ratio, frames = 2 ** (semitones / 12), max(round(len(columns) / tempo), 1)
    out = _stretch(columns, rate, ratio / tempo)
    # The stretcher's own transposition is up to 18 cents off, where a resample is exact.
    out = soxr.resample(out, rate * ratio, rate)[:frames]
    out = np.pad(out, ((0, frames - len(out)), (0, 0)))
    if formant != semitones:
        out = _move_formants(out, rate, 2 ** ((formant - semitones) / 12))
    return out[:, 0] if np.ndim(samples) == 1 else out


def _stretch(columns: Samples, rate: int, factor: float) -> Samples:
    from python_stretch import Signalsmith

    if factor == 1:
        return columns
    block = round(0.06 * rate)
    stretcher = Signalsmith.Stretch(1)
    stretcher.configure(columns.shape[1], block, block // 4)
    stretcher.setTimeFactor(1 / factor)
    padded = np.ascontiguousarray(np.pad(columns.T, ((0, 0), (2 * block, 2 * block))))
    stretched = np.asarray(stretcher.process(padded))
    return np.ascontiguousarray(stretched.T[round(2 * block * factor) :])


def _move_formants(columns: Samples, rate: int, ratio: float) -> Samples:
    """Stretches each frame's spectral envelope along frequency by `ratio`, leaving the harmonics where they are."""
    size = 1 << round(np.log2(0.04 * rate))
    spectra = np.stack([analyse(channel, size) for channel in columns.T])
    power = (spectra.real**2 + spectra.imag**2).sum(axis=0)
    level = 0.5 * np.log(power + 1e-7 * power.max(axis=1, keepdims=True) + 1e-20)

    # Cepstral smoothing, repeated so that the envelope rests on the harmonics' tops and not on the gaps between them.
    distance = np.minimum(np.arange(size), size - np.arange(size)) / (0.002 * rate)
    lifter = np.clip(2 - 2 * distance, 0, 1).astype(np.float32)
    envelope = level
    for _ in range(4):
        envelope = np.fft.rfft(np.fft.irfft(np.maximum(level, envelope)) * lifter).real

    source = np.minimum(np.arange(size // 2 + 1) / ratio, size // 2 - 1)
    below, share = source.astype(int), (source % 1).astype(np.float32)
    gain = np.exp(np.clip(envelope[:, below] * (1 - share) + envelope[:, below + 1] * share - envelope, -3.5, 3.5))
    gain *= np.sqrt((power.sum(axis=1) + 1e-20) / ((power * gain**2).sum(axis=1) + 1e-20))[:, None]
    return np.stack([resynthesise(channel * gain, len(columns)) for channel in spectra], axis=1)


def shift_file(path: _files.StrPath, out: _files.StrPath, semitones: float, *, formant: float | None = 0.0) -> None:
    """Writes a `shift_pitch` copy of a file, with its rate and loudness, in the format that `out` ends in."""
    format, _ = _files.format_for(out)
    samples, header = _files.read(path)
    if Path(out).exists() and Path(out).samefile(path):
        raise SoundError(f"{out}: this is the input, which is never changed. Choose another name.")
    shifted = shift_pitch(samples, semitones, header.rate, formant=formant)
    before, after = (peak_loudness(each, header.rate, format=header.format) for each in (samples, shifted))
    if after > SILENT_LUFS:
        shifted = shifted * to_gain(before - after)
    if true_peak(shifted) > CEILING_DBTP:
        shifted = limit(shifted, header.rate)
    _files.write(out, _files.reorder(shifted, header.format, format), header.rate)
