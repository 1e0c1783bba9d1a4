import gc
import math

import moderngl
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pixels import box, extent, near, picture, solid

from footlight import (
    Camera2D,
    CanvasGroup,
    CanvasItemMaterial,
    CanvasLayer,
    CanvasModulate,
    CanvasTexture,
    DirectionalLight2D,
    Image,
    ImageTexture,
    LightOccluder2D,
    MultiSprite2D,
    OccluderPolygon2D,
    PerspectivePlane,
    PointLight2D,
    Shader,
    ShaderMaterial,
    Sprite2D,
    TileMapLayer,
    TileSet,
    TileSetAtlasSource,
)
from footlight._render import device, lighting_shadows
from footlight._render.lighting_lamps import Lamp, Walls

GREY = (0.4, 0.4, 0.4)
DARK, LIT = 51, 153  # the floor under half ambient light, and with one white light more
SQUARE = [(-5, -5), (5, -5), (5, 5), (-5, 5)]  # clockwise


@pytest.fixture
def floor(tree):
    tree.root.add_child(CanvasModulate(color=(0.5, 0.5, 0.5)))
    return tree.root.add_child(box(GREY, -2000, -2000, 4000, 4000))


def lamp(parent, position=(50, 50), size=400, **options):
    options = {"texture": solid("white"), "texture_scale": size / 8} | options
    return getattr(parent, "root", parent).add_child(PointLight2D(position=position, **options))


def wall(parent, position, polygon=SQUARE, cull_mode=0, closed=True, **options):
    occluder = OccluderPolygon2D(polygon=polygon, cull_mode=cull_mode, closed=closed)
    return getattr(parent, "root", parent).add_child(LightOccluder2D(position=position, occluder=occluder, **options))


def red_at(tree, *points):
    shot = picture(tree)
    return pytest.approx([shot[y, x, 0] for x, y in points], abs=1.5)


def lit_area(tree):
    return extent(picture(tree)[..., 0] > (DARK + LIT) / 2)


def shader(code):
    return ShaderMaterial(shader=Shader(code=code))


def test_canvas_modulate_tints_only_its_own_canvas_and_the_last_visible_one_counts(tree, floor):
    tree.root.add_child(CanvasLayer()).add_child(box(GREY, 0, 0, 10, 10))
    assert red_at(tree, (5, 5), (50, 50)) == [102, DARK]
    later = tree.root.add_child(CanvasModulate(color=(0.25, 1, 1)))
    assert red_at(tree, (50, 50)) == [26]
    later.hide()
    assert red_at(tree, (50, 50)) == [DARK]


@pytest.mark.parametrize(
    ("options", "color"),
    [
        ({}, (153, 153, 153)),
        ({"color": (1, 0.5, 0), "energy": 0.5}, (102, 77, 51)),
        ({"energy": 3}, (255, 255, 255)),
        ({"texture": solid((1, 0, 1, 0.5))}, (102, 51, 102)),
        ({"blend_mode": 1, "color": (0.25, 1, 0)}, (26, 0, 51)),
        ({"blend_mode": 2, "color": (1, 0, 0)}, (102, 0, 0)),
        ({"blend_mode": 2, "color": (1, 0, 0, 0.5)}, (77, 26, 26)),
        ({"enabled": False}, (51, 51, 51)),
        ({"visible": False}, (51, 51, 51)),
        ({"editor_only": True}, (51, 51, 51)),
        ({"texture": None}, (51, 51, 51)),
    ],
)
def test_what_a_point_light_adds(tree, floor, options, color):
    lamp(tree, **options)
    assert near(picture(tree)[50, 50], color)


def test_lights_blend_in_tree_order(tree, floor):
    mixing, _ = lamp(tree, blend_mode=2, color="black"), lamp(tree)
    assert red_at(tree, (50, 50)) == [102]
    mixing.move_to_front()
    assert red_at(tree, (50, 50)) == [0]


def test_a_light_follows_its_transform_its_offset_and_the_camera(tree, floor):
    lamp(tree, texture=solid("white", 20, 10), texture_scale=2, offset=(10, 0), rotation=math.pi / 2)
    assert lit_area(tree) == (40, 40, 20, 40)
    tree.root.add_child(Camera2D(position=(30, 50), zoom=(0.5, 0.5)))
    tree.step()
    assert lit_area(tree) == (55, 45, 10, 20)


