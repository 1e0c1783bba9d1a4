"""The cells of a map, and their form in a file."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

import numpy as np

Place: TypeAlias = tuple[int, int]

CHUNK = 16
"""Cells along each side of the squares that a map is drawn, and made solid, in."""

_FORMAT_VERSION = 0
_RECORD = np.dtype([("x", "<i2"), ("y", "<i2"), ("tile", "<u2", 4)])
_NONE = 0xFFFF


class Tile(NamedTuple):
    """What a cell holds."""

    source: int
    x: int
    y: int
    alternative: int  # with the flip and transpose bits


class Cells:
    """Cells by chunk. Equal tiles are one object."""

    def __init__(self) -> None:
        self.chunks: dict[Place, dict[Place, Tile]] = {}
        self.tiles: dict[Tile, Tile] = {}  # every tile that has been used

    def __iter__(self) -> Iterator[tuple[Place, Tile]]:
        return (entry for chunk in self.chunks.values() for entry in chunk.items())

    def get(self, x: int, y: int) -> Tile | None:
        """The tile in a cell."""
        chunk = self.chunks.get((x // CHUNK, y // CHUNK))
        return chunk.get((x, y)) if chunk else None

    def put(self, x: int, y: int, tile: Tile | None) -> Place | None:
        """Fills or empties a cell. Returns its chunk if that has changed."""
        if self.get(x, y) == tile:
            return None
        key = x // CHUNK, y // CHUNK
        if tile is not None:
            self.chunks.setdefault(key, {})[x, y] = self.tiles.setdefault(tile, tile)
        else:
            del self.chunks[key][x, y]
            if not self.chunks[key]:
                del self.chunks[key]
        return key

    def to_bytes(self) -> bytes:
        """Godot's `tile_map_data`: a version, then twelve bytes for each cell."""
        records = np.array([(*place, tile) for place, tile in self], _RECORD)
        return _FORMAT_VERSION.to_bytes(2, "little") + records.tobytes() if len(records) else b""

    @staticmethod
    def from_bytes(data: bytes) -> "Cells":
        """The reverse of `to_bytes`."""
        cells = Cells()
        if not data:
            return cells
        if len(data) % _RECORD.itemsize != 2:
            raise ValueError(f"expected 2 bytes and then 12 for each cell, not {len(data)} in all")
        if (version := int.from_bytes(data[:2], "little")) != _FORMAT_VERSION:
            raise ValueError(f"its format is {version}, and only {_FORMAT_VERSION} is known")
        records = np.frombuffer(data, _RECORD, offset=2)
        for x, y, tile in zip(*(records[name].tolist() for name in ("x", "y", "tile")), strict=True):
            cells.put(x, y, None if _NONE in tile else Tile._make(tile))
        return cells
