"""`footlight new`."""

import argparse
import contextlib
import os
import re
import shlex
import subprocess
from pathlib import Path
from typing import Any

from .._core.errors import LoadError

_STARTER = Path(__file__).with_name("starter")
_IGNORED = b"__pycache__/\n.venv/\ndist/\n*.actual.png\n*.diff.png\n"


def add_parser(subparsers: Any) -> None:
    """Adds the command."""
    summary = "write a small working game, with a test"
    parser = subparsers.add_parser("new", help=summary, description=f"{summary.capitalize()}.")
    parser.add_argument("folder", metavar="DIR", help="made if it is missing; no file in it is ever replaced")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    folder = Path(os.path.normpath(Path(os.path.expanduser(args.folder)).absolute()))  # noqa: PTH111
    create(folder)
    near = os.path.relpath(folder) if folder.is_relative_to(Path.cwd()) else str(folder)
    near = f"./{near}" if near.startswith("-") else near
    word = subprocess.list2cmdline([near]) if os.name == "nt" else shlex.quote(near)
    steps = ["footlight play .", "pytest", "footlight export . --out dist"]
    print(f"Made a game in {folder}. Play, test and export it:", *[f"cd {word}"] * (near != "."), *steps, sep="\n  ")
    return 0


def create(folder: Path) -> None:
    """Writes the game, whole or not at all."""
    sources = (file for file in sorted(_STARTER.rglob("*")) if file.is_file() and "__pycache__" not in file.parts)
    files = {folder / file.relative_to(_STARTER): file.read_bytes() for file in sources}
    name = os.fsencode(folder.name).decode(errors="replace").strip() or "game"
    files[folder / "footlight.toml"] = files[folder / "footlight.toml"].replace(b'"starter"', _toml(name).encode())
    sound = folder / "audio" / "chime.ogg"
    for path in (*files, sound, folder / "project.godot"):
        if os.path.lexists(path):
            raise LoadError(path, "this exists already, so nothing was written. Name a new folder.")
    if not os.path.lexists(folder / ".gitignore"):
        files[folder / ".gitignore"] = _IGNORED
    made: list[Path] = []
    try:
        for path, contents in (files | {sound: b""}).items():
            for parent in reversed(path.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    made.append(parent)
            with path.open("xb") as file:
                made.append(path)
                file.write(contents)
        _write_chime(sound)
    except BaseException as error:
        for path in reversed(made):
            with contextlib.suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
        if not isinstance(error, OSError):
            raise
        cause = "this is a file, not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise LoadError(error.filename or folder, f"{cause}. Nothing was written.") from None


def _toml(text: str) -> str:
    return '"' + re.sub(r'["\\\x00-\x1f\x7f]', lambda found: f"\\u{ord(found[0]):04x}", text) + '"'


def _write_chime(path: Path) -> None:
    from footlight.audio import synth

    synth.write(path, synth.reverb(synth.mix(synth.bell("E5"), (0.07, synth.bell("B5"))), wet=0.2))
