"""The small things on a stage that move or glow."""

from typing import Any

import numpy as np

from footlight import Color, MultiSprite2D, RandomStream

from .painting import blank, paint
from .reactions import SECONDS, WAVE_SECONDS, Reaction

_FOOTLIGHTS = 13
_PAPERS = np.array([Color(name) for name in ("#ff5470", "#ffd23f", "#3ee6b0", "#4cb5ff", "#c77dff", "#ffffff")])


class Footlights(MultiSprite2D):
    """The bulbs along the front of the stage."""

    def __init__(self, **properties: Any) -> None:
        super().__init__(texture=blank(84, 56), material=paint("footlight"), **properties)
        self._steady: object = None
        self._across = np.linspace(0, 1, _FOOTLIGHTS)
        self.positions = np.stack([190 + 900 * self._across, np.full(_FOOTLIGHTS, 698)], axis=1).astype(np.float32)

    def shine(self, color: Color, level: float, running: list[Reaction]) -> None:
        """They run with a wave, chase in a win, and sink in a loss."""
        if not running and self._steady == (color, level):
            return
        self._steady = None if running else (color, level)
        glow = np.full(_FOOTLIGHTS, 0.7)
        for each in running:
            if each.event == "match":
                glow += 0.6 * np.exp(-(((each.age - 0.25) / WAVE_SECONDS - self._across) ** 2) * 40)
            elif each.event == "win":
                glow += 0.45 * each.strength * np.sin(self._across * 19 - each.age * 12)
            elif each.event == "loss":
                glow *= 1 - 0.75 * each.strength
        colors = np.ones((_FOOTLIGHTS, 4), np.float32)
        colors[:, :3] = np.outer(glow * level, color[:3])
        self.colors = colors


class Confetti(MultiSprite2D):
    """Paper that flutters down through a win."""

    def __init__(self, **properties: Any) -> None:
        super().__init__(texture=blank(10, 6), visible=False, **properties)
        self._dice = RandomStream("confetti").randf_array(240 * 4).reshape(4, -1)

    def fall(self, running: list[Reaction], count: int) -> None:
        """Shows this many pieces while a win is under way."""
        self.visible = bool(running) and running[-1].event == "win"
        if not self.visible:
            return
        age = running[-1].age
        across, delay, speed, phase = self._dice[:, :count]
        down = (age - delay * 1.3) * (290 + 150 * speed) - 10
        self.positions = np.stack([60 + 1160 * across + 26 * np.sin(age * 3 + phase * 40), down], axis=1)
        self.rotations = phase * 20 + age * (phase - 0.5) * 9
        self.scales = np.stack([0.8 + 0.6 * speed, np.cos(age * 8 + phase * 50) * 1.2], axis=1)
        self.colors = _PAPERS[np.arange(count) % len(_PAPERS)]
        self.self_modulate = Color(1, 1, 1, min((SECONDS["win"] - age) * 3, 1))
