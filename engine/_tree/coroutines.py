"""Coroutines that run on game time and end with their node."""

from collections.abc import Coroutine, Generator
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from .._core.errors import blame
from .._core.object import Object
from .._core.signal import Signal

if TYPE_CHECKING:
    from .node import Node

T = TypeVar("T")


class Task(Object, Generic[T]):
    """A running coroutine, from `Node.start_coroutine`. Awaiting it gives its result, or None if it is cancelled."""

    finished = Signal[()]()  # it has returned, or was cancelled

    def __init__(self, node: "Node", coroutine: Coroutine[Any, Any, T]) -> None:
        super().__init__()
        self._node: Node | None = node
        self._coroutine = coroutine
        self._awaited: Signal[*tuple[Any, ...]] | None = None
        self._result: T | None = None
        self._stepping = False

    def __await__(self) -> Generator[Any, Any, T | None]:
        if self.is_running():
            yield self.finished
        return self._result

    def is_running(self) -> bool:
        """Whether it has neither returned nor been cancelled."""
        return self._node is not None

    def cancel(self) -> None:
        """Ends it where it waits. Its `finally` blocks run."""
        if self.is_running():
            try:
                self._end()
            finally:
                self.finished.emit()

    def _end(self) -> None:
        node, self._node = self._node, None
        if node is not None and not node._fl_freed and node._fl_tasks:
            node._fl_tasks.pop(self, None)
        if self._awaited is not None and self._awaited.is_connected(self._resume):
            self._awaited.disconnect(self._resume)
        self._awaited = None
        if not self._stepping:
            try:
                self._coroutine.close()
            except Exception as error:
                blame(error, f"a coroutine of {node!r}, as it was ended")
                raise

    def _resume(self, *args: Any) -> None:
        self._advance(args)

    def _advance(self, args: tuple[Any, ...] | None) -> None:
        node = self._node
        if node is None:
            return
        self._stepping = True
        try:
            awaited = self._coroutine.send(args)
            if not isinstance(awaited, Signal):
                self._coroutine.throw(TypeError("a game coroutine can await signals, tweens, tasks and self.wait()"))
        except StopIteration as end:
            self._result = end.value
            self.cancel()
            return
        except Exception as error:
            blame(error, f"a coroutine of {node!r}")
            self.cancel()
            raise
        finally:
            self._stepping = False
        if self.is_running():
            self._awaited = awaited
            awaited.connect(self._resume, one_shot=True)
        else:
            self._coroutine.close()
