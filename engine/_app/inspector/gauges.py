"""Frame times, draw calls and bus meters."""

import math
import statistics
import time
from collections import deque

import numpy as np

from ..._nodes.ui.control import Control
from ..._tree.tree import SceneTree
from ..workbench.look import ACCENT, MONO, MUTED, TEXT, WELL
from .sound import Monitor

STEP_COLOR, DRAW_COLOR, LEVEL_COLOR, OVER_COLOR = "#6cb6ff", ACCENT, "#6fdc9a", "#ff6b6b"

_FRAMES, _BUDGET = 150, 1000 / 60
_LINE, _GRAPH, _METER, _SIZE = 17, 44, 14, 12
_FLOOR_DB, _FALL_DB = -60.0, 40.0  # the left end of a meter, and how far it may fall in a second


class Gauges(Control):
    """Two lines of figures, a bar for each recent frame, and a meter for each bus."""

    def __init__(self, game: SceneTree, monitor: Monitor) -> None:
        super().__init__(name="Gauges")
        self._game, self._monitor = game, monitor
        self.frames: deque[tuple[float, float]] = deque(maxlen=_FRAMES)  # milliseconds to step, and to draw
        self.levels: dict[str, float] | None = None  # dB
        self.counts = ""
        self._shown: deque[float] = deque(maxlen=30)  # when the latest frames were

    def note(self, step_seconds: float, draw_seconds: float) -> None:
        """Adds a frame."""
        self.frames.append((step_seconds * 1000, draw_seconds * 1000))

    def _process(self, delta: float) -> None:
        self._shown.append(time.perf_counter())
        peaks, old = self._monitor.peaks(), self.levels or {}
        self.levels = peaks and {
            name: max(20 * math.log10(peak or 1e-9), old.get(name, _FLOOR_DB) - _FALL_DB * delta, _FLOOR_DB)
            for name, peak in peaks.items()
        }

    def refresh(self) -> None:
        """Shows the figures as they are now."""
        game, shown = self._game, self._shown
        rate = (len(shown) - 1) / (shown[-1] - shown[0]) if len(shown) > 1 and shown[-1] > shown[0] else 0.0
        self.counts = f"{rate:.0f} fps  {game.get_draw_calls()} draw calls  {game.get_node_count()} nodes"
        self.custom_minimum_size = (0, 2 * _LINE + _GRAPH + 8 + _METER * len(self.levels or "-"))
        self.queue_redraw()

    def _draw(self) -> None:
        frames, width = list(self.frames) or [(0.0, 0.0)], self.size.x
        step, draw = (statistics.median(each) for each in zip(*frames[-30:], strict=True))
        worst = max(map(sum, frames))
        self._write(0, 0, self.counts)
        for across, text, color in (
            (0, f"step {step:.1f}", STEP_COLOR),
            (0.3, f"draw {draw:.1f}", DRAW_COLOR),
            (0.6, f"worst {worst:.1f} ms", MUTED),
        ):
            self._write(across * width, _LINE, text, color)
        self._draw_graph(np.array(frames), 2 * _LINE + _GRAPH)
        self._draw_meters(2 * _LINE + _GRAPH + 6)

    def _draw_graph(self, frames: np.ndarray, bottom: float) -> None:
        width = self.size.x
        scale = _GRAPH / max(1.25 * _BUDGET, float(np.percentile(frames.sum(axis=1), 95)) * 1.1)
        self.draw_rect((0, bottom - _GRAPH, width, _GRAPH), WELL)
        across = (np.arange(_FRAMES - len(frames), _FRAMES) + 0.5) * width / _FRAMES
        edges = bottom - np.minimum(np.cumsum(np.c_[np.zeros(len(frames)), frames], axis=1) * scale, _GRAPH)
        for part, color in enumerate((STEP_COLOR, DRAW_COLOR)):
            ends = np.c_[across, edges[:, part], across, edges[:, part + 1]]
            self.draw_multiline(ends.reshape(-1, 2), color, width / _FRAMES)
        self.draw_rect((0, round(bottom - _BUDGET * scale), width, 1), "#ffffff90")

    def _draw_meters(self, top: float) -> None:
        if not self.levels:
            self._write(0, top, "no sound device", MUTED)
        left, width = 84, self.size.x - 84 - 56
        for row, (name, level) in enumerate((self.levels or {}).items()):
            y = top + row * _METER
            self._write(0, y, name[:11], MUTED)
            self.draw_rect((left, y + 4, width, 8), WELL)
            color = OVER_COLOR if level > -1 else LEVEL_COLOR
            self.draw_rect((left, y + 4, width * min(1 - level / _FLOOR_DB, 1), 8), color)
            self._write(left + width + 8, y, f"{level:3.0f} dB" if level > _FLOOR_DB else "", MUTED)

    def _write(self, x: float, top: float, text: str, color: str = TEXT) -> None:
        self.draw_string(MONO, (round(x), top + _SIZE), text, font_size=_SIZE, modulate=color)
