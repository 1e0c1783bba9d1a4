"""Venues, and the files that describe them."""

import os
from collections.abc import Callable, Iterable
from typing import Any

from footlight import Color, DataFile, LoadError, Resource, export, load

FORMAT = 1
BLOCKS = {
    "backdrop": ("hall", "screens", "bricks", "big_top", "stands", "equalizer", "hills", "houses"),
    "rig": ("batten", "softboxes", "pendants", "trapeze", "scoreboard", "mirror_ball", "truss", "lanterns"),
    "floor": ("boards", "gloss", "rug", "sawdust", "canvas", "tiles", "grass", "cobbles"),
    "frame": ("curtains", "cameras", "vault", "tent", "ropes", "speakers", "trees", "lampposts"),
}
COLORS = ("backdrop", "balcony", "rig", "floor", "frame", "trim", "glow")

_KEYS = ("format", "title", *BLOCKS, "colors")


def _block(kind: str) -> Callable[[Any], str]:
    def check(name: Any) -> str:
        if name not in BLOCKS[kind]:
            raise ValueError(f"there is no {kind} {name!r}. Choose one of: {', '.join(BLOCKS[kind])}.")
        return str(name)

    return check


class Venue(Resource):
    """Where a Stage stands: one of each kind of building block, and colours. A stage follows its changes."""

    NAMES = ("theatre", "studio", "jazz_cellar", "circus", "arena", "disco", "festival", "street_party")

    title = export("")  # the venue's name
    backdrop = export("hall", convert=_block("backdrop"), changed="emit_changed")
    """The block that is painted at the back."""
    rig = export("batten", convert=_block("rig"), changed="emit_changed")  # the block that holds the spots
    floor = export("boards", convert=_block("floor"), changed="emit_changed")  # the block underfoot
    frame = export("curtains", convert=_block("frame"), changed="emit_changed")  # the block around the opening
    backdrop_color = export(Color("#33204f"), changed="emit_changed")  # of the backdrop
    balcony_color = export(Color("#6e1830"), changed="emit_changed")  # of the balconies
    rig_color = export(Color("#30303c"), changed="emit_changed")  # of the rig
    floor_color = export(Color("#70452a"), changed="emit_changed")  # of the floor
    frame_color = export(Color("#b3152f"), changed="emit_changed")  # of the frame
    trim_color = export(Color("#e0a93e"), changed="emit_changed")  # of edges and ornaments
    glow_color = export(Color("#ffd58a"), changed="emit_changed")  # of lamps

    @classmethod
    def load(cls, source: str | os.PathLike[str] | DataFile) -> "Venue":
        """A new venue: one of `NAMES`, or the one in a `.toml` file. Raises LoadError if that is wrong."""
        if isinstance(source, DataFile):
            return cls(**_read(source))
        path = os.fspath(source)
        if path in cls.NAMES:
            path = f"footlight://scenes/theatre/venues/{path}.toml"
        elif not path.lower().endswith(".toml"):
            raise LoadError(path, f"there is no such venue. Name a .toml file, or one of: {', '.join(cls.NAMES)}.")
        return cls.load(load(path, DataFile))


def _read(file: DataFile) -> dict[str, Any]:
    """A file's contents, as the properties of a venue."""
    data = file.data
    if "format" not in data:
        raise file.error("format", f"this key is missing. Begin the file with format = {FORMAT}.")
    if type(data["format"]) is not int or data["format"] != FORMAT:
        cause = f"{data['format']!r} is not known. This version of Footlight reads format = {FORMAT}."
        raise file.error("format", cause)
    _refuse_others(file, "", data, _KEYS)
    if not isinstance(title := data.get("title", ""), str):
        raise file.error("title", f'{title!r} is not text. Put it in quotes, as in title = "Town Hall".')
    for kind, names in BLOCKS.items():
        if data.get(kind) not in names:
            fault = f"there is no {kind} {data[kind]!r}" if kind in data else "this key is missing"
            raise file.error(kind, f"{fault}. Choose one of: {', '.join(names)}.", given=data.get(kind), known=names)
    if not isinstance(colors := data.get("colors", {}), dict):
        raise file.error("colors", "this must be a table. Write [colors] on a line, and the colours below it.")
    _refuse_others(file, "colors.", colors, COLORS)
    painted = {f"{name}_color": _color(file, f"colors.{name}", value) for name, value in colors.items()}
    return {"title": title} | {kind: data[kind] for kind in BLOCKS} | painted


def _refuse_others(file: DataFile, table: str, keys: Iterable[str], known: tuple[str, ...]) -> None:
    for key in keys:
        if key not in known:
            raise file.error(table + key, f"there is no such key. Use: {', '.join(known)}.", given=key, known=known)


def _color(file: DataFile, key: str, value: object) -> Color:
    try:
        if isinstance(value, str):
            return Color(value)
    except ValueError:
        pass
    raise file.error(key, f'{value!r} is not a colour. Write one in quotes, such as "#b3152f" or "crimson".')
