import heapq
import itertools
import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from footlight import AStarGrid2D, FootlightError, TileMapLayer, TileSet, Vector2

CELLS = [(0, 0), (3, 1), (-2, 5), (-3, -3), (4, -2)]
POINTS = [(5, 7), (100, 45), (-71, 150), (-130, -77), (250, -20)]


def grid(shape=0, layout=0, axis=0, size=(64, 32)):
    return TileMapLayer(tile_set=TileSet(tile_shape=shape, tile_layout=layout, tile_offset_axis=axis, tile_size=size))


# From `map_to_world` and `world_to_map` of Godot 3.2.3, whose isometric origin is half a tile further left.
@pytest.mark.parametrize(
    ("layer", "shift", "corners", "cells"),
    [
        (
            grid(),
            0,
            [(0, 0), (192, 32), (-128, 160), (-192, -96), (256, -64)],
            [(0, 0), (1, 1), (-2, 4), (-3, -3), (3, -1)],
        ),
        (
            grid(1, 5),
            32,
            [(0, 0), (64, 64), (-224, 48), (0, -96), (192, 32)],
            [(0, 0), (2, -1), (3, 5), (-5, -1), (3, -5)],
        ),
        (
            grid(2),
            0,
            [(0, 0), (224, 32), (-96, 160), (-160, -96), (256, -64)],
            [(0, 0), (1, 1), (-2, 4), (-3, -3), (3, -1)],
        ),
        (
            grid(2, 0, 1),
            0,
            [(0, 0), (192, 48), (-128, 160), (-192, -80), (256, -64)],
            [(0, 0), (1, 0), (-2, 4), (-3, -3), (3, -2)],
        ),
    ],
)
def test_cells_lie_where_they_do_in_godot(layer, shift, corners, cells):
    assert [layer.map_to_local(cell) - (32, 16) for cell in CELLS] == corners
    assert [layer.local_to_map((x + shift, y)) for x, y in POINTS] == cells


@pytest.mark.parametrize(
    ("axis", "expected"),
    [
        (0, [(3.5, 1), (3, 1), (3.5, 1), (1.5, 5), (2, -2), (1, 4)]),
        (1, [(3, 1.5), (3, 1), (7, 0.5), (3, 2.5), (4, -1), (2, 2)]),
    ],
)
def test_each_layout_of_hexagons(axis, expected):
    pitch = Vector2(64 * 0.75, 32) if axis else Vector2(64, 32 * 0.75)
    assert [(grid(3, layout, axis).map_to_local((3, 1)) - (32, 16)) / pitch for layout in range(6)] == expected


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.integers(0, 3), st.integers(0, 5), st.integers(0, 1), st.floats(-900, 900), st.floats(-900, 900))
def test_a_point_lies_in_the_cell_found_for_it_whose_neighbours_are_mutual(shape, layout, axis, x, y):
    layer = grid(shape, layout, axis)
    cell = layer.local_to_map((x, y))
    along, down = ((Vector2(x, y) - layer.map_to_local(cell)) / (32, 16)).abs()[:: -1 if axis else 1]
    assert along < 1 + 1e-6
    assert down + along * (0, 1, 0, 0.5)[shape] < 1 + 1e-6
    around = layer.get_surrounding_cells(cell)
    assert len(set(around)) == (6 if shape > 1 else 4)
    for other in around:
        assert cell in layer.get_surrounding_cells(other)
        assert max(((layer.map_to_local(other) - layer.map_to_local(cell)) / (64, 32)).abs()) <= 1


def test_neighbours_by_name():
    assert grid().get_neighbor_cell((0, 0), TileSet.CELL_NEIGHBOR_TOP_LEFT_CORNER) == (-1, -1)
    assert grid(1).get_neighbor_cell((0, 0), TileSet.CELL_NEIGHBOR_BOTTOM_CORNER) == (0, 2)
    assert grid(3).get_neighbor_cell((0, 1), TileSet.CELL_NEIGHBOR_TOP_RIGHT_SIDE) == (1, 0)
    with pytest.raises(ValueError, match="no top side"):
        grid(3).get_neighbor_cell((0, 0), TileSet.CELL_NEIGHBOR_TOP_SIDE)


