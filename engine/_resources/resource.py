"""The base of everything that is loaded from a file or shared between nodes."""

import weakref
from collections.abc import Callable
from typing import Any, Self

from .._core.object import Object
from .._core.properties import export, stored
from .._core.signal import Signal, emit_if_used


class Resource(Object):
    """Data that several nodes can share. Loading one file twice gives the same resource."""

    changed = Signal[()]()

    resource_name = export("")
    resource_local_to_scene = export(False)
    resource_path = ""

    _fl_version = 0  # counts changes, for caches
    _fl_watchers: "weakref.WeakKeyDictionary[Any, set[str]] | None" = None

    def __repr__(self) -> str:
        label = self.resource_path or self.resource_name
        return f"<{type(self).__name__} {label}>" if label else super().__repr__()

    def emit_changed(self) -> None:
        """Tells the nodes that use this resource, and the listeners of `changed`, that it has changed."""
        self._fl_version += 1
        for watcher, methods in list((self._fl_watchers or {}).items()):
            for method in () if watcher._fl_freed else sorted(methods):
                getattr(watcher, method)()
        emit_if_used(self, "changed")

    def duplicate(self, deep: bool = False) -> Self:
        """A copy. With `deep`, the resources inside it that have no file of their own are copied too."""
        twin = type(self)()
        for name, value in ({name: getattr(self, name) for name in stored(type(self))} | self._fl_keyed()).items():
            inner = deep and isinstance(value, Resource) and not value.resource_path
            twin.set(name, value.duplicate(True) if inner else value)
        return twin

    def _fl_watch(self, method: Callable[[], object]) -> None:
        """Calls a method after each change, without keeping its object alive. Watching twice is harmless."""
        if self._fl_watchers is None:
            self._fl_watchers = weakref.WeakKeyDictionary()
        self._fl_watchers.setdefault(method.__self__, set()).add(method.__name__)  # type: ignore[attr-defined]
