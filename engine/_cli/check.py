"""`footlight check`."""

import argparse
import os
from pathlib import Path
from typing import Any

from .._scenefile.problems import Place


def add_parser(subparsers: Any) -> None:
    """Adds the command."""
    summary = "check scenes, resources, projects and shaders without running scripts"
    parser = subparsers.add_parser("check", help=summary, description=f"{summary.capitalize()}.")
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a file, or a folder to search")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    """Prints `file:line: message` for each problem. Returns 1 if any is more than a note."""
    from .._scenefile.checking import Checker

    checker, here = Checker(), Path.cwd()
    problems = checker.run(Path(os.path.normpath(here / path)) for path in args.paths)
    for problem in problems:
        path, line = problem.place
        print(problem._replace(place=Place(path.relative_to(here) if path.is_relative_to(here) else path, line)))
    notes = sum(problem.note for problem in problems)
    counts = _count(len(checker.done), "file"), _count(len(problems) - notes, "problem"), _count(notes, "note")
    print("Checked {}: {}, {}.".format(*counts))
    return int(len(problems) > notes)


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'s' * (number != 1)}"
