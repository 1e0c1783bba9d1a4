"""One tree's physics: its settings and its queries."""

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from .._core.object import Object
from .._core.properties import export
from .._core.transform import Transform2D
from .._core.vector import Vector2, VectorLike, to_vector
from .._resources.collision_shapes import Shape2D
from .body import ALL_LAYERS
from .geometry import Bounds, Gap, Hull, swept, vector
from .watch import Store

if TYPE_CHECKING:
    from .collider import Part
    from .space import Space

_RAY_STRIDE = 256.0  # a long ray is searched in stretches, so that it is not tested against all in its box


class PhysicsHit(NamedTuple):
    """What a ray or a cast shape ran into."""

    collider: Any
    """The body, area or tile map."""
    position: Vector2  # where, on the canvas
    normal: Vector2
    """Out of the collider. Zero for a ray that starts inside it."""
    shape: int
    """The index of the collider's shape."""
    fraction: float
    """How much of the way was clear, from 0 to 1."""


class PhysicsWorld(Object):
    """One tree's physics: `tree.physics`. Queries see every change made so far, and may be made at any time.

    Each query takes a `collision_mask`, nodes to `exclude`, and whether to look at bodies and at areas.
    """

    gravity = export(Vector2(0.0, 980.0), changed="_fl_push_defaults")  # pixels a second, each second
    linear_damp = export(0.1, range=(-1.0, math.inf), changed="_fl_push_defaults")  # every body's, by default
    angular_damp = export(1.0, range=(-1.0, math.inf), changed="_fl_push_defaults")  # every body's, by default

    _fl_space: "Space | None" = None
    _fl_picker: Any = None  # from the first collision object on

    def intersect_ray(
        self,
        start: VectorLike,
        end: VectorLike,
        *,
        collision_mask: int = ALL_LAYERS,
        exclude: Iterable[Object] = (),
        collide_with_bodies: bool = True,
        collide_with_areas: bool = False,
        hit_from_inside: bool = False,
    ) -> PhysicsHit | None:
        """The first thing on a line between two points. Shapes that hold `start` are passed over unless asked for."""
        origin = complex(*to_vector(start))
        ray, way = Hull((origin,)), complex(*to_vector(end)) - origin
        search = _Search(self, collision_mask, exclude, collide_with_bodies, collide_with_areas)
        if hit_from_inside:
            for part in search.overlapping([ray]):
                return PhysicsHit(part.collider.node, vector(origin), Vector2.ZERO, part.piece.shape_index, 0.0)
        stretches = min(math.ceil(abs(way) / _RAY_STRIDE), 32)
        for index in range(stretches):
            stretch = swept(ray.bounds, way * index / stretches, way / stretches)
            hit = search.first(ray, way, stretch)
            if hit and hit.fraction * stretches <= index + 1 + 1e-9:
                return hit._replace(position=vector(origin + way * hit.fraction))
        return None

    def intersect_point(
        self,
        position: VectorLike,
        *,
        collision_mask: int = ALL_LAYERS,
        exclude: Iterable[Object] = (),
        collide_with_bodies: bool = True,
        collide_with_areas: bool = False,
    ) -> list[Any]:
        """The nodes whose shapes hold a point, in tree order."""
        search = _Search(self, collision_mask, exclude, collide_with_bodies, collide_with_areas)
        return _nodes(search.overlapping([Hull((complex(*to_vector(position)),))]))

    def intersect_shape(
        self,
        shape: Shape2D,
        at: Transform2D | VectorLike,
        *,
        collision_mask: int = ALL_LAYERS,
        exclude: Iterable[Object] = (),
        collide_with_bodies: bool = True,
        collide_with_areas: bool = False,
    ) -> list[Any]:
        """The nodes that a shape would overlap at a position or transform, in tree order."""
        search = _Search(self, collision_mask, exclude, collide_with_bodies, collide_with_areas)
        return _nodes(search.overlapping(_hulls(shape, at)))

    def cast_shape(
        self,
        shape: Shape2D,
        at: Transform2D | VectorLike,
        motion: VectorLike,
        *,
        collision_mask: int = ALL_LAYERS,
        exclude: Iterable[Object] = (),
        collide_with_bodies: bool = True,
        collide_with_areas: bool = False,
    ) -> PhysicsHit | None:
        """The first thing that a moving shape would run into. What it overlaps from the start is passed over."""
        search = _Search(self, collision_mask, exclude, collide_with_bodies, collide_with_areas)
        way = complex(*to_vector(motion))
        hits = [search.first(hull, way, swept(hull.bounds, 0j, way)) for hull in _hulls(shape, at)]
        return min(filter(None, hits), key=lambda hit: hit.fraction, default=None)

    def _fl_open(self, store: Store) -> "Space":
        """The space, which is made, and pymunk imported, for the first body."""
        if self._fl_space is None:
            from .space import Space

            self._fl_space = Space(store)
            self._fl_push_defaults()
        return self._fl_space

    def _fl_push_defaults(self) -> None:
        if self._fl_space is not None:
            self._fl_space.defaults = complex(*self.gravity), self.linear_damp, self.angular_damp
            self._fl_space.wake_all()

    def _fl_step(self, delta: float) -> None:
        """Moves the bodies by one tick, then emits the signals for what happened."""
        if self._fl_space is not None:
            self._fl_space.step(delta)
        if self._fl_picker is not None:
            self._fl_picker.hover()

    def _fl_pick(self, viewport: Object, event: Object) -> None:
        """Offers an input event that nothing has handled to the objects under the mouse."""
        if self._fl_picker is not None:
            self._fl_picker.offer(viewport, event)

    def _fl_shapes_at(self, point: Vector2) -> list[tuple[Any, int]]:
        """The bodies and areas at a point, each with the index of its shape there."""
        parts = _Search(self, ALL_LAYERS, (), True, True).overlapping([Hull((complex(*point),))])
        return [(part.collider.node, part.piece.shape_index) for part in parts]

    def _fl_close(self) -> None:
        """Lets go of everything."""
        self._fl_space = self._fl_picker = None


