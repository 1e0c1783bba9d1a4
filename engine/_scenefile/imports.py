"""The settings that Godot keeps in an `.import` file beside a picture or a font."""

from pathlib import Path

from .._core.errors import LoadError
from .._resources.files import read_text
from .._resources.loader import finishers
from .._resources.resource import Resource
from .._resources.text.font_file import FontFile
from .._resources.texture import ImageTexture
from .problems import Place, Reporter
from .syntax import Entry, parse
from .unsupported import report_unsupported

_UNSUPPORTED: dict[str, tuple[object, ...]] = {  # with the values that change nothing
    "importer": ("texture", "font_data_dynamic", "keep"),
    "svg/scale": (1,),
    "process/size_limit": (0,),
    "process/premult_alpha": (False,),
    **{f"process/channel_remap/{name}": (at,) for at, name in enumerate(("red", "green", "blue", "alpha"))},
    "fallbacks": ([],),
}
_FONT_SETTINGS = (
    *("antialiasing", "hinting", "subpixel_positioning", "oversampling", "allow_system_fallback"),
    *("force_autohinter", "keep_rounding_remainders", "modulate_color_glyphs"),
)
_EXCEPT_PIXEL_FONTS = {"subpixel_positioning": {4: 1}, "hinting": {3: 1, 4: 2}}  # choices that only the importer has


def _settings(picture: Path) -> tuple[Path, list[Entry]]:
    path = picture.with_name(f"{picture.name}.import")
    sections = parse(read_text(path, limit=1 << 20), path) if path.is_file() else ()
    return path, [entry for section in sections for entry in section.entries]


def check_import(picture: Path, resource: Resource, reporter: Reporter) -> None:
    """Warns of the settings that would change a picture's or a font's look in Godot, and do not here."""
    path, entries = _settings(picture)
    for key, value, line in entries:
        if key in _UNSUPPORTED and value not in _UNSUPPORTED[key]:
            reporter.warn(Place(path, line), f'the import setting "{key}" is not supported, and is ignored.')
        elif isinstance(resource, FontFile):
            report_unsupported(resource, key, value, Place(path, line), reporter)


def _apply_import(picture: Path, resource: Resource) -> None:
    if isinstance(resource, ImageTexture):
        for key, value, _ in _settings(picture)[1]:
            if key == "process/normal_map_invert_y" and value:
                resource.get_image().pixels[..., 1] ^= 255
    elif isinstance(resource, FontFile):
        path, entries = _settings(picture)
        for key, value, line in entries:
            try:
                if key in _FONT_SETTINGS:
                    resource.set(
                        key, _EXCEPT_PIXEL_FONTS.get(key, {}).get(value, value) if type(value) is int else value
                    )
                elif key == "opentype_features":
                    resource.opentype_feature_overrides = value
            except (TypeError, ValueError) as error:
                raise LoadError(path, str(error), line) from None


finishers.append(_apply_import)
