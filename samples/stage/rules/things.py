"""What a fight is made of."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from ..cast.characters import TYPES, Character

WIDTH = 1280.0
BACK, FRONT = 462.0, 684.0  # where feet can stand
MIDDLE = (BACK + FRONT) / 2
DEPTH = 0.45  # how much shorter a step into the picture looks than one across it
GRAVITY = 0.7
FRIENDS, FOES = 0, 1

Script = Iterator[None]  # yields once a tick


class Pose(Enum):
    """What a fighter is seen to do."""

    IDLE = auto()
    WALK = auto()
    WIND_UP = auto()
    JAB = auto()
    CROSS = auto()
    UPPERCUT = auto()
    THROW = auto()
    RUSH = auto()
    LEAP = auto()
    DODGE = auto()
    FADE = auto()
    HURT = auto()
    DIZZY = auto()
    CHEER = auto()
    DOWN = auto()


class Size(Enum):
    """A fighter's place in the bill, with its radius and its share of a common enemy's health."""

    HALF = (26, 0.35)
    COMMON = (42, 1.0)
    GUARDIAN = (72, 12.0)
    BOSS = (96, 21.0)

    def __init__(self, radius: int, health: float) -> None:
        self.radius, self.health, self.is_big = radius, health, health > 1


@dataclass(eq=False)
class Fighter:
    """Anyone in a fight. `x` and `y` are its feet, and `z` their height above the floor."""

    who: Character
    style: str  # how it fights
    size: Size
    team: int
    full: float
    power: float
    x: float
    y: float
    facing: int = 1
    z: float = 0.0
    push_x: float = 0.0
    push_z: float = 0.0
    pose: Pose = Pose.IDLE
    posed_at: int = 0
    script: Script | None = None  # a hit that stuns ends it
    stunned_until: int = 0
    safe_until: int = 0
    attacking: bool = False
    enraged: bool = False

    def __post_init__(self) -> None:
        self.health, self.radius = self.full, self.size.radius

    def side_of(self, other: "Fighter") -> int:
        """-1 if the other is to the left, else 1."""
        return -1 if other.x < self.x else 1

    def walk_to(self, x: float, y: float, speed: float) -> bool:
        """Takes a step. Tells whether it has arrived."""
        way = floor_distance(x - self.x, y - self.y)
        share = min(speed / way, 1.0) if way else 1.0
        self.x += (x - self.x) * share
        self.y += (y - self.y) * min(share * 1.4, 1.0)
        return share >= 1


class Blow(NamedTuple):
    """What a hit does."""

    damage: float
    push: float = 4.0
    lift: float = 0.0  # a blow that lifts also goes through a shield, and breaks off a wind-up
    stun: int = 18
    type: str = ""  # of a companion, which counts against the target's


@dataclass(eq=False)
class Mark:
    """A patch of floor that shows where a blow will fall: an oval, or with `lane` a strip."""

    owner: Fighter
    look: str
    x: float
    y: float
    reach: float  # half its width
    made: int
    due: int
    blow: Blow | None  # None for a warning of something that does its own harm
    lane: bool = False
    thrown: bool = False  # it falls even if its owner is stopped
    lingers: int = 0
    struck: set[Fighter] = field(default_factory=set)  # shared by the marks of one move, which hits each once

    @property
    def depth(self) -> float:
        """Half its extent into the picture."""
        return 36.0 if self.lane else self.reach * DEPTH

    def covers(self, x: float, y: float, margin: float = 0.0) -> bool:
        """Whether a point is on it, or within `margin` of it."""
        if self.lane:
            return abs(x - self.x) <= self.reach + margin and abs(y - self.y) <= self.depth + margin * DEPTH
        return floor_distance(x - self.x, y - self.y) <= self.reach + margin


@dataclass(eq=False)
class Shot:
    """Something that flies at chest height. A companion's follows its `target`."""

    owner: Fighter
    x: float
    y: float
    speed_x: float
    speed_y: float
    blow: Blow
    target: Fighter | None = None


@dataclass(eq=False)
class Pickup:
    """A coin or a heart."""

    kind: str
    x: float
    y: float
    speed_x: float
    made: int


class Event(NamedTuple):
    """Something to show and sound."""

    kind: str
    who: Fighter
    x: float
    y: float
    amount: float = 0.0


def advantage(type: str, against: str) -> int:
    """1 if a type beats the other, -1 if it is beaten by it, and otherwise 0."""
    return (TYPES[type].beats == against) - (TYPES[against].beats == type)


def floor_distance(across: float, down: float) -> float:
    """The length of a way over the floor, from how it looks. `hypot` would round differently between platforms."""
    down /= DEPTH
    return math.sqrt(across * across + down * down)


def wait(ticks: float) -> Script:
    """Does nothing."""
    for _ in range(round(ticks)):
        yield
