"""Checks that a campaign's 200 levels are complete, and exits with 1 if they are not."""

import argparse
import sys
from pathlib import Path

from footlight import LoadError

from .check import problems
from .file import CAMPAIGN, read


def main(arguments: list[str] | None = None) -> int:
    """Prints each problem, or that there is none."""
    parser = argparse.ArgumentParser(prog="python -m footlight.samples.stage.campaign", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=CAMPAIGN, help="by default, the game's own")
    parser.add_argument("--list", action="store_true", help="also print what each level holds")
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
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
