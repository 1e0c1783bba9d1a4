"""A janitor who sees the store a fifth of a second late, and has only the input actions."""

import math
from collections import deque
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from footlight import Node, Vector2
from footlight.scenes import WallGrid, hold_actions

from .game import FIRST_AID_PRICE, PLAYER_SPEED, SHELF, Phase, Rules
from .stages import SIZE
from .tables import WEAPONS, Weapon

REACTION_TICKS = 12
THINK_TICKS = 4
_SIDES = ("left", "right", "up", "down")
ACTIONS = (*(f"{verb}_{side}" for verb in ("move", "aim") for side in _SIDES), "fire", "use")
_WAYS = np.append(np.exp(2j * np.pi * np.arange(16) / 16), 0)
_WATCHED = 120  # the nearest mobs

Points = NDArray[np.complexfloating[Any, Any]]


@dataclass(frozen=True)
class _Sight:
    phase: Phase
    walls: WallGrid
    place: complex
    mobs: Points
    motions: Points
    flames: Points
    weapon: Weapon
    charge: float
    cursor: int
    wanted: str  # in the shop


class Autopilot(Node):
    """Plays the game. It is the attract mode, and the end-to-end test."""

    def __init__(self, rules: Rules, *, buys_weapons: bool = True) -> None:
        super().__init__(name="Autopilot", process_physics_priority=-1)
        self._rules, self._buys_weapons = rules, buys_weapons
        self._sights: deque[_Sight] = deque(maxlen=REACTION_TICKS // THINK_TICKS + 1)
        self._moves: deque[complex] = deque([0j], maxlen=REACTION_TICKS // THINK_TICKS)  # made, but not yet seen
        self._ticks = 0

    def _exit_tree(self) -> None:
        self._hold({})

    def _physics_process(self, delta: float) -> None:
        self._ticks += 1
        if self._ticks % THINK_TICKS:
            return
        self._sights.append(self._look())
        sight = self._sights[0]
        if len(self._sights) != self._sights.maxlen:
            return
        move, held = 0j, {}
        if sight.phase is Phase.WAVE:
            moved = complex(math.fsum(each.real for each in self._moves), math.fsum(each.imag for each in self._moves))
            place = sight.place + moved * PLAYER_SPEED * THINK_TICKS * delta
            place = sight.place if sight.walls.is_solid(place.real, place.imag) else place
            mobs = sight.mobs + sight.motions * REACTION_TICKS * delta
            aim = self._aim(sight, place, mobs)
            move = self._dodge(sight, place, mobs, has_target=aim is not None)
            held = _stick("move", move) | _stick("aim", aim or 0j)
            held["fire"] = float(sight.charge < 0.6 and (aim is not None or bool(sight.weapon.charge_seconds)))
        elif sight.phase is Phase.SHOP and self._ticks % (THINK_TICKS * 5) == 0:  # It waits to see each press work.
            steps = (SHELF.index(sight.wanted) - sight.cursor) % len(SHELF)
            held = {"use" if not steps else "move_right" if steps <= len(SHELF) // 2 else "move_left": 1.0}
        self._moves.append(move)
        self._hold(held)

    def _hold(self, strengths: dict[str, float]) -> None:
        felt = {action: strength for action, strength in strengths.items() if strength > 1e-6}
        hold_actions(self.tree.input, dict.fromkeys(ACTIONS, 0.0) | felt)

    def _look(self) -> _Sight:
        rules, crowd = self._rules, self._rules.crowd
        place, mobs = complex(*rules.position), crowd.positions @ (1, 1j)
        near = np.flatnonzero(~crowd.rolling)
        near = near[np.argsort(np.abs(mobs[near] - place), kind="stable")[:_WATCHED]]
        better = [name for name, gun in WEAPONS.items() if rules.weapon.price < gun.price <= rules.cash]
        wanted = better[-1] if better and self._buys_weapons else "leave"
        return _Sight(
            rules.phase,
            rules.stage.walls,
            place,
            mobs[near],
            crowd.velocities[near] @ (1, 1j),
            rules.hazards.middles[rules.hazards.fire > 0] @ (1, 1j),
            rules.weapon,
            rules.trigger.charge(rules.weapon),
            rules.cursor,
            "first_aid" if rules.health <= 70 and rules.cash >= FIRST_AID_PRICE else wanted,
        )

    def _aim(self, sight: _Sight, place: complex, mobs: Points) -> complex | None:
        """The way to a near mob in plain view, with as many as can be lined up behind it."""
        best, best_score = None, -np.inf
        for offset in (mobs[:10] - place).tolist():
            distance = abs(offset)
            if not 0 < distance < min(sight.weapon.reach * 0.85, 320):
                continue
            way = offset / distance
            if sight.walls.cast(_vector(place), _vector(way), distance)[0] >= distance:
                lane = (mobs - place) / way
                behind = np.count_nonzero((np.abs(lane.imag) < 30) & (lane.real > 0) & (lane.real < distance + 260))
                if (score := 4 * min(int(behind), 14) - distance) > best_score:
                    best, best_score = way, score
        return best

    def _dodge(self, sight: _Sight, place: complex, mobs: Points, *, has_target: bool) -> complex:
        """The way that keeps clear of mobs, flames and corners, or that leads to the crowd if none is in range."""
        room = np.array([sight.walls.cast(_vector(place), _vector(way), 240)[0] for way in _WAYS.tolist()])
        ends = place + _WAYS * np.clip(room - 16, 0, 70)
        gaps = np.abs(np.stack([ends, (ends + place) / 2])[..., None] - mobs)
        cost = 40 * np.exp(-gaps / 36).sum(axis=(0, 2)) + 3 * (np.abs(ends[:, None] - sight.flames) < 34).sum(axis=1)
        cost += 1.5 * (room < 50) + 0.5 * (1 - room / 240) - 0.12 * (_WAYS * self._moves[-1].conjugate()).real
        cost += 0.15 * np.abs(ends - complex(*SIZE) / 2) / 70
        if len(mobs) and not has_target:
            way = complex(sight.walls.route(place.real, place.imag, _vector(complex(sight.mobs[0])))[1])
            cost -= 2.2 * (_WAYS * way.conjugate()).real
        return complex(_WAYS[cost.argmin()])


def _vector(point: complex) -> Vector2:
    return Vector2(point.real, point.imag)


def _stick(verb: str, way: complex) -> dict[str, float]:
    strengths = (-way.real, way.real, -way.imag, way.imag)
    return {f"{verb}_{side}": strength for side, strength in zip(_SIDES, strengths, strict=True)}
