"""The spectators."""

import math
from typing import Any

import numpy as np

from footlight import MultiSprite2D, RandomStream, Rect2, Vector2, export

from .painting import Painting, paint
from .reactions import SECONDS, WAVE_SECONDS, Reaction, aged, begun

CALM, BLINK, CURIOUS, CHEER, WINCE, SAD, CLAP = range(7)  # the rows of faces.glsl
_MOODS, _LOOKS = 7, 24
_CELL = Vector2(48, 52)
_DENSITY = 1.5
_ROWS = 5
_WHITE = np.array([1.0, 1.0, 1.0, 0.0])
_FARTHEST = 0.76  # the size of the last row, when the first is 1


class Audience(MultiSprite2D):
    """Rows of faces that sway, blink and react, all in one draw call. It sets the arrays of a MultiSprite2D."""

    count = export(200, range=(0, 100_000), changed="_seat")  # how many faces there are
    area = export(Rect2(70, 356, 1140, 100), changed="_seat")  # from the last row's faces to the first's

    def __init__(self, **properties: Any) -> None:
        self._running: list[Reaction] = []
        self._time = 0.0
        super().__init__(hframes=_LOOKS, vframes=_MOODS, **properties)
        self._seat()

    def react(self, event: str, *, x: float | None = None) -> None:
        """Reacts to "flip", "match", "miss", "win" or "loss". They lean toward `x`, by default the middle."""
        self._running = begun(self._running, event, self.area.get_center().x if x is None else x)

    def _ready(self) -> None:
        extent = _CELL * (_LOOKS, _MOODS)
        sheet = self.add_child(Painting(extent, name="Faces", density=_DENSITY))
        sheet.coat("Faces", Rect2((0, 0), extent), paint("faces"))
        self.texture = sheet.get_texture()

    def _seat(self) -> None:
        """Farther rows are smaller and darker, and hold more."""
        count, area = self.count, self.area
        sizes = np.linspace(_FARTHEST, 1, _ROWS)
        ends = np.round(np.cumsum(1 / sizes) / np.sum(1 / sizes) * count).astype(int)
        seats = np.diff(ends, prepend=0)
        row = np.repeat(np.arange(_ROWS), seats)
        dice = RandomStream("audience").randf_array(count * 5).reshape(5, count)
        self._across = (np.arange(count) - (ends - seats)[row] + 0.35 + 0.3 * dice[0]) / seats[row]
        depth = row / (_ROWS - 1)
        down = depth * (0.85 + 0.15 * depth) + 0.05 * (dice[1] - 0.5)
        self._seats = np.stack([self._across, down], axis=1) * area.size + area.position
        self._sizes = sizes[row] * (0.92 + 0.14 * dice[2])
        self._looks = (np.arange(count) * 7 + (dice[3] * 6).astype(int)) % _LOOKS
        self._phases = dice[4]
        shade = (0.3 + 0.24 * depth) * (1 - 1.2 * (self._across - 0.5) ** 2)
        self._shades = np.stack([shade, shade * 0.96, shade * 1.04, np.ones(count)], axis=1).astype(np.float32)
        self._process(0.0)

    def _process(self, delta: float) -> None:
        self._time += delta
        self._running = aged(self._running, delta)
        time, phases = self._time, self._phases
        sway = np.sin(time * (0.9 + phases) + phases * 40)
        self._lift, self._lean, self._stretch = sway * 0.9, sway * 0.04, np.ones(self.count)
        self._moods = np.where((time * 0.27 + phases * 17) % 1 < 0.035, BLINK, CALM)
        self._glow = np.zeros(self.count)  # Those who react come out of the dark.
        for each in self._running:
            getattr(self, f"_on_{each.event}")(each)
        places = self._seats.astype(np.float32)
        places[:, 1] -= self._lift * self._sizes
        places[:, 0] += self._lean * 14
        scales = np.empty_like(places)
        scales[:, 0], scales[:, 1] = self._sizes / self._stretch, self._sizes * self._stretch
        self.positions, self.scales, self.rotations = places, scales / _DENSITY, self._lean
        self.colors = self._shades + self._glow[:, None] * _WHITE if self._running else self._shades
        self.frames = self._moods * _LOOKS + self._looks

    def _caught(self, reaction: Reaction) -> Any:
        """Who is in its grip: no two start or stop in quite the same frame."""
        return reaction.strength > 0.05 + 0.6 * self._phases

    def _on_flip(self, reaction: Reaction) -> None:
        """They crane toward it, with round mouths."""
        self._lean += np.clip((reaction.x - self._seats[:, 0]) / 700, -0.3, 0.3) * reaction.strength
        self._lift += 3 * reaction.strength
        self._stretch += 0.05 * reaction.strength
        self._moods[self._caught(reaction)] = CURIOUS

    def _on_match(self, reaction: Reaction) -> None:
        """A jump travels from left to right."""
        share = (reaction.age - self._across * WAVE_SECONDS) / (SECONDS["match"] - WAVE_SECONDS)
        jump = np.sin(share.clip(0, 1) * math.pi)
        self._lift += 34 * jump**2
        self._stretch += 0.1 * jump
        self._glow += 0.3 * jump
        self._moods[(share > 0) & (share < 1.3)] = CHEER

    def _on_miss(self, reaction: Reaction) -> None:
        """They duck, and shake their heads."""
        self._lean += 0.22 * np.sin(reaction.age * 15 + self._phases * 2) * reaction.strength
        self._lift -= 3 * reaction.strength
        self._moods[self._caught(reaction)] = WINCE

    def _on_win(self, reaction: Reaction) -> None:
        """All leap and clap, each in their own time."""
        leap = np.abs(np.sin(reaction.age * (6 + 2 * self._phases) + self._phases * 30)) * reaction.strength
        self._lift += 22 * leap
        self._glow += 0.2 * reaction.strength
        self._stretch += 0.12 * (leap - 0.4 * reaction.strength)
        self._moods = np.where(self._caught(reaction), np.where(leap > 0.55, CHEER, CLAP), self._moods)

    def _on_loss(self, reaction: Reaction) -> None:
        """They sink into their seats, in tears."""
        sunk = reaction.strength * min(reaction.age / 0.8, 1)
        self._lift -= 7 * sunk
        self._glow += 0.15 * sunk
        self._lean += (self._phases - 0.5) * 0.5 * sunk
        self._stretch -= 0.09 * sunk
        self._moods[self._caught(reaction)] = SAD
