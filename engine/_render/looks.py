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
    for slot in store.take_stale().data:
        item = store.nodes[slot]
        if not hasattr(item, "_fl_look"):  # A script has freed the item meanwhile.
            continue
        node = item
        if not _shares_looks(node):
            pool.assign(slot, node._fl_repaint())
            examples.clear()
            continue
        example = examples.setdefault((node._fl_traits, node._fl_look(), snaps and node.get_viewport()), slot)
        if example == slot:
            pool.paint_example(slot)
        else:
            store.show_as(slot, example)
            like = store.nodes[example]
            node._fl_mesh = like._fl_mesh
    pool.version += 1


def _shares_looks(node: Any) -> bool:
    """Whether `_fl_look` tells all about what an item draws."""
    return bool(node._fl_traits.shares_looks and not (node._fl_links and "draw" in vars(node)))
