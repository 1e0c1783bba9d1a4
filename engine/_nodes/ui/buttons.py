"""The buttons that are drawn."""

import math

from ..._core.color import Color
from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.vector import Vector2
from ..._resources.mesh import MeshBuilder
from ..._resources.styles.boxes import StyleBox
from ..._resources.text import painting
from ..._resources.text.constants import HORIZONTAL_ALIGNMENT_CENTER, VERTICAL_ALIGNMENT_CENTER
from ..._resources.text.lines import Line, align, break_lines, measure, trim
from ..._resources.texture import Texture2D
from .base_button import BaseButton
from .label import mirrored
from .panels import PictureControl, natural_size

_STATES = ("normal", "pressed", "hover", "disabled", "hover_pressed")  # by draw mode


class Button(BaseButton):
    """A button with text and an icon, in the style box of its state."""

    text = export("", changed="_fl_refresh")
    icon = export(Texture2D, changed="_fl_refresh")
    flat = export(False, changed="queue_redraw")
    alignment = export(1, range=(0, 3), changed="queue_redraw")
    clip_text = export(False, changed="_fl_refresh")
    text_overrun_behavior = export(0, range=(0, 6), changed="_fl_refresh")
    autowrap_mode = export(0, range=(0, 3), changed="_fl_refresh")
    autowrap_trim_flags = export(128, changed="_fl_refresh")
    text_direction = export(0, range=(0, 3), changed="_fl_refresh")
    language = export("", changed="_fl_refresh")
    icon_alignment = export(0, range=(0, 2), changed="_fl_refresh")
    vertical_icon_alignment = export(1, range=(0, 2), changed="_fl_refresh")
    expand_icon = export(False, changed="_fl_refresh")

    def _fl_mark(self) -> tuple[Texture2D, bool] | None:
        """Hook: a picture at one end, such as a tick box, and whether that is the far end."""
        return None

    def _fl_paint_mark(self, builder: MeshBuilder, mark: Texture2D, rect: Rect2) -> None:
        """Hook: draws that picture."""

    def _fl_margins(self, style: str) -> list[float]:
        """The room around the content in a state, by side."""
        styles = (
            filter(self.has_theme_stylebox, _STATES)
            if self.get_theme_constant("align_to_largest_stylebox")
            else [style]
        )
        boxes = [self._fl_box(each) for each in styles]
        return [max(box.get_margin(side) for box in boxes) for side in range(4)]

    def _fl_box(self, style: str) -> StyleBox:
        return self.get_theme_stylebox(self._fl_mirrored("styles", style))

    def _fl_mirrored(self, kind: str, name: str) -> str:
        """The name of an item's twin for a right-to-left layout, if that applies and there is one."""
        return f"{name}_mirrored" if self._fl_rtl and self._fl_lookup(kind, f"{name}_mirrored") else name

    def _fl_paint_tick(self, builder: MeshBuilder, mark: Texture2D, rect: Rect2, kind: str) -> None:
        color = self._fl_lookup("colors", f"{kind}_{'checked' if self._fl_on else 'unchecked'}_color") or Color.WHITE
        lowered = Rect2(rect.position + Vector2(0, self.get_theme_constant("check_v_offset")), rect.size)
        builder.add_texture(mark, lowered, None, color)

    def _fl_lines(self, text: str, width: float) -> list[Line]:
        font, size = self.get_theme_font("font"), self.get_theme_font_size("font_size")
        return break_lines(
            font._fl_shape(text, size, self._fl_flow(self.text_direction, self.language)),
            width,
            self.autowrap_mode,
            self.autowrap_trim_flags,
        )

    def _fl_icon(self, icon: Texture2D | None = None) -> Texture2D | None:
        return icon or self.icon or self._fl_lookup("icons", "icon")

    def _fl_icon_size(self, icon: Texture2D | None, room: Vector2 | None = None) -> Vector2:
        size, widest = natural_size(self, icon), self.get_theme_constant("icon_max_width")
        if min(size) <= 0:
            return Vector2.ZERO
        if self.expand_icon:
            size = size * max(min(room / size), 0) if room else Vector2.ZERO
        return (size * widest / size.x if 0 < widest < size.x else size).round()

    def _fl_content_size(self, text: str, icon: Texture2D | None) -> Vector2:
        room = self._fl_layout()[1].size.x if self.autowrap_mode else math.inf
        width, height = measure(self._fl_lines(text, room), self.get_theme_constant("line_spacing"))
        width *= not (self.clip_text or self.text_overrun_behavior or self.autowrap_mode)
        picture, gap = self._fl_icon_size(icon), self.get_theme_constant("h_separation") * bool(text)
        height *= bool(text) or not picture
        if picture:
            beside = self.icon_alignment != HORIZONTAL_ALIGNMENT_CENTER
            width = width + gap + picture.x if beside else max(width, picture.x)
            level = self.vertical_icon_alignment == VERTICAL_ALIGNMENT_CENTER
            height = max(height, picture.y) if level else height + picture.y
        return Vector2(width, height)

    def _fl_widest_content(self) -> Vector2:
        """Hook: the room for text and icon."""
        return self._fl_content_size(self.text, self._fl_icon())

    def _fl_measure(self) -> Vector2:
        content = self._fl_widest_content()
        if mark := self._fl_mark():
            width, height = mark[0].get_size()
            gap = self.get_theme_constant("h_separation") * bool(content.x)
            content = Vector2(content.x + gap + width, max(content.y, height))
        return Rect2(Vector2.ZERO, content).grow_individual(*self._fl_margins("normal")).size

    def _fl_resized(self) -> None:
        if self.autowrap_mode:
            self.update_minimum_size()

    def _fl_layout(self, style: str = "normal") -> tuple[Rect2, Rect2, Rect2]:
        """Where the icon, the text and the mark go."""
        room = self._fl_area().grow_individual(*(-margin for margin in self._fl_margins(style)))
        gap, marked = self.get_theme_constant("h_separation"), Rect2()
        if mark := self._fl_mark():
            size, at_right = mark[0].get_size(), mark[1] != self._fl_rtl
            marked = Rect2((room.position + (room.size - size) * (at_right, 0.5)).floor(), size)
            room = room.grow_individual(-(size.x + gap) * (not at_right), 0, -(size.x + gap) * at_right, 0)
        size = self._fl_icon_size(self._fl_icon(), room.size)
        across, down = mirrored(self.icon_alignment, self._fl_rtl), self.vertical_icon_alignment
        icon = Rect2((room.position + (room.size - size) * (across / 2, down / 2)).floor(), size)
        if size:
            wide, high = -(size.x + gap), -size.y
            room = room.grow_individual(
                wide * (across == 0), high * (down == 0), wide * (across == 2), high * (down == 2)
            )
        return icon, room, marked

    def _fl_state(self) -> str:
        return _STATES[self.get_draw_mode()]

    def _fl_state_color(self, prefix: str, state: str) -> Color:
        if state == "normal" and self.has_focus(True):
            state = "focus"
        return self.get_theme_color(
            "font_color" if (prefix, state) == ("font", "normal") else f"{prefix}_{state}_color"
        )

    def _fl_paint(self, builder: MeshBuilder) -> None:
        state = self._fl_state()
        style = state if self.has_theme_stylebox(state) else "pressed"
        if not self.flat:
            self._fl_paint_box(builder, self._fl_mirrored("styles", style))
        self._fl_paint_focus(builder)
        icon_rect, room, mark_rect = self._fl_layout(style)
        if mark := self._fl_mark():
            self._fl_paint_mark(builder, mark[0], mark_rect)
        if icon := self._fl_icon():
            builder.add_texture(icon, icon_rect, None, self._fl_state_color("icon", state))
        lines, spacing = self._fl_lines(self.text, room.size.x), self.get_theme_constant("line_spacing")
        y, placed = room.position.y + (room.size.y - measure(lines, spacing)[1]) // 2, []
        for whole in lines:
            line = trim(whole, room.size.x, self.text_overrun_behavior)
            line, x = align(line, room.size.x, mirrored(self.alignment, self._fl_rtl))
            placed.append((line, room.position.x + max(x, 0), y + line.ascent))
            y += line.height + spacing
        clip = Rect2(room.position.x, 0, room.size.x, self.size.y) if self.clip_text else None
        painting.paint(builder, placed, self._fl_inks(self._fl_state_color("font", state)), self._fl_grid(), clip=clip)


