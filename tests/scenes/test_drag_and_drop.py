import pytest

from footlight import InputEventMouseButton, JoyAxis, JoyButton, Key, MouseButton
from footlight.scenes import DragAndDrop
from footlight.testing import Game


def table(game):
    """A coin at (100, 100) that may be dropped left of x = 600, and a log of what happens."""
    bind, log = game.tree.input.bind, []
    bind("grab", MouseButton.LEFT, Key.SPACE, JoyButton.A)
    bind("cancel", MouseButton.RIGHT)
    for side in ("left", "up", "down"):
        bind(f"cursor_{side}", Key[side.upper()])
    bind("cursor_right", Key.RIGHT, (JoyAxis.LEFT_X, 1))
    hand = game.add(DragAndDrop(position=(100, 100)))
    hand.pick = lambda at: "coin" if at.distance_to((100, 100)) < 20 else None
    hand.can_drop = lambda item, at: at.x < 600
    for name in ("lifted", "dropped", "refused", "canceled", "clicked"):
        getattr(hand, name).connect(lambda *values, name=name: log.append((name, *values)))
    return hand, log


def test_a_drag(game):
    hand, log = table(game)
    game.move_mouse((105, 100))
    game.press(MouseButton.LEFT)
    game.step()
    game.move_mouse((300, 200))
    game.step()
    assert (hand.carried, hand.position) == ("coin", (300, 200))
    game.release(MouseButton.LEFT)
    game.step()
    assert log == [("lifted", "coin"), ("dropped", "coin", (300, 200))] and hand.carried is None


def test_a_whole_drag_within_one_slow_frame(game):
    _, log = table(game)
    for pressed, at in ((True, (100, 100)), (False, (400, 50))):
        game.tree.input.parse_input_event(InputEventMouseButton(button_index=1, pressed=pressed, position=at))
    game.move_mouse((900, 600))
    game.step()
    assert log == [("lifted", "coin"), ("dropped", "coin", (400, 50))]


def test_clicks_lift_are_refused_drop_and_cancel(game):
    hand, log = table(game)
    for at in ((500, 500), (100, 100), (700, 100), (200, 100), (100, 100)):
        game.click(at)
    hand.lift("key")
    game.tap(MouseButton.RIGHT)
    assert log == [
        ("clicked", (500, 500)),
        ("lifted", "coin"),
        ("refused", "coin", (700, 100)),
        ("dropped", "coin", (200, 100)),
        ("lifted", "coin"),
        ("canceled", "coin"),
        ("lifted", "key"),
        ("canceled", "key"),
    ]


def test_losing_the_focus_in_a_drag_drops_nothing(game):
    hand, _ = table(game)
    game.move_mouse((100, 100))
    game.press(MouseButton.LEFT)
    game.step()
    game.move_mouse((300, 100))
    game.tree.input._fl_lose_focus()
    game.step(2)
    assert hand.carried == "coin"


def test_a_pad_carries_and_the_cursor_stays_in_view(game):
    hand, log = table(game)
    game.tap(JoyButton.A)
    game.move_axis(JoyAxis.LEFT_X, 1)
    game.advance(0.4)
    game.tap(JoyButton.A)
    assert log[-1][0] == "dropped" and 250 < log[-1][2].x < 400
    game.advance(3)
    assert hand.position == (1280, 100)


@pytest.mark.parametrize(("fps", "time_scale"), [(30, 1), (144, 1), (60, 3)])
def test_the_cursor_keeps_its_speed(fps, time_scale):
    with Game(fps=fps) as game:
        hand, _ = table(game)
        game.tree.time_scale = time_scale
        game.press(Key.RIGHT)
        game.step(fps)
        assert hand.position.x == pytest.approx(805, abs=15)
