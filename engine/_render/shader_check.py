"""Compiling shaders without drawing, for `footlight check`."""

from functools import cache
from pathlib import Path

from .._core.errors import LoadError
from .._resources.files import package_folder
from .._resources.loader import load_file
from .._resources.shader import SHADER_SUFFIXES as MATERIAL_SUFFIXES
from .._resources.shader import Shader, read_shader
from .._resources.shader_language import Analysis, analyse
from .._resources.shader_source import ShaderError
from .lighting import LIT_VARIANTS
from .painter import shared
from .programs import COVER, QUADS, Variant

SHADER_SUFFIXES = (*MATERIAL_SUFFIXES, ".vert")

_CORE_OPTIONS = ("FL_PLANE", "FL_COPIES")
_CORE_MATERIALS = (
    "instance uniform float a; void vertex() { VERTEX += a; } void fragment() { NORMAL_MAP.x = a; }",
    "render_mode world_vertex_coords, blend_premul_alpha; void vertex() {}",
    "void mainImage(out vec4 color, vec2 point) {}",
)


def check_shader(shader: Shader) -> list[LoadError]:
    """What is wrong with a shader, its includes or the files that it names."""
    try:
        analysis = shader._fl_analyse()
        shared()[1].build(analysis, QUADS)
        for uniform in analysis.uniforms.values():
            if isinstance(uniform.picture, Path):
                load_file(uniform.picture)
    except LoadError as error:
        return [error]
    return [shader._fl_error] if shader._fl_error else []


def check_shader_file(path: Path) -> list[LoadError]:
    """What is wrong with a shader or an include. A file of the engine's core is compiled in each of its uses."""
    try:
        if path.resolve().parent == (package_folder("shaders") / "core").resolve():
            for analysis, variant in _core_uses():
                shared()[1].build(analysis, variant)
            return []
        if path.suffix.lower() == ".vert":
            raise ShaderError(path, "a vertex shader of its own is not supported. Write vertex() in the material.")
        return check_shader(read_shader(path.absolute()))
    except LoadError as error:
        return [error]


@cache
def _core_uses() -> list[tuple[Analysis | None, Variant]]:
    options = (*_CORE_OPTIONS, "FL_LIT")
    variants = [COVER, (*COVER, "FL_BUFFER"), QUADS, *((*QUADS, each) for each in options), (*QUADS, *options)]
    materials = [None, *(analyse(Path("<shader>"), code) for code in _CORE_MATERIALS)]
    uses = [(material, variant) for material in materials for variant in variants]
    return uses + [(None, variant) for variant in LIT_VARIANTS]
