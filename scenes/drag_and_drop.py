"""Picking things up and putting them down, by mouse, keys or gamepad."""

from collections.abc import Callable
from typing import Any

from footlight import InputEvent, InputEventMouseButton, Node, Signal, Vector2, export

_SLOWEST = 0.3  # of `cursor_speed`, as the cursor starts to move
_SPEEDING_UP = 0.35  # seconds


class DragAndDrop(Node):
    """A pointer that carries one item at a time. The mouse moves it, and so do four actions.

    An item is anything that `pick` returns. It can be dragged, or lifted by one press and dropped by the next. All
    happens in physics ticks, so the same input does the same at any frame rate. Points are in the visible area.
    """

    lifted = Signal[Any]()  # the item that is now carried
    dropped = Signal[Any, Vector2]()  # the item, and where it landed
    refused = Signal[Any, Vector2]()  # `can_drop` said no, and the item is still carried
    canceled = Signal[Any]()  # the item was put back
    clicked = Signal[Vector2]()  # a press that found nothing to lift

    position = export(Vector2.ZERO)  # of the pointer
    grab_action = export("grab")  # lifts and drops
    cancel_action = export("cancel")  # this and the next may name actions that the game lacks
    cursor_prefix = export("cursor_")  # of the actions left, right, up and down
    cursor_speed = export(800.0, range=(0.0, 100_000.0))  # pixels a second, whatever the time scale
    drag_distance = export(12.0, range=(0.0, 1000.0))  # a release nearer to its press than this drops nothing
    follows_mouse = export(True)  # whether the mouse moves the pointer

    def __init__(self, **properties: object) -> None:
        super().__init__(**properties)
        self.pick: Callable[[Vector2], Any] = lambda at: None
        self.can_drop: Callable[[Any, Vector2], bool] = lambda item, at: True  # whether an item may land at a point
        self._carried: Any = None
        self._dragged_from: Vector2 | None = None
        self._mouse: Vector2 | None = None
        self._moving_for = 0.0
        self._clicks: list[tuple[bool, Vector2]] = []  # since the last tick: whether a press, and where

    @property
    def carried(self) -> Any:
        """The item in hand, or None."""
        return self._carried

    def lift(self, item: Any) -> None:
        """Puts an item in hand, as a hotkey would. One that was there is cancelled."""
        self.cancel()
        self._carried = item
        self.lifted.emit(item)

    def cancel(self) -> None:
        """Empties the hand without a drop."""
        item, self._carried, self._dragged_from = self._carried, None, None
        if item is not None:
            self.canceled.emit(item)

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton) and self.follows_mouse and event.is_action(self.grab_action):
            if event.canceled:  # The window lost the focus.
                self._dragged_from = None
            else:
                self._clicks.append((event.pressed, event.position))

    def _physics_process(self, delta: float) -> None:
        input = self.tree.input
        self._move(delta / (self.tree.time_scale or 1))
        edges = {
            True: input.is_action_just_pressed(self.grab_action),
            False: input.is_action_just_released(self.grab_action),
        }
        # Polling says whether a button went down in this tick. The events say where, as the mouse may have moved on.
        clicks, self._clicks = [click for click in self._clicks if edges[click[0]]], []
        if not clicks:
            held = input.is_action_pressed(self.grab_action)
            clicks = [(pressed, self.position) for pressed in (not held, held) if edges[pressed]]
        for pressed, at in clicks:
            (self._press if pressed else self._release)(at)
        if input.has_action(self.cancel_action) and input.is_action_just_pressed(self.cancel_action):
            self.cancel()

    def _move(self, seconds: float) -> None:
        input, viewport = self.tree.input, self.get_viewport()
        before, self._mouse = self._mouse, viewport.get_mouse_position()
        if self.follows_mouse and self._mouse != (before or Vector2.ZERO):
            self.position = self._mouse
        left, right, up, down = (self.cursor_prefix + side for side in ("left", "right", "up", "down"))
        way = input.get_vector(left, right, up, down) if input.has_action(left) else Vector2.ZERO
        self._moving_for = self._moving_for + seconds if way != Vector2.ZERO else 0.0
        if self._moving_for:
            speed = self.cursor_speed * min(_SLOWEST + (1 - _SLOWEST) * self._moving_for / _SPEEDING_UP, 1.0)
            view = viewport.get_visible_rect()
            self.position = (self.position + way * speed * seconds).clamp(view.position, view.end)

    def _press(self, at: Vector2) -> None:
        self._dragged_from = None
        if self._carried is not None:
            self._drop(at)
        elif (item := self.pick(at)) is not None:
            self.lift(item)
            self._dragged_from = at
        else:
            self.clicked.emit(at)

    def _release(self, at: Vector2) -> None:
        start, self._dragged_from = self._dragged_from, None
        if self._carried is not None and start is not None and start.distance_to(at) >= self.drag_distance:
            self._drop(at)

    def _drop(self, at: Vector2) -> None:
        item = self._carried
        if self.can_drop(item, at):
            self._carried = None
            self.dropped.emit(item, at)
        else:
            self.refused.emit(item, at)
