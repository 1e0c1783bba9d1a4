"""Container, and those that give each child the same room."""

from operator import attrgetter

from ..._core.properties import export
from ..._core.rect import Rect2, RectLike, to_rect
from ..._core.signal import Signal, emit_if_used
from ..._core.vector import Vector2
from ..._resources.mesh import MeshBuilder
from ..._resources.styles.boxes import SIDES
from .control import Control

_ANCHORS, _OFFSETS = (attrgetter(*(f"_flv_{name}_{side}" for side in SIDES)) for name in ("anchor", "offset"))


class Container(Control):
    """A control that places its children. A script's own container does so when `sort_children` is emitted."""

    pre_sort_children = Signal[()]()
    sort_children = Signal[()]()

    mouse_filter = export(1, range=(0, 2))

    def queue_sort(self) -> None:
        """Has the children placed again before the frame ends."""
        self._fl_later(self._fl_sort)

    def fit_child_in_rect(self, child: Control, rect: RectLike) -> None:
        """Places a child within a rectangle as its size flags say, and resets its rotation and scale."""
        least, (position, room) = child.get_bound_minimum_size(), map(list, to_rect(rect))
        for axis, flags in enumerate((child.size_flags_horizontal, child.size_flags_vertical)):
            if not flags & Control.SIZE_FILL:
                spare, room[axis] = room[axis] - least[axis], least[axis]
                centered = spare // 2 if flags & Control.SIZE_SHRINK_CENTER else 0
                position[axis] += spare if flags & Control.SIZE_SHRINK_END else centered
        if child.rotation or child.scale != Vector2.ONE:
            child.rotation, child.scale = 0.0, Vector2.ONE
        if child._fl_rtl != self._fl_rtl:  # The container's direction decides the place, whatever the child's own.
            position[0] = self.size.x - position[0] - max(least.x, room[0])
        edges = (*position, *(least.max(room) + position))
        if any(_ANCHORS(child)) or _OFFSETS(child) != edges:  # Most children stay where they are.
            child._fl_set_sides("anchor", (0, 0, 0, 0))
            child._fl_set_edges(edges, Vector2.ZERO)

    def _fl_members(self) -> list[Control]:
        """The children that it places."""
        return [
            node for node in self.get_children() if isinstance(node, Control) and node.visible and not node.top_level
        ]

    def _fl_largest(self) -> Vector2:
        """The least size that holds any one of the children."""
        sizes = [Vector2.ZERO, *(child.get_bound_minimum_size() for child in self._fl_members())]
        return Vector2(*map(max, zip(*sizes, strict=True)))

    def _fl_arrange(self, children: list[Control]) -> None:
        """Hook: places the children."""

    def _fl_sort(self) -> None:
        if self.is_visible_in_tree():
            emit_if_used(self, "pre_sort_children")
            self._fl_arrange(self._fl_members())
            emit_if_used(self, "sort_children")

    def _fl_resized(self) -> None:
        self.queue_sort()

    def _fl_child_changed(self) -> None:
        self.update_minimum_size()
        self.queue_sort()

    def _fl_children_changed(self) -> None:
        self._fl_child_changed()
        super()._fl_children_changed()

    def _fl_restyle(self) -> None:
        super()._fl_restyle()
        self.queue_sort()

    def _fl_shown_or_hidden(self) -> None:
        self.queue_sort()
        super()._fl_shown_or_hidden()


class MarginContainer(Container):
    """Keeps its children in from its edges by the constants `margin_left`, `margin_top` and so on."""

    def _fl_margins(self) -> list[int]:
        return [self.get_theme_constant(f"margin_{side}") for side in SIDES]

    def _fl_measure(self) -> Vector2:
        return Rect2(Vector2.ZERO, self._fl_largest()).grow_individual(*self._fl_margins()).size

    def _fl_arrange(self, children: list[Control]) -> None:
        position, size = self._fl_area().grow_individual(*(-margin for margin in self._fl_margins()))
        for child in children:
            self.fit_child_in_rect(child, (position, size.floor()))


class PanelContainer(Container):
    """Draws the style box `panel`, and keeps its children within that box's margins."""

    mouse_filter = export(0, range=(0, 2))

    def _fl_measure(self) -> Vector2:
        return self._fl_largest() + self.get_theme_stylebox("panel").get_minimum_size()

    def _fl_arrange(self, children: list[Control]) -> None:
        for child in children:
            self.fit_child_in_rect(child, self.get_theme_stylebox("panel")._fl_inside(self.size))

    def _fl_paint(self, builder: MeshBuilder) -> None:
        self._fl_paint_box(builder, "panel")


class CenterContainer(Container):
    """Centres its children at their minimum size, or with `use_top_left` about its own corner."""

    use_top_left = export(False, changed="_fl_child_changed")

    def _fl_measure(self) -> Vector2:
        return Vector2.ZERO if self.use_top_left else self._fl_largest()

    def _fl_arrange(self, children: list[Control]) -> None:
        room = Vector2.ZERO if self.use_top_left else self.size
        for child in children:
            least = child.get_bound_minimum_size()
            self.fit_child_in_rect(child, (((room - least) / 2).floor(), least))


class AspectRatioContainer(Container):
    """Keeps its children's width at `ratio` times their height."""

    STRETCH_WIDTH_CONTROLS_HEIGHT, STRETCH_HEIGHT_CONTROLS_WIDTH, STRETCH_FIT, STRETCH_COVER = range(4)
    ALIGNMENT_BEGIN, ALIGNMENT_CENTER, ALIGNMENT_END = range(3)

    ratio = export(1.0, range=(1e-4, 1e4), changed="queue_sort")
    stretch_mode = export(2, range=(0, 3), changed="queue_sort")
    alignment_horizontal = export(1, range=(0, 2), changed="queue_sort")
    alignment_vertical = export(1, range=(0, 2), changed="queue_sort")

    def _fl_measure(self) -> Vector2:
        return self._fl_largest()

    def _fl_arrange(self, children: list[Control]) -> None:
        heights = self.size / (self.ratio, 1)
        height = (*heights, min(heights), max(heights))[self.stretch_mode]
        for child in children:
            size = child.get_bound_minimum_size().max((height * self.ratio, height))
            position = (self.size - size) * (self.alignment_horizontal / 2, self.alignment_vertical / 2)
            self.fit_child_in_rect(child, (position, size))
