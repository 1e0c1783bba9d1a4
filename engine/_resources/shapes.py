"""Turning outlines and lines into triangles and quads."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .mesh import MeshBuilder

_MITER_LIMIT = 4.0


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


def arc_points(center: ArrayLike, radius: float, start: float, end: float, count: int) -> NDArray[np.float64]:
    """`count` points along a circle, from one angle to another."""
    angles = np.linspace(start, end, count)
    return np.asarray(np.stack([np.cos(angles), np.sin(angles)], axis=1) * radius + np.asarray(center))


def circle_points(center: ArrayLike, radius: float) -> NDArray[np.float64]:
    """Enough points around a circle for it to look round."""
    count = int(min(max(8 * math.sqrt(abs(radius)), 16), 256))
    return arc_points(center, radius, 0.0, math.tau, count + 1)[:-1]


def add_stroke(
    builder: MeshBuilder,
    points: ArrayLike,
    colors: ArrayLike,
    width: float,
    *,
    closed: bool = False,
    soft: bool = False,
) -> None:
    """Adds a line through the points with mitred corners, in one colour or one for each point."""
    path = np.asarray(points, np.float64).reshape(-1, 2)
    tints = np.broadcast_to(np.asarray(colors, np.float32).reshape(-1, 4), (len(path), 4))
    distinct = (path != np.roll(path, 1, axis=0)).any(axis=1)
    distinct[:1] |= not closed
    path, tints = path[distinct], tints[distinct]
    if len(path) < 2:
        return
    ahead = np.roll(path, -1, axis=0) - path
    ahead /= np.maximum(np.hypot(*ahead.T), 1e-12)[:, None]
    behind = np.roll(ahead, 1, axis=0)
    if not closed:
        ahead[-1], behind[0] = behind[-1], ahead[0]
    miter = (ahead + behind) / np.maximum(1 + (ahead * behind).sum(axis=1), 2 / _MITER_LIMIT**2)[:, None]
    outward = miter[:, ::-1] * (1, -1)
    start = np.arange(len(path) - (not closed))
    corners = np.stack([start, start + 1, start + 1, start], axis=1) % len(path)

    half = width / 2
    bands: list[tuple[ArrayLike, ArrayLike]] = [((-half, half), (1, 1))]
    if soft:  # The edge fades out over one unit, half of it inside the line.
        inner, outer, strength = max(half - 0.5, 0.0), half + 0.5, min(width, 1.0)
        bands = [((-outer, -inner), (0, strength)), ((-inner, inner), (strength,) * 2), ((inner, outer), (strength, 0))]
    for offsets, alphas in bands:
        shaded = tints[corners]
        shaded[..., 3] *= np.repeat(alphas, 2)
        builder.add_quads(path[corners] + outward[corners] * np.repeat(offsets, 2)[:, None], shaded)
