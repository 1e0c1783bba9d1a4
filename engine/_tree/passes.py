"""The ordered lists of callbacks that run each frame and each tick."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from .._core.errors import blame
from .._render.store import Store

if TYPE_CHECKING:
    from .node import Node

AnyNode = TypeVar("AnyNode", bound="Node")


def in_tree_order(nodes: Iterable[AnyNode], store: Store) -> list[AnyNode]:
    """Nodes of one tree, parents before children and siblings by index."""
    found = list(nodes)
    if len(found) < 2:
        return found
    ranks = store.ranks()[[node._fl_slot for node in found]]
    return [found[index] for index in np.argsort(ranks).tolist()]


def _skip(delta: float) -> None:
    pass


class Pass:
    """Calls nodes by priority, then in tree order. A node that stops is skipped at once; one that starts waits."""

    def __init__(self, store: Store, priority: str) -> None:
        self._store, self._priority = store, priority
        self._wanted: dict[Node, Callable[[float], object]] = {}
        self._places: dict[Node, int] = {}
        self._calls: list[Any] = []
        self.outdated = False

    def put(self, node: "Node", call: Callable[[float], object] | None) -> None:
        """Sets what is called for a node, or that nothing is."""
        if call is None:
            self._wanted.pop(node, None)
        else:
            self._wanted[node] = call
        if node in self._places:
            self._calls[self._places[node]] = call if call and node.can_process() else _skip
        elif call is not None:
            self.outdated = True

    def remove(self, node: "Node") -> None:
        """Forgets a node that leaves the tree."""
        self._wanted.pop(node, None)
        if node in self._places:
            self._calls[self._places.pop(node)] = _skip
            self.outdated |= len(self._places) * 2 < len(self._calls)

    def recheck(self) -> None:
        """Follows a change of pause or of process modes."""
        for node in self._places:
            self.put(node, self._wanted.get(node))

    def run(self, delta: float) -> None:
        """Calls every node once."""
        if self.outdated:
            self.outdated = False
            nodes = in_tree_order(self._wanted, self._store)
            nodes.sort(key=lambda node: getattr(node, self._priority))
            self._places = {node: place for place, node in enumerate(nodes)}
            self._calls = [self._wanted[node] if node.can_process() else _skip for node in nodes]
        call: Any = None
        try:
            for call in self._calls:
                call(delta)
        except Exception as error:
            blame(error, repr(getattr(call, "__self__", call)))
            raise
