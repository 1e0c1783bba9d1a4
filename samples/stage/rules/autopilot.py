"""A player who sees the game a fifth of a second late, and has only the input actions."""

import math
from collections import deque
from typing import NamedTuple

from footlight import Node

from .bout import Bout
from .player import DODGE_REST, DODGE_SPEED, DODGE_TICKS, FULL_METER, LANE, REACH, SPEED_X, SPEED_Y
from .things import BACK, FRONT, WIDTH, Mark, Pose, advantage, floor_distance
from .tour import CASTING_COLUMNS, Phase, Tour

REACTION_TICKS, THINK_TICKS = 12, 3
_LAG = REACTION_TICKS // THINK_TICKS
_MENU_TICKS = 18  # between two presses in a menu, which is longer than it takes to see the first one work
_FORESIGHT = (REACTION_TICKS + 1, REACTION_TICKS + 8)  # the ticks ahead at which a shot is pictured
_URGENCY = {"medic": 300, "bomber": 100, "shooter": 60}


class _Rival(NamedTuple):
    x: float
    y: float
    radius: int
    urgency: int


class _Sight(NamedTuple):
    ticks: int
    x: float
    y: float
    left: float
    is_charged: bool
    rivals: list[_Rival]
    marks: list[Mark]  # which never change
    shots: list[tuple[float, float, float, float]]


class Fists:
    """Chooses the actions for one player of a bout."""

    def __init__(self, bout: Bout, player: int = 0) -> None:
        self.bout, self.player = bout, bout.players[player]
        self._sights: deque[_Sight] = deque(maxlen=_LAG + 1)
        self._steps = deque([(0.0, 0.0)] * _LAG, maxlen=_LAG)  # made, but not yet seen
        self._facing, self._since_dodge, self._roll = self.player.body.facing, 99, (0, 0)

    def decide(self) -> set[str]:
        """What to hold for the next `THINK_TICKS`."""
        self._sights.append(self._look())
        if len(self._sights) <= _LAG:
            return set()
        sight = self._sights[0]
        x = sight.x + math.fsum(step[0] for step in self._steps)
        y = min(max(sight.y + math.fsum(step[1] for step in self._steps), BACK), FRONT)
        across, down, button = self._escape(sight, x, y) or self._press_on(sight, x, y)
        self._since_dodge += THINK_TICKS
        if button == "dodge":
            self._since_dodge, self._roll = 0, (across, down)
        self._facing = across or self._facing
        pace = THINK_TICKS * (0.25 if button == "attack" else 0.71 if across and down else 1.0)
        if self._since_dodge < DODGE_TICKS:
            (across, down), pace = self._roll, THINK_TICKS * DODGE_SPEED / SPEED_X * (0.71 if all(self._roll) else 1)
        self._steps.append((across * SPEED_X * pace, down * SPEED_Y * pace))
        wanted = {("", "right", "left")[across], ("", "down", "up")[down], button} - {""}
        return {self.player.actions[action] for action in wanted}

    def _look(self) -> _Sight:
        arena, me = self.bout.arena, self.player.body
        rivals = [
            _Rival(each.x, each.y, each.radius, _URGENCY.get(each.style, 0) + 150 * each.size.is_big)
            for each in arena.rivals(me)
            if each.pose not in (Pose.LEAP, Pose.FADE)
        ]
        marks = [mark for mark in arena.marks if mark.owner.team != me.team]
        shots = [(it.x, it.y, it.speed_x, it.speed_y) for it in arena.shots if it.owner.team != me.team]
        return _Sight(arena.ticks, me.x, me.y, arena.left, self.player.meter >= FULL_METER, rivals, marks, shots)

    def _escape(self, sight: _Sight, x: float, y: float) -> tuple[int, int, str] | None:
        now, can_dodge = sight.ticks + REACTION_TICKS, self._since_dodge > DODGE_TICKS + DODGE_REST
        for shot_x, shot_y, speed_x, speed_y in sight.shots:
            course = ((shot_x + speed_x * ticks - x, shot_y + speed_y * ticks - y) for ticks in _FORESIGHT)
            if can_dodge and any(floor_distance(*offset) < 58 for offset in course):
                return (-1 if speed_x > 0 else 1), 0, "dodge"
        for mark in sorted(sight.marks, key=lambda mark: mark.due):
            if mark.due + mark.lingers < now - 6 or not mark.covers(x, y, 42):
                continue
            down = -1 if y < mark.y else 1
            if not BACK < mark.y + down * (mark.depth + 20) < FRONT:
                down = -down
            across = 0 if mark.lane else -1 if x < mark.x else 1
            if not sight.left + 60 < mark.x + across * (mark.reach + 30) < sight.left + WIDTH - 60:
                across = -across
            is_late = mark.due - now < 10 and mark.covers(x, y, 14)
            return across, down, "dodge" if is_late and can_dodge else ""
        return None

    def _press_on(self, sight: _Sight, x: float, y: float) -> tuple[int, int, str]:
        if not sight.rivals:
            return int(x < sight.left + 620), 0, ""
        target = min(sight.rivals, key=lambda it: abs(it.x - x) + 1.5 * abs(it.y - y) - it.urgency)
        gap, side = abs(target.x - x), -1 if target.x < x else 1
        down = 0 if abs(target.y - y) < 14 else -1 if target.y < y else 1
        across = side if gap > target.radius + 40 or (side != self._facing and gap > 12) else 0
        is_near = gap < target.radius + REACH + 12 and abs(target.y - y) < LANE + 6
        if is_near and sight.is_charged and sight.ticks % 2:
            return across, down, "special"
        for mark in sight.marks:  # It does not walk into trouble.
            if (
                not is_near
                and mark.due + mark.lingers > sight.ticks
                and mark.covers(x + across * 30, y + down * 20, 42)
            ):
                return 0, 0, ""
        return across, down, "attack" if is_near else ""


