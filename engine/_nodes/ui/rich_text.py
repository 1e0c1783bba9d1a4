"""RichTextLabel."""

import bisect
import itertools
import math
from collections.abc import Iterator
from typing import Any

from ..._core.color import Color
from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.signal import Signal
from ..._core.vector import Vector2
from ..._input.events import InputEvent, InputEventMouse
from ..._resources.mesh import MeshBuilder
from ..._resources.text import painting
from ..._resources.text.bbcode import Style
from ..._resources.text.lines import Line, align, break_lines, measure
from ..._resources.text.painting import Ink, Placed
from ..._resources.text.shaping import Paragraph, Span, shape
from .label import mirrored
from .pointer import left_button, wheel_turn
from .scroll_bars import VScrollBar
from .styled_text import StyledText

_CLEAR = Color(0, 0, 0, 0)


class RichTextLabel(StyledText):
    """Text in several styles, from BBCode or from `push_` calls. It wraps, and scrolls if it does not fit."""

    meta_clicked = Signal[Any]()
    meta_hover_started = Signal[Any]()
    meta_hover_ended = Signal[Any]()

    fit_content = export(False, changed="_fl_refresh")
    scroll_active = export(True, changed="_fl_refresh")
    scroll_following = export(False, changed="_fl_refresh")
    scroll_following_visible_characters = export(False, changed="_fl_refresh")
    autowrap_mode = export(3, range=(0, 3), changed="_fl_refresh")
    tab_size = export(4, range=(0, 64), changed="_fl_refresh")  # spaces
    meta_underlined = export(True, changed="queue_redraw")
    clip_contents = export(True, changed="_fl_push_flags")

    _fl_shaped: list[Paragraph] | None = None
    _fl_hovered_meta: Any = None

    def __init__(self, **properties: Any) -> None:
        self._fl_bar = self._fl_adopt(VScrollBar(anchors_preset=self.PRESET_RIGHT_WIDE, visible=False))
        self._fl_bar.value_changed.connect(lambda _: self.queue_redraw())
        super().__init__(**properties)

    def get_character_line(self, character: int) -> int:
        """The line that a character is on, counting both from 0."""
        return max(bisect.bisect_right(self._fl_lines(), character, key=lambda line: line.start) - 1, 0)

    def get_content_height(self) -> int:
        """The height of all the lines."""
        gaps = self.get_theme_constant("line_separation") + self.get_theme_constant("paragraph_separation")
        return math.ceil(self._fl_tops()[-1] - gaps)

    def get_content_width(self) -> int:
        """The width of the widest line."""
        return int(measure(self._fl_lines())[0])

    def get_v_scroll_bar(self) -> VScrollBar:
        """The scroll bar."""
        return self._fl_bar

    def scroll_to_line(self, line: int) -> None:
        """Scrolls a line to the top, or as near as the end allows."""
        self._fl_fit_bar()
        self._fl_bar.value = self._fl_tops()[min(max(line, 0), self.get_line_count())]

    def _fl_styles(self) -> list[Style]:
        return [style for _, style in self._fl_document().runs] or [Style()]

    def _fl_span(self, text: str, style: Style) -> Span:
        name = "mono" if style.mono else ("normal", "bold", "italics", "bold_italics")[style.bold + 2 * style.italic]
        font = style.font or self.get_theme_font(f"{name}_font")
        font._fl_watch(self._fl_refresh)
        return Span(text, font, style.font_size or self.get_theme_font_size(f"{name}_font_size"))

    def _fl_break(self, width: float) -> list[Line]:
        runs = self._fl_document().runs or [("", Style())]
        if self._fl_shaped is None or self._fl_tree is None:
            count, starts = self._fl_shaped_count(), itertools.accumulate((len(text) for text, _ in runs), initial=0)
            spans = [
                self._fl_span(text if count is None else text[: max(count - start, 0)], style)
                for (text, style), start in zip(runs, starts, strict=False)
            ]
            self._fl_shaped = shape(spans, self._fl_text_flow()._replace(tab_spaces=self.tab_size))
        return break_lines(self._fl_shaped, width, self.autowrap_mode, self.autowrap_trim_flags)

    def _fl_room(self) -> Rect2:
        bar = self._fl_bar.get_combined_minimum_size().x * 1.5 * self._fl_bar.visible
        room = self.get_theme_stylebox("normal")._fl_inside(self.size)
        return room.grow_individual(-bar * self._fl_rtl, 0, -bar * (not self._fl_rtl), 0)

    def _fl_wrap_width(self) -> float:
        return self._fl_room().size.x if self.autowrap_mode else math.inf

    def _fl_tops(self) -> list[float]:
        gap, parting = self.get_theme_constant("line_separation"), self.get_theme_constant("paragraph_separation")
        heights = (line.height + gap + parting * line.ends_paragraph for line in self._fl_lines())
        return list(itertools.accumulate(heights, initial=0.0))

    def _fl_fit_bar(self) -> None:
        bar, height = self._fl_bar, self._fl_room().size.y
        at_end = bar.value >= bar.max_value - bar.page - 1 or not bar.visible
        for _ in range(2):  # The bar narrows the text, so the height is taken again.
            bar.visible = self.scroll_active and not self.fit_content and self.get_content_height() > height
        bar._fl_set_extent(self.get_content_height(), height)
        if self.scroll_following_visible_characters and self.visible_characters >= 0:
            bar.value = self._fl_tops()[self.get_character_line(self.visible_characters - 1) + 1] - height
        elif self.scroll_following and at_end:
            bar.value = bar.max_value

    def _fl_reveal(self) -> None:
        super()._fl_reveal()
        if self.scroll_following_visible_characters:
            self._fl_later(self._fl_fit_bar if self.visible_characters >= 0 else self._fl_show_end)

    def _fl_show_end(self) -> None:
        self.scroll_to_line(self.get_line_count())

    def _fl_refresh(self) -> None:
        self._fl_shaped = None
        super()._fl_refresh()
        self._fl_later(self._fl_fit_bar)

    def _fl_restyle(self) -> None:
        super()._fl_restyle()
        self._fl_refresh()

    def _fl_enter(self) -> None:
        self._fl_shaped = None
        super()._fl_enter()

    def _fl_resized(self) -> None:
        super()._fl_resized()
        self._fl_later(self._fl_fit_bar)

    def _fl_measure(self) -> Vector2:
        size = self.get_theme_stylebox("normal").get_minimum_size()
        if self.fit_content:
            size += (1 if self.autowrap_mode else self.get_content_width(), self.get_content_height())
        return size

    def _fl_placed(self) -> list[Placed]:
        """The lines that are in view."""
        room, styles, lines, placed = self._fl_room(), self._fl_styles(), self._fl_lines(), []
        spare = max(room.size.y - self.get_content_height(), 0)
        for row, (whole, top) in enumerate(zip(lines, self._fl_tops(), strict=False)):
            y = room.position.y + top - round(self._fl_bar.value) + self._fl_drop(spare, row, len(lines))
            if not self.clip_contents or -whole.height < y < self.size.y:
                own = styles[whole.paragraph.first_span].alignment
                alignment = mirrored(self.horizontal_alignment, self._fl_rtl) if own is None else own
                line, x = align(whole, room.size.x, alignment, self.justification_flags)
                placed.append((line, room.position.x + x, y + line.ascent))
        return placed

    def _fl_stretches(self, placed: list[Placed]) -> Iterator[tuple[Style, Rect2, float, float]]:
        """Each stretch of one style on one line: its rectangle, its baseline and its font size."""
        styles, count = self._fl_styles(), self._fl_shown_count()
        for line, left, baseline in placed:
            shown = (place for place in line.places() if place[1].cluster < count)
            for span, group in itertools.groupby(shown, key=lambda place: place[1].span):
                places = list(group)
                start, (last, glyph) = places[0][0], places[-1]
                rect = Rect2(left + start, baseline - line.ascent, last + glyph.advance - start, line.height)
                yield styles[span], rect, baseline, glyph.size

    def _fl_handle(self, event: InputEvent) -> None:
        super()._fl_handle(event)
        if not isinstance(event, InputEventMouse):
            return
        under = (
            style.meta for style, rect, *_ in self._fl_stretches(self._fl_placed()) if rect.has_point(event.position)
        )
        self._fl_hover_meta(meta := next(under, None))
        if self.scroll_active and self._fl_bar._fl_turn_wheel(wheel_turn(event).y):
            self.accept_event()
        elif (
            (click := left_button(event))
            and not click.pressed
            and not click.canceled
            and meta is not None
            and not self.get_selected_text()
        ):
            self.meta_clicked.emit(meta)

    def _fl_hover_meta(self, meta: Any) -> None:
        before, self._fl_hovered_meta = self._fl_hovered_meta, meta
        for signal, value in ((self.meta_hover_ended, before), (self.meta_hover_started, meta)):
            if value is not None and before != meta:
                signal.emit(value)

    def _fl_hover_changed(self) -> None:
        self._fl_hover_meta(None)

    def _fl_cursor(self) -> int:
        return super()._fl_cursor() if self._fl_hovered_meta is None else self.CURSOR_POINTING_HAND

    def _fl_paint(self, builder: MeshBuilder) -> None:
        self._fl_paint_box(builder, "normal")
        self._fl_paint_focus(builder)
        placed, styles, plain = self._fl_placed(), self._fl_styles(), self.get_theme_color("default_color")
        stretches, grid, count = list(self._fl_stretches(placed)), self._fl_grid(), self._fl_shown_count()
        for style, rect, _, _ in stretches:
            if style.background:
                across, down = (self.get_theme_constant(f"text_highlight_{axis}_padding") for axis in "hv")
                builder.add_rect(rect.grow_individual(across, down, across, down), style.background)
        selected = list(self._fl_selected_rects(placed))
        for rect in selected:
            builder.add_rect(rect, self.get_theme_color("selection_color"))
        painting.paint(builder, placed, self._fl_theme_shadow(), grid, characters=count)
        usual, outline = self.get_theme_constant("outline_size"), self.get_theme_color("font_outline_color")
        sizes = [usual if style.outline_size is None else style.outline_size for style in styles]
        for size in sorted({0, *(size for size in sizes if size > 0)}, reverse=True):
            edges = [
                (style.outline_color or outline) if own == size else _CLEAR
                for style, own in zip(styles, sizes, strict=True)
            ]
            colors = edges if size else [style.color or plain for style in styles]
            painting.paint(builder, placed, [Ink(Color.WHITE, size)], grid, span_colors=colors, characters=count)
        for rect in selected:
            if lit := self._fl_lookup("colors", "font_selected_color"):
                painting.paint(builder, placed, [Ink(lit)], grid, characters=count, clip=rect)
        for style, ((left, _), (width, _)), baseline, font_size in stretches:
            underlined = style.underline or (style.meta is not None and self.meta_underlined)
            for name, drop in [("underline", 0.12)] * underlined + [("strikethrough", -0.3)] * style.strikethrough:
                stroke = Rect2(left, round(baseline + font_size * drop), width, max(round(font_size / 16), 1))
                color = style.color or plain
                builder.add_rect(stroke, Color(color, color.a * self.get_theme_constant(f"{name}_alpha") / 100))
