import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footlight import Curve2D, Path2D, PathFollow2D, load, save


def curve_through(*points):
    curve = Curve2D()
    for point in points:
        curve.add_point(point)
    return curve


@pytest.fixture
def bend():
    curve = Curve2D()
    curve.add_point((0, 0), (0, 0), (100, 0))
    curve.add_point((200, 200), (0, -100), (0, 50))
    curve.add_point((0, 300))
    return curve


def test_a_curve_measures_as_in_godot(bend):
    # Recorded from Godot 3.2.3, whose own baking is 0.05% too long.
    assert bend.sample(0, 0.3) == pytest.approx((87.3, 24.3))
    assert bend.samplef(1.5) == pytest.approx((100, 268.75))
    assert bend.get_baked_length() == pytest.approx(540.842, abs=0.5)
    exact = np.hypot(*np.diff([bend.samplef(t) for t in np.linspace(0, 2, 1001)], axis=0).T).sum()
    assert bend.get_baked_length() == pytest.approx(exact, rel=1e-4)
    assert bend.get_closest_offset((150, 40)) == pytest.approx(148.86, abs=0.3)
    assert bend.get_closest_point((150, 40)) == pytest.approx((133.016, 58.144), abs=0.3)
    assert len(bend.tessellate()) == 30
    coarse = bend.tessellate(3, 10)
    assert len(coarse) == 12
    assert np.allclose(coarse[1:4], [(37.304688, 4.492188), (73.4375, 17.1875), (137.5, 62.5)])


@pytest.mark.parametrize(
    ("progress", "wrapped", "position", "rotation"),
    [  # recorded from Godot 3.2.3
        (100, 100, (94.421, 28.470), 0.5488),
        (250, 250, (188.942, 141.180), 1.2145),
        (400, 400, (133.500, 255.072), 2.7199),
        (700, 159.158, (140.340, 65.388), 0.8027),
        (-50, 490.842, (48.156, 286.333), 2.842),
    ],
)
def test_a_follower_stands_where_godot_puts_it(tree, bend, progress, wrapped, position, rotation):
    follower = tree.root.add_child(Path2D(curve=bend)).add_child(PathFollow2D())
    follower.progress = progress
    assert follower.progress == pytest.approx(wrapped, abs=0.5)
    assert follower.position == pytest.approx(position, abs=0.5)
    assert follower.rotation == pytest.approx(rotation, abs=5e-3)


def test_offsets_turn_with_the_path_unless_it_does_not_rotate(tree, bend):
    follower = tree.root.add_child(Path2D(curve=bend)).add_child(PathFollow2D(progress=100, h_offset=10, v_offset=20))
    assert follower.position == pytest.approx((92.520, 50.750), abs=0.5)  # recorded from Godot 3.2.3
    follower.rotates = False
    assert follower.position == pytest.approx((104.421, 48.470), abs=0.5)


def test_progress_reaches_the_end_and_wraps_or_stops(tree):
    path = tree.root.add_child(Path2D(curve=curve_through((0, 0), (100, 0), (100, 100))))
    follower = path.add_child(PathFollow2D(progress_ratio=0.75))
    assert (*follower.position, follower.rotation) == pytest.approx((100, 50, math.pi / 2))
    follower.progress_ratio = 1.0
    assert follower.position == pytest.approx((100, 100))
    follower.progress += 10
    assert follower.position == pytest.approx((10, 0))
    follower.loop, follower.progress = False, -5
    assert follower.progress == 0
    with pytest.raises(ValueError, match=r"progress of .*finite"):
        follower.progress = math.inf


def test_followers_follow_a_change_of_the_curve(tree):
    path = tree.root.add_child(Path2D())
    follower = path.add_child(PathFollow2D(progress=30))
    path.curve = curve_through((0, 0), (100, 0))
    assert follower.position == pytest.approx((30, 0))
    path.curve.set_point_position(1, (0, 100))
    assert follower.position == pytest.approx((0, 30))


def test_curves_that_go_nowhere():
    assert Curve2D().get_baked_length() == 0
    assert Curve2D().tessellate() == Curve2D().get_baked_points() == ()
    with pytest.raises(ValueError, match="has no points"):
        Curve2D().sample_baked(0)
    for curve in (curve_through((3, 4)), curve_through((3, 4), (3, 4))):
        assert curve.sample_baked(9) == curve.get_closest_point((0, 0)) == curve.sample(5, 0.5) == (3, 4)
    with pytest.raises(IndexError, match="none at index 2"):
        curve.set_point_in(2, (0, 0))


def test_a_loop_whose_ends_meet_has_a_length():
    curve = Curve2D()
    curve.add_point((0, 0), out=(100, -100))
    curve.add_point((0, 0), (100, 100))
    assert curve.get_baked_length() > 200


pairs = st.tuples(st.integers(-200, 200), st.integers(-200, 200))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.tuples(pairs, pairs, pairs), min_size=2, max_size=4), st.floats(0, 1))
def test_baking_keeps_to_the_curve_at_an_even_speed(points, share):
    curve = Curve2D()
    for point in points:
        curve.add_point(*point)
    baked, offset = np.array(curve.get_baked_points()), curve.get_baked_length() * share
    assert np.allclose(baked[[0, -1]], [points[0][0], points[-1][0]])
    assert (np.hypot(*np.diff(baked, axis=0).T) <= 5).all()
    here = curve.sample_baked(offset)
    assert here.distance_to(curve.sample_baked(offset + 1)) <= 1 + 1e-9
    assert here.distance_to(curve.sample_baked_with_rotation(offset, True).origin) < 1
    assert here.distance_to(curve.get_closest_point(here)) < 1e-6


def test_even_tessellation_and_point_editing(bend):
    assert np.hypot(*np.diff(bend.tessellate_even_length(), axis=0).T).max() <= 20
    twin = bend.duplicate()
    twin.set("point_1/out", (1, 2))
    twin.remove_point(0)
    twin.point_count = 3
    assert (twin.get_point_out(0), twin.get("point_2/position"), bend.get_point_out(1)) == ((1, 2), (0, 0), (0, 50))


def test_a_curve_loads_from_godots_text(tmp_path):
    (tmp_path / "curve.tres").write_text(
        '[gd_resource type="Curve2D" format=3]\n[resource]\n'
        '_data = {\n"points": PackedVector2Array(1, 2, 3, 4, 5, 6, 0, 0, 0, 0, 70, 80)\n}\npoint_count = 2\n'
    )
    curve = load(tmp_path / "curve.tres")
    assert (curve.get_point_in(0), curve.get_point_out(0), curve.get_point_position(1)) == ((1, 2), (3, 4), (70, 80))
    with pytest.raises(ValueError, match="three vectors"):
        curve.set("_data", {"points": [(0, 0)]})


def test_a_path_is_saved_and_loads_back(tree, bend, tmp_path):
    path = Path2D(name="Track", curve=bend)
    path.add_child(PathFollow2D(name="Car", progress_ratio=0.5, v_offset=3)).owner = path
    save(path, tmp_path / "track.tscn")
    twin = tree.root.add_child(load(tmp_path / "track.tscn").instantiate())
    assert twin.curve.get_baked_points() == bend.get_baked_points()
    assert twin.get_node("Car").progress_ratio == pytest.approx(0.5)
