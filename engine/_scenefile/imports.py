"""The settings that Godot keeps in an `.import` file beside a picture."""

from pathlib import Path

from .._resources.files import read_text
from .._resources.loader import finishers
from .._resources.resource import Resource
from .._resources.texture import ImageTexture
from .problems import Place, Reporter
from .syntax import Entry, parse

_UNSUPPORTED = {  # with the values that change nothing
    "importer": ("texture", "keep"),
    "svg/scale": (1,),
    "process/size_limit": (0,),
    "process/premult_alpha": (False,),
    **{f"process/channel_remap/{name}": (at,) for at, name in enumerate(("red", "green", "blue", "alpha"))},
}


def _settings(picture: Path) -> tuple[Path, list[Entry]]:
    path = picture.with_name(f"{picture.name}.import")
    sections = parse(read_text(path, limit=1 << 20), path) if path.is_file() else ()
    return path, [entry for section in sections for entry in section.entries]


def check_import(picture: Path, reporter: Reporter) -> None:
    """Warns of the settings that would change a picture's look in Godot, and do not here."""
    path, entries = _settings(picture)
    for key, value, line in entries:
        if key in _UNSUPPORTED and value not in _UNSUPPORTED[key]:
            reporter.warn(Place(path, line), f'the import setting "{key}" is not supported, and is ignored.')


def _apply_import(picture: Path, resource: Resource) -> None:
    if isinstance(resource, ImageTexture):
        for key, value, _ in _settings(picture)[1]:
            if key == "process/normal_map_invert_y" and value:
                resource.get_image().pixels[..., 1] ^= 255


finishers.append(_apply_import)
