"""Shaders, and the materials that give their uniforms values."""

import weakref
from pathlib import Path
from typing import Any, Self

from .._core.errors import LoadError, did_you_mean, log
from .._core.properties import export
from .loader import reads
from .material import Material
from .resource import Resource
from .shader_language import Analysis, analyse
from .shader_source import Source, read_glsl

SHADER_SUFFIXES = (".glsl", ".gdshader", ".frag", ".gdshaderinc")

in_use: "weakref.WeakSet[Shader]" = weakref.WeakSet()
"""Every shader that has been read, for live reload."""


class Shader(Resource):
    """GLSL with `fragment()`, `vertex()` or `mainImage()`. Once it has worked, a wrong edit leaves it as it was."""

    code = export("", changed="emit_changed")

    _fl_origin: tuple[Path, int] | None = None  # the file and line of code that has no file of its own
    _fl_error: LoadError | None = None  # why the latest text is not the one in use
    _fl_analysis: Analysis | None = None
    _fl_last_good: Analysis | None = None  # the latest that has compiled
    _fl_ever_declared: frozenset[tuple[str, bool]] = frozenset()  # uniforms, and whether each is per instance
    _fl_files: frozenset[Path] = frozenset()  # all that any of its texts has included
    _fl_outdated = True
    _fl_edited = False  # whether its file has changed while the game runs

    def emit_changed(self) -> None:
        """Has the code and its includes read and compiled again."""
        self._fl_outdated = True
        super().emit_changed()

    def duplicate(self, deep: bool = False) -> Self:
        """A copy, which finds its includes where this one does."""
        twin = super().duplicate(deep)
        twin._fl_origin = self._fl_place()
        return twin

    def _fl_place(self) -> tuple[Path, int]:
        return self._fl_origin or (Path(self.resource_path or "<shader>"), 1)

    def _fl_analyse(self) -> Analysis:
        """What to draw with: the latest text, or the last good one."""
        if self._fl_outdated:
            in_use.add(self)
            path, line = self._fl_place()
            source = Source()
            try:
                analysis = analyse(path, "\n" * (line - 1) + self.code, source)
            except LoadError as error:
                self._fl_fail(error)
            else:
                self._fl_analysis, self._fl_error = analysis, None
                self._fl_ever_declared |= {(each.name, each.per_instance) for each in analysis.uniforms.values()}
            finally:
                self._fl_files |= {file for file, _ in source.files}
            self._fl_outdated = False
        assert self._fl_analysis is not None
        return self._fl_analysis

    def _fl_fail(self, error: LoadError) -> None:
        """Goes back to the last good text and logs the error. With none to go back to, raises it."""
        if self._fl_last_good is None:
            raise error
        self._fl_analysis, self._fl_error, self._fl_outdated = self._fl_last_good, error, False
        if not self._fl_edited:  # Live reload tells of each error once, however many shaders have it.
            log.error("%s", error)


@reads(*SHADER_SUFFIXES)
def read_shader(path: Path) -> Shader:
    """A shader file. Its includes are read now, and it is compiled when first drawn."""
    shader = Shader(code=read_glsl(path))
    shader.resource_path = str(path)
    shader._fl_analyse()
    return shader


class ShaderMaterial(Material):
    """A shader with values for its uniforms."""

    shader = export(Shader)

    def __init__(self, *, parameters: dict[str, Any] | None = None, **properties: Any) -> None:
        self._fl_parameters: dict[str, Any] = {}
        super().__init__(**properties)
        for name, value in (parameters or {}).items():
            self.set_shader_parameter(name, value)

    def set_shader_parameter(self, param: str, value: Any) -> None:
        """Sets a uniform to a number, vector, colour, texture or list of them. None restores its default."""
        self._fl_check(param)
        if value is None:
            self._fl_parameters.pop(param, None)
        else:
            self._fl_parameters[param] = value

    def get_shader_parameter(self, param: str) -> Any:
        """The value that a uniform was given, or None if it has its default."""
        self._fl_check(param)
        return self._fl_parameters.get(param)

    def _fl_check(self, name: str, *, per_instance: bool = False) -> None:
        """Refuses a name that the shader lacks. One that it had before an edit stays good, so the game goes on."""
        shader = self.shader
        if shader is None:
            return
        known = shader._fl_analyse().uniforms
        if (name, per_instance) in shader._fl_ever_declared:
            return
        if name not in known:
            raise AttributeError(f'{shader!r} has no uniform "{name}".{did_you_mean(name, known)}')
        remedy = 'Declare it as "instance uniform".' if per_instance else "Use set_instance_shader_parameter."
        raise AttributeError(f'"{name}" of {shader!r} is {"not " * per_instance}an instance uniform. {remedy}')

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        if not key.startswith("shader_parameter/"):
            return super()._fl_set_keyed(key, value)
        self.set_shader_parameter(key.removeprefix("shader_parameter/"), value)
        return True

    def _fl_get_keyed(self, key: str) -> Any:
        name = key.removeprefix("shader_parameter/")
        if name == key or self.shader is None or self.get_shader_parameter(name) is not None:
            return super()._fl_get_keyed(key)
        uniform = self.shader._fl_analyse().uniforms.get(name)
        return uniform.typed_default() if uniform else None  # A tween starts from here.

    def _fl_keyed(self) -> dict[str, Any]:
        return super()._fl_keyed() | {f"shader_parameter/{name}": value for name, value in self._fl_parameters.items()}
