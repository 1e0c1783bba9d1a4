"""A tile map's collision: a collider for each chunk, with neighbouring polygons joined."""

import functools
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..._physics.body import PLAIN_SURFACE, Build, Kind, Piece
from ..._physics.polygons import Polygon, merge
from ..._resources.collision_shapes import Outline
from .cells import Place
from .looks import Channel

if TYPE_CHECKING:
    from ..._physics.collider import Collider
    from .layer import TileMapLayer

Box = tuple[float, float, float, float]  # left, right, top, bottom


class Solids:
    """The colliders of one layer while it is in a tree."""

    def __init__(self, layer: "TileMapLayer") -> None:
        self._layer, self._space = layer, layer._fl_space()
        self._colliders: dict[Place, dict[Channel, Collider]] = {}
        self._outdated: dict[Place, None] = {}
        self._all_outdated = False

    def outdate(self, chunk: Place | None = None) -> None:
        """Has one chunk, or all, remade before the next tick or query."""
        if chunk is None:
            self._all_outdated = True
        else:
            self._outdated[chunk] = None
        self._space.stale[self] = None

    def refresh(self) -> None:
        """Called by the space."""
        layer = self._layer
        chunks = {**self._colliders, **layer._fl_cells.chunks} if self._all_outdated else self._outdated
        self._outdated, self._all_outdated = {}, False
        for chunk in chunks:
            colliders = self._colliders.setdefault(chunk, {})
            for tile in dict.fromkeys(layer._fl_cells.chunks.get(chunk, {}).values()):
                for channel in look.solids if (look := layer._fl_looks()[tile]) else ():
                    if channel not in colliders:
                        colliders[channel] = self._space.add(layer, functools.partial(self._describe, chunk, channel))
            for collider in colliders.values():
                collider.mark_reshaped()  # An empty one stays, so that the areas it was in hear of it.

    def remove(self) -> None:
        """Leaves the space."""
        self._space.stale.pop(self, None)
        for colliders in self._colliders.values():
            for collider in colliders.values():
                collider.remove()

    def _describe(self, chunk: Place, channel: Channel) -> Build:
        layer, looks = self._layer, self._layer._fl_looks()
        by_margin: dict[float | None, list[Polygon]] = {}
        cells = layer._fl_cells.chunks.get(chunk, {}) if layer.enabled and layer.collision_enabled else {}
        for place, tile in cells.items():
            if (look := looks[tile]) and channel in look.solids:
                center = complex(*looks.grid.center(*place))
                for polygon, margin in look.solids[channel]:
                    by_margin.setdefault(margin, []).append(tuple([point + center for point in polygon]))
        pieces = [
            Piece(Outline(polygon), one_way=margin, seamed=True)
            for margin, polygons in by_margin.items()
            for polygon in _joined(polygons, one_way=margin is not None)
        ]
        bits, mask, material = (
            looks.tile_set.get(f"physics_layer_{channel.layer}/{name}")
            for name in ("collision_layer", "collision_mask", "physics_material")
        )
        if material is not None:
            material._fl_watch(layer._fl_solids_changed)
        kind = Kind.KINEMATIC if layer.use_kinematic_bodies else Kind.STATIC
        surface = material._fl_surface() if material else PLAIN_SURFACE
        return Build(kind, pieces, bits, mask, surface, channel.velocity, channel.spin)


def _joined(polygons: list[Polygon], *, one_way: bool) -> list[Polygon]:
    """The same ground in fewer pieces. One-way boxes join only side by side, as each top is a floor of its own."""
    boxes, others = [], []
    for polygon in polygons:
        xs, ys = {point.real for point in polygon}, {point.imag for point in polygon}
        if len(polygon) == 4 and len(xs) == len(ys) == 2:
            boxes.append((min(xs), max(xs), min(ys), max(ys)))
        else:
            others.append(polygon)
    boxes = _runs(boxes)
    if not one_way:
        boxes, others = _turned(_runs(_turned(boxes))), merge(others)
    return others + [(complex(a, c), complex(b, c), complex(b, d), complex(a, d)) for a, b, c, d in boxes]


def _turned(boxes: Iterable[Box]) -> list[Box]:
    return [(top, bottom, left, right) for left, right, top, bottom in boxes]


def _runs(boxes: Iterable[Box]) -> list[Box]:
    runs: list[Box] = []
    for top, bottom, left, right in sorted(_turned(boxes)):
        if runs and runs[-1][2:] == (top, bottom) and left <= runs[-1][1]:
            left, right = runs[-1][0], max(right, runs.pop()[1])
        runs.append((left, right, top, bottom))
    return runs
