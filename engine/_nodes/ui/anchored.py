"""The part of Control that decides its rectangle."""

import math
from collections.abc import Callable
from typing import Any

from ..._core.finite import finite
from ..._core.properties import export, refusal
from ..._core.rect import Rect2
from ..._core.signal import Signal, emit_if_used
from ..._core.transform import Transform2D, compose
from ..._core.vector import Vector2, VectorLike, to_vector
from ..._resources.styles.boxes import SIDES, by_side
from ..._tree.node import callback
from .themed import ThemedItem

# The anchors left, top, right and bottom of each preset.
_PRESETS = (
    *((0, 0, 0, 0), (1, 0, 1, 0), (0, 1, 0, 1), (1, 1, 1, 1)),
    *((0, 0.5, 0, 0.5), (0.5, 0, 0.5, 0), (1, 0.5, 1, 0.5), (0.5, 1, 0.5, 1), (0.5, 0.5, 0.5, 0.5)),
    *((0, 0, 0, 1), (0, 0, 1, 0), (1, 0, 1, 1), (0, 1, 1, 1), (0.5, 0, 0.5, 1), (0, 0.5, 1, 0.5), (0, 0, 1, 1)),
)
_GROWTH_SHARES = (1.0, 0.0, 0.5)  # of the missing size, how much goes before the start, by grow direction
_UNLIMITED = Vector2(math.inf, math.inf)


