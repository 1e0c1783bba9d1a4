"""One track of an animation: its keys, the values between them, and its form in a file."""

import itertools
import math
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from typing import Any

from ..._core.properties import to_float, to_int
from ..._core.scalars import angle_difference
from ..._core.vector import to_vector
from ..._tree.tweeners import blend

EPSILON = 1e-6  # seconds: rounding must not make a key a frame late

VALUE, METHOD, BEZIER, AUDIO, ANIMATION = 0, 5, 6, 7, 8
KINDS = {"value": VALUE, "method": METHOD, "bezier": BEZIER, "audio": AUDIO, "animation": ANIMATION}
NEAREST, LINEAR, CUBIC, LINEAR_ANGLE, CUBIC_ANGLE = range(5)
CONTINUOUS, DISCRETE, CAPTURE = range(3)


def to_time(value: Any) -> float:
    """A finite number of seconds."""
    if not math.isfinite(time := to_float(value)):
        raise ValueError(f"expected a finite time, not {value}")
    return time


def one_of(value: Any, count: int, what: str) -> int:
    """One of the numbers of an enum."""
    if not 0 <= (number := to_int(value)) < count:
        raise ValueError(f"{what} must be from 0 to {count - 1}, not {value}")
    return number


def eased(share: float, curve: float) -> float:
    """Godot's `ease`: 1 is straight, over 1 starts slowly, under 1 ends slowly, below 0 does both, and 0 holds."""
    if curve > 0:
        return 1 - math.pow(1 - share, 1 / curve) if curve < 1 else math.pow(share, curve)
    if curve < 0:
        return math.pow(share * 2, -curve) / 2 if share < 0.5 else 1 - math.pow(2 - share * 2, -curve) / 2
    return 0.0


def _bezier(points: list[float], share: float) -> float:
    while len(points) > 1:
        points = [a + (b - a) * share for a, b in itertools.pairwise(points)]
    return points[0]


def _spline(times: list[float], values: list[Any], time: float) -> Any:
    """A Catmull-Rom curve through four keys at uneven times, as a pyramid of blends."""

    def mix(start: Any, end: Any, first: int, last: int) -> Any:
        span = times[last] - times[first]
        return blend(start, end, (time - times[first]) / span) if span else start

    a, b, c = (mix(values[at], values[at + 1], at, at + 1) for at in range(3))
    return mix(mix(a, b, 0, 2), mix(b, c, 1, 3), 1, 2)


