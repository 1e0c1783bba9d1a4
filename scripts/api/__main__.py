"""Updates the listing of the public API, and the reference: `.venv/bin/python -m scripts.api`."""

import argparse
import json
import os
import sys
from pathlib import Path

os.environ["FOOTLIGHT_PURE"] = "1"  # Compiled modules have no annotations.

from . import checks, listing, reference

ROOT = Path(__file__).resolve().parents[2]
LISTING = ROOT / "tests" / "api_listing.txt"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.api", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and print what is wrong as JSON")
    parser.add_argument("--breaking", action="store_true", help="also store changes that break games")
    args = parser.parse_args()
    promises, pages = listing.promises(), reference.pages()
    broken, added = listing.compare(LISTING.read_text(encoding="utf-8").splitlines(), promises)
    if args.check:
        stored = {file.relative_to(ROOT).as_posix(): file.read_text("utf-8") for file in ROOT.glob("docs/api/*.md")}
        stale = sorted({name for name, _ in stored.items() ^ pages.items()})
        found = {"broken": broken, "added": added, "stale": stale}
        print(json.dumps(found | {"undocumented": checks.undocumented(), "unnameable": checks.unnameable()}))
    elif broken and not args.breaking:
        sys.exit("\n".join(["Nothing was written. Games rely on these, which are gone or changed:", *broken]))
    else:
        for name, text in {LISTING: "\n".join(promises) + "\n", **pages}.items():
            (ROOT / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
