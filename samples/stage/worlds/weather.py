"""What drifts through a world's air."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from footlight import Color, MultiSprite2D, Texture2D, load

from .worlds import World

ART = Path(__file__).parents[1] / "art" / "worlds"

_GLOW, _DOT, _LEAF, _BUBBLE, _STREAK, _STAR, _SCRAP = range(7)
_AREA, _MARGIN = np.array([1360, 800], np.float32), 40


class _Kind(NamedTuple):
    shape: int
    specks: int
    size: float
    velocity: tuple[float, float]
    sway: float
    colors: str  # hexadecimal, or the name of one of the palette's
    spin: float = 0.0
    twinkle: float = 0.0


KINDS = {
    "seeds": _Kind(_GLOW, 26, 0.8, (34, -9), 22, "#ffffff accent"),
    "glints": _Kind(_STAR, 22, 0.7, (0, -7), 4, "#ffffff accent", twinkle=1.0),
    "fireflies": _Kind(_GLOW, 36, 1.1, (5, -5), 38, "#e8ff78", twinkle=0.9),
    "sand": _Kind(_DOT, 60, 0.28, (-330, 16), 12, "horizon near"),
    "snow": _Kind(_DOT, 70, 0.5, (-28, 70), 20, "#ffffff"),
    "confetti": _Kind(_SCRAP, 34, 0.6, (-8, 56), 26, "accent #ff6888 #78c8ff #ffffff", spin=4.0),
    "wisps": _Kind(_GLOW, 16, 2.0, (-14, -13), 40, "accent", twinkle=0.7),
    "embers": _Kind(_GLOW, 44, 0.75, (20, -74), 18, "accent #ff6828", twinkle=0.5),
    "bubbles": _Kind(_BUBBLE, 28, 0.75, (0, -58), 12, "#d8f8ffb0"),
    "petals": _Kind(_LEAF, 30, 0.55, (-56, 46), 28, "#ffb8d0 accent", spin=2.0),
    "leaves": _Kind(_LEAF, 26, 0.8, (-70, 58), 36, "accent near", spin=2.6),
    "rain": _Kind(_STREAK, 70, 1.1, (0, 760), 0, "#a8d8ff70"),
    "stars": _Kind(_STAR, 18, 0.5, (-4, -12), 8, "#ffffff accent", spin=0.6, twinkle=0.8),
}


class Weather(MultiSprite2D):
    """Specks whose places follow from the time alone, so that they need no warming up and draw no random numbers."""

    def fill(self, world: World) -> None:
        """Takes on a world's weather."""
        kind = self._kind = KINDS[world.weather]
        chance = np.random.default_rng(world.number).random((kind.specks, 4), np.float32)
        self._starts, self._phases, self._depths = chance[:, :2] * _AREA, chance[:, 2] * 40, 0.6 + 0.7 * chance[:, 3]
        tints = [tuple(Color(getattr(world.palette, name, name))) for name in kind.colors.split()]
        self.colors = np.resize(np.array(tints, np.float32), (kind.specks, 4))
        self.texture, self.hframes = load(ART / "specks.webp", Texture2D), 7
        self.frames = np.full(kind.specks, kind.shape)
        self.scales = np.repeat(kind.size * self._depths[:, None], 2, axis=1)
        self.drift(0, 0)

    def drift(self, seconds: float, scroll: float) -> None:
        """Moves the specks to where they are at a time; nearer ones move faster."""
        kind, phases = self._kind, self._phases + seconds * self._depths
        travel = np.array([kind.velocity[0] * seconds - scroll, kind.velocity[1] * seconds])
        places = self._starts + self._depths[:, None] * travel
        places[:, 0] += kind.sway * np.sin(1.3 * phases)
        self.positions = places % _AREA - _MARGIN
        self.rotations = kind.spin * phases
        if kind.twinkle and self.colors is not None:
            self.colors[:, 3] = 1 - kind.twinkle * np.sin(phases) ** 2
