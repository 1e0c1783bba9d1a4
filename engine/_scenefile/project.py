"""Project: a folder with a project file."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .._core.errors import LoadError
from .._resources.files import PROJECT_FILES
from .._resources.loader import load_file
from .._tree.node import Node
from .._tree.tree import SceneTree
from .classes import Script, make_node
from .locations import Locator
from .packed import PackedScene
from .problems import LOG, Place, Reporter
from .project_godot import read_godot
from .project_toml import read_toml


def project_file(path: Path) -> Path | None:
    """The project file that a path is, or that a folder holds."""
    if path.is_dir():
        return next((path / name for name in PROJECT_FILES if (path / name).is_file()), None)
    return path if path.suffix.lower() in (".toml", ".godot") else None


class Project:
    """A game's settings, read from a folder's `footlight.toml` or else its `project.godot`. Reading runs no script."""

    def __init__(self, path: str | os.PathLike[str], *, _reporter: Reporter = LOG) -> None:
        given = Path(os.path.normpath(Path(path).absolute()))
        file = project_file(given)
        if file is None:
            cause = f"this is no project: it has no {' or '.join(PROJECT_FILES)}"
            raise LoadError(given, cause if given.exists() else "no such folder.")
        self._file, self._reporter, self._locator = file, _reporter, Locator()
        self._settings = (read_godot if file.suffix.lower() == ".godot" else read_toml)(file, _reporter)
        values = self._settings.values
        self.folder: Path = file.parent  # which holds the project file
        self.name: str = values.get("name") or self.folder.name  # names its saves and replays
        self.title: str = values.get("title") or self.name  # of the window
        self.description: str = values.get("description", "")  # a line about the game

    def __repr__(self) -> str:
        return f"<Project {self._file}>"

    @property
    def main_scene(self) -> Path | None:
        """The `.tscn` file, or the script, that the game starts with."""
        return self._named("main_scene", needed=True)

    @property
    def picture(self) -> Path | None:
        """The picture that stands for the game."""
        return self._named("picture")

    def configure(self, tree: SceneTree) -> None:
        """Gives a tree this project's window, physics, sound and input map. It adds no nodes."""
        tree.root.title = self.title
        for name, value in self._settings.values.items():
            part, dot, key = name.partition(".")
            if dot:
                setattr(tree if part == "tree" else getattr(tree, part), key, value)
        for action, (events, deadzone) in self._settings.actions.items():
            tree.input.bind(action, *(event.duplicate() for event in events))
            if deadzone is not None:
                tree.input.action_set_deadzone(action, deadzone)
        layout, theme = self._fl_resources(load_file)
        if layout:
            tree.audio.set_bus_layout(layout)
        if theme:
            tree.root.set("theme", theme)

    def start(self, tree: SceneTree, scene: str | os.PathLike[str] | None = None) -> Any:
        """Adds the autoloads and then the main scene, or another, to a configured tree. Returns that scene's root."""
        file = self.main_scene if scene is None else self._locator.find(os.fspath(scene), self.folder)
        if file is None:
            raise LoadError(self._file, "this project names no main scene")
        self._fl_add_autoloads(tree)
        root = tree.current_scene = self._make(file)
        return tree.root.add_child(root)

    def _fl_add_autoloads(self, tree: SceneTree) -> None:
        for name, source in self._fl_autoloads().items():
            node = self._make(source) if source else Node()
            node.name = name
            tree.root.add_child(node)

    def _make(self, file: Path) -> Node:
        if file.suffix == ".py":
            cls: type[Node] = Script(file, root=self.folder).get_class(Node)
            node = make_node(cls, file)
            node.name = node.name or cls.__name__
            return node
        scene = load_file(file)
        if not isinstance(scene, PackedScene):
            raise LoadError(file, f"expected a scene or a script, but this file holds {type(scene).__name__}")
        return scene.instantiate(Node)

    def _fl_autoloads(self) -> dict[str, Path | None]:
        return {name: self._find(path, place) for name, (path, place) in self._settings.autoloads.items()}

    def _place(self, setting: str) -> Place:
        return self._settings.places.get(setting, Place(self._file))

    def _named(self, setting: str, *, needed: bool = False) -> Path | None:
        path = self._settings.values.get(setting)
        return self._find(path, self._place(setting), needed=needed) if path else None

    def _find(self, path: str, place: Place, *, needed: bool = False) -> Path | None:
        try:
            return self._locator.find(path, self.folder)
        except LoadError as error:
            if needed:
                raise place.error(f"{path}: {error.cause}") from None
            self._reporter.absent(path, error, place)
            return None

    def _fl_resources(self, load: Callable[[Path], Any]) -> tuple[Any, Any]:
        """The bus layout and the theme, where the project has them."""
        return self._resource("bus_layout", "AudioBusLayout", load), self._resource("theme", "Theme", load)

    def _resource(self, setting: str, kind: str, load: Callable[[Path], Any]) -> Any:
        resource = load(file) if (file := self._named(setting)) else None
        if resource is not None and not any(base.__name__ == kind for base in type(resource).__mro__):
            self._reporter.warn(self._place(setting), f"{file} holds no {kind}, and is ignored.")
            return None
        return resource