def test_a_bright_light_does_not_make_a_translucent_sprite_more_opaque(tree):
    tree.root.add_child(box((1, 1, 1, 0.5), 0, 0, 100, 100))
    lamp(tree, energy=4)
    assert red_at(tree, (50, 50)) == [128]


def test_masks_and_z_ranges_choose_among_like_sprites(tree):
    for x, options in enumerate([{}, {"light_mask": 2}, {"light_mask": 3}, {"z_index": 1}, {"z_index": 2}]):
        tree.root.add_child(box(GREY, x * 10, 0, 10, 10, **options))
    light, points = lamp(tree, range_z_max=1), [(x * 10 + 5, 5) for x in range(5)]
    assert red_at(tree, *points) == [204, 102, 204, 204, 102]
    light.range_item_cull_mask = 2
    assert red_at(tree, *points) == [102, 204, 204, 102, 102]
    light.range_item_cull_mask, light.range_z_min, light.range_z_max = 1, 2, 9
    assert red_at(tree, *points) == [102, 102, 102, 102, 204]


def test_a_light_reaches_the_layers_in_its_range(tree, floor):
    tree.root.add_child(CanvasLayer(layer=2, offset=(20, 0))).add_child(box(GREY, 0, 0, 10, 10))
    light = lamp(tree)
    assert red_at(tree, (25, 5), (50, 50)) == [102, LIT]
    light.range_layer_min = light.range_layer_max = 2
    assert red_at(tree, (25, 5), (50, 50)) == [204, DARK]


@pytest.mark.parametrize(
    ("material", "wanted"),
    [
        (lambda: CanvasItemMaterial(light_mode=1), [102, 102]),
        (lambda: CanvasItemMaterial(light_mode=2), [204, 0]),
        (lambda: shader("void fragment() { COLOR.r = 0.2; }"), [77, 26]),
        (lambda: shader("render_mode unshaded; void fragment() {}"), [102, 102]),
        (lambda: shader("render_mode light_only; void fragment() {}"), [204, 0]),
    ],
)
def test_light_modes(tree, floor, material, wanted):
    floor.material, light = material(), lamp(tree, size=20)
    assert red_at(tree, (50, 50), (5, 5)) == wanted
    light.hide()
    assert red_at(tree, (50, 50)) == wanted[1:]


def test_groups_and_crowds_are_lit_once(tree):
    tree.root.add_child(CanvasModulate(color=(0.5, 0.5, 0.5)))
    tree.root.add_child(CanvasGroup()).add_child(box(GREY, 0, 0, 10, 10))
    tree.root.add_child(MultiSprite2D(texture=solid(GREY), positions=[(50, 50)]))
    lamp(tree)
    assert red_at(tree, (5, 5), (50, 50)) == [LIT, LIT]


@pytest.mark.parametrize("turn", np.arange(8) * math.pi / 4)
def test_a_shadow_falls_away_from_the_light_in_every_direction(tree, floor, turn):
    def at(distance, aside=0):
        point = 50 + 50j + complex(distance, aside) * np.exp(1j * turn)
        return int(point.real), int(point.imag)

    lamp(tree, shadow_enabled=True)
    wall(tree, at(20), rotation=turn)
    assert red_at(tree, at(10), at(20), at(42), at(42, 9), at(42, 19), at(-30)) == [LIT, DARK, DARK, DARK, LIT, LIT]


@pytest.mark.parametrize(
    ("light", "occluder", "item", "wanted"),
    [
        ({"shadow_enabled": False}, {}, 1, LIT),
        ({}, {"visible": False}, 1, LIT),
        ({}, {"occluder_light_mask": 2}, 1, LIT),
        ({"shadow_item_cull_mask": 3}, {"occluder_light_mask": 2}, 1, DARK),
        ({"range_item_cull_mask": 3}, {}, 2, LIT),
        ({"shadow_color": (0.4, 0, 0, 0.5)}, {}, 1, DARK + 51),
    ],
)
def test_shadow_masks_and_colour(tree, floor, light, occluder, item, wanted):
    floor.light_mask = item
    lamp(tree, **{"shadow_enabled": True} | light)
    wall(tree, (70, 50), **occluder)
    assert red_at(tree, (90, 50), (10, 50)) == [wanted, LIT]


