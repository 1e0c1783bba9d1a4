"""Repairing a folder of sounds: late starts, clipped peaks and uneven levels."""

import struct
from functools import cache
from pathlib import Path

import numpy as np

from . import _files
from ._audit import (
    LATE_SECONDS,
    MOST_DBTP,
    Audit,
    Measurement,
    Progress,
    find_sounds,
    full_scale,
    measure,
    on_all_cores,
    onset_frame,
)
from ._base import EFFECT_LUFS, SILENT_LUFS, Samples, SoundError, to_gain, within
from ._declip import declip
from ._limiter import CEILING_DBTP, limit
from ._meter import peak_loudness, true_peak

_MOST_LIMITING_DB = 12.0
_LEAD_IN = 0.01  # seconds kept before the onset, for a soft attack's first breath
_CLOSE_DB = 0.3  # a lossy encoder moves the level a little; further off than this is worth another pass
_QUALITIES = np.linspace(0, 1, 11)


def repair(
    path: _files.StrPath, out: _files.StrPath, *, lufs: float = EFFECT_LUFS, progress: Progress | None = None
) -> tuple[Audit, Audit]:
    """Writes repaired copies of a file or folder under `out`, and returns the audits before and after.

    Late starts are trimmed, clipped peaks rebuilt, and the loudest 400 ms brought to `lufs` with at most 12 dB of
    limiting. Names, formats, rates and channels stay as they were, and the input is never changed.
    """
    source, folder = Path(path), Path(out)
    within("lufs", lufs, -60, -5)
    sounds = find_sounds(source)
    if folder.exists() and not folder.is_dir():
        raise SoundError(f"{folder}: this is a file, and the repaired copies need a folder.")
    inside = source.is_dir() and folder.resolve().is_relative_to(source.resolve())
    inputs = {_identity(file) for file, _ in sounds} - {None}
    if inside or any(_identity(folder / name) in inputs for _, name in sounds):
        raise SoundError(f"{folder}: the copies would land among the originals. Choose a folder outside {source}.")
    jobs = [(file, name, folder / name, lufs) for file, name in sounds]
    pairs, failures = on_all_cores(_repair_file, jobs, progress)
    return Audit(tuple(before for before, _ in pairs), failures), Audit(tuple(after for _, after in pairs))


def _identity(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _repair_file(path: Path, name: str, target: Path, lufs: float) -> tuple[Measurement, Measurement]:
    samples, header = _files.read(path)
    original = path.read_bytes()
    before = measure(name, samples, header, len(original))
    if before.level <= SILENT_LUFS or (abs(before.level - lufs) <= _CLOSE_DB and set(before.faults) <= {"quiet"}):
        data, after = original, before  # encoding it again could only lose quality
    else:
        try:
            data, after = _rework(samples, header, before, original, lufs)
        except SoundError as error:
            raise SoundError(f"{path}: {error}") from None
    _files.save(target, data)
    return before, after


def _rework(
    samples: Samples, header: _files.Header, before: Measurement, original: bytes, lufs: float
) -> tuple[bytes, Measurement]:
    """Encodes, decodes and measures until the file itself, not only the samples that went into it, is right."""
    clean = declip(samples, full_scale(header))
    level, peak = before.level, before.true_peak
    if clean is not samples:
        level, peak = peak_loudness(clean, header.rate, format=header.format), true_peak(clean)
    quality, ceiling, aim = _first_quality(original, header), CEILING_DBTP, lufs
    if before.onset > LATE_SECONDS:
        clean = _trim(clean, onset_frame(samples), header.rate)

    for _ in range(8):
        levelled, reached = _bring_to(clean, header, level, peak, aim, ceiling)
        data = _files.encode(levelled, header.rate, header.format, header.subtype, quality)
        decoded = _files.decode(data)
        after = measure(before.path, decoded, header, len(data))
        if after.onset > LATE_SECONDS:
            clean = _trim(clean, onset_frame(decoded), header.rate)
        elif after.true_peak > MOST_DBTP - 0.03:
            ceiling = min(ceiling, peak + aim - level) - (after.true_peak - MOST_DBTP) - 0.15
        elif reached and abs(after.level - lufs) > _CLOSE_DB:
            aim += lufs - after.level
        elif header.format in ("OGG", "MP3") and len(data) > len(original) and quality > 0:
            quality = max(quality - 0.05 - (len(data) / len(original) - 1), 0.0)
        else:
            break
    return data, after


def _trim(samples: Samples, onset: int, rate: int) -> Samples:
    lead = round(_LEAD_IN * rate)
    trimmed = samples[max(onset - lead, 0) :].copy()
    trimmed[: lead // 2] *= np.linspace(0, 1, lead // 2)[: len(trimmed), None]
    return trimmed


def _bring_to(
    samples: Samples, header: _files.Header, level: float, peak: float, lufs: float, ceiling: float
) -> tuple[Samples, bool]:
    """The samples at `lufs` with peaks under `ceiling`, and whether the limiting allowed got them there."""
    gain, most = lufs - level, ceiling - peak + _MOST_LIMITING_DB
    if peak + gain <= ceiling:
        return samples * to_gain(gain), True
    for _ in range(6):
        gain = min(gain, most)
        out = limit(samples * to_gain(gain), header.rate, ceiling)
        short = lufs - peak_loudness(out, header.rate, format=header.format)
        if short < 0.05 or gain == most:
            break
        gain += 1.3 * short  # the limiter takes back some of every dB added
    return out, short < _CLOSE_DB


def _nominal_bitrate(data: bytes) -> int:
    at = data.find(b"\x01vorbis", 0, 200)
    return struct.unpack_from("<i", data, at + 20)[0] if at >= 0 else 0


@cache
def _vorbis_bitrates(rate: int, channels: int) -> list[int]:
    nothing = np.zeros((1, channels), np.float32)
    return [_nominal_bitrate(_files.encode(nothing, rate, "OGG", "VORBIS", quality)) for quality in _QUALITIES]


def _first_quality(original: bytes, header: _files.Header) -> float:
    """Just under the quality that the file was made with, as far as its header tells."""
    if header.subtype != "VORBIS" or (nominal := _nominal_bitrate(original)) <= 0:
        return 0.6
    return max(float(np.interp(nominal, _vorbis_bitrates(header.rate, header.channels), _QUALITIES)) - 0.05, 0.0)
