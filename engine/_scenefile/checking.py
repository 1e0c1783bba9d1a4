"""Finding all that is wrong or unsupported in scenes, resources, projects and shaders, without running a script."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from .._core.errors import LoadError
from .._resources.files import PROJECT_FILES
from .._resources.resource import Resource
from .._resources.shader import SHADER_SUFFIXES, Shader
from .._tree.node import Node
from .building import Builder
from .classes import Script
from .locations import project_files
from .outline import Outlines
from .packed import PackedScene
from .problems import Collector, Place, Problem
from .project import Project, project_file
from .reading import Reading

_COMPILED = (*SHADER_SUFFIXES, ".vert")


class Checker(Reading):
    """A reading that goes on past mistakes, and shares no scene with the running program."""

    def __init__(self) -> None:
        self.found = Collector()
        super().__init__(self.found, Outlines().class_of)
        self.done: set[Path] = set()
        self.shaders: list[Shader] = []

    def run(self, paths: Iterable[Path]) -> list[Problem]:
        """The problems in these files and folders, and in all that they name, in order of file and line."""
        for path in paths:
            files = [each for each in project_files(path) if _is_checked(each)] if path.is_dir() else [path]
            if not files:
                self.found.warn(Place(path), "this folder has no scene, resource, project or shader.")
            for file in files:
                self.file(file)
        while waiting := [file for file in self.files if file not in self.done]:
            for file in waiting:
                self.file(file)
        for shader in self.shaders:
            with self.guarded():
                self.compile(shader)
        return sorted(self.found.problems, key=lambda problem: (problem.place.path, problem.place.line or 0))

    def shared(self, path: Path) -> None:
        return None

    def failed(self, error: LoadError, name: str, place: Place) -> None:
        if error.line is None:
            self.found.warn(place, f"{name}: {error.cause}")
        else:
            self.found.failed(error)

    def made(self, resource: Resource) -> None:
        if isinstance(resource, Shader):
            self.shaders.append(resource)

    @contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            yield
        except LoadError as error:
            self.found.failed(error)

    def file(self, path: Path) -> None:
        if path in self.done:
            return
        self.done.add(path)
        self.planned = 0
        with self.guarded():
            if not path.is_file():
                raise LoadError(path, "no such file or folder.")
            if project_file(path):
                self.project(Project(path, _reporter=self.found))
            elif path.suffix == ".py":
                self.class_of(Script(path), Node)
            elif path.suffix.lower() in _COMPILED:
                self.compile(path)
            elif isinstance(resource := self.open(path, Place(path)), PackedScene):
                self.scene(resource, path)

    def open(self, path: Path, place: Place) -> Any:
        resource = super().open(path, place)
        if isinstance(resource, Shader):
            self.files.setdefault(path, resource)
        return resource

    def project(self, project: Project) -> None:
        project._fl_resources(lambda path: self.open(path, Place(path)))
        for path in filter(None, [*project._fl_autoloads().values(), project.picture, project.main_scene]):
            self.file(path)

    def scene(self, scene: PackedScene, path: Path) -> None:
        plan = self.plan_of(scene, Place(path))
        builder = Builder(plan, self.found, self.class_of)
        root = builder.run()
        for node, planned in zip(builder.nodes, plan.nodes, strict=True):
            # An instance's nodes were looked at in their own scene.
            for message in getattr(node, "_fl_problems", tuple)() if planned.place.path == path else ():
                self.found.warn(planned.place, message)
        root.free()

    def compile(self, shader: Shader | Path) -> None:
        from .._render.shader_check import check_shader, check_shader_file

        for error in check_shader_file(shader) if isinstance(shader, Path) else check_shader(shader):
            self.found.failed(error)


def _is_checked(path: Path) -> bool:
    if path.name in PROJECT_FILES:
        return project_file(path.parent) == path
    return path.suffix.lower() in (".tscn", ".tres", *_COMPILED)
