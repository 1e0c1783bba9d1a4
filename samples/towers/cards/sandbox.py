"""A small made-up world behind the cards' interface, rich enough to give every card its chance."""

from collections.abc import Mapping, Sequence
from typing import get_args

from footlight import RandomStream
from footlight.cards import Hand

from .card import Card
from .interface import EVENTS, Boost, Enemy, EnemyKind, Event, Keep, Point, Status, Tower, TowerKind, World, ZoneKind

_LENGTH, _HALF_WIDTH, _STEP = 900.0, 130.0, 0.25  # of the lane; seconds
_WAVES, _SPAWNS = 3, 24
_HOLDS = ("frozen", "toppled", "floating")


class Sandbox:
    """A straight lane with a drop on each side, and a stagehand who hands out statuses, falls and swaps.

    Whole steps and overkill would hide a small bonus from a count of kills, so the outcome also holds the damage
    that was dealt, short of overkill, weighted by how early it came. What is only shown is no part of the outcome.
    """

    def __init__(self, cards: Sequence[Card] = ()) -> None:
        self.enemies: list[Enemy] = []
        self.towers: list[Tower] = []
        self.combo, self.coins, self.wave, self.lives, self.rerolls, self.kills = 0, 0, 0, 20, 0, 0
        self.early_damage = self.walked = 0.0
        self.carried: set[Keep] = set()
        self.shown: list[str] = []
        self.hand: Hand[World, Event] = Hand(self, events=EVENTS, cards=cards)
        self._zones: list[tuple[ZoneKind, float, float, float, float]] = []
        self._training: dict[Tower, float] = {}
        self._landing: dict[Enemy, int] = {}  # with the depth of what moved each
        self._random = RandomStream("sandbox")

    def outcome(self) -> object:
        """What a player would care about."""
        return self.early_damage, self.walked, self.kills, self.coins, self.lives, self.rerolls, self.carried

    def play(self) -> "Sandbox":
        """Plays every wave."""
        for number, kind in enumerate(get_args(TowerKind)):
            self.towers.append(
                Tower(kind, 150.0 + 90 * ((number + 3) % 6), 40.0 - 80 * (number % 2), high=number % 3 == 0)
            )
            self._emit("tower_placed", tower=self.towers[-1])
        for self.wave in range(1, _WAVES + 1):
            self._emit("wave_start")
            step = 0
            while step < 300 and (step < 2 * _SPAWNS or self.enemies):
                self._stagehand(step)
                self._step(step)
                step += 1
            self.combo = 0
            self._emit("wave_end")
        return self

    def _stagehand(self, step: int) -> None:
        random = self._random
        if step < 2 * _SPAWNS and step % 2 == 0:
            kind = get_args(EnemyKind)[step // 2 % 8]
            mass = {"stack": 1.6, "robot": 3.0, "dino": 7.0}.get(kind, 1.0)
            health = (40 + 15 * self.wave) * min(mass, 3.0)
            enemy = Enemy(kind, 0.0, random.randf_range(-90, 90), health, health, 30.0 * (kind == "knight"), mass)
            self.enemies.append(enemy)
            self._emit("spawn", enemy)
        if self.enemies:
            self.afflict(random.choice(self.enemies[:4]), random.choice(get_args(Status)), 2.5)
        if step % 12 == 0:
            self.add_zone(get_args(ZoneKind)[step // 12 % 9], random.randf_range(100, 500), 0, 60, 3)
            first, second = random.choice(self.towers[:3]), random.choice(self.towers[3:])
            self._emit("tower_lifted", tower=first)
            first.x, second.x = second.x, first.x
            self._emit("tower_dropped", tower=first)
            self.hand.emit("towers_swapped", Event(first.x, first.y, tower=first, other=second))
            self.boost(second, "haste", 2)
        if step % 20 == 19 and self.enemies:
            self.shove(self.enemies[-1], 0, 3 * _HALF_WIDTH)

    def _step(self, step: int) -> None:
        self.hand.time += _STEP
        now, landing, self._landing = self.hand.time, self._landing, {}
        for enemy, self.hand.depth in landing.items():
            self._land(enemy)
        self.hand.depth = 0
        self._zones = [zone for zone in self._zones if zone[4] > now]
        for enemy in self.enemies:
            statuses = enemy.statuses = {status: ends for status, ends in enemy.statuses.items() if ends > now}
            enemy.airborne = "floating" in statuses or enemy in self._landing
            pace = 0 if any(hold in statuses for hold in _HOLDS) else -8 if "dizzy" in statuses else 20
            enemy.x += pace * (0.6 if "sticky" in statuses else 1.0)
            wear = ("burning" in statuses) + ("rusty" in statuses) + len(self.zones_at(enemy.x, enemy.y))
            self._wound(enemy, wear, None)  # Here every zone just wears down what stands in it.
            if enemy.x >= _LENGTH and enemy.alive:
                self.lives -= 1
                self._remove(enemy, "leak", None)
        for number, tower in enumerate(self.towers):
            tower.boosts = {boost: ends for boost, ends in tower.boosts.items() if ends > now}
            if (step + number) % (1 if "haste" in tower.boosts else 2) == 0:
                self.attack(tower)
        if step % 4 == 0 and self.enemies:
            self._emit("beat")

    def _emit(self, name: str, enemy: Enemy | None = None, tower: Tower | None = None, amount: float = 0.0) -> Event:
        at = enemy or tower or self.leader
        event = Event(at.x, at.y, enemy, tower, amount) if at else Event(100.0, 0.0, amount=amount)
        self.hand.emit(name, event)
        return event

    def _wound(self, enemy: Enemy, amount: float, tower: Tower | None) -> None:
        if not enemy.alive or not amount:
            return
        amount *= 1 + 0.2 * sum(status in enemy.statuses for status in ("marked", "charged", "tiny", "toppled"))
        self.early_damage += min(amount, enemy.health + enemy.shield) / (1 + self.hand.time)
        if amount < enemy.shield:
            enemy.shield -= amount
            return
        enemy.health -= amount - enemy.shield
        self.break_shield(enemy)
        if enemy.health <= 0 and enemy.alive:
            self._remove(enemy, "kill", tower)

    def _remove(self, enemy: Enemy, event: str, tower: Tower | None) -> None:
        enemy.alive, self.walked = False, self.walked + enemy.x
        self.enemies = [other for other in self.enemies if other is not enemy]
        self._emit(event, enemy, tower, max(-enemy.health, 0.0))
        if event != "leak":
            self.kills, self.coins = self.kills + 1, self.coins + 2
            if tower:
                tower.kills += 1
            self.add_combo(1)

    def _land(self, enemy: Enemy) -> None:
        if enemy.alive and abs(enemy.y) > _HALF_WIDTH:
            self._remove(enemy, "fall", None)
        elif enemy.alive:
            self._emit("landing", enemy)
            self._wound(enemy, 5.0 * enemy.airborne, None)

    def _move(self, event: str, enemy: Enemy, x: float, y: float, tower: Tower | None = None) -> None:
        if enemy.alive:
            enemy.x, enemy.y, self._landing[enemy] = x, y, self.hand.depth
            enemy.airborne |= event == "launch"
            self._emit(event, enemy, tower)

    @property
    def leader(self) -> Enemy | None:
        return min(self.enemies, key=self.road_left, default=None)

    def road_left(self, enemy: Enemy) -> float:
        return _LENGTH - enemy.x

    def road_point(self, enemy: Enemy, ahead: float) -> Point:
        return enemy.x + ahead, 0.0

    def edge_from(self, enemy: Enemy) -> Point:
        return 0.0, (_HALF_WIDTH if enemy.y >= 0 else -_HALF_WIDTH) - enemy.y

    def zones_at(self, x: float, y: float) -> list[ZoneKind]:
        return [kind for kind, at_x, at_y, radius, _ in self._zones if abs(complex(x - at_x, y - at_y)) <= radius]

    def damage(self, enemy: Enemy, amount: float, tower: Tower | None = None) -> None:
        if enemy.alive:
            self._wound(enemy, self._emit("hit", enemy, tower, amount).amount, tower)

    def break_shield(self, enemy: Enemy) -> None:
        if enemy.alive and enemy.shield:
            enemy.shield = 0.0
            self._emit("shield_broken", enemy)

    def shove(self, enemy: Enemy, dx: float, dy: float, tower: Tower | None = None) -> None:
        self._move("shove", enemy, enemy.x + dx / enemy.mass, enemy.y + dy / enemy.mass, tower)

    def lift(self, enemy: Enemy) -> None:
        self._move("launch", enemy, enemy.x, enemy.y)

    def lob(self, enemy: Enemy, x: float, y: float) -> None:
        self._move("launch", enemy, x, y)

    def swap(self, first: Enemy, second: Enemy) -> None:
        if first.alive and second.alive:
            first.x, first.y, second.x, second.y = second.x, second.y, first.x, first.y

    def afflict(self, enemy: Enemy, status: Status, seconds: float) -> None:
        if not enemy.alive or seconds <= 0:
            return
        ends = enemy.statuses.get(status)
        enemy.statuses[status] = max(ends or 0.0, self.hand.time + seconds)
        if ends is None:
            self.hand.emit("status", Event(enemy.x, enemy.y, enemy, amount=seconds, status=status))
            if status == "toppled":
                self._emit("topple", enemy)
            elif status == "floating":
                self.lift(enemy)

    def cure(self, enemy: Enemy, status: Status) -> None:
        enemy.statuses.pop(status, None)

    def add_zone(self, kind: ZoneKind, x: float, y: float, radius: float, seconds: float) -> None:
        self._zones.append((kind, x, y, radius, self.hand.time + seconds))

    def boost(self, tower: Tower, boost: Boost, seconds: float) -> None:
        if seconds > 0:
            tower.boosts[boost] = max(tower.boosts.get(boost, 0.0), self.hand.time + seconds)

    def train(self, tower: Tower, share: float) -> None:
        self._training[tower] = self._training.get(tower, 0.0) + share

    def attack(self, tower: Tower) -> None:
        reach = 220 if "reach" in tower.boosts else 160
        target = min((e for e in self.enemies if abs(e.x - tower.x) < reach), key=self.road_left, default=None)
        if target is None:
            return
        amount = (
            (16 if tower.kind == "pea" else 10)
            * (1 + self._training.get(tower, 0.0))
            * (1.5 if "power" in tower.boosts else 1.0)
        )
        self.damage(target, self._emit("shot", target, tower, amount).amount, tower)
        if tower.kind == "glove":
            self.shove(target, -5, 25 if target.y > 0 else -25, tower)
        elif tower.kind == "mine":
            self.lift(target)
        elif tower.kind in ("glue", "candle"):
            self.afflict(target, "sticky" if tower.kind == "glue" else "burning", 2)

    def earn(self, coins: int) -> None:
        self.coins += coins

    def heal(self, lives: int) -> None:
        self.lives += lives

    def add_combo(self, count: int) -> None:
        self.combo += count
        self.coins += count  # A combo is worth something in itself, as it is to the real game's score.
        self._emit("combo", amount=self.combo)

    def grant_reroll(self) -> None:
        self.rerolls += 1

    def carry(self, which: Keep) -> None:
        self.carried.add(which)

    def show(self, look: str, at: Point, to: Point | None = None, size: float = 0.0, name: str = "") -> None:
        self.shown.append(look)


def trial(cards: Sequence[Card]) -> tuple[Mapping[str, int], object]:
    """Plays the made-up world with some cards, for `footlight.cards.check`."""
    world = Sandbox(cards).play()
    return world.hand.fired, world.outcome()
