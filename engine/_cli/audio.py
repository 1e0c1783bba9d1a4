"""`footlight audio`: audit, repair and pitch."""

import argparse
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from footlight import audio

from .._core.errors import FootlightError
from . import audio_report


def add_parser(subparsers: Any) -> None:
    """Adds the `audio` command."""
    parser = subparsers.add_parser("audio", help="measure, repair and pitch sounds")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], int], summary: str) -> Any:
        def guarded(args: argparse.Namespace) -> int:
            try:
                return run(args)
            except audio.SoundError as error:
                raise FootlightError(str(error)) from None

        added = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        added.set_defaults(run=guarded)
        return added

    audit = command("audit", _audit, "measure levels, clipping, late starts and peaks")
    repair = command("repair", _repair, "write copies that start on time, are unclipped and equally loud")
    repair.add_argument("--out", required=True, metavar="DIR", help="where the copies go, in the same folder structure")
    repair.add_argument("--lufs", type=float, default=-20.0, help="level of each clip's loudest 400 ms (default: -20)")
    for each in (audit, repair):
        each.add_argument("path", metavar="PATH", help="a sound, or a folder of them")
        each.add_argument("--json", action="store_true", help="print JSON in place of the table")
        each.add_argument("--plot", metavar="PICTURE", help="draw every file's level, as a PNG")

    pitch = command("pitch", _pitch, "shift pitch and keep length")
    pitch.add_argument("input", metavar="IN")
    pitch.add_argument("output", metavar="OUT")
    pitch.add_argument("--semitones", type=float, required=True, metavar="N", help="from -24 to 24")
    pitch.add_argument(
        "--formants",
        choices=("keep", "move"),
        default="keep",
        help="keep them for the same speaker on another note (the default), or move them for a larger or smaller one",
    )


def _progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"\r{done} of {total} files" if done < total else "\r\x1b[K", end="", file=sys.stderr, flush=True)


def _conclude(args: argparse.Namespace, audits: dict[str, audio.Audit], unreadable: tuple[str, ...]) -> int:
    for message in unreadable:
        print(message, file=sys.stderr)
    if args.plot:
        audio_report.plot(audits).save(args.plot)
    return 1 if unreadable else 0


def _audit(args: argparse.Namespace) -> int:
    found = audio.audit(args.path, progress=_progress)
    if args.json:
        print(json.dumps(found.as_dict(), indent=1))
    elif found.files:
        print(*audio_report.files(found), "", *audio_report.histogram(found), "", sep="\n")
        print(*audio_report.totals({"total": found}), sep="\n")
    return _conclude(args, {"level": found}, found.unreadable)


def _repair(args: argparse.Namespace) -> int:
    before, after = audio.repair(args.path, args.out, lufs=args.lufs, progress=_progress)
    if args.json:
        print(json.dumps({"version": 1, "before": before.as_dict(), "after": after.as_dict()}, indent=1))
    elif after.files:
        print(*audio_report.totals({"before": before, "after": after}), sep="\n")
        for file in after.files:
            if file.level < args.lufs - 1 and "silent" not in file.faults:
                print(f"{file.path} stays at {file.level:.1f} LUFS: louder would take over 12 dB of limiting.")
    return _conclude(args, {"before": before, "after": after}, before.unreadable)


def _pitch(args: argparse.Namespace) -> int:
    audio.shift_file(
        Path(args.input), Path(args.output), args.semitones, formant=0 if args.formants == "keep" else None
    )
    return 0
