"""TileData: the properties of one tile."""

from typing import TYPE_CHECKING, Any, ClassVar

from .._core.color import Color
from .._core.errors import did_you_mean
from .._core.properties import export, to_bool, to_float, to_int, to_points
from .._core.vector import Vector2, Vector2i, VectorLike, to_vector
from .material import Material
from .occluder_polygon import OccluderPolygon2D
from .tile_keys import Numbered, Schema, as_is, optional, to_count

if TYPE_CHECKING:
    from .tile_set import TileSet
    from .tile_source import TileSetAtlasSource

NEIGHBORS = [
    f"{way}_{part}"
    for way in ("right", "bottom_right", "bottom", "bottom_left", "left", "top_left", "top", "top_right")
    for part in ("side", "corner")
]

# By Godot's Variant.Type: what a custom data layer gives for a tile that has no value.
_EMPTY: dict[int, Any] = {1: False, 2: 0, 3: 0.0, 4: "", 5: Vector2.ZERO, 6: Vector2i(), 20: Color(0, 0, 0), 21: ""}


class TileData(Numbered):
    """One tile, or one alternative of it. Its polygons are in pixels from the tile's centre."""

    flip_h = export(False, changed="emit_changed")
    flip_v = export(False, changed="emit_changed")
    transpose = export(False, changed="emit_changed")
    texture_origin = export(Vector2i(), changed="emit_changed")  # the picture is drawn this far up and to the left
    modulate = export(Color.WHITE, changed="emit_changed")
    material = export(Material, changed="emit_changed")
    z_index = export(0, range=(-4096, 4096), changed="emit_changed")
    y_sort_origin = export(0, changed="emit_changed")
    terrain_set = export(-1, changed="emit_changed")
    terrain = export(-1, changed="emit_changed")
    probability = export(1.0, range=(0.0, 1e9), changed="emit_changed")

    _fl_source: "TileSetAtlasSource | None" = None
    _fl_schema: ClassVar[Schema] = {
        "physics_layer_#/linear_velocity": (to_vector, Vector2.ZERO),
        "physics_layer_#/angular_velocity": (to_float, 0.0),
        "physics_layer_#/polygons_count": (to_count, 0),
        "physics_layer_#/polygon_#/points": (to_points, ()),
        "physics_layer_#/polygon_#/one_way": (to_bool, False),
        "physics_layer_#/polygon_#/one_way_margin": (to_float, 1.0),
        "occlusion_layer_#/polygons_count": (to_count, 0),
        "occlusion_layer_#/polygon_#/polygon": (optional(OccluderPolygon2D), None),
        "navigation_layer_#/polygon": (as_is, None),
        "custom_data_#": (as_is, None),
        **{f"terrains_peering_bit/{name}": (to_int, -1) for name in NEIGHBORS},
    }

    def emit_changed(self) -> None:
        """Tells the maps that use this tile that it has changed."""
        super().emit_changed()
        if self._fl_source is not None:
            self._fl_source.emit_changed()

    def get_collision_polygons_count(self, layer_id: int) -> int:
        """How many polygons the tile has on a physics layer."""
        return self._fl_count(f"physics_layer_{layer_id}/polygon_", f"physics_layer_{layer_id}/polygons_count")

    def set_collision_polygons_count(self, layer_id: int, polygons_count: int) -> None:
        """Adds empty polygons, or drops the last."""
        layer = self._fl_layer("physics_layer_", layer_id)
        self._fl_resize(f"{layer}/polygon_", f"{layer}/polygons_count", polygons_count)

    def add_collision_polygon(self, layer_id: int) -> None:
        """Adds an empty polygon."""
        self.set_collision_polygons_count(layer_id, self.get_collision_polygons_count(layer_id) + 1)

    def get_collision_polygon_points(self, layer_id: int, polygon_index: int) -> tuple[Vector2, ...]:
        """A polygon's outline."""
        return tuple(self.get(f"physics_layer_{layer_id}/polygon_{polygon_index}/points"))

    def set_collision_polygon_points(self, layer_id: int, polygon_index: int, polygon: Any) -> None:
        """Sets a polygon's outline, which may have dents."""
        self.set(f"{self._fl_layer('physics_layer_', layer_id)}/polygon_{polygon_index}/points", polygon)

    def is_collision_polygon_one_way(self, layer_id: int, polygon_index: int) -> bool:
        """Whether a polygon is solid only from above."""
        return bool(self.get(f"physics_layer_{layer_id}/polygon_{polygon_index}/one_way"))

    def set_collision_polygon_one_way(self, layer_id: int, polygon_index: int, one_way: bool) -> None:
        """Makes a polygon solid only from above."""
        self.set(f"physics_layer_{layer_id}/polygon_{polygon_index}/one_way", one_way)

    def get_collision_polygon_one_way_margin(self, layer_id: int, polygon_index: int) -> float:
        """How many pixels a body may be inside a one-way polygon and still be lifted onto it."""
        return float(self.get(f"physics_layer_{layer_id}/polygon_{polygon_index}/one_way_margin"))

    def set_collision_polygon_one_way_margin(self, layer_id: int, polygon_index: int, one_way_margin: float) -> None:
        """Sets that margin."""
        self.set(f"physics_layer_{layer_id}/polygon_{polygon_index}/one_way_margin", one_way_margin)

    def get_constant_linear_velocity(self, layer_id: int) -> Vector2:
        """How fast the tile carries what touches it, in pixels a second."""
        return to_vector(self.get(f"physics_layer_{layer_id}/linear_velocity"))

    def set_constant_linear_velocity(self, layer_id: int, velocity: VectorLike) -> None:
        """Makes the tile a conveyor belt."""
        self.set(f"physics_layer_{layer_id}/linear_velocity", velocity)

    def get_occluder_polygons_count(self, layer_id: int) -> int:
        """How many occluders the tile has on an occlusion layer."""
        return self._fl_count(f"occlusion_layer_{layer_id}/polygon_", f"occlusion_layer_{layer_id}/polygons_count")

    def get_occluder_polygon(self, layer_id: int, polygon_index: int) -> Any:
        """An OccluderPolygon2D of the tile, or None."""
        return self.get(f"occlusion_layer_{layer_id}/polygon_{polygon_index}/polygon")

    def set_occluder_polygon(self, layer_id: int, polygon_index: int, polygon: Any) -> None:
        """Has the tile cast the shadow of an OccluderPolygon2D."""
        self.set(f"{self._fl_layer('occlusion_layer_', layer_id)}/polygon_{polygon_index}/polygon", polygon)

    def get_terrain_peering_bit(self, peering_bit: int) -> int:
        """The terrain at one of `TileSet.CELL_NEIGHBOR_*`, or -1."""
        return int(self.get(f"terrains_peering_bit/{NEIGHBORS[peering_bit]}"))

    def set_terrain_peering_bit(self, peering_bit: int, terrain: int) -> None:
        """Sets the terrain at one of `TileSet.CELL_NEIGHBOR_*`."""
        self.set(f"terrains_peering_bit/{NEIGHBORS[peering_bit]}", terrain)

    def has_custom_data(self, layer_name: str) -> bool:
        """Whether the tile set has a custom data layer of this name."""
        tile_set = self._fl_tile_set()
        return tile_set is not None and tile_set.get_custom_data_layer_by_name(layer_name) >= 0

    def get_custom_data(self, layer_name: str) -> Any:
        """The tile's value on a custom data layer."""
        return self.get_custom_data_by_layer_id(self._fl_data_layer(layer_name))

    def set_custom_data(self, layer_name: str, value: Any) -> None:
        """Sets the tile's value on a custom data layer."""
        self.set_custom_data_by_layer_id(self._fl_data_layer(layer_name), value)

    def get_custom_data_by_layer_id(self, layer_id: int) -> Any:
        """The same by the layer's number."""
        value, tile_set = self.get(f"custom_data_{layer_id}"), self._fl_tile_set()
        return _EMPTY.get(tile_set.get_custom_data_layer_type(layer_id)) if value is None and tile_set else value

    def set_custom_data_by_layer_id(self, layer_id: int, value: Any) -> None:
        """The same by the layer's number."""
        self.set(f"custom_data_{layer_id}", value)

    def _fl_tile_set(self) -> "TileSet | None":
        return self._fl_source._fl_tile_set if self._fl_source else None

    def _fl_layer(self, prefix: str, index: int) -> str:
        tile_set = self._fl_tile_set()
        if index < 0 or (tile_set is not None and index >= tile_set._fl_count(prefix)):
            raise IndexError(f"{tile_set!r} has no {prefix.replace('_', ' ')}{index}. Call add_{prefix[:-1]}() first.")
        return f"{prefix}{index}"

    def _fl_data_layer(self, name: str) -> int:
        tile_set = self._fl_tile_set()
        names = tile_set._fl_data_layers() if tile_set else []
        if name not in names:
            raise LookupError(f'this tile\'s set has no custom data layer "{name}".{did_you_mean(name, names)}')
        return names.index(name)

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        if key.startswith("occlusion_layer_") and key.partition("/")[2] == "polygon":  # as Godot wrote it before 4.4
            key += "_0/polygon"
        return (key == "script" and value is None) or super()._fl_set_keyed(key, value)
