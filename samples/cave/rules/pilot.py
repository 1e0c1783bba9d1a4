"""A player who glances at the screen ten times a second, and acts on each glance a fifth of a second later."""

from collections import deque
from typing import NamedTuple

from footlight import hash_int

from .cave import PASS, Kind
from .flight import BOMB_REACH, MAX_BOMBS, Flight
from .ship import FULL_STICK, GRIP, RADIUS, SPEED, Controls, steered

REACTION_TICKS, GLANCE_TICKS = 12, 6
_LAPSE_LENGTH, _LAPSE_PERCENT = 750, 40  # stretches in which it has eyes only for the prizes and the rock
_WANTED = {Kind.RUBY: 420, Kind.KIT: 300, Kind.AMMO: 300, Kind.COIN: 170}  # from how far it goes for each


class _Plan(NamedTuple):
    height: float  # to fly at, as the pilot reckons heights
    fire: bool
    bomb: bool


def key_toward(distance: float, climb: float) -> int:
    """The key to hold to stop `distance` pixels further down."""
    left = distance - climb * abs(climb) / (2 * GRIP)
    return FULL_STICK if left > 5 else -FULL_STICK if left < -5 else 0


class Pilot:
    """Reads a flight and never changes it. Between glances it reckons its height from the keys that it has held."""

    def __init__(self, flight: Flight, mood: int = 0) -> None:
        """`mood` decides where its attention lapses."""
        self._flight, self._mood = flight, flight.day.toordinal() + mood
        self._plans = deque([_Plan(0.0, False, False)] * (REACTION_TICKS // GLANCE_TICKS + 1), maxlen=3)
        self._ticks = 0
        self._height = self._climb = 0.0

    def decide(self) -> Controls:
        """The keys for the next tick."""
        if self._ticks % GLANCE_TICKS == 0:
            self._plans.append(self._glance())
        self._ticks += 1
        height, fire, bomb = self._plans[0]
        steer = key_toward(height - self._height, self._climb)
        self._climb = steered(self._climb, steer)
        self._height += self._climb
        return Controls(steer, fire, bomb)

    def _glance(self) -> _Plan:
        flight, ship = self._flight, self._flight.ship
        x, y = ship.x + REACTION_TICKS * SPEED, ship.y + self._plans[-1].height - self._height
        tops, bottoms = zip(*[flight.cave.walls_at(x + ahead) for ahead in (20, 70, 120)], strict=True)
        low, high = max(tops) + RADIUS + 14, min(bottoms) - RADIUS - 14
        goal, keenest = (y * 3 + (low + high) / 2) / 4, 0
        for prize in flight.kits + flight.coins:
            if keenest < _WANTED[prize.kind] > prize.x - x > 0:
                goal, keenest = prize.y, _WANTED[prize.kind]
        goal = min(max(goal, low), high)
        alert = hash_int(self._mood, x // _LAPSE_LENGTH) % 100 >= _LAPSE_PERCENT
        if alert:
            goal = self._dodge(x, y, goal, low, high)
        bomb = False
        for boulder in flight.boulders:
            if -boulder.radius < boulder.x - x < 290:
                side = 1 if (goal if boulder.x - x > 220 else y) > boulder.y else -1
                goal = min(max(boulder.y + side * (boulder.radius + PASS // 2 - 8), low), high)
                bomb = flight.bombs == MAX_BOMBS and not flight.laser and boulder.x - x < BOMB_REACH // 2
        fire = alert and any(0 < each.x - x < 520 and abs(each.y - y) < each.radius + 8 for each in flight.hazards)
        return _Plan(goal - ship.y + self._height, fire, bomb)

    def _dodge(self, x: int, y: float, goal: float, low: float, high: float) -> float:
        """The height nearest to `goal` that keeps clear of what is close."""
        flight, ship = self._flight, self._flight.ship
        dangers = [(each.y, each.radius + 30.0) for each in flight.hazards if -30 < each.x - x < 190]
        for shell in flight.shells:
            ticks = (shell.x - ship.x) / (SPEED - shell.across)
            if REACTION_TICKS - 4 < ticks < 36:
                dangers.append((int(shell.y + shell.down * ticks), 40.0))
        for height, room in dangers:
            if min(y, goal) - room < height < max(y, goal) + room:
                near, far = (height - room, height + room) if y < height else (height + room, height - room)
                goal = near if low <= near <= high else far if low <= far <= high else goal
        return goal
