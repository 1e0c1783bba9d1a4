from godot_projects import scripted_copy

from footlight import Key
from footlight._cli import main


def test_start_score_death_and_restart(game, tmp_path, capsys):
    folder = scripted_copy("dodge_the_creeps", tmp_path)
    assert main(["check", str(folder)]) == 0 and "no problems, no notes" in capsys.readouterr().out
    root = game.load(folder, seed=3)
    player, hud, score = root.player, root.hud, root.get_node("HUD/ScoreLabel")
    game.step(2)
    assert not player.visible and hud.message.text == "Dodge the\nCreeps"

    game.click(hud.button)
    game.step()
    assert player.visible and player.position == (240, 450) and not hud.button.visible
    assert root.get_node("Music").playing and root.get_node("Music").stream.loop
    game.tap(Key.D, seconds=0.25)
    assert 330 < player.x < 350

    game.advance_until(lambda: score.text == "1", seconds=3)
    assert game.tree.get_node_count_in_group("mobs") > 0
    game.advance_until(lambda: not player.visible, seconds=60)
    assert hud.message.text == "Game Over" and root.get_node("DeathSound").playing
    final = score.text
    game.advance_until(lambda: not game.tree.has_group("mobs"), seconds=15)  # Each frees itself off screen.
    game.advance_until(lambda: hud.button.visible, seconds=2)
    assert score.text == final

    game.tap(Key.ENTER)  # the button's shortcut
    game.step(2)
    assert player.visible and player.position == (240, 450) and score.text == "0"
    game.advance_until(lambda: score.text == "1", seconds=4)
