"""Collision shapes and the chosen node, outlined over the game."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._core.object import is_instance_valid
from ..._core.rect import Rect2
from ..._core.transform import Transform2D
from ..._core.vector import Vector2
from ..._nodes.canvas.item import CanvasItem
from ..._nodes.canvas.node2d import Node2D
from ..._nodes.canvas.plane import PerspectivePlane
from ..._nodes.physics.object import CollisionObject2D
from ..._nodes.physics.ray import RayCast2D
from ..._nodes.physics.shapes import CollisionPolygon2D, CollisionShape2D
from ..._nodes.ui.control import Control
from ..._nodes.world.sub_viewport import SubViewportContainer
from ..._physics.body import Kind
from ..._scenefile.classes import native
from ..._tree.node import Node
from ..._tree.paths import lineage
from ..._tree.tree import SceneTree
from ..workbench.look import ACCENT

COLORS = {Kind.STATIC: "#4fd8ff", Kind.KINEMATIC: "#c58bff", Kind.RIGID: "#ff6b9a", Kind.AREA: "#6fdc9a"}
RAY_COLOR = "#fff27a"

Points = NDArray[np.complex128]

_OF_NOTE = (CollisionObject2D, RayCast2D, PerspectivePlane)
_UNSEEN = (CollisionObject2D, CollisionShape2D, CollisionPolygon2D, RayCast2D)
_RING = np.exp(1j * np.linspace(0, 2 * np.pi, 32, endpoint=False))


class Shapes(Node2D):
    """Reads the physics world as it is. It asks for no update, which could change what the game does next."""

    def __init__(self, game: SceneTree) -> None:
        super().__init__(name="Shapes")
        self._game = game
        self.shows_collision = False
        self.selected: Node | None = None
        self._outlines: dict[object, Points] = {}  # of the parts that were there in the last frame

    def _draw(self) -> None:
        lines: dict[str, list[Points]] = defaultdict(list)  # pairs of ends, in the window's pixels
        is_idle = not self.shows_collision and self.selected is None
        nodes = [] if is_idle else [node for node in self._game._fl_store.nodes if isinstance(node, _OF_NOTE)]
        floor = _floor_of_the_rules(nodes)
        if self.shows_collision:
            self._trace_colliders(lines, floor)
            for ray in nodes:
                if isinstance(ray, RayCast2D) and ray.enabled:
                    ends = np.array([0, complex(*ray.target_position)])
                    lines[RAY_COLOR].append(_to_window(ray, _moved(ray.get_global_transform(), ends), floor))
        node = self.selected
        if is_instance_valid(node) and isinstance(node, CanvasItem) and node._fl_tree is self._game:
            is_physical = any(isinstance(each, CollisionObject2D) for each in lineage(node))
            lines[ACCENT] += _marks(node, floor if is_physical else None)
        self.draw_set_transform((0, 0), 0, Vector2.ONE / self.tree.root._fl_pixel_ratio)
        for color, pieces in lines.items():
            pairs = np.concatenate(pieces).reshape(-1, 2)
            ends = pairs[np.isfinite(pairs).all(axis=1)].ravel()
            if len(ends):
                self.draw_multiline(np.c_[ends.real, ends.imag], color, 1.5 * self.tree.root._fl_pixel_ratio, True)

    def _trace_colliders(self, lines: dict[str, list[Points]], floor: PerspectivePlane | None) -> None:
        space, known, self._outlines = self._game.physics._fl_space, self._outlines, {}
        by_collider: dict[Any, list[Points]] = defaultdict(list)
        for part in [shape.part for shape in space.native.shapes] if space else ():
            edges = known[part] if part in known else _edges(_outline(part.local.points, part.local.radius))
            self._outlines[part] = edges
            by_collider[part.collider].append(edges)
        for collider, edges_of_parts in by_collider.items():
            if is_instance_valid(node := collider.node) and isinstance(node, CanvasItem):
                placed = node.get_global_transform() * collider.stretch.affine_inverse()
                ends = _to_window(node, _moved(placed, np.hstack(edges_of_parts)), floor)
                lines[COLORS[collider.build.kind]].append(ends)


def _floor_of_the_rules(nodes: Sequence[Node]) -> PerspectivePlane | None:
    """The one plane of a game that keeps its physics apart from its picture: no body of it has anything to show."""
    planes = [node for node in nodes if isinstance(node, PerspectivePlane) and node.is_visible_in_tree()]
    if len(planes) != 1:
        return None
    parts = (part for node in nodes if isinstance(node, CollisionObject2D) for part in node.get_children())
    shown = (part for part in parts if isinstance(part, CanvasItem) and not isinstance(part, _UNSEEN))
    return None if any(part.is_visible_in_tree() for part in shown) else planes[0]


def _outline(corners: tuple[complex, ...], radius: float) -> Points:
    """The boundary of all that lies within a radius of a convex polygon."""
    points = np.array(corners, complex)
    if not radius:
        return points
    farthest = (points[None, :] * _RING[:, None].conj()).real.argmax(axis=1)
    rounded: Points = np.c_[points[np.roll(farthest, 1)], points[farthest]] + radius * _RING[:, None]
    return rounded.ravel() if len(points) > 1 else rounded[:, 0]


def _edges(outline: Points) -> Points:
    return np.column_stack([outline, np.roll(outline, -1)]).ravel()


def _marks(node: CanvasItem, floor: PerspectivePlane | None) -> list[Points]:
    """A cross at a node's origin, and a frame around it if it has a size."""
    placed = node.get_global_transform()
    marks = [_to_window(node, np.array([complex(*placed.origin)]), floor) + np.array([-8, 8, -8j, 8j])]
    bounds = getattr(native(type(node)), "get_rect", None)  # A script's own may be anything.
    rect = Rect2((0, 0), node.size) if isinstance(node, Control) else bounds(node) if bounds else None
    if isinstance(rect, Rect2) and not (floor or _plane_above(node)):
        (left, top), (right, bottom) = rect.position, rect.end
        corners = np.array([left, right, right, left]) + 1j * np.array([top, top, bottom, bottom])
        marks.append(_to_window(node, _moved(placed, _edges(corners))))
    return marks


