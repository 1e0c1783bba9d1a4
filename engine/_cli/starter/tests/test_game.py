"""Run these with `pytest`. The `game` fixture plays with no window, and time moves only when a test says so."""

from footlight import Key
from footlight.testing import Game


def test_flying_into_the_star_scores_and_chimes(game: Game) -> None:
    main = game.load("..")
    game.start_recording()

    game.press(Key.RIGHT)
    game.advance_until(lambda: main.score == 1)
    game.advance(0.2)

    assert main.label.text.startswith("1 in a row")
    assert abs(game.recording).max() > 0.01


def test_a_star_that_fades_ends_the_row(game: Game) -> None:
    main = game.load("..")
    main.comet.position = main.star.position

    game.advance(main.star_seconds)

    assert (main.score, main.best) == (0, 1)


def test_the_star_lights_the_sky(game: Game) -> None:
    main = game.load("..")
    game.step()

    picture, (x, y) = game.screenshot(), main.star.position

    assert picture.get_pixel(int(x) + 40, int(y)).r > picture.get_pixel(40, int(y)).r + 0.2
