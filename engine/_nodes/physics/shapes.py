"""The nodes that give their parent a shape."""

from ..._core.color import Color
from ..._core.properties import export, to_points
from ..._core.vector import Vector2
from ..._physics.body import Piece
from ..._physics.polygons import decompose
from ..._resources.collision_shapes import Outline, Shape2D, as_complex
from ..canvas.node2d import Node2D
from .object import CollisionObject2D


class _ShapeNode(Node2D):
    disabled = export(False, changed="_fl_reshape")
    one_way_collision = export(False, changed="_fl_reshape")
    one_way_collision_direction = export(Vector2(0.0, 1.0), changed="_fl_reshape")  # solid only to what moves this way
    one_way_collision_margin = export(1.0, range=(0.0, 1e6), changed="_fl_reshape")

    def _fl_outlines(self) -> list[Outline]:
        raise NotImplementedError

    def _fl_pieces(self, index: int) -> list[Piece]:
        outlines = [] if self.disabled or not self.is_inside_tree() else self._fl_outlines()
        one_way = self.one_way_collision_margin if self.one_way_collision else None
        transform, down = self.get_transform(), self.one_way_collision_direction
        return [Piece(outline, transform, index, self, one_way, len(outlines) > 1, down) for outline in outlines]

    def _fl_reshape(self) -> None:
        if isinstance(self._fl_parent, CollisionObject2D):
            self._fl_parent._fl_reshape()

    def _fl_enter(self) -> None:
        super()._fl_enter()
        if isinstance(self._fl_parent, CollisionObject2D):
            self._fl_parent._fl_space().watch.add(self._fl_slot, self._fl_reshape)
            self._fl_reshape()

    def _fl_exit(self) -> None:
        if isinstance(self._fl_parent, CollisionObject2D):
            self._fl_parent._fl_space().watch.remove(self._fl_slot, self._fl_reshape)
            self._fl_reshape()
        super()._fl_exit()


class CollisionShape2D(_ShapeNode):
    """Gives a Shape2D to the body or area that is its parent."""

    shape = export(Shape2D, changed="_fl_reshape")
    debug_color = export(Color(0, 0, 0, 0))

    def _fl_outlines(self) -> list[Outline]:
        if self.shape is None:
            return []
        self.shape._fl_watch(self._fl_reshape)
        return self.shape._fl_outlines()


class CollisionPolygon2D(_ShapeNode):
    """Gives any outline, filled or as its edges alone, to the body or area that is its parent."""

    BUILD_SOLIDS, BUILD_SEGMENTS = range(2)

    build_mode = export(0, range=(0, 1), changed="_fl_recut")
    polygon = export((), convert=to_points, changed="_fl_recut")

    _fl_cut: list[Outline] | None = None

    def _fl_recut(self) -> None:
        self._fl_cut = None
        self._fl_reshape()

    def _fl_outlines(self) -> list[Outline]:
        if self._fl_cut is None:
            points = as_complex(self.polygon)
            edges = zip(points, points[1:] + points[:1], strict=True) if len(points) > 1 else ()
            solid = self.build_mode == self.BUILD_SOLIDS
            self._fl_cut = [Outline(piece) for piece in (decompose(points) if solid else edges)]
        return self._fl_cut
