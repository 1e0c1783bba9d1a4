"""OptionButton."""

from typing import Any

from ..._core.color import Color
from ..._core.properties import export, to_int
from ..._core.rect import Rect2
from ..._core.signal import Signal
from ..._core.vector import Vector2
from ..._resources.mesh import MeshBuilder
from ..._resources.texture import Texture2D
from .buttons import Button
from .items import Item, ItemHolder
from .overlays import Overlay
from .popup_menu import PopupMenu


class OptionButton(ItemHolder, Button):
    """A button that shows one item of a list, and opens the list when pressed."""

    item_selected = Signal[int]()  # the index
    item_focused = Signal[int]()

    fit_to_longest_item = export(True, changed="_fl_refresh")
    allow_reselect = export(False)
    alignment = export(0, range=(0, 3), changed="queue_redraw")
    action_mode = export(0, range=(0, 1))
    toggle_mode = export(True, changed="_fl_toggle_mode_changed")

    _fl_derived: tuple[str, ...] = ("button_pressed",)
    _fl_key_prefix = "popup/"
    _fl_chosen: Item | None = None
    _fl_awaited = -1  # a scene file gives `selected` before the items

    def __init__(self, **properties: Any) -> None:
        self._fl_popup = popup = PopupMenu()
        self._fl_items = popup._fl_items
        Overlay.over(self, popup)
        popup.index_pressed.connect(self._fl_picked)
        popup.id_focused.connect(lambda _: self.item_focused.emit(popup.get_focused_item()))
        popup.popup_hide.connect(lambda: self.set_pressed_no_signal(False))
        super().__init__(**properties)

    @property
    def selected(self) -> int:
        """The index of the item that is shown, or -1. Setting it emits nothing."""
        return next((index for index, item in enumerate(self._fl_items) if item is self._fl_chosen), -1)

    @selected.setter
    def selected(self, index: int) -> None:
        index = to_int(index)
        self._fl_chosen = self._fl_items[index] if 0 <= index < self.item_count else None
        self._fl_awaited = -1 if self._fl_chosen else index
        self.text, self.icon = (self._fl_chosen.text, self._fl_chosen.icon) if self._fl_chosen else ("", None)

    def select(self, idx: int) -> None:
        """Sets `selected`."""
        if not -1 <= idx < self.item_count:
            raise IndexError(f"{self!r} has {self.item_count} items, so none has the index {idx}")
        self.selected = idx

    def get_selected_id(self) -> int:
        """The id of the item that is shown, or -1."""
        return self._fl_chosen.id if self._fl_chosen else -1

    def get_selected_metadata(self) -> Any:
        """The value attached to the item that is shown."""
        return self._fl_chosen.metadata if self._fl_chosen else None

    def get_popup(self) -> PopupMenu:
        """The list."""
        return self._fl_popup

    def show_popup(self) -> None:
        """Opens the list: below the button, or above it if there is only room there."""
        popup, (corner, size) = self._fl_popup, self.get_global_transform_with_canvas() * self._fl_area()
        popup._fl_ticked = self.selected
        popup.popup((corner.x, corner.y + size.y, size.x, 0))
        if popup.position.y < corner.y + size.y - 1 and popup.size.y <= corner.y:
            popup.position = (popup.position.x, corner.y - popup.size.y)
        popup.set_focused_item(self.selected)
        self._fl_let_go()
        self.set_pressed_no_signal(True)

    def _fl_activate(self) -> None:
        super()._fl_activate()
        if not self._fl_freed and self._fl_tree is not None:
            self.show_popup()

    def _fl_picked(self, index: int) -> None:
        if index != self.selected or self.allow_reselect:
            self.selected = index
            self.item_selected.emit(index)

    def _fl_add(self, item: Item) -> None:
        first = self._fl_awaited < 0 and not item.separator and all(each.separator for each in self._fl_items)
        super()._fl_add(item)
        if first:
            self.selected = self.item_count - 1

    def _fl_items_changed(self) -> None:
        if self._fl_chosen or self._fl_awaited >= 0:
            self.selected = max(self.selected, self._fl_awaited)
        self._fl_popup._fl_items_changed()
        super()._fl_items_changed()

    def _fl_mark(self) -> tuple[Texture2D, bool]:
        return self.get_theme_icon("arrow"), True

    def _fl_paint_mark(self, builder: MeshBuilder, mark: Texture2D, rect: Rect2) -> None:
        if self.has_theme_constant("arrow_margin"):  # Without one it keeps to the style box's margin.
            margin = self.get_theme_constant("arrow_margin")
            rect = Rect2((margin if self._fl_rtl else self.size.x - rect.size.x - margin, rect.position.y), rect.size)
        tinted = self.get_theme_constant("modulate_arrow")
        builder.add_texture(mark, rect, None, self._fl_state_color("font", self._fl_state()) if tinted else Color.WHITE)

    def _fl_widest_content(self) -> Vector2:
        size = super()._fl_widest_content()
        for item in self._fl_items if self.fit_to_longest_item else ():
            size = size.max(self._fl_content_size(item.text, item.icon))
        return size

    def _fl_focus_changed(self) -> None:
        super()._fl_focus_changed()
        self._fl_popup.hide()

    def _fl_shown_or_hidden(self) -> None:
        self._fl_popup.hide()
        super()._fl_shown_or_hidden()
