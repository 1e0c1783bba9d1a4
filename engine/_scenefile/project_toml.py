"""Reading `footlight.toml`."""

import re
from pathlib import Path
from typing import Any

from .._core.errors import did_you_mean
from .._core.properties import to_float
from .._core.vector import Vector2i
from .._input.bindings import to_binding
from .._input.events import InputEvent
from .._resources.data_file import key_lines, parse_toml
from .._resources.files import read_text
from .problems import Place, Reporter
from .settings import SETTINGS, Settings, text, within

FORMAT = 1
_BY_KEY = {setting.toml: setting for setting in SETTINGS if setting.toml}
_TABLES = {key.partition(".")[0] for key in _BY_KEY if "." in key} | {"input", "autoload", "options"}


def read_toml(path: Path, reporter: Reporter) -> Settings:
    """The settings in a `footlight.toml`."""
    source = read_text(path, limit=1 << 20)
    data, lines = parse_toml(source, path), key_lines(source)

    def place_of(key: str) -> Place:
        return Place(path, lines.get(key) or lines.get(key.partition(".")[0]))

    version = data.pop("format", FORMAT)
    if type(version) is not int:
        raise place_of("format").error(f"format must be a whole number without quotes, as in format = {FORMAT}")
    if version != FORMAT:
        raise place_of("format").error(f"format = {version!r} is not known. This version of Footlight reads {FORMAT}.")
    settings = Settings({"root.content_scale_size": Vector2i(1280, 720), "root.content_scale_mode": 1})
    for key, value in _flatten(data).items():
        table, _, name = key.partition(".")
        place = place_of(key)
        try:
            if key in _BY_KEY:
                settings.take(_BY_KEY[key], key, value, place)
            elif key in _TABLES:
                raise TypeError(f"expected a table, [{key}]")
            elif table == "input":
                settings.actions[name] = _action(value)
            elif table == "options":
                if not re.fullmatch(r"[a-z][a-z0-9-]*", name):
                    raise ValueError("an option's name is a small letter, then small letters, digits and -")
                settings.options[name] = text(value)
            elif table == "autoload":
                settings.autoloads[name] = text(value), place
            else:
                elsewhere = (each for each in _BY_KEY if each.rpartition(".")[2] == key.rpartition(".")[2])
                reporter.warn(place, f'there is no setting "{key}".{did_you_mean(next(elsewhere, key), _BY_KEY)}')
        except (TypeError, ValueError, OverflowError) as error:
            raise place.error(f"{key}: {error}") from None
    settings.values.setdefault("root.size", settings.values["root.content_scale_size"])
    return settings


def _flatten(data: dict[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in data.items():
        flat |= {f"{key}.{name}": each for name, each in value.items()} if isinstance(value, dict) else {key: value}
    return flat


def _action(value: Any) -> tuple[list[InputEvent], float | None]:
    table = value if isinstance(value, dict) else {"bindings": value}
    if unknown := table.keys() - {"bindings", "deadzone"}:
        raise ValueError(f'an action takes "bindings" and "deadzone", not "{min(unknown)}"')
    bindings = table.get("bindings", [])
    events = [to_binding(text(each)) for each in (bindings if isinstance(bindings, list) else [bindings])]
    return events, within(to_float, 0, 1)(table["deadzone"]) if "deadzone" in table else None
