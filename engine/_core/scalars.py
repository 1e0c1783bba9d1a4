"""Godot's helpers for single numbers."""

import math


def clamp(value: float, low: float, high: float) -> float:
    """The value, held between `low` and `high`."""
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, weight: float) -> float:
    """The value `weight` of the way from `start` to `end`."""
    return start + (end - start) * weight


def inverse_lerp(start: float, end: float, value: float) -> float:
    """How far `value` is along the way from `start` to `end`."""
    return (value - start) / (end - start)


def remap(value: float, in_start: float, in_end: float, out_start: float, out_end: float) -> float:
    """The value, carried from one range to another."""
    return lerp(out_start, out_end, inverse_lerp(in_start, in_end, value))


def smoothstep(start: float, end: float, value: float) -> float:
    """0 before `start`, 1 after `end`, and an S-curve between."""
    if start == end:
        return float(value > start)
    t = clamp(inverse_lerp(start, end, value), 0.0, 1.0)
    return t * t * (3.0 - 2.0 * t)


def move_toward(start: float, end: float, delta: float) -> float:
    """`start`, moved toward `end` by at most `delta`."""
    return end if abs(end - start) <= delta else start + math.copysign(1.0, end - start) * delta


def angle_difference(start: float, end: float) -> float:
    """The shortest turn from one angle to another, in radians."""
    return math.remainder(end - start, math.tau)


def lerp_angle(start: float, end: float, weight: float) -> float:
    """Like `lerp`, the short way round the circle."""
    return start + angle_difference(start, end) * weight


def round_half_away(value: float) -> float:
    """Rounds as Godot does; Python's own `round` goes to the even neighbour."""
    return math.copysign(math.floor(abs(value) + 0.5), value)


def snapped(value: float, step: float) -> float:
    """The nearest multiple of `step`."""
    return math.floor(value / step + 0.5) * step if step else value
