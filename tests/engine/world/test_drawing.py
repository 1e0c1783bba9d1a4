import math

import numpy as np
import pytest
from pixels import extent, near, picture, solid

from footlight import Font, FootlightError, Image, ImageTexture, Node2D, Polygon2D, StyleBoxFlat

RED, GREEN, BLUE, WHITE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255,) * 4
ELL = [(10, 10), (50, 10), (50, 30), (30, 30), (30, 50), (10, 50)]
SQUARE = [(0, 0), (40, 0), (40, 40), (0, 40)]
HALF = (1, 1, 1, 0.5)


def quarters(side=10):
    return ImageTexture(Image(np.array([[RED, GREEN], [BLUE, WHITE]], np.uint8).repeat(side, 0).repeat(side, 1)))


def colors_at(pixels, *points):
    return [tuple(pixels[y, x]) for x, y in points]


@pytest.mark.parametrize("soft", [False, True])
@pytest.mark.parametrize(
    ("method", "args", "options", "area", "bounds"),
    [
        ("line", ((10, 50), (90, 50)), {"width": 4}, 320, (10, 48, 80, 4)),
        ("line", ((10, 50.5), (90, 50.5)), {}, 80, (10, 50, 80, 1)),
        ("dashed_line", ((10, 50), (80, 50)), {"width": 2, "dash": 10}, 80, (10, 49, 70, 2)),
        ("multiline", ([(0, 10), (20, 10), (50, 20), (50, 40)],), {"width": 2}, 80, (0, 9, 51, 31)),
        ("polyline", ([(10, 10), (50, 10), (50, 50)],), {"width": 4}, 320, (10, 8, 42, 42)),
        ("rect", ((10, 20, 30, 40),), {}, 1200, (10, 20, 30, 40)),
        ("rect", ((40, 60, -30, -40),), {"filled": False, "width": 4}, 560, (8, 18, 34, 44)),
        ("rect", ((40, 40, 4, 4),), {"filled": False, "width": 10}, 196, (35, 35, 14, 14)),
        ("circle", ((50, 50), 30), {}, math.pi * 900, (20, 20, 60, 60)),
        ("circle", ((50, 50), 30), {"filled": False, "width": 4}, math.tau * 120, (18, 18, 64, 64)),
        ("ellipse", ((50, 50), 40, 10), {}, math.pi * 400, (10, 40, 80, 20)),
        ("arc", ((50, 50), 30, 0, 100, 64), {"width": 4}, math.tau * 120, (18, 18, 64, 64)),
        ("ellipse_arc", ((50, 50), 40, 20, 0, math.pi, 64), {"width": 4}, 96.9 * 4, (8, 50, 84, 22)),
    ],
)
def test_shapes_cover_their_area_once(drawn, method, args, options, area, bounds, soft):
    red = drawn(lambda node: getattr(node, f"draw_{method}")(*args, HALF, antialiased=soft, **options))[..., 0]
    assert red.max() in (127, 128)
    assert red.sum() / 127.5 == pytest.approx(area, rel=0.025)
    assert extent(red > 60) == bounds


def test_colours_for_each_point_or_line(drawn):
    pixels = drawn(lambda node: node.draw_polyline_colors([(0, 5), (100, 5)], ["red", "blue"], 4))
    assert near(pixels[5, 50], (126, 0, 129), 2)
    pixels = drawn(lambda node: node.draw_multiline_colors([(0, 5), (9, 5), (0, 25), (9, 25)], ["red", "blue"], 4))
    assert colors_at(pixels, (5, 5), (5, 25)) == [RED, BLUE]


