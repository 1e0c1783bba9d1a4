"""What a game tells `footlight play --report` about itself."""

import hashlib
from collections.abc import Callable
from enum import Enum
from typing import Any

import numpy as np

from .._core.signal import Signal


class Report:
    """A game's own figures: `tree.report`."""

    def __init__(self) -> None:
        self.events: dict[str, int] = {}  # how often each counted signal was emitted, by its name
        self.state: Callable[[], object] | None = None
        """Gives the rules' state as numbers, text, enums, arrays, and lists, sets or dicts of them."""

    def count(self, *signals: Signal[*tuple[Any, ...]]) -> None:
        """Counts each emit of these signals in `events`, under the signal's name."""
        for signal in signals:
            name = signal.get_name()
            self.events.setdefault(name, 0)
            signal.connect(lambda *_, name=name: self.events.update({name: self.events[name] + 1}))

    def state_hash(self) -> str:
        """Sixteen hexadecimal digits that differ if anything in `state()` does."""
        return hashlib.blake2b(_spell(self.state() if self.state else None).encode(), digest_size=8).hexdigest()


def _spell(value: object) -> str:
    match value:
        case Enum():
            return value.name
        case np.ndarray() | np.generic():
            return _spell(value.tolist())
        case None | bool() | int() | float() | str() | bytes():
            return repr(value)
        case list() | tuple():
            return f"[{','.join(map(_spell, value))}]"
        case set() | frozenset():
            return f"{{{','.join(sorted(map(_spell, value)))}}}"
        case dict():
            return f"{{{','.join(sorted(map(_spell, value.items())))}}}"
    raise TypeError(f"a game's state must be numbers, text, enums, arrays and collections of them, not {value!r}")
