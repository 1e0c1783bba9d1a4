"""What comes and goes from frame to frame must not make GL textures each time: that is slow, and frays the heap."""

import moderngl
import numpy as np
import pytest

from footlight import CanvasGroup, Image, ImageTexture, PointLight2D, Sprite2D

WHITE = ImageTexture(Image(np.ones((16, 16))))


@pytest.fixture
def made(monkeypatch):
    sizes, make = [], moderngl.Context.texture
    monkeypatch.setattr(
        moderngl.Context, "texture", lambda self, size, *args, **kw: sizes.append(size) or make(self, size, *args, **kw)
    )
    return sizes


def light_that_moves_now_and_then(game, group):
    light = game.add(PointLight2D(texture=WHITE))
    return lambda frame: setattr(light, "x", frame // 3 % 8)


def light_that_is_added_and_removed(game, group):
    light = PointLight2D(texture=WHITE)
    return lambda frame: frame % 3 or (group.remove_child if light.get_parent() else group.add_child)(light)


def group_that_blinks(game, group):
    return lambda frame: setattr(group, "visible", frame % 6 < 3)


@pytest.mark.parametrize("set_up", [light_that_moves_now_and_then, light_that_is_added_and_removed, group_that_blinks])
def test_a_flicker_makes_no_new_textures(game, made, set_up):
    game.tree.root.size = 64, 64
    group = game.add(CanvasGroup())
    group.add_child(Sprite2D(texture=WHITE))
    change = set_up(game, group)
    for frame in range(48):
        if frame == 24:
            assert made
            made.clear()
        change(frame)
        game.step(draw=True)
    assert made == []


def test_spare_targets_of_an_old_size_are_dropped(game):
    game.add(CanvasGroup()).add_child(Sprite2D(texture=WHITE))
    for side in range(40, 60):
        game.tree.root.size = side, side
        game.step(draw=True)
    assert [each.size for each in game.tree._renderer._painter.spares._idle] == [(59, 59)]