class Autopilot(Node):
    """Plays the tour: the casting, the map, the talk and the fights. A mini-game has a pilot of its own.

    With `player` it only fights, as that player of each bout.
    """

    def __init__(self, tour: Tour, *, player: int | None = None) -> None:
        super().__init__(name="Autopilot", process_physics_priority=-1)
        self._tour, self._player = tour, player
        self._fists: Fists | None = None
        self._held: set[str] = set()
        self._ticks, self._phase = 0, tour.phase

    def _exit_tree(self) -> None:
        self._hold(set())

    def _physics_process(self, delta: float) -> None:
        tour = self._tour
        self._ticks, self._phase = (self._ticks + 1 if tour.phase is self._phase else 1), tour.phase
        if self._ticks % THINK_TICKS:
            return
        if tour.bout and tour.phase in (Phase.FIGHT, Phase.TITLE):
            if self._fists is None or self._fists.bout is not tour.bout:
                self._fists = Fists(tour.bout, self._player or 0)
            self._hold(self._fists.decide())
        elif self._player is None and not tour.curtain:
            pace = _MENU_TICKS * (3 if tour.phase is Phase.TALK else 1)
            self._hold(set() if self._ticks % pace else self._browse())
        else:
            self._hold(set())

    def _browse(self) -> set[str]:
        tour = self._tour
        if tour.phase not in (Phase.MAP, Phase.CASTING):
            return {"ui_accept"} if tour.phase is Phase.TALK else set()
        company, mine = tour.progress.companions, tour.progress.companion
        types = [enemy.who.type for wave in tour.selected.waves for enemy in wave]
        types += [tour.selected.champion.type] * 8 if tour.selected.champion else []
        best = max(company, key=lambda it: (sum(advantage(it.type, type) for type in types), it is mine))
        if tour.phase is Phase.MAP:
            return {"attack" if best is mine else "special"}
        at, goal = tour.picks[0], company.index(best)
        if abs(goal - at) >= CASTING_COLUMNS:
            return {"down" if goal > at else "up"}
        return {"attack" if goal == at else "right" if goal > at else "left"}

    def _hold(self, actions: set[str]) -> None:
        input = self.tree.input
        for action in self._held - actions:
            input.action_release(action)
        for action in actions - self._held:
            input.action_press(action)
        self._held = actions
