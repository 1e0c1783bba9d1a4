"""Font: the base of all fonts, and FontVariation."""

import math
from collections.abc import Iterator
from typing import Any

from ..._core.color import Color, ColorLike, to_color
from ..._core.properties import export
from ..._core.transform import Transform2D
from ..._core.vector import Vector2
from ..image import Image
from ..mesh import MeshBuilder
from ..resource import Resource
from . import library, painting
from .constants import TextServer
from .face import Face, Variation
from .lines import Line, align, break_lines, measure, trim
from .painting import Grid, Ink, Placed
from .shaping import NATURAL, Flow, Paragraph, Span, shape

_MAX_SHAPED_CHARACTERS = 50_000
_AXIS_TAGS = {"weight": "wght", "width": "wdth", "slant": "slnt", "italic": "ital", "optical_size": "opsz"}


def _to_fonts(value: Any) -> tuple["Font", ...]:
    fonts = tuple(font for font in value if font is not None)
    if not all(isinstance(font, Font) for font in fonts):
        raise TypeError(f"expected a list of fonts, not {value!r}")
    return fonts


class Font(Resource):
    """The base of FontFile, SystemFont, FontVariation and SpriteFont. Sizes are in units."""

    fallbacks = export((), convert=_to_fonts, changed="emit_changed")

    _fl_face: Face | None = None
    _fl_spreading = False  # whether a change is being passed on; fonts may fall back on each other

    def __init__(self, **properties: Any) -> None:
        self._fl_chosen: dict[str, Face] = {}
        self._fl_shaped: dict[tuple[str, float, Flow], list[Paragraph]] = {}
        self._fl_shaped_characters = 0
        super().__init__(**properties)

    def emit_changed(self) -> None:
        """Has all text in this font shaped and drawn again."""
        if self._fl_spreading:
            return
        self._fl_face, self._fl_spreading = None, True
        self._fl_chosen.clear()
        self._fl_shaped.clear()
        try:
            super().emit_changed()
        finally:
            self._fl_spreading = False

    def get_font_name(self) -> str:
        """The family's name."""
        return self._fl_main_face().name

    def has_char(self, char: int | str) -> bool:
        """Whether this font, or one that it falls back on, can draw a character."""
        char = char if isinstance(char, str) else chr(char)
        return self._fl_face_for(char).has(char)

    def get_ascent(self, font_size: int = 16) -> float:
        """How far a line reaches above its baseline."""
        return self._fl_extents(font_size)[0]

    def get_descent(self, font_size: int = 16) -> float:
        """How far a line reaches below its baseline."""
        return self._fl_extents(font_size)[1]

    def get_height(self, font_size: int = 16) -> float:
        """The height of a line."""
        return sum(self._fl_extents(font_size))

    def get_char_size(self, char: int, font_size: int) -> Vector2:
        """The size of one character, without kerning."""
        return self.get_string_size(chr(char), font_size=font_size)

    def get_string_size(self, text: str, alignment: int = 0, width: float = -1, font_size: int = 16) -> Vector2:
        """The size of what `draw_string` draws."""
        return Vector2(*measure([line for line, _, _ in self._fl_place(text, alignment, width, font_size)]))

    def get_multiline_string_size(
        self, text: str, alignment: int = 0, width: float = -1, font_size: int = 16, max_lines: int = -1
    ) -> Vector2:
        """The size of text that is wrapped between words at `width`."""
        return Vector2(*measure([line for line, _, _ in self._fl_place(text, alignment, width, font_size, max_lines)]))

    def render(
        self, text: str, *, font_size: int | None = None, color: ColorLike = Color.WHITE, alignment: int = 0
    ) -> Image:
        """Text on a transparent image that just holds its lines, made without GL. The size defaults to the font's."""
        lines = self._fl_lines(text, self._fl_natural_size() if font_size is None else font_size)
        size = measure(lines)
        return painting.render(_stack(lines, alignment, size[0], lines[0].ascent), size, to_color(color))

    def _fl_natural_size(self) -> int:
        return 16

    def _fl_open(self) -> Face:
        """Hook: makes this font's own face."""
        return next(self._fl_last_resorts())

    def _fl_last_resorts(self) -> Iterator[Face]:
        """Hook: the faces to try after the fallbacks."""
        return library.last_resorts(bold=False, italic=False, installed=True)

    def _fl_main_face(self) -> Face:
        if self._fl_face is None:
            self._fl_face = self._fl_open()
        return self._fl_face

    def _fl_faces(self, seen: set["Font"]) -> Iterator[Face]:
        """Its own face, then those of its fallbacks."""
        seen.add(self)
        yield self._fl_main_face()
        for font in self.fallbacks:
            if font not in seen:
                font._fl_watch(self.emit_changed)
                yield from font._fl_faces(seen)

    def _fl_face_for(self, char: str) -> Face:
        if char not in self._fl_chosen:
            faces = (face for source in (self._fl_faces(set()), self._fl_last_resorts()) for face in source)
            self._fl_chosen[char] = next((face for face in faces if face.has(char)), self._fl_main_face())
        return self._fl_chosen[char]

    def _fl_extents(self, size: float) -> tuple[float, float]:
        face = self._fl_main_face()
        ascent, descent = face.extents(size)
        return float(ascent + face.variation.spacing_top), float(descent + face.variation.spacing_bottom)

    def _fl_shape(self, text: str, size: float, flow: Flow = NATURAL) -> list[Paragraph]:
        if not isinstance(text, str):
            raise TypeError(f"expected text, not {text!r}. Convert it with str().")
        if not 0 < size < math.inf:
            raise ValueError(f"a font size must be above zero, not {size}")
        if (key := (text, size, flow)) not in self._fl_shaped:
            self._fl_shaped_characters += len(text) + 1
            if self._fl_shaped_characters > _MAX_SHAPED_CHARACTERS:
                self._fl_shaped.clear()
                self._fl_shaped_characters = len(text)
            self._fl_shaped[key] = shape([Span(text, self, size)], flow)
        return self._fl_shaped[key]

    def _fl_lines(self, text: str, size: float, width: float = math.inf, wrap: int = 0) -> list[Line]:
        return break_lines(self._fl_shape(text, size), width, wrap)

    def _fl_place(
        self, text: str, alignment: int, width: float, size: float, max_lines: int | None = None
    ) -> list[Placed]:
        """The lines of a `draw_` call: one that is cut off at `width`, or wrapped ones if `max_lines` is given."""
        room = width if width > 0 else math.inf
        if max_lines is None:
            line = self._fl_lines(" ".join(text.splitlines()) if isinstance(text, str) else text, size)[0]
            lines = [trim(line, room, TextServer.OVERRUN_TRIM_CHAR)]
        else:
            lines = self._fl_lines(text, size, room, TextServer.AUTOWRAP_WORD)[: max_lines if max_lines >= 0 else None]
        return _stack(lines, alignment if width > 0 else 0, width, 0.0)

    def _fl_paint(
        self,
        builder: MeshBuilder,
        pos: Vector2,
        text: str,
        alignment: int,
        width: float,
        font_size: int,
        color: Color,
        oversampling: float,
        *,
        outline_size: float = 0,
        max_lines: int | None = None,
    ) -> None:
        placed = self._fl_place(text, alignment, width, font_size, max_lines)
        painting.paint(builder, placed, [Ink(color, outline_size, pos)], Grid(oversampling))


