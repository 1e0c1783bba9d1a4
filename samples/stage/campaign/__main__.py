"""Checks that a campaign's 200 levels are complete, and exits with 1 if they are not."""

import argparse
import sys
from pathlib import Path

from footlight import LoadError

from .check import problems
from .file import CAMPAIGN, read
from .levels import Campaign
from .run_through import run_through


def main(arguments: list[str] | None = None) -> int:
    """Prints each problem, or that there is none."""
    parser = argparse.ArgumentParser(prog="python -m footlight.samples.stage.campaign", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=CAMPAIGN, help="by default, the game's own")
    parser.add_argument("--list", action="store_true", help="also print what each level holds")
    parser.add_argument("--play", type=int, metavar="SEED", help="then have the autopilot win every level, undrawn")
    options = parser.parse_args(arguments)
    try:
        campaign = read(options.file)
    except LoadError as error:
        print(error, file=sys.stderr)
        return 1
    for level in campaign.levels if options.list else ():
        holds = level.game or " ".join((*level.sequence, *level.pattern))
        print(f"{level.id}\t{level.name}\t{level.kind}\t{holds}\t{level.scene.id if level.scene else ''}")
    found = problems(campaign)
    for problem in found:
        print(f"{campaign.path}: {problem}", file=sys.stderr)
    print(f"Checked {len(campaign.levels)} levels: {len(found) or 'no'} problem{'s' * (len(found) != 1)}.")
    return 1 if found or (options.play is not None and not _play(campaign, options.play)) else 0


def _play(campaign: Campaign, seed: int) -> bool:
    visits = []
    for visit in run_through(campaign, seed):
        visits.append(visit)
        verdict = "*" * visit.stars or "not won"
        print(f"{visit.level.id}\t{verdict}\t{visit.ticks / 60:.0f} s\t{visit.losses} lost", flush=True)
    won, losses = sum(visit.stars > 0 for visit in visits), sum(visit.losses for visit in visits)
    hours = sum(visit.ticks for visit in visits) / 60**3
    print(f"Won {won} of {len(campaign.levels)} levels in {hours:.1f} hours of play, and lost {losses} tries.")
    return won == len(campaign.levels)


if __name__ == "__main__":
    sys.exit(main())
