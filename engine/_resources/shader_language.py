"""The shader language: GLSL 3.30 with Godot's additions, or Shadertoy's, made into plain GLSL for each stage."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from .._core.errors import did_you_mean
from . import shader_text as text
from .shader_source import Place, ShaderError, Source
from .shader_uniforms import Uniform, annotate, picture_named, take_uniforms

BLEND_MODES = ("blend_mix", "blend_add", "blend_sub", "blend_mul", "blend_premul_alpha", "blend_disabled")
RENDER_MODES = (*BLEND_MODES, "unshaded", "light_only", "skip_vertex_transform", "world_vertex_coords")
CONSTANTS = frozenset({"PI", "TAU", "E"})
BUILTINS = CONSTANTS | {
    *("TIME", "VERTEX", "LOCAL_VERTEX", "UV", "COLOR", "TEXTURE", "TEXTURE_PIXEL_SIZE", "INSTANCE_CUSTOM"),
    *("SCREEN_UV", "SCREEN_TEXTURE", "SCREEN_PIXEL_SIZE", "FRAGCOORD", "NORMAL", "NORMAL_MAP", "NORMAL_MAP_DEPTH"),
    *("MODEL_MATRIX", "CANVAS_MATRIX", "SCREEN_MATRIX", "INSTANCE_ID", "VERTEX_ID", "AT_LIGHT_PASS"),
    "SPECULAR_SHININESS",
}
CHANNELS = tuple(f"iChannel{index}" for index in range(4))
SHADERTOY_INPUTS = frozenset(
    {"iTime", "iTimeDelta", "iFrame", "iFrameRate", "iResolution", "iMouse", "iDate", "iSampleRate"}
    | {"iChannelTime", "iChannelResolution", *CHANNELS}
)

_UNSUPPORTED = re.compile(
    r"\b(POINT_SIZE|POINT_COORD|CUSTOM[01]|REGION_RECT|NORMAL_TEXTURE|SPECULAR_SHININESS_TEXTURE|SHADOW_VERTEX"
    r"|LIGHT_VERTEX|texture_sdf(?:_normal)?|sdf_to_screen_uv|screen_uv_to_sdf)\b"
)
# Ordinary names in Godot or in WebGL, which desktop GLSL keeps for itself.
_RESERVED = frozenset(
    {"input", "output", "filter", "sample", "half", "fixed", "long", "short", "double", "active", "common", "packed"}
    | {"partition", "class", "union", "enum", "this", "template", "public", "static", "extern", "external", "cast"}
    | {"interface", "attribute", "centroid", "noise1", "noise2", "noise3", "noise4", "fma"}
)
_FILE_ANNOTATION = re.compile(r'\s*//\s*@(preview|channel[0-3])\b\s*("[^"]*"|\S*)(.*)')
_SAMPLES_TEXTURE = re.compile(r"\btexture[ \t]*\([ \t]*TEXTURE[ \t]*,")
_VARYING = re.compile(r"\bvarying(\s+(?:flat|smooth)\b)?")


@dataclass(eq=False)
class Analysis:
    """A shader's text, ready to go between the engine's own, and what the renderer must know of it."""

    source: Source
    uniforms: dict[str, Uniform] = field(default_factory=dict)
    vertex: str = ""  # the GLSL of each stage
    fragment: str = ""
    defines: list[str] = field(default_factory=list)  # for the engine's GLSL
    macros: list[str] = field(default_factory=list)  # the author's, which must not reach it
    renamed: frozenset[str] = frozenset()  # the author's names that GLSL or the engine has taken
    entries: frozenset[str] = frozenset()  # of vertex, fragment and mainImage
    modes: frozenset[str] = frozenset()  # from `render_mode`
    blend_mode: int = 0
    per_instance: tuple[str, ...] = ()
    needs_own_texture: bool = False  # it does more with TEXTURE than an atlas page allows
    is_shadertoy: bool = False
    words: set[str] = field(default_factory=set)


def analyse(path: Path, code: str, source: Source | None = None) -> Analysis:
    """Fills in a shader's includes and translates it. What is not supported is an error at its line."""
    source = source or Source()
    glsl = source.expand(path, code)
    result = Analysis(source, words=text.words(glsl))
    result.entries = frozenset(re.findall(r"\bvoid\s+(vertex|fragment)\s*\(\s*(?:void\s*)?\)", glsl))
    if "mainImage" in result.words and "fragment" not in result.entries:
        result.is_shadertoy, result.entries = True, frozenset({"mainImage"})
    else:
        glsl = _take_statements(result, glsl)
    glsl, result.uniforms = take_uniforms(source, glsl, SHADERTOY_INPUTS if result.is_shadertoy else frozenset())
    _refuse_unsupported(result, glsl)
    if result.is_shadertoy:
        _add_channels(result)
        result.fragment = _from_shadertoy(result, glsl)
    else:
        _split_stages(result, glsl)
    result.per_instance = tuple(name for name, uniform in result.uniforms.items() if uniform.per_instance)
    result.needs_own_texture |= any(uniform.picture == "texture" for uniform in result.uniforms.values())
    result.macros = sorted(set(re.findall(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)", result.fragment)))
    result.defines += [f"FL_HAS_{entry.upper()}" for entry in sorted(result.entries)]
    result.defines += [f"FL_{mode.upper()}" for mode in sorted(result.modes)]
    return result


def _error(result: Analysis, glsl: str, match: re.Match[str], cause: str) -> ShaderError:
    return ShaderError.at(result.source.place_of(glsl, match.start()), cause)


def _take_statements(result: Analysis, glsl: str) -> str:
    """Reads and removes `shader_type`, `render_mode` and `group_uniforms`."""
    statement = re.compile(r"\b(shader_type|render_mode|group_uniforms)\b([^;#]*+)(;?)")
    for match in statement.finditer(glsl):
        values = [value.strip() for value in match[2].split(",")]
        if not match[3] or (match[1] != "group_uniforms" and any(len(value.split()) > 1 for value in values)):
            raise _error(result, glsl, match, f"the semicolon after {match[1]} is missing")
        if match[1] == "shader_type" and values != ["canvas_item"]:
            raise _error(result, glsl, match, f"shader_type {values[0]} is not supported, only canvas_item")
        for mode in values if match[1] == "render_mode" else ():
            if mode not in RENDER_MODES:
                hint = did_you_mean(mode, RENDER_MODES)
                raise _error(result, glsl, match, f'render_mode "{mode}" is not supported.{hint}')
            result.modes |= {mode}
    result.blend_mode = next((number for number, name in enumerate(BLEND_MODES) if name in result.modes), 0)
    return statement.sub(text.spaces, glsl)


def _refuse_unsupported(result: Analysis, glsl: str) -> None:
    def refuse(match: re.Match[str] | None, cause: str) -> None:
        if match:
            raise _error(result, glsl, match, cause)

    refuse(re.search(r"\bvoid\s+main\s*\(", glsl), "main() is the engine's. Write fragment() or mainImage().")
    if not result.is_shadertoy:
        refuse(re.search(r"\bvoid\s+light\s*\(\s*\)", glsl), "light() is not supported. Lights use NORMAL and COLOR.")
        for match in _UNSUPPORTED.finditer(glsl):
            if match[0] not in result.uniforms:
                refuse(match, f"{match[0]} is not supported")


def _split_stages(result: Analysis, glsl: str) -> None:
    redeclared = {*re.findall(r"\bfloat\s+(PI|TAU|E)\b", glsl), *({"SCREEN_TEXTURE"} & result.uniforms.keys())}
    if "SCREEN_TEXTURE" in result.words - redeclared:
        result.uniforms["SCREEN_TEXTURE"] = _supplied(result, "SCREEN_TEXTURE", picture="screen")
    glsl = _SAMPLES_TEXTURE.sub("fl_sample(", text.with_array_constructors(glsl))
    result.renamed = taken = _RESERVED & result.words | redeclared
    glsl = text.rename(glsl, taken)
    if "fma" in taken and not re.search(r"\b(?:float|vec\d)\s+fl_u_fma\b", glsl):
        result.defines.append("fl_u_fma(a, b, c) ((a) * (b) + (c))")
    result.needs_own_texture = bool(re.search(r"\bTEXTURE\b", glsl))
    if "vertex" in result.entries or "varying" in result.words:
        # Each stage has functions that the other lacks, so neither is given the helpers that only the other calls.
        for_vertex, for_fragment = text.reachable(glsl, "vertex"), text.reachable(glsl, "fragment")
        result.vertex = _VARYING.sub(r"\1 out", text.without(glsl, text.words(glsl) - for_vertex))
        glsl = text.without(glsl, for_vertex - for_fragment)
    result.fragment = _VARYING.sub(r"\1 in", glsl)


def _supplied(result: Analysis, name: str, picture: str | None) -> Uniform:
    path, lines = result.source.files[0]
    return Uniform(name, "sampler2D", Place(path, 1, lines[0]), picture=picture, blank=(0.0, 0.0, 0.0, 1.0))


def _add_channels(result: Analysis) -> None:
    for name in CHANNELS:
        result.uniforms[name] = _supplied(result, name, "texture" if name == CHANNELS[0] in result.words else None)
    for word, argument, rest, place in file_annotations(*result.source.files[0]):
        if channel := result.uniforms.get(f"i{word.capitalize()}"):
            try:
                channel.place, channel.picture = place, picture_named(argument, place.path.parent)
                annotate(channel, rest)
            except ValueError as error:
                raise ShaderError.at(place, str(error)) from None


def _from_shadertoy(result: Analysis, glsl: str) -> str:
    glsl = re.sub(r"(\bmainImage\s*\(\s*)out\b", r"\1inout", text.with_zeroed_variables(glsl))
    glsl = re.sub(r"\bdFdy\b", "fl_dFdy", re.sub(r"\bgl_FragCoord\b", "fl_frag_coord", glsl))
    result.renamed = (BUILTINS | _RESERVED) & result.words
    return text.rename(glsl, result.renamed)


def file_annotations(path: Path, lines: list[str]) -> Iterator[tuple[str, str, str, Place]]:
    """The word, argument, rest and place of each comment line that starts with `@preview` or `@channelN`."""
    for number, line in enumerate(lines, 1):
        if match := _FILE_ANNOTATION.match(line):
            yield match[1], match[2], match[3], Place(path, number, line)
