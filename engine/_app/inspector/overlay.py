"""The inspector as the loop sees it: which events it keeps, when the game may run, and its picture."""

import contextlib
from collections.abc import Iterator

from ..._input.codes import Key, MouseButton
from ..._input.events import InputEvent, InputEventKey, InputEventMouse, InputEventMouseButton
from ..._tree.tree import SceneTree
from .panel import Panel
from .sound import Monitor

_SHORTCUTS = (Key.F9, Key.F10)


class Inspector:
    """Looks into a game from outside. It adds no node to it, and holds it by not stepping it, never by pausing it."""

    def __init__(self, game: SceneTree, *, editable: bool = True) -> None:
        self._game, self._monitor = game, Monitor(game.audio)
        self.is_open = True
        self._pressed: set[object] = set()  # the keys and buttons that went down here, and so must come up here
        self._dragging_game = bool(game.input.get_mouse_button_mask())
        self._clicked: bool | None = None  # whether this frame's last click was on the panel, if there was one
        self.ui = SceneTree()
        with self._in_charge():
            self.ui.root.transparent_bg = True
            self.ui.input._fl_clipboard = game.input._fl_clipboard
            self._fit()
            self.panel = self.ui.root.add_child(Panel(game, self._monitor, editable=editable))
        game.root.focus_exited.connect(self._let_go)

    @property
    def is_holding(self) -> bool:
        """Whether the game moves only by single steps."""
        return self.is_open and self.panel.is_holding

    @property
    def awaits_releases(self) -> bool:
        """Whether a key or button is down whose release the game must not see."""
        return bool(self._pressed)

    def lets_run(self) -> bool:
        """Whether the game takes a step in this frame. It uses up a single step."""
        runs = not self.is_holding or self.panel.steps > 0
        self.panel.steps = max(self.panel.steps - 1, 0)
        self._monitor.hold(not runs)
        return runs

    def note_frame(self, step_seconds: float, draw_seconds: float) -> None:
        """Takes down what a frame of the game cost."""
        self.panel.gauges.note(step_seconds, draw_seconds)

    def intercept(self, event: InputEvent) -> bool:
        """Takes an event from the keyboard or mouse if it is meant for the inspector, and says whether it was."""
        is_mine = self._claims(event)
        if is_mine or isinstance(event, InputEventMouse):  # The others end a hover, or the typing in a field.
            self.ui.input.parse_input_event(event)
        return is_mine

    def update(self, delta: float) -> None:
        """Runs the inspector's own frame."""
        with self._in_charge():
            self._fit()
            self._monitor.listen()
            self.ui.step(delta)
            if self._clicked is False:
                self.ui.root.gui_release_focus()
            self._clicked = None

    def present(self) -> None:
        """Draws over the game's frame in the window."""
        from ..._render.device import context

        with self._in_charge():
            self.ui.draw()
        painter, screen = self.ui._fl_get_renderer()._painter, context().screen
        program = painter.begin_cover(painter.surface_of(self.ui.root.get_texture(), straight=False), None)
        screen.use()
        screen.viewport = screen.scissor = (0, 0, *self.ui.root.size)
        painter.draw(program, 0, 1)

    def close(self) -> None:
        """Leaves the game as it would be had nobody looked."""
        self._game.root.focus_exited.disconnect(self._let_go)
        self._monitor.close()
        self.panel.sheet.show_node(None)
        with self._in_charge():
            self.ui.close()

    def _claims(self, event: InputEvent) -> bool:
        if isinstance(event, InputEventKey):
            # In a slow frame, keys follow a click before that has moved the focus.
            is_typing = self.ui.root.gui_get_focus_owner() is not None if self._clicked is None else self._clicked
            wanted = is_typing or event.physical_keycode in _SHORTCUTS
        elif isinstance(event, InputEventMouse):
            inside = self.ui.root.get_final_transform().affine_inverse() * event.position
            dragging = any(isinstance(source, tuple) and source[0] == "mouse" for source in self._pressed)
            wanted = dragging or (not self._dragging_game and self.panel.covers(inside))
            self._dragging_game = bool(event.button_mask) and not wanted
            if isinstance(event, InputEventMouseButton) and event.pressed and event.button_index == MouseButton.LEFT:
                self._clicked = wanted
        else:
            return False
        source = event._fl_source()
        if source is None:
            return wanted and self.is_open
        if not event.is_pressed() or event.is_echo():
            is_mine = source in self._pressed
            if not event.is_pressed():
                self._pressed.discard(source)
            return is_mine
        if wanted and self.is_open:
            self._pressed.add(source)
        return source in self._pressed

    def _let_go(self) -> None:
        self._pressed.clear()
        self._dragging_game = False
        self.ui.input._fl_lose_focus()

    def _fit(self) -> None:
        root, window = self.ui.root, self._game.root
        root.size = window.size
        if root._fl_pixel_ratio != window._fl_pixel_ratio:
            root._fl_pixel_ratio = window._fl_pixel_ratio
            root._fl_resized()

    @contextlib.contextmanager
    def _in_charge(self) -> Iterator[None]:
        """Nodes outside any tree defer their calls to the newest, which for the game's own must stay the game."""
        self.ui._fl_deferred.make_newest()
        try:
            yield
        finally:
            self._game._fl_deferred.make_newest()
