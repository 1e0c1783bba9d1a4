"""What the ready-made menus share."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar, Self

from footlight import (
    BaseButton,
    Color,
    ColorRect,
    Control,
    InputEvent,
    Label,
    Node,
    OptionButton,
    Signal,
    Slider,
    child,
    export,
    is_instance_valid,
    load,
)

_TITLE_SCALE = 2
_QUIET = "focused_by_menu"


def to_captions(actions: Any) -> dict[str, str]:
    """Actions with what to call them, from a dictionary, or from a list that leaves "move_left" to be "Move left"."""
    if isinstance(actions, str):
        raise TypeError(f"expected a list or dictionary of actions, not {actions!r}")
    if isinstance(actions, Mapping):
        return {str(action): str(caption) for action, caption in actions.items()}
    return {str(action): str(action).replace("_", " ").capitalize() for action in actions}


class Menu(Control):
    """A card over a shaded screen, hidden until `open`. While it is open it takes all input, also in a pause.

    The scene of a menu of your own needs a ColorRect `Shade`, a Control `Center` that holds the card, and a Label
    `%Title`.
    """

    opened = Signal[()]()  # after `open`
    closed = Signal[()]()  # after `close`
    feedback = Signal[str]()  # for sounds, also from the menus it leads to: "focus", "press", "adjust" or "back"

    shade_color = export(Color(0.02, 0.02, 0.05, 0.7))  # laid over the game behind

    _scene: ClassVar[str]
    _shade = child("Shade", ColorRect)
    _card = child("Center", Control)
    _title = child("%Title", Label)
    _opener: Control | None = None

    @classmethod
    def create(cls, **properties: Any) -> Self:
        """A new instance of this ready-made menu's scene, with these properties."""
        if not hasattr(cls, "_scene"):
            raise TypeError(f"{cls.__name__} has no ready-made scene. Make it the script of a scene of your own.")
        menu: Self = load(Path(__file__).with_name(cls._scene)).instantiate()
        for name, value in properties.items():
            menu.set(name, value)
        return menu

    def open(self) -> None:
        """Shows the menu, with the focus on its first control."""
        if self.visible:
            return
        self._opener = self.get_viewport().gui_get_focus_owner()
        self._shade.color = self.shade_color
        self._title.remove_theme_font_size_override("font_size")
        if (size := self.get_theme_default_font_size()) == self._title.get_theme_font_size("font_size"):
            self._title.add_theme_font_size_override("font_size", size * _TITLE_SCALE)
        self._prepare()
        self._card.show()
        self.show()
        self.focus_quietly(self._title.find_next_valid_focus())
        self.opened.emit()

    def close(self) -> None:
        """Hides the menu, and gives the focus back to the control that had it."""
        if not self.visible:
            return
        self.hide()
        for node in self.get_children():
            if isinstance(node, Menu):
                node.close()
        self.focus_quietly(self._opener)
        self.closed.emit()

    def focus_quietly(self, control: Control | None) -> None:
        """Moves the focus with no `feedback`."""
        if is_instance_valid(control) and control.is_inside_tree():
            control.set_meta(_QUIET, True)
            control.grab_focus()
            control.set_meta(_QUIET, None)

    def lead_to(self, menu: "Menu | str") -> None:
        """Shows a menu that is this one's child in its place, until that closes. A button can bind the child's name."""
        menu = self.get_node(menu, Menu) if isinstance(menu, str) else menu
        menu.shade_color = Color(0, 0, 0, 0)
        menu.open()
        self._card.hide()

    def _prepare(self) -> None:
        """Called as the menu opens, just before it shows, to bring its controls up to date."""

    def _ready(self) -> None:
        self._adopt(self._card)
        for node in self.get_children():
            if isinstance(node, Menu):
                node.feedback.connect(self.feedback.emit)
                node.closed.connect(self._card.show)

    def _adopt(self, node: Node) -> None:
        """Has the buttons and sliders below a node follow the mouse with the focus, and report to `feedback`."""
        for control in node.find_children("*", Control, owned=False):
            if isinstance(control, (BaseButton, Slider)):
                self._listen_to(control)

    def _listen_to(self, control: BaseButton | Slider) -> None:
        control.mouse_entered.connect(control.grab_focus)
        control.focus_entered.connect(lambda: None if control.has_meta(_QUIET) else self.feedback.emit("focus"))
        if isinstance(control, Slider):
            control.value_changed.connect(lambda _: self.feedback.emit("adjust"))
        else:
            control.button_down.connect(lambda: self.feedback.emit("back" if control.name == "Back" else "press"))
        if isinstance(control, OptionButton):
            control.item_selected.connect(lambda _: self.feedback.emit("adjust"))

    def _unhandled_input(self, event: InputEvent) -> None:
        if self.is_visible_in_tree():
            self.accept_event()
            if event.is_action_pressed("ui_cancel"):
                self.feedback.emit("back")
                self.close()
