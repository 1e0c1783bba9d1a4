"""The containers that line their children up: boxes, grids and flows."""

from collections.abc import Sequence
from typing import ClassVar

from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.vector import Vector2
from .containers import Container
from .control import Control


def along(axis: int, length: float, breadth: float) -> Vector2:
    """A vector from its parts along an axis and across it."""
    return Vector2(float(breadth), float(length)) if axis else Vector2(float(length), float(breadth))


def stretch_of(child: Control, axis: int) -> float | None:
    """A child's stretch ratio, or None if it does not expand along this axis."""
    flags = child.size_flags_vertical if axis else child.size_flags_horizontal
    return child.size_flags_stretch_ratio if flags & Control.SIZE_EXPAND else None


def share(room: float, least: Sequence[int], ratios: Sequence[float | None]) -> list[int]:
    """Whole lengths that fill `room`. Those with a ratio divide what the others leave, but keep their least."""
    lengths, stretching = list(least), {at: ratio for at, ratio in enumerate(ratios) if ratio}
    pool = max(int(room) - sum(least), 0) + sum(least[at] for at in stretching)
    while total := sum(stretching.values()):
        cramped = next((at for at, ratio in stretching.items() if pool * ratio / total < least[at]), None)
        if cramped is None:
            break
        pool -= least[cramped]
        del stretching[cramped]
    given, owed = 0, 0.0
    for at, ratio in stretching.items():
        owed += pool * ratio / total
        lengths[at] = int(owed + 1e-6) - given
        given += lengths[at]
    return lengths


def _least(children: Sequence[Control], axis: int) -> list[int]:
    return [int(child.get_bound_minimum_size()[axis]) for child in children]


class LinearContainer(Container):
    """The base of the containers that run across, or with `vertical` down."""

    _fl_fixed_axis: ClassVar[int | None] = None

    vertical = export(False, changed="_fl_child_changed")

    @property
    def _fl_axis(self) -> int:
        return int(self.vertical) if self._fl_fixed_axis is None else self._fl_fixed_axis


class BoxContainer(LinearContainer):
    """Puts its children in a row or column, the constant `separation` apart. Those that expand share what is left."""

    ALIGNMENT_BEGIN, ALIGNMENT_CENTER, ALIGNMENT_END = range(3)

    alignment = export(0, range=(0, 2), changed="queue_sort")

    def add_spacer(self, begin: bool) -> Control:
        """Adds an empty control that expands, at the beginning or the end."""
        flags = "size_flags_vertical" if self._fl_axis else "size_flags_horizontal"
        spacer = self.add_child(Control(mouse_filter=Control.MOUSE_FILTER_PASS, **{flags: Control.SIZE_EXPAND_FILL}))
        self.move_child(spacer, 0 if begin else -1)
        return spacer

    def _fl_measure(self) -> Vector2:
        children, axis = self._fl_members(), self._fl_axis
        gaps = self.get_theme_constant("separation") * max(len(children) - 1, 0)
        return along(axis, sum(_least(children, axis)) + gaps, max(_least(children, 1 - axis), default=0))

    def _fl_arrange(self, children: list[Control]) -> None:
        axis, gap = self._fl_axis, self.get_theme_constant("separation")
        room = int(self.size[axis]) - gap * (len(children) - 1)
        lengths = share(room, _least(children, axis), [stretch_of(child, axis) for child in children])
        at = max(room - sum(lengths), 0) * self.alignment // 2
        for child, length in zip(children, lengths, strict=True):
            self.fit_child_in_rect(child, Rect2(along(axis, at, 0), along(axis, length, int(self.size[1 - axis]))))
            at += length + gap


class HBoxContainer(BoxContainer):
    """Puts its children in a row."""

    _fl_fixed_axis = 0


class VBoxContainer(BoxContainer):
    """Puts its children in a column."""

    vertical = export(True)
    _fl_fixed_axis = 1


