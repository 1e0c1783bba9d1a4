"""Drawing text afresh when the scale that it is shown at changes."""

from typing import TYPE_CHECKING

from ..._tree.followers import Follower, Moment

if TYPE_CHECKING:
    from ..._tree.tree import SceneTree
    from .item import CanvasItem

_STEPS = 8  # for each unit of scale, so that a tween does not fill the glyph cache


def _enlargement(item: "CanvasItem") -> float:
    return max(round(max(item.get_global_transform().get_scale().abs()) * _STEPS), 1) / _STEPS


class Sharpener(Follower):
    """Watches the items with `oversampling_with_scale` that have drawn text or a style box."""

    order = 3

    def __init__(self, tree: "SceneTree") -> None:
        super().__init__(tree)
        self._drawn_at: dict[CanvasItem, float] = {}
        self._version: object = None

    def watch(self, item: "CanvasItem") -> float:
        """The scale to draw an item at now. It is redrawn when that changes."""
        self._drawn_at[item] = scale = _enlargement(item)
        return scale

    def follow(self, moment: Moment) -> None:
        if moment != "draw" or (version := self.tree._fl_store.transform_version()) == self._version:
            return
        self._version = version
        for item, scale in list(self._drawn_at.items()):
            if item._fl_freed or item._fl_tree is not self.tree:
                del self._drawn_at[item]
            elif _enlargement(item) != scale:
                del self._drawn_at[item]
                item.queue_redraw()