@pytest.mark.parametrize(("cull_mode", "inside"), [(0, DARK), (1, LIT), (2, DARK)])
@pytest.mark.parametrize("sun", [False, True])
def test_culling_its_winding_lets_light_into_an_occluder(tree, floor, cull_mode, inside, sun):
    tree.root.add_child(DirectionalLight2D(shadow_enabled=True)) if sun else lamp(tree, shadow_enabled=True)
    wall(tree, (50, 70), cull_mode=cull_mode)
    assert red_at(tree, (50, 70), (50, 90)) == [inside, DARK]


@pytest.mark.parametrize(("closed", "beyond"), [(True, DARK), (False, LIT)])
def test_an_open_outline_lacks_its_last_edge(tree, floor, closed, beyond):
    lamp(tree, shadow_enabled=True)
    wall(tree, (50, 50), closed=closed)
    assert red_at(tree, (10, 50), (90, 50)) == [beyond, DARK]


def test_a_filter_widens_the_edge_of_a_shadow_smoothly(tree, floor):
    light, widths = lamp(tree, (0, 50), shadow_enabled=True), []
    wall(tree, (20, 50), [(0, 0), (0, 200)])
    for light.shadow_filter, light.shadow_filter_smooth in [(0, 9), (1, 9), (2, 9)]:
        column = picture(tree)[:, 95, 0]
        assert np.diff(column[::2]).max() <= 0
        widths.append(np.count_nonzero((column > DARK) & (column < LIT)))
    assert widths == pytest.approx([0, 9, 25], abs=3)


def test_shadows_follow_every_change(tree, floor):
    light, occluder = lamp(tree, shadow_enabled=True), wall(tree, (70, 50))
    changes = [
        lambda: occluder.set("y", 10),
        lambda: occluder.occluder.set("polygon", [(0, 0), (0, 80)]),
        lambda: light.set("x", 80),
        lambda: occluder.set("x", 85),
        occluder.hide,
        occluder.show,
        occluder.free,
    ]
    for index, change in enumerate(changes):
        assert red_at(tree, (95, 50)) == [LIT if index % 2 else DARK]
        change()
    assert red_at(tree, (95, 50)) == [LIT]


def test_a_light_follows_changes_to_its_texture(tree, floor):
    light = lamp(tree)
    assert red_at(tree, (50, 50)) == [LIT]
    light.texture.update(solid("black").get_image())
    assert red_at(tree, (50, 50)) == [DARK]


def test_a_directional_light_casts_parallel_shadows_from_within_its_distance(tree, floor):
    floor.light_mask = 5
    sun = tree.root.add_child(DirectionalLight2D(shadow_enabled=True, range_item_cull_mask=2))
    wall(tree, (30, -500))
    assert extent(picture(tree)[..., 0] == DARK) == (25, 0, 10, 100)
    sun.max_distance = 100
    assert picture(tree)[..., 0].min() == LIT
    sun.rotation = -math.pi / 2
    wall(tree, (30, 20))
    assert extent(picture(tree)[..., 0] < 100) == (25, 15, 75, 10)


@pytest.mark.parametrize("size", [(641, 481), (1281, 1081)])
def test_a_reduced_light_map_is_smooth_and_reaches_every_pixel(tree, floor, size):
    tree.root.size = size
    sun = tree.root.add_child(DirectionalLight2D())
    assert np.unique(picture(tree)[..., :3]).tolist() == [LIT]
    sun.free()
    ramps = ImageTexture(Image(np.dstack([*np.indices((2, 2))[::-1] * 1.0, np.zeros((2, 2))])))
    lamp(tree, (101, 101), texture=ramps, texture_scale=17)
    shot, wanted = picture(tree), DARK + 102 * (np.arange(96, 106) + 0.5 - 92.5) / 17
    assert near(shot[100, 96:106, 0], wanted)
    assert near(shot[96:106, 100, 1], wanted)


def test_a_reduced_light_map_keeps_shadows_in_place(tree, floor):
    tree.root.size = (1281, 721)
    lamp(tree, (100, 300), 4000, shadow_enabled=True)
    wall(tree, (300, 300), [(0, -20), (0, 20)])
    shadow = picture(tree)[..., 0] < DARK + (LIT - DARK) / 4  # Half a shadow dims colour and alpha alike.
    assert extent(shadow)[0] == pytest.approx(300, abs=1.5)
    assert extent(shadow[:, 1100:1101])[1::2] == pytest.approx((200, 200), abs=4)


