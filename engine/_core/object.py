"""The base of nodes and resources."""

from collections.abc import Callable
from typing import Any, TypeGuard, TypeVar

from .deferred import DeferredQueue, newest_queue
from .errors import FreedError, did_you_mean, require_callable
from .properties import derived, settable


class Object:
    """Something with properties and signals. Its constructor takes any property by keyword."""

    _fl_freed = False
    _fl_derived: tuple[str, ...] = ()  # properties that only restate others, so files and copies leave them out
    _fl_meta: dict[str, Any] | None = None
    _fl_links: dict[Any, None] | None = None  # the connections from and to this object

    def __init__(self, **properties: Any) -> None:
        known = settable(type(self))
        for name in sorted(properties, key=derived(type(self)).__contains__):  # What restates others depends on them.
            value = properties[name]
            if name in known:
                setattr(self, name, value)
            else:
                self.set(name, value)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    def get(self, name: str) -> Any:
        """The value of a property, by the name that a scene file gives it."""
        if hasattr(self, name):
            return getattr(self, name)
        try:
            return self._fl_get_keyed(name)
        except KeyError:
            raise self._fl_unknown(name) from None

    def set(self, name: str, value: Any) -> None:
        """Sets a property by the name that a scene file gives it. An unknown name is an error."""
        if name in settable(type(self)) or self._fl_is_variable(name):
            setattr(self, name, value)
        elif not self._fl_set_keyed(name, value):
            raise self._fl_unknown(name)

    def get_indexed(self, path: str) -> Any:
        """The value at a path such as `"position:x"`."""
        first, *parts = path.split(":")
        value = self.get(first)
        for part in parts:
            value = value.get(part) if isinstance(value, Object) else getattr(value, part)
        return value

    def set_indexed(self, path: str, value: Any) -> None:
        """Sets the value at a path such as `"modulate:a"` or `"material:shader_parameter/glow"`."""
        head, colon, last = path.rpartition(":")
        holder = self.get_indexed(head) if colon else self
        if isinstance(holder, Object):
            holder.set(last, value)
        else:
            self.set_indexed(head, holder._replace(**{last: value}))

    def call_deferred(self, method: Callable[..., object] | str, *args: Any) -> None:
        """Calls a function, or a method by name, at the end of this pass, unless this object is freed first."""
        call = getattr(self, method) if isinstance(method, str) else method
        require_callable(call, f"call_deferred of {type(self).__name__}")
        self._fl_queue().push(self, self._fl_call, (call, *args))

    def set_deferred(self, name: str, value: Any) -> None:
        """Sets a property at the end of this pass."""
        self.call_deferred(self.set, name, value)

    def set_meta(self, name: str, value: Any) -> None:
        """Attaches a named value, as `metadata/name` does in a scene file. None removes it."""
        self._fl_meta = {key: kept for key, kept in {**(self._fl_meta or {}), name: value}.items() if kept is not None}

    def get_meta(self, name: str, default: Any = None) -> Any:
        """The value attached under this name."""
        return (self._fl_meta or {}).get(name, default)

    def has_meta(self, name: str) -> bool:
        """Whether a value is attached under this name."""
        return self.get_meta(name) is not None

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        """Takes a key that is no Python attribute, such as `shader_parameter/glow`. False if it is unknown."""
        if key.startswith("metadata/"):
            self.set_meta(key.removeprefix("metadata/"), value)
        return key.startswith("metadata/")

    def _fl_get_keyed(self, key: str) -> Any:
        """Reads what `_fl_set_keyed` took. Raises KeyError if the key is unknown."""
        return self._fl_keyed()[key]

    def _fl_keyed(self) -> dict[str, Any]:
        """The keys and values that a saved file needs besides the properties."""
        return {f"metadata/{name}": value for name, value in (self._fl_meta or {}).items()}

    def _fl_is_variable(self, name: str) -> bool:
        """Whether this is a script's plain attribute, set on the object or given a default on its class."""
        default = getattr(type(self), name, None)
        is_member = callable(default) or hasattr(default, "__get__") or name.isupper()
        return not is_member and not name.startswith(("_fl", "__")) and hasattr(self, name)

    def _fl_unknown(self, name: str) -> AttributeError:
        hint = did_you_mean(name, settable(type(self)))
        return AttributeError(f'{type(self).__name__} has no property "{name}".{hint}')

    def _fl_queue(self) -> DeferredQueue:
        return newest_queue()

    def _fl_call(self, call: Callable[..., object], *args: Any) -> None:
        """Runs a callback on this object's behalf. A node also starts the coroutine that it may return."""
        call(*args)


_READABLE_WHEN_FREED = frozenset({"_fl_freed", "_fl_links", "_fl_description", "__class__"})


class _Freed:
    """Goes before the class of a freed object."""

    __slots__ = ()
    _fl_freed = True

    def __init_subclass__(cls) -> None:
        """Keeps the twin from a script's own hook, which may register each subclass or want arguments."""

    def __getattribute__(self, name: str) -> Any:
        if name in _READABLE_WHEN_FREED:
            return object.__getattribute__(self, name)
        used = "it" if name.startswith("_fl") else f'"{name}"'
        raise FreedError(f"{self._fl_description} has been freed, so {used} cannot be used. Check is_instance_valid().")

    def __setattr__(self, name: str, value: Any) -> None:
        getattr(self, name)

    def __bool__(self) -> bool:
        return False

    def __repr__(self) -> str:
        return f"<freed {self._fl_description}>"

    __str__ = __repr__


def freed_twin(cls: type) -> Any:
    """The class that an object takes once it is freed, which makes any use an error."""
    twin = vars(cls).get("_fl_freed_twin")
    if twin is None:
        twin = type(cls)(cls.__name__, (_Freed, cls), {"__slots__": ()})
        cls._fl_freed_twin = twin  # type: ignore[attr-defined]
    return twin


AnyObject = TypeVar("AnyObject", bound=Object)


def is_instance_valid(instance: AnyObject | None) -> TypeGuard[AnyObject]:
    """Whether this is an object that has not been freed."""
    return isinstance(instance, Object) and not instance._fl_freed
