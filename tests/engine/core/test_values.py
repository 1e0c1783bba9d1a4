import copy
import math
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footlight import Color, Rect2, Transform2D, Vector2, Vector2i, lerp_angle, move_toward, remap, smoothstep, snapped

quick = settings(derandomize=True, max_examples=60, deadline=None)
numbers, angles, sizes = st.floats(-1000, 1000), st.floats(-3, 3), st.floats(0.1, 10)
vectors = st.builds(Vector2, numbers, numbers)
transforms = st.builds(Transform2D, angles, st.tuples(sizes, sizes | st.floats(-10, -0.1)), st.floats(-1, 1), vectors)
rects = st.builds(Rect2, *[st.integers(-9, 9)] * 2, *[st.integers(1, 9)] * 2)


def test_vector_arithmetic_is_not_tuple_arithmetic():
    v = Vector2(3, 4)
    assert [v + (1, 1), (1, 1) + v, (1, 1) - v, v * 2, 2 * v, v * (2, 3), v / 2, -v] == [  # noqa: RUF005
        *[(4, 5), (4, 5), (-2, -3), (6, 8), (6, 8), (6, 12), (1.5, 2), (-3, -4)]
    ]
    assert (v.length(), v.normalized(), Vector2().normalized(), v.limit_length(2.5)) == (
        5,
        (0.6, 0.8),
        (0, 0),
        (1.5, 2),
    )
    assert (v.bounce(Vector2.UP), v.slide(Vector2.UP), v.reflect(Vector2.UP)) == ((3, -4), (3, 0), (-3, 4))
    assert (Vector2(2.5, -0.5).round(), v.move_toward((3, 0), 1), v.orthogonal()) == ((3, -1), (3, 3), (4, -3))
    assert Vector2i(3, 4) * 2 - (1, 1) == (5, 7)


@quick
@given(vectors, angles)
def test_rotation_keeps_length_and_adds_angle(v, angle):
    assert v.rotated(angle).length() == pytest.approx(v.length())
    assert v.length() < 1e-3 or v.angle_to(v.rotated(angle)) == pytest.approx(angle, abs=1e-9)


@quick
@given(transforms, transforms, vectors)
def test_transforms_compose_invert_and_decompose(a, b, point):
    assert (a * b) * point == pytest.approx(a * (b * point), abs=1e-6)
    assert a.affine_inverse() * (a * point) == pytest.approx(point, abs=1e-6)
    assert Transform2D(a.get_rotation(), a.get_scale(), a.get_skew(), a.origin).is_equal_approx(a)


@quick
@given(rects, rects, st.tuples(st.integers(-9, 18), st.integers(-9, 18)))
def test_rectangles_agree_with_their_points(a, b, point):
    assert a.intersection(b).has_point(point) == (a.has_point(point) and b.has_point(point))
    assert a.intersects(b) == a.intersection(b).has_area()
    assert a.merge(b).encloses(a) and a.merge(b).encloses(b)


@quick
@given(st.binary(min_size=4, max_size=4))
def test_colours_survive_text_and_hsv(channels):
    color = Color.from_rgba8(*channels)
    assert Color(color.to_html()) == color
    assert Color.from_hsv(color.h, color.s, color.v, color.a).is_equal_approx(color)


def test_colour_spellings():
    assert Color("#f00") == Color("red") == Color((1, 0, 0)) == Color(1, 0, 0) == Color.RED
    assert Color(Color.RED, 0.5) == (1, 0, 0, 0.5)
    for bad in ("#12345", "reddish", (1, 2), (math.nan, 0, 0), 5):
        with pytest.raises((TypeError, ValueError), match="colour"):
            Color(bad)


@pytest.mark.parametrize("value", [Vector2(1, 2), Vector2i(1, 2), Color.RED, Rect2(1, 2, 3, 4), Transform2D(1, (2, 3))])
def test_values_copy_and_pickle(value):
    for twin in (copy.deepcopy(value), pickle.loads(pickle.dumps(value))):
        assert (twin, type(twin)) == (value, type(value))


def test_scalars():
    assert (move_toward(0, -5, 2), move_toward(0, 1, 2), remap(5, 0, 10, 100, 200)) == (-2, 1, 150)
    assert (smoothstep(0, 2, 0.5), snapped(7.6, 5)) == (0.15625, 10)
    assert lerp_angle(3.0, -3.0, 0.5) == pytest.approx(math.pi)


def test_colours_have_godots_names():
    names = ["gold", "Sky Blue", "purple", "web_purple", "green", "WEB_GREEN"]
    wanted = ["#ffd700", "#87ceeb", "#a020f0", "#800080", "#00ff00", "#008000"]
    assert [Color(name) for name in names] == [Color(text) for text in wanted]
    with pytest.raises(ValueError, match='Did you mean "crimson"'):
        Color("crimsen")
