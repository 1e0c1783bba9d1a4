"""The display's animations, as GIFs of 48 x 16."""

import math
from collections.abc import Callable
from pathlib import Path

import PIL.Image
import PIL.ImageDraw

from footlight import RandomStream

from .svg import AMBER, CYAN, LIME, PINK

Pen = PIL.ImageDraw.ImageDraw


def _ghost(pen: Pen, x: int, y: int, color: str, frame: int, look: int = 0) -> None:
    pen.ellipse((x, y, x + 10, y + 10), color)
    pen.rectangle((x, y + 5, x + 10, y + 10), color)
    pen.point([(x + across, y + 11) for across in range(11) if (across + frame // 2) % 3], color)
    for eye in (2, 6):
        pen.rectangle((x + eye + look + 1, y + 4, x + eye + look + 2, y + 6), "black")


def _chase(pen: Pen, frame: int) -> None:
    """A nozzle chases three ghosts across."""
    x = frame * 2 - 64
    for place, color in enumerate((CYAN, PINK, "white")):
        _ghost(pen, x + 24 + place * 14, 2 + round(math.sin(frame * 0.7 + place * 2)), color, frame, look=-1)
    pen.rounded_rectangle((x - 6, 4, x + 4, 12), 2, "#ff3355")
    pen.line((x + 5, 8, x + 10, 8), AMBER, 3)
    pen.polygon([(x + 10, 7), (x + 15, 3), (x + 15, 13), (x + 10, 9)], AMBER)
    pen.point([(x + 22 - (frame + y) % 6, y) for y in (5, 8, 11)], CYAN)


def _fireworks(pen: Pen, frame: int) -> None:
    chance = RandomStream("fireworks")
    for burst in range(7):
        x, y, age = chance.randi_range(6, 41), chance.randi_range(4, 9), frame - burst * 4
        color = (AMBER, CYAN, PINK, LIME)[burst % 4]
        if -4 <= age < 0:
            pen.line((x, y - age * 3, x, y - age * 3 + 1), "white")
        for spark in range(12) if 0 <= age < 10 else ():
            turn = spark * math.tau / 12
            for reach in (age * 0.9, age * 0.55)[: 1 + (age < 7)]:
                pen.point((round(x + math.cos(turn) * reach), round(y + math.sin(turn) * reach + age**2 / 40)), color)


def _boss(pen: Pen, frame: int) -> None:
    """Two eyes open in the dark, and a grin spreads."""
    opening = min(frame // 2, 5)
    for side in (-1, 1):
        pen.polygon([(23.5 + side * 3, 6), (23.5 + side * 15, 6 - opening), (23.5 + side * 12, 6)], "#fff36b")
        pen.line((23.5 + side * 9, 6, 23.5 + side * 9, 7 - opening // 2), "#ff3355", 2)
    half = min(max(frame - 10, 0) * 2, 18)
    laugh = frame // 4 % 2 * (frame > 20)
    if half:
        pen.line([(24 + x, 12 + x // 3 % 2 * (1 + laugh) - abs(x) // 8) for x in range(-half, half + 1, 3)], LIME, 2)


def _escape(pen: Pen, frame: int) -> None:
    """The ghosts float up and away."""
    for place, color in enumerate((CYAN, LIME, PINK, "white")):
        _ghost(pen, place * 12 + round(math.sin(frame * 0.4 + place)), 16 + place % 2 * 5 - frame, color, frame)


def build(folder: Path) -> None:
    """Writes one GIF for each animation."""
    shows: dict[str, tuple[Callable[[Pen, int], None], int]] = {
        "chase": (_chase, 60), "fireworks": (_fireworks, 36), "boss": (_boss, 32), "escape": (_escape, 34),
    }  # fmt: skip
    for name, (draw, count) in shows.items():
        frames = [PIL.Image.new("RGB", (48, 16)) for _ in range(count)]
        for index, frame in enumerate(frames):
            draw(PIL.ImageDraw.Draw(frame), index)
        frames[0].save(folder / f"show_{name}.gif", save_all=True, append_images=frames[1:], duration=50, loop=0)
