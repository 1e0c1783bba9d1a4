"""Typed signals."""

import functools
import weakref
from collections.abc import Callable, Generator
from types import CoroutineType, FunctionType, MethodType
from typing import Any, Generic, Self, TypeVarTuple

from .deferred import newest_queue
from .errors import blame, require_callable
from .object import Object

Args = TypeVarTuple("Args")


def owner_of(listener: object) -> Object | None:
    """The object that a callable belongs to: that of a method, or the `self` that a lambda uses."""
    while isinstance(listener, functools.partial):
        listener = listener.func
    owner: object = None
    if isinstance(listener, MethodType):
        owner = listener.__self__
    elif isinstance(listener, FunctionType) and listener.__closure__ and "self" in listener.__code__.co_freevars:
        owner = listener.__closure__[listener.__code__.co_freevars.index("self")].cell_contents
    if isinstance(owner, Signal):
        owner = owner.get_object()
    return owner if isinstance(owner, Object) else None


class _Connection:
    __slots__ = ("deferred", "ends", "listener", "one_shot", "owner", "remake", "signal")

    def __init__(self, signal: "Signal[*tuple[Any, ...]]", listener: Any, one_shot: bool, deferred: bool) -> None:
        self.signal, self.listener, self.one_shot, self.deferred = signal, listener, one_shot, deferred
        self.owner = owner_of(listener)
        # For a connection from a scene file, which copies and saved scenes keep: its listener for other ends.
        self.remake: Callable[[Any, Any], Any] | None = None
        self.ends = [end for end in (signal.get_object(), self.owner) if end is not None]
        for end in self.ends:
            if end._fl_links is None:
                end._fl_links = {}
            end._fl_links[self] = None

    def cut(self) -> None:
        self.signal._connections.pop(self.listener, None)
        for end in self.ends:
            if not end._fl_freed and end._fl_links:
                end._fl_links.pop(self, None)


class Signal(Generic[*Args]):
    """An event that others can listen to or await. Declare it on a class: `burst = Signal[int]()`.

    Awaiting gives None, the one argument, or a tuple of several.
    """

    def __init__(self) -> None:
        self._name = "signal"
        self._source: weakref.ref[Object] | None = None
        self._connections: dict[Any, _Connection] = {}

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type | None = None) -> Self:
        if instance is None:
            return self
        own = type(self)()
        own._name = self._name
        if isinstance(instance, Object):
            own._source = weakref.ref(instance)
        vars(instance)[self._name] = own
        return own

    def __repr__(self) -> str:
        source = self.get_object()
        return f"<Signal {self._name}>" if source is None else f"<Signal {self._name} of {source!r}>"

    def __await__(self) -> Generator[Any, Any, Any]:
        args = yield self
        return args[0] if len(args) == 1 else args or None

    def get_name(self) -> str:
        """The name that the signal was declared with."""
        return self._name

    def get_object(self) -> Object | None:
        """The node or resource that has this signal."""
        return self._source() if self._source else None

    def connect(self, listener: Callable[[*Args], object], *, one_shot: bool = False, deferred: bool = False) -> None:
        """Calls `listener` on each emit, until either end is freed.

        `one_shot` disconnects after the first emit, and `deferred` waits for the end of the pass.
        """
        require_callable(listener, self)
        if listener in self._connections:
            raise ValueError(f"{self!r} is already connected to {listener!r}")
        self._connections[listener] = _Connection(self, listener, one_shot, deferred)

    def disconnect(self, listener: Callable[[*Args], object]) -> None:
        """Stops calling `listener`."""
        if listener not in self._connections:
            raise ValueError(f"{self!r} is not connected to {listener!r}")
        self._connections[listener].cut()

    def is_connected(self, listener: Callable[[*Args], object]) -> bool:
        """Whether `listener` is connected."""
        return listener in self._connections

    def has_connections(self) -> bool:
        """Whether anything listens."""
        return bool(self._connections)

    def emit(self, *args: *Args) -> None:
        """Calls the listeners in the order they were connected. Changes to that list count from the next emit."""
        if not self._connections:
            return
        connections = list(self._connections.values())
        for connection in connections:
            if connection.one_shot:
                connection.cut()
        for connection in connections:
            owner = connection.owner
            if owner is not None and owner._fl_freed:
                continue
            if connection.deferred:
                home = next((end for end in reversed(connection.ends) if not end._fl_freed), None)
                (newest_queue() if home is None else home._fl_queue()).push(owner, self._call, (connection, args))
            else:
                self._call(connection, args)

    def _call(self, connection: _Connection, args: tuple[Any, ...]) -> None:
        try:
            result = connection.listener(*args)
            if isinstance(result, CoroutineType):
                host = self.get_object() if connection.owner is None else connection.owner
                if host is not None and host._fl_freed:
                    result.close()
                    return
                if not hasattr(host, "start_coroutine"):
                    result.close()
                    raise TypeError("an async listener must be a node's method, or listen to a node's signal")
                host.start_coroutine(result)  # type: ignore[union-attr]
        except Exception as error:
            culprit = connection.listener if connection.owner is None else connection.owner
            blame(error, f"{culprit!r}, listening to {self!r}")
            raise


def emit_if_used(source: object, name: str, *args: Any) -> None:
    """Emits a signal of `source` without making it first: most nodes never use most of their signals."""
    if getattr(source, "_fl_links", None) and name in vars(source):
        signal = vars(source)[name]
        if isinstance(signal, Signal):  # A script may have taken the name, as in `self.ready = False`.
            signal.emit(*args)