def _moved(transform: Transform2D, points: Points) -> Points:
    across, down, origin = (complex(*column) for column in transform)
    return np.asarray(across * points.real + down * points.imag + origin, complex)


def _plane_above(node: Node) -> PerspectivePlane | None:
    planes = (above for above in lineage(node) if isinstance(above, PerspectivePlane) and above is not node)
    return next((plane for plane in planes if plane.get_viewport() is node.get_viewport()), None)


def _projected(plane: PerspectivePlane, flat: Points) -> Points:
    x, y, _, w = (
        np.c_[flat.real, flat.imag, np.ones(len(flat))] @ np.array(plane._fl_matrix().to_tuple())[[0, 1, 3]]
    ).T
    return _moved(plane.get_global_transform(), (x + 1j * y) * (1 / np.where(w > 0, w, np.nan)))


def _to_window(node: CanvasItem, points: Points, floor: PerspectivePlane | None = None) -> Points:
    """Where points of a node's canvas are seen; NaN for those that are not."""
    if plane := _plane_above(node):
        points = _projected(plane, _moved(plane.get_global_transform().affine_inverse(), points))
    elif floor:
        node, points = floor, _projected(floor, points)
    viewport = node.get_viewport()
    points = _moved(viewport.get_final_transform() * node.get_canvas_transform(), points)
    holder = viewport.get_parent()
    if isinstance(holder, SubViewportContainer):
        scale = holder.stretch_shrink if holder.stretch else 1
        return _to_window(holder, _moved(holder.get_global_transform(), points * scale))
    return points if holder is None else points * np.nan
