"""Whole-tree questions answered in numpy, for a forest given as an array of parents.

Index 0 is nobody: the parent of every root, and of itself.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Indices: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]
Levels: TypeAlias = list[tuple[Indices, Indices]]
"""Nodes with their parents, one entry for each depth from the top."""
Transforms: TypeAlias = NDArray[np.complex64]
"""Three rows: x axes, y axes and origins, each point a complex number."""

_CHUNK = 5000  # Larger temporaries come fresh from the system each time, which costs three times the arithmetic.


def nearest(parent: Indices, marked: Mask) -> Indices:
    """For each node, itself if it is marked, or else its nearest marked ancestor, or else 0."""
    if not marked.any():
        return np.zeros_like(parent)
    found = np.where(marked, np.arange(len(parent)), parent)
    while not np.array_equal(further := found[found], found):
        found = further
    return found


def accumulate(parent: Indices, values: NDArray[Any], combine: Callable[..., Any] = np.add) -> NDArray[Any]:
    """Each node's value combined with those of all its ancestors. `values[0]` must be neutral."""
    while parent.any():
        values = combine(values, values.take(parent, axis=0))
        parent = parent[parent]
    return values


def levels(parent: Indices) -> Levels:
    """The nodes that have a parent, grouped by depth."""
    depth = accumulate(parent, (parent != 0).astype(np.int16))
    by_depth = np.argsort(depth, kind="stable")
    return [(nodes, parent[nodes]) for nodes in np.split(by_depth, np.cumsum(np.bincount(depth))[:-1])[1:]]


def preorder(parent: Indices, sibling_key: NDArray[Any], before_parent: Mask | None = None) -> Indices:
    """Each node's place in a depth-first walk. A node marked `before_parent` comes, with its subtree, before it."""
    count = len(parent)
    size = np.ones(count, np.intp)
    size[0] = 0
    for nodes, parents in reversed(levels(parent)):
        np.add.at(size, parents, size[nodes])
    after = np.ones(count, np.intp) if before_parent is None else (~before_parent).astype(np.intp)
    siblings = np.argsort((parent * 2 + after) << 36 | sibling_key, kind="stable")
    sizes, family = size[siblings], parent[siblings]
    total = np.cumsum(sizes) - sizes
    is_first = np.concatenate(([True], family[1:] != family[:-1]))
    offset = np.empty(count, np.intp)
    offset[siblings] = total - np.maximum.accumulate(np.where(is_first, total, 0))
    offset += after
    offset[0] = 0
    place: Indices = accumulate(parent, offset)
    if before_parent is not None:
        np.add.at(place, parent[before_parent], size[before_parent])
    return place


def compose(local: Transforms, by_level: Levels, reuse: Transforms | None = None) -> Transforms:
    """Global transforms from local ones, written into `reuse` if that has the right shape."""
    result = reuse if reuse is not None and reuse.shape == local.shape else np.empty(local.shape, np.complex64)
    result[:] = local
    x_axes, y_axes, origins = result
    for all_nodes, all_parents in by_level:
        for start in range(0, len(all_nodes), _CHUNK):
            nodes, parents = all_nodes[start : start + _CHUNK], all_parents[start : start + _CHUNK]
            x_axis, y_axis = x_axes[parents], y_axes[parents]
            for row in (x_axes, y_axes, origins):
                own = row[nodes]
                placed = x_axis * own.real
                placed += y_axis * own.imag
                if row is origins:
                    placed += origins[parents]
                row[nodes] = placed
    return result
