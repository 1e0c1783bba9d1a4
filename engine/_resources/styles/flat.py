"""StyleBoxFlat."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._core.color import Color
from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.vector import Vector2
from ..mesh import Mesh, MeshBuilder
from .boxes import SIDES, ExpandingBox, by_side

_CORNERS = ("top_left", "top_right", "bottom_right", "bottom_left")
_INWARD = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)])
_SIDES_OF_CORNERS = np.array([(0, 1), (2, 1), (2, 3), (0, 3)])
_MAX_MESHES = 64

Floats = NDArray[np.float64]


class StyleBoxFlat(ExpandingBox):
    """A box drawn without a texture: a colour, borders, round corners, a lean and a shadow."""

    bg_color = export(Color(0.6, 0.6, 0.6), changed="emit_changed")
    skew = export(Vector2.ZERO, changed="emit_changed")
    border_width_left = export(0, changed="emit_changed")
    border_width_top = export(0, changed="emit_changed")
    border_width_right = export(0, changed="emit_changed")
    border_width_bottom = export(0, changed="emit_changed")
    border_color = export(Color(0.8, 0.8, 0.8), changed="emit_changed")
    border_blend = export(False, changed="emit_changed")
    corner_radius_top_left = export(0, changed="emit_changed")
    corner_radius_top_right = export(0, changed="emit_changed")
    corner_radius_bottom_right = export(0, changed="emit_changed")
    corner_radius_bottom_left = export(0, changed="emit_changed")
    corner_detail = export(8, range=(1, 128), changed="emit_changed")
    shadow_color = export(Color(0, 0, 0, 0.6), changed="emit_changed")
    shadow_size = export(0, changed="emit_changed")
    shadow_offset = export(Vector2.ZERO, changed="emit_changed")
    anti_aliasing = export(True, changed="emit_changed")
    anti_aliasing_size = export(1.0, range=(0.01, 10.0), changed="emit_changed")

    _fl_meshes: dict[Any, Mesh | None] | None = None  # controls of one size share a mesh

    def set_border_width(self, margin: int, width: int) -> None:
        """Sets the border's width on a `SIDE_`."""
        setattr(self, f"border_width_{SIDES[margin]}", width)

    def set_corner_radius(self, corner: int, radius: int) -> None:
        """Sets the radius of one corner, counted clockwise from 0 at the top left."""
        setattr(self, f"corner_radius_{_CORNERS[corner]}", radius)

    def set_border_width_all(self, width: int) -> None:
        """Sets all four border widths."""
        self._fl_set_sides("border_width", width)

    def set_corner_radius_all(self, radius: int) -> None:
        """Sets all four corner radii."""
        for corner in _CORNERS:
            setattr(self, f"corner_radius_{corner}", radius)

    def emit_changed(self) -> None:
        """Has the controls that use this box drawn again."""
        self._fl_meshes = None
        super().emit_changed()

    def _fl_own_margin(self, side: int) -> float:
        return float(by_side(self, "border_width")[side])

    def _fl_paint(self, builder: MeshBuilder, rect: Rect2, oversampling: float = 1.0) -> None:
        if self._fl_meshes is None or len(self._fl_meshes) >= _MAX_MESHES:
            self._fl_meshes = {}
        if (key := (rect, oversampling)) not in self._fl_meshes:
            area = rect.grow_individual(*by_side(self, "expand_margin"))
            self._fl_meshes[key] = self._fl_build(area, oversampling) if area.has_area() else None
        if mesh := self._fl_meshes[key]:
            builder.add_mesh(mesh)

    def _fl_build(self, area: Rect2, oversampling: float) -> Mesh | None:
        borders = np.maximum(by_side(self, "border_width"), 0.0)
        borders *= np.tile(np.minimum(np.array(area.size) / np.maximum(borders[:2] + borders[2:], 1e-9), 1), 2)
        radii = np.maximum([getattr(self, f"corner_radius_{corner}") for corner in _CORNERS], 0.0)
        radii *= min((np.tile(area.size, 2) / np.maximum(radii + np.roll(radii, -1), 1e-9)).min(), 1)
        detail = self.corner_detail if radii.any() else 0
        smooth = self.anti_aliasing and (detail > 0 or bool(self.skew))
        feather = self.anti_aliasing_size / oversampling / 2 * smooth
        builder = MeshBuilder()

        def add(bands: list[tuple[Any, Color]], offset: Vector2, filled: bool) -> None:
            """Shades from each contour to the next, going inward."""
            rings = [self._fl_contour(area, radii, np.zeros(4) + inset, detail) + offset for inset, _ in bands]
            for at in range(len(bands) - 1):
                (outer, inner), (first, second) = rings[at : at + 2], (bands[at][1], bands[at + 1][1])
                if (first.a > 0 or second.a > 0) and not np.array_equal(outer, inner):
                    quads = np.stack([outer, np.roll(outer, -1, 0), np.roll(inner, -1, 0), inner], axis=1)
                    builder.add_quads(quads, [first, first, second, second])
            if filled and bands[-1][1].a > 0:  # The contour starts at the left, so halves face each other.
                top, bottom = rings[-1][: 2 * detail + 2], rings[-1][: 2 * detail + 1 : -1]
                builder.add_quads(np.stack([top[:-1], top[1:], bottom[1:], bottom[:-1]], axis=1), bands[-1][1])

        if self.shadow_size > 0:
            shadow = [(-self.shadow_size, Color(self.shadow_color, 0)), (0, self.shadow_color)]
            add(shadow, self.shadow_offset, self.draw_center)
        fill = self.bg_color if self.draw_center else Color(self.border_color, 0)
        if not borders.any():
            add([(-feather, Color(fill, 0)), (feather, fill)], Vector2.ZERO, True)
            return builder.build()
        edge, soft = self.border_color, np.minimum(feather, borders / 2)
        inside = np.maximum(borders + soft, feather)
        if self.draw_center and not borders.all():  # A side with no border still needs its soft edge.
            add([(np.where(borders, inside, -feather), Color(fill, 0)), (inside, fill)], Vector2.ZERO, False)
        rim = [(-soft, Color(edge, 0)), (soft, edge), *([] if self.border_blend else [(borders - soft, edge)])]
        add([*rim, (borders + soft, fill)], Vector2.ZERO, False)
        add([(inside, fill)], Vector2.ZERO, True)
        return builder.build()

    def _fl_contour(self, area: Rect2, radii: Floats, inset: Floats, detail: int) -> Floats:
        """Points clockwise around the box, moved inward on each side by `inset`."""
        low, high = np.add(area.position, inset[:2]), np.subtract(area.end, inset[2:])
        low, high = np.minimum(low, (low + high) / 2), np.maximum(high, (low + high) / 2)
        reach = np.maximum(radii - inset[_SIDES_OF_CORNERS].min(axis=1), 0)[:, None] * bool(detail)
        reach = np.minimum(reach, (high - low) * np.maximum(radii[:, None] / area.size, 0.5))
        centers = np.concatenate([low, high])[_SIDES_OF_CORNERS] + reach * _INWARD
        angles = (np.arange(2, 6)[:, None] + np.linspace(0, 1, detail + 1)) * math.pi / 2
        points = (centers[:, None] + reach[:, None] * np.stack([np.cos(angles), np.sin(angles)], axis=2)).reshape(-1, 2)
        return np.asarray(points - (points - area.get_center())[:, ::-1] * self.skew)
