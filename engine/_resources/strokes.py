"""Turning lines into quads. A line is a row of ribs across it, and points are complex numbers."""

import math
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .mesh import MeshBuilder
from .texture import Texture2D

Plane: TypeAlias = NDArray[np.complex128]
Floats: TypeAlias = NDArray[np.float64]

SHARP, BEVEL, ROUND = range(3)  # joints; caps are none, box and round
NO_CAP, BOX = range(2)


class Style(NamedTuple):
    """The corners and ends of a line, numbered as on Line2D."""

    joint: int = SHARP
    begin_cap: int = NO_CAP
    end_cap: int = NO_CAP
    sharp_limit: float = 4.0
    round_precision: int = 8


class Ribs(NamedTuple):
    """Each rib runs from `middle + left * half` to `middle + right * half`."""

    point: NDArray[np.intp]  # the point of the path that it belongs to
    middle: Plane
    left: Plane
    right: Plane
    half: Floats
    distance: Floats  # along the line
    spread: Floats  # the share of the line's width that it spans: less than 1 in a round cap
    opacity: Floats


def as_complex(points: ArrayLike) -> Plane:
    """Pairs as complex numbers."""
    pairs = np.ascontiguousarray(points, np.float64)
    if pairs.size and pairs.shape[-1] != 2:
        raise ValueError(f"expected points with an x and a y, not an array of shape {pairs.shape}")
    return pairs.reshape(-1).view(np.complex128)


def as_pairs(points: Any) -> Floats:
    """Complex numbers as pairs, along a new last axis."""
    return np.ascontiguousarray(points, np.complex128)[..., None].view(np.float64)


def ribs_along(path: Plane, widths: ArrayLike, style: Style, *, closed: bool, soft: bool) -> Ribs | None:
    """The ribs of a line, or None if it goes nowhere. The last point of a `closed` path repeats its first."""
    kept = np.flatnonzero(np.concatenate([[True], abs(np.diff(path)) > 1e-9]))
    if len(kept) < 2:
        return None
    half, path = abs(np.broadcast_to(np.asarray(widths, float), len(path))[kept]) / 2, path[kept]
    steps = np.diff(path)
    before, after = np.append(steps[-1 if closed else 0], steps), np.append(steps, steps[0 if closed else -1])
    turn, normal = np.angle(after / before), -1j * before / abs(before)
    reach = 1 / np.maximum(np.cos(turn / 2), 1e-9)
    mitre = normal * np.exp(0.5j * turn) * reach
    fits = half * np.sqrt(reach**2 - 1) <= np.minimum(abs(before), abs(after))  # the inner edges meet

    # A corner that is not pointed is a fan of ribs about its inner side, so that nothing is covered twice.
    pointed = (abs(turn) < 1e-6) | (style.joint == SHARP) & fits & (reach <= style.sharp_limit)
    pieces = np.ceil(abs(turn) * style.round_precision / math.pi).astype(np.intp) if style.joint == ROUND else 1
    counts = np.where(pointed, 1, pieces + 1)
    counts[0] = 1  # A closed line's first corner is drawn at its end.
    at = np.repeat(np.arange(len(path)), counts)
    remaining = (np.cumsum(counts)[at] - 1 - np.arange(len(at))) / np.maximum(counts - 1, 1)[at]
    fan = normal[at] * np.exp(1j * turn[at] * (1 - remaining))
    outer, inner = np.where(pointed[at], mitre[at], fan), np.where(fits[at], mitre[at], fan)
    left, right = np.where(turn[at] > 0, (outer, -inner), (inner, -outer))
    distance, ones = np.append(0, np.cumsum(abs(steps))), np.ones(len(at))
    ribs = Ribs(kept[at], path[at], left, right, half[at], distance[at], ones, ones)
    if closed or not (soft or style.begin_cap or style.end_cap):
        return ribs
    begin = _cap(Ribs._make(column[:1] for column in ribs), -1, style.begin_cap, style.round_precision, soft)
    end = _cap(Ribs._make(column[-1:] for column in ribs), 1, style.end_cap, style.round_precision, soft)
    return Ribs._make(np.concatenate([a[::-1], b[1:-1], c]) for a, b, c in zip(begin, ribs, end, strict=True))


