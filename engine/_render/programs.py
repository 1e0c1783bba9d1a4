"""Compiling the engine's GLSL around a material's, and reporting errors at their true place."""

import re
import weakref
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import moderngl
import numpy as np

from .._core.errors import LoadError
from .._resources.files import package_folder, read_text
from .._resources.shader import Analysis, Shader
from .._resources.shader_source import Source
from .device import context

# Mesa writes "0:40(15): error", NVIDIA "0(13) : error C1008", AMD and Apple "ERROR: 0:13:".
_LOG_LINE = re.compile(r"^(?:ERROR: )?\d+[:(](\d+)(?:\(\d+\)|\))?\s*:\s*(?!\s*warning)(?:error\b\s*:?)?\s*(.*)", re.M)
_VARYING = re.compile(r"\bvarying(\s+(?:flat|smooth)\b)?")
_FRAGMENT_ONLY = (
    "".join(f"#define {name}(value) (value)\n" for name in ("dFdx", "dFdy", "fwidth")) + "#define discard\n"
)
_CORNERS = np.array([0, 1, 2, 0, 2, 3], np.uint32)


class ShaderError(LoadError):
    """A shader does not compile."""


class Program:
    """A linked program. It remembers its uniforms' values, so setting one again costs no GL call."""

    def __init__(self, linked: moderngl.Program, indices: moderngl.Buffer, declared: Iterable[str]) -> None:
        self.array = context().vertex_array(linked, [], index_buffer=indices, index_element_size=4)
        self.uniforms: dict[str, Any] = {
            name.removesuffix("[0]"): linked[name] for name in linked if isinstance(linked[name], moderngl.Uniform)
        }
        self.defaults = {name: self.uniforms[name].value for name in declared if name in self.uniforms}
        self._values: dict[str, Any] = {}

    def set(self, name: str, value: Any) -> None:
        """Sets a uniform, unless the compiler has dropped it."""
        if name in self.uniforms and self._values.get(name) != value:
            self.uniforms[name].value = value
            self._values[name] = value


class Programs:
    """Every program that has been needed, by shader and variant."""

    def __init__(self) -> None:
        self._indices = context().buffer(reserve=4)
        self._quads = 0
        self._plain: dict[tuple[str, ...], Program] = {}
        self._by_shader: weakref.WeakKeyDictionary[Shader, tuple[int, dict[tuple[str, ...], Program]]]
        self._by_shader = weakref.WeakKeyDictionary()

    def get(self, shader: Shader | None, variant: tuple[str, ...]) -> Program:
        """The program for a shader, or for none. `variant` is a vertex file of `shaders/core`, then names to define."""
        made = self._plain
        if shader is not None:
            if self._by_shader.get(shader, (-1,))[0] != shader._fl_version:
                self._by_shader[shader] = shader._fl_version, {}
            made = self._by_shader[shader][1]
        if variant not in made:
            analysis = shader._fl_analyse() if shader else None
            made[variant] = Program(_link(analysis, variant), self._indices, analysis.uniforms if analysis else ())
        return made[variant]

    def reserve(self, quads: int) -> None:
        """Makes sure that the shared index buffer reaches this many quads."""
        if quads > self._quads:
            self._quads = max(quads + quads // 2, 1024)
            indices = np.arange(self._quads, dtype=np.uint32)[:, None] * 4 + _CORNERS
            self._indices.orphan(indices.nbytes)
            self._indices.write(indices)


def _link(analysis: Analysis | None, variant: tuple[str, ...]) -> moderngl.Program:
    source, glsl = Source(list(analysis.source.files) if analysis else []), analysis.glsl if analysis else ""
    vertex_file, *defined = variant
    has = {name for name in ("vertex", "fragment") if re.search(rf"\bvoid\s+{name}\s*\(", glsl)}
    defined += [f"FL_HAS_{name.upper()}" for name in has] + ["FL_MATERIAL"] * (analysis is not None)

    def core(name: str) -> str:
        path = package_folder("shaders") / "core" / name
        return source.expand(path, read_text(path))

    shared = [core("builtins.glsl"), core("varyings.glsl")]
    head = ["#version 330 core", *(f"#define {name}" for name in defined)]
    in_vertex = _VARYING.sub(r"\1 out", _without(glsl, "fragment")) if "vertex" in has or "varying" in glsl else ""
    in_fragment = _VARYING.sub(r"\1 in", _without(glsl, "vertex"))
    lighting = core("lighting.glsl") if "FL_LIT" in defined else ""
    vertex = [*head, "#define FL_VARYING out", *shared, _FRAGMENT_ONLY, in_vertex, core(vertex_file)]
    fragment = [*head, "#define FL_VARYING in", *shared, in_fragment, lighting, core("canvas.frag")]
    try:
        return context().program(vertex_shader="\n".join(vertex) + "\n", fragment_shader="\n".join(fragment) + "\n")
    except moderngl.Error as error:
        raise explain(str(error), source) from None


def _without(glsl: str, function: str) -> str:
    """The text with one function blanked, and every line where it was."""
    match = re.search(rf"\bvoid\s+{function}\s*\([^)]*\)\s*(?=\{{)", glsl)
    if match is None:
        return glsl
    depth = 0
    for brace in re.compile("[{}]").finditer(glsl, match.end()):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            blank = re.sub(r"(?m)^(?![ \t]*#).+", "", glsl[match.start() : brace.end()])
            return glsl[: match.start()] + blank + glsl[brace.end() :]
    return glsl


def explain(log: str, source: Source) -> ShaderError:
    """The first error in a driver's log, at its true file and line, with that line's text."""
    for number, message in _LOG_LINE.findall(log):
        if place := source.place(int(number)):
            path, line, text = place
            return ShaderError(path, f"{message.strip()}\n    {text.strip()}", line)
    return ShaderError(source.files[0][0] if source.files else Path("<shader>"), log.strip())
