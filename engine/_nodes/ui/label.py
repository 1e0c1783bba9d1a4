"""Label."""

import math

from ..._core.properties import export, to_float
from ..._core.vector import Vector2
from ..._resources.mesh import MeshBuilder
from ..._resources.text import painting
from ..._resources.text.constants import USUAL_JUSTIFICATION, VERTICAL_ALIGNMENT_FILL, TextServer
from ..._resources.text.font import Font
from ..._resources.text.label_settings import LabelSettings
from ..._resources.text.lines import Line, align, break_lines, measure, trim
from ..._resources.text.painting import Ink, Placed
from ..._resources.text.shaping import Flow
from .control import Control


def mirrored(alignment: int, rtl: bool) -> int:
    """A horizontal alignment, with left and right swapped in a right-to-left layout."""
    return (2, 1, 0, 3)[alignment] if rtl else alignment


class TextBlock(Control):
    """What Label and RichTextLabel share: lines of text that can be revealed letter by letter."""

    horizontal_alignment = export(0, range=(0, 3), changed="_fl_refresh")
    vertical_alignment = export(0, range=(0, 3), changed="queue_redraw")
    text_direction = export(0, range=(0, 3), changed="_fl_refresh")
    language = export("", changed="_fl_refresh")  # such as "sr", for a font that has forms of its own there
    autowrap_trim_flags = export(192, changed="_fl_refresh")
    justification_flags = export(USUAL_JUSTIFICATION, changed="queue_redraw")
    tab_stops = export((), convert=lambda stops: tuple(map(to_float, stops)), changed="_fl_refresh")
    visible_characters = export(-1, changed="_fl_reveal")
    visible_characters_behavior = export(0, range=(0, 4), changed="_fl_refresh")

    _fl_derived: tuple[str, ...] = ("visible_ratio",)
    _fl_ratio: float | None = None  # as it was set, so that small steps add up
    _fl_wrapped: tuple[float, list[Line]] | None = None  # the lines, and the width they were broken at

    @property
    def visible_ratio(self) -> float:
        """The share of the characters that is shown. Tween it for a typewriter."""
        if self._fl_ratio is not None:
            return self._fl_ratio
        total = self.get_total_character_count()
        return min(self.visible_characters / total, 1.0) if self.visible_characters >= 0 and total else 1.0

    @visible_ratio.setter
    def visible_ratio(self, ratio: float) -> None:
        ratio = min(max(ratio, 0.0), 1.0)
        self.visible_characters = -1 if ratio == 1 else int(self.get_total_character_count() * ratio + 1e-9)
        self._fl_ratio = ratio

    def get_total_character_count(self) -> int:
        """How many characters the text has."""
        raise NotImplementedError

    def get_line_count(self) -> int:
        """How many lines the text takes."""
        return len(self._fl_lines())

    def _fl_break(self, width: float) -> list[Line]:
        """Hook: the text on lines of this width."""
        raise NotImplementedError

    def _fl_wrap_width(self) -> float:
        """Hook: the width to wrap at; infinite for none."""
        raise NotImplementedError

    def _fl_text_flow(self) -> Flow:
        return self._fl_flow(self.text_direction, self.language)._replace(tab_stops=self.tab_stops)

    def _fl_lines(self) -> list[Line]:
        width = self._fl_wrap_width()
        if self._fl_wrapped is None or self._fl_wrapped[0] != width or self._fl_tree is None:
            self._fl_wrapped = width, self._fl_break(width)
        return self._fl_wrapped[1]

    def _fl_shaped_count(self) -> int | None:
        """How many characters are laid out; None for all."""
        cut = self.visible_characters >= 0 and self.visible_characters_behavior == TextServer.VC_CHARS_BEFORE_SHAPING
        return self.visible_characters if cut else None

    def _fl_shown_count(self) -> float:
        return self.visible_characters if self.visible_characters >= 0 else math.inf

    def _fl_drop(self, spare: float, row: int, rows: int) -> float:
        """How much of the spare height goes above a line."""
        if self.vertical_alignment == VERTICAL_ALIGNMENT_FILL:
            return spare * row / max(rows - 1, 1)
        return spare * self.vertical_alignment // 2

    def _fl_reveal(self) -> None:
        self._fl_ratio = None
        if self.visible_characters_behavior == TextServer.VC_CHARS_BEFORE_SHAPING:
            self._fl_refresh()
        self.queue_redraw()

    def _fl_retext(self) -> None:
        if self.visible_characters >= 0 and self._fl_ratio is not None:
            self.visible_ratio = self._fl_ratio
        self._fl_refresh()

    def _fl_refresh(self) -> None:
        self._fl_wrapped = None
        super()._fl_refresh()

    def _fl_restyle(self) -> None:
        self._fl_wrapped = None
        super()._fl_restyle()

    def _fl_resized(self) -> None:
        if self._fl_wrap_width() < math.inf:
            self.update_minimum_size()

    def _fl_enter(self) -> None:
        self._fl_wrapped = None
        super()._fl_enter()

    def _fl_theme_shadow(self) -> list[Ink]:
        offset = Vector2(self.get_theme_constant("shadow_offset_x"), self.get_theme_constant("shadow_offset_y"))
        return [Ink(self.get_theme_color("font_shadow_color"), self.get_theme_constant("shadow_outline_size"), offset)]


