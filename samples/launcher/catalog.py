"""Finds the games and examples, without running any of them."""

import ast
import logging
from dataclasses import dataclass
from pathlib import Path

from footlight import FootlightError, Project, Texture2D, load

SAMPLES = Path(__file__).resolve().parent.parent

log = logging.getLogger("footlight")


@dataclass(frozen=True)
class Entry:
    """One thing to play."""

    name: str  # as `footlight play` takes it
    path: Path
    title: str
    description: str
    picture: Texture2D | None


def games(folder: Path) -> list[Entry]:
    """The projects in a folder, but for the launcher."""
    found = []
    for path in sorted(file.parent for file in folder.glob("*/footlight.toml") if file.parent.name != "launcher"):
        try:
            project = Project(path)
        except FootlightError as error:
            log.warning("The launcher leaves out %s: %s", path.name, error)
        else:
            found.append(Entry(path.name, path, project.title, project.description, _picture(project.picture)))
    return found


def examples(folder: Path) -> list[Entry]:
    """The scripts in a folder's examples/, each described by its opening sentence."""
    found = []
    for path in sorted(folder.glob("examples/[!_]*.py")):
        try:
            opening = (ast.get_docstring(ast.parse(path.read_bytes())) or "").partition("\n\n")[0]
        except (SyntaxError, ValueError, OSError) as error:
            log.warning("The launcher leaves out %s: %s", path.name, error)
        else:
            title, description = path.stem.replace("_", " ").capitalize(), " ".join(opening.replace("`", "").split())
            picture = _picture(path.parent / "pictures" / f"{path.stem}.webp")
            found.append(Entry(path.stem, path, title, description, picture))
    return found


def _picture(path: Path | None) -> Texture2D | None:
    try:
        return load(path, Texture2D) if path and path.exists() else None
    except FootlightError as error:
        log.warning("%s", error)
        return None
