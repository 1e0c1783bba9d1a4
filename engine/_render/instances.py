"""The values that items give to instance uniforms. Needs no GL."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

UNSET = 3e38
"""Leaves a uniform at its default; `FL_LOAD` in the shaders agrees."""


class InstanceValues:
    """A column of four numbers for each name that some item has set."""

    def __init__(self) -> None:
        self._columns: dict[str, NDArray[np.float32]] = {}
        self._versions: dict[str, int] = {}

    def write(self, slot: int, name: str, numbers: Sequence[float] | None) -> None:
        """Sets an item's four numbers, or with None takes them away."""
        self._column(name, slot + 1)[slot] = UNSET if numbers is None else numbers
        self._versions[name] = self._versions.get(name, 0) + 1

    def version(self, names: Sequence[str]) -> int:
        """Rises with each change to these columns."""
        return sum(self._versions.get(name, 0) for name in names)

    def gather(self, names: Sequence[str], count: int) -> NDArray[np.float32]:
        """These columns side by side, for the first `count` slots."""
        return np.stack([self._column(name, count)[:count] for name in names], axis=1)

    def _column(self, name: str, count: int) -> NDArray[np.float32]:
        column = self._columns.get(name)
        if column is None or len(column) < count:
            longer = np.full((count * 2, 4), UNSET, np.float32)
            if column is not None:
                longer[: len(column)] = column
            column = self._columns[name] = longer
        return column
