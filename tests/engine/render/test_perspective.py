import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pixels import box, extent, near, picture, solid

from footlight import CanvasGroup, Image, ImageTexture, MultiSprite2D, Node2D, PerspectivePlane, Sprite2D


@pytest.fixture
def plane(tree):
    tree.root.size = (400, 400)
    view = {"camera_distance": 400, "focal_length": 400, "camera_pitch": math.radians(30)}
    return tree.root.add_child(PerspectivePlane(position=(200, 200), **view))


def test_depth_and_position_follow_a_pinhole_camera(plane):
    assert plane.get_depth((0, -200)) == pytest.approx(400 + 200 * math.cos(math.radians(30)))
    assert plane.project((0, 0)) == pytest.approx((200, 200))
    assert plane.project((50, -200)) == pytest.approx((200 + 50 * 400 / 573.205, 200 - 100 * 400 / 573.205), abs=1e-3)
    assert plane.project((0, 0), 40).y == pytest.approx(200 - 40 * math.cos(math.radians(30)) * 400 / 380)


@pytest.mark.parametrize("y", [120, 0, -400, -1200])
@pytest.mark.parametrize("elevation", [0, 50])
@pytest.mark.parametrize("kind", ["sprite", "array"])
def test_sizes_follow_one_over_depth(tree, plane, y, elevation, kind):
    if kind == "sprite":
        plane.add_child(Sprite2D(texture=solid("black", 60), position=(30, y), elevation=elevation))
    else:
        plane.add_child(MultiSprite2D(texture=solid("black", 60), positions=[(30, y)], elevations=[elevation]))
    left, top, width, height = extent(picture(tree)[..., 0] < 128)
    size = 60 * 400 / plane.get_depth((30, y), elevation)
    assert (width, height) == pytest.approx((size, size), abs=1)
    assert (left + width / 2, top + height / 2) == pytest.approx(plane.project((30, y), elevation), abs=0.6)


def test_nearer_cards_cover_farther_ones_and_keep_their_parts(tree, plane):
    red = plane.add_child(Sprite2D(texture=solid("red", 60), y=10))
    eye = red.add_child(Sprite2D(texture=solid("black", 10), position=(0, -20)))
    blue = plane.add_child(Node2D(y_sort_enabled=True)).add_child(Sprite2D(texture=solid("blue", 60)))
    shot = picture(tree)
    assert near(shot[200, 200], (255, 0, 0))
    assert near(shot[int(plane.project(red.position).y + eye.y * plane.get_scale_at(red.position)), 200], (0, 0, 0))
    blue.y = 20
    assert near(picture(tree)[200, 200], (0, 0, 255))


def test_a_flat_surface_is_perspective_correct(tree, plane):
    squares = np.indices((8, 8)).sum(axis=0) % 2 * 1.0
    plane.rotation, plane.scale = 0.1, (0.9, 0.9)
    plane.add_child(Sprite2D(texture=ImageTexture(Image(squares)), scale=(30, 50), lies_flat=True, texture_filter=1))
    shot = picture(tree)
    for row, column in np.ndindex(8, 8):
        x, y = plane.project(((column - 3.5) * 30, (row - 3.5) * 50))
        assert shot[int(y), int(x), 0] == squares[row, column] * 255


def test_a_tilted_surface_rises_from_its_origin(tree, plane):
    plane.add_child(box("black", 0, 0, 80, -100, lies_flat=True, tilt=math.pi / 2))
    left, top, width, _ = extent(picture(tree)[..., 0] < 128)
    assert (left + width, top) == pytest.approx(plane.project((80, 0), 100), abs=1)


def test_a_floor_that_runs_behind_the_eye_is_cut_off(tree, plane):
    plane.add_child(box("black", -5000, -100, 10000, 5000, lies_flat=True))
    plane.add_child(Sprite2D(texture=solid("red", 60), y=900))
    shot = picture(tree)
    assert extent(shot[..., 1] == 0)[1] == round(plane.project((0, -100)).y)
    assert near(shot[399], (0, 0, 0))
    with pytest.raises(ValueError, match="behind the camera"):
        plane.project((0, 900))


def test_shadows_in_a_group_on_the_plane_are_no_darker_where_they_overlap(tree, plane):
    shadows = plane.add_child(CanvasGroup(self_modulate=(1, 1, 1, 0.5), y_sort_enabled=True))
    for x in (-20, 20):
        shadows.add_child(Sprite2D(texture=solid("black", 60), position=(x, -100)))
    x, y = map(int, plane.project((0, -100)))
    assert near(picture(tree)[y, [x - 30, x, x + 30]], (127, 127, 127))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.floats(-500, 500), st.floats(-2000, 300), st.floats(0, 50), st.floats(0.3, math.pi / 2))
def test_picking_inverts_the_projection(x, y, elevation, pitch):
    plane = PerspectivePlane(position=(90, 40), rotation=0.2, camera_pitch=pitch, camera_target=(10, -30))
    assert plane.unproject(plane.project((x, y), elevation), elevation) == pytest.approx((x, y), abs=1e-5)


def test_nothing_is_picked_above_the_horizon(plane):
    assert plane.unproject((200, -100)) is None
