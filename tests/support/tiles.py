"""A small tile set for tests."""

import numpy as np

from footlight import Image, ImageTexture, TileMapLayer, TileSet, TileSetAtlasSource

RED, GREEN, BLUE, MARKED = ((x, 0) for x in range(4))  # MARKED is blue, with white at (12, 2)
BOX = [(-8, -8), (8, -8), (8, 8), (-8, 8)]


def tile_set(**properties):
    """Four tiles of 16 x 16 in source 0. RED is solid."""
    pixels = np.zeros((16, 64, 4), np.uint8)
    for index, color in enumerate([(255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 255)]):
        pixels[:, index * 16 : index * 16 + 16] = (*color, 255)
    pixels[1:4, 59:62] = 255
    tiles, source = TileSet(**properties), TileSetAtlasSource(texture=ImageTexture(Image(pixels)))
    tiles.add_source(source)
    tiles.add_physics_layer()
    for coords in (RED, GREEN, BLUE, MARKED):
        source.create_tile(coords)
    source.get_tile_data(RED).set_collision_polygon_points(0, 0, BOX)
    return tiles


def filled(cells, tile=RED, tiles=None, **properties):
    layer = TileMapLayer(tile_set=tiles or tile_set(), **properties)
    for cell in cells:
        layer.set_cell(cell, 0, tile)
    return layer


def data_of(layer, tile):
    return layer.tile_set.get_source(0).get_tile_data(tile)
