"""Glyphs from a font file: shaped by HarfBuzz, rasterised by FreeType."""

import ctypes
import io
import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..image import Image
from ..texture import ImageTexture
from .face import Face, Picture, Shape, Variation

MAX_GLYPH_PIXELS = 512  # larger text is enlarged from this size
_EMBOLDEN_SHARE = 1 / 16  # of the font size, for an `embolden` of 1


class Rendering(NamedTuple):
    """How a file's glyphs become pixels, in TextServer's numbers."""

    antialiasing: int = 1
    hinting: int = 1
    subpixel_positioning: int = 1
    oversampling: float = 0.0
    features: tuple[tuple[str, int], ...] = ()
    autohinted: bool = False
    keeps_remainders: bool = True
    tints_colors: bool = False


class OutlineFace(Face):
    """One face of a TrueType or OpenType file. Raises ValueError if the data is no such font."""

    def __init__(self, data: bytes, rendering: Rendering | None = None, variation: Variation | None = None) -> None:
        import freetype
        import uharfbuzz

        super().__init__()
        self._data, self._rendering, self.variation = data, rendering or Rendering(), variation or Variation()
        index = self.variation.face_index
        try:
            self._outlines = freetype.Face(io.BytesIO(data), index)
        except freetype.FT_Exception:
            raise ValueError("this is not a TrueType or OpenType font, or it is damaged") from None
        tables = uharfbuzz.Face(data, index)
        if not tables.glyph_count:
            raise ValueError("this font is packed or damaged. Use its .ttf or .otf file.")
        self.name = (self._outlines.family_name or b"").decode(errors="replace")
        self._shaper, self._em = uharfbuzz.Font(tables), tables.upem
        self._known: dict[str, bool] = {}
        if self.variation.axes and tables.axis_infos:
            wanted = dict(self.variation.axes)
            self._shaper.set_variations(wanted)
            self._outlines.set_var_design_coords(
                [
                    min(max(wanted.get(axis.tag, axis.default_value), axis.min_value), axis.max_value)
                    for axis in tables.axis_infos
                ]
            )

    def has(self, char: str) -> bool:
        if char not in self._known:
            self._known[char] = bool(self._shaper.get_nominal_glyph(ord(char)))
        return self._known[char]

    def extents(self, size: float) -> tuple[float, float]:
        reach = self._shaper.get_font_extents("ltr")
        return math.ceil(reach.ascender * size / self._em), math.ceil(-reach.descender * size / self._em)

    def shape(self, text: str, size: float, rtl: bool, language: str) -> list[Shape]:
        import uharfbuzz

        buffer = uharfbuzz.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.direction, buffer.language = "rtl" if rtl else "ltr", language or "und"  # never the machine's
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._shaper, buffer, dict(self._rendering.features + self.variation.features))
        scale, wider = size / self._em, self.variation.embolden * size * _EMBOLDEN_SHARE
        shapes, remainder = [], 0.0
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            advance = place.x_advance * scale + wider * bool(place.x_advance)
            if advance and not self._rendering.subpixel_positioning:
                wanted = advance + remainder
                advance = round(wanted)
                remainder = (wanted - advance) * self._rendering.keeps_remainders
            shapes.append(Shape(info.codepoint, info.cluster, advance, place.x_offset * scale, -place.y_offset * scale))
        return shapes[::-1] if rtl else shapes

    def varied(self, variation: Variation) -> Face:
        last = self._outlines.num_faces - 1
        return OutlineFace(self._data, self._rendering, variation._replace(face_index=min(variation.face_index, last)))

    def steps(self, pixels: float) -> int:
        automatic = 4 if pixels <= 20 else 2 if pixels <= 40 else 1
        return (1, automatic, 2, 4)[self._rendering.subpixel_positioning] if self._rendering.antialiasing else 1

    def _rasterize(self, glyph: int, size: float, density: float, outline: float, shift: float) -> Picture | None:
        import freetype

        density = min(self._rendering.oversampling or density, MAX_GLYPH_PIXELS / (size + outline))
        try:
            if self._outlines.is_scalable:
                pixels, left, top = self._render(glyph, size * density, outline * density, shift)
            elif outline:
                return None
            else:  # Colour emoji come as pictures of fixed sizes.
                self._outlines.select_size(self._outlines.num_fixed_sizes - 1)
                self._outlines.load_glyph(glyph, freetype.FT_LOAD_COLOR)
                slot, density = self._outlines.glyph, self._outlines.size.y_ppem / size
                pixels, left, top = _pixels_of(slot.bitmap), slot.bitmap_left, slot.bitmap_top
        except freetype.FT_Exception:  # One damaged glyph leaves a gap, and the rest of the text shows.
            return None
        if not pixels.size:
            return None
        height, width = pixels.shape[:2]
        padded = np.full((height + 2, width + 2, 4), (255, 255, 255, 0), np.uint8)  # so that edges filter smoothly
        padded[1:-1, 1:-1, 3 if pixels.ndim == 2 else slice(None)] = pixels
        left, top = left - 1, -top - 1
        box = (left / density, top / density, (left + width + 2) / density, (top + height + 2) / density)
        return Picture(ImageTexture(Image(padded)), box, colored=pixels.ndim == 3 and not self._rendering.tints_colors)

    def _render(self, glyph: int, pixels: float, outline: float, shift: float) -> tuple[NDArray[np.uint8], int, int]:
        import freetype

        face, smooth = self._outlines, self._rendering.antialiasing
        face.set_char_size(max(round(pixels * 64), 64))
        xx, xy, yx, yy = (round(value * 0x10000) for value in self.variation.matrix)
        face.set_transform(freetype.Matrix(xx, xy, yx, yy), freetype.Vector(round(shift * 64), 0))
        hinting = (freetype.FT_LOAD_NO_HINTING, freetype.FT_LOAD_TARGET_LIGHT, 0)[self._rendering.hinting]
        hinting |= freetype.FT_LOAD_FORCE_AUTOHINT * self._rendering.autohinted
        face.load_glyph(glyph, hinting | freetype.FT_LOAD_NO_BITMAP | (0 if outline else freetype.FT_LOAD_COLOR))
        slot, mode = face.glyph, freetype.FT_RENDER_MODE_NORMAL if smooth else freetype.FT_RENDER_MODE_MONO
        if weight := round(self.variation.embolden * pixels * _EMBOLDEN_SHARE * 64):
            freetype.FT_Outline_Embolden(ctypes.byref(slot._FT_GlyphSlot.contents.outline), ctypes.c_long(weight))
        if not outline:
            slot.render(mode)
            return _pixels_of(slot.bitmap), slot.bitmap_left, slot.bitmap_top
        stroker, grown = freetype.Stroker(), slot.get_glyph()
        stroker.set(round(outline * 64), freetype.FT_STROKER_LINECAP_ROUND, freetype.FT_STROKER_LINEJOIN_ROUND, 0)
        freetype.FT_Glyph_StrokeBorder(ctypes.byref(grown._FT_Glyph), stroker._FT_Stroker, False, True)
        picture = grown.to_bitmap(mode, freetype.Vector(0, 0), True)
        return _pixels_of(picture.bitmap), picture.left, picture.top


def _pixels_of(bitmap: Any) -> NDArray[np.uint8]:
    """Coverage as (rows, columns), or straight RGBA for a colour glyph."""
    import freetype

    rows, width, pitch = bitmap.rows, bitmap.width, bitmap.pitch
    if not rows or not width:
        return np.zeros((0, 0), np.uint8)
    data = np.frombuffer(ctypes.string_at(bitmap._FT_Bitmap.buffer, rows * pitch), np.uint8).reshape(rows, pitch)
    if bitmap.pixel_mode == freetype.FT_PIXEL_MODE_MONO:
        return np.unpackbits(data, axis=1)[:, :width] * np.uint8(255)
    if bitmap.pixel_mode != freetype.FT_PIXEL_MODE_BGRA:
        return data[:, :width]
    rgba = data[:, : width * 4].reshape(rows, width, 4)[..., [2, 1, 0, 3]]
    rgba[..., :3] = np.minimum(rgba[..., :3] * 255.0 / np.maximum(rgba[..., 3:], 1), 255)
    return rgba
