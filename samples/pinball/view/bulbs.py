"""The bulbs that face the player: marquee, rails, lanterns, and each hatch's glow and countdown."""

import numpy as np

from footlight import MultiSprite2D, PerspectivePlane, child

from ..rules import layout
from ..rules.game import Phase
from .camera import RIM_HEIGHT
from .part import AMBER, CYAN, LIME, PINK, RED, Part

_COUNTDOWN = 9  # lamps on each arch
_MARQUEE = (
    [(x, 19) for x in range(176, 390, 26)]
    + [(168, y) for y in range(44, 146, 25)]
    + [(x, 148 + (x - 186) / 7) for x in range(186, 290, 26)]
    + [(x, 166) for x in range(290, 390, 26)]
)


class Bulbs(Part):
    """All of them are one array of glows."""

    plane = child("%Plane", PerspectivePlane)
    glows = child("Glows", MultiSprite2D)

    _cheer = 0.0

    def _ready(self) -> None:
        foot = self.plane.project((0, layout.HATCH_Y), layout.RIDGE_HEIGHT)
        scale = self.plane.get_scale_at((0, layout.HATCH_Y), layout.RIDGE_HEIGHT)
        turns = np.linspace(-1.15, 1.15, _COUNTDOWN)
        rail = [self.plane.project((414, y), RIM_HEIGHT) for y in range(-770, -130, 45)]
        chasing = [(640 + side * (x - 640), y) for side in (1, -1) for x, y in (*_MARQUEE, *rail)]
        arches = [(x + 62 * np.sin(turn), -50 - 39 * np.cos(turn)) for x in layout.HATCH_XS for turn in turns]
        lanterns = [(x + side, -68) for x in layout.HATCH_XS for side in (-71, 71)]
        portals = [(x, -26) for x in layout.HATCH_XS]
        counts = [len(chasing), len(arches), len(lanterns), len(portals)]
        self._chasing, self._arches, self._lanterns, self._portals = (
            slice(end - count, end) for count, end in zip(counts, np.cumsum(counts), strict=True)
        )
        self._steps = np.arange(len(chasing)) % (len(chasing) // 2)
        self.glows.positions = np.concatenate([chasing, np.array(arches + lanterns + portals) * scale + np.array(foot)])
        self.glows.scales = np.repeat([(0.42, 0.42), (0.4, 0.4), (0.9, 0.9), (3.2, 2.0)], counts, axis=0)
        self.glows.colors = np.repeat([(*AMBER, 1), (*LIME, 0), (*AMBER, 1), (*LIME, 0)], counts, axis=0)
        self.glows.colors[self._chasing][self._steps >= len(_MARQUEE), :3] = CYAN
        self.glows.colors[self._chasing][(self._steps >= len(_MARQUEE)) & (self._steps % 2 == 0), :3] = PINK
        self.rules.ghost_trapped.connect(lambda *_: self._start_cheer())

    def _process(self, delta: float) -> None:
        rules, colors = self.rules, self.glows.colors
        self._cheer = max(self._cheer - delta, 0.0)
        excited = self._cheer > 0 or rules.flow.state in (Phase.CLEARED, Phase.WON)
        colors[self._chasing, 3] = 0.62 + 0.38 * np.sin(self._steps * 1.57 - self.turns(6 if excited else 1))
        colors[self._lanterns, 3] = 0.6 + 0.12 * np.sin(self.turns(1.7) + np.arange(6) * 2.4)

        shares = np.array(
            [
                hatch.is_open * (1 if hatch.ticks_left is None else hatch.ticks_left / hatch.window)
                for hatch in rules.hatches
            ]
        )
        from_middle = abs(np.linspace(-1, 1, _COUNTDOWN)) * 0.8
        arches = colors[self._arches].reshape(len(shares), _COUNTDOWN, 4)
        arches[..., 3] = np.clip((shares[:, None] - from_middle) * 12, 0.1, 1)
        arches[..., :3] = np.where(shares[:, None, None] > 0.35, LIME, RED)
        glow = colors[self._portals, 3]
        glow += np.clip(0.5 * (shares > 0) - glow, -3 * delta, 4 * delta)

    def _start_cheer(self) -> None:
        self._cheer = 1.2
