"""Path2D and PathFollow2D."""

import math

from ..._core.finite import finite
from ..._core.properties import export, refusal
from ..._core.scalars import clamp
from ..._resources.curve2d import Curve2D
from ..canvas.node2d import Node2D


class Path2D(Node2D):
    """Holds the curve that its PathFollow2D children move along. It draws nothing."""

    curve = export(Curve2D, changed="_fl_curve_changed")

    def _fl_curve_changed(self) -> None:
        if self.curve is not None:
            self.curve._fl_watch(self._fl_curve_changed)
        for node in self.get_children():
            if isinstance(node, PathFollow2D):
                node._fl_place()


class PathFollow2D(Node2D):
    """Stands `progress` units along the curve of its parent Path2D."""

    h_offset = export(0.0, changed="_fl_place")  # along the curve, or across the screen if it does not rotate
    v_offset = export(0.0, changed="_fl_place")  # to the right of the curve, or down the screen
    rotates = export(True, changed="_fl_place")
    cubic_interp = export(True, changed="_fl_place")
    loop = export(True)

    _fl_derived: tuple[str, ...] = ("progress_ratio",)
    _fl_progress = 0.0
    _fl_wanted_ratio: float | None = None  # given before there was a curve to measure

    @property
    def progress(self) -> float:
        """Units along the curve. It wraps round if `loop` is set, and else stops at the ends."""
        return self._fl_progress if self._fl_wanted_ratio is None else self._fl_wanted_ratio * self._fl_length()

    @progress.setter
    def progress(self, value: float) -> None:
        progress = self._fl_finite("progress", value)
        if length := self._fl_length():
            wrapped = progress % length if self.loop else clamp(progress, 0.0, length)
            progress = length if self.loop and wrapped < 1e-5 < abs(progress) else wrapped
        self._fl_progress, self._fl_wanted_ratio = progress, None
        self._fl_place()

    @property
    def progress_ratio(self) -> float:
        """`progress` as a share of the curve's length, from 0 to 1."""
        length = self._fl_length()
        return self.progress / length if length else self._fl_wanted_ratio or 0.0

    @progress_ratio.setter
    def progress_ratio(self, value: float) -> None:
        self._fl_wanted_ratio = self._fl_finite("progress_ratio", value)
        self._fl_place()

    def _fl_finite(self, name: str, value: float) -> float:
        try:
            return finite(value)
        except (TypeError, ValueError) as error:
            raise refusal(self, name, error) from None

    def _fl_curve(self) -> Curve2D | None:
        return self._fl_parent.curve if isinstance(self._fl_parent, Path2D) else None

    def _fl_length(self) -> float:
        curve = self._fl_curve()
        return curve.get_baked_length() if curve else 0.0

    def _fl_place(self) -> None:
        curve = self._fl_curve()
        if curve is None or not (length := curve.get_baked_length()):
            return
        if self._fl_wanted_ratio is not None:
            self.progress = self._fl_wanted_ratio * length
            return
        place, angle = curve._fl_at(self._fl_progress, self.cubic_interp)
        offset = complex(self.h_offset, self.v_offset)
        if self.rotates:
            self.rotation = angle
            offset *= complex(math.cos(angle), math.sin(angle))
        self.position = place.real + offset.real, place.imag + offset.imag

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self._fl_place()
