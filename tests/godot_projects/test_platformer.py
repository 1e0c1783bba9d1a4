import pytest
from godot_projects import scripted_copy


@pytest.mark.slow
def test_run_collect_shoot_and_ride(game, tmp_path):
    with game.expect_warning("left out|no script"):
        scene = game.load(scripted_copy("platformer", tmp_path))
    player, enemies = scene.get_node("Level/Player"), scene.get_node("Level/Enemies")
    heights = {enemy: enemy.y for enemy in enemies.get_children()}

    game.advance_until(player.is_on_floor)
    game.press("move_right")
    game.advance_until(lambda: player.x > 330)
    game.release("move_right")
    assert scene.get_node("InterfaceLayer/PauseMenu").coins >= 3
    game.tap("shoot")
    game.advance_until(lambda: enemies.get_child_count() == len(heights) - 1)

    lift = scene.get_node("Level/Platforms/Platform2")
    game.press("move_left")
    game.advance_until(lambda: player.x < lift.x + 30)
    game.release("move_left")
    game.advance_until(lambda: lift.y > 620, seconds=20)
    game.tap("jump")
    game.advance_until(lambda: player.get_platform_velocity().y < 0)
    start = player.y
    game.advance(1)
    assert player.is_on_floor() and player.y < start - 30
    assert all(enemy.is_on_floor() and abs(enemy.y - heights[enemy]) < 60 for enemy in enemies.get_children())
