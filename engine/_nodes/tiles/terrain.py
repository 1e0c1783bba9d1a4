"""Choosing the tiles that make terrains join up."""

from collections.abc import Iterable

from ..._core.random import hash_float
from ..._core.vector import Vector2i
from ..._resources.tile_data import TileData
from ..._resources.tile_set import TileSet
from ..._resources.tile_source import TileSetAtlasSource
from .cells import Cells, Tile
from .looks import Looks

_BITS = 16


class Brush:
    """Paints with one terrain set. Each side and corner of a cell wants a terrain, from the cells that meet there."""

    def __init__(self, cells: Cells, looks: Looks, terrain_set: int) -> None:
        self._cells, self._looks, self._terrain_set = cells, looks, terrain_set
        self._painted: dict[Vector2i, int] = {}
        origin, mode = Vector2i(), looks.tile_set.get(f"terrain_set_{terrain_set}/mode")
        sides = [bit for bit in range(0, _BITS, 2) if looks.grid.neighbor(origin, bit) is not None]
        # For each peering bit, the sides across which the cells that meet there lie.
        self._meetings: dict[int, tuple[int, ...]] = {}
        if mode != TileSet.TERRAIN_MODE_MATCH_CORNERS:
            self._meetings |= {side: (side,) for side in sides}
        if mode != TileSet.TERRAIN_MODE_MATCH_SIDES:
            for before, after in zip(sides, [*sides[1:], sides[0] + _BITS], strict=True):
                # A hexagon's corner is named after whichever of its two sides is diagonal.
                compass = (before + after) // 4 if after - before == 4 else (before if before % 4 else after) // 2
                self._meetings[(compass * 2 + 1) % _BITS] = before, after % _BITS
        self._choices: dict[int, dict[tuple[int, ...], list[tuple[Tile, TileData]]]] = {}
        for number, source in sorted(looks.tile_set._fl_sources.items()):
            for coords, shared in sorted(source._fl_tiles.items()) if isinstance(source, TileSetAtlasSource) else ():
                for alternative, data in sorted(shared.alternatives.items()):
                    if data.terrain_set == terrain_set and data.terrain >= 0:
                        pattern = tuple(data.get_terrain_peering_bit(bit) for bit in self._meetings)
                        tile = Tile(number, *coords, alternative)
                        self._choices.setdefault(data.terrain, {}).setdefault(pattern, []).append((tile, data))

    def paint(self, cells: Iterable[Vector2i], terrain: int) -> dict[Vector2i, Tile | None]:
        """The new tiles for some cells and for those around them."""
        self._painted = dict.fromkeys(cells, terrain)
        if terrain >= 0 and terrain not in self._choices:
            raise ValueError(
                f"no tile of {self._looks.tile_set!r} has the terrain {terrain} of set {self._terrain_set}"
            )
        around = (
            other for cell in self._painted for sides in self._meetings.values() for other in self._meet(cell, sides)
        )
        touched = [*self._painted, *(cell for cell in dict.fromkeys(around) if self._terrain(cell) >= 0)]
        return {cell: self._choose(cell) for cell in dict.fromkeys(touched)}

    def _terrain(self, cell: Vector2i) -> int:
        if cell in self._painted:
            return self._painted[cell]
        look = self._looks[tile] if (tile := self._cells.get(*cell)) else None
        return look.data.terrain if look and look.data.terrain_set == self._terrain_set else -1

    def _meet(self, cell: Vector2i, sides: tuple[int, ...]) -> list[Vector2i]:
        """The other cells at a side, or at the corner between two sides."""
        grid = self._looks.grid
        found = [other for side in sides if (other := grid.neighbor(cell, side)) is not None]
        if len(sides) == 2 and grid.shape in (TileSet.TILE_SHAPE_SQUARE, TileSet.TILE_SHAPE_ISOMETRIC):
            found += self._meet(found[0], sides[1:])
        return found

    def _choose(self, cell: Vector2i) -> Tile | None:
        if (own := self._terrain(cell)) < 0:
            return None
        meetings = [
            {self._terrain(other) for other in self._meet(cell, sides)} - {own} for sides in self._meetings.values()
        ]

        def misfit(pattern: tuple[int, ...]) -> int:
            # Where it meets only its own terrain a tile must show that. Elsewhere it should show the other, or an edge.
            return sum(
                (0 if shown in others else 1 if shown < 0 else 2) if others else 3 * (shown != own)
                for shown, others in zip(pattern, meetings, strict=True)
            )

        fitting = self._choices[own][min(self._choices[own], key=misfit)]
        if cell not in self._painted and any(tile == self._cells.get(*cell) for tile, _ in fitting):
            return self._cells.get(*cell)
        luck = hash_float(*cell) * sum(data.probability for _, data in fitting)
        for tile, data in fitting:
            if (luck := luck - data.probability) < 0:
                return tile
        return fitting[0][0]
