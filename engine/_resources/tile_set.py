"""TileSet."""

import re
from typing import Any, ClassVar

from .._core.color import Color, to_color
from .._core.properties import export, to_bool, to_float, to_int
from .._core.vector import Vector2i
from .collision_shapes import PhysicsMaterial
from .tile_grid import Grid
from .tile_keys import Numbered, Schema, as_is, optional, to_extent
from .tile_source import TileSetSource

_SOURCE_KEY = re.compile(r"sources/([0-9]{1,5})")


def _to_bits(value: Any) -> int:
    if not 0 <= (bits := to_int(value)) < 1 << 32:
        raise ValueError(f"expected 32 bits, not {value}")
    return bits


class TileSet(Numbered):
    """The tiles that a TileMapLayer can hold, the shape of its cells, and the layers that tiles have data on."""

    TILE_SHAPE_SQUARE, TILE_SHAPE_ISOMETRIC, TILE_SHAPE_HALF_OFFSET_SQUARE, TILE_SHAPE_HEXAGON = range(4)
    TILE_LAYOUT_STACKED, TILE_LAYOUT_STACKED_OFFSET, TILE_LAYOUT_STAIRS_RIGHT, TILE_LAYOUT_STAIRS_DOWN = range(4)
    TILE_LAYOUT_DIAMOND_RIGHT, TILE_LAYOUT_DIAMOND_DOWN = range(4, 6)
    TILE_OFFSET_AXIS_HORIZONTAL, TILE_OFFSET_AXIS_VERTICAL = range(2)
    TERRAIN_MODE_MATCH_CORNERS_AND_SIDES, TERRAIN_MODE_MATCH_CORNERS, TERRAIN_MODE_MATCH_SIDES = range(3)
    CELL_NEIGHBOR_RIGHT_SIDE, CELL_NEIGHBOR_RIGHT_CORNER = 0, 1
    CELL_NEIGHBOR_BOTTOM_RIGHT_SIDE, CELL_NEIGHBOR_BOTTOM_RIGHT_CORNER = 2, 3
    CELL_NEIGHBOR_BOTTOM_SIDE, CELL_NEIGHBOR_BOTTOM_CORNER = 4, 5
    CELL_NEIGHBOR_BOTTOM_LEFT_SIDE, CELL_NEIGHBOR_BOTTOM_LEFT_CORNER = 6, 7
    CELL_NEIGHBOR_LEFT_SIDE, CELL_NEIGHBOR_LEFT_CORNER = 8, 9
    CELL_NEIGHBOR_TOP_LEFT_SIDE, CELL_NEIGHBOR_TOP_LEFT_CORNER = 10, 11
    CELL_NEIGHBOR_TOP_SIDE, CELL_NEIGHBOR_TOP_CORNER = 12, 13
    CELL_NEIGHBOR_TOP_RIGHT_SIDE, CELL_NEIGHBOR_TOP_RIGHT_CORNER = 14, 15

    tile_shape = export(0, range=(0, 3), changed="emit_changed")
    tile_layout = export(0, range=(0, 5), changed="emit_changed")
    tile_offset_axis = export(0, range=(0, 1), changed="emit_changed")
    tile_size = export(Vector2i(16, 16), convert=to_extent, changed="emit_changed")
    uv_clipping = export(False)  # tiles never bleed, whatever this says

    _fl_schema: ClassVar[Schema] = {
        "physics_layer_#/collision_layer": (_to_bits, 1),
        "physics_layer_#/collision_mask": (_to_bits, 1),
        "physics_layer_#/collision_priority": (to_float, 1.0),
        "physics_layer_#/physics_material": (optional(PhysicsMaterial), None),
        "occlusion_layer_#/light_mask": (_to_bits, 1),
        "occlusion_layer_#/sdf_collision": (to_bool, False),
        "navigation_layer_#/layers": (_to_bits, 1),
        "custom_data_layer_#/name": (str, ""),
        "custom_data_layer_#/type": (to_int, 0),
        "terrain_set_#/mode": (to_int, 0),
        "terrain_set_#/terrain_#/name": (str, ""),
        "terrain_set_#/terrain_#/color": (to_color, Color.WHITE),
        "pattern_#": (as_is, None),
    }

    def __init__(self, **properties: Any) -> None:
        self._fl_sources: dict[int, TileSetSource] = {}
        super().__init__(**properties)

    def add_source(self, source: TileSetSource, atlas_source_id_override: int = -1) -> int:
        """Adds a source of tiles, and returns its number."""
        number = atlas_source_id_override if atlas_source_id_override >= 0 else self.get_next_source_id()
        if number in self._fl_sources:
            raise ValueError(f"{self!r} already has a source {number}")
        self.set(f"sources/{number}", source)
        return number

    def remove_source(self, source_id: int) -> None:
        """Takes a source out. Cells that use it show nothing."""
        self.get_source(source_id)._fl_tile_set = None
        del self._fl_sources[source_id]
        self.emit_changed()

    def has_source(self, source_id: int) -> bool:
        """Whether a source has this number."""
        return source_id in self._fl_sources

    def get_source(self, source_id: int) -> Any:
        """The source with this number."""
        if source_id not in self._fl_sources:
            raise LookupError(f"{self!r} has no source {source_id}. It has {sorted(self._fl_sources)}.")
        return self._fl_sources[source_id]

    def get_source_count(self) -> int:
        """How many sources there are."""
        return len(self._fl_sources)

    def get_source_id(self, index: int) -> int:
        """The number of one of the sources, counted from the lowest."""
        return sorted(self._fl_sources)[index]

    def get_next_source_id(self) -> int:
        """The number that the next source would get."""
        return max(self._fl_sources, default=-1) + 1

    def add_physics_layer(self) -> None:
        """Adds a layer that tiles can have collision polygons on."""
        self.set_physics_layer_collision_layer(self.get_physics_layers_count(), 1)

    def get_physics_layers_count(self) -> int:
        """How many physics layers there are."""
        return self._fl_count("physics_layer_")

    def get_physics_layer_collision_layer(self, layer_index: int) -> int:
        """The collision layers that a physics layer's polygons are on."""
        return int(self.get(f"physics_layer_{layer_index}/collision_layer"))

    def set_physics_layer_collision_layer(self, layer_index: int, layer: int) -> None:
        """Sets the collision layers that a physics layer's polygons are on."""
        self.set(f"physics_layer_{layer_index}/collision_layer", layer)

    def set_physics_layer_collision_mask(self, layer_index: int, mask: int) -> None:
        """Sets the collision mask of a physics layer's polygons."""
        self.set(f"physics_layer_{layer_index}/collision_mask", mask)

    def set_physics_layer_physics_material(self, layer_index: int, physics_material: PhysicsMaterial | None) -> None:
        """Sets how a physics layer's polygons grip and bounce."""
        self.set(f"physics_layer_{layer_index}/physics_material", physics_material)

    def add_occlusion_layer(self) -> None:
        """Adds a layer that tiles can cast shadows on."""
        self.set_occlusion_layer_light_mask(self.get_occlusion_layers_count(), 1)

    def get_occlusion_layers_count(self) -> int:
        """How many occlusion layers there are."""
        return self._fl_count("occlusion_layer_")

    def set_occlusion_layer_light_mask(self, layer_index: int, light_mask: int) -> None:
        """Sets which lights an occlusion layer blocks."""
        self.set(f"occlusion_layer_{layer_index}/light_mask", light_mask)

    def add_custom_data_layer(self) -> None:
        """Adds a layer that each tile can have a value on."""
        self.set_custom_data_layer_name(self.get_custom_data_layers_count(), "")

    def get_custom_data_layers_count(self) -> int:
        """How many custom data layers there are."""
        return self._fl_count("custom_data_layer_")

    def get_custom_data_layer_by_name(self, layer_name: str) -> int:
        """The number of the custom data layer with this name, or -1."""
        names = self._fl_data_layers()
        return names.index(layer_name) if layer_name in names else -1

    def set_custom_data_layer_name(self, layer_index: int, layer_name: str) -> None:
        """Names a custom data layer."""
        self.set(f"custom_data_layer_{layer_index}/name", layer_name)

    def get_custom_data_layer_type(self, layer_index: int) -> int:
        """A custom data layer's type, by Godot's numbers: 1 bool, 2 int, 3 float, 4 text."""
        return int(self.get(f"custom_data_layer_{layer_index}/type"))

    def set_custom_data_layer_type(self, layer_index: int, layer_type: int) -> None:
        """Sets a custom data layer's type, which decides what tiles without a value give."""
        self.set(f"custom_data_layer_{layer_index}/type", layer_type)

    def add_terrain_set(self) -> None:
        """Adds a set of terrains that can border each other."""
        self.set(f"terrain_set_{self.get_terrain_sets_count()}/mode", 0)

    def get_terrain_sets_count(self) -> int:
        """How many terrain sets there are."""
        return self._fl_count("terrain_set_")

    def add_terrain(self, terrain_set: int) -> None:
        """Adds a terrain to a set."""
        self.set(f"terrain_set_{terrain_set}/terrain_{self.get_terrains_count(terrain_set)}/name", "")

    def get_terrains_count(self, terrain_set: int) -> int:
        """How many terrains a set has."""
        return self._fl_count(f"terrain_set_{terrain_set}/terrain_")

    def set_terrain_set_mode(self, terrain_set: int, mode: int) -> None:
        """Sets where a set's tiles must agree with their neighbours, by one of `TERRAIN_MODE_*`."""
        self.set(f"terrain_set_{terrain_set}/mode", mode)

    def _fl_grid(self) -> Grid:
        return Grid(self.tile_shape, self.tile_layout, bool(self.tile_offset_axis), self.tile_size)

    def _fl_data_layers(self) -> list[str]:
        return [self.get(f"custom_data_layer_{index}/name") for index in range(self.get_custom_data_layers_count())]

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        if (match := _SOURCE_KEY.fullmatch(key)) is None:
            return super()._fl_set_keyed(key, value)
        if not isinstance(value, TileSetSource):
            raise TypeError(f"{key} of {self!r}: expected a source such as TileSetAtlasSource, not {value!r}")
        if value._fl_tile_set not in (None, self):
            value = value.duplicate()  # a source belongs to one set, which its tiles ask for their layers
        self._fl_sources[int(match[1])], value._fl_tile_set = value, self
        self.emit_changed()
        return True

    def _fl_keyed(self) -> dict[str, Any]:
        return super()._fl_keyed() | {f"sources/{number}": source for number, source in self._fl_sources.items()}
