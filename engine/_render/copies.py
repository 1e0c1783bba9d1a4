"""One quad drawn many times, from arrays."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

COLUMNS = {"positions": 2, "rotations": 1, "scales": 2, "colors": 4, "frames": 1, "elevations": 1, "custom": 4}
"""The numbers that each copy has in each array. The shader knows them in this order."""


@dataclass
class Copies:
    """What a node with `Flag.COPIES` returns from `_fl_copies()`, each frame."""

    columns: dict[str, NDArray[Any]]  # any of COLUMNS, each with a row for every copy; positions are required
    sheet_columns: int = 1  # frames in a row of the sheet, whose first frame the node's quad shows
    on_canvas: bool = False  # the positions are global

    def __len__(self) -> int:
        return len(self.columns["positions"])

    def as_floats(self, name: str) -> NDArray[np.float32]:
        """One column, as the GPU takes it."""
        return np.asarray(self.columns[name], np.float32)
