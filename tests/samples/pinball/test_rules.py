"""One test or more for each part of the cabinet."""

import math
from itertools import pairwise

import pytest

from footlight import RandomStream, Vector2
from footlight.samples.pinball.rules import layout
from footlight.samples.pinball.rules.fan import hole_for
from footlight.samples.pinball.rules.far_end import CROSSING_SPEED
from footlight.samples.pinball.rules.game import MOVES, Phase
from footlight.samples.pinball.rules.rounds import BOSS_HEALTH
from footlight.testing import Game


def test_the_vacuum_turns_through_sixty_degrees(game, bench):
    vacuum = bench.play().vacuum
    game.tap("aim_left", seconds=2)
    assert math.degrees(vacuum.angle) == pytest.approx(-30)
    game.tap("aim_right", seconds=2)
    assert math.degrees(vacuum.angle) == pytest.approx(30)
    game.tap("aim_left")
    assert 29 < math.degrees(vacuum.angle) < 30


def test_twenty_holes_lie_on_a_half_circle_that_faces_the_player():
    offsets = [hole - layout.HOLE_CENTRE for hole in layout.HOLES]
    assert [offset.length() for offset in offsets] == pytest.approx([layout.HOLE_RADIUS] * 20)
    assert offsets[0] == pytest.approx(-offsets[-1])
    assert all(offset.y < 0 for offset in offsets[1:-1])
    assert [hole_for(math.radians(degrees + 0.5)) for degrees in range(-30, 30)] == sorted([*range(20)] * 3)
    assert hole_for(layout.MAX_ANGLE) == 19


@pytest.mark.parametrize("degrees", [-29, -14, 1, 22])
def test_the_open_hole_blows_a_distant_ghost_to_the_nozzle(game, bench, degrees):
    rules = bench.play()
    rules.vacuum.angle, rules.vacuum.suction.strength = math.radians(degrees), 0
    ghost = bench.lone_ghost(layout.HOLES[hole_for(rules.vacuum.angle)])
    game.press("vacuum")
    game.advance_until(lambda: rules.vacuum.held is ghost, seconds=2)
    assert rules.fan.open_hole == hole_for(rules.vacuum.angle)


@pytest.mark.parametrize("missing", ["blower", "aim"])
def test_without_the_right_hole_a_distant_ghost_stays_distant(game, bench, missing):
    rules = bench.play()
    if missing == "blower":
        rules.fan.blower.strength = 0
    else:
        rules.vacuum.angle = -layout.MAX_ANGLE
    ghost = bench.lone_ghost(layout.HOLES[10])
    game.tap("vacuum", seconds=2)
    assert ghost.position.distance_to(layout.HOLES[10]) < 40


def test_at_intervals_the_fan_blows_ghosts_away_from_the_player(game, bench):
    rules = bench.play()
    ghost = bench.lone_ghost((0, -260))
    game.advance_until(lambda: bench.events["scattered"] == 1)
    assert ghost.linear_velocity.length() < 10
    game.press("vacuum")
    game.advance(0.7)
    assert ghost.linear_velocity.y < -100
    assert not rules.fan.blower.enabled
    assert game.advance_until(lambda: bench.events["scattered"] == 2) == pytest.approx(7 - 0.7)


def test_suction_falls_with_the_square_of_the_distance(game, bench):
    rules = bench.play()
    rules.fan.blower.strength = 0
    ghost, gains = bench.lone_ghost((0, -300)), []
    game.press("vacuum")
    game.step(3)
    for distance in (80, 160, 320):
        ghost.position, ghost.linear_velocity = rules.vacuum.mouth + Vector2(0, -distance), (0, 0)
        game.step()
        gains.append(ghost.linear_velocity.y)
    assert gains[0] > 0
    assert gains == pytest.approx([gains[0], gains[0] / 4, gains[0] / 16], rel=0.01)


def test_the_magnet_locks_one_ghost_and_carries_it(game, bench):
    rules = bench.play()
    first = bench.catch()
    second = rules.ghosts[1]
    second.position, second.linear_velocity = rules.vacuum.mouth + Vector2(60, -20), (-200, 50)
    game.tap("aim_right", seconds=0.4)
    assert rules.vacuum.held is first
    assert first.position == pytest.approx(rules.vacuum.mouth, abs=0.01)
    assert (bench.events["ghost_caught"], second.freeze) == (1, False)


def test_the_magnet_is_off_unless_the_button_is_held(game, bench):
    rules = bench.play()
    bench.lone_ghost(rules.vacuum.mouth)
    game.advance(0.5)
    assert rules.vacuum.held is None


