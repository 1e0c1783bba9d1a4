"""How every button behaves, with its groups and shortcuts."""

import weakref
from typing import Any

from ..._core.object import is_instance_valid
from ..._core.properties import export
from ..._core.signal import Signal, emit_if_used
from ..._input.events import InputEvent, InputEventAction, InputEventMouseButton, InputEventMouseMotion
from ..._resources.resource import Resource
from .control import Control

_FEEDBACK_SECONDS = 0.2


def _to_events(value: Any) -> tuple[InputEvent, ...]:
    events = tuple(event for event in value if event is not None)
    if not all(isinstance(event, InputEvent) for event in events):
        raise TypeError(f"expected a list of input events, not {value!r}")
    return events


class Shortcut(Resource):
    """Keys, pad buttons or actions that press a button."""

    events = export((), convert=_to_events, changed="emit_changed")

    def has_valid_event(self) -> bool:
        """Whether it has any event."""
        return bool(self.events)

    def matches_event(self, event: InputEvent) -> bool:
        """Whether an event is one of its own, or belongs to one of its actions."""
        return any(
            event.is_action(own.action, True) if isinstance(own, InputEventAction) else own.is_match(event)
            for own in self.events
        )

    def get_as_text(self) -> str:
        """The name of its first event."""
        return self.events[0].as_text() if self.events else "None"


class ButtonGroup(Resource):
    """Toggle buttons of which one at most is pressed."""

    pressed = Signal["BaseButton"]()

    resource_local_to_scene = export(True)
    allow_unpress = export(False)

    def __init__(self, **properties: Any) -> None:
        self._fl_members: weakref.WeakKeyDictionary[BaseButton, None] = weakref.WeakKeyDictionary()
        super().__init__(**properties)

    def get_buttons(self) -> "list[BaseButton]":
        """The buttons of this group."""
        return [button for button in self._fl_members if not button._fl_freed and button.button_group is self]

    def get_pressed_button(self) -> "BaseButton | None":
        """The button that is pressed, or None."""
        return next((button for button in self.get_buttons() if button.button_pressed), None)


