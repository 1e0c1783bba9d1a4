"""The ribbons behind particles."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._resources.particle_rules import Points


class Trails:
    """Where each particle has been. A ribbon is a chain of quads, each with one band of the texture."""

    def __init__(self, positions: Points, pieces: int) -> None:
        self._past = np.tile(positions, (pieces + 1, 1))  # a row for each moment, the newest first
        self._latest = positions.copy()
        self._since = 0.0  # the time since the newest row, in steps from one row to the next

    def begin(self, slots: NDArray[np.intp], positions: Points) -> None:
        """Gives new particles no past."""
        self._past[:, slots] = self._latest[slots] = positions

    def follow(self, positions: Points, share: float) -> None:
        """Notes where the particles are, after `share` of the time that a trail covers."""
        passed = share * (len(self._past) - 1)
        whole, self._since = divmod(self._since + passed, 1.0)
        if count := min(int(whole), len(self._past)):
            back = (self._since + np.arange(count)[:, None]) / passed
            self._past = np.concatenate([positions + (self._latest - positions) * back, self._past[:-count]])
        self._latest = positions.copy()

    def columns(
        self, heads: dict[str, NDArray[Any]], slots: NDArray[np.intp], positions: Points, band_height: float
    ) -> dict[str, NDArray[Any]]:
        """The copies that draw the trails of these slots, given those that would draw the particles alone."""
        past, pieces = self._past[:, slots], len(self._past) - 1
        joints = np.concatenate([positions[None, slots], past[1:] + (past[:-1] - past[1:]) * self._since]).T
        links, middles = (joints[:, 1:] - joints[:, :-1]).ravel(), (joints[:, 1:] + joints[:, :-1]).ravel() / 2
        columns = {name: np.repeat(values, pieces, axis=0) for name, values in heads.items()}
        columns["positions"] = middles.view(float).reshape(-1, 2)
        columns["rotations"] = np.angle(links) - math.pi / 2
        columns["scales"][:, 1] = abs(links) / band_height
        columns["frames"] = np.tile(np.arange(pieces), len(slots))
        return columns
