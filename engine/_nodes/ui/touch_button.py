"""TouchScreenButton."""

from typing import Any

from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.signal import Signal
from ..._core.vector import Vector2
from ..._input.events import InputEvent, InputEventAction, InputEventMouseMotion
from ..._resources.mesh import MeshBuilder
from ..._resources.resource import Resource
from ..._resources.texture import Texture2D
from ..canvas.node2d import Node2D
from .gui import Gui
from .pointer import left_button


class TouchScreenButton(Node2D):
    """An on-screen button that holds an action. There is no touch input, so the left mouse button is the finger."""

    VISIBILITY_ALWAYS, VISIBILITY_TOUCHSCREEN_ONLY = range(2)

    pressed = Signal[()]()
    released = Signal[()]()

    texture_normal = export(Texture2D, changed="queue_redraw")
    texture_pressed = export(Texture2D, changed="queue_redraw")
    shape = export(Resource)  # a Shape2D, whose bounds take the place of the texture's
    shape_centered = export(True)
    shape_visible = export(True)  # in Godot's editor
    passby_press = export(False)
    action = export("")
    visibility_mode = export(0, range=(0, 1), changed="queue_redraw")

    _fl_down = False

    def is_pressed(self) -> bool:
        """Whether it is held."""
        return self._fl_down

    def _fl_covers(self, point: Vector2) -> bool:
        size = self.texture_normal.get_size() if self.texture_normal else Vector2.ZERO
        shape: Any = self.shape
        if not self.get_global_transform_with_canvas().determinant():
            return False
        local = self.make_canvas_position_local(point)
        if shape is None:
            return Rect2(Vector2.ZERO, size).has_point(local)
        return bool(shape.get_rect().has_point(local - size / 2 * self.shape_centered))

    def _fl_hear(self, event: InputEvent) -> None:
        if self.visibility_mode == TouchScreenButton.VISIBILITY_TOUCHSCREEN_ONLY:
            return
        if click := left_button(event):
            self._fl_hold(click.pressed and self._fl_covers(click.position))
        elif self.passby_press and isinstance(event, InputEventMouseMotion) and event.button_mask & 1:
            self._fl_hold(self._fl_covers(event.position))

    def _fl_hold(self, down: bool) -> None:
        if down != self._fl_down:
            self._fl_down = down
            self.queue_redraw()
            if self.action:
                self.tree.input.parse_input_event(InputEventAction(action=self.action, pressed=down))
            (self.pressed if down else self.released).emit()

    def _fl_paint(self, builder: MeshBuilder) -> None:
        texture = (self.texture_pressed if self._fl_down else None) or self.texture_normal
        if texture is not None and self.visibility_mode == TouchScreenButton.VISIBILITY_ALWAYS:
            builder.add_texture(texture, Rect2(Vector2.ZERO, texture.get_size()))

    def _fl_enter(self) -> None:
        super()._fl_enter()
        Gui.of(self.get_viewport()).listeners[self] = self.tree._fl_pause_watchers[self] = None

    def _fl_exit(self) -> None:
        self._fl_hold(False)
        del Gui.of(self.get_viewport()).listeners[self]
        super()._fl_exit()

    def _fl_pause_changed(self) -> None:
        self._fl_hold(self._fl_down and self.can_process())

    def _fl_shown_or_hidden(self) -> None:
        self._fl_hold(False)
        super()._fl_shown_or_hidden()