def relief(normal, **options):
    x, y, z = normal
    normals = solid((x / 2 + 0.5, 0.5 - y / 2, z / 2 + 0.5))
    return CanvasTexture(diffuse_texture=solid(GREY), normal_texture=normals, **options)


@pytest.mark.parametrize(
    ("options", "faces"),
    [
        ({}, 0),
        ({"flip_h": True}, 2),
        ({"scale": (-1, 3)}, 2),
        ({"rotation": math.pi / 2}, 1),
        ({"rotation": math.pi / 2, "flip_h": True, "flip_v": True}, 3),
    ],
)
def test_a_normal_map_turns_with_its_sprite(tree, options, faces):
    tree.root.add_child(CanvasModulate(color="black"))
    tree.root.add_child(Sprite2D(texture=relief((0.8, 0, 0.6)), position=(50, 50), **options))
    light = lamp(tree, size=4000)
    for side, light.position in enumerate([(999, 50), (50, 999), (-999, 50), (50, -999)]):
        assert red_at(tree, (50, 50)) == [82 if side == faces else 0]


def test_each_of_several_lights_strikes_a_normal_map_from_its_own_side(tree):
    tree.root.add_child(CanvasModulate(color="black"))
    for x, normal in [(30, (-1, 0, 0)), (50, (0, -1, 0)), (70, (1, 0, 0))]:
        tree.root.add_child(Sprite2D(texture=relief(normal), position=(x, 50)))
    for position, color in [((-999, 50), "red"), ((50, -999), "green"), *[((999, 50), (0, 0, 0.2))] * 5]:
        lamp(tree, position, 4000, color=color)
    assert near(picture(tree)[50, [30, 50, 70]] - np.eye(3, 4) * 102, (0, 0, 0), 3)


def test_height_lifts_a_light_over_a_normal_map(tree):
    tree.root.add_child(CanvasModulate(color="black"))
    tree.root.add_child(Sprite2D(texture=relief((0, 0, 1)), position=(50, 50)))
    light = lamp(tree, (10.5, 50.5), height=30)
    assert red_at(tree, (50, 50)) == [61]
    light.hide()
    tree.root.add_child(DirectionalLight2D(height=0.5))
    assert red_at(tree, (50, 50)) == [72]


def test_a_mixing_light_replaces_the_others_on_a_normal_map(tree, floor):
    tree.root.add_child(Sprite2D(texture=relief((0, 0, 1)), position=(50, 50)))
    lamp(tree, height=1e4)
    lamp(tree, height=1e4, blend_mode=2, color="blue")
    assert near(picture(tree)[50, 50], (0, 0, 102))


def test_a_specular_highlight(tree):
    tree.root.add_child(CanvasModulate(color="black"))
    texture = relief((0, 0, 1), specular_color="red", specular_shininess=0.4)
    tree.root.add_child(Sprite2D(texture=texture, position=(50, 50), scale=(20, 20)))
    lamp(tree, (50.5, 50.5), height=20)
    shot = picture(tree)
    assert near(shot[50, 50], (102 + 255 * 40 / (8 * math.pi) / 4, 102, 102), 2)
    assert shot[50, 90, 0] - shot[50, 90, 1] <= 1
    texture.specular_texture = solid("black")
    assert near(picture(tree)[50, 50], (102, 102, 102))


@pytest.mark.parametrize("line", ["NORMAL = vec3(0.0, -0.8, 0.6);", "NORMAL_MAP = vec3(0.5, 0.9, 0.8);"])
def test_a_shader_can_give_normals(tree, floor, line):
    floor.material, light = shader(f"void fragment() {{ {line} }}"), lamp(tree, (50, -999), 4000)
    assert red_at(tree, (50, 50)) == [DARK + 82]
    light.y = 999
    assert red_at(tree, (50, 50)) == [DARK]


def test_without_lights_a_canvas_texture_is_its_picture_with_its_own_filter(tree):
    stripes = ImageTexture(Image(np.array([[0.0, 1.0]])))
    texture = CanvasTexture(diffuse_texture=stripes, normal_texture=solid("red"), texture_filter=1)
    tree.root.add_child(Sprite2D(texture=texture, centered=False, scale=(50, 100)))
    assert red_at(tree, (45, 50), (55, 50)) == [0, 255]
    stripes.update(Image(np.array([[1.0, 0.0]])))
    assert red_at(tree, (45, 50), (55, 50)) == [255, 0]


