"""What is in which area."""

from typing import TYPE_CHECKING, Any, NamedTuple

import pymunk

from .collider import Collider, Part
from .contacts import AREA_TYPE
from .filters import AREAS
from .geometry import Gap, swept

if TYPE_CHECKING:
    from .space import Space


class Change(NamedTuple):
    """Which shapes of another node now overlap an area, each as (theirs, the area's)."""

    area: Collider
    other: Collider
    shapes: list[tuple[int, int]]


class Overlaps:
    """Collects the sensors' events during a tick."""

    def __init__(self, space: "Space") -> None:
        self._space = space
        self._changed: dict[tuple[Collider, Any], Collider] = {}
        self._crossed: dict[tuple[Collider, Any], list[tuple[Part, Part]]] = {}  # since the last report
        space.native.on_collision(AREA_TYPE, None, begin=self._begin, separate=self._end)

    def sweep(self, mover: Collider, offset: complex, motion: complex) -> None:
        """Notes the areas that a body runs into along a motion that starts `offset` from where it is."""
        if abs(motion) <= mover.thickness or not mover.build.layer:
            return
        for part in mover.parts:
            hull = part.hull()
            for sensor in self._space.near(swept(hull.bounds, offset, motion), AREAS, None):
                if sensor.collider.build.mask & mover.build.layer and Gap(hull, sensor.hull()).cast(offset, motion):
                    self._crossed.setdefault((sensor.collider, mover.node), []).append((sensor, part))

    def take_changes(self) -> list[Change]:
        """The overlaps that may differ from the last report, in an order that is the same on every run."""
        if not self._changed and not self._crossed:
            return []
        crossed, self._crossed = self._crossed, {}
        passing = {key: pairs[0][1].collider for key, pairs in crossed.items()}
        changed, self._changed = self._changed | passing, passing  # those that passed are looked at again, and leave
        changes = []
        for (area, node), other in changed.items():
            if area.alive and other.alive:
                pairs = [*area.overlaps.get(node, ()), *crossed.get((area, node), ())]
                shapes = {(theirs.piece.shape_index, own.piece.shape_index) for own, theirs in pairs}
                changes.append(Change(area, other, sorted(shapes)))
        # Exits come first. pymunk reports them in the order of memory addresses.
        changes.sort(key=lambda change: (bool(change.shapes), change.area.node._fl_slot, change.other.node._fl_slot))
        return changes

    def _begin(self, arbiter: pymunk.Arbiter, _space: object, _data: object) -> None:
        own, theirs = (shape.part for shape in arbiter.shapes)
        area, other = own.collider, theirs.collider
        if area.build.mask & other.build.layer:
            area.overlaps.setdefault(other.node, {})[own, theirs] = None
            self._changed[area, other.node] = other
            other.fields[area] = other.fields.get(area, 0) + 1
            if area.field:
                self._space.disturbed[other] = None

    def _end(self, arbiter: pymunk.Arbiter, _space: object, _data: object) -> None:
        a, b = arbiter.shapes
        self._part(a.part, b.part)

    def drop(self, collider: Collider) -> None:
        """Ends the overlaps of a collider whose shapes are going. pymunk would tell only one side."""
        pairs = [pair for held in collider.overlaps.values() for pair in held]
        for area in collider.fields:
            pairs += [pair for pair in area.overlaps[collider.node] if pair[1].collider is collider]
        for own, theirs in pairs:
            self._part(own, theirs)

    def _part(self, own: Part, theirs: Part) -> None:
        area, other = own.collider, theirs.collider
        pairs = area.overlaps.get(other.node, {})
        if (own, theirs) in pairs:
            del pairs[own, theirs]
            if not pairs:
                del area.overlaps[other.node]
            self._changed[area, other.node] = other
            if (count := other.fields.pop(area, 0)) > 1:
                other.fields[area] = count - 1
            if count and area.field:
                self._space.disturbed[other] = None