class _Search:
    """The parts that one query may find."""

    def __init__(self, world: PhysicsWorld, mask: int, exclude: Iterable[Object], bodies: bool, areas: bool) -> None:
        self._space, self._mask, self._exclude, self._groups = world._fl_space, mask, set(exclude), 0
        if self._space is not None:
            from .filters import AREAS, SOLIDS

            self._groups = SOLIDS * bodies | AREAS * areas
            self._space.sync()

    def overlapping(self, hulls: list[Hull]) -> "list[Part]":
        return [
            part for hull in hulls for part in self._near(hull.bounds) if Gap(hull, part.hull()).separation()[0] <= 0
        ]

    def first(self, hull: Hull, motion: complex, bounds: Bounds) -> PhysicsHit | None:
        best = None
        for part in self._near(bounds):
            gap = Gap(hull, part.hull())
            hit = gap.cast(0j, motion)
            if hit and (best is None or hit.fraction < best.fraction):
                point = vector(gap.contact(motion * hit.fraction, hit.normal))
                best = PhysicsHit(part.collider.node, point, vector(hit.normal), part.piece.shape_index, hit.fraction)
        return best

    def _near(self, bounds: Bounds) -> "list[Part]":
        found = self._space.near(bounds, self._groups, self._mask) if self._space else []
        return [part for part in found if part.collider.node not in self._exclude]


def _hulls(shape: Shape2D, at: Transform2D | VectorLike) -> list[Hull]:
    if not isinstance(shape, Shape2D):
        raise TypeError(f"expected a shape such as CircleShape2D, not {shape!r}")
    transform = at if isinstance(at, Transform2D) else Transform2D(0.0, at)
    return [Hull.of(outline, transform) for outline in shape._fl_outlines()]


def _nodes(parts: "list[Part]") -> list[Any]:
    nodes = list(dict.fromkeys(part.collider.node for part in parts))
    if len(nodes) > 1:
        ranks = nodes[0]._fl_store.ranks()
        nodes.sort(key=lambda node: ranks[node._fl_slot])
    return nodes
