"""Reloading shaders, with their includes."""

from collections.abc import Set
from pathlib import Path

from ..._core.errors import LoadError
from ..._resources.shader import Shader, in_use
from ..._resources.shader_language import analyse
from ..._resources.shader_source import ShaderError, read_glsl


def files_of(shader: Shader) -> frozenset[Path]:
    """The files that a shader has been made from, in any of its edits."""
    return shader._fl_files | ({Path(shader._fl_error.path)} if shader._fl_error else set())


def lacks_a_file(shader: Shader) -> bool:
    """Whether a shader waits for a file to be made."""
    return shader._fl_error is not None and "no such file" in shader._fl_error.cause


def affected_by(files: Set[Path]) -> list[Shader]:
    """The shaders that read any of these files."""
    return [shader for shader in list(in_use) if not files.isdisjoint(files_of(shader))]


def reload_shader(shader: Shader) -> None:
    """Reads and compiles a shader again. If that fails it keeps its old text, or with none draws plainly."""
    from ..._render.painter import shared

    in_use.add(shader)
    path = shader._fl_place()[0]
    old = shader._fl_last_good = shader._fl_last_good or shader._fl_analysis or analyse(path, "")
    shader._fl_edited = True
    shader._fl_files |= {path}
    try:
        if shader.resource_path and not shader._fl_origin:
            shader._flv_code = read_glsl(path)  # type: ignore[attr-defined]
        shader.emit_changed()
        if old.entries and not shader._fl_analyse().entries:
            raise ShaderError(path, "this shader no longer has a fragment(), vertex() or mainImage()")
        shared()[1].refresh(shader)
    except LoadError as error:
        shader._fl_fail(error)
        try:
            shared()[1].refresh(shader)
        except LoadError:  # The old text was never drawn, and is wrong too.
            shader._fl_last_good = analyse(path, "")
            shader._fl_fail(error)
