"""Making outlines, and cutting them into triangles."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._core.scalars import clamp
from .._core.vector import VectorLike


def triangulate(outline: ArrayLike, *, hole: ArrayLike = ()) -> NDArray[np.intp]:
    """Indices, three to a row, of triangles that fill an outline of either winding, convex or not.

    The points of a `hole` are numbered on from those of the outline.
    """
    import mapbox_earcut

    points = np.asarray(outline, np.float64).reshape(-1, 2)
    if len(points) < 3:
        return np.zeros((0, 3), np.intp)
    rings = np.concatenate([points, np.asarray(hole, np.float64).reshape(-1, 2)])
    found = mapbox_earcut.triangulate_float64(rings, np.unique([len(points), len(rings)]).astype(np.uint32))
    return np.asarray(found, np.intp).reshape(-1, 3)


def arc_points(center: VectorLike, radii: VectorLike, start: float, end: float, count: int) -> NDArray[np.complex128]:
    """`count` points along an ellipse from one angle to another, at most once round, as complex numbers."""
    angles = np.linspace(start, start + clamp(end - start, -math.tau, math.tau), max(count, 0))
    return np.asarray(np.cos(angles) * radii[0] + np.sin(angles) * radii[1] * 1j + complex(*center))


def ring_points(center: VectorLike, radii: VectorLike) -> NDArray[np.complex128]:
    """Enough points around an ellipse for it to look round. They are an odd number, and the last repeats the first."""
    count = 4 * int(clamp(2.5 * math.sqrt(max(map(abs, radii))), 6, 64))
    return arc_points(center, radii, 0.0, math.tau, count + 1)
