"""What can be done to the things on a table: the real game's side of the cards' interface."""

import math
from typing import cast

from footlight import Signal
from footlight.cards import Hand

from ..cards import RARITIES, Card, interface
from ..cards.interface import EVENTS, Boost, EnemyKind, Event, Keep, Point, Status, World, ZoneKind
from . import kinds, motion
from .kinds import ENEMIES, TICKS
from .pieces import Enemy, Happening, Shot, Tower, Zone
from .tables import CELL, VOID, WALL, Table, cell_at

_HOLDS = ("frozen", "dizzy", "floating", "toppled")
_MOST_ZONES = 24


class Field:
    """A table with its towers and enemies. `Game` adds time, the towers' attacks and the player."""

    card_fired = Signal[Card]()
    enemy_killed = Signal[Enemy]()
    enemy_fell = Signal[Enemy]()

    def __init__(self, table: Table, *, watched: bool) -> None:
        self.table, self.tick, self.wave, self.toughness = table, 0, 0, 1.0
        self.enemies: list[Enemy] = []
        """Replaced, never shortened, so that a loop over it survives a kill."""
        self.towers: list[Tower] = []
        self.shots: list[Shot] = []
        self.zones: list[Zone] = []
        self.coins, self.lives, self.score, self.free_rerolls = kinds.STARTING_COINS, kinds.LIVES, 0, 0
        self.combo = self.best_combo = self.combo_ends_at = 0
        self.carried: list[Card] = []
        """The cards that go on to the next table."""
        self.walked = 0.0
        """How far along the road the enemies got before they were stopped, in whole roads."""
        self.happenings: list[Happening] = []
        """What there is to show, oldest first, if the game is `watched`. The view empties it."""
        self.watched = watched
        # Cards hand back only the enemies and towers that they were given, which the types cannot say.
        self.hand: Hand[World, Event] = Hand(cast(World, self), events=EVENTS)
        self.hand.card_fired.connect(self._on_card_fired)
        self._last_id = 0
        self._leader: Enemy | None = None
        self._leader_tick = 0

    @property
    def leader(self) -> Enemy | None:
        if self._leader_tick != self.tick or not (self._leader and self._leader.alive):
            self._leader, self._leader_tick = min(self.enemies, key=self.road_left, default=None), self.tick
        return self._leader

    def note(self, kind: str, piece: Enemy | Tower, size: float = 0.0, name: str = "", to: Point | None = None) -> None:
        """Adds a happening at an enemy or a tower. Its name is the piece's kind, unless one is given."""
        if self.watched:
            self.happenings.append(Happening(kind, piece.x, piece.y, piece.z, to, size, name or piece.kind, piece.id))

    def show(self, look: str, at: Point, to: Point | None = None, size: float = 0.0, name: str = "") -> None:
        if self.watched:
            z = self.table.height_at(*at)
            self.happenings.append(Happening(look, *at, z if VOID < z < WALL else 0.0, to, size, name))

    def spawn(self, kind: EnemyKind, x: float, y: float, lane: Point = (0.0, 0.0)) -> Enemy:
        """Puts an enemy on the table, as tough as this wave's are."""
        facts = ENEMIES[kind]
        health, shield = facts.health * self.toughness, facts.shield * self.toughness
        enemy = Enemy(kind, x, y, health, health, shield, facts.mass, max_shield=shield, lane=lane, born=self.tick)
        enemy.id, enemy.level = self._new_id(), self.table.height_at(x, y)
        motion.set_pace(enemy)
        motion.head_on(enemy, self.table)
        self.enemies.append(enemy)
        return enemy

    def near(self, x: float, y: float, radius: float) -> list[Enemy]:
        """The enemies within a distance of a place."""
        limit = radius * radius
        return [e for e in self.enemies if (dx := e.x - x) * dx + (dy := e.y - y) * dy <= limit]

    def road_left(self, enemy: Enemy) -> float:
        return enemy.beyond + enemy.to_go

    def road_point(self, enemy: Enemy, ahead: float) -> Point:
        road = self.table.road
        index = self.table.joins.get(cell_at(enemy.x, enemy.y), self.table.joins[enemy.heading_for])
        return road[min(max(index + round(ahead / CELL), 1), len(road) - 2)][:2]

    def edge_from(self, enemy: Enemy) -> Point:
        return self.table.edge_from(enemy.x, enemy.y)

    def zones_at(self, x: float, y: float) -> list[ZoneKind]:
        return [z.kind for z in self.zones if (dx := z.x - x) * dx + (dy := z.y - y) * dy <= z.radius * z.radius]

    def damage(self, enemy: Enemy, amount: float, tower: Tower | None = None) -> None:
        if not enemy.alive:
            return
        event = Event(enemy.x, enemy.y, enemy, tower, amount)
        self.hand.emit("hit", event)
        self.note("hit", enemy, event.amount, tower.kind if tower else "card")
        if tower and "charged" in enemy.statuses:
            self._arc(enemy, event.amount * kinds.ARC_SHARE)
        self.wound(enemy, event.amount, tower)

    def wound(self, enemy: Enemy, amount: float, tower: Tower | None = None, *, pierce: bool = False) -> None:
        """Takes health away, as a hit does, but is not a hit: burns, rust and hard landings."""
        if not enemy.alive:
            return
        if statuses := enemy.statuses:
            amount *= kinds.MARKED_DAMAGE if "marked" in statuses else 1.0
            amount *= kinds.TOPPLED_DAMAGE if "toppled" in statuses else 1.0
            amount *= kinds.TINY_DAMAGE if "tiny" in statuses else 1.0
        if enemy.shield and not pierce:
            if amount < enemy.shield:
                enemy.shield -= amount
                return
            amount -= enemy.shield
            self.break_shield(enemy, tower)
        enemy.health -= amount
        if enemy.health <= 0 and enemy.alive:
            self.beat(enemy, tower)

    def break_shield(self, enemy: Enemy, tower: Tower | None = None) -> None:
        if enemy.alive and enemy.shield:
            enemy.shield = 0.0
            self.note("shield_broken", enemy)
            self.hand.emit("shield_broken", Event(enemy.x, enemy.y, enemy, tower))

    def beat(self, enemy: Enemy, tower: Tower | None, *, fell: bool = False) -> None:
        """Takes a destroyed or fallen enemy off the table, and pays for it."""
        self.remove(enemy)
        self.coins += ENEMIES[enemy.kind].coins
        self.score += ENEMIES[enemy.kind].coins * (10 + min(self.combo, 20)) * (2 if fell else 1)
        if tower:
            tower.kills += 1
        self.note("enemy_fell" if fell else "enemy_killed", enemy, to=(enemy.vx * TICKS, enemy.vy * TICKS))
        (self.enemy_fell if fell else self.enemy_killed).emit(enemy)
        if enemy.kind == "doll" and not fell:
            on_ground = cell_at(enemy.x, enemy.y) in self.table.onward
            for side in (-9.0, 9.0):
                self.spawn("dolly", *((enemy.x, enemy.y) if on_ground else self.road_point(enemy, 0)), (side, -side))
        self.hand.emit("fall" if fell else "kill", Event(enemy.x, enemy.y, enemy, tower, max(-enemy.health, 0.0)))
        self.add_combo(1, enemy)

    def remove(self, enemy: Enemy) -> None:
        """Takes an enemy out of the game."""
        enemy.alive = False
        self.enemies = self.enemies.copy()
        self.enemies.remove(enemy)
        self.walked += max(1 - self.road_left(enemy) / self.table.length, 0.0)

    def shove(self, enemy: Enemy, dx: float, dy: float, tower: Tower | None = None) -> None:
        if self._yields(enemy):
            motion.push(enemy, dx, dy)
            self._moved("shove", enemy, tower, (enemy.x + dx, enemy.y + dy))

    def lift(self, enemy: Enemy, tower: Tower | None = None) -> None:
        if self._yields(enemy) and not enemy.airborne:
            motion.set_loose(enemy)
            enemy.vz, enemy.airborne = motion.TOSS_SPEED / math.sqrt(max(motion.weight(enemy) / 2, 1.0)), True
            self._moved("launch", enemy, tower)

    def lob(self, enemy: Enemy, x: float, y: float) -> None:
        if self._yields(enemy):
            enemy.statuses.pop("floating", None)
            motion.throw(enemy, x - enemy.x, y - enemy.y)
            self._moved("launch", enemy, None, (x, y))

    def swap(self, first: Enemy, second: Enemy) -> None:
        if first is not second and self._yields(first) and self._yields(second):
            places = [(e.x, e.y, e.z, e.airborne, e.beyond + e.to_go) for e in (second, first)]
            for enemy, place in zip((first, second), places, strict=True):
                motion.set_loose(enemy)
                enemy.x, enemy.y, enemy.level, airborne, enemy.beyond = place
                enemy.airborne, enemy.to_go, enemy.peak = airborne or enemy.airborne, 0.0, enemy.level
                enemy.moved_by, enemy.move_depth = None, self.hand.depth

    def afflict(self, enemy: Enemy, status: Status, seconds: float, tower: Tower | None = None) -> None:
        if not enemy.alive or (status in _HOLDS and not self._yields(enemy)):
            return
        if status in _HOLDS and enemy.kind == "dino":
            seconds /= 2
        ends = enemy.statuses.get(status)
        enemy.statuses[status] = max(ends or 0.0, self.hand.time + seconds)
        if status in ("burning", "rusty"):
            enemy.wear_depth = self.hand.depth
        if ends is None:
            self._on_status_changed(enemy, status)
            self.hand.emit("status", Event(enemy.x, enemy.y, enemy, tower, seconds, status))
            if status == "toppled":
                self.note("topple", enemy)
                self.hand.emit("topple", Event(enemy.x, enemy.y, enemy, tower))
            elif status == "floating" and enemy.alive:
                motion.set_loose(enemy)
                enemy.airborne = True
                self._moved("launch", enemy, tower)

    def cure(self, enemy: Enemy, status: Status) -> None:
        if enemy.alive and enemy.statuses.pop(status, None) is not None:
            self._on_status_changed(enemy, status)

    def add_zone(self, kind: ZoneKind, x: float, y: float, radius: float, seconds: float) -> None:
        zone = Zone(self._new_id(), kind, x, y, radius, self.tick, self.tick + round(seconds * TICKS), self.hand.depth)
        self.zones = [*self.zones[1 - _MOST_ZONES :], zone]

    def boost(self, tower: Tower, boost: Boost, seconds: float) -> None:
        tower.boosts[boost] = max(tower.boosts.get(boost, 0.0), self.hand.time + seconds)

    def train(self, tower: Tower, share: float) -> None:
        tower.training += share

    def earn(self, coins: int) -> None:
        self.coins += coins

    def heal(self, lives: int) -> None:
        self.lives = min(self.lives + lives, kinds.LIVES)

    def add_combo(self, count: int, enemy: Enemy | None = None) -> None:
        self.combo, self.combo_ends_at = self.combo + count, self.tick + round(kinds.COMBO_SECONDS * TICKS)
        self.best_combo = max(self.best_combo, self.combo)
        x, y = (enemy.x, enemy.y) if enemy else self.focus()
        self.hand.emit("combo", Event(x, y, amount=self.combo))

    def grant_reroll(self) -> None:
        self.free_rerolls += 1

    def carry(self, which: Keep) -> None:
        cards = cast(list[Card], self.hand.cards)
        choices = {
            "this": [card for card in cards if card is self.hand.firing],
            "oldest": cards,
            "newest": cards[::-1],
            "rarest": sorted(cards, key=lambda card: -RARITIES.index(card.rarity)),
        }[which]
        if choices and choices[0] not in self.carried:
            self.carried = [*self.carried, choices[0]][-kinds.MOST_CARRIED :]

    def focus(self) -> Point:
        """The place of an event that has none of its own: at the leading enemy, or else near the start."""
        leader = self.leader
        return (leader.x, leader.y) if leader else self.table.road[4][:2]

    def _new_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def _yields(self, enemy: Enemy) -> bool:
        return enemy.alive and self.tick - enemy.born < kinds.PATIENCE_SECONDS * TICKS

    def _moved(self, event: str, enemy: Enemy, tower: Tower | None, to: Point | None = None) -> None:
        enemy.moved_by, enemy.move_depth = tower, self.hand.depth
        self.note(event, enemy, to=to)
        self.hand.emit(event, Event(enemy.x, enemy.y, enemy, tower))

    def _arc(self, enemy: Enemy, amount: float) -> None:
        for other in self.near(enemy.x, enemy.y, kinds.ARC_RANGE):
            if other is not enemy:
                self.show("bolt", (enemy.x, enemy.y), (other.x, other.y))
                self.hand.depth += 1  # Only a card charges an enemy, so this is a triggered attack.
                self.damage(other, amount)
                self.hand.depth -= 1
                return

    def _on_status_changed(self, enemy: Enemy, status: Status) -> None:
        motion.set_pace(enemy)
        if status == "dizzy" and not enemy.loose and cell_at(enemy.x, enemy.y) in self.table.joins:
            motion.head_on(enemy, self.table)

    def _on_card_fired(self, card: object, event: interface.Event) -> None:
        assert isinstance(card, Card)
        self.show("card_fired", (event.x, event.y), name=card.id)
        self.card_fired.emit(card)
