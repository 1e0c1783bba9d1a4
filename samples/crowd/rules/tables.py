"""The weapons and the mobs."""

from dataclasses import dataclass

CHARGE_KNOCKBACK = 600.0  # px/s that a full charge adds
SOFT_CAP = 340.0  # px/s: the cap of what must not launch


@dataclass(frozen=True)
class Weapon:
    """A gun. Its pellets land at once."""

    name: str
    blurb: str
    price: int
    damage: float  # of each pellet
    knockback: float  # px/s, of each pellet
    cap: float  # px/s
    interval: float  # seconds
    reach: float = 620.0
    pellets: int = 1
    spread: float = 0.02  # radians to either side
    pierce: int = 1  # the mobs that a pellet hits on each leg
    bounces: int = 0
    charge_seconds: float = 0.0


WEAPONS = {
    "pistol": Weapon("Pistol", "Reliable. Launches nobody.", 0, 16, 170, 340, 0.2),
    "shotgun": Weapon("Shotgun", "Sends the front of the queue to the back.", 30, 8, 260, 600, 0.55, 360, 8, 0.2),
    "rifle": Weapon("Rifle", "Holds a queue still, and thins it out.", 120, 15, 110, 340, 0.075, spread=0.05),
    "ricochet": Weapon("Ricochet", "Bounces down the aisle.", 220, 17, 520, 500, 0.26, 1000, pierce=2, bounces=3),
    "slug": Weapon("Slug gun", "One customer, very fast.", 340, 55, 950, 800, 0.42, pierce=2),
    "railgun": Weapon("Railgun", "Hold to charge, and let go.", 520, 30, 300, 800, 0.3, 900, 1, 0, 9, 0, 0.7),
    "breacher": Weapon("Door breacher", "Short range. Moves even managers.", 760, 11, 620, 1000, 0.7, 230, 13, 0.5),
}


@dataclass(frozen=True)
class Mob:
    """A kind of customer or staff."""

    name: str
    radius: float
    speed: float  # px/s
    health: float
    bite: int
    cash: int
    heavy: bool = False


MOBS = (
    Mob("shopper", 13, 72, 32, 8, 1),
    Mob("jogger", 12, 132, 16, 6, 1),
    Mob("cook", 14, 64, 40, 8, 2),  # spills grease when he falls
    Mob("gasman", 15, 58, 30, 8, 2),  # explodes
    Mob("guard", 16, 62, 110, 12, 4, heavy=True),  # armoured
    Mob("manager", 22, 78, 420, 20, 20, heavy=True),  # elite
)
SHOPPER, JOGGER, COOK, GASMAN, GUARD, MANAGER = range(len(MOBS))
