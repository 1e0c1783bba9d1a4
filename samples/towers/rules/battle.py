"""A tick of a wave: enemies move, towers attack, shots land, and statuses and zones act."""

import math

from ..cards.interface import Event
from . import kinds, motion
from .field import Field
from .kinds import ENEMIES, TICKS, TOWERS
from .motion import Outcome
from .pieces import Enemy, Shot, Tower, Zone

PULSE = 15  # ticks between the turns of statuses and zones
_GLANCE = 6  # ticks between an idle tower's looks for a target
_SHOT_SPEED = {"pea": 14.0, "glue": 9.0, "flame": 8.0, "marble": 6.0}  # pixels a tick


class Battle(Field):
    """A field on which time passes."""

    held: Tower | None = None
    """The tower in the player's hand. It keeps its cell, and does not attack."""

    def fight(self) -> None:
        """Runs a tick."""
        tick = self.tick
        for enemy in self.enemies:
            if enemy.loose:
                self._drift(enemy)
            elif (pace := enemy.pace) < enemy.to_go:
                enemy.x += enemy.dx * pace
                enemy.y += enemy.dy * pace
                enemy.to_go -= pace
            elif enemy.alive:
                self._arrive(enemy)
        for tower in self.towers:
            if tower.ready_at <= tick:
                reload = TOWERS[tower.kind].reload / (kinds.HASTE if "haste" in tower.boosts else 1.0)
                tower.ready_at = tick + (round(reload * TICKS) if self.attack(tower) else _GLANCE)
        while self.shots and self.shots[0].lands_at <= tick:
            shot = self.shots.pop(0)
            self.hand.depth = shot.depth
            self._strike(shot.tower, shot.target, shot.damage)
            self.hand.depth = 0
        if tick % PULSE == 0:
            self._pulse()

    def attack(self, tower: Tower) -> bool:
        target = None if tower is self.held else self._target(tower)
        if target is None:
            return False
        facts = TOWERS[tower.kind]
        dx, dy = target.x - tower.x, target.y - tower.y
        distance = math.sqrt(dx * dx + dy * dy)
        tower.aim, tower.fired_at = (dx / distance, dy / distance) if distance else tower.aim, self.tick
        damage = facts.damage * tower.training * (kinds.POWER if "power" in tower.boosts else 1.0)
        event = Event(target.x, target.y, target, tower, damage)
        self.note("shot", tower, to=(target.x, target.y))
        self.hand.emit("shot", event)
        if facts.shot:
            lands_at = self.tick + 1 + int(distance / _SHOT_SPEED[facts.shot])
            start = tower.x, tower.y, tower.z + 30
            self.shots.append(
                Shot(facts.shot, tower, start, target, event.amount, self.tick, lands_at, self.hand.depth)
            )
            self.shots.sort(key=lambda shot: shot.lands_at)
        else:
            self._strike(tower, target, event.amount)
        return True

    def _target(self, tower: Tower) -> Enemy | None:
        """The enemy in range that is nearest the goal, and best one that lacks the tower's status."""
        facts, x, y, reach = TOWERS[tower.kind], tower.x, tower.y, tower.range
        best, least, limit = None, math.inf, reach * reach
        for enemy in self.enemies:
            if (dx := enemy.x - x) * dx + (dy := enemy.y - y) * dy <= limit:
                left = enemy.beyond + enemy.to_go
                if facts.status and facts.status[0] in enemy.statuses:
                    left += 1e5
                if left < least and not (enemy.airborne and tower.kind == "mine"):
                    best, least = enemy, left
        return best

    def _strike(self, tower: Tower, target: Enemy, damage: float) -> None:
        facts = TOWERS[tower.kind]
        if facts.splash:
            x, y = (tower.x, tower.y) if tower.kind == "mine" else (target.x, target.y)
            self.show("splash", (x, y), size=facts.splash, name=tower.kind)
            for enemy in self.near(x, y, facts.splash):
                self.damage(enemy, damage, tower)
                if tower.kind == "mine":
                    self.lift(enemy, tower)
            return
        self.damage(target, damage, tower)
        if facts.status:
            self.afflict(target, *facts.status, tower)
        elif tower.kind == "glove":
            self.shove(target, tower.aim[0] * kinds.PUNCH, tower.aim[1] * kinds.PUNCH, tower)

    def _arrive(self, enemy: Enemy) -> None:
        enemy.x += enemy.dx * enemy.to_go
        enemy.y += enemy.dy * enemy.to_go
        enemy.to_go = 0.0
        if enemy.beyond:
            motion.head_on(enemy, self.table)
            return
        self.remove(enemy)
        self.lives -= ENEMIES[enemy.kind].lives
        self.note("leak", enemy, ENEMIES[enemy.kind].lives)
        self.hand.emit("leak", Event(enemy.x, enemy.y, enemy))

    def _drift(self, enemy: Enemy) -> None:
        outcome = motion.drift(enemy, self.table) if enemy.alive else None
        if outcome is None:
            return
        self.hand.depth, tower = enemy.move_depth, enemy.moved_by
        if outcome is Outcome.FALL:
            self.beat(enemy, tower, fell=True)
        elif outcome is Outcome.SLAM:
            self.note("slam", enemy)
            self.wound(enemy, kinds.SLAM_DAMAGE, tower)
        else:
            drop = enemy.peak - enemy.level
            enemy.vx = enemy.vy = 0.0
            motion.head_on(enemy, self.table)
            self.note("landing", enemy, drop)
            self.hand.emit("landing", Event(enemy.x, enemy.y, enemy, tower, drop))
            if enemy.kind == "stack" and "toppled" not in enemy.statuses:
                self.afflict(enemy, "toppled", 1.2, tower)
            self.wound(enemy, drop * kinds.LANDING_DAMAGE, tower)
        self.hand.depth = 0

    def _pulse(self) -> None:
        hand, now, seconds = self.hand, self.hand.time, PULSE / TICKS
        for enemy in self.enemies:
            if statuses := enemy.statuses:
                hand.depth = enemy.wear_depth
                if "burning" in statuses:
                    self.wound(enemy, kinds.BURN * seconds)
                if "rusty" in statuses:
                    self.wound(enemy, enemy.health * kinds.RUST * seconds, pierce=True)
                for status in [status for status, ends in statuses.items() if ends <= now]:
                    self.cure(enemy, status)
        for tower in self.towers:
            if tower.boosts:
                tower.boosts = {boost: ends for boost, ends in tower.boosts.items() if ends > now}
        self.zones = [zone for zone in self.zones if zone.ends_at > self.tick]
        for zone in self.zones:
            hand.depth = zone.depth
            self._work(zone, seconds)
        hand.depth = 0
        if self.tick >= self.combo_ends_at:
            self.combo = 0
        if self.tick % TICKS == 0 and self.enemies:
            hand.emit("beat", Event(*self.focus()))

    def _work(self, zone: Zone, seconds: float) -> None:
        on_the_second, zone.pulses = zone.pulses % (TICKS // PULSE) == 0, zone.pulses + 1
        if zone.kind == "rally":
            for tower in self.towers:
                if (dx := tower.x - zone.x) * dx + (dy := tower.y - zone.y) * dy <= zone.radius * zone.radius:
                    self.boost(tower, "haste", 2 * seconds)
            return
        for enemy in self.near(zone.x, zone.y, zone.radius):
            match zone.kind:
                case "wind" if on_the_second:
                    dx, dy = self.edge_from(enemy)
                    share = 40 / max(math.sqrt(dx * dx + dy * dy), 1.0)
                    self.shove(enemy, dx * share, dy * share)
                case "vortex" if on_the_second:
                    self.shove(enemy, zone.x - enemy.x, zone.y - enemy.y)
                case _ if enemy.airborne:
                    pass
                case "fire":
                    self.afflict(enemy, "burning", 2.0)
                case "glue":
                    self.afflict(enemy, "sticky", 1.0)
                case "puddle":
                    self.afflict(enemy, "rusty", 2.0)
                case "tacks":
                    self.wound(enemy, kinds.TACKS * seconds)
                case "ice" if on_the_second:
                    self.afflict(enemy, "frozen", 0.5)
                case "spring" if on_the_second:
                    self.lift(enemy)
