"""Painting the items that have changed. Those that look alike are painted once. Part of the accelerator."""

from typing import Any

from .store import Store


def repaint(store: Store, pool: Any) -> None:
    """Gives the pool the new mesh of each item that waits for one."""
    for slot in list(store.unpainted):  # Scripts run first, as they may change other items.
        if slot in store.unpainted:
            del store.unpainted[slot]
            item = store.nodes[slot]
            if hasattr(item, "_fl_traits") and _shares_looks(item):
                store.outdate(slot)
            else:
                pool.assign(slot, item._fl_repaint())
    if not store.has_stale:
        return
    examples: dict[object, int] = {}
    snaps = store.snaps  # A viewport that snaps to pixels moves corners.
    like: Any = None  # the last item that was shown by its look, which the next most often shares
    last_look = None
    for slot in store.stale_slots().data:
        if not store.take_mark(slot):  # A script has freed it meanwhile.
            continue
        node = store.nodes[slot]
        if not _shares_looks(node):
            pool.assign(slot, node._fl_repaint())
            examples, like = {}, None
            continue
        traits = node._fl_traits
        look = node._fl_look() if node._fl_customised or not traits.plain_look else getattr(node, traits.plain_look)
        if like is None or look is not last_look or traits is not like._fl_traits or snaps:
            key = traits, look, snaps and node.get_viewport()
            if key not in examples:
                if pool.paint_example(slot):
                    examples[key] = slot
                continue
            like, last_look = store.nodes[examples[key]], look
        store.show_as(slot, like._fl_slot)
        node._fl_mesh = like._fl_mesh
    pool.version += 1


def _shares_looks(node: Any) -> bool:
    """Whether `_fl_look` tells all about what an item draws."""
    if not node._fl_traits.shares_looks:
        return False
    return not node._fl_links or "draw" not in vars(node)
