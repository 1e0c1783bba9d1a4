"""How enemies walk, slide, fly and fall."""

import math
from enum import Enum, auto

from .kinds import ENEMIES, STICKY_PACE, TICKS, TINY_MASS
from .pieces import Enemy
from .tables import STEP_UP, VOID, Table, cell_at, middle

GRAVITY = 0.42  # pixels a tick, each tick
FRICTION = 0.86  # the share of a slide's speed that is left after a tick
FLOAT_HEIGHT, TOSS_SPEED, LOB_TICKS = 55.0, 7.0, 40
_FASTEST = 24.0  # under half a cell a tick, so that nothing passes through a wall


class Outcome(Enum):
    """What ends or interrupts a loose enemy's tick."""

    SLAM = auto()
    LANDING = auto()
    FALL = auto()


def set_pace(enemy: Enemy) -> None:
    """Works out an enemy's speed from its statuses."""
    statuses = enemy.statuses
    share = 0.0 if "frozen" in statuses or "toppled" in statuses else STICKY_PACE if "sticky" in statuses else 1.0
    enemy.pace = ENEMIES[enemy.kind].speed / TICKS * share


def weight(enemy: Enemy) -> float:
    """What divides the length of a shove."""
    return enemy.mass * (TINY_MASS if "tiny" in enemy.statuses else 1.0) * (1.5 if enemy.shield else 1.0)


def head_on(enemy: Enemy, table: Table) -> None:
    """Points an enemy at the next cell on its way, or at the last if it is dizzy."""
    here = cell_at(enemy.x, enemy.y)
    cell = table.onward.get(here, here)
    if "dizzy" in enemy.statuses and table.road_cells[index := table.joins[here]] == here:
        cell = table.road_cells[max(index - 1, 0)]
    x, y = middle(cell)
    dx, dy = x + enemy.lane[0] - enemy.x, y + enemy.lane[1] - enemy.y
    distance, z = math.sqrt(dx * dx + dy * dy), enemy.z
    if distance > 1e-6:
        enemy.dx, enemy.dy = dx / distance, dy / distance
    enemy.loose = enemy.airborne = False
    enemy.heading_for, enemy.to_go, enemy.beyond, enemy.level = cell, distance, table.left[cell], table.heights[cell]
    enemy.slope = (enemy.level - z) / max(distance, 1.0)


def set_loose(enemy: Enemy) -> None:
    """Takes an enemy off its feet."""
    if not enemy.loose:
        enemy.peak = enemy.level = enemy.z
        enemy.loose, enemy.vx, enemy.vy, enemy.vz = True, 0.0, 0.0, 0.0


def push(enemy: Enemy, dx: float, dy: float) -> None:
    """Adds the speed that slides a fresh enemy of weight 1 by 0.7 of this, and a nearly beaten one by 1.4."""
    set_loose(enemy)
    share = (1.4 - 0.7 * enemy.health / enemy.max_health) / weight(enemy)
    if "floating" in enemy.statuses:
        share *= 1.4 * (1 - FRICTION)
    else:
        share /= LOB_TICKS if enemy.airborne else 1 / (1 - FRICTION)
    _set_speed(enemy, enemy.vx + dx * share, enemy.vy + dy * share)


def throw(enemy: Enemy, dx: float, dy: float) -> None:
    """Starts an arc of this length. An enemy heavier than 2 falls short."""
    set_loose(enemy)
    share = min(1.0, 2 / weight(enemy)) / LOB_TICKS
    _set_speed(enemy, dx * share, dy * share)
    enemy.vz, enemy.airborne = GRAVITY * (LOB_TICKS + 1) / 2, True


def _set_speed(enemy: Enemy, vx: float, vy: float) -> None:
    share = _FASTEST / max(math.sqrt(vx * vx + vy * vy), _FASTEST)
    enemy.vx, enemy.vy = vx * share, vy * share


def drift(enemy: Enemy, table: Table) -> Outcome | None:
    """Moves a loose enemy by a tick."""
    x, y = enemy.x + enemy.vx, enemy.y + enemy.vy
    ground = table.height_at(x, y)
    if ground > enemy.level + STEP_UP:
        hard = enemy.vx * enemy.vx + enemy.vy * enemy.vy > 4.0
        enemy.vx = enemy.vy = 0.0
        return Outcome.SLAM if hard else None
    enemy.x, enemy.y = x, y
    if enemy.airborne and "floating" in enemy.statuses:
        enemy.vx, enemy.vy, enemy.vz = enemy.vx * FRICTION, enemy.vy * FRICTION, 0.0
        enemy.peak = enemy.level = enemy.level + (max(ground, 0.0) + FLOAT_HEIGHT - enemy.level) * 0.1
    elif enemy.airborne:
        enemy.vz -= GRAVITY
        enemy.level += enemy.vz
        enemy.peak = max(enemy.peak, enemy.level)
        if enemy.vz < 0 and enemy.level <= max(ground, 0.0):
            enemy.level = max(ground, 0.0)
            return Outcome.FALL if ground == VOID else Outcome.LANDING
    elif ground < enemy.level - STEP_UP:
        enemy.airborne, enemy.vx, enemy.vy = True, enemy.vx * 0.4, enemy.vy * 0.4  # over a ledge or an edge
    else:
        enemy.peak = enemy.level = ground
        enemy.vx, enemy.vy = enemy.vx * FRICTION, enemy.vy * FRICTION
        if enemy.vx * enemy.vx + enemy.vy * enemy.vy < 0.3:
            return Outcome.LANDING
    return None
