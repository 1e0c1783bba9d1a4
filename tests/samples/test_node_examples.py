"""The controls that the node examples show on screen work."""

import pytest

from footlight import Key, MouseButton


@pytest.mark.parametrize(
    ("example", "key", "value"),
    [
        ("sprites", Key.LEFT, lambda main: main.player.position),
        ("parallax", Key.UP, lambda main: main.balloon.y < 200),
        ("many_sprites", Key.UP, lambda main: main.tilt),
        ("tweens", Key.SPACE, lambda main: main.hint.text),
        ("perspective", Key.UP, lambda main: main.plane.camera_pitch),
        ("split_screen", Key.D, lambda main: [car.driven for car in main.find_children("*", "Car", owned=False)]),
    ],
)
def test_a_key_changes_the_example(game, example, key, value):
    main = game.load(example)
    before = value(main)
    game.tap(key, seconds=0.3)
    assert value(main) != before


def test_dragging_reshapes_the_track(game):
    main = game.load("paths")
    game.move_mouse((190, 170))
    game.press(MouseButton.LEFT)
    game.move_mouse((120, 90))
    game.step()
    assert main.curve.get_point_position(0) == main.curve.get_point_position(-1) == (120, 90)


def test_the_balloon_comes_to_the_mouse(game):
    main = game.load("perspective")
    game.move_mouse((800, 600))
    game.tap(MouseButton.LEFT, seconds=1)
    assert main.plane.project(main.balloon.position) == pytest.approx((800, 600))
