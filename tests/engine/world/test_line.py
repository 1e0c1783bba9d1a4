import math

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pixels import extent, near, picture

from footlight import Curve, Gradient, Image, ImageTexture, Line2D

STRAIGHT, CORNER = [(20, 50), (80, 50)], [(10, 30), (70, 30), (70, 90)]
RED, GREEN, BLUE, WHITE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255,) * 4


def area(pixels):
    return pixels[..., 0].sum() / 255


@pytest.mark.parametrize("soft", [False, True])
@pytest.mark.parametrize(("cap", "extra"), [(0, 0), (1, 400), (2, math.pi * 100)])
def test_caps(shot, cap, extra, soft):
    pixels = shot(Line2D(points=STRAIGHT, width=20, begin_cap_mode=cap, end_cap_mode=cap, antialiased=soft))
    assert area(pixels) == pytest.approx(1200 + extra, abs=12)
    assert extent(pixels[..., 0] > 100) == ((10, 40, 80, 20) if cap else (20, 40, 60, 20))


@pytest.mark.parametrize("mirror", [1, -1])
@pytest.mark.parametrize(("joint", "corner"), [(0, 100), (1, 50), (2, math.pi * 25)])
def test_joints_cover_nothing_twice(shot, joint, corner, mirror):
    pixels = shot(Line2D(points=CORNER[::mirror], width=20, joint_mode=joint, default_color=(1, 1, 1, 0.5)))
    assert pixels[..., 0].max() in (127, 128)
    assert (pixels[..., 0] > 0).sum() == pytest.approx(2300 + corner, abs=6)


def test_a_point_longer_than_the_sharp_limit_is_bevelled(shot):
    points = [(0, 30), (60, 50), (0, 70)]
    assert extent(shot(Line2D(points=points))[..., 0] > 0)[2] == 62
    assert extent(shot(Line2D(points=points, sharp_limit=4))[..., 0] > 0)[2] == pytest.approx(75, abs=1)


@pytest.mark.parametrize("joint", range(3))
def test_a_closed_line_has_four_like_corners(shot, joint):
    square = [(20, 20), (80, 20), (80, 80), (20, 80)]
    line = Line2D(points=square, closed=True, joint_mode=joint, end_cap_mode=1, default_color=(1, 1, 1, 0.5))
    red = shot(line)[..., 0]
    assert red[50, 20] == red.max() and not red[50, 50]
    assert np.ptp([(np.rot90(red, turn)[:50, :50] > 0).sum() for turn in range(4)]) <= 5


def test_width_and_colour_follow_the_distance_and_later_changes(tree):
    gradient, taper = Gradient(colors=["red", "blue"]), Curve([(0, 0), (1, 1)])
    tree.root.add_child(Line2D(points=[(0, 50), (10, 50), (100, 50)], width=40, gradient=gradient, width_curve=taper))
    pixels = picture(tree)
    assert [pixels[:, x, :3].any(axis=1).sum() for x in (25, 75)] == [10, 30]
    assert near(pixels[50, 75], (62, 0, 193), 2)
    gradient.colors = ["white", "white"]
    assert near(picture(tree)[50, 75], WHITE)


@pytest.mark.parametrize(
    ("mode", "top"), [(0, [RED] * 4), (1, [RED, GREEN, RED, GREEN]), (2, [RED, RED, GREEN, GREEN])]
)
def test_texture_modes(shot, mode, top):
    texture = ImageTexture(Image(np.array([[RED, GREEN], [BLUE, BLUE]], np.uint8)))
    look = {"texture": texture, "texture_mode": mode, "texture_filter": 1, "texture_repeat": 2}
    pixels = shot(Line2D(points=[(0, 50), (80, 50)], width=40, **look))
    assert list(map(tuple, pixels[40, 10:80:20])) == top
    assert near(pixels[60, 10:80:20], BLUE)


def test_antialiasing_shades_the_edge_and_keeps_the_weight(shot):
    hard, soft = (shot(Line2D(points=[(10, 10), (90, 70)], width=5, antialiased=each)) for each in (False, True))
    assert len(np.unique(hard[..., 0])) == 2 < 5 < len(np.unique(soft[..., 0]))
    assert area(soft) == pytest.approx(500, abs=8)


def test_points_can_be_edited(tree):
    line = tree.root.add_child(Line2D(points=[(0, 0)]))
    assert not area(picture(tree))
    line.add_point((50, 50))
    line.add_point((10, 50), 1)
    line.remove_point(0)
    line.set_point_position(-1, (30, 50))
    assert (line.get_point_count(), line.get_point_position(1)) == (2, (30, 50))
    assert area(picture(tree)) == 200
    with pytest.raises(IndexError, match="none at index 2"):
        line.remove_point(2)
    line.clear_points()
    assert not area(picture(tree))


@settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(*[st.sampled_from([20, 22, 50, 80])] * 2), min_size=2, max_size=6), st.booleans())
@pytest.mark.filterwarnings("error")
def test_a_round_line_is_everything_within_half_its_width(shot, points, closed):
    pixels = shot(Line2D(points=points, closed=closed, width=12, joint_mode=2, begin_cap_mode=2, end_cap_mode=2))
    path = np.array(points + points[:1] * closed) @ (1, 1j)
    if len(set(points)) > 1:
        dense = np.linspace(path[:-1], path[1:], 60).reshape(-1)
        rows, columns = np.mgrid[0.5:100:3, 0.5:100:3]
        distance, covered = abs((columns + rows * 1j)[..., None] - dense).min(axis=2), pixels[::3, ::3, 0] > 0
        assert covered[distance < 5.5].all() and not covered[distance > 6.5].any()
