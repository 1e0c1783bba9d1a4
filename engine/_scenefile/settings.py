"""The settings of a project, and how `footlight.toml` and `project.godot` spell each."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .._core.color import to_color
from .._core.errors import did_you_mean
from .._core.properties import to_bool, to_float, to_int
from .._core.vector import Vector2, Vector2i, to_vector
from .._input.events import InputEvent
from .problems import Place

Convert = Callable[[Any], Any]


def text(value: Any) -> str:
    """Text, and nothing else."""
    if not isinstance(value, str):
        raise TypeError(f"expected text in quotes, not {value!r}")
    return value


def within(convert: Convert, low: float, high: float = math.inf) -> Convert:
    """A converter that also holds a number within limits."""

    def check(value: Any) -> Any:
        if isinstance(value, bool) or not low <= (number := convert(value)) <= high:
            raise ValueError(f"expected a number from {low:g}{f' to {high:g}' * (high < math.inf)}, not {value!r}")
        return number

    return check


def one_of(*names: str) -> Convert:
    """A converter from a name, or its place in this list, to that place."""

    def check(value: Any) -> int:
        if type(value) is int and 0 <= value < len(names):
            return value
        if value not in names:
            hint = did_you_mean(str(value).lower(), names)
            raise ValueError(f"expected one of {', '.join(names)}, not {value!r}.{hint}")
        return names.index(value)

    return check


pixels = within(to_int, 1, 16384)


def _size(value: Any) -> Vector2i:
    if not isinstance(value, list) or len(value) != 2:
        raise TypeError(f"expected [width, height], not {value!r}")
    return Vector2i(*map(pixels, value))


def _gravity(value: Any) -> Vector2:
    return to_vector(value if isinstance(value, list) else (0.0, to_float(value)))


def _fullscreen(value: Any) -> int:
    return 3 * to_bool(value)


class Setting(NamedTuple):
    """One setting. A `name` with a dot is a property of the tree, its root, its physics or its audio."""

    name: str
    convert: Convert
    toml: str = ""
    godot: str = ""


_STRETCH, _TEXTURES = "display/window/stretch/", "rendering/textures/canvas_textures/default_texture_"
SETTINGS = [
    Setting("name", text, "name", "application/config/name"),
    Setting("title", text, "title"),
    Setting("description", text, "description", "application/config/description"),
    Setting("picture", text, "picture", "application/config/icon"),
    Setting("main_scene", text, "main_scene", "application/run/main_scene"),
    Setting("bus_layout", text, "audio.bus_layout", "audio/buses/default_bus_layout"),
    Setting("theme", text, "gui.theme", "gui/theme/custom"),
    Setting("root.content_scale_size", _size, "window.size"),
    Setting("root.size", _size, "window.start_size"),
    Setting("root.mode", _fullscreen, "window.fullscreen"),
    Setting("root.mode", within(to_int, 0, 4), godot="display/window/size/mode"),
    Setting(
        "root.content_scale_mode", one_of("disabled", "canvas_items", "viewport"), "window.stretch", _STRETCH + "mode"
    ),
    Setting(
        "root.content_scale_aspect",
        one_of("ignore", "keep", "keep_width", "keep_height", "expand"),
        "window.aspect",
        _STRETCH + "aspect",
    ),
    Setting(
        "root.content_scale_stretch", one_of("fractional", "integer"), "window.scale_mode", _STRETCH + "scale_mode"
    ),
    Setting("root.content_scale_factor", within(to_float, 0.01, 100), "window.scale", _STRETCH + "scale"),
    Setting(
        "root.clear_color", to_color, "rendering.clear_color", "rendering/environment/defaults/default_clear_color"
    ),
    Setting(
        "root.canvas_item_default_texture_filter",
        one_of("nearest", "linear", "linear_mipmap", "nearest_mipmap"),
        "rendering.texture_filter",
        _TEXTURES + "filter",
    ),
    Setting(
        "root.canvas_item_default_texture_repeat",
        one_of("disabled", "enabled", "mirror"),
        "rendering.texture_repeat",
        _TEXTURES + "repeat",
    ),
    Setting(
        "root.snap_2d_transforms_to_pixel",
        to_bool,
        "rendering.pixel_snap",
        "rendering/2d/snap/snap_2d_transforms_to_pixel",
    ),
    Setting("root.snap_2d_vertices_to_pixel", to_bool, godot="rendering/2d/snap/snap_2d_vertices_to_pixel"),
    Setting("root.transparent_bg", to_bool, godot="rendering/viewport/transparent_background"),
    Setting(
        "tree.physics_ticks_per_second",
        within(to_int, 1, 10_000),
        "physics.ticks_per_second",
        "physics/common/physics_ticks_per_second",
    ),
    Setting(
        "tree.max_physics_steps_per_frame",
        within(to_int, 1, 10_000),
        "physics.max_steps_per_frame",
        "physics/common/max_physics_steps_per_frame",
    ),
    Setting("tree.physics_interpolation", to_bool, "physics.interpolation", "physics/common/physics_interpolation"),
    Setting("physics.gravity", _gravity, "physics.gravity"),
    Setting("physics.linear_damp", within(to_float, 0), "physics.linear_damp", "physics/2d/default_linear_damp"),
    Setting("physics.angular_damp", within(to_float, 0), "physics.angular_damp", "physics/2d/default_angular_damp"),
    Setting("audio.normalize", to_bool, "audio.normalize"),
    # Parts that Godot keeps apart, and that its reader puts together.
    Setting("width", pixels, godot="display/window/size/viewport_width"),
    Setting("height", pixels, godot="display/window/size/viewport_height"),
    Setting("start_width", within(to_int, 0, 16384), godot="display/window/size/window_width_override"),
    Setting("start_height", within(to_int, 0, 16384), godot="display/window/size/window_height_override"),
    Setting("gravity", within(to_float, -1e9, 1e9), godot="physics/2d/default_gravity"),
    Setting("gravity_vector", to_vector, godot="physics/2d/default_gravity_vector"),
]


@dataclass
class Settings:
    """What a project file says."""

    values: dict[str, Any]  # by the name of a `Setting`
    places: dict[str, Place] = field(default_factory=dict)
    actions: dict[str, tuple[list[InputEvent], float | None]] = field(default_factory=dict)  # with the dead zone
    autoloads: dict[str, tuple[str, Place]] = field(default_factory=dict)
    options: dict[str, str] = field(default_factory=dict)  # for the command line, each with its help

    def take(self, setting: Setting, key: str, value: Any, place: Place) -> None:
        """Keeps a value, or refuses it at its line."""
        try:
            self.values[setting.name], self.places[setting.name] = setting.convert(value), place
        except (TypeError, ValueError, OverflowError) as error:
            raise place.error(f"{key}: {error}") from None
