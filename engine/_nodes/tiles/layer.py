"""TileMapLayer."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from ..._core.errors import FootlightError
from ..._core.properties import export, refusal, to_int
from ..._core.rect import Rect2
from ..._core.signal import Signal, emit_if_used
from ..._core.vector import Vector2, Vector2i, VectorLike, to_vector, to_vector2i
from ..._render.occluders import Outline
from ..._resources.tile_data import NEIGHBORS, TileData
from ..._resources.tile_grid import Grid
from ..._resources.tile_set import TileSet
from ..._resources.tile_source import TileSetScenesCollectionSource
from ..._tree.node import Node
from ..physics.touch import Touchable
from .cells import Cells, Place, Tile
from .looks import Looks
from .picture import Picture
from .solids import Solids
from .terrain import Brush

_EMPTY = Tile(-1, -1, -1, -1)
_CELL_LIMIT = 1 << 15


class TileMapLayer(Touchable):
    """A grid of tiles that is drawn and collided with. Cells are counted from -32768 to 32767 each way."""

    changed = Signal[()]()

    tile_set = export(TileSet, changed="_fl_set_changed")
    enabled = export(True, changed="_fl_all_changed")
    y_sort_origin = export(0, changed="_fl_all_changed")
    x_draw_order_reversed = export(False, changed="_fl_all_changed")
    collision_enabled = export(True, changed="_fl_solids_changed")
    use_kinematic_bodies = export(False, changed="_fl_solids_changed")  # whether it carries bodies when it moves
    occlusion_enabled = export(True, changed="_fl_all_changed")
    # These change neither play nor picture here.
    rendering_quadrant_size = export(16)
    physics_quadrant_size = export(16)
    collision_visibility_mode = export(0)
    navigation_enabled = export(True)
    navigation_visibility_mode = export(0)

    _fl_cached_looks: Looks | None = None
    _fl_picture: Picture | None = None
    _fl_solids: Solids | None = None
    _fl_pending = _fl_casts_shadows = False

    def __init__(self, **properties: Any) -> None:
        self._fl_cells = Cells()
        self._fl_scenes: dict[Place, dict[Place, tuple[Any, Node]]] = {}  # by chunk and cell: a scene and its instance
        self._fl_unsettled: dict[Place, None] = {}
        super().__init__(**properties)

    @property
    def tile_map_data(self) -> bytes:
        """Every cell, as a scene file holds them."""
        return self._fl_cells.to_bytes()

    @tile_map_data.setter
    def tile_map_data(self, data: bytes) -> None:
        try:
            self._fl_cells = Cells.from_bytes(bytes(iter(data)))
        except (TypeError, ValueError) as error:
            raise refusal(self, "tile_map_data", error) from None
        self._fl_all_changed()

    def set_cell(
        self, coords: VectorLike, source_id: int = -1, atlas_coords: VectorLike = (-1, -1), alternative_tile: int = 0
    ) -> None:
        """Puts a tile in a cell. A -1 anywhere in the tile empties the cell."""
        x, y = to_vector2i(coords)
        tile = Tile(to_int(source_id), *to_vector2i(atlas_coords), to_int(alternative_tile))
        if not (-_CELL_LIMIT <= x < _CELL_LIMIT and -_CELL_LIMIT <= y < _CELL_LIMIT):
            raise ValueError(f"{self!r} has no cell {(x, y)}: they run from {-_CELL_LIMIT} to {_CELL_LIMIT - 1}")
        if min(tile) < -1 or max(tile) >= 0xFFFF:
            raise ValueError(f"{self!r} cannot hold the tile {tuple(tile)}: each number must be from -1 to 65534")
        if (chunk := self._fl_cells.put(x, y, None if -1 in tile else tile)) is not None:
            self._fl_outdate(chunk)

    def set_cells_terrain_connect(
        self, cells: Iterable[VectorLike], terrain_set: int, terrain: int, ignore_empty_terrains: bool = True
    ) -> None:
        """Fills cells with a terrain, or erases them with -1, and joins them up with their neighbours."""
        if not -1 <= terrain < self._fl_looks().tile_set.get_terrains_count(terrain_set):
            raise ValueError(f"the tile set of {self!r} has no terrain {terrain} in a terrain set {terrain_set}")
        brush = Brush(self._fl_cells, self._fl_looks(), terrain_set)
        for cell, tile in brush.paint(map(to_vector2i, cells), terrain).items():
            self.set_cell(cell, *((tile.source, tile[1:3], tile.alternative) if tile else ()))

    def erase_cell(self, coords: VectorLike) -> None:
        """Empties a cell."""
        self.set_cell(coords)

    def clear(self) -> None:
        """Empties every cell."""
        self.tile_map_data = b""

    def fix_invalid_tiles(self) -> None:
        """Empties the cells whose tiles the set does not have."""
        looks = self._fl_looks()
        for place in [place for place, tile in self._fl_cells if not looks[tile] and not looks.scene(tile)]:
            self.erase_cell(place)

    def get_cell_source_id(self, coords: VectorLike) -> int:
        """The number of the source of a cell's tile, or -1."""
        return self._fl_tile(coords).source

    def get_cell_atlas_coords(self, coords: VectorLike) -> Vector2i:
        """Where a cell's tile is in its sheet, or (-1, -1)."""
        return Vector2i(*self._fl_tile(coords)[1:3])

    def get_cell_alternative_tile(self, coords: VectorLike) -> int:
        """The alternative of a cell's tile, with its flip bits, or -1."""
        return self._fl_tile(coords).alternative

    def get_cell_tile_data(self, coords: VectorLike) -> TileData | None:
        """The properties of a cell's tile, or None."""
        look = self._fl_looks()[self._fl_tile(coords)]
        return look.data if look else None

    def is_cell_flipped_h(self, coords: VectorLike) -> bool:
        """Whether a cell mirrors its tile across."""
        return bool(max(self.get_cell_alternative_tile(coords), 0) >> 12 & 1)

    def is_cell_flipped_v(self, coords: VectorLike) -> bool:
        """Whether a cell turns its tile upside down."""
        return bool(max(self.get_cell_alternative_tile(coords), 0) >> 13 & 1)

    def is_cell_transposed(self, coords: VectorLike) -> bool:
        """Whether a cell swaps its tile's x and y."""
        return bool(max(self.get_cell_alternative_tile(coords), 0) >> 14 & 1)

    def get_used_cells(self) -> list[Vector2i]:
        """The cells that hold a tile."""
        return self.get_used_cells_by_id()

    def get_used_cells_by_id(
        self, source_id: int = -1, atlas_coords: VectorLike = (-1, -1), alternative_tile: int = -1
    ) -> list[Vector2i]:
        """The cells that hold a certain tile. A -1 stands for any."""
        wanted, tiles = (source_id, *to_vector2i(atlas_coords), alternative_tile), self._fl_cells.tiles
        fitting = {tile for tile in tiles if all(a in (-1, b) for a, b in zip(wanted, tile, strict=True))}
        return [Vector2i(*place) for place, tile in self._fl_cells if tile in fitting]

    def get_used_rect(self) -> Rect2:
        """The least rectangle of cells that holds every tile."""
        if not self._fl_cells.chunks:
            return Rect2()
        xs, ys = zip(*(place for place, _ in self._fl_cells), strict=True)
        return Rect2(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    def map_to_local(self, map_position: VectorLike) -> Vector2:
        """The centre of a cell, in this node's space."""
        return Vector2(*self._fl_grid().center(*to_vector2i(map_position)))

    def local_to_map(self, local_position: VectorLike) -> Vector2i:
        """The cell at a point of this node's space."""
        return self._fl_grid().cell_at(to_vector(local_position))

    def get_neighbor_cell(self, coords: VectorLike, neighbor: int) -> Vector2i:
        """The cell at one of `TileSet.CELL_NEIGHBOR_*`."""
        if neighbor not in range(len(NEIGHBORS)):
            raise ValueError(f"expected one of TileSet.CELL_NEIGHBOR_*, not {neighbor!r}")
        if (cell := self._fl_grid().neighbor(to_vector2i(coords), neighbor)) is None:
            raise ValueError(f"the cells of {self!r} have no {NEIGHBORS[neighbor].replace('_', ' ')}")
        return cell

    def get_surrounding_cells(self, coords: VectorLike) -> list[Vector2i]:
        """The four or six cells that share a side with one, clockwise from the right."""
        grid, cell = self._fl_grid(), to_vector2i(coords)
        return [found for side in range(0, len(NEIGHBORS), 2) if (found := grid.neighbor(cell, side)) is not None]

    def update_internals(self) -> None:
        """Makes the nodes of scene tiles now, and not at the end of the pass. All else is always up to date."""
        pending, self._fl_pending = self._fl_pending, False
        chunks, self._fl_unsettled = self._fl_unsettled, {}
        looks = self._fl_looks()
        sources = looks.tile_set._fl_sources.values()
        if self._fl_scenes or any(isinstance(source, TileSetScenesCollectionSource) for source in sources):
            for chunk in chunks:
                self._fl_place_scenes(chunk, looks)
        if pending:
            emit_if_used(self, "changed")

    def _fl_outlines(self) -> Iterator[Outline]:
        """The edges that cast shadows."""
        looks, places = self._fl_looks(), dict[Tile, list[Place]]()
        if self.enabled and self.occlusion_enabled and looks.tile_set.get_occlusion_layers_count():
            for place, tile in self._fl_cells:
                places.setdefault(tile, []).append(place)
        for tile, cells in places.items():
            if look := looks[tile]:
                xs, ys = looks.grid.center(*np.array(cells).T)
                for polygon, outline in look.occluders():
                    polygon._fl_watch(self._fl_outlines_changed)
                    yield outline._replace(edges=(outline.edges + (xs + ys * 1j)[:, None, None]).reshape(-1, 2))

    def _fl_outlines_changed(self) -> None:
        if self._fl_casts_shadows:
            self._fl_store.occluders.changed(self._fl_slot)

    def _fl_place_scenes(self, chunk: Place, looks: Looks) -> None:
        cells = self._fl_cells.chunks.get(chunk, {}) if self.enabled else {}
        wanted = {place: scene for place, tile in cells.items() if (scene := looks.scene(tile))}
        placed = self._fl_scenes.setdefault(chunk, {})
        for place, (scene, node) in list(placed.items()):
            if wanted.get(place) is not scene:
                del placed[place]
                if not node._fl_freed:
                    node.queue_free()
        for place, scene in wanted.items():
            if place not in placed:
                instance = scene.instantiate()
                placed[place] = scene, instance
                if hasattr(instance, "position"):
                    instance.position += looks.grid.center(*place)
                self.add_child(instance)

    def _fl_tile(self, coords: VectorLike) -> Tile:
        return self._fl_cells.get(*to_vector2i(coords)) or _EMPTY

    def _fl_looks(self) -> Looks:
        if self._fl_cached_looks is None:
            self._fl_cached_looks = Looks(self.tile_set or TileSet())
        return self._fl_cached_looks

    def _fl_grid(self) -> Grid:
        if self.tile_set is None:
            raise FootlightError(f"{self!r} needs a tile_set to know the shape of its cells")
        return self._fl_looks().grid

    def _fl_set_changed(self) -> None:
        self._fl_cached_looks = None
        if self.tile_set is not None:
            self.tile_set._fl_watch(self._fl_set_changed)
        self._fl_all_changed()

    def _fl_all_changed(self) -> None:
        if self._fl_picture is not None:
            if self._fl_solids is None and self.tile_set and self.tile_set.get_physics_layers_count():
                self._fl_solids = Solids(self)
            self._fl_casts_shadows |= bool(self.tile_set and self.tile_set.get_occlusion_layers_count())
            self._fl_unsettled = dict.fromkeys([*self._fl_scenes, *self._fl_cells.chunks])
        self._fl_outdate(None)

    def _fl_solids_changed(self) -> None:
        if self._fl_solids is not None:
            self._fl_solids.outdate()

    def _fl_outdate(self, chunk: Place | None) -> None:
        if self._fl_picture is None:
            return
        self._fl_picture.outdate(chunk)
        self._fl_outlines_changed()
        if self._fl_solids is not None:
            self._fl_solids.outdate(chunk)
        if chunk is not None:
            self._fl_unsettled[chunk] = None
        if not self._fl_pending:
            self._fl_pending = True
            self.call_deferred(self.update_internals)

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self._fl_picture, self._fl_pending = Picture(self), False
        self._fl_all_changed()

    def _fl_exit(self) -> None:
        for part in (self._fl_picture, self._fl_solids):
            if part is not None:
                part.remove()
        self._fl_picture = self._fl_solids = None
        self._fl_store.occluders.remove(self._fl_slot)
        super()._fl_exit()