class Label(TextBlock):
    """Plain text, which can wrap, be trimmed, and have an outline and a shadow."""

    text = export("", changed="_fl_retext")
    label_settings = export(LabelSettings, changed="_fl_refresh")
    autowrap_mode = export(0, range=(0, 3), changed="_fl_refresh")
    clip_text = export(False, changed="_fl_refresh")
    text_overrun_behavior = export(0, range=(0, 6), changed="_fl_refresh")
    paragraph_separator = export("\\n", changed="_fl_refresh")  # a backslash and an n stand for a line break
    ellipsis_char = export("…", changed="queue_redraw")
    uppercase = export(False, changed="_fl_refresh")
    lines_skipped = export(0, range=(0, 1 << 30), changed="_fl_refresh")
    max_lines_visible = export(-1, changed="_fl_refresh")
    mouse_filter = export(2, range=(0, 2))
    size_flags_vertical = export(4, range=(0, 15), changed="_fl_size_flags_changed")

    def get_total_character_count(self) -> int:
        """How many characters the text has."""
        return len(self._fl_text())

    def get_line_height(self, line: int = -1) -> int:
        """The height of a line, without the spacing between lines."""
        font, size = self._fl_font()
        return int(font.get_height(size))

    def get_visible_line_count(self) -> int:
        """How many lines fit."""
        return len(self._fl_placed())

    def _fl_text(self) -> str:
        return self.text.upper() if self.uppercase else self.text

    def _fl_separator(self) -> str:
        return self.paragraph_separator.replace("\\n", "\n") or "\n"

    def _fl_font(self) -> tuple[Font, int]:
        if (settings := self.label_settings) is None:
            return self.get_theme_font("font"), self.get_theme_font_size("font_size")
        font = settings.font or self.get_theme_font("font")
        for resource in (settings, font):
            resource._fl_watch(self._fl_refresh)
        return font, settings.font_size

    def _fl_wrap_width(self) -> float:
        margins = self.get_theme_stylebox("normal").get_minimum_size() if self.autowrap_mode else None
        return math.inf if margins is None else self.size.x - margins.x

    def _fl_break(self, width: float) -> list[Line]:
        font, size = self._fl_font()
        text, separator = self._fl_text(), self._fl_separator()
        text = text.replace(separator, "\n".rjust(len(separator), "\u200b"))[: self._fl_shaped_count()]
        return break_lines(
            font._fl_shape(text, size, self._fl_text_flow()), width, self.autowrap_mode, self.autowrap_trim_flags
        )

    def _fl_stacked(self) -> list[tuple[Line, float]]:
        """The lines that are not skipped, each with the distance of its bottom from the top of the first."""
        settings, count, stacked, y = self.label_settings, self.max_lines_visible, [], 0.0
        spacing = settings.line_spacing if settings else self.get_theme_constant("line_spacing")
        gap = settings.paragraph_spacing if settings else self.get_theme_constant("paragraph_spacing")
        for line in self._fl_lines()[self.lines_skipped :][: count if count >= 0 else None]:
            stacked.append((line, y + line.height))
            parted = gap and line.ends_paragraph and self._fl_text().endswith(self._fl_separator(), 0, line.end + 1)
            y += line.height + spacing + gap * parted
        return stacked

    def _fl_measure(self) -> Vector2:
        stacked, shrinks = self._fl_stacked(), self.clip_text or self.text_overrun_behavior
        width = 1.0 if shrinks or self.autowrap_mode else max(measure(self._fl_lines())[0], 1.0)
        height = 1.0 if shrinks and self.autowrap_mode else stacked[-1][1] if stacked else self.get_line_height()
        return Vector2(width, height) + self.get_theme_stylebox("normal").get_minimum_size()

    def _fl_placed(self) -> list[Placed]:
        (left, top), (width, height) = self.get_theme_stylebox("normal")._fl_inside(self.size)
        stacked = [each for at, each in enumerate(self._fl_stacked()) if not at or each[1] <= height + 1e-3]
        if not stacked:
            return []
        spare, placed = height - stacked[-1][1], []
        cut_short = bool(self.autowrap_mode) and self.lines_skipped + len(stacked) < len(self._fl_lines())
        for row, (whole, bottom) in enumerate(stacked):
            more = cut_short and row == len(stacked) - 1
            line = trim(whole, width, self.text_overrun_behavior, ellipsis=self.ellipsis_char, more_follows=more)
            line, x = align(line, width, mirrored(self.horizontal_alignment, self._fl_rtl), self.justification_flags)
            placed.append((line, left + x, top + self._fl_drop(spare, row, len(stacked)) + bottom - line.descent))
        return placed

    def _fl_paint(self, builder: MeshBuilder) -> None:
        self._fl_paint_box(builder, "normal")
        if look := self.label_settings:
            inks = look._fl_inks()
        else:
            inks = self._fl_theme_shadow() + self._fl_inks(self.get_theme_color("font_color"))
        clip = self._fl_area() if self.clip_text else None
        painting.paint(builder, self._fl_placed(), inks, self._fl_grid(), characters=self._fl_shown_count(), clip=clip)
