"""The easing curves, numbered as in Godot. Each maps 0..1 to about 0..1."""

import math
from collections.abc import Callable
from typing import TypeAlias

Curve: TypeAlias = Callable[[float], float]


def _flipped(curve: Curve) -> Curve:
    return lambda t: 1.0 - curve(1.0 - t)


def _joined(first: Curve, second: Curve) -> Curve:
    return lambda t: first(t * 2) / 2 if t < 0.5 else 0.5 + second(t * 2 - 1) / 2


def _family(ease_in: Curve, ease_out: Curve | None = None, in_out: Curve | None = None) -> tuple[Curve, ...]:
    ease_out = ease_out or _flipped(ease_in)
    return ease_in, ease_out, in_out or _joined(ease_in, ease_out), _joined(ease_out, ease_in)


def _symmetric(ease_in: Curve) -> Curve:
    return _joined(ease_in, _flipped(ease_in))


def _power(exponent: int) -> Curve:
    return lambda t: t**exponent


def _expo_in(t: float) -> float:
    return 2 ** (10 * (t - 1)) - 0.001 if t else 0.0


def _expo_out(t: float) -> float:
    return 1.001 * (1 - 2 ** (-10 * t)) if t != 1 else 1.0


def _expo_in_out(t: float) -> float:
    if t in (0, 1):
        return t
    return 2 ** (20 * t - 10) / 2 - 0.0005 if t < 0.5 else 1.0005 * (1 - 2 ** (10 - 20 * t) / 2)


def _elastic(period: float) -> Curve:
    return lambda t: t if t in (0, 1) else 2 ** (10 * (t - 1)) * math.cos((t - 1) * math.tau / period)


def _back(overshoot: float) -> Curve:
    return lambda t: t * t * ((overshoot + 1) * t - overshoot)


def _bounce_out(t: float) -> float:
    """Four parabolas, each a quarter as deep as the one before."""
    x = t * 2.75
    middle, depth = (0, 1) if x < 1 else (1.5, 1 / 4) if x < 2 else (2.25, 1 / 16) if x < 2.5 else (2.625, 1 / 64)
    return (x - middle) ** 2 + 1 - depth


def _spring_out(t: float) -> float:
    left = max(1.0 - t, 0.0)
    return (math.sin(t * math.pi * (0.2 + 2.5 * t**3)) * math.pow(left, 2.2) + t) * (1.0 + 1.2 * left)


CURVES: tuple[tuple[Curve, ...], ...] = (
    _family(_power(1)),
    _family(lambda t: 1 - math.cos(t * math.pi / 2)),
    _family(_power(5)),
    _family(_power(4)),
    _family(_power(2)),
    _family(_expo_in, _expo_out, _expo_in_out),
    _family(_elastic(0.3), in_out=_symmetric(_elastic(0.45))),
    _family(_power(3)),
    _family(lambda t: 1 - math.sqrt(max(1 - t * t, 0.0))),
    _family(_flipped(_bounce_out), _bounce_out),
    _family(_back(1.70158), in_out=_symmetric(_back(1.70158 * 1.525))),
    _family(_flipped(_spring_out), _spring_out),
)
"""By transition, then by ease."""