class CheckBox(Button):
    """A toggle with a box to tick before its text. In a ButtonGroup it is a radio button."""

    toggle_mode = export(True, changed="_fl_toggle_mode_changed")
    alignment = export(0, range=(0, 3), changed="queue_redraw")

    def _fl_mark(self) -> tuple[Texture2D, bool]:
        name = "radio_" * (self.button_group is not None) + "un" * (not self._fl_on) + "checked"
        return self.get_theme_icon(name + "_disabled" * self.disabled), False

    def _fl_paint_mark(self, builder: MeshBuilder, mark: Texture2D, rect: Rect2) -> None:
        self._fl_paint_tick(builder, mark, rect, "checkbox")


class CheckButton(Button):
    """A toggle with a switch after its text."""

    toggle_mode = export(True, changed="_fl_toggle_mode_changed")
    alignment = export(0, range=(0, 3), changed="queue_redraw")

    def _fl_mark(self) -> tuple[Texture2D, bool]:
        name = "un" * (not self._fl_on) + "checked" + "_disabled" * self.disabled
        return self.get_theme_icon(self._fl_mirrored("icons", name)), True

    def _fl_paint_mark(self, builder: MeshBuilder, mark: Texture2D, rect: Rect2) -> None:
        self._fl_paint_tick(builder, mark, rect, "button")


