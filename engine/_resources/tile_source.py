"""Where a tile set's tiles come from: a sheet of pictures, or scenes."""

import re
from typing import TYPE_CHECKING, Any, ClassVar

from .._core.properties import export, settable, stored, to_bool, to_float, to_int
from .._core.rect import Rect2
from .._core.vector import Vector2i, VectorLike, to_vector2i
from .texture import Texture2D
from .tile_data import TileData
from .tile_keys import Numbered, Schema, as_is, to_count, to_extent

if TYPE_CHECKING:
    from .tile_set import TileSet

_TILE_KEY = re.compile(r"([0-9]{1,5}):([0-9]{1,5})/(?:([0-9]{1,4})(?:/|$))?(.*)")
_MAX_ALTERNATIVE = 4095


def _to_positive(value: Any) -> float:
    if not 0 < (number := to_float(value)) < 1e9:
        raise ValueError(f"expected a number above zero, not {value}")
    return number


class TileSetSource(Numbered):
    """The base of a tile set's sources."""

    _fl_tile_set: "TileSet | None" = None

    def emit_changed(self) -> None:
        """Tells the maps that use this source that it has changed."""
        super().emit_changed()
        if self._fl_tile_set is not None:
            self._fl_tile_set.emit_changed()


class _Tile(Numbered):
    """What a tile's alternatives share."""

    _fl_schema: ClassVar[Schema] = {
        "size_in_atlas": (to_extent, Vector2i(1, 1)),
        "next_alternative_id": (to_int, 1),
        "animation_columns": (to_count, 0),
        "animation_separation": (to_vector2i, Vector2i()),
        "animation_speed": (_to_positive, 1.0),
        "animation_mode": (to_count, 0),
        "animation_frames_count": (to_count, 1),
        "animation_frame_#/duration": (_to_positive, 1.0),
    }

    def __init__(self) -> None:
        super().__init__()
        self.alternatives: dict[int, TileData] = {}

    def __repr__(self) -> str:
        return "a tile"


