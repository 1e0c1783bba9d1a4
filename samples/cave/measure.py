"""Flies many days by autopilot, and prints how the laser plays: `python -m footlight.samples.cave.measure`."""

import argparse
import math
import statistics
import sys
from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import pairwise

from .rules.cave import PIXELS_A_POINT, ROOM, sector_at
from .rules.flight import MAX_SHIELD, TICKS, Flight
from .rules.pilot import Pilot
from .rules.ship import SPEED

FIRST_DAY = date(2026, 1, 1)
FRAMES = 12_000  # into sector 7
GAP_DAYS = 20


@dataclass
class Log:
    """What happened in one flight."""

    counts: Counter[str] = field(default_factory=Counter)
    lasers: list[int] = field(default_factory=list)  # the distance at which each began


def fly(day: date, *, lasers: bool) -> Log:
    """FRAMES ticks. The shield is kept full, so that all flights are as long and their hits compare."""
    flight, log = Flight(day, lasers=lasers), Log()
    pilot, ship, counts = Pilot(flight), flight.ship, log.counts
    touched, burst = set(), set()
    passed = []
    for _ in range(FRAMES):
        flight.step(pilot.decide())
        for event, x, _y in flight.events:
            counts[event] += 1
            flight.shield = MAX_SHIELD
            if event == "laser_started":
                log.lasers.append(ship.x)
            elif event == "boulder_ignited":
                touched.add(x)
            elif event == "boulder_burst":
                burst.add(x)
        if flight.laser:
            counts["laser_frames"] += 1
            if (boulder := flight.cave.room(ship.x // ROOM).boulder) and boulder.x == ship.x:
                passed.append(boulder.x)
    burst |= {boulder.x for boulder in flight.burning}
    counts.update(passed=len(passed), broken=len(touched & burst & {*passed}))
    counts.update(touched=len(touched), touched_broken=len(touched & burst))
    return log


def figures(days: int) -> list[tuple[str, float, float, float]]:
    """Each figure's name and value, and the ends of its aim."""
    lit, dark = [], []
    for number in range(days):
        lit.append(fly(FIRST_DAY + timedelta(number), lasers=True))
        dark.append(fly(FIRST_DAY + timedelta(number), lasers=False))
        if sys.stderr.isatty():
            print(f"day {number + 1} of {days}", end="\r", file=sys.stderr)
    on, off = (sum((log.counts for log in logs), Counter[str]()) for logs in (lit, dark))
    gaps: dict[bool, list[float]] = {False: [], True: []}
    for log in lit[:GAP_DAYS]:
        for first, second in pairwise(log.lasers):
            gaps[sector_at(second) > 4].append((second - first) / SPEED / TICKS)
    early, deep = (statistics.median(gaps[deeper] or [math.nan]) for deeper in (False, True))
    first_laser = statistics.median(log.lasers[0] // PIXELS_A_POINT if log.lasers else math.inf for log in lit)
    hits, hits_without = on["shield_hit"], off["shield_hit"]

    def percent(part: int, whole: int) -> float:
        return 100 * part / whole if whole else math.nan

    return [
        ("seconds between lasers in sector 4, median", early, 15, 25),
        ("seconds between lasers deeper, median", deep, 28, 40),
        ("distance score at the first laser, median", first_laser, 290, 390),
        (
            f"% of {on['passed']} boulders passed with the laser on that break",
            percent(on["broken"], on["passed"]),
            50,
            100,
        ),
        (f"% of {on['touched']} touched boulders that break", percent(on["touched_broken"], on["touched"]), 100, 100),
        ("% of frames with the laser on", percent(on["laser_frames"], days * FRAMES), 1, 7),
        (
            f"% fewer shield hits with the laser ({hits} against {hits_without})",
            percent(hits_without - hits, hits_without),
            0,
            10,
        ),
    ]


def main() -> int:
    """Prints the figures, and returns 1 if one is outside its aim."""
    parser = argparse.ArgumentParser(prog="python -m footlight.samples.cave.measure", description=__doc__)
    parser.add_argument("--days", type=int, default=200, help=f"how many, from {FIRST_DAY} (default: 200)")
    days = parser.parse_args().days
    if not 0 < days <= 100_000:
        parser.error("--days runs from 1 to 100000")
    missed = False
    for name, value, low, high in figures(days):
        inside = low <= value <= high
        missed |= not inside
        print(f"{name:<62}{value:7.1f}   aim {low:g} to {high:g}{'' if inside else '   MISSED'}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