class AnchoredItem(ThemedItem):
    """Each edge lies at its anchor, a share of the parent's size, plus its offset. It never shrinks below a minimum."""

    PRESET_TOP_LEFT, PRESET_TOP_RIGHT, PRESET_BOTTOM_LEFT, PRESET_BOTTOM_RIGHT = range(4)
    PRESET_CENTER_LEFT, PRESET_CENTER_TOP, PRESET_CENTER_RIGHT, PRESET_CENTER_BOTTOM, PRESET_CENTER = range(4, 9)
    PRESET_LEFT_WIDE, PRESET_TOP_WIDE, PRESET_RIGHT_WIDE, PRESET_BOTTOM_WIDE = range(9, 13)
    PRESET_VCENTER_WIDE, PRESET_HCENTER_WIDE, PRESET_FULL_RECT = range(13, 16)
    PRESET_MODE_MINSIZE, PRESET_MODE_KEEP_WIDTH, PRESET_MODE_KEEP_HEIGHT, PRESET_MODE_KEEP_SIZE = range(4)
    GROW_DIRECTION_BEGIN, GROW_DIRECTION_END, GROW_DIRECTION_BOTH = range(3)
    SIZE_SHRINK_BEGIN, SIZE_FILL, SIZE_EXPAND, SIZE_EXPAND_FILL, SIZE_SHRINK_CENTER = range(5)
    SIZE_SHRINK_END = 8
    LAYOUT_DIRECTION_INHERITED, LAYOUT_DIRECTION_APPLICATION_LOCALE, LAYOUT_DIRECTION_LTR = range(3)
    LAYOUT_DIRECTION_RTL, LAYOUT_DIRECTION_SYSTEM_LOCALE = range(3, 5)
    ANCHOR_BEGIN, ANCHOR_END = range(2)

    resized = Signal[()]()
    item_rect_changed = Signal[()]()
    minimum_size_changed = Signal[()]()
    maximum_size_changed = Signal[()]()
    size_flags_changed = Signal[()]()

    custom_minimum_size = export(Vector2.ZERO, changed="update_minimum_size")
    custom_maximum_size = export(Vector2(-1.0, -1.0), changed="_fl_maximum_changed")  # negative: none on that axis
    propagate_maximum_size = export(False, changed="_fl_maximum_changed")  # whether it limits the children too
    layout_direction = export(0, range=(0, 4), changed="_fl_spread_theme")
    layout_mode = export(0, range=(0, 3))  # which fields Godot's editor shows
    anchor_left = export(0.0, convert=finite, changed="_fl_start_anchor_moved")
    anchor_top = export(0.0, convert=finite, changed="_fl_start_anchor_moved")
    anchor_right = export(0.0, convert=finite, changed="_fl_end_anchor_moved")
    anchor_bottom = export(0.0, convert=finite, changed="_fl_end_anchor_moved")
    offset_left = export(0.0, convert=finite, changed="_fl_place")
    offset_top = export(0.0, convert=finite, changed="_fl_place")
    offset_right = export(0.0, convert=finite, changed="_fl_place")
    offset_bottom = export(0.0, convert=finite, changed="_fl_place")
    grow_horizontal = export(1, range=(0, 2), changed="_fl_place")
    grow_vertical = export(1, range=(0, 2), changed="_fl_place")
    rotation = export(0.0, convert=finite, changed="_fl_push_transform")
    scale = export(Vector2.ONE, changed="_fl_push_transform")
    pivot_offset = export(Vector2.ZERO, changed="_fl_push_transform")
    pivot_offset_ratio = export(Vector2.ZERO, changed="_fl_push_transform")
    size_flags_horizontal = export(1, range=(0, 15), changed="_fl_size_flags_changed")
    size_flags_vertical = export(1, range=(0, 15), changed="_fl_size_flags_changed")
    size_flags_stretch_ratio = export(1.0, range=(0.0, 1e9), changed="_fl_size_flags_changed")

    _fl_derived: tuple[str, ...] = ("position", "size", "global_position", "rotation_degrees", "anchors_preset")
    _fl_position = _fl_size = Vector2.ZERO
    _fl_minimum: Vector2 | None = None  # None until it is next needed
    _fl_announced_minimum: Vector2 | None = None
    _fl_most = _UNLIMITED
    _fl_rtl = False

    @callback
    def _get_minimum_size(self) -> VectorLike:
        """Gives the least size that a script's own control needs. Call `update_minimum_size` when that changes."""
        return Vector2.ZERO

    @property
    def position(self) -> Vector2:
        """The top left corner, in the parent."""
        return self._fl_position

    @position.setter
    def position(self, value: VectorLike) -> None:
        self._fl_set_rect(self._fl_checked("position", value), self._fl_size)

    @property
    def size(self) -> Vector2:
        """Width and height."""
        return self._fl_size

    @size.setter
    def size(self, value: VectorLike) -> None:
        self._fl_set_rect(self._fl_position, self._fl_checked("size", value).max(self._fl_least()).min(self._fl_most))

    @property
    def global_position(self) -> Vector2:
        """The top left corner, on the canvas."""
        return self.get_global_transform().origin

    @global_position.setter
    def global_position(self, value: VectorLike) -> None:
        parent, point = self._fl_parent_item(), self._fl_checked("global_position", value)
        local = parent.get_global_transform().affine_inverse() * point if parent else point
        self.position = self._fl_position + (local - self.get_transform().origin)

    @property
    def rotation_degrees(self) -> float:
        """Degrees clockwise about the pivot."""
        return math.degrees(self.rotation)

    @rotation_degrees.setter
    def rotation_degrees(self, value: float) -> None:
        self.rotation = math.radians(value)

    @property
    def anchors_preset(self) -> int:
        """The `PRESET_` that the anchors match, or -1. Setting it sets anchors, offsets and grow directions."""
        anchors = tuple(by_side(self, "anchor"))
        return _PRESETS.index(anchors) if anchors in _PRESETS else -1

    @anchors_preset.setter
    def anchors_preset(self, preset: int) -> None:
        if preset == -1:
            return
        anchors = self._fl_preset(preset)
        self.grow_horizontal, self.grow_vertical = ({0: 1, 2: 0}.get(anchors[at] + anchors[at + 2], 2) for at in (0, 1))
        # Outside a tree the size is what the offsets say: the minimum is not known yet, and growing takes care of it.
        left, top, right, bottom = by_side(self, "offset")
        size = self._fl_size if self._fl_tree else Vector2(right - left, bottom - top).max((0, 0))
        self._fl_set_sides("anchor", anchors)
        self._fl_fit_preset(anchors, size if preset <= self.PRESET_CENTER else self._fl_least(0), 0)

    def set_position(self, position: VectorLike) -> None:
        """Sets `position`."""
        self.position = position

    def set_size(self, size: VectorLike) -> None:
        """Sets `size`."""
        self.size = size

    def reset_size(self) -> None:
        """Shrinks to the minimum size."""
        self.size = Vector2.ZERO

    def set_anchor(
        self, side: int, anchor: float, keep_offset: bool = False, push_opposite_anchor: bool = True
    ) -> None:
        """Moves one anchor. The edge stays where it is, unless `keep_offset` has it follow."""
        anchors, opposite = by_side(self, "anchor"), (side + 2) % 4
        anchors[side] = finite(anchor)
        if anchors[side % 2] > anchors[side % 2 + 2]:
            anchors[side] = anchors[opposite] = anchors[side if push_opposite_anchor else opposite]
        self._fl_move_anchors(anchors, keep_edges=not keep_offset)

    def set_offset(self, side: int, offset: float) -> None:
        """Sets one edge's distance from its anchor."""
        setattr(self, f"offset_{SIDES[side]}", offset)

    def get_anchor(self, side: int) -> float:
        """One edge's anchor."""
        return float(by_side(self, "anchor")[side])

    def get_offset(self, offset: int) -> float:
        """The distance from its anchor of the edge on a `SIDE_`."""
        return float(by_side(self, "offset")[offset])

    def set_anchor_and_offset(
        self, side: int, anchor: float, offset: float, push_opposite_anchor: bool = False
    ) -> None:
        """Sets one edge's anchor, and its distance from that."""
        self.set_anchor(side, anchor, False, push_opposite_anchor)
        self.set_offset(side, offset)

    def set_anchors_preset(self, preset: int, keep_offsets: bool = False) -> None:
        """Moves all anchors. The edges stay where they are, unless `keep_offsets` has them follow."""
        self._fl_move_anchors(self._fl_preset(preset), keep_edges=not keep_offsets)

    def set_offsets_preset(self, preset: int, resize_mode: int = 0, margin: int = 0) -> None:
        """Moves the control to a preset's place, `margin` from the parent's edges, and leaves the anchors."""
        least, size = self.get_minimum_size(), self._fl_size
        kept = Vector2(size.x if resize_mode & 1 else least.x, size.y if resize_mode & 2 else least.y)
        self._fl_fit_preset(self._fl_preset(preset), kept, margin)

    def set_anchors_and_offsets_preset(self, preset: int, resize_mode: int = 0, margin: int = 0) -> None:
        """Moves both the anchors and the control to a preset's place."""
        self.set_anchors_preset(preset)
        self.set_offsets_preset(preset, resize_mode, margin)

    def get_rect(self) -> Rect2:
        """Where it lies in the parent, with its scale but not its rotation."""
        return Rect2(self.get_transform().origin, self.scale * self._fl_size)

    def get_global_rect(self) -> Rect2:
        """Where it lies on the canvas, with its scale but not its rotation."""
        transform = self.get_global_transform()
        return Rect2(transform.origin, transform.get_scale() * self._fl_size)

    def get_parent_area_size(self) -> Vector2:
        """The size that anchors are shares of."""
        parent = self._fl_parent_item()
        if self._fl_tree is None:
            return Vector2.ZERO
        if isinstance(parent, AnchoredItem):
            return parent._fl_size
        # A sprite lends its picture's size.
        area: Rect2 = self.get_viewport_rect() if parent is None else getattr(parent, "get_rect", Rect2)()
        return area.size

    def get_minimum_size(self) -> Vector2:
        """The least size that the content needs."""
        return self._fl_measure().max(self._get_minimum_size())

    def get_combined_minimum_size(self) -> Vector2:
        """The greater of the content's minimum and `custom_minimum_size`."""
        if self._fl_minimum is None:
            self._fl_minimum = to_vector(self.get_minimum_size().max(self.custom_minimum_size))
        return self._fl_minimum

    def get_combined_maximum_size(self) -> Vector2:
        """The lesser of `custom_maximum_size` and what the parent passes on; -1 on an axis with no limit."""
        return Vector2(*(-1.0 if math.isinf(most) else most for most in self._fl_most))

    def get_bound_minimum_size(self) -> Vector2:
        """The combined minimum size, but no more than the maximum: the room that a container gives it at least."""
        least = self.get_combined_minimum_size()
        return least if self._fl_most is _UNLIMITED else least.min(self._fl_most)

    def update_minimum_size(self) -> None:
        """Has the minimum size worked out again, and containers follow, before the frame ends."""
        item: object = self
        while isinstance(item, AnchoredItem) and item._fl_minimum is not None:
            item._fl_minimum, item = None, item._fl_parent_item()
        if self._fl_tree is None:
            self._fl_place()
        self._fl_later(self._fl_apply_minimum)

    def is_layout_rtl(self) -> bool:
        """Whether it is laid out from right to left."""
        if self.layout_direction or not isinstance(self._fl_parent, AnchoredItem):
            return self.layout_direction == self.LAYOUT_DIRECTION_RTL
        return self._fl_parent.is_layout_rtl()

    def get_transform(self) -> Transform2D:
        """The way from this control's space to its parent's."""
        pivot = self.pivot_offset + self.pivot_offset_ratio * self._fl_size
        return compose(self.rotation, self.scale, 0.0, self._fl_position + pivot).translated_local(-pivot)

    def _fl_is_upright(self) -> bool:
        return not self.rotation and self.scale == Vector2.ONE

    def _fl_from_parent(self, point: Vector2) -> Vector2 | None:
        """A point of the parent in this control's space; None if a scale of zero has flattened that."""
        if self._fl_is_upright():
            return point - self._fl_position
        transform = self.get_transform()
        return transform.affine_inverse() * point if transform.determinant() else None

    def _fl_measure(self) -> Vector2:
        """Hook: the least size that this kind of control needs."""
        return Vector2.ZERO

    def _fl_resized(self) -> None:
        """Hook: the size has changed."""

    def _fl_child_changed(self) -> None:
        """Hook: a child control came, went, was shown or hidden, or asks for other room."""

    def _fl_later(self, job: Callable[[], None]) -> None:
        """Runs one of its own methods, once, when layout is next settled."""
        raise NotImplementedError

    def _fl_refresh(self) -> None:
        """What it shows has changed, and perhaps the room that this needs."""
        self.queue_redraw()
        self.update_minimum_size()

    def _fl_restyle(self) -> None:
        super()._fl_restyle()
        self.update_minimum_size()
        if self._fl_rtl != self.is_layout_rtl():
            self._fl_place()
            self._fl_tell_parent()

    def _fl_least(self, outside_tree: float = 1.0) -> Vector2:
        """The minimum size. Outside a tree no theme is known, so only `custom_minimum_size` can count."""
        return self.get_combined_minimum_size() if self._fl_tree else self.custom_minimum_size * outside_tree

    def _fl_checked(self, name: str, value: VectorLike) -> Vector2:
        try:
            return to_vector(value)
        except (TypeError, ValueError) as error:
            raise refusal(self, name, error) from None

    def _fl_preset(self, preset: int) -> Any:
        if preset not in range(len(_PRESETS)):
            raise ValueError(f"{self!r}: {preset!r} is not one of Control's PRESET_ values")
        return _PRESETS[preset]

    def _fl_set_sides(self, prefix: str, values: Any) -> None:
        for side, value in zip(SIDES, values, strict=True):
            setattr(self, f"_flv_{prefix}_{side}", float(value))

    def _fl_edges(self, room: Vector2) -> list[float]:
        pairs = zip(by_side(self, "anchor"), by_side(self, "offset"), strict=True)
        return [anchor * room[side % 2] + offset for side, (anchor, offset) in enumerate(pairs)]

    def _fl_set_edges(self, edges: Any, room: Vector2) -> None:
        anchors = by_side(self, "anchor")
        self._fl_set_sides("offset", [edges[side] - anchors[side] * room[side % 2] for side in range(4)])
        self._fl_place()

    def _fl_set_rect(self, position: Vector2, size: Vector2) -> None:
        room, (x, y) = self.get_parent_area_size(), position
        x = room.x - x - size.x if self._fl_rtl else x
        self._fl_set_edges((x, y, x + size.x, y + size.y), room)

    def _fl_move_anchors(self, anchors: Any, *, keep_edges: bool) -> None:
        room = self.get_parent_area_size()
        edges = self._fl_edges(room)
        self._fl_set_sides("anchor", anchors)
        self._fl_set_edges(edges if keep_edges else self._fl_edges(room), room)

    def _fl_fit_preset(self, anchors: Any, size: Vector2, margin: float) -> None:
        room, edges = self.get_parent_area_size(), [0.0] * 4
        for axis in (0, 1):
            start, end = anchors[axis], anchors[axis + 2]
            edges[axis] = (room[axis] - size[axis] - 2 * margin) * start + margin
            edges[axis + 2] = edges[axis] + size[axis] if start == end else room[axis] - margin
        self._fl_set_edges(edges, room)

    def _fl_start_anchor_moved(self) -> None:
        left, top, right, bottom = by_side(self, "anchor")
        self._fl_move_anchors((left, top, max(left, right), max(top, bottom)), keep_edges=False)

    def _fl_end_anchor_moved(self) -> None:
        left, top, right, bottom = by_side(self, "anchor")
        self._fl_move_anchors((min(left, right), min(top, bottom), right, bottom), keep_edges=False)

    def _fl_place(self) -> None:
        """Works out the rectangle from anchors, offsets and the minimum size."""
        room = self.get_parent_area_size()
        left, top, right, bottom = self._fl_edges(room)
        asked = Vector2(right - left, bottom - top)
        size = asked.max(self._fl_least())
        size = size if self._fl_most is _UNLIMITED else size.min(self._fl_most)
        x, y = (left, top) - (size - asked) * (_GROWTH_SHARES[self.grow_horizontal], _GROWTH_SHARES[self.grow_vertical])
        self._fl_rtl = self._fl_tree is not None and self.is_layout_rtl()
        position = Vector2(room.x - x - size.x if self._fl_rtl else x, y)
        resized = not size.is_equal_approx(self._fl_size)
        if not resized and position == self._fl_position:
            return
        self._fl_position, self._fl_size = position, size
        if self._fl_tree is None:
            return
        self._fl_push_transform()
        if resized:
            self.queue_redraw()
            self._fl_resized()
            for node in (*self.get_children(), *self._fl_parts):
                if not node._fl_freed and node._fl_tree and isinstance(node, AnchoredItem):
                    node._fl_place()
            emit_if_used(self, "resized")
        if not self._fl_freed:
            emit_if_used(self, "item_rect_changed")

    def _fl_push_transform(self) -> None:
        if self._fl_tree is not None:
            self._fl_store.set_transform(self._fl_slot, self._fl_shown_transform())

    def _fl_shown_transform(self) -> Transform2D:
        if AnchoredItem._fl_is_upright(self):
            return compose(0.0, Vector2.ONE, 0.0, self._fl_snapped())
        return AnchoredItem.get_transform(self)

    def _fl_maximum_changed(self) -> None:
        self._fl_find_most()
        self.update_minimum_size()
        self._fl_place()
        self._fl_tell_parent()
        for node in self.get_children():
            if isinstance(node, AnchoredItem):
                node._fl_maximum_changed()

    def _fl_find_most(self) -> None:
        most, parent = (
            Vector2(*(math.inf if own < 0 else own for own in self.custom_maximum_size)),
            self._fl_parent_item(),
        )
        if isinstance(parent, AnchoredItem) and parent.propagate_maximum_size:
            most = most.min(parent._fl_most)
        if most != self._fl_most:
            self._fl_most = _UNLIMITED if most == _UNLIMITED else most
            emit_if_used(self, "maximum_size_changed")

    def _fl_snapped(self) -> Vector2:
        """Where an upright control is drawn: whole units keep text and borders sharp."""
        return (self._fl_position + Vector2(0.5, 0.5)).floor()

    def _fl_apply_minimum(self) -> None:
        if not self.is_visible_in_tree():
            return
        minimum = self.get_combined_minimum_size()
        self._fl_place()
        if not self._fl_freed and minimum != self._fl_announced_minimum:
            self._fl_announced_minimum = minimum
            self._fl_tell_parent()
            emit_if_used(self, "minimum_size_changed")

    def _fl_tell_parent(self) -> None:
        if isinstance(self._fl_parent, AnchoredItem):
            self._fl_parent._fl_child_changed()

    def _fl_size_flags_changed(self) -> None:
        self._fl_tell_parent()
        emit_if_used(self, "size_flags_changed")

    def _fl_push_order(self) -> None:
        super()._fl_push_order()
        if self._fl_tree is not None:  # `top_level` decides what the anchors refer to
            self._fl_later(self._fl_place)

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self._fl_minimum = self._fl_announced_minimum = None
        self._fl_find_most()
        self._fl_place()
        self._fl_resized()
        self.update_minimum_size()

    def _fl_entered_with_children(self) -> None:
        super()._fl_entered_with_children()
        self.update_minimum_size()
        self._fl_place()

    def _fl_shown_or_hidden(self) -> None:
        self.update_minimum_size()
        self._fl_tell_parent()
        super()._fl_shown_or_hidden()
