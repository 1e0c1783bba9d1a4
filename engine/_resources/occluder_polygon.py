"""OccluderPolygon2D."""

import numpy as np
from numpy.typing import NDArray

from .._core.properties import export, to_points
from .resource import Resource


class OccluderPolygon2D(Resource):
    """An outline that casts shadows. Culling the way that it is wound lets light into it, and shadows only beyond."""

    CULL_DISABLED, CULL_CLOCKWISE, CULL_COUNTER_CLOCKWISE = range(3)

    polygon = export((), convert=to_points, changed="emit_changed")
    closed = export(True, changed="emit_changed")
    cull_mode = export(0, range=(0, 2), changed="emit_changed")

    def _fl_edges(self) -> NDArray[np.complex128]:
        """The start and end of each edge, as an (n, 2) array of complex numbers."""
        points = np.array(self.polygon, float).view(complex).ravel()
        edges = np.stack([points, np.roll(points, -1)], axis=1)
        return edges if self.closed and len(points) > 2 else edges[:-1]
