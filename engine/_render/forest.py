"""Whole-tree questions answered in numpy, for a forest given as an array of parents.

Index 0 is nobody: the parent of every root, and of itself.
"""

import itertools
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._core import accelerator
from .composing import compose_each

Indices: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]
Levels: TypeAlias = list[tuple[Indices, Indices, Indices]]
"""For each depth from the top: its nodes, the parent of each, and those parents once each."""
Transforms: TypeAlias = NDArray[np.complex64]
"""Three rows: x axes, y axes and origins, each point a complex number."""

IDENTITY: Transforms = np.array([[1], [1j], [0]], np.complex64)

_CHUNK = 5000  # Larger temporaries come fresh from the system each time, which costs three times the arithmetic.


def nearest(parent: Indices, marked: Mask) -> Indices:
    """For each node, itself if it is marked, or else its nearest marked ancestor, or else 0."""
    tops = marked.nonzero()[0]
    if not len(tops):
        return np.zeros(len(parent), np.intp)
    found = parent.copy()
    found[tops] = tops
    while np.count_nonzero((further := found.take(found)) != found):
        found = further
    return found


def accumulate(parent: Indices, values: NDArray[Any], combine: Callable[..., Any] = np.add) -> NDArray[Any]:
    """Each node's value combined with those of all its ancestors. `values[0]` must be neutral."""
    while np.count_nonzero(parent):
        values = combine(values, values.take(parent, axis=0))
        parent = parent.take(parent)
    return values


def levels(parent: Indices) -> Levels:
    """The nodes that have a parent, grouped by depth."""
    branches, branch_of, above = _branches(parent)
    depths = accumulate(above, (branches != 0).astype(np.int16))  # of their children
    if len(branches) == 1:
        return []
    depth = depths.take(branch_of)
    by_depth = depth.argsort(kind="stable")
    ends = depth.take(by_depth).searchsorted(np.arange(1, depths.max() + 2, dtype=np.int16)).tolist()
    parents = parent.take(by_depth)
    spans = enumerate(itertools.pairwise(ends), 1)
    return [(by_depth[start:end], parents[start:end], branches[depths == level]) for level, (start, end) in spans]


def preorder(parent: Indices, sibling_key: NDArray[Any], before_parent: Mask | None = None) -> Indices:
    """Each node's place in a depth-first walk. A node marked `before_parent` comes, with its subtree, before it."""
    branches, branch_of, above = _branches(parent)
    below, ancestors = np.bincount(branch_of).astype(np.float64), above
    while np.count_nonzero(ancestors):  # Each round doubles the generations that have been counted.
        below += np.bincount(ancestors, below, len(below))
        below[0], ancestors = 0, ancestors.take(ancestors)
    size = np.ones(len(parent), np.intp)
    size[branches] += below.astype(np.intp)
    size[0] = 0
    keys = parent << 37 | sibling_key
    if before_parent is not None:
        keys |= (~before_parent).astype(np.int64) << 36
    siblings = keys.argsort(kind="stable")
    sizes = size.take(siblings)
    totals = sizes.cumsum() - sizes
    place = np.empty(len(parent), np.intp)
    place[siblings] = totals
    eldest = totals.take(parent.take(siblings).searchsorted(branches))
    place -= eldest.take(branch_of)
    place += 1 if before_parent is None else ~before_parent
    place[0] = 0
    place += accumulate(above, place.take(branches)).take(branch_of)
    if before_parent is not None:
        np.add.at(place, parent[before_parent], size[before_parent])
    return place


def _branches(parent: Indices) -> tuple[Indices, Indices, Indices]:
    """The small forest of the nodes that have children: those nodes, each node's parent in it, and its own parents."""
    number = np.zeros(len(parent), np.intp)
    number[parent] = 1
    branches = number.astype(np.bool_).nonzero()[0]
    number[branches] = np.arange(len(branches))
    branch_of = number.take(parent)
    return branches, branch_of, branch_of.take(branches)


def compose(local: Transforms, by_level: Levels, reuse: Transforms | None = None) -> Transforms:
    """Global transforms from local ones, written into `reuse` if that has the right shape."""
    result = reuse if reuse is not None and reuse.shape == local.shape else np.empty(local.shape, np.complex64)
    result[:] = local
    floats = result.view(np.float32)
    for nodes, parents, distinct in by_level:
        if len(distinct) == 1 and result[:, distinct.item()].tolist() == [1, 1j, 0]:  # It only groups its children.
            continue
        if not accelerator.problem:
            compose_each(floats, nodes, parents)
        elif np.count_nonzero(result.take(distinct, axis=1) != IDENTITY):
            for start in range(0, len(nodes), _CHUNK):
                compose_together(result, nodes[start : start + _CHUNK], parents[start : start + _CHUNK])
    return result


def compose_together(transforms: Transforms, nodes: Indices, parents: Indices) -> None:
    """What `compose_each` does, to the last bit."""
    x_axes, y_axes, origins = transforms
    x_axis, y_axis = x_axes.take(parents), y_axes.take(parents)
    for row in (x_axes, y_axes, origins):
        own = row.take(nodes)
        placed = x_axis * own.real
        placed += y_axis * own.imag
        if row is origins:
            placed += origins.take(parents)
        row[nodes] = placed
