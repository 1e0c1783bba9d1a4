"""The rules, with no tree."""

import copy
from collections import Counter
from datetime import date

import pytest

from footlight import RandomStream, hash_int
from footlight.samples.cave import measure
from footlight.samples.cave.rules.cave import Cave, Kind, Thing
from footlight.samples.cave.rules.flight import BURN_TICKS, MAX_SHIELD, POINTS, Flight, Shot
from footlight.samples.cave.rules.pilot import Pilot
from footlight.samples.cave.rules.ship import Controls

DAY = date(2026, 1, 2)
IDLE, FIRE, BOMB = Controls(), Controls(fire=True), Controls(bomb=True)


@pytest.fixture
def flight():
    """In a straight and empty cave, at a height of 370."""
    flight = Flight(DAY)
    flight.cave.walls_at = lambda x: (100, 640)
    flight.coins.clear()
    flight._entered = 10**6
    return flight


def run(flight, ticks, controls=IDLE):
    events = Counter()
    for _ in range(ticks):
        flight.step(controls() if callable(controls) else controls)
        events.update(event for event, _, _ in flight.events)
    return events


def give_ruby(flight):
    flight.coins.append(Thing(flight.ship.x + 5, int(flight.ship.y), 26, Kind.RUBY))


def test_the_ship_reaches_full_climb_and_stops_in_a_tenth_of_a_second(flight):
    run(flight, 6, Controls(-4))
    assert flight.ship.climb == -6
    run(flight, 6)
    assert flight.ship.climb == 0


def test_the_laser_lasts_two_seconds_and_reaches_the_rock(flight):
    flight.cave.walls_at = lambda x: (100, 640) if x < 900 else (400, 640)
    flight.hazards = [behind := Thing(1000, 370, 22, Kind.MINE)]
    give_ruby(flight)
    assert run(flight, 120)["laser_started"] == 1
    assert flight.laser and 900 <= flight.beam_end < 920
    run(flight, 1)
    assert not flight.laser and flight.hazards == [behind]


@pytest.mark.parametrize("kind", [Kind.CRYSTAL, Kind.MINE, Kind.SHELL])
def test_what_is_in_line_goes_at_once_and_pays_as_for_a_bullet(flight, kind):
    flight.hazards = [aside := Thing(500, 430, 22, Kind.MINE)]
    if kind is Kind.SHELL:
        flight.shells.append(Shot(600, 370, 0, 0))
    else:
        flight.hazards.append(Thing(600, 370, 22, kind))
    shooting = copy.deepcopy(flight)
    give_ruby(flight)
    run(flight, 1)
    run(shooting, 40, FIRE)
    assert flight.bonus == shooting.bonus == POINTS[kind]
    assert (flight.hazards, flight.shells) == ([aside], [])


def test_a_graze_of_one_step_breaks_a_boulder(flight):
    flight.boulders = [boulder := Thing(800, 370 + 68, 60, Kind.BOULDER)]
    give_ruby(flight)
    assert run(flight, 1)["boulder_ignited"] == 1
    flight.ship.y = 200.0
    assert not run(flight, BURN_TICKS - 1) and flight.boulders == [boulder] and flight.beam_end > 900
    assert run(flight, 1)["boulder_burst"] == 1 and not flight.boulders


def test_a_boulder_stops_the_beam_and_bursts_though_the_laser_has_ended(flight):
    flight.boulders, flight.hazards = [Thing(500, 370, 60, Kind.BOULDER)], [Thing(700, 370, 22, Kind.MINE)]
    flight.laser = 2
    run(flight, 1)
    assert flight.beam_end == 440
    assert run(flight, BURN_TICKS) == {"boulder_burst": 1}


def test_bullets_spark_off_a_boulder_and_a_bomb_breaks_one(flight):
    flight.boulders = [Thing(400, 370, 60, Kind.BOULDER), second := Thing(520, 250, 60, Kind.BOULDER)]
    assert run(flight, 20, FIRE)["sparked"] == 1 and len(flight.boulders) == 2
    events = run(flight, 5, BOMB)
    assert (events["bombed"], events["boulder_burst"], flight.boulders, flight.bombs) == (1, 1, [second], 1)


def test_a_shot_mine_drops_a_kit_into_its_own_list(flight):
    x = next(x for x in range(400, 500) if hash_int("kit", x, 370) % 4 == 0)
    flight.hazards, flight.shield = [Thing(x, 370, 22, Kind.MINE)], 2
    run(flight, 30, FIRE)
    assert (flight.kits, flight.coins) == ([Thing(x, 370, 26, Kind.KIT)], [])
    assert run(flight, 80)["repair_kit"] == 1 and flight.shield == 3


def test_the_autopilot_wins_with_every_mechanic_and_leaves_the_cave_and_memory_as_they_were():
    flight = Flight(DAY)
    events = run(flight, 19_000, Pilot(flight).decide)
    assert flight.won and events["game_won"] == 1
    wanted = "coin ammo_taken laser_started boulder_ignited boulder_burst shield_hit repair_kit bombed sparked"
    assert all(events[name] for name in f"{wanted} mine_destroyed shell_destroyed crystal_destroyed".split())
    untouched = Cave(DAY, lasers=False)
    untouched.room(max(flight.cave.rooms))
    assert {name: each.state for name, each in flight.cave.streams.items()} == {
        name: each.state for name, each in untouched.streams.items()
    }
    assert len(flight.cave.rooms) <= 6
    assert len(flight.coins + flight.hazards + flight.boulders + flight.kits + flight.shells + flight.bullets) < 50


def test_idle_play_and_random_keys_lose():
    dice = RandomStream("keys")
    for day in range(1, 6):
        idle, mashing = Flight(date(2026, 3, day)), Flight(date(2026, 3, day))
        run(idle, 6000)
        for _ in range(400):
            run(mashing, 15, Controls(dice.choice((-4, 0, 4)), dice.randf() < 0.5, dice.randf() < 0.1))
        assert idle.shield == mashing.shield == 0 and max(idle.sector, mashing.sector) <= 4


@pytest.mark.parametrize("wait", range(6))
def test_the_autopilot_takes_a_fifth_of_a_second_to_react(flight, wait):
    pilot = Pilot(flight)
    run(flight, 30 + wait, pilot.decide)
    flight.coins.append(Thing(flight.ship.x + 400, 250, 26, Kind.RUBY))
    steering = []
    for _ in range(20):
        flight.step(controls := pilot.decide())
        steering.append(controls.steer)
    assert not any(steering[:12]) and steering[-1] < 0 and flight.shield == MAX_SHIELD


@pytest.mark.slow
def test_the_measured_figures_are_inside_their_aims():
    assert [figure for figure in measure.figures(200) if not figure[2] <= figure[1] <= figure[3]] == []
