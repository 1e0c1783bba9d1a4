"""The part of Control that moves its picture without touching the layout."""

from ..._core.finite import finite
from ..._core.properties import export
from ..._core.transform import Transform2D, compose
from ..._core.vector import Vector2
from .anchored import AnchoredItem


class ShiftedItem(AnchoredItem):
    """Has a second transform, which containers leave alone: the one to animate on a control that they place."""

    offset_transform_enabled = export(False, changed="_fl_push_transform")
    offset_transform_position = export(Vector2.ZERO, changed="_fl_push_transform")
    offset_transform_position_ratio = export(Vector2.ZERO, changed="_fl_push_transform")  # shares of the size
    offset_transform_rotation = export(0.0, convert=finite, changed="_fl_push_transform")
    offset_transform_scale = export(Vector2.ONE, changed="_fl_push_transform")
    offset_transform_pivot = export(Vector2.ZERO, changed="_fl_push_transform")
    offset_transform_pivot_ratio = export(Vector2(0.5, 0.5), changed="_fl_push_transform")
    offset_transform_visual_only = export(True)  # the mouse finds it where it would be without

    def get_transform(self) -> Transform2D:
        """The way from this control's space to its parent's."""
        placed = super().get_transform()
        return placed * self._fl_shift() if self._fl_shifts_input() else placed

    def _fl_shift(self) -> Transform2D:
        pivot = self.offset_transform_pivot + self.offset_transform_pivot_ratio * self._fl_size
        origin = self.offset_transform_position + self.offset_transform_position_ratio * self._fl_size + pivot
        return compose(self.offset_transform_rotation, self.offset_transform_scale, 0.0, origin).translated_local(
            -pivot
        )

    def _fl_shifts_input(self) -> bool:
        return self.offset_transform_enabled and not self.offset_transform_visual_only

    def _fl_is_upright(self) -> bool:
        return not self._fl_shifts_input() and super()._fl_is_upright()

    def _fl_shown_transform(self) -> Transform2D:
        placed = super()._fl_shown_transform()
        return placed * self._fl_shift() if self.offset_transform_enabled else placed
