"""Who touches whom, and the signals that say so."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any

from ..._core.signal import emit_if_used
from ..._tree import lifecycle
from ..canvas.node2d import Node2D

if TYPE_CHECKING:
    from ..._physics.space import Space


class Touchable(Node2D):
    """The base of what areas and contact monitors can report: collision objects and tile maps."""

    _fl_noun = "body"  # how the signals about this node begin
    _fl_exceptions: Collection[Any] = ()
    _fl_touching: "dict[Touchable, list[tuple[int, int]]] | None" = None  # as reported, with pairs of shapes
    _fl_touched_by: "dict[Touchable, None] | None" = None

    def _fl_space(self) -> "Space":
        return self.tree.physics._fl_open(self._fl_store)

    def _fl_touch(self, other: "Touchable", shapes: Sequence[tuple[int, int]]) -> None:
        """Notes which pairs of shapes touch now, and emits what has changed. Any listener may free either node."""
        if self._fl_touching is None:
            self._fl_touching = {}
        if other._fl_touched_by is None:
            other._fl_touched_by = {}
        touching, before = self._fl_touching, self._fl_touching.get(other, [])
        if before == shapes:
            return
        if shapes:
            now = touching[other] = list(shapes)
            other._fl_touched_by[self] = None
        else:
            del touching[other], other._fl_touched_by[self]
            if lifecycle.freed_together(self, other):
                return
        events: list[tuple[Any, ...]] = [] if before else [("entered", other)]
        events += [("shape_entered", other, other, *pair) for pair in shapes if pair not in before]
        events += [] if shapes else [("exited", other)]
        events += [("shape_exited", other, other, *pair) for pair in before if pair not in shapes]
        noun = other._fl_noun
        for name, *args in events:
            if self._fl_freed or other._fl_freed or (shapes and touching.get(other) is not now):
                return
            emit_if_used(self, f"{noun}_{name}", *args)

    def _fl_touch_nothing(self) -> None:
        for other in list(self._fl_touching or ()):
            if not self._fl_freed and other in (self._fl_touching or ()):
                self._fl_touch(other, [])

    def _fl_exit(self) -> None:
        for watcher in list(self._fl_touched_by or ()):
            if watcher in (self._fl_touched_by or ()):
                watcher._fl_touch(self, [])
        self._fl_touch_nothing()
        super()._fl_exit()
