"""Applying saved files to a running game."""

import linecache
import sys
import time
import traceback
import weakref
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from ..._core.errors import FootlightError, LoadError, log
from ..._resources import loader
from ..._resources.audio_stream import AudioStream
from ..._resources.resource import Resource
from ..._resources.shader import Shader, in_use
from ..._resources.texture import ImageTexture
from ..._tree.tree import SceneTree
from . import shaders
from .banner import Banner
from .scripts import Scripts
from .watcher import Watcher

T = TypeVar("T")

_SURVEY_SECONDS = 1.0
_SWAPPED = (Shader, ImageTexture, AudioStream)  # Any other kind of file restarts the scene.


class LiveReload:
    """Follows every file that a tree's game has loaded. A wrong file is reported, and changes nothing."""

    def __init__(self, tree: SceneTree) -> None:
        self.errors: list[str] = []
        """What is wrong now."""
        self.reloads = 0
        """How many saves have been seen."""
        self._tree, self._watcher, self._scripts, self._banner = tree, Watcher(), Scripts(tree), Banner()
        self._problems: dict[object, str] = {}  # by file, or by "core" or "scene"
        self._edited: weakref.WeakSet[Shader] = weakref.WeakSet()
        self._unapplied: set[Path] = set()  # scenes and scripts that wait for an error to be mended
        self._restarting: set[Path] = set()  # every file whose change restarts the scene
        self._counts: tuple[int, ...] = ()
        self._surveyed_at = 0.0

    def poll(self) -> None:
        """Applies what has been saved. Call it between frames."""
        counts = len(loader.loaded), len(in_use), len(sys.modules), len(self._core_files())
        if time.monotonic() - self._surveyed_at > _SURVEY_SECONDS:
            self._surveyed_at, self._counts = time.monotonic(), ()
            for shader in filter(shaders.lacks_a_file, list(self._edited)):
                shaders.reload_shader(shader)
        changed = self._watcher.changed()
        if changed:
            self.reloads += 1
            self._apply(changed)
        if changed or counts != self._counts:
            self._counts = counts
            self._survey()
        found = [*self._problems.values(), *(str(each._fl_error) for each in self._edited if each._fl_error)]
        errors, self.errors = self.errors, list(dict.fromkeys(found))
        for error in self.errors:
            if error not in errors:
                log.error("%s", error)

    def reload(self, shader: Shader) -> None:
        """Reads a shader again now. From here on its errors are among `errors`."""
        self._edited.add(shader)
        shaders.reload_shader(shader)

    def draw(self) -> None:
        """Shows the errors at the top of the window, over the presented frame."""
        self._banner.draw(self._tree, self.errors)

    def close(self) -> None:
        """Stops watching."""
        self._watcher.close()

    def _core_files(self) -> dict[Path, str]:
        if self._tree._renderer is None:
            return {}
        from ..._render.painter import shared

        return shared()[1].core_texts

    def _survey(self) -> None:
        resources = dict(loader.loaded)
        self._restarting |= {file for file, each in resources.items() if not isinstance(each, _SWAPPED)}
        self._restarting |= self._scripts.files()
        included = (file for shader in list(in_use) for file in shaders.files_of(shader))
        self._watcher.track([*resources, *self._restarting, *self._core_files(), *included])

    def _apply(self, changed: set[Path]) -> None:
        if not changed.isdisjoint(self._core_files()):
            from ..._render.painter import shared

            self._attempt("core", shared()[1].reload_core)
        for shader in shaders.affected_by(changed):
            self.reload(shader)
        for file in changed:
            if isinstance(resource := loader.loaded.get(file), (ImageTexture, AudioStream)):
                self._attempt(file, self._swap, file, resource)
        if scenes := changed & self._restarting:
            self._unapplied |= scenes
            stale = {file: each for file, each in dict(loader.loaded).items() if _is_stale(file, each, self._unapplied)}
            if renewed := self._attempt("scene", self._scripts.renew, self._unapplied, stale):
                self._unapplied = set()
                self._scripts.replace(renewed)

    def _attempt(self, key: object, action: Callable[..., T], *arguments: object) -> T | None:
        self._problems.pop(key, None)
        try:
            return action(*arguments)
        except Exception as error:  # A script can raise anything while it is imported.
            self._problems[key], file = _describe(error)
            if file and key == "scene":  # It may be new to the game.
                self._restarting.add(file)
            return None

    def _swap(self, file: Path, resource: ImageTexture | AudioStream) -> None:
        new = loader.readers()[file.suffix.lower()](file)
        if isinstance(resource, ImageTexture) and isinstance(new, ImageTexture):
            resource._fl_size = new._fl_size
            resource.update(new.get_image())
        elif isinstance(resource, AudioStream) and isinstance(new, AudioStream):
            resource._recipe, resource._frames = new._recipe, new._frames
            if resource.loop_offset >= resource.length:
                resource.loop_offset = 0.0
            self._tree.audio.preload(resource)
            resource.emit_changed()


def _is_stale(file: Path, resource: Resource, changed: set[Path]) -> bool:
    """Scenes and text resources hold one another, so all of them are read again."""
    return not isinstance(resource, _SWAPPED) and (file in changed or file.suffix.lower() in (".tscn", ".tres"))


def _describe(error: Exception) -> tuple[str, Path | None]:
    """An error as `file:line: cause` with that line's text, and the file."""
    if isinstance(error, SyntaxError):
        error = LoadError(error.filename or "", error.msg, error.lineno)
    elif not isinstance(error, LoadError):
        engine = Path(__file__).parents[2]
        frames = traceback.extract_tb(error.__traceback__)
        scripts = [
            each for each in frames if each.filename[0] != "<" and not Path(each.filename).is_relative_to(engine)
        ]
        cause = str(error) if isinstance(error, FootlightError) else f"{type(error).__name__}: {error}"
        frame = (scripts or frames)[-1]
        error = LoadError(frame.filename, cause, frame.lineno)
    linecache.checkcache(error.path)
    text = linecache.getline(error.path, error.line).strip() if error.line and "\n" not in error.cause else ""
    return f"{error}\n    {text[:200]}".rstrip(), Path(error.path)
