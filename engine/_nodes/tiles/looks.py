"""What each tile of a set comes to, once its flips are applied."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ..._core.rect import Rect2
from ..._core.transform import Transform2D
from ..._core.vector import Vector2i
from ..._physics.polygons import Polygon, decompose
from ..._render.occluders import Outline
from ..._resources.collision_shapes import as_complex
from ..._resources.occluder_polygon import OccluderPolygon2D
from ..._resources.tile_data import TileData
from ..._resources.tile_set import TileSet
from ..._resources.tile_source import TileSetAtlasSource, TileSetScenesCollectionSource
from .cells import Tile

_CORNERS = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
_FLIP_H, _FLIP_V, _TRANSPOSE = (1 << bit for bit in (12, 13, 14))


class Channel(NamedTuple):
    """The polygons that can be one body: those of a physics layer that carry alike."""

    layer: int
    velocity: complex
    spin: float


def _flips(flip_h: bool, flip_v: bool, transpose: bool) -> Transform2D:
    across, down = -1 if flip_h else 1, -1 if flip_v else 1
    return Transform2D((0, down), (across, 0), (0, 0)) if transpose else Transform2D((across, 0), (0, down), (0, 0))


class Look:
    """One tile as a cell shows it, in pixels from the cell's centre."""

    def __init__(self, tile_set: TileSet, source: TileSetAtlasSource, tile: Tile, data: TileData) -> None:
        self.data, self._tile_set, self._source, self._coords = data, tile_set, source, Vector2i(tile.x, tile.y)
        self.flips = _flips(*(bool(tile.alternative & bit) for bit in (_FLIP_H, _FLIP_V, _TRANSPOSE)))
        shared, count = source._fl_tile(self._coords), source.get_tile_animation_frames_count(self._coords)
        durations = [source.get_tile_animation_frame_duration(self._coords, index) for index in range(count)]
        self.frame_ends = np.cumsum(durations) / shared.get("animation_speed")  # in seconds
        self.staggered = bool(shared.get("animation_mode"))

    @cached_property
    def picture(self) -> tuple[Any, np.ndarray] | None:
        """The texture that holds the pixels, and (frames, 4 corners, x y u v). None if there is nothing to draw."""
        texture, data = self._source.texture, self.data
        if texture is None:
            return None
        shift = Transform2D(0.0, -data.texture_origin)
        matrix = np.array(self.flips * shift * _flips(data.flip_h, data.flip_v, data.transpose))
        frames, holder = np.zeros((len(self.frame_ends), 4, 4), np.float32), None
        for index, frame in enumerate(frames):
            region = self._source.get_tile_texture_region(self._coords, index)
            on_sheet = Rect2((0, 0), texture.get_size()).has_point(region.position)
            if on_sheet and (found := texture._fl_resolve(Rect2(region.size / -2, region.size), region)):
                holder, target, part = found
                frame[:, :2] = (_CORNERS * target.size + target.position) @ matrix[:2] + matrix[2]
                frame[:, 2:] = (_CORNERS * part.size + part.position) / holder.get_size()
        return None if holder is None else (holder, frames)

    @cached_property
    def solids(self) -> dict[Channel, list[tuple[Polygon, float | None]]]:
        """The convex collision polygons, each with its margin if it is one-way."""
        data, found = self.data, dict[Channel, list[tuple[Polygon, float | None]]]()
        for layer in range(self._tile_set.get_physics_layers_count()):
            velocity, spin = (
                data.get_constant_linear_velocity(layer),
                data.get(f"physics_layer_{layer}/angular_velocity"),
            )
            for index in range(data.get_collision_polygons_count(layer)):
                outline = as_complex(self.flips * point for point in data.get_collision_polygon_points(layer, index))
                one_way = data.is_collision_polygon_one_way(layer, index)
                margin = data.get_collision_polygon_one_way_margin(layer, index) if one_way else None
                for piece in decompose(outline):
                    found.setdefault(Channel(layer, complex(*velocity), spin), []).append((piece, margin))
        return found

    def occluders(self) -> Iterator[tuple[OccluderPolygon2D, Outline]]:
        """The edges that cast shadows, with the resource that each set comes from."""
        across, down = complex(*self.flips.x), complex(*self.flips.y)
        for layer in range(self._tile_set.get_occlusion_layers_count()):
            mask, sdf = (
                self._tile_set.get(f"occlusion_layer_{layer}/{key}") for key in ("light_mask", "sdf_collision")
            )
            for index in range(self.data.get_occluder_polygons_count(layer)):
                if (polygon := self.data.get_occluder_polygon(layer, index)) is not None:
                    edges = polygon._fl_edges()[:, :: int(self.flips.determinant())]  # a mirror keeps the winding
                    yield polygon, Outline(across * edges.real + down * edges.imag, mask, polygon.cull_mode, sdf)


class Looks(dict[Tile, Look | None]):
    """Looks by tile, made on first use. None stands for a tile that is no picture of the set."""

    def __init__(self, tile_set: TileSet) -> None:
        super().__init__()
        self.tile_set, self.grid = tile_set, tile_set._fl_grid()

    def __missing__(self, tile: Tile) -> Look | None:
        source, coords, look = self.tile_set._fl_sources.get(tile.source), (tile.x, tile.y), None
        if (
            isinstance(source, TileSetAtlasSource)
            and source.has_tile(coords)
            and source.has_alternative_tile(coords, tile.alternative)
        ):
            look = Look(self.tile_set, source, tile, source.get_tile_data(coords, tile.alternative))
        self[tile] = look
        return look

    def scene(self, tile: Tile) -> Any:
        """The PackedScene that a tile stands for, or None."""
        source = self.tile_set._fl_sources.get(tile.source)
        if isinstance(source, TileSetScenesCollectionSource):
            return source.get_scene_tile_scene(tile.alternative % _FLIP_H)
        return None
