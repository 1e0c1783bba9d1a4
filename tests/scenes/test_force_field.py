import math

import pytest
from bodies import World
from pytest import approx

from footlight.scenes.force_field import ForceField2D


@pytest.mark.parametrize(
    ("falloff", "distance", "force"), [(0, 400, 80), (1, 25, 60), (1, 400, 0), (2, 50, 80), (2, 200, 20), (2, 400, 5)]
)
def test_the_pull_toward_a_point_falls_off(falloff, distance, force):
    field = ForceField2D(position=(5, 0), point=(0, 7), strength=80, falloff=falloff)
    assert field.force_at((5 + distance, 7)) == approx((-force, 0))
    assert field.force_at((5, 7)) == (0, 0)


def test_a_wind_turns_with_the_field_and_fades_downwind():
    field = ForceField2D(mode=ForceField2D.MODE_DIRECTION, rotation=math.pi / 2, strength=80, falloff=1)
    assert field.force_at((300, 50)) == approx((0, 40))
    field.enabled = False
    assert field.force_at((300, 50)) == (0, 0)


@pytest.mark.parametrize(("ignore_mass", "speed"), [(False, -30), (True, -60)])
def test_only_the_bodies_inside_are_pushed(ignore_mass, speed):
    world = World((0, 0))
    world.add(ForceField2D, 200, strength=-60, ignore_mass=ignore_mass)
    inside, outside = world.ball((-20, 0), mass=2), world.ball((300, 0))
    world.wall((0, 100), (10, 10))
    world.run(61)
    assert (inside.linear_velocity.x, outside.x) == (approx(speed), 300)
