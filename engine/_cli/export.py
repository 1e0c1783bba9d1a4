"""`footlight export`."""

import argparse
import sys
from pathlib import Path
from typing import Any


def add_parser(subparsers: Any) -> None:
    """Adds the command."""
    summary = "make a folder that plays a project without Python"
    parser = subparsers.add_parser("export", help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
    parser.set_defaults(run=_run)
    add = parser.add_argument
    add("project", metavar="DIR", help="the folder that has footlight.toml or project.godot")
    add("--out", required=True, metavar="DIR", help="a new or empty folder, or an earlier export")
    add("--include", action="append", default=[], metavar="MODULE", help="also take this package, with all its parts")
    add("--exclude", action="append", default=[], metavar="PATTERN", help="leave out these files, such as '*.psd'")


def _run(args: argparse.Namespace) -> int:
    from .exporting import export

    project, out = (Path(text).expanduser().absolute() for text in (args.project, args.out))
    program = export(project, out, args.include, args.exclude, say=lambda text: print(text, file=sys.stderr))
    size = sum(file.lstat().st_size for file in program.parent.rglob("*") if not file.is_dir())
    print(f"Exported {program} ({size / 1e6:.0f} MB with its folder). Ship the whole folder.")
    return 0
