"""A player who sees the table a fifth of a second late, and has only the input actions."""

import math
from collections import deque
from dataclasses import dataclass

from footlight import Node, Vector2, clamp
from footlight.scenes import hold_actions

from . import layout
from .fan import hole_for
from .game import Rules
from .rounds import Kind
from .vacuum import KICK_SPEED, TURN_RATE

REACTION_TICKS = layout.ticks(0.2)
ACTIONS = ("aim_left", "aim_right", "vacuum")
_AIMS = {layout.bearing(layout.HOLES[hole_for(angle)]): angle for angle in map(math.radians, range(-29, 30))}
"""For the bearing of each hole, an angle that opens it."""


@dataclass(frozen=True)
class _Sight:
    angle: float
    holding: bool
    ghosts: list[tuple[Vector2, Vector2]]  # the position and velocity of each loose one
    blocker: list[tuple[Vector2, Vector2]]  # the same, if it is up
    hatches: list[tuple[Vector2, float]]  # each open one, and its seconds left
    hatches_will_open: bool


class Autopilot(Node):
    """Plays the game. It is the attract mode, and the end-to-end test."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(name="Autopilot", process_physics_priority=-1)
        self._rules = rules
        self._sights: deque[_Sight] = deque(maxlen=REACTION_TICKS + 1)
        self._turns: deque[float] = deque(maxlen=REACTION_TICKS)  # those it has made but not yet seen
        self._blocker_was = Vector2.ZERO

    def _exit_tree(self) -> None:
        hold_actions(self.tree.input, dict.fromkeys(ACTIONS, 0.0))

    def _physics_process(self, delta: float) -> None:
        self._sights.append(self._look(delta))
        if len(self._sights) <= REACTION_TICKS:
            return
        sight = self._sights[0]
        angle = sight.angle + math.fsum(self._turns) * TURN_RATE * delta
        wanted, hold = self._shoot(sight, angle) if sight.holding else (self._fetch(sight), True)
        turn = clamp((wanted - angle) * 9, -1, 1) if abs(wanted - angle) > 0.003 else 0.0
        self._turns.append(turn)
        hold_actions(self.tree.input, dict(zip(ACTIONS, (-turn, turn, float(hold)), strict=True)))

    def _look(self, delta: float) -> _Sight:
        rules = self._rules
        blocker, was = rules.blocker, self._blocker_was
        self._blocker_was = blocker.position
        loose = (ghost for ghost in rules.ghosts if not ghost.trapped and ghost is not rules.vacuum.held)
        return _Sight(
            rules.vacuum.angle,
            rules.vacuum.held is not None,
            [(ghost.position, ghost.linear_velocity) for ghost in loose],
            [(blocker.position, (blocker.position - was) / delta)] if blocker.raised else [],
            [(each.position, (each.ticks_left or math.inf) * delta) for each in rules.hatches if each.ticks_left != 0],
            rules.round.kind is Kind.BOSS,
        )

    def _fetch(self, sight: _Sight) -> float:
        """The angle whose hole blows on the ghost that will be nearest."""
        soon = [position + velocity * 0.4 for position, velocity in sight.ghosts]
        if not soon:
            return 0.0
        target = layout.bearing(min(soon, key=layout.PIVOT.distance_squared_to))
        return _AIMS[min(_AIMS, key=lambda bearing: abs(bearing - target))]

    def _shoot(self, sight: _Sight, angle: float) -> tuple[float, bool]:
        """The angle to aim at, and whether to go on holding."""
        reachable = [(hatch, seconds) for hatch, seconds in sight.hatches if seconds > 0.6]
        if not reachable:
            return 0.0, sight.hatches_will_open
        hatch, seconds = min(reachable, key=lambda each: abs(layout.bearing(each[0]) - angle))
        wanted = layout.bearing(hatch)
        aimed = abs(wanted - angle) < 0.012
        return wanted, not (aimed and (seconds < 0.9 or self._lane_is_clear(sight, wanted)))

    def _lane_is_clear(self, sight: _Sight, angle: float) -> bool:
        heading = Vector2.UP.rotated(angle)
        for position, velocity in sight.ghosts + sight.blocker:
            ahead = heading.dot(position - layout.PIVOT) - layout.NOZZLE_LENGTH
            then = position + velocity * (0.2 + ahead / KICK_SPEED)
            if ahead > 0 and abs(heading.cross(then - layout.PIVOT)) < 2 * layout.GHOST_RADIUS + 6:
                return False
        return True
