"""Cutting the draw order into runs that each take one draw call."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .arrangement import Arrangement
from .forest import Indices, Mask
from .quads import QuadPool, expand
from .store import Flag, Store


@dataclass(slots=True)
class Run:
    """Consecutive quads that are drawn in the same way."""

    slot: int  # the first item, which speaks for all
    first: int
    count: int
    texture_key: int  # of a page or of a texture, in the atlas


class Batches:
    """The quads of a frame in order, and their runs by the surface that they are drawn on."""

    def __init__(
        self,
        store: Store,
        pool: QuadPool,
        arranged: Arrangement,
        items: Indices,
        own_texture: Mask,
        dividers: list[NDArray[Any]],
    ) -> None:
        """`items` are the visible ones in order, and `own_texture` marks those that cannot use an atlas page.

        Items that differ in any of the `dividers` go into different runs.
        """
        is_group = store.flags[: len(store.nodes)] & (Flag.GROUP | Flag.STENCIL) == Flag.GROUP
        counts = np.where(is_group, 1, store.quad_count[: len(is_group)])[items]
        if len(items) and counts.min() == counts.max() == 1:
            quads = store.first_quad[items]
        else:
            quads, items = expand(store.first_quad[items], counts), np.repeat(items, counts)
        self.entries = np.empty((len(items), 2), np.int32)
        self.entries[:, 0], self.entries[:, 1] = items, quads
        self.runs: dict[int, list[Run]] = {}
        if not len(items):
            return

        textures = pool.batch_keys[quads] if len(pool.batch_keys) else np.zeros(len(quads), np.int64)
        if own_texture.any() and len(pool.texture_keys):
            textures = np.where(own_texture[items], pool.texture_keys[quads], textures)
        alone = np.where(store.has(Flag.GROUP | Flag.COPIES), np.arange(len(is_group)), 0)
        differs = textures[1:] != textures[:-1]
        columns: list[NDArray[Any]] = [
            arranged.material,
            arranged.filter,
            arranged.repeat,
            arranged.clip,
            arranged.plane,
            arranged.repeater,
            *dividers,
        ]
        for column in (arranged.surface, *(each for each in (alone, *columns) if each.any())):
            values = column[items]
            differs |= values[1:] != values[:-1]
        starts = np.concatenate(([0], np.flatnonzero(differs) + 1))
        slots, sizes = items[starts], np.diff(starts, append=len(items))
        for surface, *run in np.stack([arranged.surface[slots], slots, starts, sizes, textures[starts]], 1).tolist():
            self.runs.setdefault(surface, []).append(Run(*run))
