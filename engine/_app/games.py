"""From what the user names to a game that can be started."""

import functools
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from importlib.resources import files
from pathlib import Path
from typing import TypeAlias

from .._core.errors import FootlightError, LoadError, did_you_mean
from .._resources.files import existing, project_root
from .._resources.loader import load_file
from .._scenefile.classes import Script, defined_in, make_node
from .._scenefile.modules import import_file
from .._scenefile.packed import PackedScene
from .._scenefile.project import Project, project_file
from .._tree.node import Node
from .._tree.tree import SceneTree
from .._tree.window import Window
from .user import name_game

Playable: TypeAlias = str | os.PathLike[str] | Node | type[Node] | PackedScene

DEFAULT_SIZE = (1280, 720)
_loading: list[Path] = []  # the one-file games that are being imported


@dataclass(frozen=True)
class Startup:
    """How to set a tree up for one game."""

    name: str  # of the folder of its saves
    project: Project | None = None
    scene: Path | Callable[[], Node] | None = None  # in place of the project's main scene
    title: str | None = None
    size: tuple[int, int] | None = None

    def configure(self, tree: SceneTree) -> None:
        """Sets the window, the input map and the like."""
        root = tree.root
        name_game(tree, self.name)
        if self.project:
            self.project.configure(tree)
        else:
            root.title = self.name.replace("_", " ").title()
        if self.size or not self.project:
            root.size = root.content_scale_size = self.size or DEFAULT_SIZE
            root.content_scale_mode = Window.CONTENT_SCALE_MODE_CANVAS_ITEMS
        if self.title:
            root.title = self.title

    def start(self, tree: SceneTree) -> Node:
        """Adds the game's nodes, and returns the root of its scene."""
        scene = self.scene
        if self.project and not callable(scene):
            started: Node = self.project.start(tree, scene)
            return started
        if self.project:
            self.project._fl_add_autoloads(tree)
        assert scene is not None
        node = tree.current_scene = scene() if callable(scene) else _scene_in(scene).instantiate(Node)
        node.name = node.name or type(node).__name__
        return tree.root.add_child(node)


class _HandOver(BaseException):
    def __init__(self, startup: Startup) -> None:
        self.startup = startup


def hand_over_if_loading(startup: Startup) -> None:
    """Lets `footlight play FILE.py` take over, with its own options, from a `run()` at the top level of that file."""
    if _loading:
        raise _HandOver(startup)


def samples() -> dict[str, Path]:
    """The bundled games' folders and the examples' files, by name."""
    folder = Path(str(files("footlight.samples")))
    examples = {file.stem: file for file in sorted(folder.glob("examples/[!_]*.py"))}
    return examples | {file.parent.name: file.parent for file in sorted(folder.glob("*/footlight.toml"))}


def find_game(
    game: Playable, *, script: Path | None = None, title: str | None = None, size: tuple[int, int] | None = None
) -> Startup:
    """The game that a sample's name, a path, a scene or a node stands for. `script` is the file that asks."""
    if isinstance(game, (str, os.PathLike)):
        found = _from_path(_locate(os.fspath(game), script))
    else:
        if isinstance(game, PackedScene):
            found = _around(Path(game.resource_path) if game.resource_path else script, game.instantiate)
        elif isinstance(game, Node):
            found = _around(script or _file_of(type(game)), _first_then_anew(game))
        elif isinstance(game, type) and issubclass(game, Node):
            found = _around(script or _file_of(game), game)
        else:
            raise TypeError(f"expected a node, a node class, a scene, a path or a sample's name, not {game!r}")
    name = title if title and not found.project else found.name
    return replace(found, name=name, title=title or found.title, size=size or found.size)


def _locate(text: str, script: Path | None) -> Path:
    known = samples()
    for folder in [*([script.parent] if script else []), Path.cwd()]:
        path = Path(os.path.normpath(folder / text))
        if path.is_dir() and (text not in known or project_file(path)):
            return path
        if path.is_file() and text not in known:
            return existing(folder, Path(text))
    if text in known:
        return known[text]
    if Path(text).suffix or len(Path(text).parts) > 1:
        return existing(Path.cwd(), Path(text))  # raises, with the nearest spelling
    hint = did_you_mean(text, known) or f" The samples are: {', '.join(sorted(known.keys() - {'launcher'}))}."
    raise FootlightError(f'There is no sample, folder or file "{text}".{hint}')


def _from_path(path: Path) -> Startup:
    if path.is_dir() or project_file(path):
        project = Project(path)
        return Startup(project.name, project)
    if path.suffix.lower() == ".tscn":
        return _around(path, path)
    if path.suffix.lower() != ".py":
        raise LoadError(path, "this cannot be played. Name a project's folder, a .tscn scene or a .py script.")
    _loading.append(path)
    try:
        classes = defined_in(import_file(path).__name__, Node)
    except _HandOver as handed:
        return handed.startup
    except SyntaxError as error:
        raise LoadError(error.filename or path, error.msg, error.lineno) from None
    finally:
        _loading.pop()
    return _around(path, functools.partial(make_node, classes.get("Main") or Script(path).get_class(Node), path))


def _around(file: Path | None, scene: Path | Callable[[], Node]) -> Startup:
    """A scene, with the settings of the project that its file lies in, if any."""
    if file and project_file(folder := project_root(file.parent)):
        project = Project(folder)
        return Startup(project.name, project, scene)
    # Every second loose game is main.py, and they must not share their saves.
    name = "game" if file is None else file.parent.name if file.stem in ("main", "__main__", "game") else file.stem
    return Startup(name, None, scene)


def _file_of(cls: type) -> Path | None:
    file = getattr(sys.modules.get(cls.__module__), "__file__", None)
    return Path(file).absolute() if file and not cls.__module__.startswith("footlight._") else None


def _scene_in(file: Path) -> PackedScene:
    scene = load_file(file)
    if not isinstance(scene, PackedScene):
        raise LoadError(file, f"expected a scene, but this file holds {type(scene).__name__}")
    return scene


def _first_then_anew(node: Node) -> Callable[[], Node]:
    """Gives the node itself, and on a return from another game a new one like it."""
    unused = [node]
    file, cls = node.scene_file_path, type(node)
    anew = functools.partial(_scene_in(Path(file)).instantiate, Node) if file else cls
    return lambda: unused.pop() if unused else anew()
