import numpy as np
from listening import db

from footlight import Key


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