class BaseButton(Control):
    """The base of all buttons. A click, `ui_accept` or its shortcut presses it."""

    DRAW_NORMAL, DRAW_PRESSED, DRAW_HOVER, DRAW_DISABLED, DRAW_HOVER_PRESSED = range(5)
    ACTION_MODE_BUTTON_PRESS, ACTION_MODE_BUTTON_RELEASE = range(2)

    pressed = Signal[()]()
    toggled = Signal[bool]()
    button_down = Signal[()]()
    button_up = Signal[()]()

    disabled = export(False, changed="_fl_let_go")
    toggle_mode = export(False, changed="_fl_toggle_mode_changed")
    action_mode = export(1, range=(0, 1))
    button_mask = export(1)  # bit 0 is the left mouse button, 1 the right and 2 the middle
    keep_pressed_outside = export(False)
    button_group = export(ButtonGroup, changed="_fl_join_group")
    shortcut = export(Shortcut, changed="_fl_listen")
    shortcut_feedback = export(True)
    shortcut_in_tooltip = export(True)
    focus_mode = export(2, range=(0, 3), changed="_fl_check_focus")

    _fl_on = False
    _fl_down = _fl_inside = _fl_flashing = False  # held; held with the mouse still over it; lit by its shortcut

    def _pressed(self) -> object:
        """Called when the button is pressed, before the signal."""

    def _toggled(self, toggled_on: bool) -> object:
        """Called when a toggle button changes, before the signal."""

    @property
    def button_pressed(self) -> bool:
        """Whether a toggle button is on, or another is held. Changing it emits `toggled`."""
        return self._fl_on if self.toggle_mode else self._fl_down

    @button_pressed.setter
    def button_pressed(self, on: bool) -> None:
        if self.toggle_mode and bool(on) != self._fl_on:
            self._fl_turn(bool(on))

    def is_pressed(self) -> bool:
        """The same as `button_pressed`."""
        return self.button_pressed

    def set_pressed_no_signal(self, pressed: bool) -> None:
        """Turns a toggle button on or off, and tells no one: not even its group."""
        self._fl_on = self.toggle_mode and bool(pressed)
        self.queue_redraw()

    def is_hovered(self) -> bool:
        """Whether the mouse is over it."""
        return self._fl_hovered

    def get_draw_mode(self) -> int:
        """The `DRAW_` state that it should be shown in."""
        if self.disabled:
            return BaseButton.DRAW_DISABLED
        if self._fl_flashing:
            return BaseButton.DRAW_HOVER_PRESSED
        if self._fl_hovered and not self._fl_down:
            return BaseButton.DRAW_HOVER_PRESSED if self._fl_on else BaseButton.DRAW_HOVER
        held = self._fl_down and (self._fl_inside or self.keep_pressed_outside)
        return int((held and not (self.toggle_mode and not self.action_mode)) != self._fl_on)

    def _get_tooltip(self, at_position: Any) -> str:
        if self.shortcut is None or not self.shortcut_in_tooltip or not self.shortcut.resource_name:
            return self.tooltip_text
        return f"{self.shortcut.resource_name} ({self.shortcut.get_as_text()})\n{self.tooltip_text}".strip()

    def _fl_handle(self, event: InputEvent) -> None:
        if self.disabled:
            return
        if isinstance(event, InputEventMouseMotion):
            if self._fl_down and self._fl_inside != (inside := self._has_point(event.position)):
                self._fl_inside = inside
                self.queue_redraw()
        elif isinstance(event, InputEventMouseButton):
            if event.button_index and self.button_mask >> (event.button_index - 1) & 1:
                self._fl_hold(event.pressed, self._has_point(event.position) and not event.canceled)
        elif self._fl_presses(event, "ui_accept"):
            self.accept_event()
            self._fl_hold(True, True)
        elif self._fl_down and event.is_action_released("ui_accept"):
            self.accept_event()
            self._fl_hold(False, True)

    def _fl_hold(self, down: bool, inside: bool) -> None:
        if down == self._fl_down:
            return
        self._fl_down, self._fl_inside = down, inside
        self.queue_redraw()
        if down:
            emit_if_used(self, "button_down")
        if not self._fl_freed and inside and down == (self.action_mode == BaseButton.ACTION_MODE_BUTTON_PRESS):
            self._fl_activate()
        if not down and not self._fl_freed:
            emit_if_used(self, "button_up")

    def _fl_activate(self) -> None:
        """A whole press has happened."""
        group = self.button_group
        if self.toggle_mode:
            self._fl_turn(not self._fl_on or (group is not None and not group.allow_unpress))
        if not self._fl_freed:
            self._fl_call(self._pressed)
        if not self._fl_freed:
            emit_if_used(self, "pressed")

    def _fl_turn(self, on: bool) -> None:
        self._fl_on = on
        self.queue_redraw()
        if (group := self.button_group) is not None and on:
            for other in group.get_buttons():
                if other is not self:
                    other.button_pressed = False
            group.pressed.emit(self)
        self._fl_call(self._toggled, on)
        if not self._fl_freed:
            emit_if_used(self, "toggled", on)

    def _fl_hear(self, event: InputEvent) -> None:
        if self.shortcut is None or self.disabled or not event.is_pressed() or event.is_echo():
            return
        context, owner = self.shortcut_context, self.get_viewport().gui_get_focus_owner()
        if is_instance_valid(context) and not (owner is context or (owner and context.is_ancestor_of(owner))):
            return
        known = [own for own in self.shortcut.events if self.tree.input.has_action(getattr(own, "action", ""))]
        acts = any(self._fl_presses(event, own.action) for own in known if isinstance(own, InputEventAction))
        if acts or any(own.is_match(event) for own in self.shortcut.events):
            self.accept_event()
            if self.shortcut_feedback:
                self._fl_flash(True)
                self.tree.create_timer(_FEEDBACK_SECONDS, ignore_time_scale=True).timeout.connect(self._fl_flash)
            self._fl_activate()

    def _fl_flash(self, on: bool = False) -> None:
        self._fl_flashing = on
        self.queue_redraw()

    def _fl_let_go(self) -> None:
        self.queue_redraw()
        self._fl_hold(False, False)

    def _fl_hover_changed(self) -> None:
        self.queue_redraw()

    def _fl_focus_changed(self) -> None:
        self.queue_redraw()
        if not self.has_focus():
            self._fl_let_go()

    def _fl_toggle_mode_changed(self) -> None:
        self.set_pressed_no_signal(self._fl_on)

    def _fl_join_group(self) -> None:
        if self.button_group is not None:
            self.button_group._fl_members[self] = None
        self._fl_refresh()

    def _fl_listen(self) -> None:
        if self._fl_gui is not None and self.shortcut is not None:
            self._fl_gui.listeners[self] = None

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self._fl_listen()

    def _fl_exit(self) -> None:
        if self._fl_gui is not None:
            self._fl_gui.listeners.pop(self, None)
        super()._fl_exit()
