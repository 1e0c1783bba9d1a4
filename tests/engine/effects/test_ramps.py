import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footlight import (
    Color,
    Curve,
    CurveTexture,
    CurveXYZTexture,
    Gradient,
    GradientTexture1D,
    GradientTexture2D,
    Vector2,
)

unit = st.floats(0, 1)


def test_a_gradient_blends_between_its_points_and_holds_beyond_them():
    gradient = Gradient(offsets=[0.75, 0.25], colors=["blue", "red"])
    assert [gradient.sample(at) for at in (-1, 0.5, 2)] == [Color.RED, Color(0.5, 0, 0.5), Color.BLUE]
    gradient.interpolation_mode = Gradient.GRADIENT_INTERPOLATE_CONSTANT
    assert [gradient.sample(at) for at in (0.74, 0.75)] == [Color.RED, Color.BLUE]


def test_a_cubic_gradient_is_a_catmull_rom_spline():
    assert Gradient(interpolation_mode=2).sample(0.25).r == pytest.approx(0.203125)


@pytest.mark.parametrize(("space", "middle"), [(0, 0.5), (1, 0.7354), (2, 0.3886)])
def test_the_middle_grey_of_each_colour_space(space, middle):
    assert Gradient(interpolation_color_space=space).sample(0.5) == pytest.approx((*[middle] * 3, 1), abs=1e-3)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(unit, unit, unit, unit), min_size=1, max_size=5), st.integers(0, 2), st.integers(0, 2))
def test_a_gradient_passes_through_its_points(colors, mode, space):
    gradient = Gradient(colors=colors, interpolation_mode=mode, interpolation_color_space=space)
    for offset, color in zip(gradient.offsets, colors, strict=True):
        assert gradient.sample(offset) == pytest.approx(color, abs=1e-5)


def test_a_gradient_takes_its_lists_one_at_a_time_as_a_file_gives_them():
    gradient = Gradient()
    gradient.set("offsets", [0, 0.2, 1])
    gradient.set("colors", ["red", "green", "blue"])
    assert gradient.duplicate().sample(0.2) == Color.GREEN
    with pytest.raises(ValueError, match="an offset for each colour"):
        Gradient(offsets=[0], colors=["red", "blue"])


def test_editing_a_gradient():
    gradient = Gradient()
    gradient.add_point(0.25, "red")
    gradient.reverse()
    assert (gradient.get_offset(1), gradient.get_color(0)) == (0.75, Color.WHITE)
    gradient.set_offset(0, 0.9)
    gradient.set_color(2, "blue")
    gradient.remove_point(1)
    assert gradient.colors == (Color.RED, Color.BLUE)
    gradient.remove_point(0)
    with pytest.raises(ValueError, match="at least one"):
        gradient.remove_point(0)


def test_a_curve_follows_its_tangents():
    curve = Curve()
    assert curve.sample(0.5) == 0
    curve.add_point((1, 1))
    assert curve.add_point((0, 0)) == 0
    assert curve.sample(0.25) == pytest.approx(0.15625)
    curve.set_point_left_tangent(1, 2)
    assert [curve.sample(at) for at in (-1, 0.5, 3)] == pytest.approx([0, 0.25, 1])
    assert curve.sample_baked(0.3) == pytest.approx(0.09, abs=1e-4)


def test_linear_tangents_follow_their_neighbours():
    curve = Curve([(0, 0), (0.5, 4), (1, 0)])
    assert curve.sample(0.125) == pytest.approx(1)
    curve.set_point_value(1, 2)
    assert (curve.get_point_right_tangent(0), curve.sample_baked(0.75)) == pytest.approx((4, 1))
    assert curve.set_point_offset(0, 0.75) == 1


def test_a_curve_reads_and_writes_the_file_form():
    keys = {
        "_limits": [0.0, 2.0, 0.0, 1.0],
        "_data": [Vector2(0, 0.5), 0.0, 1.0, 0, 0, Vector2(1, 2), -1.0, 0.0, 0, 0],
        "point_count": 2,
    }
    curve = Curve(**keys).duplicate()
    assert curve._fl_keyed() == keys
    assert (curve.get("point_1/left_tangent"), curve.sample(0.5)) == (-1, 1.5)
    with pytest.raises(ValueError, match="five values"):
        curve.set("_data", [Vector2(0, 0), 0.0])


@pytest.mark.parametrize(
    ("options", "row"),
    [
        ({}, [0, 64, 128, 191, 255]),
        ({"fill": 1, "fill_from": (0.5, 0.5), "fill_to": (0.5, 0)}, [255, 128, 0, 128, 255]),
        ({"fill": 2, "fill_from": (0.5, 0.25), "fill_to": (1, 0.5)}, [255, 128, 128, 128, 255]),
        ({"fill": 3, "fill_from": (0.5, 0.5), "fill_to": (1, 0.5)}, [128, 128, 0, 0, 0]),
        ({"fill_to": (0.5, 0), "repeat": 1}, [0, 128, 0, 128, 0]),
        ({"fill_to": (0.5, 0), "repeat": 2}, [0, 128, 255, 128, 0]),
        ({"fill_to": (0, 0)}, [0] * 5),
    ],
)
def test_the_fills_of_a_gradient_texture(options, row):
    texture = GradientTexture2D(gradient=Gradient(), width=5, height=5, **options)
    assert texture.get_image().pixels[2, :, 0].tolist() == row


def test_a_texture_follows_its_source():
    gradient, curve, changes = Gradient(), Curve([(0, 0), (1, 1)]), []
    strip, red = GradientTexture1D(gradient=gradient, width=2), CurveTexture(curve=curve, texture_mode=1)
    assert (strip.get_image().get_pixel(1, 0), red.get_image().pixels[0, 64].tolist()) == (Color.WHITE, [64, 0, 0, 255])
    strip.changed.connect(lambda: changes.append(1))
    gradient.set_color(1, "green")
    curve.set_point_value(0, 1)
    assert (strip.get_image().get_pixel(1, 0), red.get_image().get_pixel(0, 0)) == (Color.GREEN, Color.RED)
    assert changes == [1]
    assert np.all(CurveXYZTexture(curve_y=curve).get_image().pixels == (0, 255, 0, 255))