def test_polygons_and_primitives(drawn):
    assert drawn(lambda node: node.draw_colored_polygon(ELL, "red"))[..., 0].sum() == 1200 * 255
    uvs = np.array(SQUARE) / 40
    for method in (Node2D.draw_polygon, Node2D.draw_primitive):
        pixels = drawn(lambda node, method=method: method(node, SQUARE, [], uvs, quarters()))
        assert colors_at(pixels, (10, 10), (30, 10), (10, 30)) == [RED, GREEN, BLUE]
    for points, count in (([(5.5, 5.5)], 1), ([(0, 5.5), (9, 5.5)], 9), ([(0, 0), (20, 0), (0, 10)], 100)):
        assert drawn(lambda node, at=points: node.draw_primitive(at, ["red"], []))[..., 0].sum() == count * 255


@pytest.mark.parametrize(
    ("rect", "source", "transpose", "corners"),
    [
        ((0, 0, 40, 40), (0, 0, 20, 20), False, [RED, GREEN, BLUE]),
        ((0, 0, -40, 40), (0, 0, 20, 20), False, [GREEN, RED, WHITE]),
        ((0, 0, 40, 40), (0, 0, 20, -20), False, [BLUE, WHITE, RED]),
        ((0, 0, 40, 40), (0, 0, 20, 20), True, [RED, BLUE, GREEN]),
        ((0, 0, 40, 40), (10, 0, 10, 20), False, [GREEN, GREEN, WHITE]),
    ],
)
def test_texture_regions_flip_in_place(drawn, rect, source, transpose, corners):
    pixels = drawn(lambda node: node.draw_texture_rect_region(quarters(), rect, source, "white", transpose))
    assert colors_at(pixels, (10, 10), (30, 10), (10, 30)) == corners


def test_tiles_are_cut_at_the_edge_and_flip_as_a_whole(drawn):
    plain = drawn(lambda node: node.draw_texture_rect(quarters(), (0, 0, 50, 30), True))
    assert extent(plain[..., :3].any(axis=2)) == (0, 0, 50, 30)
    assert colors_at(plain, (45, 25), (35, 15)) == [RED, WHITE]
    flipped = drawn(lambda node: node.draw_texture_rect(quarters(), (0, 0, -50, 30), True))
    assert (flipped[:30, :50] == plain[:30, 49::-1]).all()
    transposed = drawn(lambda node: node.draw_texture_rect(quarters(), (0, 0, 50, 30), True, "white", True))
    assert (transposed == plain.transpose(1, 0, 2)).all()


def test_a_transform_holds_until_the_next(drawn):
    def paint(node):
        node.draw_set_transform((50, 50), math.pi / 2, (2, 1))
        node.draw_texture(solid("white", 10), (0, 0), "red")
        node.draw_set_transform((0, 0))
        node.draw_style_box(StyleBoxFlat(bg_color="blue"), (1, 2, 3, 4))

    pixels = drawn(paint)
    assert (extent(pixels[..., 0] > 0), extent(pixels[..., 2] > 0)) == ((40, 50, 10, 20), (1, 2, 3, 4))


def test_text_stands_on_its_baseline_wraps_and_has_outlines(drawn):
    def ink(method, *args, **options):
        return extent(drawn(lambda node: getattr(node, method)(Font(), (10, 30), *args, **options))[..., 0] > 100)

    left, top, width, height = ink("draw_string", "HH")
    assert top + height == 30 and 10 <= left <= 12
    assert ink("draw_string", "HH", 2, 80)[0] == pytest.approx(89 - width, abs=1)
    assert ink("draw_string_outline", "HH", size=8)[3] > height + 2
    assert ink("draw_char", "H")[2] < width / 2
    assert ink("draw_char_outline", "H", size=8)[3] > height + 2
    assert ink("draw_multiline_string", "HH HH HH", 0, 30)[3] == height + 2 * Font().get_height()
    assert ink("draw_multiline_string", "HH HH HH", 0, 30, 16, 2)[3] == height + Font().get_height()
    assert ink("draw_multiline_string_outline", "HH HH", 0, 30, size=8)[3] > height + Font().get_height() + 2