def test_the_kicker_has_one_speed_whatever_came_before(game, bench):
    rules, shots = bench.play(), []
    rules.ghost_kicked.connect(lambda ghost: shots.append(ghost.linear_velocity.rotated(-rules.vacuum.angle)))
    for seconds, turning in [(0.02, "aim_left"), (0.3, "aim_right"), (2, "aim_right")]:
        bench.catch()
        game.press(turning)
        game.advance(seconds)
        game.release("vacuum", turning)
        game.advance(0.3)
    assert [tuple(shot) for shot in shots] == [pytest.approx((0, -1250), abs=1e-6)] * 3


def on_the_playfield(point):
    corners = layout.RIGHT_WALL
    inside = all((end - start).cross(point.abs() * (1, -1) - start) < 0 for start, end in pairwise(corners))
    return inside and point.y > layout.HATCH_Y


@pytest.mark.parametrize("degrees", range(-30, 31, 5))
def test_a_kicked_ghost_never_passes_a_wall_or_a_shut_hatch(game, bench, degrees):
    rules = bench.play()
    rules.vacuum.angle = math.radians(degrees)
    ghost = bench.catch()
    for hatch in rules.hatches:
        hatch.close()
    game.release("vacuum")
    farthest = 0
    for _ in range(120):
        game.step()
        farthest = min(farthest, ghost.y)
        assert on_the_playfield(ghost.position)
    assert farthest < -500


def test_a_catch_opens_one_hatch_for_a_limited_time(game, bench):
    rules = bench.play()
    assert not any(hatch.is_open for hatch in rules.hatches)
    bench.catch()
    (hatch,) = (hatch for hatch in rules.hatches if hatch.is_open)
    assert game.advance_until(lambda: not hatch.is_open) == pytest.approx(rules.round.hatch_seconds, abs=0.02)
    assert bench.events["hatch_timed_out"] == 1


def test_sensors_see_a_ghost_enter_and_leave_and_then_the_hatch_shuts(game, bench):
    rules, seen = bench.play(), []
    ghost = bench.catch()
    hatch = next(hatch for hatch in rules.hatches if hatch.is_open)
    hatch.ghost_entered.connect(lambda ghost: seen.append(("in", ghost)))
    hatch.ghost_left.connect(lambda ghost, far: seen.append(("out", ghost, far)))
    rules.vacuum.angle = layout.bearing(hatch.position)
    game.step()
    game.release("vacuum")
    game.advance(1)
    assert seen[:2] == [("in", ghost), ("out", ghost, True)]
    assert (ghost.trapped, hatch.is_open, rules.score, bench.events["hatch_timed_out"]) == (True, False, 100, 0)


def test_a_hatch_never_shuts_on_a_ghost(game, bench):
    hatch = bench.play().hatches[1]
    hatch.open(4)
    ghost = bench.lone_ghost((0, layout.HATCH_Y - 5))
    game.advance_until(lambda: not hatch.is_open)
    assert ghost.trapped
    assert bench.events["hatch_timed_out"] == 0


@pytest.mark.parametrize(
    ("speed", "crosses"), [(100, False), (CROSSING_SPEED * 0.9, False), (CROSSING_SPEED * 1.25, True)]
)
def test_only_a_fast_ghost_crosses_the_ridge(game, bench, speed, crosses):
    bench.play("bonus")
    ghost = bench.lone_ghost((0, layout.RIDGE_FOOT + 5), (0, -speed))
    game.advance(1.5)
    assert ghost.trapped == crosses
    assert crosses or ghost.y > layout.RIDGE_FOOT


def test_no_ghost_scores_by_drifting_even_with_every_hatch_open(game, bench):
    rules = bench.play("bonus")
    rules.clock_ticks = layout.ticks(100)
    game.advance(45)
    assert bench.events["scattered"] == 6
    assert rules.score == 0


def test_the_platform_holds_ghosts_until_it_tips_up(game, bench):
    rules = bench.play("bonus")
    ghost = bench.lone_ghost((0, -300))
    bench.shoot_through(rules.hatches[0], ghost)
    game.advance(5)
    assert rules.hatches[0].is_open
    assert ghost.y == pytest.approx(layout.BACK_Y + layout.GHOST_RADIUS, abs=1)
    rules.start()
    assert rules.platform.tipped
    assert bench.wait_for(Phase.READY) < 4
    assert not any(ghost.trapped or ghost.y < layout.RIDGE_FOOT for ghost in rules.ghosts)


