"""What each rig does to its spots."""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from footlight import Image, ImageTexture

_PIXELS = 96


def _star(at: Any) -> Any:
    from_tip = np.abs((np.angle(at * 1j) + np.pi / 5) % (0.4 * np.pi) - np.pi / 5)
    return 0.4 / np.cos(from_tip - 1.2) - abs(at)


# Each takes points of the unit disc as complex numbers, and is positive where light passes.
_CUTS: dict[str, Callable[[Any], Any]] = {
    "pendants": lambda at: np.cos(at.real * 14) * 0.25 + 0.1,
    "trapeze": _star,
    "mirror_ball": lambda at: (np.cos(at.real * 11) + np.cos(at.imag * 11) - 0.1) * 0.2,
    "truss": lambda at: np.cos(np.angle(at) * 7) * abs(at) * 0.4 + 0.05,
}

HAZE = {"softboxes": 0.7, "pendants": 1.5, "mirror_ball": 1.6, "truss": 1.25, "trapeze": 1.15, "lanterns": 0.85}
"""How thick the air is under a rig, where that is not 1."""


@functools.cache
def pattern_of(rig: str) -> ImageTexture | None:
    """Slats, a star, dots or spokes; None for an open beam."""
    if rig not in _CUTS:
        return None
    line = np.linspace(-1, 1, _PIXELS)
    passed = np.clip(_CUTS[rig](line[None] + 1j * line[:, None]) * 9 + 0.5, 0, 1)
    return ImageTexture(Image(0.22 + 0.78 * passed))
