"""Random streams and stateless hashes, in integer arithmetic, so every platform and release agrees.

Both are SplitMix64. Changing anything here changes players' worlds, and tests pin the values.
"""

import hashlib
import math
import operator
import struct
from collections.abc import MutableSequence, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")

_MASK = (1 << 64) - 1
_GAMMA = 0x9E3779B97F4A7C15
_UNIT = 2.0**-53


def _mix(z: Any) -> Any:
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    z = (z ^ z >> 27) * 0x94D049BB133111EB & _MASK
    return z ^ z >> 31


def hash_int(*keys: int | float | str) -> int:
    """A 64-bit number that depends only on the keys and their order. 2.0 counts as 2."""
    state = len(keys)
    for key in keys:
        if isinstance(key, str):
            bits = int.from_bytes(hashlib.blake2b(key.encode(), digest_size=8).digest(), "little")
        elif isinstance(key, (float, np.floating)):
            bits = int(key) if float(key).is_integer() else struct.unpack("<Q", struct.pack("<d", key))[0]
        else:
            bits = operator.index(key)
        state = _mix((state + _GAMMA ^ bits) & _MASK)
    return state


def hash_float(*keys: int | float | str) -> float:
    """A number from 0 up to 1 that depends only on the keys and their order."""
    return (hash_int(*keys) >> 11) * _UNIT


class RandomStream:
    """A repeatable sequence of random numbers, usually from `tree.rng(name)`. Keep `state` to resume it."""

    def __init__(self, *keys: int | float | str) -> None:
        self.state = hash_int(*keys)

    def _next(self) -> int:
        self.state = self.state + _GAMMA & _MASK
        return int(_mix(self.state))

    def randi(self) -> int:
        """A whole number from 0 to 2**32 - 1."""
        return self._next() >> 32

    def randi_range(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        low, high = sorted((operator.index(low), operator.index(high)))
        return low + (self._next() * (high - low + 1) >> 64)

    def randf(self) -> float:
        """A number from 0 up to 1."""
        return (self._next() >> 11) * _UNIT

    def randf_range(self, low: float, high: float) -> float:
        """A number from `low` up to `high`."""
        return low + (high - low) * self.randf()

    def randf_array(self, count: int) -> NDArray[np.float64]:
        """What `count` calls of `randf` would give, at numpy's speed."""
        states = np.arange(1, count + 1, dtype=np.uint64) * np.uint64(_GAMMA) + np.uint64(self.state)
        self.state = self.state + _GAMMA * count & _MASK
        return np.asarray((_mix(states) >> 11) * _UNIT)

    def randfn(self, mean: float = 0.0, deviation: float = 1.0) -> float:
        """A number from a bell curve: the sum of twelve draws, as `log` and `cos` differ between platforms."""
        return mean + deviation * (math.fsum(self.randf() for _ in range(12)) - 6.0)

    def rand_weighted(self, weights: Sequence[float]) -> int:
        """An index, each as likely as its weight."""
        if not any(weights) or min(weights) < 0:
            raise ValueError(f"weights must not be negative, and one must be above zero: {weights!r}")
        left = self.randf() * math.fsum(weights)
        for index, weight in enumerate(weights):
            left -= weight
            if left < 0:
                return index
        return max(index for index, weight in enumerate(weights) if weight)

    def choice(self, options: Sequence[T]) -> T:
        """One of the options."""
        if not len(options):
            raise IndexError("cannot choose from an empty sequence")
        return options[self.randi_range(0, len(options) - 1)]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        """Puts the items in a random order, in place."""
        for last in range(len(items) - 1, 0, -1):
            other = self.randi_range(0, last)
            items[last], items[other] = items[other], items[last]
