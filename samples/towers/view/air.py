"""What is drawn over the toys, in the screen's own space: shots, health bars, status signs and sparks."""

import math

import numpy as np

from footlight import Color, RandomStream, Settings, Vector2

from ..play import lens
from ..rules.kinds import BOOSTS
from ..rules.pieces import STATUS_BITS, EnemyArrays
from . import figures
from .figures import Rows
from .part import Part
from .sign_sheet import CELL, SIGNS

X, Y, WIDTH, HEIGHT, TURN, FRAME, RED, GREEN, BLUE, ALPHA, VX, VY, WEIGHT, GROWTH, SPIN, BORN, LIFE = range(17)

STATUS_SIGNS = {  # the sign, how far right of and above the foot, its size, how fast it spins, and how much it throbs
    "burning": ("fire", 3, 20, 27, 0, 0.18),
    "sticky": ("goo", 0, 2, 36, 0, 0.05),
    "frozen": ("ice", 0, 22, 56, 0, 0),
    "charged": ("bolt", -15, 34, 20, 0, 0.2),
    "marked": ("target", 0, 22, 20, 0, 0.1),
    "dizzy": ("spiral", 0, 52, 21, 8, 0),
    "rusty": ("gear", 14, 12, 16, 2, 0),
    "tiny": ("twinkle", 18, 42, 22, 3, 0.3),
    "floating": ("balloon", 0, 68, 42, 0, 0.03),
    "toppled": ("star", 0, 30, 17, 6, 0),
}
BOOST_SIGNS: dict[str, str] = dict(zip(BOOSTS, ("clock", "fist", "eye"), strict=True))
SHOT_SIGNS = {"pea": ("pea", 17), "marble": ("marble", 22), "glue": ("goo", 24), "flame": ("fire", 26)}
_STATUS_ROWS = np.array([(SIGNS[STATUS_SIGNS[status][0]], *STATUS_SIGNS[status][1:]) for status in STATUS_BITS], float)
_STATUS_MASKS = np.array(list(STATUS_BITS.values()))
_SHARES, _CAPACITIES = (0.35, 0.65, 1.0), (150, 250, 400)  # of a burst, and of all sparks, at each quality
_BAR, _MOTES = 26.0, 14
_SCATTER = RandomStream("sparks").randf_array(3 * 251).reshape(-1, 3).tolist()


