import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footlight import Vector2
from footlight.scenes import Chains, Crowd, WallGrid


@pytest.fixture
def crowd(game):
    return game.add(Crowd())


@pytest.fixture
def chains(game, crowd):
    chains = crowd.add_child(Chains())
    game.tree.report.count(chains.ball_launched, chains.pin, chains.strike, chains.wall_slam, chains.closed)
    chains.events = game.tree.report.events
    return chains


def stand(crowd, *positions, **options):
    return crowd.spawn(positions, **{"speed": 0, "health": 500} | options)


def speed(crowd, mob=0):
    return math.hypot(*crowd.velocities[mob])


def grid(*rows):
    return WallGrid([[tile == "#" for tile in row] for row in rows], 48)


@pytest.mark.parametrize(("push", "launched"), [(359, 0), (360, 0), (360.001, 1)])
def test_only_more_than_360_launches(crowd, chains, push, launched):
    crowd.shove(stand(crowd, (0, 0)), (push, 0))
    assert chains.events["ball_launched"] == crowd.rolling.sum() == len(chains.chains) == launched


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.floats(0, 1200), st.floats(0, 7), st.integers(1, 12), st.floats(1, 900), st.booleans())
def test_no_shove_raises_a_speed_above_its_cap(before, angle, pellets, push, heavy):
    crowd = Crowd()
    stand(crowd, (0, 0), heavy=heavy)
    crowd.velocities[0] = before, 0
    crowd.shove([0] * pellets, Vector2(push, 0).rotated(angle), cap=340)
    assert speed(crowd) <= max(before, 340)


def test_a_heavy_mob_takes_half_after_the_cap(crowd):
    stand(crowd, (0, 0), (0, 99), heavy=[False, True])
    crowd.shove([0, 1] * 8, (200, 0), cap=600)
    assert crowd.velocities[:, 0] == pytest.approx([600, 300])


def test_a_ball_hurts_and_shoves_with_part_of_its_speed_and_the_chain_dies(game, crowd, chains):
    stand(crowd, *((x * 25, 0) for x in range(2)))
    crowd.shove(0, (800, 0))
    game.step()
    assert crowd.health[1] < 500 == crowd.health[0]
    assert speed(crowd, 1) == pytest.approx(0.7 * 800, rel=0.03)
    stand(crowd, *((x * 25, 0) for x in range(3, 200)))
    game.advance_until(lambda: not chains.chains)
    assert 2 < chains.events["ball_launched"] < 30 and crowd.health[60:].min() == 500


def test_a_mob_hit_twice_is_one_pin(game, crowd, chains):
    stand(crowd, (0, -13), (0, 13), (60, 0), heavy=[False, False, True])
    crowd.shove([0, 1], (500, 0))
    game.step(30)
    assert 500 - crowd.health[2] > 1.5 * 500 * chains.hit_damage
    assert chains.events["pin"] == len(chains.chains[0].pins) == 1


@pytest.mark.parametrize(("pins", "strikes"), [(9, 0), (10, 1), (11, 1), (21, 1)])
def test_a_chain_strikes_once_at_ten_pins(game, crowd, chains, pins, strikes):
    balls = stand(crowd, *((0, y * 99) for y in range(pins)))
    stand(crowd, *((40, y * 99) for y in range(pins)))
    counts = []
    chains.strike.connect(lambda chain, _: counts.append(len(chain.pins)))
    crowd.shove(balls, (500, 0))
    game.advance(seconds=1)
    assert chains.events["pin"] == pins and counts == [10] * strikes


def test_two_chains_that_meet_each_count_the_other_ball(game, crowd, chains):
    stand(crowd, (0, 0), (100, 0))
    crowd.shove(0, (700, 0))
    crowd.shove(1, (-700, 0))
    game.step(20)
    assert [chain.pins for chain in chains.chains] == [{1}, {0}]
    assert crowd.health[0] == crowd.health[1] < 500 and chains.events["ball_launched"] == 2


