import gc

import numpy as np
import pytest
from pixels import box, extent, near, picture, solid

from footlight import (
    AtlasTexture,
    CanvasGroup,
    CanvasItemMaterial,
    FootlightError,
    Image,
    ImageTexture,
    Node2D,
    SceneTree,
    Sprite2D,
    Window,
)
from footlight._render import device


def red_beside_green():
    pixels = np.zeros((8, 16, 3), np.uint8)
    pixels[:, :8, 0] = pixels[:, 8:, 1] = 255
    return ImageTexture(Image(pixels))


@pytest.mark.parametrize("way", ["page", "region", "frames", "atlas_texture", "mipmaps"])
def test_a_red_tile_packed_beside_a_green_one_shows_no_green(tree, way):
    tree.root.clear_color = "black"
    red = {
        "page": lambda: Sprite2D(texture=solid("red")),
        "region": lambda: Sprite2D(texture=red_beside_green(), region_enabled=True, region_rect=(0, 0, 8, 8)),
        "frames": lambda: Sprite2D(texture=red_beside_green(), hframes=2),
        "atlas_texture": lambda: Sprite2D(texture=AtlasTexture(atlas=red_beside_green(), region=(0, 0, 8, 8))),
        "mipmaps": lambda: Sprite2D(texture=solid("red", 30), texture_filter=4),
    }[way]()
    red.position, red.scale = (20.5, 20.5), (0.2, 0.2) if way == "mipmaps" else (1.37, 1.37)
    for node in (Sprite2D(texture=solid("green", 30), x=-99), red, Sprite2D(texture=solid("green", 30), x=-99)):
        tree.root.add_child(node)
    shot = picture(tree)
    assert shot[..., 1].max() == 0
    assert near(shot[20, 20], (255, 0, 0))


@pytest.mark.parametrize("through_target", [False, True])
def test_half_red_over_white(tree, through_target):
    parent = tree.root.add_child(CanvasGroup() if through_target else Node2D())
    parent.add_child(box((1, 0, 0, 0.5), 0, 0, 20, 20))
    shot = picture(tree)
    assert near(shot[5, 5], (255, 127, 127))
    assert shot[..., 3].min() == 255


def test_a_scaled_white_sprite_has_no_grey_fringe(tree):
    pixels = np.zeros((8, 8, 4), np.uint8)
    pixels[2:6, 2:6] = 255
    sprite = tree.root.add_child(Sprite2D(texture=ImageTexture(Image(pixels)), position=(32, 32), scale=(5.3, 5.3)))
    assert picture(tree).min() >= 254
    sprite.modulate = "red"
    assert near(picture(tree)[32, 32], (255, 0, 0))


def test_a_transparent_background_reads_back_with_straight_alpha(tree):
    tree.root.transparent_bg = True
    tree.root.add_child(box((1, 0.5, 0, 0.5), 0, 0, 20, 20))
    shot = picture(tree)
    assert near(shot[5, 5], (255, 128, 0, 128), 2)
    assert shot[40, 40, 3] == 0


def test_overlaps_in_a_group_are_no_darker(tree):
    group = tree.root.add_child(CanvasGroup(self_modulate=(1, 1, 1, 0.5)))
    group.add_child(box("black", 0, 0, 20, 20))
    group.add_child(box("black", 10, 0, 20, 20))
    inner = group.add_child(CanvasGroup(self_modulate=(1, 1, 1, 0.5)))
    inner.add_child(box("black", 40, 0, 20, 20))
    tree.root.add_child(box("blue", 0, 10, 64, 5))
    shot = picture(tree)
    assert near(shot[5, [5, 15, 25]], (127, 127, 127))
    assert near(shot[5, 50], (191, 191, 191))
    assert near(shot[12, 15], (0, 0, 255))


@pytest.mark.parametrize(
    ("mode", "wanted"), [(0, (115, 64, 64)), (1, (179, 128, 128)), (2, (77, 128, 128)), (3, (90, 64, 64))]
)
def test_blend_modes(tree, mode, wanted):
    tree.root.clear_color = (0.5, 0.5, 0.5)
    tree.root.add_child(box((0.4, 0, 0, 0.5), 0, 0, 20, 20, material=CanvasItemMaterial(blend_mode=mode)))
    assert near(picture(tree)[5, 5], (*wanted, 255))


def test_an_image_larger_than_a_page_draws(tree):
    pixels = np.zeros((4, 3000, 3), np.uint8)
    pixels[:, -10:, 2] = 255
    tree.root.add_child(Sprite2D(texture=ImageTexture(Image(pixels)), centered=False, x=-2980))
    shot = picture(tree)
    assert near(shot[2, 5], (0, 0, 0))
    assert near(shot[2, 15], (0, 0, 255))


def test_an_image_past_the_gl_limit_is_named(tree):
    texture = solid("red", device.describe().max_texture_size + 1, 1)
    texture.resource_path = "banner.png"
    tree.root.add_child(Sprite2D(texture=texture))
    with pytest.raises(FootlightError, match=r"banner\.png.*limit"):
        tree.draw()


def test_sprites_and_shapes_share_one_draw_call(tree):
    for index in range(60):
        tree.root.add_child(Sprite2D(texture=solid((index / 60, 0, 0), 4 + index), x=index, z_index=index % 3))
        tree.root.add_child(box("blue", index, 0, 3, 3))
    tree.draw()
    assert tree.get_draw_calls() == 1


