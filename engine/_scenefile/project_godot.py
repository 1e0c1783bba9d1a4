"""Reading `project.godot`."""

import re
import sys
from pathlib import Path
from typing import Any

from .._core.properties import settable, to_float
from .._core.vector import Vector2, Vector2i
from .._input.events import InputEvent
from .._resources.files import read_text
from .classes import find_type
from .problems import Place, Reporter
from .settings import SETTINGS, Settings, text, within
from .syntax import Inline, parse

CONFIG_VERSION = 5
_BY_KEY = {setting.godot: setting for setting in SETTINGS if setting.godot}
_PLATFORMS = {"win32": "windows", "darwin": "macos"}
_FEATURES = ("pc", "template", "release", _PLATFORMS.get(sys.platform, "linuxbsd"), sys.platform)
_NO_EFFECT = re.compile(
    r"(debug|editor|editor_plugins|editor_overrides|filesystem|file_customization|importer_defaults|layer_names"
    r"|global_group|dotnet|xr|navigation/3d|physics/3d|physics/jolt_physics_3d|animation/(compatibility|warnings)"
    r"|memory|threading|network|steam)/.*"
    r"|application/(config/(features|tags|version|\w+_icon|\w+_localized)|boot_splash/.*|run/low_processor_mode\w*)"
    r"|rendering/(renderer|rendering_device|textures/vram_compression|lights_and_shadows|global_illumination"
    r"|reflections|scaling_3d|mesh_lod|occlusion_culling|shader_compiler|limits|driver|gl_compatibility)/.*"
    r"|rendering/anti_aliasing/quality/(msaa_3d|screen_space_aa|use_taa)|display/window/(handheld|ios|android)/.*"
)
"""Settings of Godot's editor, exports, 3D and drivers: none changes a 2D game on the desktop."""

_EVENT_NOISE = ("window_id", "pressure", "script")


def read_godot(path: Path, reporter: Reporter) -> Settings:
    """The settings in a `project.godot`, with Godot's defaults in place of ours."""
    settings = Settings({"tree.physics_interpolation": False, "audio.normalize": False})
    found = {}
    for section in parse(read_text(path, limit=16 << 20), path):
        for key, value, line in section.entries:
            found[f"{section.tag}/{key}".lstrip("/")] = value, Place(path, line)
    version, place = found.pop("config_version", (CONFIG_VERSION, Place(path)))
    if version != CONFIG_VERSION:
        raise place.error(f"config_version={version!r} is not Godot 4's. Open and save the project in Godot 4 first.")
    for key in sorted(found, key=lambda key: "." in key):  # `key.feature` overrides `key`
        (value, place), (table, _, name) = found[key], key.partition("/")
        plain, _, feature = key.partition(".")
        try:
            if table == "input":
                settings.actions[name] = _action(value, place, reporter)
            elif table == "autoload":
                settings.autoloads[name] = text(value).removeprefix("*"), place
            elif feature and feature not in _FEATURES:
                continue
            elif plain in _BY_KEY:
                settings.take(_BY_KEY[plain], key, value, place)
            elif not _NO_EFFECT.fullmatch(plain):
                reporter.warn(place, f'the setting "{key}" is not supported, and is ignored.')
        except (TypeError, ValueError, OverflowError) as error:
            raise place.error(f"{key}: {error}") from None
    _join(settings.values)
    if "bus_layout" not in settings.values and path.with_name("default_bus_layout.tres").is_file():
        settings.values["bus_layout"] = "res://default_bus_layout.tres"
    return settings


def _join(values: dict[str, Any]) -> None:
    size = values["root.content_scale_size"] = Vector2i(values.pop("width", 1152), values.pop("height", 648))
    values["root.size"] = Vector2i(values.pop("start_width", 0) or size.x, values.pop("start_height", 0) or size.y)
    values["physics.gravity"] = values.pop("gravity_vector", Vector2(0.0, 1.0)) * values.pop("gravity", 980.0)


def _action(value: Any, place: Place, reporter: Reporter) -> tuple[list[InputEvent], float | None]:
    if not isinstance(value, dict) or not isinstance(value.get("events", []), list):
        raise TypeError('expected {"deadzone": ..., "events": [...]}')
    events = (_event(each, place, reporter) for each in value.get("events", []) if each is not None)
    return [event for event in events if event], within(to_float, 0, 1)(value.get("deadzone", 0.2))


def _event(spelt: Any, place: Place, reporter: Reporter) -> InputEvent | None:
    if not isinstance(spelt, Inline):
        raise TypeError(f"expected Object(InputEvent...), not {spelt!r}")
    cls = find_type(spelt.type)
    if cls is None or not issubclass(cls, InputEvent) or not cls().is_action_type():
        reporter.warn(place, f"an action cannot be bound to {spelt.type}, so that binding is left out.")
        return None
    event = cls()
    for key, value in spelt.values.items():
        if key in settable(cls):
            event.set(key, value)
        elif key == "command_or_control_autoremap" and value:
            event.set("meta_pressed" if sys.platform == "darwin" else "ctrl_pressed", True)
        elif value and key not in _EVENT_NOISE:
            reporter.warn(place, f'"{key}" of {spelt.type} is not supported, and is ignored.')
    return event
