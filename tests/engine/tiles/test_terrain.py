import itertools

import pytest

from footlight import TileMapLayer, TileSet, TileSetAtlasSource

SQUARE_BITS = [0, 3, 4, 7, 8, 11, 12, 15]


def meadow(bits, mode=0, **shape):
    """A layer whose one terrain has a tile for every pattern of these peering bits."""
    tiles, source = TileSet(**shape), TileSetAtlasSource()
    tiles.add_source(source)
    tiles.add_terrain_set()
    tiles.add_terrain(0)
    tiles.set_terrain_set_mode(0, mode)
    for index, pattern in enumerate(itertools.product([-1, 0], repeat=len(bits))):
        data = source.create_tile((index, 0))
        data.terrain_set = data.terrain = 0
        for bit, terrain in zip(bits, pattern, strict=True):
            data.set_terrain_peering_bit(bit, terrain)
    return TileMapLayer(tile_set=tiles)


def joins(layer, cell):
    return [bit for bit in range(16) if layer.get_cell_tile_data(cell).get_terrain_peering_bit(bit) == 0]


def test_painting_and_erasing_rejoin_the_neighbours():
    layer = meadow(SQUARE_BITS)
    layer.set_cells_terrain_connect([(0, 0), (1, 0), (0, 1)], 0, 0)
    assert [joins(layer, cell) for cell in [(0, 0), (1, 0), (0, 1)]] == [[0, 4], [8], [12]]
    layer.set_cells_terrain_connect([(1, 1)], 0, 0)
    assert [joins(layer, cell) for cell in [(0, 0), (1, 1)]] == [[0, 3, 4], [8, 11, 12]]
    layer.set_cells_terrain_connect([(0, 1)], 0, -1)
    assert (len(layer.get_used_cells()), joins(layer, (0, 0))) == (3, [0])
    with pytest.raises(ValueError, match="no terrain 1"):
        layer.set_cells_terrain_connect([(0, 0)], 0, 1)


@pytest.mark.parametrize(
    ("shape", "corners", "sides", "corner"),
    [
        ({"tile_shape": 3}, [3, 5, 7, 11, 13, 15], (0, 2), 3),
        ({"tile_shape": 3}, [3, 5, 7, 11, 13, 15], (2, 6), 5),
        ({"tile_shape": 3, "tile_offset_axis": 1}, [1, 3, 7, 9, 11, 15], (14, 2), 1),
        ({"tile_shape": 3, "tile_offset_axis": 1}, [1, 3, 7, 9, 11, 15], (4, 6), 7),
    ],
)
def test_three_hexagons_share_one_corner(shape, corners, sides, corner):
    layer = meadow(corners, TileSet.TERRAIN_MODE_MATCH_CORNERS, **shape)
    layer.set_cells_terrain_connect([(0, 0), *(layer.get_neighbor_cell((0, 0), side) for side in sides)], 0, 0)
    assert joins(layer, (0, 0)) == [corner]
