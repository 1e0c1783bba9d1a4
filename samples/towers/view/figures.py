"""Every toy on the table, in one draw call: enemies, towers, clutter, and those that are on their way to the floor."""

import math

import numpy as np
from numpy.typing import NDArray

from ..play import lens
from ..rules.kinds import ENEMIES, TICKS
from ..rules.pieces import STATUS_BITS, EnemyArrays, Happening, Tower
from ..rules.tables import CELL, COLUMNS, ROWS, Table, middle
from . import scenery
from . import toy_sheet as sheet
from .part import LONG_AGO, REMEMBERED, Part

Rows = NDArray[np.float64]
X, Y, Z, FRAME, WIDTH, HEIGHT, LEAN, SPIN, FLASH, RED, GREEN, BLUE, ALPHA = range(13)

_SIZE = {
    "soldier": 0.98,
    "racer": 0.9,
    "knight": 1.05,
    "stack": 1.2,
    "robot": 1.2,
    "doll": 1.1,
    "dolly": 0.72,
    "dino": 2.0,
}
SIZES = np.array([_SIZE[kind] for kind in ENEMIES])
_LOOKS = np.array([sheet.ENEMIES.index(kind) for kind in ENEMIES])
_GAITS = np.array([facts.speed / (11 * _SIZE[kind]) for kind, facts in ENEMIES.items()])  # strides a second
_SWAYS = np.array([{"stack": 0.16, "doll": 0.14, "dolly": 0.18, "racer": 0.02}.get(kind, 0.05) for kind in ENEMIES])
_KNIGHT, _UNSHIELDED = sheet.ENEMIES.index("knight"), sheet.ENEMIES.index("unshielded")
_TINTS = {
    "burning": (1.2, 0.8, 0.6),
    "sticky": (1.05, 1.05, 0.7),
    "frozen": (0.7, 1.05, 1.5),
    "rusty": (1.0, 0.72, 0.5),
}
_TOWER_SIZE, _PROP_SIZE, _CARRIED_HEIGHT = 1.12, 1.35, 22.0
_ACTING_TICKS = {"mine": 50, "catapult": 24, "glove": 14}
_PLUNGE_SECONDS, _GRAVITY = 0.95, 1000.0


def _tint_table() -> Rows:
    """The colour for each set of statuses."""
    tints = np.ones((1 << len(STATUS_BITS), 3))
    for status, bit in STATUS_BITS.items():
        tints[np.arange(len(tints)) & bit > 0] *= _TINTS.get(status, 1.0)
    return tints


def _ledges(table: Table) -> Rows:
    """For each cell, with a border: the far edge and the height of the nearest ground in front of it."""
    ledges = np.full((ROWS + 2, COLUMNS + 2, 2), (1e5, 0.0))
    for x, y in sorted(table.marks, key=lambda cell: -cell[1]):
        ledges[: y + 1, x + 1] = y * CELL, lens.HIGH if table.heights[x, y] == lens.HIGH else 0.0
    return ledges


