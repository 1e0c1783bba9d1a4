"""The part of LineEdit that holds its text."""

import re
from collections import deque
from typing import Any

from ..._core.properties import export
from ..._core.signal import Signal
from .control import Control
from .edit_menu import command_menu
from .popup_menu import PopupMenu

_BREAKS = re.compile("\r\n|[\x00-\x1f\x7f\u2028\u2029]")
_MAX_UNDO_STEPS = 200
_CAPTIONS = ("Cut", "Copy", "Paste", "Clear", "Select All", "Undo", "Redo")  # by MENU_ number


class EditableText(Control):
    """A line with a caret, a selection, the clipboard and undo."""

    MENU_CUT, MENU_COPY, MENU_PASTE, MENU_CLEAR, MENU_SELECT_ALL, MENU_UNDO, MENU_REDO = range(7)

    text_changed = Signal[str]()  # only for the player's changes
    text_change_rejected = Signal[str]()  # what did not fit in `max_length`

    max_length = export(0, range=(0, 1 << 30), changed="_fl_shorten")
    editable = export(True, changed="_fl_refresh")
    expand_to_text_length = export(False, changed="_fl_refresh")
    secret = export(False, changed="_fl_refresh")
    selecting_enabled = export(True, changed="deselect")

    _fl_text = ""
    _fl_caret = _fl_mark = 0  # the selection lies between them
    _fl_menu: PopupMenu | None = None

    def __init__(self, **properties: Any) -> None:
        self._fl_undo: deque[tuple[str, int]] = deque(maxlen=_MAX_UNDO_STEPS)
        self._fl_redo: deque[tuple[str, int]] = deque()
        super().__init__(**properties)

    @property
    def text(self) -> str:
        """The text. Setting it moves the caret to the start, forgets the undo steps and emits nothing."""
        return self._fl_text

    @text.setter
    def text(self, text: str) -> None:
        if not isinstance(text, str):
            raise TypeError(f"text of {self!r}: expected text, not {text!r}")
        self._fl_undo.clear()
        self._fl_redo.clear()
        self._fl_put("", 0)
        self.insert_text_at_caret(text)
        self.caret_column = 0

    @property
    def caret_column(self) -> int:
        """How many characters lie before the caret."""
        return self._fl_caret

    @caret_column.setter
    def caret_column(self, column: int) -> None:
        self._fl_move(column, False)

    def clear(self) -> None:
        """Empties the text, and emits `text_changed`."""
        self._fl_replace(0, len(self._fl_text), "")

    def select(self, from_: int = 0, to: int = -1) -> None:
        """Selects a range of characters. A negative `to` means the end."""
        self._fl_move(from_, False)
        self._fl_move(to if to >= 0 else len(self._fl_text), True)

    def select_all(self) -> None:
        """Selects the whole text."""
        self.select()

    def deselect(self) -> None:
        """Selects nothing."""
        self._fl_move(self._fl_caret, False)

    def has_selection(self) -> bool:
        """Whether any text is selected."""
        return self._fl_caret != self._fl_mark

    def get_selected_text(self) -> str:
        """The text that is selected."""
        return self._fl_text[slice(*self._fl_selection())]

    def insert_text_at_caret(self, text: str) -> None:
        """Inserts as much of a text as `max_length` allows. Line breaks become spaces."""
        text, at = _BREAKS.sub(" ", text), self._fl_caret
        room = max(self.max_length - len(self._fl_text), 0) if self.max_length else len(text)
        self._fl_put(self._fl_text[:at] + text[:room] + self._fl_text[at:], at + len(text[:room]))
        if text[room:]:
            self.text_change_rejected.emit(text[room:])

    def delete_text(self, from_column: int, to_column: int) -> None:
        """Removes a range of characters, and emits `text_changed`."""
        if not 0 <= from_column <= to_column <= len(self._fl_text):
            raise IndexError(
                f"{self!r} has {len(self._fl_text)} characters, so {from_column} to {to_column} is no range"
            )
        self._fl_replace(from_column, to_column, "")

    def get_menu(self) -> PopupMenu:
        """The list that a right click opens."""
        if self._fl_menu is None:
            self._fl_menu = command_menu(self, dict(enumerate(_CAPTIONS)), self.menu_option)
        return self._fl_menu

    def menu_option(self, option: int) -> None:
        """Carries out a `MENU_` command, if it is possible now."""
        if not self._fl_possible().get(option):
            return
        if option in (self.MENU_CUT, self.MENU_COPY):
            self.tree.input.clipboard_set(self.get_selected_text())
        if option == self.MENU_SELECT_ALL:
            self.select_all()
        elif option == self.MENU_CLEAR:
            self.clear()
        elif option in (self.MENU_CUT, self.MENU_PASTE):
            pasted = self.tree.input.clipboard_get().strip("\r\n") if option == self.MENU_PASTE else ""
            self._fl_replace(*self._fl_selection(), pasted)
        elif option in (self.MENU_UNDO, self.MENU_REDO):
            taken, given = (self._fl_undo, self._fl_redo)[:: 1 if option == self.MENU_UNDO else -1]
            given.append((self._fl_text, self._fl_caret))
            self._fl_put(*taken.pop())
            self.text_changed.emit(self._fl_text)

    def _fl_possible(self) -> dict[int, bool]:
        copies, edits = self.has_selection() and not self.secret, self.editable
        undoes, redoes = (edits and bool(steps) for steps in (self._fl_undo, self._fl_redo))
        return dict(enumerate((copies and edits, copies, edits, edits, self.selecting_enabled, undoes, redoes)))

    def _fl_selection(self) -> tuple[int, int]:
        return min(self._fl_caret, self._fl_mark), max(self._fl_caret, self._fl_mark)

    def _fl_shorten(self) -> None:
        self.text = self._fl_text

    def _fl_put(self, text: str, caret: int) -> None:
        self._fl_text = text
        self._fl_move(caret, False)
        if self.expand_to_text_length:
            self.update_minimum_size()

    def _fl_move(self, column: int, extend: bool) -> None:
        self._fl_caret = min(max(column, 0), len(self._fl_text))
        if not (extend and self.selecting_enabled):
            self._fl_mark = self._fl_caret
        self._fl_wake_caret()

    def _fl_replace(self, start: int, end: int, text: str) -> None:
        """One change by the player."""
        before = self._fl_text, self._fl_caret
        self._fl_put(self._fl_text[:start] + self._fl_text[end:], start)
        self.insert_text_at_caret(text)
        if self._fl_text != before[0]:
            self._fl_undo.append(before)
            self._fl_redo.clear()
            self.text_changed.emit(self._fl_text)

    def _fl_wake_caret(self) -> None:
        """Hook: the caret or the text has changed."""
