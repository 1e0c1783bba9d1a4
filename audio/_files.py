"""Reading and writing sound files, and folding any channel layout into stereo."""

import io
import os
import struct
import uuid
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ._base import Samples, SoundError, as_columns

StrPath = str | os.PathLike[str]

SUFFIXES = frozenset(
    {".wav", ".ogg", ".oga", ".opus", ".flac", ".mp3", ".aif", ".aiff", ".aifc", ".au", ".caf", ".w64", ".rf64", ".voc"}
)
"""The file name endings that count as sounds."""

_PIECE = 1 << 16  # libsndfile crashes on one long Ogg write, so everything goes in pieces
_FORMATS = {".oga": "OGG", ".opus": "OGG", ".aif": "AIFF", ".aifc": "AIFF"}
_REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))

# What each channel is: Left, Right, Centre, low-frequency Effects, left and right surrounds (l, r) and back centre (c).
_WAV_LAYOUTS = {3: "LRC", 4: "LRlr", 5: "LRClr", 6: "LRCElr", 7: "LRCEclr", 8: "LRCElrlr"}
_OGG_LAYOUTS = {3: "LCR", 4: "LRlr", 5: "LCRlr", 6: "LCRlrE", 7: "LCRlrcE", 8: "LCRlrlrE"}
_HALF = 0.5**0.5
_SPEAKERS = {
    "L": (1, 0),
    "R": (0, 1),
    "C": (_HALF, _HALF),
    "E": (0, 0),
    "l": (_HALF, 0),
    "r": (0, _HALF),
    "c": (0.5, 0.5),
}


class Header(NamedTuple):
    frames: int
    rate: int
    channels: int
    format: str
    subtype: str


def layout(channels: int, format: str = "WAV") -> str:
    """One letter a channel; unknown layouts alternate left and right."""
    known = _OGG_LAYOUTS if format == "OGG" else _WAV_LAYOUTS
    return known.get(channels, ("LR" * channels)[:channels])


def reorder(samples: Samples, format: str, new_format: str) -> Samples:
    """Puts surround channels in the order of another format."""
    old, new = (np.argsort(list(layout(samples.shape[1], each)), kind="stable") for each in (format, new_format))
    return samples[:, old[np.argsort(new)]]


def to_stereo(samples: Samples, format: str) -> Samples:
    """Leaves mono and stereo alone, and mixes more channels down."""
    if samples.shape[1] <= 2:
        return samples
    return samples @ np.array([_SPEAKERS[letter] for letter in layout(samples.shape[1], format)], np.float32)


@contextmanager
def _opened(path: StrPath) -> Iterator[Any]:
    import soundfile

    try:
        with Path(path).open("rb") as raw, soundfile.SoundFile(raw.fileno(), closefd=False) as file:
            yield file
    except OSError as error:
        raise SoundError(f"{path}: {error.strerror}.") from None
    except soundfile.LibsndfileError as error:
        raise SoundError(f"{path}: not a sound that can be read ({error.error_string.rstrip('.')}).") from None


def _header(file: Any) -> Header:
    return Header(file.frames, file.samplerate, file.channels, file.format, file.subtype)


def read_header(path: StrPath) -> Header:
    with _opened(path) as file:
        if file.frames >= 1 << 62:
            raise SoundError(f"{path}: the file is cut short, so it has no length.")
        if not file.frames:
            raise SoundError(f"{path}: the sound is empty.")
        return _header(file)


def _pieces(file: Any, path: StrPath) -> Iterator[Samples]:
    empty = True
    while len(piece := file.read(_PIECE, dtype="float32", always_2d=True)):
        if not np.isfinite(piece).all():
            raise SoundError(f"{path}: some samples are NaN or infinite.")
        empty = False
        yield piece
    if empty:
        raise SoundError(f"{path}: the sound is empty.")


def read_pieces(path: StrPath) -> Iterator[Samples]:
    with _opened(path) as file:
        yield from _pieces(file, path)


def read(path: StrPath) -> tuple[Samples, Header]:
    with _opened(path) as file:
        samples = np.concatenate(list(_pieces(file, path)))
        return samples, _header(file)._replace(frames=len(samples))


def decode(data: bytes) -> Samples:
    import soundfile

    samples: Samples = soundfile.read(io.BytesIO(data), dtype="float32", always_2d=True)[0]
    return samples


def encode(samples: Samples, rate: int, format: str, subtype: str | None, quality: float = 0.5) -> bytes:
    """The bytes of a file; `quality` runs from 0 to 1 and matters to lossy formats alone."""
    import soundfile

    samples = as_columns(samples)
    subtype = subtype or soundfile.default_subtype(format)
    level = min(1 - quality, 0.99) if format in ("OGG", "MP3") else None
    out = io.BytesIO()
    try:
        with soundfile.SoundFile(out, "w", rate, samples.shape[1], subtype, None, format, compression_level=level) as f:
            for start in range(0, len(samples), _PIECE):
                f.write(samples[start : start + _PIECE])
    except soundfile.LibsndfileError as error:
        raise SoundError(f"cannot be written as {format} {subtype} ({error.error_string.rstrip('.')}).") from None
    return _fix_ogg_serial(out.getvalue()) if format == "OGG" else out.getvalue()


def _fix_ogg_serial(data: bytes) -> bytes:
    """Replaces the random stream number, so that the same sound is always the same bytes."""
    out, start = bytearray(data), 0
    while start < len(out):
        body = start + 27 + out[start + 26]
        end = body + sum(out[start + 27 : body])
        out[start + 14 : start + 18] = b"Foot"
        out[start + 22 : start + 26] = bytes(4)
        # Ogg's checksum is zlib's with every bit order reversed and no inversion.
        mirrored = zlib.crc32(out[start:end].translate(_REVERSED_BITS), 0xFFFFFFFF) ^ 0xFFFFFFFF
        out[start + 22 : start + 26] = struct.pack(">I", mirrored).translate(_REVERSED_BITS)
        start = end
    return bytes(out)


def format_for(path: StrPath) -> tuple[str, str | None]:
    """The container and encoding that a file name asks for."""
    suffix = Path(path).suffix.lower()
    if suffix not in SUFFIXES:
        raise SoundError(f"{path}: cannot tell the format from this name. End it in .ogg, .wav, .flac or .mp3.")
    return _FORMATS.get(suffix, suffix[1:].upper()), "OPUS" if suffix == ".opus" else None


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a scratch name that becomes `path` on success, so that no half-written file is ever seen."""
    scratch = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield scratch
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise SoundError(f"{path}: cannot be written ({error.strerror}).") from None


def save(path: StrPath, data: bytes) -> None:
    with replacing(Path(path)) as scratch:
        scratch.write_bytes(data)


def write(path: StrPath, samples: Samples, rate: int, quality: float = 0.5) -> None:
    format, subtype = format_for(path)
    try:
        data = encode(samples, rate, format, subtype, quality)
    except SoundError as error:
        raise SoundError(f"{path}: {error}") from None
    save(path, data)
