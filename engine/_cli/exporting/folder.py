"""The exported folder: made aside, tried, and only then put in its place."""

import compileall
import importlib.util
import json
import os
import py_compile
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from ..._app.user import OVERRIDE
from ..._core.errors import FootlightError, LoadError
from ..._resources.files import read_text
from ..._scenefile.project import Project
from . import contents, freezing, licences
from .start import INTERNAL, MANIFEST

_LICENCES, _IGNORED = "licences", ".gdignore"
_TRIAL_SECONDS = 300


def export(path: Path, out: Path, include: Sequence[str], exclude: Sequence[str], say: Callable[[str], None]) -> Path:
    """Exports a project, and returns its program. Whatever goes wrong, `out` is as it was."""
    project, out = Project(path), out.resolve()
    if project.main_scene is None:
        raise LoadError(project._file, "this project names no main scene")
    name = program_name(project.name)
    entries = [name + ".exe" * (sys.platform == "win32"), INTERNAL, _LICENCES, _IGNORED]
    replaced = _earlier_entries(out, project.folder, entries)
    files = contents.game_files(project.folder, out, exclude)
    imports = contents.imports(project.folder, files, include)
    if importlib.util.find_spec("PyInstaller") is None:
        raise FootlightError(
            "Exporting needs PyInstaller, which is Footlight's `export` extra. "
            f"Install it with: {sys.executable} -m pip install pyinstaller"
        )
    for note in imports.notes:
        say(note)
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".footlight-", dir=out.parent, ignore_cleanup_errors=True) as aside:
            say("Collecting Python and the libraries. This takes about a minute.")
            frozen = freezing.freeze(Path(aside), name, imports, with_samples=contents.names_samples(files))
            made = frozen.folder
            say(f"Adding the game's {len(files)} files, and the licences.")
            _add_game(made / INTERNAL, project.folder, files, entries)
            for note in licences.write(made / _LICENCES, frozen.sources):
                say(note)
            (made / _IGNORED).touch()  # An export inside its project is no part of that.
            say("Trying it.")
            _try(made / entries[0], Path(aside))
            out.mkdir(exist_ok=True)
            old = Path(tempfile.mkdtemp(dir=aside))
            for entry in replaced:
                shutil.move(entry, old)
            for entry in made.iterdir():
                shutil.move(entry, out)
    except OSError as error:
        raise FootlightError(f"{error.filename or out}: cannot export: {error.strerror or error}") from None
    return out / entries[0]


def program_name(title: str) -> str:
    """A file name that every system and shell takes as it is."""
    name = re.sub(r"\W+", "-", title).strip("-_")[:60] or "game"
    return f"{name}-game" if re.fullmatch(rf"(?i){_LICENCES}|con|prn|aux|nul|com\d|lpt\d", name) else name


def _earlier_entries(out: Path, project: Path, entries: list[str]) -> list[Path]:
    """What an earlier export left in `out`. Nothing else there is ever replaced."""
    if project.resolve().is_relative_to(out):
        raise LoadError(out, "the project itself lies here. Export to another folder.")
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return []
    try:
        listed = json.loads(read_text(out / INTERNAL / MANIFEST))["entries"]
        earlier = [each for each in out.iterdir() if each.name in listed]
    except (LoadError, ValueError, KeyError, TypeError):
        raise LoadError(out, "this exists, and is no earlier export. Name a new or empty folder.") from None
    for each in out.iterdir():
        if each.name in entries and each not in earlier:
            raise LoadError(each, "the export would replace this. Move it away, or name another folder.")
    return earlier


def _add_game(internal: Path, folder: Path, files: list[Path], entries: list[str]) -> None:
    game = internal / "game" / (folder.name or "game")  # The name is a default for the title, and a package's own.
    for file in files:
        copy = game / file.relative_to(folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    manifest = {"version": 1, "game": game.relative_to(internal).as_posix(), "entries": entries}
    (internal / MANIFEST).write_text(json.dumps(manifest), encoding="utf-8")
    for source in (game, internal / "footlight"):  # By hash, since an archive does not keep the files' times.
        mode = py_compile.PycInvalidationMode.CHECKED_HASH
        compileall.compile_dir(source, quiet=2, invalidation_mode=mode, stripdir=str(internal))


def _try(program: Path, scratch: Path) -> None:
    """Plays a few frames, which finds a missing module or file before a player does."""
    own = {OVERRIDE: str(scratch / "saves"), "PYTHONDONTWRITEBYTECODE": "1"}
    try:
        done = subprocess.run(
            [program, "--no-draw", "--frames", "10"],
            cwd=scratch,
            env=os.environ | own,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_TRIAL_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise FootlightError(f"The exported game did not get through 10 frames in {_TRIAL_SECONDS} s.") from None
    if done.returncode:
        said = "\n".join(done.stderr.replace(f"{program.parent / INTERNAL}{os.sep}", "").splitlines()[-12:])
        hint = " Add what is missing with --include." * ("ModuleNotFoundError" in said)
        raise FootlightError(f"The exported game does not start, so nothing was written.{hint} It said:\n{said}")
