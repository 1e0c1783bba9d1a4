"""CanvasLayer."""

from ..._core.finite import finite
from ..._core.object import is_instance_valid
from ..._core.properties import export
from ..._core.signal import Signal
from ..._core.transform import Transform2D
from ..._core.vector import Vector2
from ..._render.store import Flag
from ..._tree.node import Node
from ..._tree.viewport import Viewport


class CanvasLayer(Node):
    """A canvas of its own, before or behind the world (layer 0), which the camera does not move."""

    visibility_changed = Signal[()]()

    layer = export(1)
    visible = export(True, changed="_fl_visibility_changed")
    offset = export(Vector2.ZERO)
    rotation = export(0.0, convert=finite)
    scale = export(Vector2.ONE)
    follow_viewport_enabled = export(False)
    follow_viewport_scale = export(1.0)
    custom_viewport = export(Viewport, changed="_fl_attach")  # shows this layer in place of its own

    _fl_derived: tuple[str, ...] = ("transform",)
    _fl_viewport: Viewport | None = None  # the one that lists it

    @property
    def transform(self) -> Transform2D:
        """Offset, rotation and scale as one."""
        return Transform2D(self.rotation, self.scale, 0.0, self.offset)

    @transform.setter
    def transform(self, transform: Transform2D) -> None:
        self.offset, self.rotation, self.scale = transform.origin, transform.get_rotation(), transform.get_scale()

    def show(self) -> None:
        """Sets `visible`."""
        self.visible = True

    def hide(self) -> None:
        """Clears `visible`."""
        self.visible = False

    def get_final_transform(self) -> Transform2D:
        """The way from this layer to its viewport."""
        if not self.follow_viewport_enabled:
            return self.transform
        viewport = self._fl_shown_in()
        middle, scale = viewport.get_visible_rect().get_center(), self.follow_viewport_scale
        about_middle = Transform2D(0.0, (scale, scale), 0.0, middle * (1.0 - scale))
        return about_middle * viewport.canvas_transform * self.transform

    def _fl_flags(self) -> int:
        return Flag.LAYER

    def _fl_shown_in(self) -> Viewport:
        return self.custom_viewport if is_instance_valid(self.custom_viewport) else self.get_viewport()

    def _fl_attach(self) -> None:
        self._fl_detach()
        if self.is_inside_tree():
            self._fl_viewport = self._fl_shown_in()
            self._fl_viewport._fl_layers[self] = None

    def _fl_detach(self) -> None:
        if is_instance_valid(self._fl_viewport):
            del self._fl_viewport._fl_layers[self]
        self._fl_viewport = None

    def _fl_enter(self) -> None:
        self._fl_attach()

    def _fl_exit(self) -> None:
        self._fl_detach()

    def _fl_visibility_changed(self) -> None:
        self.visibility_changed.emit()
        waiting = [] if self._fl_freed else self.get_children()[::-1]
        while waiting:
            node = waiting.pop()
            if node._fl_freed or isinstance(node, (CanvasLayer, Viewport)) or not getattr(node, "visible", True):
                continue
            waiting += node.get_children()[::-1]
            if hasattr(node, "_fl_shown_or_hidden"):
                node._fl_shown_or_hidden()
