"""Shaders, and the materials that give their uniforms values."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .._core.errors import did_you_mean
from .._core.properties import export
from .files import read_text
from .loader import reads
from .material import Material
from .resource import Resource
from .shader_source import MAX_BYTES, Source

_UNIFORM = re.compile(r"\buniform\s+(?:(?:lowp|mediump|highp)\s+)?(\w+)\s+([^;]+);")
_RENDER_MODE = re.compile(r"\brender_mode\b([^;]*);")
_SAMPLES_TEXTURE = re.compile(r"\btexture[ \t]*\([ \t]*TEXTURE[ \t]*,")
BLEND_MODES = ("blend_mix", "blend_add", "blend_sub", "blend_mul", "blend_premul_alpha", "blend_disabled")


@dataclass(frozen=True)
class Analysis:
    """A shader's text, ready to go between the engine's own, and what the renderer must know of it."""

    source: Source
    glsl: str
    uniforms: dict[str, str]  # the type of each
    modes: frozenset[str]  # from `render_mode`
    blend_mode: int
    needs_own_texture: bool  # it does more with TEXTURE than an atlas page allows
    reads_screen: bool


def analyse(path: Path, code: str) -> Analysis:
    """Fills in a shader's includes, and finds its uniforms and modes."""
    source = Source()
    glsl = source.expand(path, code)
    modes = frozenset(mode.strip() for listed in _RENDER_MODE.findall(glsl) for mode in listed.split(","))
    glsl = _SAMPLES_TEXTURE.sub("fl_sample(", _RENDER_MODE.sub(lambda match: "\n" * match[0].count("\n"), glsl))
    uniforms = {}
    for kind, declared in _UNIFORM.findall(glsl):
        while (flatter := re.sub(r"\([^()]*\)", "", declared)) != declared:
            declared = flatter
        uniforms.update(dict.fromkeys(re.findall(r"(?:^|,)\s*(\w+)", declared), kind))
    return Analysis(
        source,
        glsl,
        uniforms,
        modes,
        blend_mode=next((number for number, name in enumerate(BLEND_MODES) if name in modes), 0),
        needs_own_texture=bool(re.search(r"\bTEXTURE\b", glsl)),
        reads_screen=bool(re.search(r"\bSCREEN_TEXTURE\b", glsl)),
    )


class Shader(Resource):
    """GLSL with a `fragment()` function, a `vertex()` function or both. Load one from a `.glsl` file."""

    code = export("", changed="emit_changed")

    _fl_analysis: Analysis | None = None

    def emit_changed(self) -> None:
        """Has the shader read and compiled again."""
        self._fl_analysis = None
        super().emit_changed()

    def _fl_analyse(self) -> Analysis:
        if self._fl_analysis is None:
            self._fl_analysis = analyse(Path(self.resource_path or "<shader>"), self.code)
        return self._fl_analysis


@reads(".glsl")
def read_shader(path: Path) -> Shader:
    """A shader file. Its includes are read now, and it is compiled when first drawn."""
    shader = Shader(code=read_text(path, limit=MAX_BYTES))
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

    def _fl_check(self, name: str) -> None:
        if self.shader is not None and name not in (known := self.shader._fl_analyse().uniforms):
            raise AttributeError(f'{self.shader!r} has no uniform "{name}".{did_you_mean(name, known)}')

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        if not key.startswith("shader_parameter/"):
            return super()._fl_set_keyed(key, value)
        self.set_shader_parameter(key.removeprefix("shader_parameter/"), value)
        return True

    def _fl_keyed(self) -> dict[str, Any]:
        return super()._fl_keyed() | {f"shader_parameter/{name}": value for name, value in self._fl_parameters.items()}
