import itertools

from godot_projects import scripted_copy

from footlight import RigidBody2D


def test_clicked_balls_pile_up_in_the_bowl_and_fall_asleep(game, tmp_path):
    scene = game.load(scripted_copy("instancing", tmp_path))
    to_view = game.tree.root.canvas_transform
    for index in range(12):
        game.click(to_view * (330 + 37 * index, 90))
        game.step(10)
    balls = scene.find_children("*", RigidBody2D, owned=False)
    game.advance_until(lambda: all(ball.sleeping for ball in balls), seconds=40)
    assert len(balls) == 22
    assert all(300 < ball.y < 600 for ball in balls)
    assert min(a.position.distance_to(b.position) for a, b in itertools.combinations(balls, 2)) > 59.5