@pytest.mark.parametrize("flat", [False, True])
def test_a_light_on_a_perspective_plane_lies_where_a_sprite_would(tree, floor, flat):
    plane = tree.root.add_child(PerspectivePlane(position=(50, 60), camera_distance=100, focal_length=100))
    options = {"position": (20, -40), "lies_flat": flat, "elevation": 10, "texture": solid("white", 40)}
    light = lamp(plane, texture_scale=1, **options)
    lit = lit_area(tree)
    light.hide()
    plane.add_child(Sprite2D(**options))
    assert lit_area(tree) == lit


def test_a_shadow_on_a_perspective_floor(tree, floor):
    plane = tree.root.add_child(PerspectivePlane(position=(50, 60), camera_distance=100, focal_length=100))
    lamp(plane, (0, 0), 2000, lies_flat=True, shadow_enabled=True)
    wall(plane, (20, -20), lies_flat=True)
    points = [tuple(map(int, plane.project(point))) for point in [(50, -50), (50, -10), (10, -50)]]
    assert red_at(tree, *points) == [DARK, LIT, LIT]


def test_lights_cost_draw_calls_only_while_they_change(tree):
    for index in range(20):
        tree.root.add_child(box(GREY, index, 0, 5, 5, z_index=index))
    calls, light = [], lamp(tree)
    for change in (tree.step, tree.step, lambda: light.set("x", 3), light.free):
        change()
        tree.draw()
        calls.append(tree.get_draw_calls())
    assert calls == [2, 1, 2, 1]


def test_moving_lights_and_resizes_leave_no_gl_objects_behind(tree, floor):
    def live(frames):
        for frame in range(frames):
            tree.root.size = (100 + frame // 3 % 4, 100)
            light.x = frame % 12
            tree.draw()
        gc.collect()
        device.context().gc()
        return sum(type(each) is moderngl.Texture for each in gc.get_objects())

    light, _ = lamp(tree, shadow_enabled=True), wall(tree, (70, 50))
    assert live(12) >= live(120)


corner = st.builds(complex, st.integers(-99, 99), st.integers(-99, 99))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(corner, corner), min_size=1, max_size=6))
def test_a_depth_map_agrees_with_casting_every_ray_at_every_edge(pairs):
    edges, ones = np.array(pairs), np.ones(len(pairs), np.int64)
    light = Lamp(None, 0, None, (0, 0), (), (-99, -99, 99, 99), 0j, 0)
    [found] = lighting_shadows.depth_maps([light], Walls(edges, ones, ones * 0), 1, 3)
    start, end = edges.T[:, :, None] / lighting_shadows._RAYS
    with np.errstate(all="ignore"):
        reach = start.real + (end - start).real * start.imag / (start - end).imag
    wanted = np.where((start.imag * end.imag < 0) & (reach > 1e-6), reach, 1e9).min(axis=0)
    assert np.count_nonzero(~np.isclose(1e9 if found is None else found[:, 0], wanted, rtol=1e-4)) <= len(pairs) * 2
    if found is not None:
        assert np.array_equal(found[:, 1], np.min([np.roll(found[:, 0], shift) for shift in range(-3, 4)], axis=0))


def test_tiles_cast_shadows(tree, floor):
    tiles, source = TileSet(), TileSetAtlasSource(texture=solid((0, 0, 0, 0), 16))
    tiles.add_source(source)
    tiles.add_occlusion_layer()
    source.create_tile((0, 0))
    source.get_tile_data((0, 0)).set("occlusion_layer_0/polygon", OccluderPolygon2D(polygon=SQUARE))
    layer = tree.root.add_child(TileMapLayer(tile_set=tiles))
    lamp(tree, (40, 40), shadow_enabled=True)
    layer.set_cell((4, 2), 0, (0, 0))
    assert red_at(tree, (95, 40), (40, 95)) == [DARK, LIT]
    layer.erase_cell((4, 2))
    layer.set_cell((2, 4), 0, (0, 0))
    assert red_at(tree, (95, 40), (40, 95)) == [LIT, DARK]