def test_a_chain_closes_a_second_and_a_half_after_its_last_ball(game, crowd, chains):
    crowd.friction = 100
    crowd.shove(stand(crowd, (0, 0)), (400, 0))
    (chain,) = chains.chains
    assert game.advance_until(lambda: not chain.live) > 2
    game.step(89)
    assert chains.chains == [chain]
    game.step()
    assert not chains.chains and chains.events["closed"] == 1


@pytest.mark.parametrize(("push", "slams"), [(350, 0), (400, 1), (9000, 1)])
def test_a_wall_slam_does_12_damage_to_a_ball_alone(game, crowd, chains, push, slams):
    crowd.walls = grid("...#...")
    crowd.shove(stand(crowd, (100, 24)), (push, 0))
    game.advance(seconds=1)
    assert (chains.events["wall_slam"], crowd.health[0], crowd.positions[0, 0]) == (slams, 500 - 12 * slams, 132)


def test_a_dead_ball_rolls_on_and_is_removed_when_it_stops(game, crowd, chains):
    stand(crowd, (0, 0), (80, 0), health=[0, 500])
    dead = []
    crowd.died.connect(lambda mobs: dead.extend(crowd.ids[mobs]))
    crowd.shove(0, (600, 0))
    game.advance(seconds=1)
    assert (dead, crowd.ids.tolist(), chains.events["pin"]) == ([0], [1], 1)


def test_clearing_the_crowd_ends_its_chains(game, crowd, chains):
    crowd.shove(stand(crowd, (0, 0)), (600, 0))
    crowd.clear()
    game.advance(seconds=1.6)
    assert chains.events["closed"] == 1


def test_mobs_from_one_spot_spread_out_and_walk_round_walls(game, crowd, chains):
    crowd.walls = grid("....#.....", "....#.....", "....#.....", "..........", "..........")
    crowd.target = (380, 70)
    crowd.spawn([(60, 60)] * 30, speed=120, radius=10)
    for _ in range(480):
        game.step()
        assert not crowd.walls.is_solid(*crowd.positions.T).any()
    gaps = np.linalg.norm(crowd.positions[:, None] - crowd.positions, axis=2) + np.eye(30) * 99
    assert len(crowd.within(crowd.target, 90)) == 30 and np.median(gaps.min(axis=1)) > 12
    assert chains.events["ball_launched"] == 0


def test_queries_agree_with_brute_force(crowd):
    rng = np.random.default_rng(3)
    points, radii = rng.uniform(-200, 200, (300, 2)), rng.uniform(5, 20, 300)
    crowd.spawn(points, radius=radii)
    overlap = (np.linalg.norm(points[:, None] - points, axis=2) < radii[:, None] + radii) & ~np.eye(300, dtype=bool)
    assert sorted(zip(*crowd.touching(range(300)), strict=True)) == list(zip(*np.nonzero(overlap), strict=True))
    hit = [mob for mob in np.argsort(points[:, 1]) if abs(points[mob, 0]) < radii[mob] and points[mob, 1] > 0]
    assert crowd.along(Vector2.ZERO, Vector2.DOWN, 999)[0].tolist() == hit != []


def test_a_ray_stops_at_a_wall_or_the_edge():
    walls, start = grid("..#", "..."), Vector2(10, 10)
    assert walls.cast(start, Vector2.RIGHT, 500) == (86, Vector2.LEFT)
    assert walls.cast(start, Vector2.DOWN, 500) == (86, Vector2.UP)
    assert walls.cast(start, Vector2.RIGHT, 50) == (50, Vector2.ZERO)


@pytest.mark.parametrize(
    "options", [{"positions": [(math.nan, 0)]}, {"positions": [1, 2, 3]}, {"radius": 0}, {"health": [1, 2]}]
)
def test_a_bad_mob_is_refused(crowd, options):
    with pytest.raises(ValueError):
        crowd.spawn(**{"positions": [(0, 0)]} | options)
    assert crowd.count == len(crowd.radii) == 0
