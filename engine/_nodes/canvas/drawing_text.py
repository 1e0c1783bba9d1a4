"""The `draw_` methods for text."""

from ..._core.color import Color, ColorLike, to_color
from ..._core.errors import FootlightError
from ..._core.vector import VectorLike, to_vector
from ..._resources.mesh import MeshBuilder
from ..._resources.text.font import Font
from ..._tree.node import Node


class TextDrawing(Node):
    """The part of CanvasItem that draws text. `pos` is the left end of the first baseline."""

    _fl_builder: MeshBuilder | None = None

    def draw_string(
        self,
        font: Font,
        pos: VectorLike,
        text: str,
        alignment: int = 0,
        width: float = -1,
        font_size: int = 16,
        modulate: ColorLike = Color.WHITE,
    ) -> None:
        """Draws one line of text, aligned within `width` and cut off there."""
        self._fl_write(font, pos, text, (alignment, width, font_size), modulate)

    def draw_string_outline(
        self,
        font: Font,
        pos: VectorLike,
        text: str,
        alignment: int = 0,
        width: float = -1,
        font_size: int = 16,
        size: int = 1,
        modulate: ColorLike = Color.WHITE,
    ) -> None:
        """Draws an outline for `draw_string`, which goes on top of it."""
        self._fl_write(font, pos, text, (alignment, width, font_size), modulate, outline=size)

    def draw_multiline_string(
        self,
        font: Font,
        pos: VectorLike,
        text: str,
        alignment: int = 0,
        width: float = -1,
        font_size: int = 16,
        max_lines: int = -1,
        modulate: ColorLike = Color.WHITE,
    ) -> None:
        """Draws text that is wrapped between words at `width`."""
        self._fl_write(font, pos, text, (alignment, width, font_size), modulate, max_lines=max_lines)

    def draw_multiline_string_outline(
        self,
        font: Font,
        pos: VectorLike,
        text: str,
        alignment: int = 0,
        width: float = -1,
        font_size: int = 16,
        max_lines: int = -1,
        size: int = 1,
        modulate: ColorLike = Color.WHITE,
    ) -> None:
        """Draws an outline for `draw_multiline_string`, which goes on top of it."""
        self._fl_write(font, pos, text, (alignment, width, font_size), modulate, outline=size, max_lines=max_lines)

    def draw_char(
        self, font: Font, pos: VectorLike, char: str, font_size: int = 16, modulate: ColorLike = Color.WHITE
    ) -> None:
        """Draws one character."""
        self.draw_string(font, pos, char, font_size=font_size, modulate=modulate)

    def draw_char_outline(
        self,
        font: Font,
        pos: VectorLike,
        char: str,
        font_size: int = 16,
        size: int = -1,
        modulate: ColorLike = Color.WHITE,
    ) -> None:
        """Draws an outline for `draw_char`, which goes on top of it."""
        self.draw_string_outline(font, pos, char, font_size=font_size, size=max(size, 0), modulate=modulate)

    def _fl_write(
        self,
        font: Font,
        pos: VectorLike,
        text: str,
        layout: tuple[int, float, int],
        color: ColorLike,
        *,
        outline: int = 0,
        max_lines: int | None = None,
    ) -> None:
        if not isinstance(font, Font):
            raise TypeError(f"expected a Font first, not {font!r}. Font() is the built-in one.")
        builder, density = self._fl_canvas(), self._fl_density()
        ink = to_color(color)
        font._fl_paint(builder, to_vector(pos), text, *layout, ink, density, outline_size=outline, max_lines=max_lines)

    def _fl_density(self) -> float:
        """Pixels for each of this node's units: how finely glyphs and style boxes are drawn."""
        return self.get_viewport()._fl_oversampling()

    def _fl_canvas(self) -> MeshBuilder:
        if self._fl_builder is None:
            raise FootlightError(f"{self!r} can only draw inside _draw(). Call queue_redraw() to have that called.")
        return self._fl_builder
