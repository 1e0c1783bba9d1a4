"""What the controls of one viewport share: the focus, the mouse and the layout queue."""

from collections import Counter, OrderedDict
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ..._core.errors import log
from ..._core.signal import emit_if_used
from ..._input.events import (
    InputEvent,
    InputEventAction,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventMouse,
)
from ..._tree.passes import in_tree_order
from ..._tree.viewport import Viewport
from . import focus
from .pointer import Pointer

if TYPE_CHECKING:
    from .control import Control

DIRECTIONS = ("ui_left", "ui_up", "ui_right", "ui_down")  # by side
REPEAT_DELAY, REPEAT_INTERVAL = 0.4, 0.1  # seconds
_MAX_RERUNS = 200  # of one layout job in one frame


class Gui:
    """Made by the first control that enters a viewport. It runs no code in a frame in which nothing happens."""

    def __init__(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.controls: dict[Control, None] = {}
        self.listeners: dict[Any, None] = {}  # nodes whose `_fl_hear` gets the events that controls leave
        self.focus_owner: Control | None = None
        self.focus_hidden = False
        self.popup: Any = None  # takes all input while it is open
        self.pointer = Pointer(self)
        self._jobs: OrderedDict[Any, Control] = OrderedDict()
        self._settling = False
        self._tilts: dict[str, tuple[int, InputEvent]] = {}  # by action: the frame and event of a stick's last press
        self._held, self._until_repeat, self._ticking = "", 0.0, False
        viewport.size_changed.connect(self._viewport_resized)

    @staticmethod
    def of(viewport: Viewport) -> "Gui":
        if not isinstance(viewport._fl_gui, Gui):
            viewport._fl_gui = Gui(viewport)
        return viewport._fl_gui

    def later(self, control: "Control", job: Callable[[], None]) -> None:
        """Queues a control's layout job, unless it is already waiting."""
        if not self._jobs and not self._settling:
            self.viewport.call_deferred(self.settle)
        self._jobs[job] = control

    def settle(self) -> None:
        """Runs layout jobs until none is left."""
        if self._settling or not self._jobs:
            return
        self._settling, runs = True, Counter[Any]()
        try:
            while self._jobs:
                job, control = self._jobs.popitem(last=False)
                runs[job] += 1
                if runs[job] < _MAX_RERUNS and control in self.controls:
                    job()
                elif runs[job] == _MAX_RERUNS:
                    log.warning("The layout of %r never settles: its size depends on itself.", control)
        finally:
            self._settling = False
            if self._jobs:  # A script raised.
                self.viewport.call_deferred(self.settle)

    def is_busy_within(self, control: "Control", but: object) -> bool:
        """Whether a layout job, other than the method `but`, still waits for a control or for one below it."""
        waiting = (each for job, each in self._jobs.items() if job.__func__ is not but and each in self.controls)
        return any(each is control or control.is_ancestor_of(each) for each in waiting)

    def restyle(self) -> None:
        """The window's theme has changed."""
        for control in list(self.controls):
            control._fl_restyle()

    def set_focus(self, control: "Control | None", hidden: bool = False) -> None:
        previous, self.focus_hidden = self.focus_owner, hidden
        if previous is control:
            if control is not None:
                control.queue_redraw()
            return
        if previous is not None:
            self.focus_owner = None
            previous._fl_focus_changed()
            emit_if_used(previous, "focus_exited")
        if control is not None and self.focus_owner is None and control in self.controls:
            self.focus_owner = control
            control._fl_focus_changed()
            for above in control._fl_chain()[1:]:
                above._fl_focus_within(control)
            self.viewport.gui_focus_changed.emit(control)
            if not control._fl_freed:
                emit_if_used(control, "focus_entered")

    def drop(self, control: "Control") -> None:
        """Takes the mouse and the focus from a control that is hidden or leaves."""
        self.pointer.drop(control)
        if self.popup is control:
            self.popup = None
        if self.focus_owner is control:
            self.set_focus(None)

    def presses(self, event: InputEvent, action: str, repeats: bool = False) -> bool:
        state = self.viewport.tree.input
        if not state.has_action(action):
            return False
        exact = action in DIRECTIONS or action.startswith("ui_focus")
        match = state._fl_effect(event, action, exact)
        if match is None or not match.pressed or (event.is_echo() and not repeats):
            return False
        if not isinstance(event, InputEventJoypadMotion):
            return True
        frame = self.viewport.tree.get_process_frames()
        if state.is_action_just_pressed(action) and self._tilts.get(action, (-1,))[0] != frame:
            self._tilts[action] = frame, event
        return self._tilts.get(action) == (frame, event)

    def route(self, event: InputEvent) -> None:
        """Hands an event to the control that it concerns."""
        self.settle()
        if self.popup is not None and not self.popup.can_process():
            self.popup.hide()
        if isinstance(event, InputEventMouse):
            self.pointer.route(event)
        else:
            if event.is_pressed():
                self.pointer.interrupt(event)
            if isinstance(event, (InputEventJoypadButton, InputEventJoypadMotion)):
                self._start_repeat(event)
            self._route_to_focus(event)
        for node in reversed(in_tree_order(self.listeners, self.viewport._fl_store)):
            if node in self.listeners and not self._handled() and node.can_process() and node.is_visible_in_tree():
                node._fl_hear(event)

    def wake(self) -> None:
        """Has the tree advance the pad's repeat and the tooltip's delay for as long as either runs."""
        if not self._ticking:
            self._ticking = True
            self.viewport.tree._fl_start(self)

    def _fl_tick(self, delta: float, real_delta: float, physics: bool, paused: bool) -> bool:
        if self.viewport._fl_freed or self.viewport._fl_tree is None:
            self._ticking = False
        elif not physics:
            self._repeat(real_delta)
            self._ticking = self.pointer.tooltip.advance(real_delta) or bool(self._held)
        return self._ticking

    def _handled(self) -> bool:
        return self.viewport._fl_freed or self.viewport._fl_handled

    def _start_repeat(self, event: InputEvent) -> None:
        action = next((action for action in DIRECTIONS if self.presses(event, action)), "")
        if action and (self.popup or self.focus_owner):
            self._held, self._until_repeat = action, REPEAT_DELAY
            self.wake()

    def _repeat(self, seconds: float) -> None:
        if self._held and not self.viewport.tree.input.is_action_pressed(self._held):
            self._held = ""
        self._until_repeat -= seconds
        if self._held and self._until_repeat < 1e-9:
            self._until_repeat, self.viewport._fl_handled = REPEAT_INTERVAL, False
            self._route_to_focus(InputEventAction(action=self._held, pressed=True))

    def _route_to_focus(self, event: InputEvent) -> None:
        viewport, owner = self.viewport, self.popup or self.focus_owner
        if self._handled() or (owner is not None and not owner.can_process()):
            return
        if owner is not None:
            owner._fl_receive(event)
        if self._handled():
            return
        if self.popup is not None:
            viewport.set_input_as_handled()
        elif target := self._destination(event):
            viewport.set_input_as_handled()
            target.grab_focus()

    def _destination(self, event: InputEvent) -> "Control | None":
        owner = self.focus_owner
        for action, step in (("ui_focus_prev", -1), ("ui_focus_next", 1)):
            if self.presses(event, action, True):
                if owner is not None:
                    return focus.following(owner, step)
                return next(
                    filter(focus.reachable, in_tree_order(self.controls, self.viewport._fl_store)[::step]), None
                )
        for side, action in enumerate(DIRECTIONS):
            if owner is not None and self.presses(event, action, True):
                return focus.neighbor(owner, side)
        return None

    def _viewport_resized(self) -> None:
        for control in list(self.controls):
            if control in self.controls:
                control.queue_redraw()
                if control._fl_above() is None:
                    control._fl_place()
