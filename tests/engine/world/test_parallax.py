import numpy as np
import pytest
from pixels import box, picture

from footlight import Camera2D, CanvasGroup, Parallax2D, ParallaxBackground, ParallaxLayer

HALVED = {"motion_scale": (0.5, 0.25), "motion_offset": (7, 9), "position": (10, 20)}


def columns_of(tree):
    return np.flatnonzero(picture(tree)[5, :, 0]).tolist()


@pytest.mark.parametrize(
    ("zoom", "background", "layer", "recorded"),
    [  # the layer's position with the camera at (0, 0), (300, 100) and (-200, 20), recorded from Godot 3.2.3
        (1, {}, HALVED, [(417, 329), (267, 304), (517, 324)]),
        (2, {}, HALVED, [(434, 358), (134, 308), (634, 348)]),
        (
            1,
            {"scroll_base_scale": (0.5, 0), "scroll_base_offset": (3, 4)},
            {"motion_mirroring": (128, 0)},
            [(-53, 4), (-75, 4), (-81, 4)],
        ),
        (
            1,
            {"scroll_limit_begin": (-450, -350), "scroll_limit_end": (600, 1000)},
            {},
            [(400, 300), (200, 200), (450, 280)],
        ),
    ],
)
def test_layers_scroll_as_in_godot(tree, zoom, background, layer, recorded):
    tree.root.size = (800, 600)
    camera = tree.root.add_child(Camera2D(zoom=(zoom, zoom)))
    plane = tree.root.add_child(ParallaxBackground(**background)).add_child(ParallaxLayer(**layer))
    for camera.position, position in zip([(0, 0), (300, 100), (-200, 20)], recorded, strict=True):
        tree.step()
        # Godot 3 scales the motion about the middle of the screen, and Godot 4 about its corner.
        assert plane.position + (400, 300) * ((1, 1) - plane.motion_scale) == pytest.approx(position)
        assert plane.scale == (zoom, zoom)


def test_a_background_can_ignore_the_zoom_and_gives_back_what_it_took(tree):
    tree.root.add_child(Camera2D(zoom=(2, 2), position=(30, 0)))
    background = tree.root.add_child(ParallaxBackground(scroll_ignore_camera_zoom=True))
    layer = background.add_child(ParallaxLayer(position=(1, 2)))
    tree.step()
    assert (layer.position, layer.scale) == ((21, 52), (1, 1))
    background.remove_child(layer)
    assert layer.position == (1, 2)


def test_a_mirrored_layer_is_drawn_twice_behind_the_world(tree):
    background = tree.root.add_child(ParallaxBackground(scroll_offset=(-1005, 0)))
    background.add_child(ParallaxLayer(motion_mirroring=(50, 0))).add_child(box("red", 10, 0, 2, 10))
    tree.root.add_child(box("blue", 56, 0, 1, 10))
    assert columns_of(tree) == [5, 6, 55]


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ({"scroll_scale": (0.25, 1)}, 150),
        ({"scroll_scale": (0, 0), "scroll_offset": (7, 0)}, 207),
        ({"scroll_scale": (0.25, 1), "follow_viewport": False}, -50),
        ({"limit_end": (220, 1000)}, 80),
        ({"repeat_size": (60, 0)}, 180),
        ({"repeat_size": (60, 0), "scale": (2, 2)}, 120),
        ({"ignore_camera_scroll": True, "screen_offset": (40, 0), "scroll_scale": (0.5, 1)}, 20),
    ],
)
def test_parallax_2d_position(tree, options, wanted):
    parallax = tree.root.add_child(Parallax2D(**options))
    tree.root.add_child(Camera2D(position=(250, 50)))
    tree.step()
    assert parallax.x == pytest.approx(wanted)


@pytest.mark.parametrize("grouped", [False, True])
def test_repeats_spread_to_both_sides_and_drift(game, tree, grouped):
    parallax = tree.root.add_child(Parallax2D(repeat_size=(20, 0), autoscroll=(-5, 0)))
    (parallax.add_child(CanvasGroup()) if grouped else parallax).add_child(box("red", 30, 0, 1, 10))
    assert columns_of(tree) == [30, 50]
    parallax.repeat_times = 3
    assert columns_of(tree) == [10, 30, 50, 70]
    game.advance(5)
    assert columns_of(tree) == [5, 25, 45, 65]


def test_the_picture_never_lags_the_camera(tree):
    camera = tree.root.add_child(Camera2D(position=(50, 50)))
    tree.root.add_child(Parallax2D(scroll_scale=(0.5, 1))).add_child(box("red", 30, 0, 1, 10))
    tree.step()
    camera.x += 20
    assert columns_of(tree) == [20]