class Air(Part):
    """A spark's whole flight follows from its first row, so nothing is stepped."""

    def lay(self) -> None:
        """Starts a game."""
        self._sparks = np.zeros((0, 17))
        self._new: list[tuple[float, ...]] = []
        self._draws, self._quality = 0, Settings.QUALITY_HIGH

    def add(
        self,
        sign: str,
        at: Vector2,
        size: float,
        life: float,
        color: Color = Color.WHITE,
        *,
        velocity: tuple[float, float] = (0.0, 0.0),
        growth: float = 0.0,
        spin: float = 0.0,
        weight: float = 0.0,
    ) -> None:
        """Adds a spark of `size` pixels, which grows by a share of that, and falls with an acceleration of `weight`."""
        self._new.append(
            (*at, size, size, 0, SIGNS[sign], *color, *velocity, weight, growth, spin, self.tree.time, life)
        )

    def add_line(self, start: Vector2, end: Vector2, width: float, life: float, color: Color) -> None:
        """Adds a streak between two points."""
        (x, y), (dx, dy) = (start + end) / 2, end - start
        shape = (math.hypot(dx, dy) * 1.25, width, math.atan2(dy, dx), SIGNS["streak"])
        self._new.append((x, y, *shape, *color, 0, 0, 0, 0, 0, self.tree.time, life))

    def burst(
        self,
        sign: str,
        at: Vector2,
        count: int,
        size: float,
        speed: float,
        color: Color = Color.WHITE,
        *,
        weight: float = 0.0,
        life: float = 0.45,
    ) -> None:
        """Throws sparks out on all sides, and upward if they have weight. A lower quality has fewer, but never none."""
        for _ in range(math.ceil(count * _SHARES[self._quality])):
            self._draws += 1
            turn, share, spin = _SCATTER[self._draws % len(_SCATTER)]
            pace = speed * (0.45 + share * 0.7)
            velocity = math.cos(turn * math.tau) * pace, math.sin(turn * math.tau) * pace * 0.7 - weight * 0.22
            self.add(
                sign,
                at,
                size * (0.7 + spin / 2),
                life * (0.7 + share / 2),
                color,
                velocity=velocity,
                growth=-0.4,
                spin=spin * 16 - 8,
                weight=weight,
            )

    def show_air(self, enemies: EnemyArrays, toys: Rows, now: float) -> None:
        """Fills the arrays for this frame."""
        self._quality = Settings.of(self.tree).quality
        count = len(enemies.ids)
        parts = self._over_enemies(enemies, toys[:count], now) if count else []
        rows = np.concatenate([*parts, self._of_towers(toys[count:], now), self._flying(now)])
        self.positions, self.scales, self.rotations = rows[:, :2], rows[:, WIDTH:TURN] / CELL, rows[:, TURN]
        self.frames, self.colors = rows[:, FRAME], rows[:, RED:]

    def _flying(self, now: float) -> Rows:
        sparks = self._sparks[now - self._sparks[:, BORN] < self._sparks[:, LIFE]]
        if self._new:
            sparks, self._new = np.concatenate([sparks, self._new])[-_CAPACITIES[self._quality] :], []
        self._sparks = sparks
        rows, age = sparks[:, :VX].copy(), now - sparks[:, BORN]
        spent = age / sparks[:, LIFE]
        rows[:, :2] += sparks[:, VX:WEIGHT] * (age * (1 - spent * 0.4))[:, None]
        rows[:, Y] += sparks[:, WEIGHT] * age * age / 2
        rows[:, WIDTH:TURN] *= (1 + sparks[:, GROWTH] * np.sqrt(spent))[:, None]
        rows[:, TURN] += sparks[:, SPIN] * age
        rows[:, ALPHA] *= 1 - spent * spent * spent
        return rows

    def _over_enemies(self, enemies: EnemyArrays, toys: Rows, now: float) -> list[Rows]:
        x, y, scale = lens.project(*toys[:, :3].T)
        tall = scale * toys[:, figures.HEIGHT]
        who, which = np.nonzero(enemies.statuses[:, None] & _STATUS_MASKS)
        frame, right, up, size, spin, throb = _STATUS_ROWS[which].T
        signs, grown = np.ones((len(who), 10)), tall[who]
        signs[:, X], signs[:, Y], signs[:, FRAME] = x[who] + right * grown, y[who] - up * grown, frame
        signs[:, WIDTH], signs[:, TURN] = size * grown, spin * now
        signs[:, HEIGHT] = signs[:, WIDTH] * (1 + throb * np.sin(now * 15 + enemies.ids[who]))
        hurt = np.flatnonzero((enemies.health < 1) | ((enemies.shield > 0) & (enemies.shield < 1)))
        shielded, health = enemies.shield[hurt] > 0, enemies.health[hurt]
        share, full = np.where(shielded, enemies.shield[hurt], health), _BAR * np.sqrt(tall[hurt])
        back, bar = bars = np.ones((2, len(hurt), 10))
        bars[:] = 0, 0, 0, 3, 0, SIGNS["bar"], 0.13, 0.07, 0.13, 1
        back[:, X], back[:, WIDTH], back[:, HEIGHT] = x[hurt], full + 2, 5
        bar[:, X], bar[:, WIDTH] = x[hurt] - full * (1 - share) / 2, full * share
        bars[:, :, Y] = y[hurt] - 51 * tall[hurt]
        bar[:, RED], bar[:, GREEN], bar[:, BLUE] = (
            np.minimum(2.3 - 2 * health, 1),
            np.minimum(0.2 + 1.4 * health, 0.95),
            0.25,
        )
        bar[shielded, RED:ALPHA] = 0.4, 0.75, 1.0
        return [signs, back, bar]

    def _of_towers(self, toys: Rows, now: float) -> Rows:
        """Shots, boosts, the candles' flames, and the dust in the lamp's light."""
        game = self.world.game
        rows: list[tuple[float, ...]] = []
        for shot in game.shots:
            (x, y, scale), (sign, size) = lens.project(*shot.position(game.tick)), SHOT_SIGNS[shot.kind]
            tail_x, tail_y, _ = lens.project(*shot.position(game.tick - 3))
            dx, dy = x - tail_x, y - tail_y
            turn = math.atan2(dy, dx)
            rows.append(
                (x - dx / 2, y - dy / 2, math.hypot(dx, dy) * 1.4, size * 0.8, turn, SIGNS["streak"], 1, 1, 0.8, 0.5)
            )
            rows.append((x, y, size * scale, size * scale, turn - math.pi / 2, SIGNS[sign], 1, 1, 1, 1))
        for tower, toy in zip(game.towers, toys[: len(game.towers)].tolist(), strict=True):
            if tower.kind == "candle" or tower.boosts:
                x, y, scale = lens.project(*toy[:3])
                if tower.kind == "candle":
                    top, flicker = y - 44 * scale * toy[figures.HEIGHT], math.sin(now * 13 + tower.id)
                    rows.append((x, top, 60, 60, 0, SIGNS["glow"], 1, 0.8, 0.35, 0.55))
                    rows.append((x, top, 14, 20 + 2 * flicker, flicker * 0.1, SIGNS["fire"], 1, 1, 1, 1))
                for at, boost in enumerate(tower.boosts):
                    rows.append(
                        (
                            x + 22,
                            y - 40 + 16 * at + 2 * math.sin(now * 6),
                            19,
                            19,
                            0,
                            SIGNS[BOOST_SIGNS[boost]],
                            1,
                            1,
                            1,
                            1,
                        )
                    )
        for phase, across, pace in _SCATTER[:_MOTES]:
            along = (phase + now * (0.012 + pace * 0.02)) % 1
            x, y = (
                130 + along * (300 + 420 * across),
                80 + along * (480 - 400 * across) + 9 * math.sin(now + phase * 40),
            )
            rows.append((x, y, 8, 8, 0, SIGNS["glow"], 1, 0.92, 0.7, 0.7 * math.sin(along * math.pi)))
        return np.array(rows)