class GridContainer(Container):
    """Puts its children in rows of `columns`, the constants `h_separation` and `v_separation` apart."""

    columns = export(1, range=(1, 1 << 20), changed="_fl_child_changed")

    def _fl_tracks(self, children: list[Control], axis: int, room: float) -> tuple[list[int], int]:
        """The widths of the columns or the heights of the rows, and the gap between them."""
        columns, gap = self.columns, self.get_theme_constant("v_separation" if axis else "h_separation")
        tracks = [children[at::columns] for at in range(min(columns, len(children)))]
        if axis:
            tracks = [children[at : at + columns] for at in range(0, len(children), columns)]
        ratios = [1.0 if any(stretch_of(child, axis) is not None for child in track) else None for track in tracks]
        return share(room - gap * (len(tracks) - 1), [max(_least(track, axis)) for track in tracks], ratios), gap

    def _fl_measure(self) -> Vector2:
        tracks = (self._fl_tracks(self._fl_members(), axis, 0) for axis in (0, 1))
        return Vector2(*(float(sum(lengths) + gap * max(len(lengths) - 1, 0)) for lengths, gap in tracks))

    def _fl_arrange(self, children: list[Control]) -> None:
        (widths, across), (heights, down) = (self._fl_tracks(children, axis, self.size[axis]) for axis in (0, 1))
        waiting, y = iter(children), 0
        for height in heights:
            x = 0
            for width, child in zip(widths, waiting, strict=False):
                self.fit_child_in_rect(child, (x, y, width, height))
                x += width + across
            y += height + down


class FlowContainer(LinearContainer):
    """Puts its children in a row or column that wraps, the constants `h_separation` and `v_separation` apart."""

    ALIGNMENT_BEGIN, ALIGNMENT_CENTER, ALIGNMENT_END = range(3)
    LAST_WRAP_ALIGNMENT_INHERIT, LAST_WRAP_ALIGNMENT_BEGIN, LAST_WRAP_ALIGNMENT_CENTER = range(3)
    LAST_WRAP_ALIGNMENT_END = 3

    alignment = export(0, range=(0, 2), changed="queue_sort")
    last_wrap_alignment = export(0, range=(0, 3), changed="queue_sort")
    reverse_fill = export(False, changed="queue_sort")

    def get_line_count(self) -> int:
        """How many rows, or columns, the children take."""
        return len(self._fl_lines())

    def _fl_gap(self, axis: int) -> int:
        return self.get_theme_constant("v_separation" if axis else "h_separation")

    def _fl_lines(self) -> list[list[Control]]:
        axis, children, at = self._fl_axis, self._fl_members(), 0
        lines: list[list[Control]] = []
        for child, length in zip(children, _least(children, axis), strict=True):
            if not lines or at + length > self.size[axis]:
                lines.append([])
                at = 0
            lines[-1].append(child)
            at += length + self._fl_gap(axis)
        return lines

    def _fl_measure(self) -> Vector2:
        axis, lines = self._fl_axis, self._fl_lines()
        breadth = sum(max(_least(line, 1 - axis)) for line in lines) + self._fl_gap(1 - axis) * max(len(lines) - 1, 0)
        return along(axis, self._fl_largest()[axis], breadth)

    def _fl_resized(self) -> None:
        self._fl_child_changed()

    def _fl_arrange(self, children: list[Control]) -> None:
        axis, lines, across, previous_spare = self._fl_axis, self._fl_lines(), 0, 0
        gap = self._fl_gap(axis)
        for line in lines:
            room, breadth = int(self.size[axis]) - gap * (len(line) - 1), max(_least(line, 1 - axis))
            least = _least(line, axis)
            extra = share(room - sum(least), [0] * len(line), [stretch_of(child, axis) for child in line])
            spare = max(room - sum(least) - sum(extra), 0)
            at = spare * self.alignment // 2
            if self.last_wrap_alignment and line is lines[-1] and len(lines) > 1:  # relative to the line before
                at = (
                    previous_spare * self.alignment // 2
                    + (spare - previous_spare) * (self.last_wrap_alignment - 1) // 2
                )
            start = self.size[1 - axis] - across - breadth if self.reverse_fill else across
            for child, length in zip(line, map(sum, zip(least, extra, strict=True)), strict=True):
                self.fit_child_in_rect(child, Rect2(along(axis, at, start), along(axis, length, breadth)))
                at += length + gap
            across, previous_spare = across + breadth + self._fl_gap(1 - axis), spare


class HFlowContainer(FlowContainer):
    """Puts its children in rows that wrap."""

    _fl_fixed_axis = 0


class VFlowContainer(FlowContainer):
    """Puts its children in columns that wrap."""

    vertical = export(True)
    _fl_fixed_axis = 1
