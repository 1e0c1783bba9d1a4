import numpy as np
import pytest
from pixels import box, extent, near, picture

from footlight import SIDE_RIGHT, SIDE_TOP, Camera2D, CanvasLayer, Node, Node2D, SubViewport

ROUTE = [(0, 0), (0, 0), (300, 100), (300, 100), (300, 100), (-200, 20), (-200, 20)]
QUICK = {"position_smoothing_enabled": True, "position_smoothing_speed": 20, "limit_right": 500}

# The middle of an 800 x 600 view after each of the last five steps of ROUTE, recorded from Godot 3.2.3 at 60 fps.
RECORDED = [
    (
        {"position_smoothing_enabled": True},
        [(25, 8.3333), (47.9167, 15.9722), (68.9236, 22.9745), (46.5133, 22.7267), (25.9706, 22.4995)],
    ),
    (
        {"drag_horizontal_enabled": True, "drag_vertical_enabled": True, "drag_left_margin": 0.5},
        [(220, 40)] * 3 + [(0, 40)] * 2,
    ),
    ({"drag_horizontal_enabled": True, "zoom": (2, 2)}, [(260, 100)] * 3 + [(-160, 20)] * 2),
    (
        {"drag_horizontal_offset": 0.5, "drag_vertical_offset": -1, "drag_bottom_margin": 0.4, "zoom": (2, 2)},
        [(340, -20)] * 3 + [(-160, -100)] * 2,
    ),
    (
        QUICK | {"limit_smoothed": True},
        [(33.3333, 33.3333), (55.5555, 55.5556), (70.3704, 70.3704), (-19.7531, 53.5802), (-79.8354, 42.3868)],
    ),
    (QUICK, [(100, 33.3333), (100, 55.5556), (100, 70.3704), (74.0741, 53.5802), (-17.2840, 42.3868)]),
]


@pytest.mark.parametrize("callback", [Camera2D.CAMERA2D_PROCESS_IDLE, Camera2D.CAMERA2D_PROCESS_PHYSICS])
@pytest.mark.parametrize(("properties", "wanted"), RECORDED)
def test_smoothing_drag_and_limits_match_godot(tree, properties, wanted, callback):
    tree.root.size = (800, 600)
    camera, seen = tree.root.add_child(Camera2D(process_callback=callback, **properties)), []
    for camera.position in ROUTE:
        tree.step()
        seen.append(camera.get_screen_center_position())
    assert np.allclose(seen[2:], wanted, atol=1e-3)


def test_a_new_drag_offset_applies_once_while_dragging(tree):
    camera = tree.root.add_child(Camera2D(drag_horizontal_enabled=True))
    tree.step()
    camera.drag_horizontal_offset = 1.0
    tree.step()
    camera.x = 5
    tree.step()
    assert camera.get_target_position() == (10, 0)
    camera.align()
    assert camera.get_target_position() == (15, 0)


def test_smoothing_in_ticks_is_even_at_a_higher_frame_rate(tree):
    camera = tree.root.add_child(Camera2D(position_smoothing_enabled=True, process_callback=0))
    tree.step()
    camera.x, seen = 1000, []
    for _ in range(12):
        tree.step(1 / 240)
        seen.append(camera.get_screen_center_position().x)
    assert (np.diff(seen) > 15).all()
    tree.paused = True
    tree.step(1 / 240)
    held = camera.get_screen_center_position()
    tree.step(1 / 240)
    assert camera.get_screen_center_position() == held


def test_rotation_lags_until_smoothing_is_reset(tree):
    camera = tree.root.add_child(Camera2D(ignore_rotation=False, rotation_smoothing_enabled=True))
    tree.step()
    camera.rotation = 1.2
    tree.step()
    assert camera.get_screen_rotation() == pytest.approx(0.1)
    assert tree.root.canvas_transform.get_rotation() == pytest.approx(-0.1)
    camera.reset_smoothing()
    assert camera.get_screen_rotation() == pytest.approx(1.2)