@dataclass
class Track:
    """Keys in order of time."""

    kind: int
    path: str = ""
    enabled: bool = True
    interpolation: int = LINEAR
    loop_wrap: bool = True
    update: int = CONTINUOUS
    times: list[float] = field(default_factory=list)
    values: list[Any] = field(default_factory=list)
    transitions: list[float] = field(default_factory=list)

    def checked(self, value: Any) -> Any:
        """A key's value in the form that this kind of track keeps."""
        match self.kind, value:
            case 0, _:
                return value
            case 5, {"method": str(method)} if isinstance(value.get("args", []), (list, tuple)):
                return {"args": list(value.get("args", [])), "method": method}
            case 6, [_, _, _, _, _]:
                height, in_x, in_y, out_x, out_y = map(to_time, value)
                return [height, min(in_x, 0.0), in_y, max(out_x, 0.0), out_y]
            case 7, {"stream": stream} if stream is None or hasattr(stream, "get_length"):
                offsets = {name: max(to_time(value.get(name, 0)), 0.0) for name in ("end_offset", "start_offset")}
                return offsets | {"stream": stream}
            case 8, str():
                return value
        forms = {
            METHOD: '{"method": name, "args": [...]}',
            BEZIER: "[value, in x, in y, out x, out y]",
            AUDIO: '{"stream": sound, "start_offset": seconds, "end_offset": seconds}',
            ANIMATION: "the name of an animation",
        }
        raise TypeError(f"a key of this track must be {forms[self.kind]}, not {value!r}")

    def insert(self, time: float, value: Any, transition: float = 1.0) -> int:
        """Adds a key, in place of any at that time, and returns its index."""
        time, value, transition = to_time(time), self.checked(value), to_time(transition)
        at = bisect_left(self.times, time - EPSILON)
        taken = slice(at, at + (at < len(self.times) and self.times[at] <= time + EPSILON))
        self.times[taken], self.values[taken], self.transitions[taken] = [time], [value], [transition]
        return at

    def remove(self, index: int) -> None:
        """Removes a key."""
        del self.times[index], self.values[index], self.transitions[index]

    def last_at(self, time: float) -> int:
        """The last key at or before a time, or -1."""
        return bisect_right(self.times, time + EPSILON) - 1

    def passed(self, start: float, end: float, with_start: bool) -> range:
        """The keys met on the way from one time to another, in that order. Those at `start` count if told to."""
        slack = -EPSILON if with_start else EPSILON
        if end >= start:
            return range(bisect_right(self.times, start + slack), self.last_at(end) + 1)
        return range(bisect_left(self.times, start - slack) - 1, bisect_left(self.times, end - EPSILON) - 1, -1)

    def sample(self, time: float, length: float, loops: bool) -> Any:
        """The value at a time. Keys past the animation's end do not count; with none left it is None."""
        count = self.last_at(length) + 1
        if count < 2:
            return None if not count else self.values[0] if self.kind == VALUE else self.values[0][0]
        at = min(self.last_at(time), count - 1)
        if self.kind == BEZIER:
            return self._on_curve(at, count, time)
        wraps = loops and self.loop_wrap
        if not wraps and at in (-1, count - 1):
            return self.values[max(at, 0)]
        if self.interpolation == NEAREST or self.update == DISCRETE or not self.transitions[at % count]:
            return self.values[at % count]
        cubic = self.interpolation in (CUBIC, CUBIC_ANGLE)
        around = range(at - 1, at + 3) if cubic else (at, at + 1)
        keys = [key if wraps else min(max(key, 0), count - 1) for key in around]
        times = [self.times[key % count] + key // count * length for key in keys]
        values = [self.values[key % count] for key in keys]
        start, span = times[cubic], times[cubic + 1] - times[cubic]
        share = eased(min(max((time - start) / span, 0.0), 1.0), self.transitions[at % count]) if span > 0 else 0.0
        if angle := self.interpolation >= LINEAR_ANGLE and isinstance(values[0], (int, float)):
            values = list(itertools.accumulate(map(float, values), lambda a, b: a + angle_difference(a, b)))
        if cubic and isinstance(values[1], (int, float, tuple)) and not isinstance(values[1], bool):
            value = _spline(times, values, start + span * share)
        else:
            value = blend(values[cubic], values[cubic + 1], share)
        return value % math.tau if angle else value

    def _on_curve(self, at: int, count: int, time: float) -> Any:
        if at in (-1, count - 1):
            return self.values[max(at, 0)][0]
        (start, _, _, out_x, out_y), (end, in_x, in_y, _, _) = self.values[at : at + 2]
        span = self.times[at + 1] - self.times[at]
        low, high = 0.0, 1.0
        for _ in range(24):
            middle = (low + high) / 2
            early = _bezier([0.0, out_x, span + in_x, span], middle) < time - self.times[at]
            low, high = (middle, high) if early else (low, middle)
        return _bezier([start, start + out_y, end + in_y, end], (low + high) / 2)

    def get_keys(self) -> dict[str, Any]:
        """The keys as a file has them."""
        if self.kind == BEZIER:
            return {"points": [number for value in self.values for number in value], "times": list(self.times)}
        if self.kind in (AUDIO, ANIMATION):
            return {"clips": list(self.values), "times": list(self.times)}
        keys = {"times": list(self.times), "transitions": list(self.transitions), "values": list(self.values)}
        return keys | ({"update": self.update} if self.kind == VALUE else {})

    def set_keys(self, keys: Any) -> None:
        """Replaces the keys with those of a file."""
        if not isinstance(keys, dict):
            raise TypeError(f"expected a dictionary of keys, not {keys!r}")
        times, values = keys.get("times", []), keys.get("values") or keys.get("clips", [])
        if self.kind == BEZIER:
            points = keys.get("points", [])
            values = [points[at : at + 5] for at in range(0, len(points), 5)]
        transitions = keys.get("transitions", [1.0] * len(times))
        if not len(times) == len(values) == len(transitions):
            raise ValueError(f"{len(times)} times do not match {len(values)} values and {len(transitions)} transitions")
        new = Track(self.kind, update=one_of(keys.get("update", self.update), 3, "update"))
        for key in zip(times, values, transitions, strict=True):
            new.insert(*key)
        self.times, self.values, self.transitions, self.update = new.times, new.values, new.transitions, new.update


def bezier_key(value: float, in_handle: Any, out_handle: Any) -> list[float]:
    """The form of a key on a Bézier track."""
    return [value, *to_vector(in_handle), *to_vector(out_handle)]
