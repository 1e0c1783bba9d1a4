"""A decal layer's sheets on the GPU: one page that they share, and moving them out of it and back."""

import math
import zlib
from collections.abc import Callable, Container
from functools import lru_cache

import numpy as np

from .._core.errors import FootlightError
from .._resources.decal_floor import SHEET_BYTES, SIDE, Chunks, Sheet
from .device import context
from .surfaces import Target

COLUMNS = 15
"""Sheets across the page. decal_stamp.vert agrees."""

LIFE = (30.0, 600.0)
"""The seconds in which the two freshnesses fall to 1 / e. decal.glsl agrees."""

_WIDTH = 4096  # Both sides are powers of two, so that a sheet is filtered exactly alike in every slot.

Key = tuple[int, int]


@lru_cache(8)
def sheets_within(mebibytes: float) -> int:
    """How many sheets fit the largest page of at most this size; below the smallest page, the size itself."""
    height = 2 ** int(math.log2(max(mebibytes * 2**20 / (_WIDTH * 8), 512)))
    return min(height // SIDE * COLUMNS, int(mebibytes * 2**20 // SHEET_BYTES))


class Page:
    """Holds the chunks that were used last, within a budget. The others wait in main memory, compressed."""

    def __init__(self, chunks: Chunks) -> None:
        self.target = Target((1, 1), "f2")
        self.budget = 0  # sheets
        self.version = 0  # rises when sheets move or gain cells
        self._chunks = chunks
        self._resident: dict[Key, None] = {}  # the least recently used first
        self._free: list[int] = []
        self._slots = 0

    def set_budget(self, mebibytes: float) -> None:
        """Sets the size that the page should keep to."""
        self.budget = sheets_within(mebibytes)

    def reserve(self) -> None:
        """Makes the page as large as the budget needs, or the driver allows."""
        height = 2 ** math.ceil(math.log2(max(math.ceil(self.budget / COLUMNS) * SIDE, 512)))
        height = min(height, context().info["GL_MAX_TEXTURE_SIZE"])
        if height > self.target.size[1]:
            self._resize(height)

    @property
    def used(self) -> int:
        """How many sheets are on the GPU."""
        return self._slots - len(self._free)

    def fetch(self, key: Key, keep: Container[Key] = (), before_change: Callable[[], None] | None = None) -> None:
        """Brings a chunk's sheets onto the GPU. It and the chunks to `keep` stay there, even over the budget."""
        self._resident.pop(key, None)
        for sheet in self._chunks[key].values():
            if sheet.slot < 0:
                if before_change and self.used >= self.budget:
                    before_change()
                self.trim(keep, room=1)
                sheet.slot = self._free.pop() if self._free else self._grow()
                self._write(sheet, zlib.decompress(sheet.packed) if sheet.packed else bytes(SHEET_BYTES))
                sheet.packed = None
                self.version += 1
        self._resident[key] = None

    def trim(self, keep: Container[Key], room: int = 0) -> None:
        """Moves chunks out until the budget has this much room, or only those to keep are left."""
        while self.used + room > self.budget:
            key = next((key for key in self._resident if key not in keep), None)
            if key is None:
                return
            del self._resident[key]
            for sheet in self._chunks[key].values():
                if sheet.slot >= 0:
                    sheet.packed = self.packed(sheet)
                    self._free.append(sheet.slot)
                    sheet.slot = -1
            self.version += 1

    def packed(self, sheet: Sheet) -> bytes:
        """A sheet's compressed texels, wherever it is."""
        return sheet.packed or zlib.compress(self._read(sheet), 1)

    def move_epoch(self, sheet: Sheet, epoch: float) -> None:
        """Rescales a sheet's freshness, so that a new mark's still fits a half float."""
        texels = np.frombuffer(self._read(sheet), "<f2").reshape(-1, 4).astype(np.float32)
        texels[:, :2] *= np.exp((sheet.epoch - epoch) / np.array(LIFE))
        self._write(sheet, texels.astype("<f2").tobytes())
        sheet.epoch = epoch
        self.version += 1

    def _read(self, sheet: Sheet) -> bytes:
        return bytes(self.target.framebuffer.read(_area(sheet), components=4, dtype="f2"))

    def _write(self, sheet: Sheet, texels: bytes) -> None:
        self.target.texture.write(texels, _area(sheet))

    def _grow(self) -> int:
        rows = self._slots // COLUMNS
        if rows >= self.target.size[1] // SIDE:
            limit = context().info["GL_MAX_TEXTURE_SIZE"] // SIDE
            if rows >= limit:
                raise FootlightError(
                    f"a DecalLayer needs over {limit * COLUMNS} chunk textures at once, which is this driver's limit. "
                    "Show less of it, or lower its texture_budget."
                )
            self._resize(max(2 * self.target.size[1], 512))
        self._slots += 1
        return self._slots - 1

    def _resize(self, height: int) -> None:
        old, self.target = self.target, Target((_WIDTH, height), "f2")
        if self._slots:
            old.use()  # The copy obeys the scissor that is in force.
            context().copy_framebuffer(self.target.framebuffer, old.framebuffer)
        self.version += 1


def _area(sheet: Sheet) -> tuple[int, int, int, int]:
    return sheet.slot % COLUMNS * SIDE, sheet.slot // COLUMNS * SIDE, SIDE, SIDE
