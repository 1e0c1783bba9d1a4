"""A hero and its companion, as the input actions move them."""

from typing import NamedTuple

from footlight import Input

from ..cast.characters import Character
from .arena import Arena
from .specials import unleash
from .things import Blow, Event, Fighter, Pose, Script, Shot, floor_distance

ACTIONS = ("left", "right", "up", "down", "attack", "dodge", "special")
SPEED_X, SPEED_Y = 5.6, 3.7
REACH, LANE = 78, 44  # of a punch: beyond the target's edge, and to either side
DODGE_TICKS, DODGE_REST, DODGE_SPEED = 20, 20, 11.5
FULL_METER, HIT_CHARGE, EVADE_CHARGE = 100, 5, 25
MERCY = 50  # ticks of safety after being hurt
ASSIST = Blow(6, 0, 0, 0)
_MEMORY = 10  # ticks for which a press waits for the last move to end
_FOLLOW_UP = 16  # ticks after a punch in which the next carries the combo on


class Punch(NamedTuple):
    """A step of the combo."""

    pose: Pose
    lands: int
    ends: int
    blow: Blow


COMBO = (
    Punch(Pose.JAB, 3, 12, Blow(9, 3.0)),
    Punch(Pose.CROSS, 3, 12, Blow(10, 3.5)),
    Punch(Pose.UPPERCUT, 6, 24, Blow(19, 6.0, 10.0, 30)),
)


class Player:
    """Reads the actions that start with `prefix`. Its blows have its companion's type."""

    def __init__(self, arena: Arena, body: Fighter, companion: Character, prefix: str = "") -> None:
        self.arena, self.body, self.companion = arena, body, companion
        self.actions = {action: prefix + action for action in ACTIONS}
        self.meter = self.streak = self.best_streak = 0
        self.harm = 0.0  # all that it has taken
        self.mercy, self.special_delay = MERCY, 10
        self.in_control = True
        self._way = (0.0, 0.0)
        self._wishes = dict.fromkeys(("attack", "dodge", "special"), 0)
        self._step = self._punched_at = self._dodge_from = 0
        self._evaded = False

    def listen(self, input: Input) -> None:
        """Takes this tick's input. It is called also while a hit has stopped time, so no press is lost."""
        names, wishes = self.actions, self._wishes
        x, y = input.get_vector(names["left"], names["right"], names["up"], names["down"])
        self._way = (x, y) if self.in_control else (0.0, 0.0)
        for wish, left in wishes.items():
            is_new = input.is_action_just_pressed(names[wish])
            wishes[wish] = self.in_control * (_MEMORY if is_new else max(left - (not self.arena.freeze), 0))
        if self.in_control and input.is_action_pressed(names["attack"]):
            wishes["attack"] = max(wishes["attack"], 1)

    def notice(self, event: Event) -> None:
        """Takes note of what happened to its own body."""
        if event.kind == "hurt":
            self.harm, self.streak = self.harm + event.amount, 0
            self.body.safe_until = self.arena.ticks + self.mercy
        elif event.kind == "evaded" and not self._evaded:
            self._evaded = True
            self.charge(EVADE_CHARGE)
            self.arena.tell("perfect", self.body)

    def charge(self, amount: int) -> None:
        """Fills the companion's meter."""
        if self.meter < FULL_METER <= self.meter + amount:
            self.arena.tell("ready", self.body)
        self.meter = min(self.meter + amount, FULL_METER)

    def act(self) -> Script:
        """One tick of walking, or one whole move."""
        me, (x, y) = self.body, self._way
        if x:
            me.facing = 1 if x > 0 else -1
        if self._wants_to_dodge():
            yield from self._dodge()
        elif self._wishes["special"] and self.meter >= FULL_METER:
            yield from self._special()
        elif self._wishes["attack"]:
            yield from self._punch()
        elif me.pose is not Pose.CHEER or self.in_control:
            me.x, me.y = me.x + x * SPEED_X, me.y + y * SPEED_Y
            self.arena.pose(me, Pose.WALK if x or y else Pose.IDLE)

    def _wants_to_dodge(self) -> bool:
        return self._wishes["dodge"] > 0 and self.arena.ticks >= self._dodge_from

    def _dodge(self) -> Script:
        arena, me = self.arena, self.body
        x, y = self._way if any(self._way) else (me.facing, 0)
        self._wishes["dodge"], self._evaded = 0, arena.ticks < me.safe_until  # Mercy earns no charge.
        me.safe_until = max(me.safe_until, arena.ticks + DODGE_TICKS)
        self._dodge_from = arena.ticks + DODGE_TICKS + DODGE_REST
        arena.pose(me, Pose.DODGE)
        arena.tell("dodged", me)
        for _ in range(DODGE_TICKS - 1):
            me.x, me.y = me.x + x * DODGE_SPEED, me.y + y * DODGE_SPEED * 0.55
            yield

    def _special(self) -> Script:
        arena, me = self.arena, self.body
        self.meter, me.safe_until = 0, arena.ticks + 36
        arena.pose(me, Pose.CHEER)
        arena.tell("special", me)
        unleash(arena, me, self.companion, self.special_delay)
        for _ in range(22):
            yield

    def _punch(self) -> Script:
        arena, me = self.arena, self.body
        self._step = (self._step + 1) % len(COMBO) if 0 < self._punched_at >= arena.ticks - _FOLLOW_UP else 0
        punch, self._wishes["attack"] = COMBO[self._step], 0
        arena.pose(me, punch.pose)
        arena.tell("swung", me, self._step)
        for tick in range(punch.ends - 1):
            if tick == punch.lands:
                self._land(punch.blow._replace(type=self.companion.type))
            elif self._wants_to_dodge():
                return
            me.x += self._way[0] * 1.4 + me.facing * 3.0 * (tick < punch.lands)
            me.y += self._way[1] * 1.4
            self._punched_at = arena.ticks
            yield

    def _land(self, blow: Blow) -> None:
        arena, me = self.arena, self.body
        for rival in arena.rivals(me):
            ahead = (rival.x - me.x) * me.facing
            in_lane = abs(rival.y - me.y) < LANE + rival.radius * 0.2 and rival.z < 110
            is_near = -rival.radius * 0.5 < ahead < REACH + rival.radius
            if in_lane and is_near and arena.strike(rival, blow, me, rival.x - me.facing):
                self.streak += 1
                self.best_streak = max(self.best_streak, self.streak)
                self.charge(HIT_CHARGE)
                if blow.lift:
                    self._assist()
        for shot in arena.shots:
            is_near = floor_distance(shot.x - me.x - me.facing * 60, (shot.y - me.y) * 0.7) < 85
            if is_near and shot.owner.team != me.team and not shot.target:
                shot.target, shot.owner, shot.speed_x = shot.owner, me, me.facing * 14.0
                shot.blow = Blow(24, 6, 5, 30, blow.type)
                self.charge(2 * HIT_CHARGE)
                arena.tell("returned", me, at=shot)

    def _assist(self) -> None:
        """After each uppercut that lands, the companion fires at whoever is furthest away."""
        arena, me = self.arena, self.body
        if rivals := arena.rivals(me):
            target, blow = max(rivals, key=lambda rival: abs(rival.x - me.x)), ASSIST._replace(type=self.companion.type)
            arena.shots.append(Shot(me, me.x - me.facing * 70, me.y, me.facing * 12.0, 0.0, blow, target))
            arena.tell("assisted", me)
