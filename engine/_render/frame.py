"""Brings the GPU's copy of a tree up to date, doing only what has changed."""

from typing import Any

import numpy as np

from .._core.transform import Transform2D
from . import forest
from .arrangement import Arrangement
from .atlas import Atlas
from .batches import Batches
from .interpolation import Interpolation
from .painter import needs_own_texture
from .quads import QuadPool
from .store import Store
from .tables import Table


class Frame:
    """The tables that the vertex shader pulls from, and the runs to draw."""

    arranged: Arrangement
    batches: Batches

    def __init__(self, store: Store, interpolation: Interpolation, atlas: Atlas) -> None:
        self._store, self._interpolation = store, interpolation
        self._pool = QuadPool(store, atlas)
        self.drawn = np.zeros((3, 0), np.complex64)  # global transforms, interpolated
        self._order, self._transforms, self._colors, self._places = Table(2, "i4"), Table(2), Table(4), Table(4)
        self.tables = {
            "fl_order": self._order,
            "fl_quads": self._pool.table,
            "fl_transforms": self._transforms,
            "fl_colors": self._colors,
            "fl_places": self._places,
        }
        self._arrange()

    def refresh(self, *, all_repeat: bool) -> None:
        """Catches up with the store. `all_repeat` says that some viewport repeats textures by default."""
        store = self._store
        self._pool.refresh()
        if self.arranged.version != store.order_version:
            self._arrange()
        arranged, count, placement = self.arranged, len(store.nodes), self._interpolation.version()
        self.item_count = count
        if self._transforms.is_outdated(placement):
            self._local = self._interpolation.local()
            self.drawn = forest.compose(self._local, store.item_levels(), self.drawn)
            self._transforms.write(self.drawn)
        if self._colors.is_outdated((store.color_version, arranged.version)):
            inherited = store.modulate[:count]
            if inherited.min() < 1 or inherited.max() > 1:
                inherited = forest.accumulate(arranged.up, inherited, np.multiply)
            self._colors.write(inherited * store.self_modulate[:count])
        if self._has_planes and self._places.is_outdated((store.height_version, arranged.version)):
            elevation = forest.accumulate(arranged.up, store.elevation[:count])
            self._places.write(np.stack([arranged.foot, elevation, store.tilt[:count], elevation], 1, dtype=np.float32))

        unshared = [id(material) for material in self._materials if needs_own_texture(material)]
        moves = arranged.depends_on_positions and placement
        if self._order.is_outdated(
            (arranged.version, store.visibility_version, self._pool.version, moves, unshared, all_repeat)
        ):
            order = arranged.order(self._local)
            own_texture = (arranged.repeat > 1) | (arranged.repeat == 0) & all_repeat
            if unshared:
                own_texture |= np.isin(arranged.material, unshared)
            self.batches = Batches(store, self._pool, arranged, order[arranged.visible()[order]], own_texture)
            self._order.write(self.batches.entries)

    def transform_of(self, slot: int) -> Transform2D:
        """An item's global transform as it is drawn."""
        return Transform2D(*((point.real, point.imag) for point in self.drawn[:, slot].tolist()))

    def material_of(self, slot: int) -> Any:
        """The material that an item is drawn with, or None."""
        return self._store.nodes[self.arranged.material_owner[slot]].material if self.arranged.material[slot] else None

    def _arrange(self) -> None:
        self.arranged = arranged = Arrangement(self._store)
        self._has_planes = bool(arranged.plane.any())
        users = np.flatnonzero(arranged.material)
        examples = users[np.unique(arranged.material[users], return_index=True)[1]]
        self._materials = [self.material_of(slot) for slot in examples.tolist()]
