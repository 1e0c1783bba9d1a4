"""The numbers of the game: towers, enemies, statuses and waves."""

from typing import NamedTuple

from ..cards.interface import Boost, EnemyKind, Status, TowerKind, ZoneKind

TICKS = 60  # a second
LIVES, STARTING_COINS, WAVE_BONUS = 20, 200, 35
PRICE_STEP = 10  # what each tower adds to the price of the next of its kind
REROLL_PRICE, OFFERS, MOST_CARRIED = 15, 3, 3
HIGH_GROUND_RANGE = 1.25
COMBO_SECONDS = 1.5
SETTLE_SECONDS = 0.6  # before a tower that was put down attacks
PATIENCE_SECONDS = 60  # after which nothing holds an enemy back, so that every wave ends

BURN, RUST, TACKS = 8.0, 0.05, 14.0  # a second: damage; share of the health that is left; damage
STICKY_PACE, MARKED_DAMAGE, TOPPLED_DAMAGE, TINY_MASS, TINY_DAMAGE = 0.6, 1.4, 1.3, 0.55, 1.15
ARC_SHARE, ARC_RANGE = 0.5, 110.0  # of a hit on a charged enemy, which jumps to a neighbour
LANDING_DAMAGE, SLAM_DAMAGE = 0.2, 12.0  # for each pixel of the drop; against a wall
HASTE, POWER, REACH = 1.5, 1.5, 1.4


class TowerFacts(NamedTuple):
    """A kind of tower."""

    name: str
    text: str
    price: int
    damage: float
    reload: float  # seconds
    range: float
    shot: str = ""  # what flies; nothing for a tower that strikes at once
    splash: float = 0.0
    status: tuple[Status, float] | None = None  # and its seconds


class EnemyFacts(NamedTuple):
    """A kind of enemy, as it is in the first wave."""

    name: str
    text: str
    health: float
    speed: float  # pixels a second
    radius: float
    mass: float
    coins: int
    shield: float = 0.0
    lives: int = 1  # what it costs at the goal


class Wave(NamedTuple):
    """Groups of enemies, each as (kind, count, seconds between them), one group after another."""

    toughness: float  # multiplies health and shields
    groups: tuple[tuple[EnemyKind, int, float], ...]


TOWERS: dict[TowerKind, TowerFacts] = {
    "pea": TowerFacts("Pea Shooter", "Quick shots at one enemy.", 40, 9, 0.55, 160, "pea"),
    "catapult": TowerFacts("Spoon Catapult", "Lobs marbles at a crowd, from afar.", 60, 16, 2.0, 230, "marble", 55),
    "glove": TowerFacts("Boxing Glove", "Punches enemies away. Aim it at an edge.", 50, 20, 1.4, 80),
    "mine": TowerFacts("Jack-in-the-Box", "Goes on the road, and throws enemies up.", 40, 22, 3.5, 32, "", 58),
    "glue": TowerFacts("Glue Gun", "Makes enemies sticky and slow.", 40, 5, 1.1, 140, "glue", 0, ("sticky", 2.5)),
    "candle": TowerFacts("Birthday Candle", "Sets enemies alight.", 50, 5, 1.0, 130, "flame", 0, ("burning", 3.0)),
}
PUNCH = 95.0  # how far a glove shoves

ENEMIES: dict[EnemyKind, EnemyFacts] = {
    "soldier": EnemyFacts("Tin Soldier", "Marches on.", 40, 85, 13, 1.1, 2),
    "racer": EnemyFacts("Racer", "Fast, and light enough to punch off the table.", 26, 145, 12, 0.8, 2),
    "knight": EnemyFacts("Knight", "Hard to hurt or move until its shield breaks.", 40, 78, 15, 1.4, 3, shield=30),
    "stack": EnemyFacts("Block Stack", "Top-heavy: a shove topples it.", 85, 80, 15, 1.6, 3),
    "robot": EnemyFacts("Robot", "Slow, tough and heavy.", 150, 64, 18, 3.0, 5, lives=2),
    "doll": EnemyFacts("Nesting Doll", "Has two more inside.", 55, 78, 17, 1.4, 2),
    "dolly": EnemyFacts("Little Doll", "Small and quick.", 18, 110, 10, 0.8, 1),
    "dino": EnemyFacts("Dinosaur", "Huge, and soon shakes off what holds it.", 520, 58, 28, 7.0, 20, lives=5),
}

STATUSES: dict[Status, str] = {
    "burning": f"takes {BURN:g} damage a second",
    "sticky": f"walks at {STICKY_PACE:.0%} of its speed",
    "frozen": "cannot walk",
    "charged": f"passes {ARC_SHARE:.0%} of each hit from a tower on to a neighbour",
    "marked": f"takes {MARKED_DAMAGE - 1:.0%} more damage",
    "dizzy": "walks the wrong way",
    "rusty": f"loses {RUST:.0%} of its remaining health a second, through any shield",
    "tiny": f"has {TINY_MASS:.0%} of its weight, and takes {TINY_DAMAGE - 1:.0%} more damage",
    "floating": "hangs in the air, is shoved further, and is hurt when it drops",
    "toppled": f"lies still, and takes {TOPPLED_DAMAGE - 1:.0%} more damage",
}
ZONES: dict[ZoneKind, str] = {
    "fire": "sets enemies alight",
    "glue": "makes enemies sticky",
    "ice": "freezes enemies for a moment, once a second",
    "tacks": f"deals {TACKS:g} damage a second",
    "puddle": "makes enemies rusty",
    "wind": "blows enemies toward the nearest edge",
    "vortex": "pulls enemies to its middle",
    "spring": "throws enemies up, once a second",
    "rally": "gives towers haste",
}
BOOSTS: dict[Boost, str] = {
    "haste": f"attacks {HASTE - 1:.0%} faster",
    "power": f"deals {POWER - 1:.0%} more damage",
    "reach": f"has {REACH - 1:.0%} more range",
}

WAVES = (
    Wave(1.0, (("soldier", 8, 0.9),)),
    Wave(1.1, (("soldier", 6, 0.7), ("racer", 6, 0.5))),
    Wave(1.35, (("knight", 4, 0.9), ("soldier", 6, 0.5), ("stack", 3, 0.9))),
    Wave(1.6, (("doll", 4, 0.9), ("racer", 8, 0.35), ("knight", 4, 0.7))),
    Wave(1.9, (("stack", 4, 0.7), ("soldier", 10, 0.35), ("dino", 1, 1.0))),
    Wave(2.3, (("robot", 3, 1.0), ("knight", 6, 0.6), ("racer", 10, 0.3), ("doll", 3, 0.6))),
    Wave(2.9, (("soldier", 12, 0.3), ("stack", 6, 0.6), ("doll", 5, 0.6), ("knight", 4, 0.5))),
    Wave(3.5, (("knight", 8, 0.5), ("robot", 4, 0.8), ("racer", 12, 0.25), ("stack", 4, 0.5))),
    Wave(4.3, (("doll", 7, 0.5), ("stack", 6, 0.5), ("soldier", 12, 0.25), ("robot", 4, 0.7))),
    Wave(5.0, (("knight", 8, 0.4), ("dino", 2, 1.5), ("stack", 5, 0.5), ("robot", 3, 0.6), ("racer", 12, 0.25))),
)
