"""Actions and what they are bound to."""

import weakref
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from .._core.errors import did_you_mean
from .._core.object import Object
from .._core.signal import Signal, emit_if_used
from .bindings import BindingLike, spell, to_binding
from .events import ALL_DEVICES, InputEvent, InputEventAction, InputEventWithModifiers, Match

DEFAULT_DEADZONE = 0.2

_UI_ACTIONS = {
    "ui_accept": "keycode:ENTER keycode:KP_ENTER keycode:SPACE pad:A",
    "ui_select": "keycode:SPACE pad:Y",
    "ui_cancel": "keycode:ESCAPE pad:B",
    "ui_focus_next": "keycode:TAB",
    "ui_focus_prev": "keycode:Shift+TAB",
    "ui_left": "keycode:LEFT pad:DPAD_LEFT axis:LEFT_X-",
    "ui_right": "keycode:RIGHT pad:DPAD_RIGHT axis:LEFT_X+",
    "ui_up": "keycode:UP pad:DPAD_UP axis:LEFT_Y-",
    "ui_down": "keycode:DOWN pad:DPAD_DOWN axis:LEFT_Y+",
    "ui_page_up": "keycode:PAGEUP",
    "ui_page_down": "keycode:PAGEDOWN",
    "ui_home": "keycode:HOME",
    "ui_end": "keycode:END",
}
_UI_BINDINGS = {name: [to_binding(text) for text in line.split()] for name, line in _UI_ACTIONS.items()}


@dataclass
class Action:
    """An action's bindings, and the keys, buttons and axes that hold it now."""

    deadzone: float
    bindings: list[InputEvent] = field(default_factory=list)
    held: dict[object, tuple[Match, bool]] = field(default_factory=dict)  # by source: the effect, and if it is exact


class InputMap(Object):
    """The half of `tree.input` that knows which keys and buttons press which action."""

    bindings_changed = Signal[()]()  # an action or its events have changed

    def __init__(self) -> None:
        self._actions = {
            name: Action(0.5, [binding._fl_copy() for binding in bindings]) for name, bindings in _UI_BINDINGS.items()
        }
        InputEvent._fl_newest_map = weakref.ref(self)
        super().__init__()

    def bind(self, action: str, *bindings: BindingLike) -> None:
        """Sets all of an action's bindings, and adds the action if it is new."""
        events = list({spell(event): event for event in map(to_binding, bindings)}.values())
        self._actions.setdefault(action, Action(DEFAULT_DEADZONE))
        self._set_events(action, events)

    def get_bindings(self) -> dict[str, list[str]]:
        """Every action's bindings as text, fit for JSON."""
        return {name: [spell(event) for event in action.bindings] for name, action in self._actions.items()}

    def set_bindings(self, bindings: Mapping[str, Iterable[BindingLike]]) -> None:
        """Does `bind` for several actions. If any binding is wrong, none changes."""
        parsed = {
            action: [to_binding(binding) for binding in ([spelt] if isinstance(spelt, str) else spelt)]
            for action, spelt in bindings.items()
        }
        for action, events in parsed.items():
            self.bind(action, *events)

    def add_action(self, action: str, deadzone: float = DEFAULT_DEADZONE) -> None:
        """Adds an action with no bindings."""
        if action in self._actions:
            raise ValueError(f'there is already an action "{action}". Use bind() to replace its bindings.')
        self._actions[action] = Action(_checked(deadzone))
        emit_if_used(self, "bindings_changed")

    def erase_action(self, action: str) -> None:
        """Removes an action."""
        self._action(action)
        del self._actions[action]
        emit_if_used(self, "bindings_changed")

    def has_action(self, action: str) -> bool:
        """Whether there is such an action."""
        return action in self._actions

    def get_actions(self) -> list[str]:
        """The names of all actions."""
        return list(self._actions)

    def action_add_event(self, action: str, event: BindingLike) -> None:
        """Adds a binding, unless the action has it."""
        self.bind(action, *self._action(action).bindings, event)

    def action_erase_event(self, action: str, event: BindingLike) -> None:
        """Removes a binding."""
        unwanted = to_binding(event)
        self._set_events(action, [each for each in self._action(action).bindings if not _same(each, unwanted)])

    def action_erase_events(self, action: str) -> None:
        """Removes all of an action's bindings."""
        self._set_events(action, [])

    def action_has_event(self, action: str, event: BindingLike) -> bool:
        """Whether an action has this binding."""
        return any(_same(each, to_binding(event)) for each in self._action(action).bindings)

    def action_get_events(self, action: str) -> list[InputEvent]:
        """An action's bindings."""
        return list(self._action(action).bindings)

    def action_set_deadzone(self, action: str, deadzone: float) -> None:
        """Sets how far, from 0 to 1, an axis must move to press an action."""
        self._action(action).deadzone = _checked(deadzone)

    def action_get_deadzone(self, action: str) -> float:
        """How far, from 0 to 1, an axis must move to press an action."""
        return self._action(action).deadzone

    def event_is_action(self, event: InputEvent, action: str, exact_match: bool = False) -> bool:
        """Whether an event presses or releases an action."""
        return self._fl_effect(event, action, exact_match) is not None

    def _action(self, name: str) -> Action:
        try:
            return self._actions[name]
        except KeyError:
            hint = did_you_mean(str(name), self._actions) or f' Add it with tree.input.bind("{name}", ...).'
            raise ValueError(f'there is no action "{name}".{hint}') from None

    def _set_events(self, name: str, events: list[InputEvent]) -> None:
        self._action(name).bindings = events
        emit_if_used(self, "bindings_changed")

    def _fl_effect(self, event: InputEvent, name: str, exact: bool) -> Match | None:
        action = self._action(name)
        if isinstance(event, InputEventAction) and event.action == name:
            return event._fl_match(event, exact, 0.0)
        # The strongest counts: one action may be bound to both ends of an axis.
        matches = (each._fl_match(event, exact, action.deadzone) for each in action.bindings if _hears(each, event))
        return max(filter(None, matches), default=None)


def _hears(binding: InputEvent, event: InputEvent) -> bool:
    return binding.device in (ALL_DEVICES, event.device) or isinstance(binding, InputEventWithModifiers)


def _same(binding: InputEvent, event: InputEvent) -> bool:
    return _hears(binding, event) and binding.is_match(event)


def _checked(deadzone: float) -> float:
    if not 0 <= deadzone <= 1:
        raise ValueError(f"a dead zone runs from 0 to 1, not {deadzone}")
    return float(deadzone)
