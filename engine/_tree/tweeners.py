"""The steps of a tween."""

from collections.abc import Callable
from typing import Any, Self

from .._core.color import Color, to_color
from .._core.errors import require_callable
from .._core.object import Object
from .._core.properties import settable
from .._core.rect import Rect2, to_rect
from .._core.scalars import round_half_away
from .._core.signal import Signal, emit_if_used, owner_of
from .._core.transform import Transform2D
from .._core.vector import Vector2, Vector2i, to_vector
from .easing import CURVES
from .timers import EPSILON


def blend(start: Any, end: Any, weight: float) -> Any:
    """The value `weight` of the way from `start` to `end`, of the type of `start`."""
    match start:
        case bool() | str() | None | Object():
            return end if weight >= 0.5 else start
        case int() if isinstance(end, int):
            return int(round_half_away(start + (end - start) * weight))
        case Color():
            return start.lerp(end, weight)
        case Transform2D():
            return start.interpolate_with(end, weight)
        case Rect2():
            return Rect2(*(a.lerp(b, weight) for a, b in zip(start, to_rect(end), strict=True)))
        case Vector2i():
            return Vector2i(*map(int, to_vector(start).lerp(end, weight).round()))
        case (_, _):
            return to_vector(start).lerp(end, weight)
        case tuple():
            return tuple(a + (b - a) * weight for a, b in zip(start, end, strict=True))
    return start + (end - start) * weight


def checked_trans(trans: int) -> int:
    """The number of a curve."""
    if trans not in range(len(CURVES)):
        raise ValueError(f"expected one of Tween.TRANS_*, not {trans!r}")
    return trans


def checked_ease(ease: int) -> int:
    """The number of an ease."""
    if ease not in range(len(CURVES[0])):
        raise ValueError(f"expected one of Tween.EASE_*, not {ease!r}")
    return ease


class Tweener(Object):
    """One step of a tween. By itself, it only waits."""

    finished = Signal[()]()  # this step is over

    def __init__(self, duration: float, target: Object | None = None) -> None:
        super().__init__()
        if not duration >= 0:
            raise ValueError(f"a tween's duration must be zero or more seconds, not {duration}")
        self._duration, self._target = duration, target
        self._delay = self._elapsed = 0.0
        self._begun = self._done = False

    def set_delay(self, delay: float) -> Self:
        """Waits this many seconds first."""
        self._delay = delay
        return self

    def _restart(self) -> None:
        self._elapsed, self._begun, self._done = 0.0, False, False

    def _advance(self, delta: float) -> float | None:
        """The seconds left over if this step is complete."""
        if self._done or (self._target is not None and self._target._fl_freed):
            return delta
        self._elapsed += delta
        time = self._elapsed - self._delay
        if time < -EPSILON:
            return None
        if not self._begun:
            self._begun = True
            self._begin()
        self._done = time >= self._duration - EPSILON
        self._apply(1.0 if self._done else max(time, 0.0) / self._duration)
        if not self._done:
            return None
        emit_if_used(self, "finished")
        return max(time - self._duration, 0.0)

    def _begin(self) -> None:
        pass

    def _apply(self, progress: float) -> None:
        pass


class CallbackTweener(Tweener):
    """Calls a function once."""

    def __init__(self, callback: Callable[[], object]) -> None:
        require_callable(callback, "tween_callback")
        super().__init__(0.0, owner_of(callback))
        self._callback = callback

    def _begin(self) -> None:
        (self if self._target is None else self._target)._fl_call(self._callback)


class MethodTweener(Tweener):
    """Calls a function with each value along the way."""

    def __init__(self, method: Callable[[Any], object], start: Any, end: Any, duration: float, trans: int, ease: int):
        require_callable(method, "tween_method")
        super().__init__(duration, owner_of(method))
        self._method, self._start, self._end, self._trans, self._ease = method, start, end, trans, ease
        self._custom: Callable[[float], float] | None = None

    def set_trans(self, trans: int) -> Self:
        """Chooses the curve: one of `Tween.TRANS_*`."""
        self._trans = checked_trans(trans)
        return self

    def set_ease(self, ease: int) -> Self:
        """Chooses the end that the curve applies to: one of `Tween.EASE_*`."""
        self._ease = checked_ease(ease)
        return self

    def _apply(self, progress: float) -> None:
        weight = 1.0 if self._done else CURVES[self._trans][self._ease](progress)
        if self._custom:
            weight = self._custom(weight)
        exact = weight == 1.0 and type(self._start) is type(self._end)
        self._method(self._end if exact else blend(self._start, self._end, weight))


class PropertyTweener(MethodTweener):
    """Changes a property, from its value when this step begins."""

    def __init__(self, target: Object, path: str, final: Any, duration: float, trans: int, ease: int) -> None:
        if not isinstance(target, Object):
            raise TypeError(f"tween_property needs a node or a resource, not {target!r}. See tween_method.")
        self._current = target.get_indexed(path)
        super().__init__(lambda value: target.set_indexed(path, value), None, None, duration, trans, ease)
        self._target, self._holder, self._path = target, target, path
        self._final = self._like_current(final)
        self._given_start: Any = None
        self._relative = False

    def from_(self, value: Any) -> Self:
        """Starts from this value. Godot calls it `from`, which Python reserves."""
        self._given_start = self._like_current(value)
        return self

    def from_current(self) -> Self:
        """Starts from the value that the property had when this step was added."""
        return self.from_(self._current)

    def as_relative(self) -> Self:
        """Adds the final value to the starting one."""
        self._relative = True
        return self

    def set_custom_interpolator(self, method: Callable[[float], float]) -> Self:
        """Passes the eased progress, from 0 to 1, through a function."""
        self._custom = method
        return self

    def _like_current(self, value: Any) -> Any:
        converters: dict[type, Callable[[Any], Any]] = {float: float, Vector2: to_vector, Color: to_color}
        convert = converters.get(type(self._current))
        if type(self._current) is int and isinstance(value, float) and self._path in settable(type(self._holder)):
            convert = round  # A script's plain variable may turn into a float, but a typed property may not.
        return convert(value) if convert else value

    def _begin(self) -> None:
        self._start = self._holder.get_indexed(self._path) if self._given_start is None else self._given_start
        self._end = self._start + self._final if self._relative else self._final
