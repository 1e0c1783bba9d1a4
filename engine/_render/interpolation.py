"""Drawing between two physics ticks."""

import numpy as np
from numpy.typing import NDArray

from .._core.transform import Transform2D
from . import forest
from .store import Flag, Store


class Interpolation:
    """Remembers what the last tick moved. A node that was also moved outside a tick is drawn where it is."""

    def __init__(self, store: Store) -> None:
        self.fraction = 1.0  # how much of the last tick has been shown
        self._store = store
        self._before = store.local[:, :0]
        self._before_version: object = None
        self._slots = np.zeros(0, np.intp)
        self._from = self._to = self._before

    def begin_tick(self) -> None:
        """Notes where everything is."""
        version = self._store.transform_version()
        if version != self._before_version:
            self._before, self._before_version = self._store.local[:, : len(self._store.nodes)].copy(), version
        self._store.forget_jumps()

    def end_tick(self) -> None:
        """Finds what has moved since `begin_tick`."""
        if self._store.transform_version() == self._before_version:
            self.forget()
            return
        now = self._store.local[:, : self._before.shape[1]]
        self._slots = np.flatnonzero((now != self._before).any(axis=0))
        self._from, self._to = self._before[:, self._slots], now[:, self._slots]

    def forget(self) -> None:
        """Has everything drawn where it is."""
        self._slots = self._slots[:0]
        self._store.forget_jumps()

    def version(self) -> object:
        """Differs from the last answer if `local` may give something else."""
        return self._store.transform_version(), self._active() and (self.fraction, self._store.jumps)

    def local(self) -> NDArray[np.complex64]:
        """The local transforms to draw."""
        store = self._store
        local = store.local[:, : len(store.nodes)]
        if not self._active():
            return local
        slots = self._slots
        blend = (local[:, slots] == self._to).all(axis=0) & (store.jumped[slots] == 0)
        blend &= forest.nearest(store.item_parents(), store.has(Flag.STEADY))[slots] == 0
        local = local.copy()
        local[:, slots[blend]] = _between(self._from[:, blend], self._to[:, blend], self.fraction)
        return local

    def of(self, slot: int, current: Transform2D) -> Transform2D:
        """One node's local transform as it is drawn."""
        if not self._active() or slot not in self._slots:
            return current
        return Transform2D(*((point.real, point.imag) for point in self.local()[:, slot].tolist()))

    def _active(self) -> bool:
        return self.fraction < 1.0 and len(self._slots) > 0


def _between(start: NDArray[np.complex64], end: NDArray[np.complex64], weight: float) -> NDArray[np.complex64]:
    result = start + (end - start) * np.float32(weight)
    # Axes keep their length while they turn, and one that turned by over a quarter is a flip, which is shown at once.
    lengths = abs(start[:2]) + (abs(end[:2]) - abs(start[:2])) * weight
    result[:2] *= lengths / np.maximum(abs(result[:2]), 1e-12)
    flipped = ((start[:2] * end[:2].conj()).real < 0).any(axis=0)
    result[:2, flipped] = end[:2, flipped]
    return result
