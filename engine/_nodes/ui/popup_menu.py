"""PopupMenu."""

import itertools
from typing import Any

from ..._core.errors import FootlightError
from ..._core.properties import export
from ..._core.rect import Rect2, RectLike, to_rect
from ..._core.signal import Signal
from ..._core.vector import Vector2
from ..._input.events import InputEvent, InputEventKey, InputEventMouse, InputEventMouseButton
from ..._resources.mesh import MeshBuilder
from ..._resources.text import painting
from ..._resources.text.lines import Line, measure
from .items import Item, ItemHolder
from .pointer import left_button, wheel_turn


class PopupMenu(ItemHolder):
    """A list that `popup` opens in front of the other controls. It takes all input until it closes."""

    about_to_popup = Signal[()]()
    popup_hide = Signal[()]()
    id_focused = Signal[int]()
    id_pressed = Signal[int]()
    index_pressed = Signal[int]()

    visible = export(False, changed="_fl_visible_changed")
    top_level = export(True, changed="_fl_push_order")
    z_index = export(4096, range=(-4096, 4096), changed="_fl_push_order")
    hide_on_item_selection = export(True)

    _fl_ordered = True
    _fl_focused = -1
    _fl_ticked: int | None = None  # the item with a tick before it; None leaves no room for one
    _fl_scroll = 0.0
    _fl_armed = False  # whether a release chooses; the one that ends the opening click does not

    def __init__(self, **properties: Any) -> None:
        self._fl_items = []
        super().__init__(**properties)

    def popup(self, rect: RectLike = (0, 0, 0, 0)) -> None:
        """Opens at a rectangle's corner, at least that wide, and within the viewport."""
        if self._fl_gui is None:
            raise FootlightError(f"{self!r} must be in a tree to open. Add it with add_child().")
        self.about_to_popup.emit()
        room, (corner, least) = self.get_viewport_rect().size, to_rect(rect)
        self._fl_focused, self._fl_scroll, self._fl_armed = -1, 0.0, False
        self.update_minimum_size()
        self.size = least
        self.position = corner.min(room - self.size).max((0, 0))
        self._fl_gui.pointer.let_go()
        self._fl_gui.popup = self
        self.show()

    def get_focused_item(self) -> int:
        """The index of the item that is lit, or -1."""
        return self._fl_focused

    def set_focused_item(self, index: int) -> None:
        """Lights an item, or with -1 none, and scrolls to it."""
        self._fl_light(index)
        if index >= 0:
            tops = self._fl_tops()
            self._fl_scroll_to(min(max(self._fl_scroll, tops[index + 1] - self._fl_room().size.y), tops[index]))

    def _fl_light(self, index: int) -> None:
        if index != self._fl_focused:
            self._fl_focused = index
            self.queue_redraw()
            if index >= 0:
                self.id_focused.emit(self._fl_items[index].id)

    def _fl_line(self, item: Item) -> Line:
        return self.get_theme_font("font")._fl_lines(item.text, self.get_theme_font_size("font_size"))[0]

    def _fl_tops(self) -> list[float]:
        """Where each item starts, and where the last ends."""
        text = self.get_theme_font("font").get_height(self.get_theme_font_size("font_size"))
        heights = (
            self.get_theme_constant("v_separation")
            + max(text if item.text or not item.separator else 1, item.icon.get_height() if item.icon else 0)
            for item in self._fl_items
        )
        return list(itertools.accumulate(heights, initial=0.0))

    def _fl_columns(self) -> list[float]:
        """Where the tick, the icons and the texts start."""
        tick = self.get_theme_icon("radio_checked").get_width() * (self._fl_ticked is not None)
        icons = max((item.icon.get_width() for item in self._fl_items if item.icon), default=0)
        widths = (width and width + self.get_theme_constant("h_separation") for width in (tick, icons))
        return list(itertools.accumulate(widths, initial=self.get_theme_constant("item_start_padding")))

    def _fl_room(self) -> Rect2:
        return self.get_theme_stylebox("panel")._fl_inside(self.size)

    def _fl_measure(self) -> Vector2:
        width = self._fl_columns()[-1] + measure([self._fl_line(item) for item in self._fl_items])[0]
        size = Vector2(width + self.get_theme_constant("item_end_padding"), self._fl_tops()[-1])
        size += self.get_theme_stylebox("panel").get_minimum_size()
        return size.min(self.get_viewport_rect().size) if self._fl_tree else size

    def _fl_scroll_to(self, scroll: float) -> None:
        self._fl_scroll = max(min(scroll, self._fl_tops()[-1] - self._fl_room().size.y), 0.0)
        self.queue_redraw()

    def _fl_choices(self) -> list[int]:
        return [index for index, item in enumerate(self._fl_items) if not (item.disabled or item.separator)]

    def _fl_handle(self, event: InputEvent) -> None:
        choices = self._fl_choices()
        after = [index for index in choices if index > self._fl_focused]
        before = [index for index in choices if index < self._fl_focused]
        if isinstance(event, InputEventMouse):
            self._fl_handle_mouse(event, choices)
        elif self._fl_presses(event, "ui_cancel"):
            self.hide()
        elif self._fl_presses(event, "ui_accept"):
            self._fl_choose()
        elif choices and self._fl_presses(event, "ui_down", repeats=True):
            self.set_focused_item((after or choices)[0])
        elif choices and self._fl_presses(event, "ui_up", repeats=True):
            self.set_focused_item((before or choices)[-1])
        elif isinstance(event, InputEventKey) and event.pressed and event.unicode > ord(" "):
            letter = chr(event.unicode).casefold()
            fitting = (index for index in after + choices if self._fl_items[index].text.casefold().startswith(letter))
            self.set_focused_item(next(fitting, self._fl_focused))
        if not self._fl_freed:
            self.accept_event()

    def _fl_handle_mouse(self, event: InputEventMouse, choices: list[int]) -> None:
        if turn := wheel_turn(event).y:
            self._fl_scroll_to(self._fl_scroll + turn * self.size.y / 8)
        inside, tops = self._has_point(event.position), self._fl_tops()
        y = event.position.y - self._fl_room().position.y + self._fl_scroll
        if inside or self._fl_armed:
            self._fl_light(next((index for index in choices if inside and tops[index] <= y < tops[index + 1]), -1))
        click = left_button(event)
        if isinstance(event, InputEventMouseButton) and event.pressed and not inside and not turn:
            self.hide()
        elif click and not click.pressed:
            if self._fl_armed and not click.canceled:
                self._fl_choose()
        else:
            self._fl_armed |= inside

    def _fl_choose(self) -> None:
        if (index := self._fl_focused) in self._fl_choices():
            if self.hide_on_item_selection:
                self.hide()
            pressed = self.index_pressed
            self.id_pressed.emit(self._fl_items[index].id)
            pressed.emit(index)

    def _fl_visible_changed(self) -> None:
        super()._fl_visible_changed()
        if not self.visible:
            self.popup_hide.emit()

    def _fl_paint(self, builder: MeshBuilder) -> None:
        self._fl_paint_box(builder, "panel")
        room, columns, grid = self._fl_room(), self._fl_columns(), self._fl_grid()
        for index, (item, (top, bottom)) in enumerate(
            zip(self._fl_items, itertools.pairwise(self._fl_tops()), strict=True)
        ):
            row = Rect2(room.position + Vector2(0, top - self._fl_scroll), (room.size.x, bottom - top))
            if not row.intersects(room):
                continue
            lit, (left, middle) = index == self._fl_focused, row.position + Vector2(0, row.size.y / 2)
            if lit:
                self._fl_paint_box(builder, "hover", row.intersection(room))
            if item.separator and not item.text:
                self._fl_paint_box(builder, "separator", Rect2(left, middle // 1, row.size.x, 0))
            tick = self.get_theme_icon("radio_" + "un" * (index != self._fl_ticked) + "checked")
            for icon, x in zip((None if self._fl_ticked is None else tick, item.icon), columns, strict=False):
                if icon and room.encloses(row):
                    builder.add_texture(icon, Rect2((left + x, (middle - icon.get_height() / 2) // 1), icon.get_size()))
            state = "_separator" if item.separator else "_disabled" if item.disabled else "_hover" * lit
            line, inks = self._fl_line(item), self._fl_inks(self.get_theme_color(f"font{state}_color"))
            placed = (line, left + columns[-1], (middle - line.height / 2) // 1 + line.ascent)
            painting.paint(builder, [placed], inks, grid, clip=room)