class Figures(Part):
    """Poses the toys from the rules' state, and from when each was last hit, dropped or knocked over."""

    rows: Rows
    """What was last drawn, in the columns named above. Enemies come first, in the rules' order."""

    def _ready(self) -> None:
        self._tints = _tint_table()

    def lay(self, table: Table) -> None:
        """Starts a game."""
        self._hit_at, self._flashed_at, self._landed_at, self._thrown_at = np.full((4, REMEMBERED), LONG_AGO)
        self._leans = np.zeros(REMEMBERED)
        self._plunges: list[tuple[float, Happening]] = []
        self._hops: dict[int, tuple[float, float, float, float]] = {}  # a swapped tower: when it left, and from where
        self._leaked_at = self._spawned_at = LONG_AGO
        self._ledges = _ledges(table)
        looks = scenery.CLUTTER[table.id]
        clutter = [cell for cell, mark in table.marks.items() if mark == "o"]
        names = ["toy_box", "teddy", *(looks[at % len(looks)] for at in range(len(clutter)))]
        self._props = np.array([
            (*middle(cell), 0, sheet.FIRST_PROP + sheet.PROPS.index(name), _PROP_SIZE, _PROP_SIZE, 0, 0, 0, 1, 1, 1, 1)
            for name, cell in zip(names, [table.road_cells[0], table.road_cells[-1], *clutter], strict=True)
        ], float)  # fmt: skip
        self._props[0, Y] += 12  # so that enemies come out from behind its front

    def notice(self, happening: Happening, now: float) -> None:
        """Starts the motion that a happening calls for."""
        slot = happening.id % REMEMBERED
        match happening.kind:
            case "hit" | "slam" | "shield_broken":
                self._hit_at[slot] = now
                if now - self._flashed_at[slot] > 0.2 and self.world.may_flash():
                    self._flashed_at[slot] = now
            case "landing" | "tower_placed" | "tower_dropped":
                self._landed_at[slot] = now
            case "launch":
                self._thrown_at[slot] = now
            case "enemy_fell":
                self._plunges.append((now, happening))
            case "towers_swapped":
                for tower in self.world.game.towers:
                    if (tower.x, tower.y) == happening.to:
                        self._hops[tower.id] = now, happening.x, happening.y, happening.z
            case "leak":
                self._leaked_at = now
            case "spawn":
                self._spawned_at = self._landed_at[slot] = now

    def show_toys(self, enemies: EnemyArrays, now: float, delta: float) -> None:
        """Fills the arrays for this frame."""
        game, props = self.world.game, self._props
        self._plunges = [plunge for plunge in self._plunges if now - plunge[0] < _PLUNGE_SECONDS]
        others = [self._tower(tower, now) for tower in game.towers] + [
            _plunge(now - at, what) for at, what in self._plunges
        ]
        if isinstance(kind := self.world.session.hand.carried, str):
            others.append(self._tower(Tower(kind, 0, 0), now, carried=True))  # type: ignore[arg-type]
        props[0, HEIGHT] = _PROP_SIZE * (1 - 0.2 * _wobble(now - self._spawned_at))
        props[1, LEAN] = 0.03 * math.sin(now * 2) + 0.6 * _wobble((now - self._leaked_at) / 2)
        rows = self.rows = np.concatenate([self._enemies(enemies, now, delta), np.array(others).reshape(-1, 13), props])
        rows = rows[np.argsort(rows[:, Y], kind="stable")]
        x, y, z = rows[:, :3].T
        cell = np.clip(rows[:, :2] // CELL + 1, 0, (COLUMNS + 1, ROWS + 1)).astype(np.intp)
        edge, height = self._ledges[cell[:, 1], cell[:, 0]].T
        hidden_below = lens.project(x, np.minimum(edge, 900.0), height)[1]
        _, foot, scale = lens.project(x, y, z)
        rows[:, RED:ALPHA] *= scenery.lamplight(x, y) * 0.62 + 0.42
        custom = np.zeros((len(rows), 4), np.float32)
        custom[:, 0] = np.where((height > z + 15) & (edge < 1e5), 100 + (foot - hidden_below) / scale, 0)
        custom[:, 1], custom[:, 2] = rows[:, FLASH], rows[:, SPIN]
        self.positions, self.elevations, self.frames, self.rotations = rows[:, :2], z, rows[:, FRAME], rows[:, LEAN]
        self.scales, self.colors, self.custom = rows[:, WIDTH:LEAN] * (sheet.UNITS / sheet.CELL), rows[:, RED:], custom

    def _enemies(self, enemies: EnemyArrays, now: float, delta: float) -> Rows:
        rows = np.ones((len(enemies.ids), 13))
        if not len(rows):
            return rows
        slots, kinds, statuses = enemies.ids % REMEMBERED, enemies.kinds, enemies.statuses
        gait = (self.world.game.tick / TICKS * _GAITS[kinds] + slots * 0.37) * enemies.walking
        bounce = np.sin(gait * math.pi)
        turn, mirror = sheet.facing(np.arctan2(enemies.headings[:, 1], enemies.headings[:, 0]), sheet.ENEMY_TURNS)
        looks = np.where((_LOOKS[kinds] == _KNIGHT) & (enemies.shield == 0), _UNSHIELDED, _LOOKS[kinds])
        jolt, landed = np.exp((self._hit_at[slots] - now) * 11), now - self._landed_at[slots]
        squash = 0.22 * jolt + 0.35 * np.exp(-9 * landed) * np.cos(24 * landed)
        floating = statuses & STATUS_BITS["floating"] > 0
        sliding = ~enemies.walking & (statuses & STATUS_BITS["frozen"] == 0)
        wanted = np.where(
            statuses & STATUS_BITS["toppled"], 1.5, np.where(floating, 0.25 * np.sin(now * 4 + slots), -0.45 * sliding)
        )
        leans = self._leans[slots] = wanted + (self._leans[slots] - wanted) * math.exp(-14 * delta)
        size = SIZES[kinds] * np.where(statuses & STATUS_BITS["tiny"], 0.6, 1.0)
        rows[:, :2], rows[:, Z] = enemies.positions, enemies.z + 5 * abs(bounce) + 9 * abs(leans)
        rows[:, FRAME] = sheet.FIRST_ENEMY + (looks * 2 + (bounce > 0)) * sheet.ENEMY_TURNS + turn
        rows[:, WIDTH], rows[:, HEIGHT] = mirror * size * (1 + squash), size * (1 - squash)
        rows[:, LEAN] = mirror * (leans + _SWAYS[kinds] * bounce - 0.3 * jolt)
        rows[:, SPIN] = math.tau * np.minimum((now - self._thrown_at[slots]) / 0.6, 1) * ~floating
        rows[:, FLASH], rows[:, RED:ALPHA] = 0.55 * (now - self._flashed_at[slots] < 0.06), self._tints[statuses]
        return rows

    def _tower(self, tower: Tower, now: float, *, carried: bool = False) -> tuple[float, ...]:
        game, (x, y, z), lean = self.world.game, (tower.x, tower.y, tower.z), 0.0
        since = game.tick - tower.fired_at
        squash = 0.14 * _wobble(since / TICKS) + 0.4 * _wobble(now - self._landed_at[tower.id % REMEMBERED])
        squash += 0.015 * math.sin(now * 3 + tower.id)
        if carried or tower is game.held:
            (x, y, z), lean = self.world.pointed_place(), 0.12 * math.sin(now * 7)
            z += _CARRIED_HEIGHT
        elif (hop := self._hops.get(tower.id)) and (left := 1 - (now - hop[0]) / 0.3) > 0:
            x, y, z = x + (hop[1] - x) * left, y + (hop[2] - y) * left, z + (hop[3] - z + 360 * (1 - left)) * left
        aim_x, aim_y = (0.55, 0.84) if tower.kind == "mine" or tower.fired_at < 0 else tower.aim
        turn = round((math.asin(min(max(aim_y, -1), 1)) / math.pi + 0.5) * (sheet.TURNS - 1))
        frame = (sheet.TOWERS.index(tower.kind) * 2 + (since < _ACTING_TICKS.get(tower.kind, 7))) * sheet.TURNS + turn
        size = _TOWER_SIZE * min(tower.training, 3) ** 0.2
        shade = (
            0.7
            if tower.kind == "mine"
            and _ACTING_TICKS["mine"] < since < tower.ready_at - tower.fired_at < 400
            and tower.ready_at - game.tick > 8
            else 1.0
        )
        return (
            x,
            y,
            z,
            frame,
            math.copysign(size * (1 + squash), aim_x),
            size * (1 - squash),
            lean,
            0,
            0,
            shade,
            shade,
            shade,
            1,
        )


def _wobble(seconds: float) -> float:
    """A spring that was let go this long ago: from 1, through ever smaller swings, to 0."""
    return math.exp(-9 * seconds) * math.cos(24 * seconds) if seconds < 1 else 0.0


def _plunge(seconds: float, fall: Happening) -> tuple[float, ...]:
    """An enemy that went over the edge this long ago."""
    (vx, vy), size, light = fall.to or (0, 0), _SIZE[fall.name], 1 - 0.75 * seconds / _PLUNGE_SECONDS
    frame = sheet.FIRST_ENEMY + (sheet.ENEMIES.index(fall.name) * 2 + int(seconds * 14) % 2 + 1) * sheet.ENEMY_TURNS - 1
    x, y, z = fall.x + vx * seconds * 0.7, fall.y + vy * seconds * 0.7, -_GRAVITY * seconds * seconds / 2
    spin = math.copysign(9 * seconds, vx)
    return x, y, z, frame, size, size, 0, spin, 0, light, light, light, min(6 * (_PLUNGE_SECONDS - seconds), 1)
