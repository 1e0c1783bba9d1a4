"""What lies on the table and moves: shadows, zones, range rings, shock waves and the marks of where to build."""

import math

import numpy as np

from footlight import Color, Image, ImageTexture, ShaderMaterial

from ..play import lens
from ..rules.game import Phase
from ..rules.kinds import TICKS
from ..rules.pieces import Tower, range_of
from ..rules.tables import CELL, COLUMNS, ROWS, Table, middle
from . import figures
from .part import Part
from .sign_sheet import ZONE_CELL, ZONES
from .terrain import levels_of

X, Y, LEVEL, FRAME, LENGTH, BREADTH, TURN, RING, RED, GREEN, BLUE, ALPHA = range(12)

_SHADOW, _PLOT, _CHEVRON = (ZONES.index(name) for name in ("shadow", "plot", "chevron"))
_LAMP = (60.0, -60.0)  # what shadows point away from
_SPINS = {"vortex": -4.0, "wind": 3.0, "rally": 0.6, "fire": 0.4}
_WAVE_SECONDS, _MOST_WAVES = 0.35, 8
_WHITE, _YES, _NO = (1.0, 0.96, 0.85), (0.55, 1.0, 0.5), (1.0, 0.3, 0.25)


class Ground(Part):
    """Whatever is wider than a cell is drawn on both levels, and the shader keeps each copy to its own."""

    def lay(self, table: Table) -> None:
        """Starts a game."""
        levels = levels_of(table)
        assert isinstance(self.material, ShaderMaterial)
        self.material.set_shader_parameter("levels", ImageTexture(Image(np.dstack([levels, np.ones_like(levels)]))))
        self.material.set_shader_parameter("eye", (*lens.EYE[:2], lens.EYE[2] / lens.HIGH))
        self._high = levels[..., 1]
        self._waves: list[tuple[float, float, float, float, float, Color]] = []

    def add_wave(self, x: float, y: float, start: float, end: float, color: Color) -> None:
        """Sends a ring from one radius to another."""
        self._waves = [*self._waves[1 - _MOST_WAVES :], (self.tree.time, x, y, start, end, color)]

    def show_marks(self, toys: figures.Rows, now: float) -> None:
        """Fills the arrays for this frame."""
        game = self.world.game
        self._rows: list[tuple[float, ...]] = []
        for zone in game.zones:
            age, left = (game.tick - zone.made_at) / TICKS, (zone.ends_at - game.tick) / TICKS
            radius, turn = zone.radius * min(0.4 + age * 5, 1.0), zone.id + age * _SPINS.get(zone.kind, 0.0)
            self._drape(zone.x, zone.y, radius, ZONES.index(zone.kind), turn, 0, (1, 1, 1), min(max(left * 3, 0), 0.85))
        self._waves = [wave for wave in self._waves if now - wave[0] < _WAVE_SECONDS]
        for at, x, y, start, end, color in self._waves:
            left = 1 - (now - at) / _WAVE_SECONDS
            self._ring(x, y, end + (start - end) * left * left, (color.r, color.g, color.b), min(left * 2, 1))
        if game.phase is Phase.BUILD:
            self._show_way(game.table, now)
        self._show_pointer()
        rows = np.concatenate([np.array(self._rows).reshape(-1, 12), self._shadows(toys[toys[:, figures.Z] >= 0])])
        self.positions, self.elevations, self.frames = rows[:, :2], rows[:, LEVEL] * lens.HIGH, rows[:, FRAME]
        self.scales, self.rotations, self.colors = rows[:, LENGTH:TURN] / ZONE_CELL, rows[:, TURN], rows[:, RED:]
        self.custom = rows[:, [LEVEL, RING, X, Y]]

    def _shadows(self, toys: figures.Rows) -> figures.Rows:
        rows = np.zeros((len(toys), 12))
        cell = np.clip(toys[:, :2] // CELL, 0, (COLUMNS - 1, ROWS - 1)).astype(np.intp)
        level, size, away = self._high[cell[:, 1], cell[:, 0]], toys[:, figures.HEIGHT], (toys[:, :2] - _LAMP) / 1000
        rows[:, :2] = toys[:, :2] + away * (size * 13)[:, None]
        rows[:, LEVEL], rows[:, FRAME], rows[:, TURN] = level, _SHADOW, np.arctan2(away[:, 1], away[:, 0])
        rows[:, LENGTH], rows[:, BREADTH] = size * (42 + 22 * np.hypot(*away.T)), size * 38
        rows[:, RED:ALPHA], rows[:, ALPHA] = (
            (0.1, 0.03, 0.14),
            0.62 / (1 + abs(toys[:, figures.Z] - level * lens.HIGH) / 120),
        )
        return rows

    def _drape(
        self,
        x: float,
        y: float,
        radius: float,
        frame: int,
        turn: float,
        ring: float,
        color: tuple[float, ...],
        alpha: float,
    ) -> None:
        rows, columns = (
            slice(max(int((at - radius) // CELL), 0), max(int((at + radius) // CELL) + 1, 0)) for at in (y, x)
        )
        for level in range(2 if self._high[rows, columns].any() else 1):
            self._rows.append((x, y, level, frame, radius * 2.1, radius * 2.1, turn, ring, *color, alpha))

    def _ring(self, x: float, y: float, radius: float, color: tuple[float, ...], alpha: float) -> None:
        self._drape(x, y, radius, ZONES.index("blank"), 0, radius, color, alpha)

    def _show_way(self, table: Table, now: float) -> None:
        """Arrows that run along the road, while the enemies wait."""
        road = table.road
        for index in range(int(now * 2.5) % 4, len(road) - 1, 4):
            (x, y, z), (next_x, next_y, next_z), part = road[index], road[index + 1], now * 2.5 % 1
            place, turn = (x + (next_x - x) * part, y + (next_y - y) * part), math.atan2(next_y - y, next_x - x)
            if z == next_z:
                self._rows.append((*place, z == lens.HIGH, _CHEVRON, 30, 30, turn, 0, 0.95, 0.25, 0.2, 0.9))

    def _show_pointer(self) -> None:
        session = self.world.session
        game, item, point = session.game, session.hand.carried, session.hand.position
        if item is None:
            if tower := self.world.pointed_tower:
                self._ring(tower.x, tower.y, tower.range, _WHITE, 0.8)
            return
        cell, kind = session.cell_for(item, point), item.kind if isinstance(item, Tower) else item
        if cell in game.table.marks:
            high, allowed = game.table.heights[cell] == lens.HIGH, not session.objection(item, point)
            self._rows.append((*middle(cell), high, _PLOT, CELL + 4, CELL + 4, 0, 0, *(_YES if allowed else _NO), 1))
            if allowed:
                self._ring(*middle(cell), range_of(kind, high), _WHITE, 0.9)
        if isinstance(item, Tower):
            self._rows.append((item.x, item.y, item.high, _PLOT, CELL - 8, CELL - 8, 0, 0, *_WHITE, 0.5))
