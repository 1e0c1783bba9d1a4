"""`footlight`: choosing a command, and ending with a message or a traceback."""

import argparse
import io
import os
import signal
import sys
import threading
import traceback
from collections.abc import Sequence
from typing import NoReturn

from footlight.audio import SoundError, serve_if_child

from .._app.mistakes import explain, script_frames
from .._core.errors import FootlightError
from . import audio, check, doctor, export, new, play, shader


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See `{self.prog} --help`.\n")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        print(f"Footlight {doctor.version()}")
        parser.exit()


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="footlight", description="The Footlight game engine. With no command, opens the launcher.")
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    commands = parser.add_subparsers(metavar="COMMAND")
    for command in (play, new, check, shader, audio, export, doctor):
        command.add_parser(commands)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command line, and returns its exit code."""
    serve_if_child()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A console's code page may lack the letters of a path.
            stream.reconfigure(errors="backslashreplace")
    parser = _parser()
    args, others = parser.parse_known_args(list(sys.argv[1:] if arguments is None else arguments) or ["play"])
    if others and "others" not in args:  # Only a game can have options that are not known yet.
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    args.others = others
    if "run" not in args:
        parser.error("expected a command")
    in_charge = arguments is None and threading.current_thread() is threading.main_thread()
    if in_charge:  # Unwinding closes the window and the sound, and saves the settings.
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        code = int(args.run(args))
        sys.stdout.flush()
        return code
    except (FootlightError, SoundError) as error:
        print(explain(error), file=sys.stderr)
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        if isinstance(error, OSError) and error.filename and not script_frames(error):
            print(f"{error.filename}: {error.strerror}", file=sys.stderr)
        else:
            traceback.print_exc()
    return 1
