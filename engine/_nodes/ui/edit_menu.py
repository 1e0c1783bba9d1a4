"""The list of commands that a right click on text opens."""

from collections.abc import Callable

from ..._input.codes import MouseButton
from ..._input.events import InputEvent, InputEventMouseButton
from .control import Control
from .overlays import Overlay
from .popup_menu import PopupMenu


def command_menu(host: Control, commands: dict[int, str], run: Callable[[int], None]) -> PopupMenu:
    """A list of commands by id, which belongs to a control."""
    menu = PopupMenu()
    for number, caption in commands.items():
        menu.add_item(caption, number)
    menu.id_pressed.connect(run)
    Overlay.over(host, menu)
    return menu


def asks_for_menu(event: InputEvent) -> bool:
    """Whether an event is a press of the right button."""
    return isinstance(event, InputEventMouseButton) and event.pressed and event.button_index == MouseButton.RIGHT


def open_at_mouse(host: Control, menu: PopupMenu, possible: dict[int, bool]) -> None:
    """Opens a control's list, with the commands that are not possible now greyed out."""
    for number, enabled in possible.items():
        if (index := menu.get_item_index(number)) >= 0:
            menu.set_item_disabled(index, not enabled)
    host.accept_event()
    menu.popup((host.get_viewport().get_mouse_position(), (0, 0)))
