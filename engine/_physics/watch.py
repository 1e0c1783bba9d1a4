"""Finding the nodes that have moved, without running Python for those that have not."""

from collections.abc import Callable
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Listener = Callable[[], None]


class Store(Protocol):
    """The local transforms of a tree's nodes."""

    local: NDArray[np.complex64]  # (3, slots)

    def transform_version(self) -> object:
        """Differs from the last answer if any may have changed."""


class Watch:
    """Calls listeners when the local transform in a slot has changed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._listeners: dict[int, dict[Listener, None]] = {}
        self._seen = store.local.copy()
        self._watched = np.zeros(self._seen.shape[1], np.bool_)
        self._slots: NDArray[np.intp] | None = None
        self._version: object = None

    def add(self, slot: int, listener: Listener) -> None:
        """Starts to watch a slot."""
        if slot not in self._listeners:
            if slot >= len(self._watched):
                extra = self._store.local.shape[1] - len(self._watched)
                self._seen, self._watched = np.pad(self._seen, ((0, 0), (0, extra))), np.pad(self._watched, (0, extra))
            self._listeners[slot], self._watched[slot], self._slots = {}, True, None
            self._seen[:, slot] = self._store.local[:, slot]
        self._listeners[slot][listener] = None

    def remove(self, slot: int, listener: Listener) -> None:
        """Stops calling a listener for a slot."""
        del self._listeners[slot][listener]
        if not self._listeners[slot]:
            del self._listeners[slot]
            self._watched[slot], self._slots = False, None

    def poll(self) -> None:
        """Calls the listeners of every slot that has changed since the last look."""
        version = self._store.transform_version()
        if version != self._version:
            self._version, slots = version, self._all()
            now, before = self._store.local.take(slots, axis=1), self._seen.take(slots, axis=1)
            if now.tobytes() != before.tobytes():
                self._seen[:, slots] = now
                for slot in slots[(now != before).any(axis=0)].tolist():
                    for listener in self._listeners[slot]:
                        listener()

    def tell_others(self, slot: int, mover: Listener) -> None:
        """Calls a slot's listeners, but for the one that moved it."""
        if len(listeners := self._listeners[slot]) > 1:
            for listener in listeners:
                if listener != mover:
                    listener()

    def accept(self) -> None:
        """Takes the present transforms as seen."""
        self._version, slots = self._store.transform_version(), self._all()
        if len(slots) * 16 > (width := len(self._watched)):  # then one straight copy is the quicker
            self._seen[:] = self._store.local[:, :width]
        else:
            self._seen[:, slots] = self._store.local.take(slots, axis=1)

    def _all(self) -> NDArray[np.intp]:
        if self._slots is None:
            self._slots = np.flatnonzero(self._watched)
        return self._slots