def _stack(lines: list[Line], alignment: int, width: float, baseline: float) -> list[Placed]:
    return [(*align(line, width, alignment), baseline + row * line.height) for row, line in enumerate(lines)]


def by_tag(values: dict[Any, Any]) -> tuple[tuple[str, Any], ...]:
    """OpenType settings by tag. Godot writes a tag as its four bytes in one number."""
    tags = (key.to_bytes(4, "big").decode("latin-1") if isinstance(key, int) else key for key in values)
    return tuple((_AXIS_TAGS.get(tag, tag), value) for tag, value in zip(tags, values.values(), strict=True))


class FontVariation(Font):
    """Another font made bolder, slanted or more widely spaced, or with other OpenType axes and features."""

    base_font = export(Font, changed="emit_changed")
    variation_embolden = export(0.0, range=(-2.0, 2.0), changed="emit_changed")
    variation_transform = export(Transform2D.IDENTITY, changed="emit_changed")
    variation_opentype = export(dict[Any, float](), changed="emit_changed")
    variation_face_index = export(0, range=(0, 0x7FFF), changed="emit_changed")
    opentype_features = export(dict[Any, int](), changed="emit_changed")
    spacing_glyph = export(0, changed="emit_changed")
    spacing_space = export(0, changed="emit_changed")
    spacing_top = export(0, changed="emit_changed")
    spacing_bottom = export(0, changed="emit_changed")
    baseline_offset = export(0.0, changed="emit_changed")  # a share of the height

    def _fl_base(self) -> Font | None:
        """The first font down the chain that is no variation: as in Godot, variations do not add up."""
        base, seen = self.base_font, {self}
        while isinstance(base, FontVariation):
            if base in seen:
                raise ValueError(f"{self!r} is its own base_font")
            seen.add(base)
            base._fl_watch(self.emit_changed)
            base = base.base_font
        if base is not None:
            base._fl_watch(self.emit_changed)
        return base

    def _fl_natural_size(self) -> int:
        base = self._fl_base()
        return base._fl_natural_size() if base else super()._fl_natural_size()

    def _fl_open(self) -> Face:
        base, ((xx, xy), (yx, yy), _) = self._fl_base(), self.variation_transform
        variation = Variation(
            embolden=self.variation_embolden,
            matrix=(xx, xy, yx, yy),
            axes=by_tag(self.variation_opentype),
            features=by_tag(self.opentype_features),
            face_index=self.variation_face_index,
            **{name: getattr(self, name) for name in Variation._fields if name.startswith(("spacing", "baseline"))},
        )
        return (base._fl_main_face() if base else super()._fl_open()).varied(variation)

    def _fl_faces(self, seen: set[Font]) -> Iterator[Face]:
        yield from super()._fl_faces(seen)
        if (base := self._fl_base()) and base not in seen:
            yield from base._fl_faces(seen)

    def _fl_last_resorts(self) -> Iterator[Face]:
        base = self._fl_base()
        return base._fl_last_resorts() if base else super()._fl_last_resorts()
