"""LineEdit."""

import re

from ..._core.color import Color
from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.signal import Signal, emit_if_used
from ..._core.vector import Vector2
from ..._input.codes import Key
from ..._input.events import InputEvent, InputEventKey, InputEventMouseMotion
from ..._resources.mesh import MeshBuilder
from ..._resources.text import painting
from ..._resources.text.lines import Line, align, break_lines, measure
from ..._resources.text.shaping import joins_previous
from ..._resources.texture import Texture2D
from .edit_menu import asks_for_menu, open_at_mouse
from .editable_text import EditableText
from .label import mirrored
from .panels import natural_size
from .pointer import left_button

_WORD = re.compile(r"\w+|[^\w\s]+")
_COMMAND_KEYS: tuple[int | None, ...] = (Key.X, Key.C, Key.V, None, Key.A, Key.Z, Key.Y)  # by MENU_ number


class LineEdit(EditableText):
    """One line of text to type in, with a selection, the clipboard and undo."""

    EXPAND_MODE_ORIGINAL_SIZE, EXPAND_MODE_FIT_TO_TEXT, EXPAND_MODE_FIT_TO_LINE_EDIT = range(3)

    editing_toggled = Signal[bool]()
    text_submitted = Signal[str]()

    placeholder_text = export("", changed="queue_redraw")
    alignment = export(0, range=(0, 3), changed="queue_redraw")
    keep_editing_on_text_submit = export(False)
    context_menu_enabled = export(True)
    clear_button_enabled = export(False, changed="_fl_refresh")
    right_icon = export(Texture2D, changed="_fl_refresh")
    icon_expand_mode = export(0, range=(0, 2), changed="_fl_refresh")
    right_icon_scale = export(1.0, range=(0.0, 1.0), changed="queue_redraw")  # when it is fitted to the field
    flat = export(False, changed="queue_redraw")
    secret_character = export("•", changed="_fl_refresh")
    select_all_on_focus = export(False)
    deselect_on_focus_loss_enabled = export(True)
    shortcut_keys_enabled = export(True)
    caret_blink = export(False, changed="_fl_wake_caret")
    caret_blink_interval = export(0.65, range=(0.01, 100.0))
    caret_force_displayed = export(False, changed="_fl_wake_caret")
    caret_mid_grapheme = export(False)  # whether the caret stops between a letter and its accents
    backspace_deletes_composite_character_enabled = export(False)
    text_direction = export(0, range=(0, 3), changed="queue_redraw")
    language = export("", changed="_fl_refresh")
    focus_mode = export(2, range=(0, 3), changed="_fl_check_focus")
    mouse_default_cursor_shape = export(1, range=(0, 16))

    _fl_scroll = _fl_blink = 0.0
    _fl_selecting = _fl_editing = False
    _fl_selected_in = -1  # the frame in which getting the focus selected all

    def edit(self, hide_focus: bool = False) -> None:
        """Takes the focus, and lets the player type."""
        self.grab_focus(hide_focus)
        self._fl_set_editing(self.has_focus())

    def unedit(self) -> None:
        """Ends the typing but keeps the focus, so that the arrows move on to other controls."""
        self._fl_set_editing(False)

    def is_editing(self) -> bool:
        """Whether keys go into the text."""
        return self._fl_editing and self.editable

    def _fl_set_editing(self, editing: bool) -> None:
        if editing != self._fl_editing:
            self._fl_editing = editing
            self._fl_wake_caret()
            if self.editable:
                emit_if_used(self, "editing_toggled", editing)

    def _fl_step(self, direction: int, by_word: bool) -> int:
        """The next place for the caret: unless told to, it never parts a letter from its accents."""
        text, at = self._fl_text, self._fl_caret
        if by_word:
            words = [(0, len(text))] if self.secret else [word.span() for word in _WORD.finditer(text)]
            if direction > 0:
                return next((end for _, end in words if end > at), len(text))
            return next((start for start, _ in words[::-1] if start < at), 0)
        at += direction
        while 0 < at < len(text) and joins_previous(text[at]) and not self.caret_mid_grapheme:
            at += direction
        return min(max(at, 0), len(text))

    def _fl_handle(self, event: InputEvent) -> None:
        if click := left_button(event):
            # The click that brought the focus must not undo `select_all_on_focus`.
            self._fl_selecting = click.pressed and self._fl_selected_in != self.tree.get_process_frames()
            self._fl_selected_in = -1
            if self._fl_selecting:
                self._fl_set_editing(self.has_focus())
                self._fl_click(click.position.x, click.double_click, click.shift_pressed)
        elif isinstance(event, InputEventMouseMotion) and self._fl_selecting:
            self._fl_move(self._fl_column_at(event.position.x), True)
        elif self.context_menu_enabled and asks_for_menu(event):
            self.edit(hide_focus=True)
            open_at_mouse(self, self.get_menu(), self._fl_possible())
        elif self.editable and not self._fl_editing:
            if self._fl_presses(event, "ui_accept"):
                self.accept_event()
                self.edit()
        elif isinstance(event, InputEventKey) and event.pressed:
            key, viewport = event.keycode or event.physical_keycode, self.get_viewport()
            command = (event.ctrl_pressed and not event.alt_pressed) or event.meta_pressed  # AltGr is Ctrl+Alt
            if self._fl_command(key, event.shift_pressed) if command and key <= Key.Z else self._fl_key(event, key):
                viewport.set_input_as_handled()

    def _fl_click(self, x: float, double: bool, extend: bool) -> None:
        if self._fl_clears() and x >= self._fl_room().end.x:
            self.clear()
            return
        self._fl_move(at := self._fl_column_at(x), extend)
        if double:
            words = (word.span() for word in _WORD.finditer("" if self.secret else self._fl_text))
            self.select(*next((span for span in words if span[0] <= at <= span[1]), (0, -1)))
            self._fl_selecting = False

    def _fl_key(self, event: InputEventKey, key: int) -> bool:
        (start, end), extend, by_word = (
            self._fl_selection(),
            event.shift_pressed,
            event.ctrl_pressed or event.alt_pressed,
        )
        if key in (Key.ENTER, Key.KP_ENTER):
            self.text_submitted.emit(self._fl_text)
            if not self._fl_freed and not self.keep_editing_on_text_submit:
                self.unedit()
        elif key in (Key.LEFT, Key.RIGHT):
            forward = (key == Key.RIGHT) != self._fl_line(self._fl_shown()).paragraph.rtl
            collapses = start != end and not extend
            self._fl_move((start, end)[forward] if collapses else self._fl_step(1 if forward else -1, by_word), extend)
        elif key in (Key.HOME, Key.END):
            self._fl_move(len(self._fl_text) * (key == Key.END), extend)
        elif self.editable and key in (Key.BACKSPACE, Key.DELETE):
            whole = by_word or self.backspace_deletes_composite_character_enabled
            if start == end and key == Key.BACKSPACE and not whole:
                start = max(start - 1, 0)
            elif start == end:
                start, end = sorted((start, self._fl_step(1 if key == Key.DELETE else -1, by_word)))
            self._fl_replace(start, end, "")
        elif self.editable and event.unicode >= ord(" "):
            self._fl_replace(start, end, chr(event.unicode))
        else:
            return False
        return True

    def _fl_command(self, key: int, shift: bool) -> bool:
        if not self.shortcut_keys_enabled or key not in _COMMAND_KEYS:
            return False
        self.menu_option(self.MENU_REDO if shift and key == Key.Z else _COMMAND_KEYS.index(key))
        return True

    def _fl_let_go(self) -> None:
        self._fl_selecting = False

    def _fl_focus_changed(self) -> None:
        if self.has_focus() and self.select_all_on_focus:
            self.select_all()
            self._fl_selected_in = self.tree.get_process_frames()
        elif not self.has_focus() and self.deselect_on_focus_loss_enabled:
            self.deselect()
        self._fl_wake_caret()
        if self._fl_menu is not None:
            self._fl_menu.hide()
        self._fl_set_editing(self.has_focus())

    def _fl_has_caret(self) -> bool:
        return self.editable and (self._fl_editing or self.caret_force_displayed)

    def _fl_wake_caret(self) -> None:
        self._fl_blink = 0.0
        self._fl_set_internal(process=self.caret_blink and self._fl_has_caret())
        self.queue_redraw()

    def _fl_process(self, delta: float) -> None:
        before, self._fl_blink = self._fl_blink, (self._fl_blink + delta / self.caret_blink_interval) % 2
        if int(before) != int(self._fl_blink):
            self.queue_redraw()

    def _fl_clears(self) -> bool:
        return self.clear_button_enabled and self.editable and bool(self._fl_text)

    def _fl_icon(self) -> Texture2D | None:
        return self.get_theme_icon("clear") if self._fl_clears() else self.right_icon

    def _fl_icon_size(self, icon: Texture2D | None) -> Vector2:
        size = natural_size(self, icon)
        if min(size) <= 0 or not self.icon_expand_mode:
            return size
        if self.icon_expand_mode == LineEdit.EXPAND_MODE_FIT_TO_TEXT:
            return Vector2.ONE * self._fl_line("M").height
        return size * min(self.size / size) * self.right_icon_scale

    def _fl_shown(self) -> str:
        return (self.secret_character[:1] or "•") * len(self._fl_text) if self.secret else self._fl_text

    def _fl_line(self, text: str) -> Line:
        font, size = self.get_theme_font("font"), self.get_theme_font_size("font_size")
        return break_lines(font._fl_shape(text, size, self._fl_flow(self.text_direction, self.language)))[0]

    def _fl_room(self) -> Rect2:
        room = self.get_theme_stylebox("normal")._fl_inside(self.size)
        return room.grow_individual(0, 0, -self._fl_icon_size(self._fl_icon()).x, 0)

    def _fl_start(self, line: Line) -> float:
        """Where the line's left end lies, scrolled so that the caret is in view."""
        (left, _), (width, _) = self._fl_room()
        width -= self.get_theme_constant("caret_width")
        caret = line.carets()[min(self._fl_caret, line.end)]
        self._fl_scroll = max(min(max(self._fl_scroll, caret - width), caret, line.width - width), 0.0)
        return left + max(align(line, width, mirrored(self.alignment % 3, self._fl_rtl))[1], 0) - round(self._fl_scroll)

    def _fl_column_at(self, x: float) -> int:
        line = self._fl_line(self._fl_shown())
        x, carets = x - self._fl_start(line), line.carets()
        places = (
            at for at in range(len(carets)) if self.caret_mid_grapheme or not joins_previous(self._fl_text[at : at + 1])
        )
        return min(places, key=lambda at: abs(carets[at] - x))

    def _fl_measure(self) -> Vector2:
        width, height = measure([self._fl_line("M")])
        width *= self.get_theme_constant("minimum_character_width")
        if self.expand_to_text_length:
            width = max(width, measure([self._fl_line(self._fl_shown())])[0] + self.get_theme_constant("caret_width"))
        shown = self.get_theme_icon("clear") if self.clear_button_enabled else self.right_icon
        icon = (
            Vector2.ZERO
            if self.icon_expand_mode == LineEdit.EXPAND_MODE_FIT_TO_LINE_EDIT
            else self._fl_icon_size(shown)
        )
        return Vector2(width + icon.x, max(height, icon.y)) + self.get_theme_stylebox("normal").get_minimum_size()

    def _fl_paint(self, builder: MeshBuilder) -> None:
        if not self.flat:
            self._fl_paint_box(builder, "normal" if self.editable else "read_only")
        if self.has_focus():
            self._fl_paint_box(builder, "focus")
        room, line = self._fl_room(), self._fl_line(self._fl_shown() or self.placeholder_text)
        x, y, carets = self._fl_start(line), room.position.y + (room.size.y - line.height) // 2, line.carets()
        clip = Rect2(room.position.x, 0, room.size.x, self.size.y)
        if icon := self._fl_icon():
            size, tint = self._fl_icon_size(icon), self._fl_clears() and self._fl_lookup("colors", "clear_button_color")
            builder.add_texture(icon, Rect2((room.end.x, (self.size.y - size.y) // 2), size), None, tint or Color.WHITE)
        (start, end), selected = self._fl_selection(), Rect2()
        if start != end:
            left, right = min(carets[start : end + 1]), max(carets[start : end + 1])
            selected = Rect2(x + left, y, right - left, line.height).intersection(clip)
            builder.add_rect(selected, self.get_theme_color("selection_color"))
        color = (
            "font_placeholder_color"
            if not self._fl_text
            else "font_color"
            if self.editable
            else "font_uneditable_color"
        )
        inks = self._fl_inks(self.get_theme_color(color))
        painting.paint(builder, [(line, x, y + line.ascent)], inks, self._fl_grid(), clip=clip)
        if selected.has_area() and (lit := self._fl_lookup("colors", "font_selected_color")):
            painting.paint(builder, [(line, x, y + line.ascent)], [painting.Ink(lit)], self._fl_grid(), clip=selected)
        if self._fl_has_caret() and self._fl_blink < 1:
            caret = Rect2(round(x + carets[self._fl_caret]), y, self.get_theme_constant("caret_width"), line.height)
            builder.add_rect(caret, self.get_theme_color("caret_color"))
