"""Brings the GPU's copy of a tree up to date, doing only what has changed."""

from typing import Any

import numpy as np

from .._core.transform import Transform2D
from . import forest
from .arrangement import Arrangement
from .atlas import Atlas
from .batches import Batches
from .forest import Mask
from .interpolation import Interpolation
from .painter import CLAMP, needs_own_texture
from .quads import QuadPool
from .store import Store
from .tables import Table
from .view import ALL_LAYERS, View


class Frame:
    """The tables that the vertex shader pulls from, and the runs to draw."""

    arranged: Arrangement
    batches: Batches

    def __init__(self, store: Store, interpolation: Interpolation, atlas: Atlas) -> None:
        self._store, self._interpolation = store, interpolation
        self._pool = QuadPool(store, atlas)
        self.drawn = np.zeros((3, 0), np.complex64)  # global transforms, interpolated
        self.elevation = np.zeros(0, np.float32)  # above its plane, for each slot of a tree that has one
        self.unculled: dict[int, Mask] = {}  # for each cull mask that may hide something, the slots that it shows
        self._order, self._transforms, self._colors, self._places = Table(2, "i4"), Table(2), Table(4), Table(4)
        self.tables = {
            "fl_order": self._order,
            "fl_quads": self._pool.table,
            "fl_transforms": self._transforms,
            "fl_colors": self._colors,
            "fl_places": self._places,
        }
        self._content: object = None  # all that the batches depend on, but positions
        self._arrange()

    def refresh(self, views: list[View]) -> None:
        """Catches up with the store, for drawing these views."""
        store, all_repeat = self._store, any(view.repeat > CLAMP for view in views)
        self._pool.refresh()
        if self.arranged.version != store.order_version:
            self._arrange()
        arranged, count, placement = self.arranged, len(store.nodes), self._interpolation.version()
        self.item_count = count
        if self._transforms.is_outdated(placement):
            self._local = self._interpolation.local()
            self.drawn = forest.compose(self._local, store.item_levels(), self.drawn)
            self._transforms.write(self.drawn)
        if self._colors.is_outdated((store.color_version, arranged.version) if store.color_version else count):
            inherited = store.modulate[:count]
            if store.color_version and np.count_nonzero(inherited.take(arranged.up, axis=0) != 1):
                inherited = forest.accumulate(arranged.up, inherited, np.multiply)
            self._colors.write(inherited * store.self_modulate[:count])
        if self._has_planes and self._places.is_outdated((store.height_version, arranged.version)):
            self.elevation = elevation = forest.accumulate(arranged.up, store.elevation[:count])
            self._places.write(np.stack([arranged.foot, elevation, store.tilt[:count], elevation], 1, dtype=np.float32))

        unshared = [id(material) for material in self._materials if needs_own_texture(material)]
        moves = arranged.depends_on_positions and placement
        cull_masks = {view.cull_mask for view in views if store.has_layers or view.cull_mask != ALL_LAYERS}
        lights = (store.nodes[slot] for slot in store.lights)
        z_limits = {limit for light in lights for limit in (light.range_z_min, light.range_z_max + 1)}
        settings = unshared, all_repeat, cull_masks, z_limits
        content = arranged.version, store.visibility_version, self._pool.version, settings
        if not self._order.is_outdated((content, moves)):
            return
        order, only_moved, self._content = arranged.order(self._local), content == self._content, content
        if not (only_moved and self.batches.reorder(order)):
            own_texture = (arranged.repeat != CLAMP) if all_repeat else (arranged.repeat > CLAMP)
            for material in unshared:
                own_texture |= arranged.material == material
            self.unculled = {
                mask: store.shown_despite(store.visibility_layer[:count] & mask == 0) for mask in cull_masks
            }
            dividers: list[Any] = list(self.unculled.values())
            if z_limits:
                dividers += [store.light_mask[:count], np.searchsorted(sorted(z_limits), arranged.z, side="right")]
            self.batches = Batches(store, self._pool, arranged, order, store.visible(), own_texture, dividers)
        self._order.write(self.batches.entries)

    def transform_of(self, slot: int) -> Transform2D:
        """An item's global transform as it is drawn."""
        return Transform2D(*((point.real, point.imag) for point in self.drawn[:, slot].tolist()))

    def material_of(self, slot: int) -> Any:
        """The material that an item is drawn with, or None."""
        return self._store.nodes[self.arranged.material_owner(slot)].material if self.arranged.material[slot] else None

    def _arrange(self) -> None:
        self.arranged = arranged = Arrangement(self._store)
        self._has_planes = arranged.plane is not arranged.nobody
        self._materials = []
        if arranged.material is not arranged.nobody:
            users = np.flatnonzero(arranged.material)
            examples = users[np.unique(arranged.material[users], return_index=True)[1]]
            self._materials = [self.material_of(slot) for slot in examples.tolist()]
