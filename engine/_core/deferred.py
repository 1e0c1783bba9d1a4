"""The queue of calls that wait for the end of a pass."""

import weakref
from collections import deque
from collections.abc import Callable
from typing import Any

from .errors import FootlightError, blame

MAX_CALLS_IN_A_FLUSH = 1_000_000


class DeferredQueue:
    """One tree's deferred calls and deferred signal listeners, in the order they were made."""

    def __init__(self) -> None:
        self._calls: deque[tuple[Any, Callable[..., object], tuple[Any, ...]]] = deque()
        self.doomed: deque[Any] = deque()  # the nodes that wait to be freed

    def push(self, owner: Any, call: Callable[..., object], args: tuple[Any, ...] = ()) -> None:
        """Queues a call, which is dropped if its owner (an Object, or None) is freed first."""
        self._calls.append((owner, call, args))

    def flush(self) -> None:
        """Runs every call, and those that they queue in turn."""
        if self._calls:
            self._run_calls()

    def flush_and_free(self) -> None:
        """Runs the calls, frees the doomed nodes, and runs the calls that this brought."""
        self.flush()
        while self.doomed:
            node = self.doomed.popleft()
            if not node._fl_freed:
                node.free()
        self.flush()

    def _run_calls(self) -> None:
        done = 0
        while self._calls:
            owner, call, args = self._calls.popleft()
            if owner is not None and owner._fl_freed:
                continue
            done += 1
            if done > MAX_CALLS_IN_A_FLUSH:
                raise FootlightError(f"{call!r} keeps deferring calls, so the frame cannot end. Await a frame instead.")
            try:
                call(*args)
            except Exception as error:
                if owner is not None:
                    blame(error, f"a deferred call on {owner!r}")
                raise

    def make_newest(self) -> None:
        """From now on this queue takes the calls of objects outside any tree, and those made before any tree."""
        global _newest
        self._calls.extend(_before_any_tree._calls)
        self.doomed.extend(_before_any_tree.doomed)
        _before_any_tree._calls.clear()
        _before_any_tree.doomed.clear()
        _newest = weakref.ref(self)


_before_any_tree = DeferredQueue()
_newest = weakref.ref(_before_any_tree)


def newest_queue() -> DeferredQueue:
    """The queue of the newest tree."""
    return _newest() or _before_any_tree
