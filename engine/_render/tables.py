"""Arrays that a shader reads by index."""

from typing import Any

import moderngl
import numpy as np
from numpy.typing import NDArray

from .device import context

WIDTH = 1024
"""Texels in a row; `fl_at` in the shaders agrees."""


class Table:
    """A data texture that grows as needed."""

    def __init__(self, components: int, dtype: str = "f4") -> None:
        self._components, self._dtype = components, dtype
        self.texture = self._allocate(1)
        self._version: object = object()

    def is_outdated(self, version: object) -> bool:
        """Whether this version differs from the one last asked about."""
        outdated, self._version = version != self._version, version
        return outdated

    def write(self, values: NDArray[Any], start: int = 0) -> None:
        """Uploads an array of 32-bit values. Those before texel `start` are known to be there already."""
        texels = np.ascontiguousarray(values).reshape(-1).view(np.uint32).reshape(-1, self._components)
        rows, rest = divmod(len(texels), WIDTH)
        if rows >= self.texture.height:
            self.texture, start = self._allocate(rows + rows // 8 + 1), 0
        first = start // WIDTH
        if rows > first:
            self.texture.write(texels[first * WIDTH : rows * WIDTH], (0, first, WIDTH, rows - first))
        if rest:
            self.texture.write(texels[rows * WIDTH :], (0, rows, rest, 1))

    def _allocate(self, rows: int) -> moderngl.Texture:
        texture = context().texture((WIDTH, rows), self._components, dtype=self._dtype)
        texture.filter = moderngl.NEAREST, moderngl.NEAREST
        return texture
