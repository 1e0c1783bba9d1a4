"""What a card can ask: traits of the event's enemy, and conditions on its tower and on the game."""

from .card import TOWER_NAMES, Condition, Trait
from .interface import EnemyKind, Status, TowerKind, ZoneKind

_FROM_TOWERS = ("burning", "sticky", "toppled")
_CHANGES: dict[Status, str] = {
    "burning": "catches fire",
    "frozen": "freezes",
    "rusty": "starts to rust",
    "floating": "starts to float",
}


def _needs(status: Status) -> tuple[str, ...]:
    return () if status in _FROM_TOWERS else (status,)


def _has(status: Status) -> Trait:
    return Trait(lambda _, enemy: status in enemy.statuses, f"{status} {{}}", _needs(status))


BURNING, STICKY, FROZEN, CHARGED = _has("burning"), _has("sticky"), _has("frozen"), _has("charged")
MARKED, DIZZY, RUSTY, TINY = _has("marked"), _has("dizzy"), _has("rusty"), _has("tiny")
FLOATING, TOPPLED = _has("floating"), _has("toppled")
AFFLICTED = Trait(lambda _, enemy: bool(enemy.statuses), "{} with a status")
PLAIN = Trait(lambda _, enemy: not enemy.statuses, "{} with no status")
AIRBORNE = Trait(lambda _, enemy: enemy.airborne, "airborne {}")
SHIELDED = Trait(lambda _, enemy: enemy.shield > 0, "shielded {}")
HEAVY = Trait(lambda _, enemy: enemy.mass >= 1.5, "heavy {}")
LIGHT = Trait(lambda _, enemy: enemy.mass < 1.5, "light {}")
UNHURT = Trait(lambda _, enemy: enemy.health >= enemy.max_health, "unhurt {}")
WOUNDED = Trait(lambda _, enemy: enemy.health < enemy.max_health / 2, "{} below half health")
LEADING = Trait(lambda world, enemy: world.leader is enemy, "{} in the lead")
AT_EDGE = Trait(lambda world, enemy: abs(complex(*world.edge_from(enemy))) < 100, "{} near an edge")


def a(kind: EnemyKind, noun: str) -> Trait:
    """Enemies of one kind, which the text calls by this noun."""
    return Trait(lambda _, enemy: enemy.kind == kind, noun)


def standing_in(zone: ZoneKind, words: str) -> Trait:
    """Enemies inside a kind of zone."""
    return Trait(lambda world, enemy: zone in world.zones_at(enemy.x, enemy.y), f"{{}} {words}", (zone,))


def by(kind: TowerKind) -> Condition:
    """The event's tower is of this kind."""
    words = f"a {TOWER_NAMES[kind]}"
    return Condition(lambda _, event: event.tower is not None and event.tower.kind == kind, words, "tower")


BY_A_TOWER = Condition(lambda _, event: event.tower is not None, "a tower", "tower")
FROM_ABOVE = Condition(lambda _, event: bool(event.tower and event.tower.high), "a tower on high ground", "tower")
BOOSTED = Condition(lambda _, event: bool(event.tower and event.tower.boosts), "a boosted tower", "tower", ("boost",))
FROM_AFAR = Condition(
    lambda _, event: (
        event.tower is not None and (event.tower.x - event.x) ** 2 + (event.tower.y - event.y) ** 2 > 120**2
    ),
    "a distant tower",
    "tower",
)


def veteran(kills: int) -> Condition:
    """The event's tower has beaten this many enemies."""
    words = f"a tower with {kills} kills or more"
    return Condition(lambda _, event: event.tower is not None and event.tower.kills >= kills, words, "tower")


def becomes(status: Status) -> Condition:
    """For the event "status": it is this one."""
    words = _CHANGES.get(status, f"becomes {status}")
    return Condition(lambda _, event: event.status == status, words, "change", _needs(status))


def combo_of(count: int) -> Condition:
    """The combo is at least this."""
    return Condition(lambda world, _: world.combo >= count, f"you have a combo of {count} or more")


NO_COMBO = Condition(lambda world, _: not world.combo, "there is no combo")


def holding(coins: int) -> Condition:
    """The player has at least this many coins."""
    return Condition(lambda world, _: world.coins >= coins, f"you hold {coins} coins or more")


def poorer_than(coins: int) -> Condition:
    """The player has fewer coins than this."""
    return Condition(lambda world, _: world.coins < coins, f"you hold under {coins} coins")


def crowd_of(count: int) -> Condition:
    """At least this many enemies are on the table."""
    return Condition(lambda world, _: len(world.enemies) >= count, f"{count} or more enemies are out")
