"""All that a card can see of a game, or do to it. Distances are in pixels, and times in seconds."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

TowerKind = Literal["pea", "catapult", "glove", "mine", "glue", "candle"]
EnemyKind = Literal["soldier", "racer", "knight", "stack", "robot", "doll", "dolly", "dino"]
Status = Literal["burning", "sticky", "frozen", "charged", "marked", "dizzy", "rusty", "tiny", "floating", "toppled"]
ZoneKind = Literal["fire", "glue", "ice", "tacks", "puddle", "wind", "vortex", "spring", "rally"]
Boost = Literal["haste", "power", "reach"]
Keep = Literal["this", "newest", "oldest", "rarest"]
Point = tuple[float, float]

EVENTS = {
    "shot": "a tower attacks an enemy; `amount` is the damage, which cards may change",
    "hit": "an enemy is about to take `amount` damage, which cards may change; the tower is None for a card's hit",
    "kill": "an enemy is destroyed, with `amount` damage to spare",
    "spawn": "an enemy enters the table",
    "leak": "an enemy reaches the goal",
    "shove": "an enemy is shoved or pulled",
    "launch": "an enemy is thrown up, floated or lobbed",
    "landing": "an enemy comes to rest after a shove or a flight",
    "topple": "an enemy falls over",
    "fall": "an enemy falls off the table",
    "shield_broken": "an enemy loses the last of its shield",
    "status": "an enemy gets a status that it did not have",
    "combo": "the combo rises, to `amount`",
    "tower_placed": "a tower is bought",
    "tower_lifted": "a tower is picked up",
    "tower_dropped": "a tower is put down, whether on a free cell or in a swap",
    "towers_swapped": "a tower changes places with the `other`",
    "wave_start": "a wave begins",
    "wave_end": "a wave is cleared",
    "beat": "a second of a wave passes, with enemies on the table",
}


@dataclass(slots=True, eq=False)
class Enemy:
    """What a card may read of an enemy."""

    kind: EnemyKind
    x: float
    y: float
    health: float
    max_health: float
    shield: float = 0.0
    mass: float = 1.0
    alive: bool = True
    airborne: bool = False
    statuses: dict[Status, float] = field(default_factory=dict)  # and when each ends


@dataclass(slots=True, eq=False)
class Tower:
    """What a card may read of a tower."""

    kind: TowerKind
    x: float
    y: float
    high: bool = False  # on high ground
    kills: int = 0
    boosts: dict[Boost, float] = field(default_factory=dict)  # and when each ends


@dataclass(slots=True)
class Event:
    """Something that happened at a place. `EVENTS` says what each kind holds."""

    x: float
    y: float
    enemy: Enemy | None = None
    tower: Tower | None = None
    amount: float = 0.0
    status: Status | None = None
    other: Tower | None = None


class World(Protocol):
    """A game, as cards see it. Whatever is done to an enemy that is gone is ignored."""

    @property
    def enemies(self) -> Sequence[Enemy]:
        """Those on the table, oldest first."""

    @property
    def leader(self) -> Enemy | None:
        """The enemy that is nearest the goal. It is cheap to ask on every hit."""

    @property
    def towers(self) -> Sequence[Tower]:
        """Oldest first."""

    @property
    def combo(self) -> int:
        """Enemies beaten in quick succession."""

    @property
    def coins(self) -> int:
        """What the player has to spend."""

    @property
    def wave(self) -> int:
        """The number of this wave, from 1."""

    def road_left(self, enemy: Enemy) -> float:
        """How far an enemy has still to walk."""

    def road_point(self, enemy: Enemy, ahead: float) -> Point:
        """The place on the road this far ahead of an enemy, or behind it if negative."""

    def edge_from(self, enemy: Enemy) -> Point:
        """The way from an enemy to the nearest edge."""

    def zones_at(self, x: float, y: float) -> Sequence[ZoneKind]:
        """The zones that cover a place."""

    def damage(self, enemy: Enemy, amount: float) -> None:
        """Hits an enemy. Its shield takes the damage first."""

    def break_shield(self, enemy: Enemy) -> None:
        """Takes away what is left of a shield."""

    def shove(self, enemy: Enemy, dx: float, dy: float) -> None:
        """Slides an enemy by about this much: less if it is heavy, more if it is hurt."""

    def lift(self, enemy: Enemy) -> None:
        """Throws an enemy straight up. It is hurt when it lands."""

    def lob(self, enemy: Enemy, x: float, y: float) -> None:
        """Throws an enemy in an arc to a place. A heavy one falls short."""

    def swap(self, first: Enemy, second: Enemy) -> None:
        """Makes two enemies change places."""

    def afflict(self, enemy: Enemy, status: Status, seconds: float) -> None:
        """Gives an enemy a status, or makes it last this long from now. "floating" lifts it off the table."""

    def cure(self, enemy: Enemy, status: Status) -> None:
        """Ends a status."""

    def add_zone(self, kind: ZoneKind, x: float, y: float, radius: float, seconds: float) -> None:
        """Marks out a disc that acts on what stands in it."""

    def boost(self, tower: Tower, boost: Boost, seconds: float) -> None:
        """Makes a tower faster, stronger or longer in range for a while."""

    def train(self, tower: Tower, share: float) -> None:
        """Adds a share of its first damage to a tower for good."""

    def attack(self, tower: Tower) -> None:
        """Makes a tower attack now, if it has a target, without using up its reload."""

    def earn(self, coins: int) -> None:
        """Pays the player."""

    def heal(self, lives: int) -> None:
        """Gives back lost lives."""

    def add_combo(self, count: int) -> None:
        """Raises the combo, and keeps it going."""

    def grant_reroll(self) -> None:
        """Makes one reroll of a draft free."""

    def carry(self, which: Keep) -> None:
        """Marks a card of the hand to be carried to the next table."""

    def show(self, look: str, at: Point, to: Point | None = None, size: float = 0.0, name: str = "") -> None:
        """Asks for a visible effect. It changes nothing."""
