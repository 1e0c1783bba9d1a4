"""The characters' faces, and the worlds that they live in."""

from collections import Counter

import numpy as np
import pytest

from footlight.samples.stage.cast import CHARACTERS, COMPANIONS, EXPRESSIONS, HERO, TYPES, Face, character, looks
from footlight.samples.stage.sounds import MUSIC
from footlight.samples.stage.worlds import WORLDS, Backdrop


def least_difference(pictures):
    rows = np.array(pictures, np.float32).reshape(len(pictures), -1)
    return min(np.abs(rows[at + 1 :] - rows[at]).mean(axis=1).min() for at in range(len(rows) - 1))


def test_there_are_236_each_with_a_name_and_an_id_of_its_own():
    assert len({c.key for c in CHARACTERS}) == len({(c.type, c.id) for c in CHARACTERS}) == len(CHARACTERS) == 236
    assert Counter(c.type for c in COMPANIONS) == dict.fromkeys(TYPES, 2)
    assert {kind.beats for kind in TYPES.values()} == set(TYPES)
    for member in CHARACTERS:
        slots = Counter(looks.parts()[name][0] for name in member.parts)
        assert slots["head"] == slots["eyes"] == 1 >= slots["mouth"], member


def test_mistakes_name_the_remedy():
    with pytest.raises(KeyError, match='Did you mean "zombie"'):
        character("zombi")
    with pytest.raises(ValueError, match="idle, happy"):
        Face(expression="sad")
    with pytest.raises(TypeError, match=r"character\(key\)"):
        Face(character="pip")


def test_all_faces_look_different_and_take_one_draw_call(game):
    corners = [(at % 20 * 60, at // 20 * 60) for at in range(236)]
    for member, (x, y) in zip(CHARACTERS, corners, strict=True):
        game.add(Face(character=member, radius=17, position=(x + 30, y + 33)))
    pixels = game.screenshot().pixels
    assert game.tree.get_draw_calls() == 1
    assert least_difference([pixels[y : y + 60 : 2, x : x + 60 : 2, :3] for x, y in corners]) > 3


@pytest.mark.parametrize("key", ["pip", "dynamo", "coco"])
def test_each_expression_is_its_own(game, key):
    for at, expression in enumerate(EXPRESSIONS):
        game.add(Face(character=character(key), expression=expression, position=(80 + 160 * at, 100)))
    pixels = game.screenshot().pixels
    assert least_difference([pixels[50:150, 30 + 160 * at : 130 + 160 * at] for at in range(7)]) > 0.3


def test_a_face_blinks_reacts_and_punches_and_comes_back_to_rest(game):
    face = game.add(Face(character=HERO, limbs=True, position=(100, 100)))
    rest = game.screenshot().pixels.copy()
    for act in (lambda: face.react("hurt", 0.3), face.punch, lambda: game.advance(1.12)):
        act()
        game.step(1)
        assert not np.array_equal(game.screenshot().pixels, rest)
        game.step(29)
        assert np.array_equal(game.screenshot().pixels, rest)


def test_worlds_have_their_own_names_palettes_and_casts():
    assert len({w.name for w in WORLDS}) == len({w.palette for w in WORLDS}) == 20
    assert len({member for w in WORLDS for member in (*w.enemies, w.mini_boss, w.boss, *w.folk)}) == 220
    assert {w.music for w in WORLDS} == set(MUSIC) - {"overture", "showtime", "showdown"}


def test_each_backdrop_is_different_and_covers_the_screen_at_any_scroll(game):
    game.tree.root.clear_color = "#ff00ff"
    backdrop, views = game.add(Backdrop()), []
    for world in WORLDS:
        backdrop.world, backdrop.scroll = world, 777.3 * (world.number - 4)
        game.step()
        pixels = game.screenshot().pixels[..., :3]
        assert not ((pixels[..., 0] > 245) & (pixels[..., 1] < 10) & (pixels[..., 2] > 245)).any(), world.name
        views.append(pixels[::16, ::16].copy())
    assert least_difference(views) > 10


def test_the_floor_keeps_up_with_the_camera_and_the_sky_lags(game):
    backdrop = game.add(Backdrop(particles=False))
    before = game.screenshot().pixels.astype(int)
    backdrop.scroll = 100
    after = game.screenshot().pixels.astype(int)
    assert abs(after[450:, :1100] - before[450:, 100:1200]).max() <= 2
    assert abs(after[:40, :1100] - before[:40, 8:1108]).max() <= 2
