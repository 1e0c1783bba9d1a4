"""Depth maps: how far each ray of a light gets before it meets an edge. Needs no GL.

A point light's rays go to evenly spaced points of a diamond, so a shader finds a pixel's ray with one division.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .forest import Mask
from .lighting_lamps import Lamp, Walls
from .occluders import Edges, reaching
from .quads import expand

BINS = 2048  # shadows.glsl agrees
FAR = 1e9
_FEW_EDGES = 128

_CLOCKWISE, _COUNTER_CLOCKWISE = 1, 2
_QUARTERS = (np.arange(BINS) + 0.5) * 4 / BINS
_RAYS = (1 - abs(abs(_QUARTERS - 2) - 1)) * np.sign(2 - _QUARTERS) + 1j * (1 - abs(_QUARTERS - 2))
_RAYS /= abs(_RAYS)


def bins_a_pixel(lamp: Lamp, blur: float) -> float:
    """How densely a directional light's rays lie, so that they cover the view with room for the blur."""
    return (BINS - 2 * blur - 2) / (2 * abs(lamp.centre))


def is_local(lamp: Lamp, walls: Walls) -> bool:
    """Whether a depth map holds only the edges near its lamp's box. One that holds all outlasts a spot's swinging."""
    return not lamp.sunward and (lamp.cone is None or len(walls.edges) > _FEW_EDGES)


def depth_maps(lamps: list[Lamp], walls: Walls, mask: int, blur: float) -> list[NDArray[np.float32] | None]:
    """For each ray: its length, then the least and greatest within `blur` bins of it. None if nothing is in the way.

    A sun or a local lamp comes alone. Others may come together, as few edges cost by the numpy call.
    """
    lamp, chosen = lamps[0], walls.light_masks & mask != 0
    if is_local(lamp, walls):
        left, top, right, bottom = lamp.box
        x, y = lamp.centre.real, lamp.centre.imag
        chosen &= reaching(walls.edges, complex(min(left, x), min(top, y)), complex(max(right, x), max(bottom, y)))
    edges, culls = walls.edges[chosen], walls.cull_modes[chosen]
    if not len(edges):
        return [None] * len(lamps)
    if lamp.sunward:
        rays, lengths = _parallel_hits((edges - lamp.centre) / -lamp.sunward, culls, bins_a_pixel(lamp, blur))
        near_enough = lengths >= -abs(lamp.centre) - lamp.reach
        rays, lengths = rays[near_enough], lengths[near_enough]
    else:
        rays, lengths = _radial_hits(edges - np.array([each.centre for each in lamps])[:, None, None], culls)
    if not len(rays):
        return [None] * len(lamps)
    depths = np.full((len(lamps), BINS), FAR, np.float32)
    np.minimum.at(depths.ravel(), rays, lengths.astype(np.float32))
    tables = np.zeros((len(lamps), BINS, 4), np.float32)
    tables[..., 0] = depths
    tables[..., 1], tables[..., 2] = (_sliding(depths, math.ceil(blur), pick) for pick in (np.minimum, np.maximum))
    return [table if least < FAR else None for table, least in zip(tables, depths.min(axis=1), strict=True)]


def _facing(edges: Edges, turns: NDArray[np.float64], culls: NDArray[np.int64]) -> tuple[Edges, Mask]:
    """The edges that are not culled, each made to run clockwise as the light sees it, and which those are."""
    clockwise = turns > 0
    kept = np.where(clockwise, culls != _COUNTER_CLOCKWISE, (turns < 0) & (culls != _CLOCKWISE))
    return np.where(clockwise[..., None], edges, edges[..., ::-1])[kept], kept


def _radial_hits(edges: Edges, culls: NDArray[np.int64]) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """There are the same edges for each light, as it sees them. The rays are numbered on from light to light."""
    edges, kept = _facing(edges, _cross(edges[..., 0], edges[..., 1]), culls)
    rise = edges.imag / (abs(edges.real) + abs(edges.imag))
    first, end = np.ceil(np.where(edges.real >= 0, 1 + rise, 3 - rise) * (BINS / 4) - 0.5).astype(np.intp).T
    counts = (end - first) % BINS
    counts[counts > BINS // 2 + 1] = 0  # An edge seen end on may round to the long way about.
    rays = expand(first, counts) & BINS - 1
    slants = _cross(_RAYS[rays], (edges[:, 1] - edges[:, 0]).repeat(counts))
    lengths = _cross(edges[:, 0], edges[:, 1]).repeat(counts) / np.maximum(slants, 1e-12)
    return rays + (kept.nonzero()[0] * BINS).repeat(counts), lengths


def _parallel_hits(
    edges: Edges, culls: NDArray[np.int64], density: float
) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """The light travels along the real axis."""
    edges, _ = _facing(edges, (edges[:, 1] - edges[:, 0]).imag, culls)
    places = edges.imag * density + (BINS / 2 - 0.5)
    first, end = np.ceil(places.clip(0, BINS)).astype(np.intp).T
    rays, which = expand(first, end - first), np.repeat(np.arange(len(edges)), end - first)
    slopes = (edges[:, 1] - edges[:, 0]).real / np.maximum(places[:, 1] - places[:, 0], 1e-12)
    return rays, edges.real[which, 0] + (rays - places[which, 0]) * slopes[which]


def _cross(a: Any, b: Any) -> NDArray[np.float64]:
    return np.asarray(a.real * b.imag - a.imag * b.real)


def _sliding(values: NDArray[np.float32], around: int, combine: np.ufunc) -> NDArray[np.float32]:
    """Each value combined with all within `around` places of it. Each row is a ring."""
    values, width = np.concatenate([values[:, BINS - around :], values, values[:, :around]], axis=1), 1
    while step := min(width, 2 * around + 1 - width):
        values, width = combine(values[:, :-step], values[:, step:]), width + step
    return values
