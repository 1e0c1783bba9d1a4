"""Photographs a toy under a desk lamp, with its shadows and gloss."""

import math

import numpy as np
from PIL import Image, ImageFilter

from .mould import Array, Solid

PITCH = math.radians(33)  # lower than the table's camera, so that faces show
_EYE = np.array([0, math.cos(PITCH), math.sin(PITCH)], np.float32)
_LAMP = np.array([-0.33, 0.42, 0.845], np.float32)
_FINE = 224 / 72  # pixels to a unit, before the picture is reduced
_OUTLINE = (38, 22, 34)


def _nearest(
    points: Array, toward: Array, side: int, origin: tuple[float, float], fine: float
) -> tuple[np.ndarray, Array, Array]:
    """Seen from a direction: each point's pixel and nearness, and each pixel's greatest nearness."""
    across = np.cross(toward, (0, 0, 1))
    across /= np.linalg.norm(across)
    axes = np.stack([across, np.cross(toward, across)], 1).astype(np.float32)
    x, y = np.clip(points @ axes * fine + origin, 0, side - 1).astype(int).T
    pixel, nearness, best = y * side + x, points @ toward, np.full(side * side, -999, np.float32)
    np.maximum.at(best, pixel, nearness)
    return pixel, nearness, best


def _blurred(values: np.ndarray, reach: int) -> np.ndarray:
    for axis in (0, 1):
        values = np.mean([np.roll(values, shift, axis) for shift in range(-reach, reach + 1, max(reach // 3, 1))], 0)
    return values


def photograph(toy: Solid, pixels: int, *, units: float = 72, floor: float = 0.75) -> Image.Image:
    """A square picture that is `units` wide, with the toy's origin in the middle and `floor` of the way down."""
    side = round(units * _FINE)
    pixel, nearness, depth = _nearest(toy.points, _EYE, side, (side / 2, side * floor), _FINE)
    seen = np.flatnonzero(nearness == depth[pixel])
    pixel, normals = pixel[seen], toy.normals[seen]
    lamp_pixel, height, top = _nearest(toy.points, _LAMP, side, (side / 2, side * 0.6), _FINE / 1.6)
    lit, cover = np.ones(side * side), (depth > -999).reshape(side, side)
    lit[pixel] = height[seen] > top[lamp_pixel[seen]] - 1.8
    relief = np.where(cover, depth.reshape(side, side), 0)
    hollow = np.clip((_blurred(relief, 9) / (_blurred(cover, 9) + 1e-6) - relief) / 7, 0, 0.5).ravel()[pixel, None]
    sun = _blurred(lit.reshape(side, side), 2).ravel()[pixel, None]
    half = (_LAMP + _EYE) / np.linalg.norm(_LAMP + _EYE)
    facing, shine = (np.clip(normals @ way, 0, 1)[:, None] for way in (_LAMP, half))
    rim = (1 - np.clip(normals @ _EYE, 0, 1))[:, None] ** 3 * np.clip(normals[:, 2:] + 0.5, 0, 1)
    sky = (0.36, 0.33, 0.42) + np.clip(-normals[:, 2:], -0.3, 1) * (0.1, 0.0, -0.1)
    light = toy.colors[seen] ** 2.2 * (sky * (1 - 1.4 * hollow) + facing * sun * (1.0, 0.9, 0.7))
    light += (0.5 * shine**70 + 0.05 * shine**9) * sun * (1, 0.93, 0.8) + 0.16 * rim * (0.8, 0.8, 1)
    picture = np.zeros((side * side, 4), np.uint8)
    picture[pixel] = np.hstack([np.clip(light, 0, 1) ** (1 / 2.2), np.ones((len(pixel), 1))]) * 255
    sharp = Image.fromarray(picture.reshape(side, side, 4))
    inked = Image.new("RGB", sharp.size, _OUTLINE)
    inked.putalpha(sharp.getchannel("A").filter(ImageFilter.MaxFilter(5)).point(lambda value: value * 0.8))
    inked.alpha_composite(sharp)
    return inked.resize((pixels, pixels), Image.Resampling.LANCZOS)
