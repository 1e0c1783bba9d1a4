"""Compiling the engine's GLSL around a material's, and reporting errors at their true place."""

import re
import weakref
from pathlib import Path
from typing import Any

import moderngl
import numpy as np

from .._core.errors import LoadError, did_you_mean
from .._resources.files import package_folder
from .._resources.shader import Shader
from .._resources.shader_language import BUILTINS, SHADERTOY_INPUTS, Analysis
from .._resources.shader_source import Place, ShaderError, Source, blank_comments, read_glsl
from .._resources.shader_text import RENAMED
from .device import context

Variant = tuple[str, ...]
"""A vertex file of `shaders/core`, then names to define."""

QUADS: Variant = ("quads.vert",)
COVER: Variant = ("screen.vert", "FL_COVER")

# Mesa writes "0:40(15): error", NVIDIA "0(13) : error C1008", AMD and Apple "ERROR: 0:13:".
_LOG_LINE = re.compile(r"^(?:ERROR: )?\d+[:(](\d+)(?:\(\d+\)|\))?\s*:\s*(?!\s*warning)(?:error\b\s*:?)?\s*(.*)", re.M)
_UNDECLARED = re.compile(r"undeclared|undefined variable|no function with name|no matching overloaded", re.IGNORECASE)
_NO_FRAGMENT_FUNCTIONS = "".join(f"#define {name}(value) (value)\n" for name in ("dFdx", "dFdy", "fwidth"))
_CORNERS = np.array([0, 1, 2, 0, 2, 3], np.uint32)


class Program:
    """A linked program. It remembers its uniforms' values, so setting one again costs no GL call."""

    def __init__(self, linked: moderngl.Program, indices: moderngl.Buffer, analysis: Analysis | None) -> None:
        self.array = context().vertex_array(linked, [], index_buffer=indices, index_element_size=4)
        self.uniforms: dict[str, Any] = {
            name.removesuffix("[0]").removeprefix(RENAMED): linked[name]
            for name in linked
            if isinstance(linked[name], moderngl.Uniform)
        }
        declared = analysis.uniforms if analysis else {}
        self.defaults = {name: self.uniforms[name].value for name in declared if name in self.uniforms}
        self.label = analysis.source.files[0][0].name if analysis else "plain drawing"
        self._values: dict[str, Any] = {}

    def set(self, name: str, value: Any) -> None:
        """Sets a uniform, unless the compiler has dropped it."""
        if name in self.uniforms and self._values.get(name) != value:
            self.uniforms[name].value = value
            self._values[name] = value


