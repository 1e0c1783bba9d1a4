"""A decal layer's marks as plain data, and their file."""

import json
import math
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from .._core.errors import LoadError
from .files import check_json_size, read_bytes, write_atomically

CHUNK = 256
SIDE = CHUNK + 2  # A border of one texel repeats the neighbours' edges, so that filtering shows no seam.
SHEET_BYTES = SIDE * SIDE * 4 * 2
MAX_COORDINATE = 1e7
MAX_SHEETS = 65_536
VERSION = 1

_MAGIC = b"footlight floor\n"
_MAX_FILE_BYTES = 2 << 30


@dataclass(slots=True, eq=False)
class Sheet:
    """One kind's marks in one chunk, in half floats: fast and slow freshness, shade and cover, all times the cover."""

    epoch: float  # the time at which a new mark has a freshness of 1
    cells: int = 0  # a bit for each of the 4 x 4 parts that have been touched
    packed: bytes | None = None  # the compressed texels, while they are not on the GPU
    slot: int = -1  # its place on the GPU


Chunks = dict[tuple[int, int], dict[int, Sheet]]
"""By chunk coordinates, then by the number of the kind."""


def write_floor(path: Path, time: float, kinds: list[str], sheets: list[tuple[int, int, int, Sheet, bytes]]) -> None:
    """Writes a magic line, a line of JSON, and each sheet's compressed texels."""
    _check_count(path, len(sheets))
    rows = [(x, y, kind, sheet.epoch, sheet.cells, len(packed)) for x, y, kind, sheet, packed in sheets]
    head = json.dumps({"version": VERSION, "time": time, "kinds": kinds, "sheets": rows}).encode()
    write_atomically(path, b"".join([_MAGIC, head, b"\n", *(each[-1] for each in sheets)]))


def read_floor(path: Path) -> tuple[float, list[str], Chunks]:
    """A file's clock, the names of its kinds, and its sheets, each checked."""
    data = read_bytes(path, limit=_MAX_FILE_BYTES)
    if not data.startswith(_MAGIC):
        raise LoadError(path, "this is not a floor from DecalLayer.save_floor")
    line, _, body = data.removeprefix(_MAGIC).partition(b"\n")
    try:
        check_json_size(text := line.decode(), 8 * MAX_SHEETS)
        head = json.loads(text)
        if head["version"] != VERSION:
            raise LoadError(path, f"this floor has format {head['version']}, and this Footlight reads {VERSION}")
        _check_count(path, len(head["sheets"]))
        kinds, start = [str(name) for name in head["kinds"]], 0
        chunks: Chunks = {}
        for x, y, kind, epoch, cells, length in head["sheets"]:
            reach = int(2 * MAX_COORDINATE / CHUNK)
            key = _whole(x, -reach, reach), _whole(y, -reach, reach)
            packed = body[start : start + _whole(length, 1, len(body))]
            _check_texels(packed)
            sheet = Sheet(_finite(epoch), _whole(cells, 0, 0xFFFF), packed)
            chunks.setdefault(key, {})[_whole(kind, 0, len(kinds) - 1)] = sheet
            start += length
        return _finite(head["time"]), kinds, chunks
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError, zlib.error) as error:
        raise LoadError(path, f"this floor is damaged: {error}") from None


def _check_count(path: Path, sheets: int) -> None:
    if sheets > MAX_SHEETS:
        raise LoadError(path, f"the floor has over the limit of {MAX_SHEETS:,} chunks, counting each kind apart")


def _whole(value: Any, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise ValueError(f"expected a whole number from {low} to {high}, not {value!r}")
    return value


def _finite(value: Any) -> float:
    if not math.isfinite(value):
        raise ValueError(f"{value} is not a time")
    return float(value)


def _check_texels(packed: bytes) -> None:
    reader = zlib.decompressobj()
    texels = reader.decompress(packed, SHEET_BYTES + 1)
    if len(texels) != SHEET_BYTES or not reader.eof:
        raise ValueError("a chunk has the wrong length")
    if np.frombuffer(texels, "<u2").max() >= 0x7C00:  # As bits: negative, infinite or NaN.
        raise ValueError("a chunk holds impossible numbers")
