"""Draws what has no puppet: the marks on the floor, shots, bombs, pickups and health bars."""

import math

from footlight import Color, lerp

from ..cast import TYPES
from ..rules.arena import Arena
from ..rules.things import Fighter, Mark, Pose
from .batch import Batch
from .bits import GOLD, INK, RED, Bit
from .puppet import HEIGHT, RADIUS

CHEST = 54  # the height at which shots fly
_DANGER = Color("#ff2447")


def draw_floor(batch: Batch, arena: Arena) -> None:
    """A mark fills up as its blow comes due."""
    for mark in arena.marks:
        share = min((arena.ticks - mark.made) / (mark.due - mark.made), 1)
        color = Color(TYPES[mark.blow.type].color) if mark.blow and mark.blow.type else _DANGER
        faint, strong, width, depth = (
            Color(color.lightened(0.15), 0.5),
            Color(color, 0.65),
            mark.reach * 2,
            mark.depth * 2,
        )
        if mark.lane:
            batch.put(Bit.BAR, mark.x, mark.y, width, depth, faint)
            batch.put(Bit.BAR, mark.x, mark.y, width, depth * share, strong)
            way, count = mark.owner.facing, int(width // 110)
            for step in range(count):
                x = mark.x + way * ((step + arena.ticks / 20 % 1) / count - 0.5) * (width - 60)
                batch.put(Bit.SWOOSH, x, mark.y, 70 * way, 54, Color(1, 1, 1, 0.55))
            for side in (-1, 1):
                batch.put(Bit.BAR, mark.x, mark.y + side * mark.depth * 0.94, width, 4, Color(1, 1, 1, 0.8))
        else:
            batch.put(Bit.DISC, mark.x, mark.y, width * 1.07, depth * 1.07, faint)
            batch.put(Bit.DISC, mark.x, mark.y, width * share, depth * share, strong)
            batch.put(Bit.RING, mark.x, mark.y, width * 1.09, depth * 1.09, color.lightened(0.55))
    for x, y in [(shot.x, shot.y) for shot in arena.shots] + [(pickup.x, pickup.y) for pickup in arena.pickups]:
        batch.put(Bit.SHADOW, x, y, 38, 14)
    batch.flush()


def draw_air(batch: Batch, arena: Arena, time: float) -> None:
    """Everything that is above the fighters."""
    for pickup in arena.pickups:
        age = arena.ticks - pickup.made
        lift = 22 + abs(math.sin(age * 0.13)) * (80 * 0.96**age + 6)
        spin = 0.25 + 0.75 * abs(math.cos(time * 5 + pickup.y))
        bit, width, height = (Bit.COIN, 40 * spin, 40) if pickup.kind == "coin" else (Bit.HEART, 54, 54)
        batch.put(bit, pickup.x, pickup.y - lift, width, height)
    for shot in arena.shots:
        color, y = Color(TYPES[shot.blow.type].color) if shot.blow.type else Color("#ff4fa3"), shot.y - CHEST
        turn = math.atan2(shot.speed_y, shot.speed_x)
        batch.put(Bit.GLOW, shot.x, y, 110, 110, Color(color, 0.8))
        batch.put(Bit.STREAK, shot.x - 24 * math.cos(turn), y - 24 * math.sin(turn), 84, 110, Color(color, 0.75), turn)
        batch.put(Bit.POW if shot.blow.type else Bit.ORB, shot.x, y, 52, 52, color.lightened(0.25), time * 9)
    for mark in arena.marks:
        if mark.look == "bomb":
            _draw_bomb(batch, mark, (arena.ticks - mark.made) / (mark.due - mark.made))
    for fighter in arena.fighters:
        if fighter.health:
            _draw_badges(batch, fighter, time)
    batch.flush()


def _draw_bomb(batch: Batch, mark: Mark, share: float) -> None:
    x, y = lerp(mark.owner.x, mark.x, share), lerp(mark.owner.y - 100, mark.y - 14, share)
    batch.put(Bit.BOMB, x, y - 1000 * share * (1 - share), 62, 62, turn=share * 9)


def _draw_badges(batch: Batch, fighter: Fighter, time: float) -> None:
    x, top = fighter.x, fighter.y - fighter.z - (HEIGHT / RADIUS + 1.55) * fighter.radius
    if fighter.pose is Pose.WIND_UP:
        batch.put(Bit.BANG, x + fighter.facing * fighter.radius, top - 8, 56, 56, turn=0.25 * fighter.facing)
    for turn in (time * 5 + at * math.tau / 3 for at in range(3 * (fighter.pose is Pose.DIZZY))):
        batch.put(Bit.STAR, x + math.cos(turn) * fighter.radius, top + 22 + math.sin(turn) * 12, 30, 30, turn=turn)
    if fighter.style != "hero" and not fighter.size.is_big and fighter.health < fighter.full:
        share, y = fighter.health / fighter.full, fighter.y - fighter.z + 16
        batch.put(Bit.BAR, x, y, 66, 13, INK)
        batch.put(Bit.BAR, x - 30 * (1 - share), y, 60 * share, 7, GOLD if share > 0.35 else RED)