class Programs:
    """Every program that has been needed, by shader and variant."""

    def __init__(self) -> None:
        self.core_texts: dict[Path, str] = {}  # the engine's own GLSL, as it last compiled
        self._indices = context().buffer(reserve=4)
        self._quads = 0
        self._plain: dict[Variant, Program] = {}
        self._by_text: weakref.WeakKeyDictionary[Analysis, dict[Variant, Program]] = weakref.WeakKeyDictionary()

    def get(self, shader: Shader | None, variant: Variant) -> Program:
        """The program for a shader, or for none. If the shader's text is wrong, that of its last good text."""
        if shader is None:
            return self.build(None, variant)
        analysis = shader._fl_analyse()
        try:
            program = self.build(analysis, variant)
        except ShaderError as error:
            if analysis is shader._fl_last_good:
                raise
            shader._fl_fail(error)
            return self.get(shader, variant)
        shader._fl_last_good = analysis
        return program

    def build(self, analysis: Analysis | None, variant: Variant) -> Program:
        """The program for one text."""
        made = self._plain if analysis is None else self._by_text.setdefault(analysis, {})
        if variant not in made:
            made[variant] = Program(self._link(analysis, variant), self._indices, analysis)
        return made[variant]

    def refresh(self, shader: Shader) -> None:
        """Compiles a changed shader now, as it was last drawn, so that its error is known."""
        used = self._by_text.get(shader._fl_last_good) if shader._fl_last_good else None
        self.get(shader, next(iter(used or [QUADS])))

    def reload_core(self) -> None:
        """Reads the engine's own GLSL again. If that is wrong, raises the error and keeps the programs that work."""
        old = self.core_texts, self._plain, self._by_text
        examples = {variant: analysis for analysis, made in self._by_text.items() for variant in made}
        wanted = [*((None, variant) for variant in self._plain), *((text, each) for each, text in examples.items())]
        self.core_texts, self._plain, self._by_text = {}, {}, weakref.WeakKeyDictionary()
        try:
            for analysis, variant in wanted:
                self.build(analysis, variant)
        except LoadError:
            self.core_texts, self._plain, self._by_text = old
            raise

    def reserve(self, quads: int) -> None:
        """Makes sure that the shared index buffer reaches this many quads."""
        if quads > self._quads:
            self._quads = max(quads + quads // 8, 1024)
            self._indices.orphan(self._quads * _CORNERS.nbytes)
            for first in range(0, self._quads, 4096):  # In pieces, so that no second copy of it all is made.
                numbers = np.arange(first, min(first + 4096, self._quads), dtype=np.uint32)
                self._indices.write(numbers[:, None] * 4 + _CORNERS, first * _CORNERS.nbytes)

    def _read_core(self, path: Path) -> str:
        if path not in self.core_texts:
            self.core_texts[path] = read_glsl(path)
        return self.core_texts[path]

    def _link(self, analysis: Analysis | None, variant: Variant) -> moderngl.Program:
        source = Source(list(analysis.source.files) if analysis else [], self._read_core)
        vertex_file, *defined = variant

        def core(name: str) -> str:
            path = package_folder("shaders") / "core" / name
            return source.expand(path, self._read_core(path))

        vertex = ["#define FL_VARYING out", core("builtins.glsl"), core("varyings.glsl")]
        fragment = ["#define FL_VARYING in", *vertex[1:]]
        if analysis is not None:
            defined += ["FL_MATERIAL", *analysis.defines, *_instance_defines(analysis)]
            defined += ["FL_HAS_NORMAL_MAP"] * ("NORMAL_MAP" in analysis.words and not analysis.is_shadertoy)
            forget = "\n".join(f"#undef {name}" for name in analysis.macros)
            if analysis.vertex:
                vertex += [_NO_FRAGMENT_FUNCTIONS, analysis.vertex, forget]
            vertex.append(core("vertex_stage.glsl"))
            if analysis.is_shadertoy:
                fragment += [core("shadertoy.glsl"), analysis.fragment, "FL_IMAGE", forget]
            else:
                fragment += [analysis.fragment, forget]
        vertex.append(core(vertex_file))
        fragment += [core("lighting.glsl") if "FL_LIT" in defined else "", core("canvas.frag")]
        head = ["#version 330 core", *(f"#define {name}" for name in dict.fromkeys(defined))]
        try:
            return context().program("\n".join([*head, *vertex, ""]), "\n".join([*head, *fragment, ""]))
        except moderngl.Error as error:
            raise explain(str(error), source, analysis) from None


def _instance_defines(analysis: Analysis) -> list[str]:
    loads = [
        f"FL_LOAD({index}, {analysis.uniforms[name].kind}, {RENAMED * (name in analysis.renamed)}{name})"
        for index, name in enumerate(analysis.per_instance)
    ]
    return [f"FL_INSTANCE_COUNT {len(loads)}", f"FL_INSTANCE_UNIFORMS {' '.join(loads)}"] if loads else []


def explain(log: str, source: Source, analysis: Analysis | None = None) -> ShaderError:
    """The first error in a driver's log, at its true file and line, with that line's text."""
    log = log.replace(RENAMED, "").replace("\0", "")
    for number, message in _LOG_LINE.findall(log):
        if place := source.place(int(number)):
            message = message.strip()
            is_syntax = "syntax error" in message.lower()
            if analysis and place.path not in (path for path, _ in analysis.source.files):
                code = "".join(blank_comments("\n".join(lines)) for _, lines in analysis.source.files)
                if is_syntax or code.count("{") > code.count("}"):  # NVIDIA reads on, and objects to something else.
                    path, lines = analysis.source.files[0]
                    last = max((at for at, line in enumerate(lines) if line.strip()), default=0)
                    return ShaderError.at(Place(path, last + 1, lines[last]), "a closing brace or semicolon is missing")
            if analysis and is_syntax:
                message += _missing_semicolon(source, place, int(number))
            if analysis and _UNDECLARED.search(message) and (name := re.search(r"""[`'"](\w+)['"]""", message)):
                known = analysis.words | (SHADERTOY_INPUTS if analysis.is_shadertoy else BUILTINS)
                hint = did_you_mean(name[1], sorted(known - {name[1]}))
                message += "." * bool(hint) + hint
            return ShaderError.at(place, message)
    return ShaderError(source.files[0][0] if source.files else Path("<shader>"), log.strip())


def _missing_semicolon(source: Source, place: Place, number: int) -> str:
    """A driver notices a missing semicolon only on a later line."""
    for back in range(1, place.line):
        before = source.place(number - back)
        if before and (code := blank_comments(before.text).strip()):
            unfinished = re.search(r"[\w)\]]$", code) and not re.match(r"#|(?:if|for|while|else)\b", code)
            return f". Does line {before.line} lack a semicolon?" if unfinished else ""
    return ""
