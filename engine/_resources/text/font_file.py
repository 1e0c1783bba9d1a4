"""Fonts from files, and fonts by name."""

import base64
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..._core.errors import LoadError
from ..._core.properties import export
from ..files import read_bytes
from ..loader import reads
from . import library
from .face import Face
from .font import Font, by_tag
from .outline_face import OutlineFace, Rendering

MAX_FONT_BYTES = 128 << 20
_BOLD_WEIGHT = 600


class OutlineFont(Font):
    """What FontFile and SystemFont share: how their outlines become pixels."""

    antialiasing = export(1, range=(0, 2), changed="emit_changed")
    hinting = export(1, range=(0, 2), changed="emit_changed")
    subpixel_positioning = export(1, range=(0, 3), changed="emit_changed")
    oversampling = export(0.0, range=(0.0, 16.0), changed="emit_changed")  # 0 follows the viewport
    opentype_feature_overrides = export(dict[Any, int](), changed="emit_changed")  # as in FontFile
    force_autohinter = export(False, changed="emit_changed")  # in place of the font's own hints
    keep_rounding_remainders = export(True, changed="emit_changed")  # whole-pixel advances add up to the true width
    modulate_color_glyphs = export(False, changed="emit_changed")  # whether emoji take the text's colour
    allow_system_fallback = export(True, changed="emit_changed")

    def _fl_data(self) -> bytes | None:
        """Hook: the font file, or None for the default font."""

    def _fl_style(self) -> tuple[bool, bool]:
        """Hook: whether the font is bold, and whether italic."""
        return False, False

    def _fl_open(self) -> Face:
        data = self._fl_data() or library.find("sans-serif", *self._fl_style()) or b""
        features = by_tag(self.opentype_feature_overrides)
        rendering = Rendering(
            self.antialiasing,
            self.hinting,
            self.subpixel_positioning,
            self.oversampling,
            features,
            self.force_autohinter,
            self.keep_rounding_remainders,
            self.modulate_color_glyphs,
        )
        try:
            return OutlineFace(data, rendering)
        except ValueError as error:
            raise LoadError(self.resource_path or repr(self), str(error)) from None

    def _fl_last_resorts(self) -> Iterator[Face]:
        return library.last_resorts(*self._fl_style(), installed=self.allow_system_fallback)


def _to_bytes(value: Any) -> bytes:
    return base64.b64decode(value, validate=True) if isinstance(value, str) else bytes(value)


class FontFile(OutlineFont):
    """A TrueType or OpenType font, as `load("title.ttf")` gives. With no `data` it shows the default font."""

    data = export(b"", convert=_to_bytes, changed="emit_changed")

    def _fl_data(self) -> bytes:
        return self.data


def _to_names(value: Any) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(map(str, value))


class SystemFont(OutlineFont):
    """The first of `font_names` that is bundled or installed. `SystemFont()` is the default font, Noto Sans.

    Also bundled, and so the same on every machine: FiraGO, Ubuntu, Cascadia Mono ("monospace") and Space Mono.
    """

    font_names = export((), convert=_to_names, changed="emit_changed")
    font_weight = export(400, range=(100, 999), changed="emit_changed")
    font_italic = export(False, changed="emit_changed")

    def _fl_style(self) -> tuple[bool, bool]:
        return self.font_weight >= _BOLD_WEIGHT, self.font_italic

    def _fl_data(self) -> bytes | None:
        return next(filter(None, (library.find(name, *self._fl_style()) for name in self.font_names)), None)


@reads(".ttf", ".otf", ".ttc", ".otc")
def _read_font(path: Path) -> FontFile:
    font = FontFile(data=read_bytes(path, limit=MAX_FONT_BYTES))
    if not font.data:
        raise LoadError(path, "the file is empty")
    font.resource_path = str(path)
    font._fl_main_face()
    return font
