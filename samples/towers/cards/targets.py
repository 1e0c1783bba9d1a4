"""Whom an effect acts on, and what it can count."""

import heapq
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from .card import TOWER_NAMES, Trait
from .interface import Enemy, Event, Tower, TowerKind, World

Piece = TypeVar("Piece", Enemy, Tower)


class Targets(NamedTuple, Generic[Piece]):
    """Some enemies or towers, and the words for them."""

    pick: Callable[[World, Event], Sequence[Piece]]
    words: str
    needs: tuple[str, ...] = ()


class Count(NamedTuple):
    """A number that an effect grows with, and the words for one of it."""

    of: Callable[[World, Event], float]
    words: str


def _within(pieces: Sequence[Piece], event: Event, radius: float) -> list[Piece]:
    x, y, limit = event.x, event.y, radius * radius
    return [piece for piece in pieces if (dx := piece.x - x) * dx + (dy := piece.y - y) * dy <= limit]


def _closest(pieces: Sequence[Piece], event: Event, count: int) -> list[Piece]:
    others = [piece for piece in pieces if piece is not event.enemy and piece is not event.tower]
    return heapq.nsmallest(count, others, key=lambda p: (dx := p.x - event.x) * dx + (dy := p.y - event.y) * dy)


def _least(measure: Callable[[World, Enemy], float], count: int, words: str) -> Targets[Enemy]:
    return Targets(lambda world, _: heapq.nsmallest(count, world.enemies, key=lambda e: measure(world, e)), words)


IT = Targets[Enemy](lambda _, event: [event.enemy] if event.enemy else [], "it")
EVERYONE = Targets[Enemy](lambda world, _: list(world.enemies), "every enemy")
LEADER = _least(lambda world, enemy: world.road_left(enemy), 1, "the leading enemy")
STRAGGLER = _least(lambda world, enemy: -world.road_left(enemy), 1, "the last enemy")
TOUGHEST = _least(lambda _, enemy: -enemy.health - enemy.shield, 1, "the toughest enemy")
WEAKEST = _least(lambda _, enemy: enemy.health + enemy.shield, 1, "the weakest enemy")


def leaders(count: int) -> Targets[Enemy]:
    """Those nearest the goal."""
    return _least(lambda world, enemy: world.road_left(enemy), count, f"the {count} leading enemies")


def area(radius: float) -> Targets[Enemy]:
    """All near the event's place, its own enemy too."""
    return Targets(lambda world, event: _within(world.enemies, event, radius), "all enemies {here}")


def nearest(count: int) -> Targets[Enemy]:
    """Those nearest the event's place, but for its own enemy."""
    words = "the nearest enemy" if count == 1 else f"the {count} nearest enemies"
    return Targets(lambda world, event: _closest(world.enemies, event, count), words)


def each(trait: Trait) -> Targets[Enemy]:
    """All that have a trait, anywhere on the table."""
    test, words = trait.test, "every " + trait.words.format("enemy")
    return Targets(lambda world, _: [enemy for enemy in world.enemies if test(world, enemy)], words, trait.needs)


THE_TOWER = Targets[Tower](lambda _, event: [event.tower] if event.tower else [], "the tower")
BOTH_TOWERS = Targets[Tower](lambda _, event: [tower for tower in (event.tower, event.other) if tower], "both towers")
ALL_TOWERS = Targets[Tower](lambda world, _: world.towers, "every tower")
HIGH_TOWERS = Targets[Tower](lambda world, _: [t for t in world.towers if t.high], "every tower on high ground")
CHAMPION = Targets[Tower](
    lambda world, _: heapq.nlargest(1, world.towers, key=lambda tower: tower.kills), "the tower with the most kills"
)
FIRST_TOWER = Targets[Tower](lambda world, _: world.towers[:1], "your first tower")


def towers_near(radius: float) -> Targets[Tower]:
    """The towers near the event's place."""
    return Targets(lambda world, event: _within(world.towers, event, radius), "each tower {here}")


def nearest_towers(count: int) -> Targets[Tower]:
    """The towers nearest the event's place, but for its own."""
    words = "the nearest tower" if count == 1 else f"each of the {count} nearest towers"
    return Targets(lambda world, event: _closest(world.towers, event, count), words)


def all_of(kind: TowerKind) -> Targets[Tower]:
    """The towers of a kind."""
    return Targets(lambda world, _: [t for t in world.towers if t.kind == kind], f"every {TOWER_NAMES[kind]}")


COMBO = Count(lambda world, _: min(world.combo, 15), "point of combo, up to 15")
SAVINGS = Count(lambda world, _: min(world.coins // 10, 15), "10 coins you hold, up to 150")
TOWERS = Count(lambda world, _: len(world.towers), "tower you own")
WAVES = Count(lambda world, _: world.wave, "wave so far")
CROWD = Count(lambda world, _: min(len(world.enemies), 30), "enemy on the table, up to 30")
STATUSES = Count(lambda _, event: len(event.enemy.statuses) if event.enemy else 0, "status it has")
WEIGHT = Count(lambda _, event: event.enemy.mass if event.enemy else 0, "unit of its weight")
KILLS = Count(lambda _, event: min(event.tower.kills, 30) if event.tower else 0, "kill of that tower, up to 30")