def astar(region=(0, 0, 5, 5), kind=AStarGrid2D, **properties):
    made = kind(region=region, **properties)
    made.update()
    return made


def test_a_path_in_cells_and_in_pixels():
    open_ground = astar((0, 0, 32, 32), cell_size=(16, 16))
    assert open_ground.get_id_path((0, 0), (3, 4)) == [(0, 0), (1, 1), (2, 2), (3, 3), (3, 4)]
    assert open_ground.get_point_path((0, 0), (1, 0)) == [(0, 0), (16, 0)]
    assert open_ground.get_id_path((2, 2), (2, 2)) == [(2, 2)]
    open_ground.jumping_enabled = True
    assert open_ground.get_id_path((0, 0), (3, 4)) == [(0, 0), (3, 3), (3, 4)]
    diamonds = astar(cell_size=(64, 32), cell_shape=AStarGrid2D.CELL_SHAPE_ISOMETRIC_DOWN)
    assert diamonds.get_point_position((3, 1)) == grid(1, 5).map_to_local((3, 1))


@pytest.mark.parametrize(("mode", "lengths"), [(0, [2, 2, 2]), (1, [3, 3, 0]), (2, [2, 2, 0]), (3, [2, 3, 0])])
def test_diagonal_modes_past_none_one_and_two_walls(mode, lengths):
    corner, found = astar((0, 0, 2, 2), diagonal_mode=mode), []
    for wall in [None, (1, 0), (0, 1)]:
        if wall:
            corner.set_point_solid(wall)
        found.append(len(corner.get_id_path((0, 0), (1, 1))))
    assert found == lengths


def test_a_partial_path_gets_as_near_as_it_can():
    walled = astar((-2, -2, 7, 5))
    walled.fill_solid_region((2, -9, 1, 99))
    assert walled.get_id_path((-2, 0), (4, 0)) == []
    assert walled.get_id_path((-2, 0), (4, 0), True)[-1] == (1, 0)


@pytest.mark.parametrize("seed", range(8))
def test_paths_are_as_cheap_as_dijkstras(seed):
    rng, maze = random.Random(seed), astar((0, 0, 14, 14))
    weights = {cell: rng.choice([1, 1, 2, 5]) for cell in itertools.product(range(14), repeat=2) if rng.random() < 0.8}
    maze.fill_solid_region(maze.region)
    for cell, weight in weights.items():
        maze.set_point_solid(cell, False)
        maze.set_point_weight_scale(cell, weight)
    start, goal, best = min(weights), max(weights), {}
    waiting = [(0.0, start)]
    while waiting:
        cost, (x, y) = heapq.heappop(waiting)
        if best.setdefault((x, y), cost) == cost:
            for other in weights.keys() - best.keys():
                if (step := math.dist((x, y), other)) < 2:
                    heapq.heappush(waiting, (cost + step * weights[other], other))
    path = maze.get_id_path(start, goal)
    assert sum(math.dist(a, b) * weights[b] for a, b in itertools.pairwise(path)) == approx(best[goal])


def test_costs_can_be_overridden():
    class NoMiddleRow(AStarGrid2D):
        def _compute_cost(self, from_id, to_id):
            return 99 if to_id.y == 2 else 2

    assert [cell.y == 2 for cell in astar(kind=NoMiddleRow).get_id_path((0, 2), (4, 2))] == [1, 0, 0, 0, 1]


def test_misuse_names_the_remedy():
    with pytest.raises(FootlightError, match=r"update\(\)"):
        AStarGrid2D(size=(3, 3)).set_point_solid((0, 0))
    with pytest.raises(IndexError, match=r"\(5, 0\) is outside"):
        astar().get_id_path((0, 0), (5, 0))
    with pytest.raises(ValueError, match="limit"):
        astar((0, 0, 60000, 60000))
