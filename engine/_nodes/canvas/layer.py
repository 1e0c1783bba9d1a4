"""CanvasLayer."""

from ..._core.properties import export
from ..._core.signal import Signal
from ..._core.transform import Transform2D
from ..._core.vector import Vector2
from ..._render.store import Flag
from ..._tree import paths
from ..._tree.node import Node


class CanvasLayer(Node):
    """A canvas of its own, before or behind the world (layer 0), which the camera does not move."""

    visibility_changed = Signal[()]()

    layer = export(1)
    visible = export(True, changed="_fl_visibility_changed")
    offset = export(Vector2.ZERO)
    rotation = export(0.0)
    scale = export(Vector2.ONE)
    follow_viewport_enabled = export(False)
    follow_viewport_scale = export(1.0)

    _fl_derived: tuple[str, ...] = ("transform",)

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
        viewport = self.get_viewport()
        middle, scale = viewport.get_visible_rect().get_center(), self.follow_viewport_scale
        about_middle = Transform2D(0.0, (scale, scale), 0.0, middle * (1.0 - scale))
        return about_middle * viewport.canvas_transform * self.transform

    def _fl_flags(self) -> int:
        return Flag.LAYER

    def _fl_enter(self) -> None:
        self.get_viewport()._fl_layers[self] = None

    def _fl_exit(self) -> None:
        del self.get_viewport()._fl_layers[self]

    def _fl_visibility_changed(self) -> None:
        self.visibility_changed.emit()
        for node in list(paths.descendants(self)):
            if not node._fl_freed and hasattr(node, "_fl_shown_or_hidden") and node.visible:  # type: ignore[attr-defined]
                node._fl_shown_or_hidden()