class TextureButton(BaseButton, PictureControl):
    """A button that shows a texture for each state. The opaque pixels of `texture_click_mask` take the mouse."""

    texture_normal = export(Texture2D, changed="_fl_refresh")
    texture_pressed = export(Texture2D, changed="_fl_refresh")
    texture_hover = export(Texture2D, changed="_fl_refresh")
    texture_disabled = export(Texture2D, changed="queue_redraw")
    texture_focused = export(Texture2D, changed="queue_redraw")
    texture_click_mask = export(Texture2D)
    ignore_texture_size = export(False, changed="_fl_refresh")
    stretch_mode = export(2, range=(0, 6), changed="queue_redraw")

    def _has_point(self, point: Vector2) -> bool:
        mask = self.texture_click_mask
        if mask is None or not super()._has_point(point):
            return super()._has_point(point)
        builder, image = MeshBuilder(), mask.get_image()
        self._fl_paint_picture(builder, mask)
        mesh = builder.build()
        for near, _, far, _ in mesh.vertices if mesh else ():
            share = (point - near[:2]) / (far[:2] - near[:2]).tolist()
            if 0 <= min(share) <= max(share) < 1:
                u, v = Vector2(*near[2:]) + share * (far[2:] - near[2:]).tolist()
                return image.get_pixel(u * image.get_width(), v * image.get_height()).a >= 0.5
        return False

    def _fl_measure(self) -> Vector2:
        texture = self.texture_normal or self.texture_pressed or self.texture_hover
        return Vector2.ZERO if self.ignore_texture_size else natural_size(self, texture)

    def _fl_paint(self, builder: MeshBuilder) -> None:
        pressed = self.texture_pressed or self.texture_hover
        chosen = (None, pressed, self.texture_hover, self.texture_disabled, pressed)[self.get_draw_mode()]
        self._fl_paint_picture(builder, chosen or self.texture_normal)
        if self.has_focus(True):
            self._fl_paint_picture(builder, self.texture_focused)
