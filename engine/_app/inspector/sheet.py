"""The properties of the chosen node, or of a resource of it."""

import functools
from collections.abc import Callable
from typing import Any

from ..._core.object import Object, is_instance_valid
from ..._nodes.ui.buttons import Button, CheckBox
from ..._nodes.ui.control import Control
from ..._nodes.ui.line_edit import LineEdit
from ..._nodes.ui.rows import HBoxContainer, VBoxContainer
from ..._nodes.ui.scroll import ScrollContainer
from ..._tree.node import Node
from ..._tree.tree import SceneTree
from ..workbench.look import ACCENT, FILL, MUTED, button, label
from . import values
from .gauges import OVER_COLOR

_FIELD = (176, 22)
_READ_ONLY = "Nothing can be changed while a replay is recorded or played."


class Sheet(VBoxContainer):
    """A row for each property. Rows follow the game, but for the one that is being typed in."""

    def __init__(self, game: SceneTree, *, editable: bool) -> None:
        super().__init__(name="Sheet", size_flags_vertical=FILL, size_flags_stretch_ratio=1.3)
        self._game, self._editable = game, editable
        self._trail: list[Object] = []  # the node, then the resources that were opened from it
        self._shown: dict[str, str] = {}
        self._kinds: dict[str, type] = {}
        self.fields: dict[str, Control] = {}
        head = self.add_child(HBoxContainer())
        self.back = head.add_child(button("Back", lambda: self._show(self._trail[:-1])))
        self.title = head.add_child(label(color=ACCENT, text_overrun_behavior=3, size_flags_horizontal=FILL))
        self.remark = self.add_child(label(color=OVER_COLOR, size=12, autowrap_mode=3))
        self._scroll = self.add_child(ScrollContainer(size_flags_vertical=FILL, horizontal_scroll_mode=0))
        self._show([])

    def show_node(self, node: Node | None) -> None:
        """Shows a node of the game, or nothing."""
        self._show([node] if node else [])

    def refresh(self) -> None:
        """Catches up with the game."""
        if not all(map(is_instance_valid, self._trail)):
            self._show([])
            self.title.text = "That node has been freed."
        view = self._scroll.get_global_rect()
        for name, field in list(self.fields.items()):
            if not field.has_focus() and (name not in self._shown or view.intersects(field.get_global_rect())):
                self._update(name)

    def _show(self, trail: list[Object]) -> None:
        self._trail, self.fields, self._shown = trail, {}, {}
        for old in self._scroll.get_children():
            if old.name == "Rows":
                self._scroll.remove_child(old)
                old.queue_free()
        self.back.visible = len(trail) > 1
        self._say("" if self._editable else _READ_ONLY)
        if not trail or not all(map(is_instance_valid, trail)):
            self.title.text = "Choose a node."
            return
        self.title.text = " / ".join(each.name if isinstance(each, Node) else values.spell(each) for each in trail)
        rows = VBoxContainer(name="Rows", size_flags_horizontal=FILL)
        rows.add_theme_constant_override("separation", 2)
        for title, names in values.sections(trail[-1]).items():
            rows.add_child(label(title, MUTED, size=11, custom_minimum_size=(0, 20), vertical_alignment=2))
            for name in names:
                row, short = rows.add_child(HBoxContainer()), name.rpartition("/")[2]
                caption = row.add_child(label(short, size=12, text_overrun_behavior=3, size_flags_horizontal=FILL))
                caption.tooltip_text, caption.mouse_filter = short, Control.MOUSE_FILTER_PASS
                self._add_field(row, name, values.read(trail[-1], name))
        self._scroll.add_child(rows)
        self._scroll.scroll_vertical = 0
        self.refresh()

    def _add_field(self, row: Node, name: str, value: Any) -> None:
        field: Control
        if type(value) is bool:
            field = CheckBox(focus_mode=0, disabled=not self._editable)
            field.toggled.connect(lambda on: self._change(name, lambda: on))
        elif isinstance(value, Object):
            field = button("", functools.partial(self._open, name), clip_text=True, alignment=0)
        elif values.is_editable(value) and self._editable:
            field = line = LineEdit(select_all_on_focus=True, context_menu_enabled=False)
            line.text_submitted.connect(lambda _: line.release_focus())
            line.focus_exited.connect(lambda: self._submit(name, line))
        else:
            field = label(color=MUTED, mono=True, clip_text=True, vertical_alignment=1)
        field.custom_minimum_size = _FIELD
        field.add_theme_font_size_override("font_size", 12)
        self.fields[name], self._kinds[name] = row.add_child(field), _kind(value)

    def _update(self, name: str) -> None:
        value, field = values.read(self._trail[-1], name), self.fields[name]
        if _kind(value) is not self._kinds[name]:  # A variable may hold another kind of thing by now.
            self._add_field(field.get_parent(), name, value)
            field.queue_free()
            field = self.fields[name]
        self._shown[name] = values.spell(value)
        if isinstance(field, CheckBox):
            field.set_pressed_no_signal(value)
        elif isinstance(field, Button) or field.get("text") != self._shown[name]:
            field.set("text", self._shown[name])

    def cancel(self) -> None:
        """Drops what is being typed."""
        for name, field in self.fields.items():
            if field.has_focus():
                field.set("text", self._shown[name])

    def _open(self, name: str) -> None:
        if is_instance_valid(self._trail[-1]) and is_instance_valid(value := values.read(self._trail[-1], name)):
            self._show([*self._trail, value])

    def _submit(self, name: str, field: LineEdit) -> None:
        if self.fields.get(name) is field and field.text != self._shown[name]:
            self._change(name, lambda: values.parse(field.text, self._trail[-1].get(name)))

    def _change(self, name: str, new: Callable[[], Any]) -> None:
        self._game._fl_deferred.make_newest()  # A setter is the game's own code.
        try:
            self._trail[-1].set(name, new())
            if space := self._game.physics._fl_space:  # so that shapes follow an edit in a held game too
                space.sync()
            problem = ""
        except Exception as error:
            problem = str(error) if str(error).startswith(name) else f"{name}: {error}"
        self.tree._fl_deferred.make_newest()
        self._say(problem)

    def _say(self, text: str) -> None:
        self.remark.text, self.remark.visible = text[:300], bool(text)


def _kind(value: object) -> type:
    """Which sort of field a value needs."""
    if type(value) is bool:
        return bool
    return Object if isinstance(value, Object) else str if values.is_editable(value) else object
