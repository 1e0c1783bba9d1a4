import numpy as np
from listening import db, sine

from footlight import AudioStream, Key


def test_the_sound_example_speaks_from_the_left_and_muffles_under_water(game):
    def treble(samples):
        return db(np.diff(samples, 2, axis=0)) - db(samples)

    game.load("sound")
    clear = game.listen(1)
    game.tap(Key.U)
    assert treble(game.listen(1)[4800:]) < treble(clear) - 15
    game.tap(Key(ord("1")))
    left, right = game.listen(1).T
    assert db(left) > db(right) + 3


def test_loose_sounds_pause_with_the_tree_while_music_and_menu_clicks_go_on(game):
    clip = AudioStream.from_samples(sine())
    audio = game.tree.audio
    shot, music = audio.play(clip), audio.play_music(clip)
    game.tree.paused = True
    click = audio.play(clip)
    game.step(6)
    game.tree.paused = False
    game.step(6)
    assert [round(each.position, 3) for each in (shot, music, click)] == [0.1, 0.2, 0.2]