def _cap(rib: Ribs, sign: int, kind: int, precision: int, soft: bool) -> Ribs:
    """What stands in for the rib at one end, from the line outward."""
    outward, half = rib.left * 1j * sign, float(rib.half[0])
    if kind == ROUND:
        angles = np.linspace(0, math.pi / 2, max(precision // 2, 1) + 1)
        beyond, spread = np.sin(angles), np.cos(angles)
        left, right = outward * beyond + rib.left * spread, outward * beyond + rib.right * spread
        rib = rib._replace(left=left, right=right, distance=rib.distance + sign * beyond * half, spread=spread)
    else:
        beyond = half * kind + np.array([-0.5, 0.5] if soft else [0.0])
        beyond = np.append(0.0, beyond) if beyond[0] > 0 else beyond
        opacity = np.append(np.ones(len(beyond) - 1), float(not soft))
        rib = rib._replace(middle=rib.middle + outward * beyond, distance=rib.distance + sign * beyond, opacity=opacity)
    return Ribs(*np.broadcast_arrays(*rib))


def add_ribs(
    builder: MeshBuilder,
    ribs: Ribs,
    colors: ArrayLike,
    u: ArrayLike = 0.0,
    texture: Texture2D | None = None,
    *,
    soft: bool,
    joined: bool = True,
) -> None:
    """Fills between ribs, in one colour or one for each point of the path. Unless `joined`, they go in pairs."""
    palette = np.asarray(colors, np.float32).reshape(-1, 4)
    half = ribs.half[:, None]
    if soft:  # The edge fades out over one unit, half of it inside the line.
        sides, strength = np.array([0, 0, 1, 1]), np.array([0, 1, 1, 0]) * np.minimum(half * 2, 1)
        half = np.maximum(half + np.array([0.5, -0.5, -0.5, 0.5]), 0)
    else:
        sides, strength = np.array([0, 1]), np.ones((1, 2))
    points = ribs.middle[:, None] + np.where(sides, ribs.right[:, None], ribs.left[:, None]) * half
    tints = np.empty((*points.shape, 4), np.float32)
    tints[:] = palette[ribs.point, None] if len(palette) > 1 else palette
    tints[..., 3] *= strength * ribs.opacity[:, None]
    uvs = np.reshape(u, (-1, 1)) + 1j * (0.5 + (sides - 0.5) * ribs.spread[:, None])
    add_grid(builder, points, tints, as_pairs(uvs), texture, step=1 if joined else 2)


def add_grid(
    builder: MeshBuilder, points: Plane, colors: Any, uvs: Any, texture: Texture2D | None, *, step: int = 1
) -> None:
    """Fills the cells between every `step`th row of points and the next. Each point has a colour and a UV."""
    rows, columns = points.shape
    firsts = np.arange(0, rows - 1, step)[:, None] * columns + np.arange(columns - 1)
    corners = firsts.reshape(-1, 1) + np.array([0, columns, columns + 1, 1])
    places, colors, uvs = as_pairs(points).reshape(-1, 2), colors.reshape(-1, 4), uvs.reshape(-1, 2)
    if texture is None:
        builder.add_quads(places[corners], colors[corners], uvs[corners])
    else:
        builder.add_triangles(places, corners[:, [0, 1, 2, 0, 2, 3]], colors, uvs, texture)


def add_polyline(builder: MeshBuilder, path: Plane, colors: ArrayLike, width: float, *, soft: bool) -> None:
    """Adds a line with pointed corners. It is closed if it ends where it began."""
    closed = len(path) > 3 and abs(path[0] - path[-1]) < 1e-6
    if len(path) > 1 and (ribs := ribs_along(path, width, Style(), closed=closed, soft=soft)):
        add_ribs(builder, ribs, colors, soft=soft)


def add_segments(builder: MeshBuilder, ends: Plane, colors: ArrayLike, width: float, *, soft: bool) -> None:
    """Adds a straight line for each pair of points, in one colour or one for each pair."""
    steps = ends[1::2] - ends[::2]
    normals = np.repeat(-1j * steps / np.maximum(abs(steps), 1e-12), 2)
    ones = np.ones(len(ends))
    ribs = Ribs(np.arange(len(ends)) // 2, ends, normals, -normals, ones * width / 2, ones, ones, ones)
    add_ribs(builder, ribs, colors, soft=soft, joined=False)


def add_fringe(
    builder: MeshBuilder,
    outline: Plane,
    colors: ArrayLike,
    uvs: ArrayLike = (0.5, 0.5),
    texture: Texture2D | None = None,
    *,
    inward: bool = False,
) -> None:
    """Adds a band that fades out over one unit around a filled outline, to smooth its edge."""
    ring = np.append(outline, outline[:1])
    if (ribs := ribs_along(ring, 0.0, Style(), closed=True, soft=False)) is None:
        return
    clockwise = (ring[:-1].conj() * ring[1:]).imag.sum() > 0
    away = ribs.left if clockwise != inward else ribs.right
    source = np.repeat(ribs.point[:, None] % len(outline), 2, axis=1)
    tints = np.broadcast_to(np.asarray(colors, np.float32).reshape(-1, 4), (len(outline), 4))[source]
    tints[:, 1, 3] = 0
    points = np.stack([ribs.middle, ribs.middle + away / np.maximum(abs(away) / 2, 1)], axis=1)
    add_grid(builder, points, tints, np.broadcast_to(uvs, (len(outline), 2))[source], texture)