def test_a_camera_that_enters_again_does_not_glide_from_where_it_was(tree):
    camera = tree.root.add_child(Camera2D(position_smoothing_enabled=True))
    tree.step()
    tree.root.remove_child(camera)
    camera.x = 500
    tree.root.add_child(camera)
    assert camera.get_screen_center_position() == (500, 0)


def test_sides_by_number(tree):
    camera = tree.root.add_child(Camera2D())
    camera.set_limit(SIDE_RIGHT, 20)
    camera.set_drag_margin(SIDE_TOP, 0.7)
    assert (camera.get_limit(SIDE_RIGHT), camera.drag_top_margin) == (20, 0.7)
    assert camera.get_screen_center_position() == (-30, 0)
    with pytest.raises(ValueError, match="zoom cannot be zero"):
        camera.zoom = (0, 1)


def test_the_next_enabled_camera_takes_over(tree):
    first, idle, third = (tree.root.add_child(Camera2D(enabled=enabled)) for enabled in (True, False, True))
    assert first.is_current()
    first.free()
    assert tree.root.get_camera_2d() is third
    idle.make_current()
    assert idle.is_current() and not third.is_current()
    idle.enabled = third.enabled = False
    assert tree.root.get_camera_2d() is None


def test_a_custom_viewport_is_scrolled_in_place_of_its_own(tree):
    other = tree.root.add_child(SubViewport(size=(40, 20)))
    camera = tree.root.add_child(Camera2D(position=(100, 100)))
    camera.custom_viewport = other
    assert tree.root.get_camera_2d() is None
    assert other.canvas_transform.origin == (-80, -90)
    other.free()
    tree.step()
    assert not camera.is_current()
    camera.free()


def test_the_camera_moves_the_world_and_only_the_layers_that_follow(tree):
    tree.root.add_child(Camera2D(position=(10, 10), zoom=(2, 2)))
    tree.root.add_child(box("red", 0, 0, 5, 5))
    tree.root.add_child(CanvasLayer(offset=(3, 4))).add_child(box((0, 1, 0), 0, 0, 5, 5))
    follower = tree.root.add_child(CanvasLayer(follow_viewport_enabled=True, follow_viewport_scale=0.5))
    follower.add_child(box("blue", 20, 20, 6, 6))
    pixels = picture(tree)
    assert [extent(pixels[..., c] > 128) for c in range(3)] == [(30, 30, 10, 10), (3, 4, 5, 5), (60, 60, 6, 6)]


def test_layers_are_drawn_by_number_and_can_move_to_another_viewport(tree):
    front, back = (tree.root.add_child(CanvasLayer(layer=number)) for number in (1, -1))
    front.add_child(box("red", 0, 0, 10, 10))
    back.add_child(box("blue", 0, 0, 30, 30, z_index=100))
    tree.root.add_child(box("white", 0, 0, 20, 20))
    assert picture(tree)[5, [5, 15, 25], :3].tolist() == [[255, 0, 0], [255, 255, 255], [0, 0, 255]]
    front.custom_viewport = other = tree.root.add_child(SubViewport(size=(16, 16)))
    assert near(picture(tree)[5, 5], (255, 255, 255))
    assert other.get_texture().get_image().get_pixel(5, 5) == (1, 0, 0, 1)


def test_hiding_a_layer_tells_only_the_items_that_it_hides(tree):
    layer, told = tree.root.add_child(CanvasLayer()), []
    holders = {"direct": layer, "plain": Node(), "hidden": Node2D(visible=False), "nested": CanvasLayer()}
    for name, holder in holders.items():
        if holder is not layer:
            layer.add_child(holder)
        holder.add_child(Node2D()).visibility_changed.connect(lambda name=name: told.append(name))
    layer.add_child(box("red", 0, 0, 50, 50))
    layer.hide()
    assert told == ["direct", "plain"]
    assert not picture(tree)[..., :3].any()
