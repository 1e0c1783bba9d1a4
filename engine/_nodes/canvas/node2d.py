"""Node2D."""

import math

from ..._core.finite import finite
from ..._core.properties import export
from ..._core.transform import Transform2D, compose
from ..._core.vector import Vector2, VectorLike
from ..._render.store import Flag
from ..._tree.fields import Placement
from ..._tree.node import Node
from ..._tree.traits import if_customised
from .item import CanvasItem


class Node2D(Placement, CanvasItem):
    """A node with a position, rotation and scale. Angles are radians, clockwise, with y pointing down."""

    skew = export(0.0, convert=finite, changed="_fl_push_skew")
    elevation = export(0.0, changed="_fl_push_height")  # above a PerspectivePlane; adds to the parent's
    lies_flat = export(False, changed="_fl_push_flags")  # on a PerspectivePlane, with all below it
    tilt = export(0.0, changed="_fl_push_height")  # radians that a flat node's top edge rises, about its origin

    _fl_derived: tuple[str, ...] = (
        *("x", "y", "rotation_degrees", "transform"),
        *("global_position", "global_rotation", "global_rotation_degrees", "global_scale", "global_transform"),
        "global_skew",
    )

    @property
    def rotation_degrees(self) -> float:
        """Degrees clockwise."""
        return math.degrees(self._fl_rotation)

    @rotation_degrees.setter
    def rotation_degrees(self, value: float) -> None:
        self.rotation = math.radians(value)

    @property
    def transform(self) -> Transform2D:
        """Position, rotation, scale and skew as one."""
        return self.get_transform()

    @transform.setter
    def transform(self, transform: Transform2D) -> None:
        self.position, self.rotation = transform.origin, transform.get_rotation()
        self.scale, self.skew = transform.get_scale(), round(transform.get_skew(), 12)

    @property
    def global_transform(self) -> Transform2D:
        """The transform on the canvas."""
        return self.get_global_transform()

    @global_transform.setter
    def global_transform(self, transform: Transform2D) -> None:
        parent = self._fl_parent_item()
        self.transform = transform if parent is None else parent.get_global_transform().affine_inverse() * transform

    @property
    def global_position(self) -> Vector2:
        """The position on the canvas. Under a PerspectivePlane it is the flat position, before projection."""
        parent = self._fl_parent_item()
        return self.position if parent is None else parent.get_global_transform() * self.position

    @global_position.setter
    def global_position(self, value: VectorLike) -> None:
        parent, point = self._fl_parent_item(), self._fl_checked("global_position", value)
        self.position = point if parent is None else parent.get_global_transform().affine_inverse() * point

    @property
    def global_rotation(self) -> float:
        """The rotation on the canvas."""
        return self.get_global_transform().get_rotation()

    @global_rotation.setter
    def global_rotation(self, value: float) -> None:
        parent = self._fl_parent_item()
        if parent is not None:
            value = parent.get_global_transform().affine_inverse().basis_xform(Vector2.from_angle(value)).angle()
        self.rotation = value

    @property
    def global_rotation_degrees(self) -> float:
        """The rotation on the canvas, in degrees."""
        return math.degrees(self.global_rotation)

    @global_rotation_degrees.setter
    def global_rotation_degrees(self, value: float) -> None:
        self.global_rotation = math.radians(value)

    @property
    def global_scale(self) -> Vector2:
        """The scale on the canvas."""
        return self.get_global_transform().get_scale()

    @global_scale.setter
    def global_scale(self, value: VectorLike) -> None:
        now = self.get_global_transform()
        self.global_transform = Transform2D(now.get_rotation(), value, now.get_skew(), now.origin)

    @property
    def global_skew(self) -> float:
        """The skew on the canvas, in radians."""
        return self.get_global_transform().get_skew()

    @global_skew.setter
    def global_skew(self, value: float) -> None:
        now = self.get_global_transform()
        self.global_transform = Transform2D(now.get_rotation(), now.get_scale(), value, now.origin)

    def get_transform(self) -> Transform2D:
        """The way from this node's space to its parent's."""
        if not (self._fl_x or self._fl_y or self._fl_rotation or self._fl_skew) and self._fl_scale is Vector2.ONE:
            return Transform2D.IDENTITY  # Most nodes that only group others, which `*` then skips.
        return compose(self._fl_rotation, self._fl_scale, self._fl_skew, self.position)

    def to_global(self, local_point: VectorLike) -> Vector2:
        """A point of this node's space, on the canvas."""
        return self.get_global_transform() * local_point

    def to_local(self, global_point: VectorLike) -> Vector2:
        """A point of the canvas, in this node's space."""
        return self.get_global_transform().affine_inverse() * global_point

    def translate(self, offset: VectorLike) -> None:
        """Moves by an offset in the parent's space."""
        self.position += offset

    def global_translate(self, offset: VectorLike) -> None:
        """Moves by an offset on the canvas."""
        self.global_position += offset

    def move_local_x(self, delta: float, scaled: bool = False) -> None:
        """Moves along its own x axis, by units of the parent, or with `scaled` by its own."""
        axis = self.get_transform().x
        self.position += (axis if scaled else axis.normalized()) * delta

    def move_local_y(self, delta: float, scaled: bool = False) -> None:
        """Moves along its own y axis, by units of the parent, or with `scaled` by its own."""
        axis = self.get_transform().y
        self.position += (axis if scaled else axis.normalized()) * delta

    def rotate(self, radians: float) -> None:
        """Turns clockwise."""
        self.rotation += radians

    def apply_scale(self, ratio: VectorLike) -> None:
        """Multiplies the scale."""
        self.scale *= ratio

    def get_angle_to(self, point: VectorLike) -> float:
        """The turn that would aim the x axis at a point of the canvas."""
        return (self.to_local(point) * self.scale).angle()

    def look_at(self, point: VectorLike) -> None:
        """Aims the x axis at a point of the canvas."""
        self.rotate(self.get_angle_to(point))

    def reparent(self, new_parent: Node, keep_global_transform: bool = True) -> None:
        """Moves this node under another, by default without moving it on the canvas."""
        before = self.get_global_transform()
        super().reparent(new_parent)
        if keep_global_transform:
            self.global_transform = before

    def _fl_push_skew(self) -> None:
        self._fl_skew = self.skew
        self._fl_push_transform()

    def _fl_push_height(self) -> None:
        store, slot, self._fl_customised = self._fl_store, self._fl_slot, True
        store.elevation[slot], store.tilt[slot] = self.elevation, self.tilt
        store.height_version += 1

    @if_customised
    def _fl_flags(self) -> int:
        return super()._fl_flags() | Flag.FLAT * self.lies_flat

    @if_customised
    def _fl_enter(self) -> None:
        super()._fl_enter()
        if self.elevation or self.tilt:
            self._fl_push_height()


class Marker2D(Node2D):
    """A named place, such as a spawn point."""

    gizmo_extents = export(10.0)


class CanvasGroup(Node2D):
    """Draws its children into one picture first, so that `self_modulate` and `material` apply to them as a whole."""

    fit_margin = export(10.0)  # room around the children, for a material that draws outside them
    clear_margin = export(10.0)
    use_mipmaps = export(False)

    _fl_own_flags = Flag.ITEM | Flag.GROUP
