"""The edges that cast shadows and stop particles. Needs no GL."""

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .forest import Indices, Mask, Transforms

if TYPE_CHECKING:
    from .store import Store

Edges = NDArray[np.complex128]
"""A row for each edge: its start and its end."""


class Outline(NamedTuple):
    """Edges in a node's own space. An occluding node's `_fl_outlines()` gives any number of these."""

    edges: Edges
    light_mask: int = 1
    cull_mode: int = 0  # as on OccluderPolygon2D
    stops_particles: bool = True


class Gathered(NamedTuple):
    """All the outlines of a tree, with a value for each edge."""

    edges: Edges
    owners: Indices
    light_masks: NDArray[np.int64]
    cull_modes: NDArray[np.int64]
    stop_particles: Mask

    def placed(self, transforms: Transforms) -> Edges:
        """The edges on their canvases, given every slot's global transform."""
        x_axes, y_axes, origins = transforms[:, self.owners, None]
        return np.asarray(x_axes * self.edges.real + y_axes * self.edges.imag + origins)


class Occluders:
    """The occluding nodes of one tree. A node is asked for its outlines only when they are needed after a change."""

    def __init__(self) -> None:
        self._outlines: dict[int, list[Outline] | None] = {}
        self._gathered: Gathered | None = None

    def changed(self, slot: int) -> None:
        """Notes that a node has entered the tree, or has new outlines."""
        if slot:
            self._outlines[slot] = self._gathered = None

    def remove(self, slot: int) -> None:
        """Notes that a node leaves the tree."""
        self._outlines.pop(slot, None)
        self._gathered = None

    def gather(self, nodes: list[Any]) -> Gathered:
        """Every edge."""
        if self._gathered is None:
            found = [(0, Outline(np.zeros((0, 2), complex)))]
            for slot, outlines in self._outlines.items():
                if outlines is None:
                    outlines = self._outlines[slot] = list(nodes[slot]._fl_outlines())
                found += [(slot, outline) for outline in outlines]
            facts = np.array([(slot, *outline[1:]) for slot, outline in found], np.int64)
            owners, masks, culls, stops = np.repeat(facts, [len(outline.edges) for _, outline in found], axis=0).T
            edges = np.concatenate([outline.edges for _, outline in found])
            self._gathered = Gathered(edges, owners, masks, culls, stops != 0)
        return self._gathered


def obstacles(store: "Store", slot: int) -> Edges:
    """The visible edges on a node's canvas that particles collide with."""
    gathered = store.occluders.gather(store.nodes)
    canvases = store.canvases()
    wanted = gathered.stop_particles & store.visible()[gathered.owners] & (canvases[gathered.owners] == canvases[slot])
    edges = gathered.placed(store.global_transforms())
    return edges.compress(wanted & (edges[:, 0] != edges[:, 1]), axis=0)


def reaching(edges: Edges, low: complex, high: complex) -> Mask:
    """Which edges have a bounding box that meets the box between two corners."""
    (x0, x1), (y0, y1) = edges.real.T, edges.imag.T
    across = (np.maximum(x0, x1) >= low.real) & (np.minimum(x0, x1) <= high.real)
    return np.asarray(across & (np.maximum(y0, y1) >= low.imag) & (np.minimum(y0, y1) <= high.imag))