@pytest.mark.parametrize("seed", range(8))
def test_a_heap_of_ghosts_never_jams_on_the_way_out(game, bench, seed):
    chance, game.tree.seed = RandomStream(seed), seed
    middle = chance.choice([-215, -107.5, 0, 215])
    for ghost in bench.rules.ghosts:
        ghost.position = (middle + (ghost.number % 3 - 1) * 53, layout.BACK_Y + 27 + ghost.number // 3 * 53)
    bench.rules.start()
    assert bench.wait_for(Phase.READY) < 6


def test_the_boss_opens_and_shuts_hatches_at_random(make_bench):
    def openings(seed):
        with Game(seed=seed) as game:
            rules, log = make_bench(game).play(title="BOSS"), []
            for hatch in rules.hatches:
                hatch.shut.connect(lambda hatch=hatch: log.append((hatch.x, hatch.window)))
            game.advance(16)
            return log

    first = openings(1)
    assert {x for x, _ in first} == set(layout.HATCH_XS)
    assert len({window for _, window in first}) > 3
    assert first == openings(1) != openings(2)


def test_the_boss_is_hurt_through_its_hatches_and_outlasts_one_table(game, bench):
    rules = bench.play(title="BOSS")
    bench.catch()
    assert all(hatch.window != layout.ticks(rules.round.hatch_seconds) for hatch in rules.hatches)
    rules.start()
    game.release("vacuum")
    bench.play(title="BOSS")
    bench.clear_table()
    clock = rules.clock_ticks
    assert (rules.boss_health, rules.flow.state) == (BOSS_HEALTH - 6, Phase.RESET)
    bench.wait_for(Phase.PLAY)
    assert rules.clock_ticks == clock
    bench.clear_table()
    assert (bench.events["boss_hit"], rules.flow.state) == (BOSS_HEALTH, Phase.WON)


def test_the_flow_is_one_state_machine(game, bench):
    rules, phases = bench.rules, []
    rules.flow.changed.connect(lambda _, new: phases.append(new.name))
    bench.play()
    bench.clear_table()
    bench.wait_for(Phase.PLAY)
    rules.clock_ticks = 3
    game.advance(1)
    assert " ".join(phases) == "RESET READY PLAY CLEARED RESET READY PLAY LOST"
    assert set(MOVES) == set(Phase)
    with pytest.raises(ValueError, match="cannot go"):
        rules.flow.go(Phase.WON)


def test_arcade_pays_for_a_streak_and_for_time_left(game, bench):
    rules = bench.play()
    bench.clear_table()
    assert rules.time_bonus == 20 * rules.seconds_left > 0
    assert rules.score == 100 + 200 + 300 + 400 + 500 + 500 + rules.time_bonus
    bench.wait_for(Phase.PLAY)
    bench.catch()
    game.advance_until(lambda: bench.events["hatch_timed_out"])
    assert rules.streak == 0


def test_survival_refills_the_table_and_each_ghost_buys_less_time(game, bench):
    rules, gains = bench.play("survival"), []
    before = [0]
    for hatch in rules.hatches:
        hatch.ghost_entered.connect(lambda _: before.append(rules.clock_ticks))
    rules.ghost_trapped.connect(lambda *_: gains.append(rules.clock_ticks - before[-1]))
    for _ in range(2):
        bench.clear_table()
        bench.wait_for(Phase.PLAY)
    assert len(gains) == 12
    assert gains[0] > gains[5] > gains[11] > layout.ticks(2)
    assert bench.events["game_won"] == 0


def test_the_bonus_round_is_free_shots(game, bench):
    rules = bench.play(title="BONUS")
    bench.shoot_through(rules.hatches[2], bench.lone_ghost((0, -300)))
    game.advance(1)
    assert all(hatch.is_open for hatch in rules.hatches)
    bench.wait_for(Phase.CLEARED, seconds=20)
    bench.wait_for(Phase.PLAY)
    assert (rules.round.title, rules.score, bench.events["game_lost"]) == ("ROUND 3", 250, 0)


def test_the_operators_seconds_reach_the_clock_and_the_hatch(bench):
    bench.rules.extra_clock_seconds, bench.rules.extra_hatch_seconds = 15, 2.5
    rules = bench.play()
    assert rules.seconds_left == 70 + 15
    bench.catch()
    assert max(hatch.window for hatch in rules.hatches) == layout.ticks(5 + 2.5)
