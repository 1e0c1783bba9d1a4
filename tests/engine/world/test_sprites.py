import math

import numpy as np
import pytest
from pixels import extent, near, picture, solid

from footlight import AnimatedSprite2D, Image, ImageTexture, MultiSprite2D, SpriteFrames

RED, GREEN, BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)


@pytest.fixture
def sheet():
    return ImageTexture(Image(np.array([[RED, GREEN, BLUE]], np.uint8).repeat(10, 0).repeat(10, 1)))


@pytest.fixture
def sprite(tree, sheet):
    return tree.root.add_child(AnimatedSprite2D(sprite_frames=SpriteFrames.from_sheet(sheet, 3, fps=60)))


def frames_of(sprite, steps):
    return [sprite.tree.step() or sprite.frame for _ in range(steps)]


def test_frames_change_when_godots_do(sprite):
    sprite.sprite_frames.set_animation_speed("default", 7)
    sprite.play()
    changes = np.flatnonzero(np.diff([0, *frames_of(sprite, 59)])) + 1
    assert changes.tolist() == [9, 18, 26, 35, 43, 52]  # recorded from Godot 3.2.3 at 60 fps


@pytest.mark.parametrize(
    ("loop", "backwards", "frames", "signals"),
    [
        (SpriteFrames.LOOP_LINEAR, False, [1, 2, 0, 1, 2, 0], ["looped"] * 2),
        (SpriteFrames.LOOP_LINEAR, True, [1, 0, 2, 1, 0, 2], ["looped"] * 2),
        (SpriteFrames.LOOP_NONE, False, [1, 2, 2, 2, 2, 2], ["finished"]),
        (SpriteFrames.LOOP_NONE, True, [1, 0, 0, 0, 0, 0], ["finished"]),
        (SpriteFrames.LOOP_PINGPONG, False, [1, 2, 1, 0, 1, 2], ["looped"] * 2),
    ],
)
def test_loop_modes(sprite, loop, backwards, frames, signals):
    heard = []
    sprite.sprite_frames.set_animation_loop_mode("default", loop)
    sprite.animation_looped.connect(lambda: heard.append("looped"))
    sprite.animation_finished.connect(lambda: heard.append("finished"))
    sprite.play_backwards() if backwards else sprite.play()
    assert (frames_of(sprite, 6), heard, sprite.is_playing()) == (frames, signals, bool(loop))


def test_durations_speed_pause_and_stop(sprite):
    sprite.sprite_frames.set_frame("default", 1, None, 3.0)
    sprite.speed_scale = 2.0
    sprite.play("default", 0.25)
    assert frames_of(sprite, 4) == [0, 1, 1, 1]
    sprite.pause()
    assert (frames_of(sprite, 9)[-1], sprite.frame_progress) == (1, pytest.approx(1 / 3))
    sprite.play("", 0.25)
    assert frames_of(sprite, 4) == [1, 1, 1, 2]
    sprite.stop()
    assert (sprite.frame, sprite.frame_progress, sprite.get_playing_speed()) == (0, 0, 0)


def test_the_picture_follows_the_frame_and_edits(tree, sprite):
    sprite.position, sprite.frame = (50, 50), 1
    assert extent(picture(tree)[..., 1] > 0) == (45, 45, 10, 10)
    sprite.sprite_frames.remove_frame("default", 0)
    assert near(picture(tree)[50, 50], BLUE)
    sprite.sprite_frames.clear_all()
    assert not picture(tree)[..., :3].any()


def test_a_wrong_name_is_refused_and_changes_nothing(game, sprite):
    frames = sprite.sprite_frames
    frames.duplicate_animation("default", "run")
    frames.rename_animation("run", "walk")
    frames.remove_frame("walk", 0)
    assert [frames.get_frame_count(name) for name in frames.get_animation_names()] == [3, 2]
    sprite.animation = "walk"
    with pytest.raises(ValueError, match='Did you mean "walk"'):
        sprite.animation = "wakl"
    assert sprite.animation == "walk"
    with pytest.raises(ValueError, match="already has"):
        frames.rename_animation("walk", "default")
    with pytest.raises(ValueError, match="play_backwards"):
        frames.set_animation_speed("walk", math.inf)
    with game.expect_warning('"gone" to autoplay'):
        game.add(AnimatedSprite2D(sprite_frames=frames, autoplay="gone"))
    assert game.add(AnimatedSprite2D(sprite_frames=frames, autoplay="walk")).is_playing()


@pytest.mark.parametrize("signal", ["frame_changed", "animation_looped"])
def test_a_listener_may_free_the_sprite(tree, sprite, signal):
    getattr(sprite, signal).connect(sprite.free)
    sprite.play()
    tree.step(0.1)
    assert not tree.root.get_children()


def test_many_sprites_take_each_column_and_one_draw_call(tree, sheet):
    many = tree.root.add_child(MultiSprite2D(texture=sheet, hframes=3, position=(10, 0)))
    many.positions, many.frames = [(10, 20), (40, 50), (70, 80)], [0, 1, 2]
    many.scales, many.rotations = [(1, 1), (2, 1), (2, 1)], [0, 0, math.pi / 2]
    many.colors = [(0.5, 1, 1, 1), (1, 1, 1, 1), (1, 1, 1, 1)]
    pixels = picture(tree)
    assert [extent(pixels[..., c] > 0) for c in range(3)] == [(15, 15, 10, 10), (40, 45, 20, 10), (75, 70, 10, 20)]
    assert near(pixels[20, 20], (128, 0, 0)) and tree.get_draw_calls() == 1
    many.positions[0] += 5
    assert extent(picture(tree)[..., 0] > 0) == (20, 20, 10, 10)


def test_many_sprites_sort_by_y_and_check_their_arrays(tree):
    colors = [(1, 0, 0, 1), (0, 0, 1, 1)]
    many = tree.root.add_child(MultiSprite2D(texture=solid("white"), positions=[(50, 52), (50, 50)], colors=colors))
    assert near(picture(tree)[51, 50], BLUE)
    many.y_sort_enabled = True
    assert near(picture(tree)[51, 50], RED)
    with pytest.raises(ValueError, match=r"positions of .*shape"):
        many.positions = np.zeros((2, 3))
    many.positions = []
    with pytest.raises(ValueError, match="0 positions but 2 colors"):
        picture(tree)
    many.colors = None
    assert not picture(tree)[..., :3].any()