def test_changes_show_in_the_next_picture(tree):
    texture = solid("red")
    sprite = tree.root.add_child(Sprite2D(texture=texture, centered=False))
    assert near(picture(tree)[4, 4], (255, 0, 0))
    texture.update(solid("blue").get_image())
    assert near(picture(tree)[4, 4], (0, 0, 255))
    texture.update(solid("green", 16).get_image())
    sprite.position = (10, 20)
    assert extent(picture(tree)[..., 0] == 0) == (10, 20, 16, 16)
    sprite.hide()
    assert picture(tree).min() == 255
    sprite.show()
    sprite.free()
    assert picture(tree).min() == 255


@pytest.mark.parametrize(("repeat", "wanted"), [(1, "RGGG"), (2, "RGRG"), (3, "RGGR")])
def test_repeat_modes(tree, repeat, wanted):
    sprite = Sprite2D(texture=red_beside_green(), centered=False, region_enabled=True, region_rect=(0, 0, 32, 8))
    tree.root.add_child(Node2D(texture_repeat=repeat)).add_child(sprite)
    assert "".join("RG"[pixel[:2].argmax()] for pixel in picture(tree)[4, 4:32:8]) == wanted


def test_flips_and_nearest_filter(tree):
    tree.root.add_child(
        Sprite2D(texture=red_beside_green(), centered=False, flip_h=True, scale=(4, 4), texture_filter=1)
    )
    shot = picture(tree)
    assert near(shot[4, 31], (0, 255, 0), 0)
    assert near(shot[4, 32], (255, 0, 0), 0)


def test_a_mesh_survives_while_thousands_of_others_come_and_go(tree):
    tree.root.add_child(box("red", 0, 0, 8, 8))
    busy = tree.root.add_child(box("blue", 10, 0, 8, 8))
    tree.root.add_child(Sprite2D(texture=solid("green"), position=(40, 4)))
    for frame in range(60):
        busy.polygon = [(4 + 4 * np.cos(turn), 4 + 4 * np.sin(turn)) for turn in np.linspace(0, 6, 100 + frame)]
        shot = picture(tree)
        assert shot[4, [4, 14, 40], :3].tolist() == [[255, 0, 0], [0, 0, 255], [0, 255, 0]]


def test_gl_objects_do_not_pile_up(tree):
    import moderngl

    def live():
        gc.collect()
        tree.draw()
        kinds = (moderngl.Texture, moderngl.Framebuffer, moderngl.Buffer, moderngl.Program, moderngl.VertexArray)
        return sum(type(each) in kinds for each in gc.get_objects()) + len(device.context().objects)

    def churn(rounds):
        for index in range(rounds):
            tree.root.size = (64 + index % 50, 64)
            scene = CanvasGroup()
            scene.add_child(Sprite2D(texture=solid("red", 400), position=(5, 5)))
            scene.add_child(Sprite2D(texture=solid("red", 8), texture_repeat=2))
            tree.change_scene_to_node(scene)
            tree.step()
            tree.draw()
            if index % 20 == 0:
                gc.collect()
                SceneTree().draw()

    tree.root.add_child(Sprite2D(texture=solid("blue"), position=(4, 4), z_index=1))
    churn(5)
    before = live()
    churn(200)
    assert live() <= before + 2  # Atlas pages come and go, two at the most.
    assert near(picture(tree)[4, 4], (0, 0, 255))


@pytest.mark.parametrize(
    ("aspect", "stretch", "visible", "area"),
    [
        (Window.CONTENT_SCALE_ASPECT_IGNORE, 0, (40, 30), (0, 0, 200, 75)),
        (Window.CONTENT_SCALE_ASPECT_KEEP, 0, (40, 30), (50, 0, 100, 75)),
        (Window.CONTENT_SCALE_ASPECT_KEEP_WIDTH, 0, (40, 30), (50, 0, 100, 75)),
        (Window.CONTENT_SCALE_ASPECT_KEEP_HEIGHT, 0, (80, 30), (0, 0, 200, 75)),
        (Window.CONTENT_SCALE_ASPECT_EXPAND, 0, (80, 30), (0, 0, 200, 75)),
        (Window.CONTENT_SCALE_ASPECT_KEEP, 1, (40, 30), (60, 7, 80, 60)),
    ],
)
@pytest.mark.parametrize("mode", [Window.CONTENT_SCALE_MODE_CANVAS_ITEMS, Window.CONTENT_SCALE_MODE_VIEWPORT])
def test_stretch_modes(tree, mode, aspect, stretch, visible, area):
    root = tree.root
    root.content_scale_size, root.content_scale_mode = (40, 30), mode
    root.content_scale_aspect, root.content_scale_stretch, root.size = aspect, stretch, (200, 75)
    root.add_child(box("black", 0, 0, visible[0] / 2, visible[1]))
    assert root.get_visible_rect().size == visible
    assert (root.get_final_transform() * root.get_visible_rect()) == (area[:2], area[2:])
    width, height = area[2:] if mode == Window.CONTENT_SCALE_MODE_CANVAS_ITEMS else visible
    shot = picture(tree)
    assert shot.shape[:2] == (height, width)
    assert extent(shot[..., 0] == 0) == (0, 0, width // 2, height)


def test_a_window_with_no_area_keeps_its_picture(tree):
    tree.root.add_child(box("red", 3, 3, 9, 9))
    before = picture(tree)
    tree.root.size = (64, 0)
    tree.step()
    tree.draw()
    tree.root.size = (64, 64)
    assert np.array_equal(picture(tree), before)


def test_two_trees_draw_apart(tree):
    other = SceneTree()
    other.root.size = (16, 16)
    other.root.add_child(box("blue", 0, 0, 16, 16))
    tree.root.add_child(box("red", 0, 0, 16, 16))
    for _ in range(2):
        assert near(picture(other)[4, 4], (0, 0, 255))
        assert near(picture(tree)[4, 4], (255, 0, 0))
