"""Cutting outlines into convex pieces, and joining pieces that share an edge."""

from collections.abc import Iterable, Sequence

from .._resources.shapes import triangulate
from .geometry import convex_hull, cross

Polygon = tuple[complex, ...]


def area(polygon: Sequence[complex]) -> float:
    """The area inside an outline of either winding."""
    origin = polygon[0]
    return abs(sum(cross(a - origin, b - origin) for a, b in _edges(polygon))) / 2


def decompose(outline: Sequence[complex]) -> list[Polygon]:
    """Convex pieces that together fill an outline."""
    if len(outline) < 3:
        return []
    whole = convex_hull(outline)
    if len(whole) > 2 and _same_area(area(whole), area(outline)):
        return [whole]
    corners = triangulate([(point.real, point.imag) for point in outline]).tolist()
    return merge(convex_hull(outline[index] for index in triangle) for triangle in corners)


def merge(polygons: Iterable[Polygon]) -> list[Polygon]:
    """The same ground in fewer pieces. Each polygon must be as `convex_hull` gives it."""
    kept: dict[Polygon, None] = {}
    owners: dict[tuple[complex, complex], Polygon] = {}
    for polygon in polygons:
        waiting = list(_edges(polygon)) if len(polygon) > 2 else []
        while waiting:
            start, end = waiting.pop()
            if (neighbour := owners.get((end, start))) is not None and neighbour in kept:
                union = convex_hull(polygon + neighbour)
                if _same_area(area(union), area(polygon) + area(neighbour)):
                    del kept[neighbour]
                    polygon, waiting = union, list(_edges(union))
        if len(polygon) > 2:
            kept[polygon] = None
            owners.update(dict.fromkeys(_edges(polygon), polygon))
    return list(kept)


def _edges(polygon: Sequence[complex]) -> Iterable[tuple[complex, complex]]:
    return zip(polygon, [*polygon[1:], polygon[0]], strict=True)


def _same_area(a: float, b: float) -> bool:
    return abs(a - b) <= 1e-9 * a
