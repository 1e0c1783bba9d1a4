"""Draws queued stamps into a decal layer's sheets."""

from array import array
from collections import defaultdict
from functools import partial
from typing import Any

import moderngl
import numpy as np

from .._core.rect import Rect2
from .._resources.decal_floor import CHUNK, Chunks, Sheet
from .._resources.decal_kind import DecalKind
from .._resources.decal_queue import Queue
from .._resources.texture import Texture2D
from .decal_sheets import Page
from .device import context
from .painter import MIX, Painter
from .tables import WIDTH, Table

_EPOCH_SECONDS = 240.0  # exp(240 / 30) still fits a half float
_VARIANT = ("decal_stamp.vert", "FL_BUFFER", "FL_STAMP")
_FLOATS = 12  # for each piece


class Stamper:
    """Paints each stamp on its own kind's sheet, and rubs as much out of the others, so their covers add up to 1."""

    def __init__(self, chunks: Chunks, kinds: list[DecalKind], page: Page) -> None:
        self._chunks, self._kinds, self._page = chunks, kinds, page
        self._table = Table(4)
        # By turn and kind: the pieces to paint and to rub out. A chunk takes a new turn whenever the kind changes.
        self._pieces: defaultdict[tuple[int, int], tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))

    def flush(self, painter: Painter, queue: Queue, walls: Texture2D | None, walls_rect: Rect2) -> None:
        """Draws the stamps chunk by chunk, so that none is fetched twice, and all chunks in the same draw calls."""
        page, pieces, draw = self._page, self._pieces, partial(self._draw, painter, walls, walls_rect)
        for key, stamps in queue.items():
            sheets = self._chunks.get(key) or self._chunks.setdefault(key, {})
            column, row = key
            turn, last = 0, -1
            for touched, (kind, x, y, along, across, angle, seed, time, opacity, surface) in stamps:
                sheet = sheets.get(kind) or sheets.setdefault(kind, Sheet(time))
                if sheet.slot < 0:
                    page.fetch(key, (), draw)
                if time - sheet.epoch > _EPOCH_SECONDS:
                    draw()
                    page.move_epoch(sheet, time)
                if kind != last:
                    turn, last = turn + 1, kind
                x, y = x - column * CHUNK, y - row * CHUNK
                piece = sheet.slot, column, row, surface, x, y, along, across, angle, seed, time - sheet.epoch, opacity
                painted, rubbed = pieces[turn, kind]
                painted += piece
                if touched & ~sheet.cells:
                    sheet.cells |= touched
                    page.version += 1
                if len(sheets) > 1:
                    for other in sheets.values():
                        if other is not sheet and other.cells & touched:
                            rubbed += (other.slot, *piece[1:])
        draw()

    def _draw(self, painter: Painter, mask: Texture2D | None, walls_rect: Rect2) -> None:
        if not self._pieces:
            return
        turns = sorted(self._pieces.items())
        self._pieces.clear()
        numbers = array("f")
        for _, (painted, rubbed) in turns:
            numbers.fromlist(painted)
            numbers.fromlist(rubbed)
        if len(numbers) <= 4 * WIDTH:  # The usual few stamps need none of Table.write's work.
            self._table.texture.write(numbers, (0, 0, len(numbers) // 4, 1))
        else:
            self._table.write(np.frombuffer(numbers, np.float32))
        walls = painter.surface_of(mask, straight=True) if mask else None
        target, first = self._page.target, 0
        ctx: Any = context()
        for (_, kind), (painted, rubbed) in turns:
            program = painter.begin(self._kinds[kind], (*_VARIANT, "FL_MASKED") if walls else _VARIANT, target, MIX)
            painter.bind_table(program, "fl_pieces", self._table.texture)
            if walls:
                painter.bind(program, "fl_walls", walls)
                program.set("fl_walls_rect", (*walls_rect.position, *walls_rect.size))
            target.use()
            painter.draw(program, first, len(painted) // _FLOATS)
            first += len(painted) // _FLOATS
            if rubbed:
                ctx.blend_func = moderngl.ZERO, moderngl.ONE_MINUS_SRC_ALPHA
                painter.draw(program, first, len(rubbed) // _FLOATS)
                first += len(rubbed) // _FLOATS