@pytest.mark.parametrize(
    ("paint", "message"),
    [
        (lambda node: node.draw_multiline(SQUARE[:3], "red"), "two points each"),
        (lambda node: node.draw_polyline([(1, 2, 3)] * 2, "red"), "an x and a y"),
        (lambda node: node.draw_polygon(SQUARE, ["red", "blue"]), "one colour or 4"),
        (lambda node: node.draw_polygon(SQUARE, ["red"], SQUARE[:2]), "a UV for each"),
        (lambda node: node.draw_primitive(ELL, [], []), "one to four"),
        (lambda node: node.draw_texture_rect(solid("red", 1), (0, 0, 1e4, 1e4), True), "texture_repeat"),
        (lambda node: node.draw_string(None, (0, 0), "a"), "expected a Font"),
    ],
)
def test_mistakes_are_explained(drawn, paint, message):
    with pytest.raises((ValueError, TypeError), match=message):
        drawn(paint)


@pytest.mark.filterwarnings("error")
def test_empty_shapes_draw_nothing(drawn):
    def paint(node):
        for points in ([], [(5, 5)] * 2):
            node.draw_polyline(points, "red", 4, True)
            node.draw_multiline(points, "red", 4, True)
            node.draw_colored_polygon(points, "red")
        node.draw_circle((5.5, 5.5), 0, "red", antialiased=True)

    assert not drawn(paint)[..., 0].any()


def test_draw_runs_once_until_asked_again(tree):
    node, calls = tree.root.add_child(Node2D()), []
    node.draw.connect(lambda: calls.append(node.draw_rect((0, 0, 10 + len(calls), 10), "red")))
    assert [picture(tree)[..., 0].sum() for _ in range(2)] == [100 * 255] * 2
    node.queue_redraw()
    assert picture(tree)[..., 0].sum() == 110 * 255
    with pytest.raises(FootlightError, match="queue_redraw"):
        node.draw_line((0, 0), (1, 1), "red")


def test_polygon_offset_faces_and_inversion(shot):
    assert extent(shot(Polygon2D(polygon=ELL, offset=(5, 0)))[..., 0] > 0) == (15, 10, 40, 40)
    hub = {"polygon": [*SQUARE, (20, 20)], "internal_vertex_count": 1}
    assert shot(Polygon2D(**hub))[..., 0].sum() == 1600 * 255
    assert shot(Polygon2D(**hub, polygons=[(0, 1, 4), (2, 3, 4)]))[..., 0].sum() == 800 * 255
    assert shot(Polygon2D(polygon=ELL, invert_enabled=True, invert_border=5))[..., 0].sum() == (2500 - 1200) * 255
    with pytest.raises(ValueError, match="names point 9"):
        shot(Polygon2D(polygon=SQUARE, polygons=[(0, 1, 9)]))


def test_polygon_colours_and_textures(shot):
    pixels = shot(Polygon2D(polygon=SQUARE, vertex_colors=["red", "blue", "blue", "red"]))
    assert near(pixels[20, 20], (124, 0, 131), 2)
    for options, wanted in [
        ({}, [RED, GREEN]),
        ({"texture_offset": (0, 10)}, [BLUE, WHITE]),
        ({"texture_scale": (0.5, 0.5)}, [RED, RED]),
        ({"texture_rotation": math.pi / 2, "texture_offset": (20, 0)}, [GREEN, WHITE]),
        ({"uv": [(20, 0), (-20, 0), (-20, 40), (20, 40)]}, [GREEN, RED]),
    ]:
        assert colors_at(shot(Polygon2D(polygon=SQUARE, texture=quarters(), **options)), (5, 5), (15, 5)) == wanted


@pytest.mark.parametrize("options", [{}, {"texture": solid("white")}, {"invert_enabled": True}])
@pytest.mark.parametrize("winding", [1, -1])
def test_an_antialiased_polygon_has_a_soft_edge_and_no_darker_rim(shot, options, winding):
    red = shot(Polygon2D(polygon=[(9, 9), (90, 30), (30, 90)][::winding], color=HALF, antialiased=True, **options))
    assert red[..., 0].max() <= 128 and len(np.unique(red[..., 0])) > 10