class TileSetAtlasSource(TileSetSource):
    """Tiles cut from one picture. A tile is named by its place in the sheet's grid."""

    TILE_ANIMATION_MODE_DEFAULT, TILE_ANIMATION_MODE_RANDOM_START_TIMES = range(2)
    TRANSFORM_FLIP_H, TRANSFORM_FLIP_V, TRANSFORM_TRANSPOSE = 1 << 12, 1 << 13, 1 << 14  # add to a cell's alternative

    texture = export(Texture2D, changed="_fl_texture_changed")
    margins = export(Vector2i(), changed="emit_changed")
    separation = export(Vector2i(), changed="emit_changed")
    texture_region_size = export(Vector2i(16, 16), convert=to_extent, changed="emit_changed")
    use_texture_padding = export(True)  # tiles never bleed, whatever this says

    def __init__(self, **properties: Any) -> None:
        self._fl_tiles: dict[Vector2i, _Tile] = {}
        super().__init__(**properties)

    def create_tile(self, atlas_coords: VectorLike, size: VectorLike = (1, 1)) -> TileData:
        """Makes a tile that covers `size` cells of the sheet, and returns its data."""
        coords, size = to_vector2i(atlas_coords), to_extent(size)
        if coords in self._fl_tiles or not 0 <= min(coords) <= max(coords) < 0xFFFF:
            raise ValueError(f"{self!r} cannot have a new tile at {tuple(coords)}: that is taken, or off the sheet")
        tile = self._fl_tiles[coords] = _Tile()
        if size != (1, 1):
            tile.set("size_in_atlas", size)
        return self._fl_alternative(tile, 0)

    def remove_tile(self, atlas_coords: VectorLike) -> None:
        """Removes a tile and its alternatives."""
        self._fl_tile(atlas_coords)
        del self._fl_tiles[to_vector2i(atlas_coords)]
        self.emit_changed()

    def has_tile(self, atlas_coords: VectorLike) -> bool:
        """Whether a tile starts here."""
        return to_vector2i(atlas_coords) in self._fl_tiles

    def get_tiles_count(self) -> int:
        """How many tiles there are."""
        return len(self._fl_tiles)

    def get_tile_id(self, index: int) -> Vector2i:
        """The place of one of the tiles, which are counted column by column."""
        return sorted(self._fl_tiles)[index]

    def get_tile_data(self, atlas_coords: VectorLike, alternative_tile: int = 0) -> TileData:
        """The properties of a tile or of one of its alternatives."""
        if not self.has_alternative_tile(atlas_coords, alternative_tile):
            raise LookupError(f"the tile at {tuple(atlas_coords)} of {self!r} has no alternative {alternative_tile}")
        return self._fl_tile(atlas_coords).alternatives[alternative_tile & _MAX_ALTERNATIVE]

    def create_alternative_tile(self, atlas_coords: VectorLike, alternative_id_override: int = -1) -> int:
        """Adds a version of a tile with properties of its own, and returns its number."""
        tile, number = self._fl_tile(atlas_coords), alternative_id_override
        if number < 0:
            number = max(tile.get("next_alternative_id"), max(tile.alternatives) + 1)
        if number in tile.alternatives:
            raise ValueError(f"the tile at {tuple(atlas_coords)} of {self!r} already has an alternative {number}")
        self._fl_alternative(tile, number)
        return number

    def has_alternative_tile(self, atlas_coords: VectorLike, alternative_tile: int) -> bool:
        """Whether a tile has this alternative."""
        return (alternative_tile & _MAX_ALTERNATIVE) in self._fl_tile(atlas_coords).alternatives

    def get_alternative_tiles_count(self, atlas_coords: VectorLike) -> int:
        """How many versions a tile has, the first included."""
        return len(self._fl_tile(atlas_coords).alternatives)

    def get_alternative_tile_id(self, atlas_coords: VectorLike, index: int) -> int:
        """The number of one of a tile's versions."""
        return sorted(self._fl_tile(atlas_coords).alternatives)[index]

    def get_atlas_grid_size(self) -> Vector2i:
        """How many whole cells fit in the picture."""
        if self.texture is None:
            return Vector2i()
        room = self.texture.get_size() - self.margins + self.separation
        return to_vector2i((room / (self.texture_region_size + self.separation)).max((0, 0)))

    def get_tile_size_in_atlas(self, atlas_coords: VectorLike) -> Vector2i:
        """How many cells of the sheet a tile covers."""
        return to_vector2i(self._fl_tile(atlas_coords).get("size_in_atlas"))

    def get_tile_texture_region(self, atlas_coords: VectorLike, frame: int = 0) -> Rect2:
        """The pixels of one frame of a tile."""
        tile = self._fl_tile(atlas_coords)
        size, columns = tile.get("size_in_atlas"), tile.get("animation_columns")
        steps = (frame % columns, frame // columns) if columns else (frame, 0)
        pitch = (self.texture_region_size + self.separation) / 1
        first = (size + tile.get("animation_separation")) / 1 * steps + atlas_coords
        return Rect2(first * pitch + self.margins, pitch * size - self.separation)

    def get_tile_animation_frames_count(self, atlas_coords: VectorLike) -> int:
        """How many frames a tile has."""
        return max(self._fl_tile(atlas_coords)._fl_count("animation_frame_", "animation_frames_count"), 1)

    def set_tile_animation_frames_count(self, atlas_coords: VectorLike, frames_count: int) -> None:
        """Animates a tile through the cells that follow it in the sheet."""
        self._fl_tile(atlas_coords)._fl_resize("animation_frame_", "animation_frames_count", frames_count)
        self.emit_changed()

    def get_tile_animation_frame_duration(self, atlas_coords: VectorLike, frame_index: int) -> float:
        """How many seconds a frame lasts at a speed of 1."""
        return float(self._fl_tile(atlas_coords).get(f"animation_frame_{frame_index}/duration"))

    def set_tile_animation_frame_duration(self, atlas_coords: VectorLike, frame_index: int, duration: float) -> None:
        """Sets how many seconds a frame lasts at a speed of 1."""
        self._fl_set_shared(atlas_coords, f"animation_frame_{frame_index}/duration", duration)

    def set_tile_animation_speed(self, atlas_coords: VectorLike, speed: float) -> None:
        """Sets what the frames' durations are divided by."""
        self._fl_set_shared(atlas_coords, "animation_speed", speed)

    def set_tile_animation_columns(self, atlas_coords: VectorLike, frame_columns: int) -> None:
        """Sets how many frames lie in each row of the sheet. 0 means all in one."""
        self._fl_set_shared(atlas_coords, "animation_columns", frame_columns)

    def set_tile_animation_separation(self, atlas_coords: VectorLike, separation: VectorLike) -> None:
        """Sets how many cells of the sheet lie between frames."""
        self._fl_set_shared(atlas_coords, "animation_separation", separation)

    def set_tile_animation_mode(self, atlas_coords: VectorLike, mode: int) -> None:
        """Sets whether the cells with this tile play in step, by one of `TILE_ANIMATION_MODE_*`."""
        self._fl_set_shared(atlas_coords, "animation_mode", mode)

    def _fl_texture_changed(self) -> None:
        if self.texture is not None:
            self.texture._fl_watch(self.emit_changed)
        self.emit_changed()

    def _fl_tile(self, atlas_coords: VectorLike) -> _Tile:
        tile = self._fl_tiles.get(to_vector2i(atlas_coords))
        if tile is None:
            raise LookupError(f"{self!r} has no tile at {tuple(atlas_coords)}. Make it with create_tile().")
        return tile

    def _fl_alternative(self, tile: _Tile, number: int) -> TileData:
        if number > _MAX_ALTERNATIVE:
            raise ValueError(f"alternatives are numbered up to {_MAX_ALTERNATIVE}, so there can be no {number}")
        if number not in tile.alternatives:
            tile.alternatives[number] = TileData()
            tile.alternatives[number]._fl_source = self
            self.emit_changed()
        return tile.alternatives[number]

    def _fl_set_shared(self, atlas_coords: VectorLike, key: str, value: Any) -> None:
        self._fl_tile(atlas_coords).set(key, value)
        self.emit_changed()

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        if (match := _TILE_KEY.fullmatch(key)) is None:
            return super()._fl_set_keyed(key, value)
        coords, name = Vector2i(int(match[1]), int(match[2])), match[4]
        if coords not in self._fl_tiles:
            self.create_tile(coords)
        if match[3] is not None:
            data = self._fl_alternative(self._fl_tiles[coords], int(match[3]))
            if name:
                data.set(name, value)
        elif self._fl_tiles[coords]._fl_rule(name):
            self._fl_set_shared(coords, name, value)
        else:
            return False
        return True

    def _fl_get_keyed(self, key: str) -> Any:
        if (match := _TILE_KEY.fullmatch(key)) is None:
            return super()._fl_get_keyed(key)
        tile = self._fl_tiles[Vector2i(int(match[1]), int(match[2]))]
        holder = tile if match[3] is None else tile.alternatives[int(match[3])]
        return holder.get(match[4]) if match[4] else int(match[3])

    def _fl_keyed(self) -> dict[str, Any]:
        keyed: dict[str, Any] = {}
        defaults = {name: settable(TileData)[name].default for name in stored(TileData)}
        for (x, y), tile in self._fl_tiles.items():
            keyed |= {f"{x}:{y}/{key}": value for key, value in tile._fl_values.items()}
            for number, data in tile.alternatives.items():
                own = {name: value for name in defaults if (value := getattr(data, name)) != defaults[name]}
                keyed[f"{x}:{y}/{number}"] = number
                keyed |= {f"{x}:{y}/{number}/{key}": value for key, value in (own | data._fl_keyed()).items()}
        return keyed | super()._fl_keyed()


class TileSetScenesCollectionSource(TileSetSource):
    """Tiles that are scenes. A cell with atlas coordinates (0, 0) and a scene's number gets an instance of it."""

    _fl_schema: ClassVar[Schema] = {"scenes/#/scene": (as_is, None), "scenes/#/display_placeholder": (to_bool, False)}

    def create_scene_tile(self, packed_scene: Any, id_override: int = -1) -> int:
        """Adds a PackedScene, and returns its number."""
        if not hasattr(packed_scene, "instantiate"):
            raise TypeError(f"a scene tile needs a PackedScene, not {packed_scene!r}")
        number = id_override if id_override >= 0 else max(self._fl_count("scenes/"), 1)
        self.set(f"scenes/{number}/scene", packed_scene)
        return number

    def get_scene_tile_scene(self, id: int) -> Any:
        """The PackedScene with this number, or None."""
        return self._fl_values.get(f"scenes/{id}/scene")
