"""The two pictures that tile: the rock's facets, and the ranks of pillars in the distance."""

from pathlib import Path

import numpy as np
import PIL.Image
import PIL.ImageDraw
import PIL.ImageFilter

from footlight import RandomStream


def _facets(side: int = 640, across: int = 11, down: int = 15) -> PIL.Image.Image:
    """Cells that each tilt their own way, bevelled toward the light above, with dark seams."""
    dice = RandomStream("facets").randf_array(across * down * 5).reshape(-1, 5)
    y, x = np.mgrid[:side, :side] / side
    first, second = np.full((side, side), 9.0), np.full((side, side), 9.0)
    shade, rise = np.zeros((side, side)), np.zeros((side, side))
    for index, (u, v, tone, tilt_x, tilt_y) in enumerate(dice):
        dx = ((x - (index % across + u) / across + 0.5) % 1 - 0.5) * across
        dy = ((y - (index // across + v) / down + 0.5) % 1 - 0.5) * down
        away = np.hypot(dx, dy + dx * 0.3)
        nearer = away < first
        second, first = np.where(nearer, first, np.minimum(second, away)), np.minimum(first, away)
        crease = np.sign(dx * (tilt_x - 0.5) + dy * (tilt_y - 0.5)) * 0.05
        shade = np.where(nearer, 0.42 + 0.36 * tone - 0.13 * dy + crease, shade)
        rise = np.where(nearer, -dy / np.maximum(away, 0.01), rise)
    seam = second - first
    shade += 0.17 * rise * np.clip((0.15 - seam) * 40, 0, 1)
    shade *= 0.3 + 0.7 * np.clip(seam * 26 - 0.3, 0, 1)
    return PIL.Image.fromarray((np.clip(shade, 0, 1) * 255).astype(np.uint8))


def _rank(number: int, count: int, girth: float, blur: float) -> PIL.Image.Image:
    """Stalactites and stalagmites, some of them joined, each with a paler side."""
    width, height = 3200, 1440
    picture, dice = PIL.Image.new("L", (width, height)), RandomStream("rank", number)
    pen = PIL.ImageDraw.Draw(picture)
    for index in range(count):
        middle, joined = (index + dice.randf() * 0.8) * width / count, index % 4 == 0
        for hangs in (True, False):
            length = 760 if joined else dice.randf_range(340, 690)
            base, waist = girth * dice.randf_range(0.7, 1.4), girth * 0.2 * joined
            middle += 0 if joined else dice.randf_range(-70, 70)
            steps = [(step / 9 * length, waist + base * (1 - step / 9) ** 1.25) for step in range(10)]
            left, right, ridge = (
                [(middle + half * side * dice.randf_range(0.8, 1.2), y if hangs else height - y) for y, half in steps]
                for side in (-1, 1, 0.25)
            )
            for shift in (-width, 0, width):
                for outline, tone in ((left + right[::-1], 255), (ridge + right[::-1], 205)):
                    pen.polygon([(x + shift, y) for x, y in outline], fill=tone)
    return picture.filter(PIL.ImageFilter.GaussianBlur(blur)).reduce(2)


def build(folder: Path) -> None:
    """Writes facets.webp and ranks.webp."""
    _facets().save(folder / "facets.webp", quality=92)
    ranks = [_rank(0, 24, 80, 4), _rank(1, 13, 125, 2), _rank(2, 7, 175, 1)]
    PIL.Image.merge("RGB", ranks).save(folder / "ranks.webp", lossless=True)
