"""The generated cave: the same for everyone, for ever, and flyable."""

import hashlib
import os
import subprocess
import sys
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise

import pytest

from footlight.samples.cave.rules.cave import PASS, ROOM, Cave, Kind, sector_at, sector_start
from footlight.samples.cave.rules.days import parse_day
from footlight.samples.cave.rules.flight import Flight
from footlight.samples.cave.rules.pilot import key_toward
from footlight.samples.cave.rules.ship import Ship

YEAR = [date(2028, 1, 1) + timedelta(day) for day in range(366)]
DAYS = [pytest.param(YEAR[::46], id="some"), pytest.param(YEAR, id="366", marks=pytest.mark.slow)]
ROOMS = sector_start(11) // ROOM + 1
PINNED = {
    "1970-01-01": "f50eb190c4fa1e79",
    "2026-01-01": "4ccde08b684d4346",
    "2026-12-25": "6b6672e59e77a074",
    "2028-02-29": "4c7c5760c0205999",
    "9999-12-31": "fca397d777965b61",
}


def rooms(day, count=ROOMS, **options):
    cave = Cave(day, **options)
    return [cave.room(index) for index in range(count)]


def numbers(value):
    return [number for each in value or () for number in numbers(each)] if not isinstance(value, int) else [int(value)]


def spelt(rooms):
    return ",".join(map(str, numbers(rooms))).encode()


def without_labels(room):
    return room._replace(coins=tuple(c._replace(kind=Kind.AMMO) if c.kind is Kind.RUBY else c for c in room.coins))


@pytest.mark.parametrize("day", PINNED)
def test_no_release_moves_a_rock(day):
    assert hashlib.sha256(spelt(rooms(parse_day(day), 240))).hexdigest()[:16] == PINNED[day]


@pytest.mark.parametrize("days", DAYS)
def test_lasers_change_nothing_but_labels(days):
    early = sector_start(4) // ROOM + 1
    for day in days:
        lit, dark = rooms(day), rooms(day, lasers=False)
        assert spelt(lit) != spelt(dark) == spelt([*map(without_labels, lit)])
        assert spelt(lit[:early]) == spelt(dark[:early])


@pytest.mark.parametrize("days", DAYS)
def test_both_passes_of_every_boulder_can_be_flown_with_the_keys(days):
    """From the middle of the cave before the chamber, to beyond it, touching nothing."""
    flown = 0
    for day in days:
        cave = Cave(day)
        for room in filter(lambda room: room.boulder, map(cave.room, range(ROOMS))):
            boulder = room.boulder
            assert sector_at(boulder.x - boulder.radius) >= 4
            assert not room.hazards
            for side in (-1, 1):
                ship = Ship(room.left - 40, sum(cave.walls_at(room.left - 40)) / 2)
                while ship.x < room.left + ROOM + 40:
                    if -220 < ship.x - boulder.x < boulder.radius:
                        goal = boulder.y + side * (boulder.radius + PASS / 2)
                    else:
                        goal = sum(cave.walls_at(ship.x + 40)) / 2
                    assert not ship.fly(cave, key_toward(goal - ship.y, ship.climb)), (day, boulder, side)
                    assert not ship.touches(boulder), (day, boulder, side)
                    assert ship.x != boulder.x or (ship.y - boulder.y) * side > boulder.radius
                flown += 1
    assert flown > 60 * len(days)


def test_a_ruby_is_the_first_ammunition_coin_past_the_cursor():
    coins = [coin for room in rooms(YEAR[0]) for coin in room.coins if coin.kind in (Kind.AMMO, Kind.RUBY)]
    rubies = [coin.x for coin in coins if coin.kind is Kind.RUBY]
    assert rubies[0] == min(coin.x for coin in coins if coin.x >= 18_000)
    for last, ruby in pairwise(rubies):
        assert ruby - last >= 5300
        assert not [coin for coin in coins if last + 6500 <= coin.x < ruby]


def test_distance_alone_scores_233_at_sector_4():
    flight = Flight(YEAR[0])
    flight.ship.x = sector_start(4)
    assert flight.score == 233
    for sector in range(2, 30):
        assert (sector_at(sector_start(sector) - 1), sector_at(sector_start(sector))) == (sector - 1, sector)


def test_the_cave_is_integers_that_join_up_and_stay_on_the_screen():
    for day in YEAR[:3]:
        for room, after in pairwise(rooms(day, 400)):
            assert (room.ceiling[-1], room.floor[-1]) == (after.ceiling[0], after.floor[0])
            assert all(0 < top < bottom - 150 < 570 for top, bottom in zip(room.ceiling, room.floor, strict=True))
            things = (*room.coins, *room.hazards, room.boulder or ())
            assert all(isinstance(number, int) for each in (room.ceiling, room.floor, *things) for number in each)


@pytest.mark.parametrize("text", ["", "today", "2026-02-30", "2026-13-01", "20260101", "2026-1-1", "0000-01-01"])
def test_what_is_no_day_is_refused(text):
    with pytest.raises(ValueError, match=f'"{text}"'):
        parse_day(text)


@pytest.mark.parametrize("zone", ["EAST-14", "WEST+12"])  # At any hour, one of them has another date than UTC.
def test_today_is_in_utc(zone):
    code = "from footlight.samples.cave.rules.days import today; print(today())"
    before = datetime.now(UTC).date()
    printed = subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"TZ": zone}, text=True)
    assert parse_day(printed.strip()) in (before, datetime.now(UTC).date())
