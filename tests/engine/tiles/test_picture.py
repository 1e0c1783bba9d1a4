import itertools

import pytest
from tiles import BLUE, BOX, GREEN, MARKED, RED, data_of, filled, tile_set

from footlight import Camera2D, CanvasItemMaterial, Color, Node2D, OccluderPolygon2D, Polygon2D, TileSet
from footlight._render.occluders import obstacles

COLORS = {RED: (255, 0, 0), GREEN: (0, 255, 0), BLUE: (0, 0, 255)}
WHITE, EMPTY = (255, 255, 255), (0, 0, 0)
MARKS = [(12, 2), (3, 2), (12, 13), (3, 13), (2, 12), (13, 12), (2, 3), (13, 3)]  # by flip bits


@pytest.fixture(autouse=True)
def small(game):
    game.tree.root.size = game.tree.root.content_scale_size = (160, 120)
    game.tree.root.clear_color = "black"


def seen(game, *points):
    picture = game.screenshot()
    return [tuple(round(part * 255) for part in picture.get_pixel(*point)[:3]) for point in points]


def white_square(position):
    return Polygon2D(polygon=[(-30, -30), (30, -30), (30, 30), (-30, 30)], position=position)


def test_the_picture_follows_cells_tiles_and_switches(game):
    layer = game.add(filled([(1, 0)]))
    assert seen(game, (15, 8), (16, 0), (31, 15), (32, 8)) == [EMPTY, COLORS[RED], COLORS[RED], EMPTY]
    layer.set_cell((1, 0), 0, GREEN)
    assert seen(game, (20, 8)) == [COLORS[GREEN]]
    data_of(layer, GREEN).modulate, layer.self_modulate = Color(1, 0.4, 1), Color(1, 0.5, 1)
    assert seen(game, (20, 8)) == [(0, 51, 0)]
    for name in ("enabled", "visible"):
        layer.set(name, False)
        assert seen(game, (20, 8)) == [EMPTY]
        layer.set(name, True)
    layer.free()
    assert seen(game, (20, 8)) == [EMPTY]


@pytest.mark.parametrize("by_cell", [True, False])
def test_all_eight_flips(game, by_cell):
    layer = game.add(filled([]))
    source = layer.tile_set.get_source(0)
    for bits in range(8):
        number = source.create_alternative_tile(MARKED)
        data = source.get_tile_data(MARKED, number)
        data.flip_h, data.flip_v, data.transpose = bits & 1, bits >> 1 & 1, bits >> 2
        layer.set_cell((bits, 0), 0, MARKED, bits << 12 if by_cell else number)
    assert seen(game, *[(x + 16 * bits, y) for bits, (x, y) in enumerate(MARKS)]) == [WHITE] * 8


def test_a_tile_never_shows_its_neighbour_in_the_sheet(game):
    game.add(filled(itertools.product(range(9), range(7)), position=(-0.5, -0.5), scale=(1.37, 1.37)))
    pixels = game.screenshot().pixels
    assert (pixels[..., 0].min(), pixels[..., 1].max()) == (255, 0)


def test_big_tiles_and_texture_origins(game):
    layer = game.add(filled([(3, 3)]))
    source = layer.tile_set.get_source(0)
    source.remove_tile(RED)
    source.create_tile(RED, (2, 1)).texture_origin = (0, 16)
    assert seen(game, (41, 40), (70, 40), (56, 56)) == [COLORS[RED], COLORS[GREEN], EMPTY]


def test_animation_keeps_each_frames_duration(game):
    source = game.add(filled([(0, 0)])).tile_set.get_source(0)
    source.set_tile_animation_frames_count(RED, 3)
    source.set_tile_animation_frame_duration(RED, 1, 2.0)
    source.set_tile_animation_speed(RED, 10)
    shown = []
    for _ in range(10):
        shown += seen(game, (8, 8))
        game.step(3)
    assert shown == [COLORS[tile] for tile in [RED] * 2 + [GREEN] * 4 + [BLUE] * 2 + [RED] * 2]


def test_random_start_times_put_cells_out_of_step(game):
    source = game.add(filled([(x, 0) for x in range(10)])).tile_set.get_source(0)
    source.set_tile_animation_frames_count(RED, 3)
    source.set_tile_animation_mode(RED, source.TILE_ANIMATION_MODE_RANDOM_START_TIMES)
    assert set(seen(game, *[(8 + 16 * x, 8) for x in range(10)])) == set(COLORS.values())


@pytest.mark.parametrize("as_child", [True, False])
def test_y_sorting_puts_a_sprite_between_rows(game, as_child):
    root = game.add(Node2D(y_sort_enabled=True))
    layer = root.add_child(filled([(2, 1), (2, 2), (2, 3)], y_sort_enabled=True))
    square = (layer if as_child else root).add_child(white_square((40, 45)))
    rows = [(40, 24), (40, 40), (40, 56)]
    assert seen(game, *rows) == [WHITE, WHITE, COLORS[RED]]
    square.y = 35
    assert seen(game, *rows) == [WHITE, COLORS[RED], COLORS[RED]]
    data_of(layer, RED).y_sort_origin = -8
    assert seen(game, *rows) == [WHITE, WHITE, COLORS[RED]]
    layer.y_sort_enabled = False
    assert seen(game, *rows) == [WHITE] * 3


def test_a_tiles_own_z_index_and_material(game):
    layer = game.add(filled([(1, 1)]))
    layer.set_cell((2, 1), 0, GREEN)
    layer.add_child(white_square((30, 30))).color = "blue"
    data_of(layer, GREEN).z_index = 1
    data_of(layer, GREEN).material = CanvasItemMaterial(blend_mode=CanvasItemMaterial.BLEND_MODE_ADD)
    assert seen(game, (24, 24), (40, 24)) == [COLORS[BLUE], (0, 255, 255)]


@pytest.mark.parametrize("shape", [TileSet.TILE_SHAPE_SQUARE, TileSet.TILE_SHAPE_ISOMETRIC])
def test_a_big_map_is_one_draw_call_of_only_the_chunks_in_view(game, shape):
    tiles = tile_set(tile_shape=shape, tile_layout=TileSet.TILE_LAYOUT_DIAMOND_DOWN)
    layer = game.add(filled(itertools.product(range(160), repeat=2), tiles=tiles, y_sort_enabled=bool(shape)))
    camera = game.add(Camera2D())
    for cell in [(30, 30), (47, 49), (130, 70), (30, 30)]:
        camera.position = layer.map_to_local(cell)
        assert game.screenshot().pixels[..., 0].min() == 255
        assert game.tree.get_draw_calls() == 1
        assert game.tree._fl_store.quad_count.sum() <= 16 * 256
    layer.set_cell((-500, -500), 0, GREEN)
    camera.position = layer.map_to_local((-500, -500))
    assert seen(game, (80, 60)) == [COLORS[GREEN]]


def test_tiles_give_their_occluders_to_the_lights(game):
    layer = game.add(filled([(0, 0), (4, 0)]))
    layer.tile_set.add_occlusion_layer()
    layer.tile_set.set("occlusion_layer_0/sdf_collision", True)
    data_of(layer, RED).set("occlusion_layer_0/polygon", OccluderPolygon2D(polygon=BOX[:2]))
    layer.set_cell((4, 0), 0, RED, 1 << 13)
    assert obstacles(game.tree._fl_store, layer._fl_slot).tolist() == [[0, 16], [80 + 16j, 64 + 16j]]
    layer.occlusion_enabled = False
    assert not len(obstacles(game.tree._fl_store, layer._fl_slot))
