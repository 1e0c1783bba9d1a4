"""Values from Godot 3.2.3 (Debian's godot3-server, `--fixed-fps 60`, gravity 980), where Godot 4 behaves alike.

Each character called `move_and_slide(velocity, Vector2.UP, true)` once a tick. Godot 3 also slides the velocity along
slopes, which Godot 4 does not, so on slopes it was set afresh each tick.
"""

import pytest
from bodies import World, shaped
from pytest import approx

from footlight import CharacterBody2D, CollisionPolygon2D, RigidBody2D, SceneTree, StaticBody2D

FLAT = [(-500, 100), (500, 100)]
WALL = [(-500, 100), (100, 100), (100, -200), (200, -200)]
LEDGE = [(-500, 100), (50, 100), (50, 300), (900, 300)]
UP_20 = [(-500, 100), (50, 100), (550, -81.985)]
UP_40 = [(-500, 100), (50, 100), (550, -319.55)]
STEEP = [(-500, 966.025), (500, -766.025)]
UP_30 = [(-500, 388.675), (500, -188.675)]

# ground, start y, pace, falls (or sinks at 60 px/s), ticks, the end for a box and for a circle, (on floor, on wall)
SLIDES = {
    "landing": (FLAT, 0, 0, True, 40, (0, 90.0), (0, 89.999), (True, False)),
    "running": (FLAT, 89, 200, True, 60, (200.0, 89.92), (199.999, 89.929), (True, False)),
    "wall": (WALL, 89, 200, True, 60, (89.92, 90.0), (89.93, 89.999), (True, True)),
    "ledge": (LEDGE, 89, 200, True, 75, (250.0, 289.92), (250.0, 289.93), (True, False)),
    "20 degrees": (UP_20, 89, 200, False, 60, (165.869, 44.113), (167.786, 46.413), (True, False)),
    "40 degrees": (UP_40, 89, 200, False, 60, (110.254, 30.957), (113.86, 33.268), (True, False)),
    "too steep": (STEEP, 40, 0, False, 40, (-3.229, 78.132), (0, 80), (False, True)),
    "standing": (UP_30, 60, 0, False, 90, (0, 84.248), (0, 88.474), (True, False)),
}


@pytest.mark.parametrize("name", SLIDES)
@pytest.mark.parametrize("round_", [False, True])
def test_sliding_ends_where_it_does_in_godot(name, round_):
    ground, y, pace, falls, ticks, *ends, footing = SLIDES[name]
    world = World()
    outline = [*ground, (ground[-1][0], 3000), (ground[0][0], 3000)]
    world.root.add_child(StaticBody2D()).add_child(CollisionPolygon2D(polygon=outline))
    body = world.add(CharacterBody2D, 10 if round_ else (20, 20), (0, y))
    world.step()
    for _ in range(ticks):
        body.velocity = (pace, body.velocity.y + 980 / 60 if falls else 60)
        body.move_and_slide()
    assert body.position == approx(ends[round_], abs=0.12)  # Godot rests anywhere within the safe margin
    assert (body.is_on_floor(), body.is_on_wall()) == footing


def test_a_thrown_ball_flies_as_in_godot():
    tree = SceneTree()
    ball = tree.root.add_child(shaped(RigidBody2D(linear_velocity=(100, -300), angular_velocity=3), 10))
    for _ in range(60):
        tree.step()
    expected = (95.079346, 196.987122, 90.476212, 661.904358, 1.873863)
    assert (*ball.position, *ball.linear_velocity, ball.rotation) == approx(expected, abs=1e-3)
