"""MultiSprite2D."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._core.properties import Property, export
from ..._core.rect import Rect2
from ..._render.copies import COLUMNS, Copies
from ..._render.store import Flag
from ..._resources.mesh import MeshBuilder
from ..._resources.texture import Texture2D
from .sprite import Picture2D


def _column(components: int) -> Property[Any, Any]:
    def convert(value: Any) -> NDArray[Any] | None:
        if value is None:
            return None
        array = value if isinstance(value, np.ndarray) else np.array(value, np.float32)
        row = (components,) if components > 1 else ()
        if array.size and (not array.ndim or array.shape[1:] != row):
            raise ValueError(f"expected an array of shape {('n', *row)}, not {array.shape}")
        return array.reshape(-1, *row) if not array.size else array

    return export(None, convert=convert)


class MultiSprite2D(Picture2D):
    """Draws one texture many times from numpy arrays, with no Python for each sprite.

    The arrays are read at every draw, so change them in place or assign new ones. `positions` decides how many
    sprites there are, and the others are optional. float32 is fastest. With `y_sort_enabled` they are drawn by y.
    `texture`, `hframes`, `vframes`, `centered`, `offset`, `flip_h` and `flip_v` apply to all, as in Sprite2D.
    """

    texture = export(Texture2D, changed="queue_redraw")
    hframes = export(1, range=(1, 16384), changed="queue_redraw")
    vframes = export(1, range=(1, 16384), changed="queue_redraw")

    positions = _column(2)  # (n, 2), in this node's space
    rotations = _column(1)  # (n,) radians
    scales = _column(2)  # (n, 2)
    colors = _column(4)  # (n, 4), which multiply the texture
    frames = _column(1)  # (n,) cells of the sheet
    elevations = _column(1)  # on a PerspectivePlane
    custom = _column(4)  # a shader's INSTANCE_CUSTOM

    _fl_own_flags = Flag.ITEM | Flag.COPIES

    def _fl_paint(self, builder: MeshBuilder) -> None:
        if self.texture is not None:
            size = self.texture.get_size() / (self.hframes, self.vframes)
            self._fl_paint_picture(builder, self.texture, Rect2((0, 0), size))

    def _fl_copies(self) -> Copies:
        if self.positions is None:
            return Copies({"positions": np.zeros((0, 2))})
        columns = {name: values for name in COLUMNS if (values := getattr(self, name)) is not None}
        for name, values in columns.items():
            if len(values) != len(self.positions):
                raise ValueError(f"{self!r} has {len(self.positions)} positions but {len(values)} {name}")
        if self.y_sort_enabled:
            order = np.argsort(self.positions[:, 1], kind="stable")
            columns = {name: values.take(order, axis=0) for name, values in columns.items()}
        return Copies(columns, self.hframes)
