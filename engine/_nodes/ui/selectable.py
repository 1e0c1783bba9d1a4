"""The part of RichTextLabel that lets the player select and copy."""

from collections.abc import Iterator

from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.vector import Vector2
from ..._input.codes import Key
from ..._input.events import InputEvent, InputEventKey, InputEventMouseMotion
from ..._resources.text.painting import Placed
from .edit_menu import asks_for_menu, command_menu, open_at_mouse
from .label import TextBlock
from .pointer import left_button
from .popup_menu import PopupMenu


class SelectableText(TextBlock):
    """With `selection_enabled`, a drag selects characters and a double click a word."""

    MENU_COPY, MENU_SELECT_ALL = range(2)

    selection_enabled = export(False, changed="_fl_selection_switched")
    deselect_on_focus_loss_enabled = export(True)
    context_menu_enabled = export(False)
    shortcut_keys_enabled = export(True)

    _fl_ends = 0, 0  # where the selection began, and where it has got to
    _fl_selecting = False
    _fl_menu: PopupMenu | None = None

    def get_parsed_text(self) -> str:
        """The text without its markup."""
        raise NotImplementedError

    def get_selected_text(self) -> str:
        """The text that is selected."""
        return self.get_parsed_text()[min(self._fl_ends) : max(self._fl_ends)]

    def select_all(self) -> None:
        """Selects the whole text, if `selection_enabled` is set."""
        self._fl_select(0, self.get_total_character_count() * self.selection_enabled)

    def deselect(self) -> None:
        """Selects nothing."""
        self._fl_select(0, 0)

    def get_menu(self) -> PopupMenu:
        """The list that a right click opens."""
        if self._fl_menu is None:
            self._fl_menu = command_menu(self, dict(enumerate(("Copy", "Select All"))), self.menu_option)
        return self._fl_menu

    def menu_option(self, option: int) -> None:
        """Carries out a `MENU_` command."""
        if option == self.MENU_SELECT_ALL:
            self.select_all()
        elif option == self.MENU_COPY and (text := self.get_selected_text()):
            self.tree.input.clipboard_set(text)

    def _fl_placed(self) -> list[Placed]:
        """Hook: the lines that are in view."""
        raise NotImplementedError

    def _fl_select(self, start: int, end: int) -> None:
        self._fl_ends = start, end
        self.queue_redraw()

    def _fl_selection_switched(self) -> None:
        self.focus_mode = self.FOCUS_ALL if self.selection_enabled else self.FOCUS_NONE
        self.deselect()

    def _fl_focus_changed(self) -> None:
        super()._fl_focus_changed()
        if not self.has_focus() and self.deselect_on_focus_loss_enabled:
            self.deselect()

    def _fl_let_go(self) -> None:
        self._fl_selecting = False

    def _fl_index_at(self, point: Vector2) -> int:
        if not (placed := self._fl_placed()):
            return 0
        line, left, _ = next((each for each in placed if point.y < each[2] + each[0].descent), placed[-1])
        return line.start + min(enumerate(line.carets()), key=lambda caret: abs(left + caret[1] - point.x))[0]

    def _fl_selected_rects(self, placed: list[Placed]) -> Iterator[Rect2]:
        start, end = sorted(self._fl_ends)
        for line, left, baseline in placed if start < end else ():
            if start < line.end and end > line.start:
                edges = line.carets()[max(start - line.start, 0) : end - line.start + 1]
                yield Rect2(left + min(edges), baseline - line.ascent, max(edges) - min(edges), line.height)

    def _fl_handle(self, event: InputEvent) -> None:
        if self.context_menu_enabled and asks_for_menu(event):
            possible = bool(self.get_selected_text()), self.selection_enabled
            open_at_mouse(self, self.get_menu(), dict(enumerate(possible)))
        elif not self.selection_enabled:
            return
        elif click := left_button(event):
            self._fl_selecting = click.pressed and not click.double_click
            if click.pressed:
                self._fl_click(self._fl_index_at(click.position), click.double_click)
        elif isinstance(event, InputEventMouseMotion) and self._fl_selecting:
            self._fl_select(self._fl_ends[0], self._fl_index_at(event.position))
        elif isinstance(event, InputEventKey) and event.pressed and (event.ctrl_pressed or event.meta_pressed):
            key = event.keycode or event.physical_keycode
            if self.shortcut_keys_enabled and key in (Key.A, Key.C):
                self.accept_event()
                self.menu_option(self.MENU_COPY if key == Key.C else self.MENU_SELECT_ALL)

    def _fl_click(self, at: int, double: bool) -> None:
        text, start, end = self.get_parsed_text(), at, at
        while double and start and text[start - 1].isalnum():
            start -= 1
        while double and text[end : end + 1].isalnum():
            end += 1
        self._fl_select(start, end)
