"""The dialogue box."""

import numpy as np
import pytest

from footlight import AudioStream, Image, ImageTexture, Key, Label
from footlight.audio import synth
from footlight.scenes import DialogueBox, DialogueLine
from footlight.testing import Game


def label(box, text):
    return next(each for each in box.find_children("*", Label, owned=False) if each.text == text)


def test_accept_finishes_a_line_and_then_goes_on(game):
    box, log = game.add(DialogueBox()), []
    box.line_started.connect(lambda index: log.append(f"start {index}"))
    box.line_typed.connect(lambda index: log.append(f"typed {index}"))
    box.finished.connect(lambda: log.append("end"))
    box.play(["A line that takes some time to come out", ""])
    game.advance(0.2)
    assert 5 < label(box, "A line that takes some time to come out").visible_characters < 15
    for _ in range(4):
        game.tap(Key.ENTER)
    assert log == ["start 0", "typed 0", "start 1", "typed 1", "end"]
    assert not box.visible


def test_a_click_advances_and_cancel_skips(game):
    box = game.add(DialogueBox())
    box.play(["The first of three lines", "Two", "Three"])
    game.step(2)
    game.click(box)
    assert box.is_playing() and not box.is_typing()
    game.tap(Key.ESCAPE)
    assert not box.is_playing()


def test_the_press_that_opens_it_does_not_advance_it(game):
    box = game.add(DialogueBox())
    game.press(Key.ENTER)
    box.play("Still being typed out")
    game.step(3)
    assert box.is_typing()


def test_no_lines_still_finish(game):
    box, ends = game.add(DialogueBox()), []
    box.play([])
    box.finished.connect(lambda: ends.append(1))
    game.step()
    assert ends == [1]


def test_a_long_line_of_markup_is_shown_whole_beside_its_portrait(game):
    box, text = game.add(DialogueBox()), "[b]Not bold[/b] {0} %s " * 24
    red = ImageTexture(Image(np.full((8, 8, 3), (255, 0, 0), np.uint8)))
    box.play([DialogueLine(text, speaker="[i]", portrait=red)])
    box.advance()
    game.step()
    assert label(box, text).get_visible_line_count() == label(box, text).get_line_count() > 4
    assert label(box, "[i]").is_visible_in_tree()
    assert tuple(game.screenshot().get_pixel(*box.portrait_anchor.global_position)) == (1, 0, 0, 1)


def test_the_voice_sounds_only_while_it_types(game):
    box = game.add(DialogueBox())
    box.play([DialogueLine("Who goes there", voice=[AudioStream.from_samples(synth.tone(300, 0.05))])])
    assert abs(game.listen(0.6)).max() > 0.02
    assert abs(game.listen(0.3)).max() < 1e-4


@pytest.mark.parametrize("fps", [20, 144])
def test_typing_takes_as_long_at_any_frame_rate(fps):
    with Game(fps=fps) as game:
        box = game.add(DialogueBox(characters_per_second=40))
        box.play("x" * 40)
        assert game.advance_until(lambda: not box.is_typing()) == pytest.approx(1, abs=0.06)
