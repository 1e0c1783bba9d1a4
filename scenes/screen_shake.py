"""A jolt that dies away."""

import math

from footlight import SceneTree, Settings, Vector2

_STILL = 0.1  # pixels


class ScreenShake:
    """An `offset` for a camera or a node, which follows game time and the player's `screen_shake` setting.

    A jolt falls to a third in `seconds`.
    """

    def __init__(self, tree: SceneTree, *, seconds: float = 0.09) -> None:
        if not 0 < seconds < math.inf:
            raise ValueError(f"a shake's seconds must be above 0, not {seconds!r}")
        self._tree, self._seconds = tree, seconds
        self._pixels = self._since = 0.0

    @property
    def offset(self) -> Vector2:
        """Where the picture is now. It is exactly zero at rest."""
        if (pixels := self._left()) < _STILL:
            return Vector2.ZERO
        now = self._tree.time
        return Vector2(math.sin(now * 67), math.cos(now * 47)) * (pixels * Settings.of(self._tree).screen_shake)

    def jolt(self, pixels: float) -> None:
        """Shakes by this much, unless it is shaking harder already."""
        if not math.isfinite(pixels):
            raise ValueError(f"a jolt must be a finite number of pixels, not {pixels!r}")
        self._pixels, self._since = max(self._left(), pixels), self._tree.time

    def _left(self) -> float:
        return self._pixels * 3 ** ((self._since - self._tree.time) / self._seconds)
