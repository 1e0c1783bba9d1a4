"""Restarting a scene from its changed files."""

import contextlib
import importlib.util
import sys
from pathlib import Path
from types import ModuleType

from ..._core.errors import LoadError
from ..._resources import loader
from ..._resources.files import package_folder, project_root
from ..._resources.resource import Resource
from ..._scenefile import classes, modules
from ..._tree.node import Node
from ..._tree.tree import SceneTree
from .. import games

_LIBRARY_FOLDERS = {"site-packages", "dist-packages"}
_NOT_GAMES = (Path(__file__).parents[2], package_folder("audio"), Path(contextlib.__file__).parent)


class Scripts:
    """The Python files of a tree's game: those in its project, and the ready-made parts."""

    def __init__(self, tree: SceneTree) -> None:
        self._tree = tree
        self._folders = {package_folder("scenes")}
        self._autoloads: set[str] | None = None
        self._verdicts: dict[str | None, Path | None] = {}  # by a module's file

    def files(self) -> set[Path]:
        """The game's scripts, and the files of its scene and autoloads."""
        return {*self._modules().values(), *self._sources().values()}

    def _sources(self) -> dict[Node, Path]:
        """The autoloads, which stand before the first scene, and the current scene."""
        children, scene = self._tree.root.get_children(), self._tree.current_scene
        if self._autoloads is None and scene is not None and scene in children:
            self._autoloads = {node.name for node in children[: scene.get_index()]}
        nodes = (node for node in children if node is scene or node.name in (self._autoloads or ()))
        return {node: file for node in nodes if (file := _source_of(node))}

    def _modules(self) -> dict[str, Path]:
        """The game's modules, by name."""
        scene = self._tree.current_scene
        if scene and (file := _source_of(scene)) and (folder := project_root(file.parent)) not in self._folders:
            self._folders.add(folder)
            self._verdicts.clear()
        files = {
            name: vars(each).get("__file__") for name, each in list(sys.modules.items()) if type(each) is ModuleType
        }
        for file in files.values() - self._verdicts.keys():
            self._verdicts[file] = Path(file).absolute() if file and self._is_ours(Path(file).absolute()) else None
        return {name: path for name, file in files.items() if (path := self._verdicts[file])}

    def renew(self, changed: set[Path], stale: dict[Path, Resource]) -> dict[Node, Node]:
        """New nodes for the scene and the autoloads, from fresh imports. If that raises, all is left as it was."""
        parts = package_folder("scenes")
        names = self._modules()
        if not any(file.is_relative_to(parts) for file in changed):
            names = {name: file for name, file in names.items() if not file.is_relative_to(parts)}
        nodes = self._sources()
        old = {name: sys.modules[name] for name in names}
        for file in changed & set(names.values()):  # Bytecode is dated only to the second.
            with contextlib.suppress(OSError):
                Path(importlib.util.cache_from_source(str(file))).unlink()
        importlib.invalidate_caches()
        _forget(old)
        classes._found.clear()
        for file in stale:
            loader.loaded.pop(file, None)
        try:
            return {node: _anew(node, file) for node, file in nodes.items()}
        except Exception:
            _forget({name: sys.modules[name] for name in self._modules() if name in old})
            sys.modules.update(old)
            loader.loaded.update(stale)
            raise
        finally:
            if "__main__" in old:
                sys.modules["__main__"] = old["__main__"]

    def replace(self, renewed: dict[Node, Node]) -> None:
        """Puts the new nodes in the place of the old."""
        tree, scene = self._tree, self._tree.current_scene
        tree.paused = False
        for node, new in renewed.items():
            new.name = node.name
        for node in reversed(renewed):
            node.free()
        for node, new in renewed.items():
            if node is scene:
                tree.current_scene = new
            tree.root.add_child(new)
        tree.scene_changed.emit()

    def _is_ours(self, file: Path) -> bool:
        if file.suffix != ".py" or (any(map(file.is_relative_to, _NOT_GAMES)) and not _is_bundled(file)):
            return False
        inside = (file.relative_to(folder) for folder in self._folders if file.is_relative_to(folder))
        return any(_LIBRARY_FOLDERS.isdisjoint(each.parts) for each in inside)


def _is_bundled(file: Path) -> bool:
    return any(file.is_relative_to(package_folder(name)) for name in ("scenes", "samples"))


def _forget(loaded: dict[str, ModuleType]) -> None:
    for name, module in loaded.items():
        del sys.modules[name]
        package, _, last = name.rpartition(".")
        if package not in loaded and getattr(sys.modules.get(package), last, None) is module:
            delattr(sys.modules[package], last)  # or `from package import module` would find the old one


def _source_of(node: Node) -> Path | None:
    """The scene or the script that a node was made from."""
    if node.scene_file_path:
        return Path(node.scene_file_path)
    module = type(node).__module__
    if module not in sys.modules and module.partition(".")[0] in modules._roots:  # A run() cut its import short.
        return modules.source_of(modules._place_of(module))
    return games._file_of(type(node))


def _anew(node: Node, file: Path) -> Node:
    if file.suffix != ".py":
        return games._scene_in(file).instantiate(Node)
    games._loading.append(file)
    try:
        made = getattr(modules.import_file(file), type(node).__name__, None)
    except games._HandOver as handed:  # The file ends in run(...).
        made = handed.startup.scene
    finally:
        games._loading.pop()
    if not callable(made):
        raise LoadError(file, f"the running scene's class, {type(node).__name__}, is no longer at the top of this file")
    new: Node = made()
    return new
