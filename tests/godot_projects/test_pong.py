from collections import Counter

from godot_projects import scripted_copy

from footlight import Key
from footlight._cli import main

KEYS = {"Left": (Key.W, Key.S), "Right": (Key.UP, Key.DOWN)}


def test_ten_returns_and_a_reset(game, tmp_path, capsys):
    folder = scripted_copy("pong", tmp_path)
    assert main(["check", str(folder)]) == 0 and "no problems, no notes" in capsys.readouterr().out
    pong, seen = game.load(folder, seed=1), Counter()
    ball = pong.get_node("Ball")
    signals = {"Ball": "served", "Left": "returned", "Right": "returned", "Ceiling": "bounced", "Floor": "bounced"}
    for name, signal in signals.items():
        getattr(pong.get_node(name), signal).connect(lambda name=name: seen.update([name]))

    for _ in range(60 * 40):
        for name, (up, down) in KEYS.items():
            gap = ball.y - pong.get_node(name).y
            (game.press if gap < -5 else game.release)(up)
            (game.press if gap > 5 else game.release)(down)
        game.step()
        assert -10 < ball.y < 410
        if seen["Left"] + seen["Right"] == 10:
            break
    assert (seen["Left"], seen["Right"], seen["Ball"]) == (5, 5, 0)
    assert seen["Ceiling"] and seen["Floor"]

    game.release(Key.S, Key.DOWN)
    game.press(Key.W, Key.UP)
    game.advance_until(lambda: seen["Ball"], seconds=20)
    assert ball.position.distance_to((320.5, 191.124)) < 10
