"""`footlight play`."""

import argparse
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .._app.games import Startup, find_game
from .._app.loop import Loop, Options
from .._app.video import SUFFIXES
from .._core.errors import FootlightError

_MAX_SIDE = 16_384


def add_parser(subparsers: Any) -> None:
    """Adds the `play` command."""
    summary = "play a sample, a project, a scene or a script"
    parser = subparsers.add_parser("play", help=summary, description=f"{summary.capitalize()}.")
    parser.epilog = "A game's own options, such as the cave's --date, follow its name."
    parser.set_defaults(run=_run, others=[], refuse=parser.error)
    add = parser.add_argument
    add("game", nargs="?", default="launcher", metavar="ID|FOLDER|SCENE|FILE.py", help="default: the launcher")
    add("--headless", action="store_true", help="no window or sound device; one 1/60 s step a frame, at full speed")
    add("--no-draw", action="store_true", help="as --headless, and without OpenGL")
    add("--no-watch", action="store_true", help="do not reload the game's files when they are saved")
    add("--inspect", action="store_true", help="start with the inspector open; F12 opens and closes it")
    add("--frames", type=_count, metavar="N", help="stop after this many frames")
    add("--seed", type=_seed, metavar="N", help="for the random streams (default: random in a window, else 0)")
    add("--size", type=_size, metavar="WxH", help="of the window or the picture, such as 1920x1080")
    add("--autopilot", action="store_true", help="let the game play itself; no save changes")
    add("--screenshot", type=_output(".png", ".webp", ".jpg", ".jpeg", ".gif"), metavar="F", help="save the last frame")
    add("--video", type=_output(*SUFFIXES), metavar="F", help="save every frame, at 60 a second")
    add("--wav", type=_output(".wav", ".flac", ".ogg"), metavar="F", help="save the mix")
    add("--report", type=_output(), metavar="F", help="save frame times, event counts and the state's hash, as JSON")
    add("--record", type=_output(), metavar="F", help="save the inputs and the seed as a replay")
    add("--replay", type=lambda text: Path(text).expanduser(), metavar="F", help="play a replay; no save changes")


def _count(text: str) -> int:
    if not re.fullmatch(r"\d{1,15}", text) or not int(text):
        raise argparse.ArgumentTypeError(f'expected a whole number above 0, not "{text}"')
    return int(text)


def _seed(text: str) -> int:
    if not re.fullmatch(r"-?\d{1,20}", text):
        raise argparse.ArgumentTypeError(f'expected a whole number of up to 20 digits, not "{text}"')
    return int(text)


def _size(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"\s*(\d{1,9})\s*[xX\N{MULTIPLICATION SIGN}]\s*(\d{1,9})\s*", text)
    if not sides or not all(0 < int(side) <= _MAX_SIDE for side in sides.groups()):
        raise argparse.ArgumentTypeError(f'expected WxH such as 1280x720, each from 1 to {_MAX_SIDE}, not "{text}"')
    return int(sides[1]), int(sides[2])


def _output(*endings: str) -> Callable[[str], Path]:
    """Checks a file to be written now, so that a long run is not lost to a slip."""

    def check(text: str) -> Path:
        path = Path(text).expanduser().absolute()
        if endings and path.suffix.lower() not in endings:
            raise argparse.ArgumentTypeError(f'"{text}" must end in {", ".join(endings[:-1])} or {endings[-1]}')
        try:
            if path.is_dir():
                raise argparse.ArgumentTypeError(f'"{text}" is a folder; name a file')
            nearest = next(folder for folder in path.parents if folder.exists())
        except OSError as error:
            raise argparse.ArgumentTypeError(f'"{text}" cannot be written: {error.strerror}') from None
        if not nearest.is_dir():
            raise argparse.ArgumentTypeError(f'"{nearest}" is a file, so nothing can be saved inside it')
        return path

    return check


class _Progress:
    """One line on the terminal that counts a headless run's frames, once it has taken a second."""

    def __init__(self, total: int | None) -> None:
        self._suffix = f" of {total}" if total else " (Ctrl+C stops)"
        self._next = time.monotonic() + 1
        self._width = 0

    def show(self, frames: int) -> None:
        if time.monotonic() >= self._next:
            self._next = time.monotonic() + 0.2
            line = f"frame {frames}{self._suffix}"
            self._width = len(line)
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._width:
            print(f"\r{' ' * self._width}\r", end="", file=sys.stderr, flush=True)


def _own_options(game: Startup, args: argparse.Namespace) -> dict[str, str]:
    """The values of the options that the game's project declares, each as `--name value` or `--name=value`."""
    declared = game.project._settings.options if game.project else {}
    values, words = {}, list(args.others)
    while words:
        word = words.pop(0)
        name, equals, value = word.removeprefix("--").partition("=")
        if not word.startswith("--") or name not in declared:
            offers = "".join(f"; {game.name} also takes --{each}: {help}" for each, help in declared.items())
            args.refuse(f"unrecognized arguments: {word}{offers}")
        if not equals and (not words or words[0].startswith("--")):
            args.refuse(f"argument --{name}: expected {declared[name]}")
        values[name] = value if equals else words.pop(0)
    return values


def _run(args: argparse.Namespace) -> int:
    try:
        game = find_game(args.game)
    except FootlightError:
        if args.others:  # Its value may have been taken for the game's name.
            args.refuse(f'there is no game "{args.game}" that takes {args.others[0]}. Name the game first')
        raise
    own = _own_options(game, args)
    given = [name for name in ("record", "seed", "size") if getattr(args, name) is not None]
    if args.replay and (fixed := [*given, *["autopilot"] * args.autopilot, *own]):
        args.refuse(f"--replay plays a run as it was recorded, so it cannot go with --{fixed[0]}")
    if args.inspect and (args.headless or args.no_draw):
        args.refuse(f"--inspect needs a window, so it cannot go with --{'headless' if args.headless else 'no-draw'}")
    options = Options(
        headless=args.headless or args.no_draw,
        draw=not args.no_draw,
        frames=args.frames,
        seed=args.seed,
        size=args.size,
        autopilot=args.autopilot,
        screenshot=args.screenshot,
        wav=args.wav,
        report=args.report,
        video=args.video,
        record=args.record,
        replay=args.replay,
        own=own,
        watch=not args.no_watch,
        inspect=args.inspect,
    )
    progress = _Progress(args.frames)
    loop = Loop(options, progress.show if options.headless and sys.stderr.isatty() else None)
    try:
        return loop.run(game)
    finally:
        progress.clear()
