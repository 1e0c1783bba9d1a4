"""Small textures and pixel checks for tests."""

import numpy as np

from footlight import Color, Image, ImageTexture, Polygon2D


def solid(color, width=8, height=None):
    return ImageTexture(Image(np.full((height or width, width, 4), Color(color).to_rgba8(), np.uint8)))


def box(color, x, y, width, height, **properties):
    corners = [(0, 0), (width, 0), (width, height), (0, height)]
    return Polygon2D(polygon=corners, color=color, position=(x, y), **properties)


def picture(tree):
    """The tree's pixels as whole numbers that can be subtracted."""
    return tree.root.get_texture().get_image().pixels.astype(int)


def near(pixel, wanted, tolerance=1):
    return np.abs(np.asarray(pixel)[..., : len(wanted)] - wanted).max() <= tolerance


def extent(mask):
    """Left, top, width and height of what is true in a mask."""
    rows, columns = np.nonzero(mask)
    return columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1
