"""Gives a material's uniforms their values."""

import weakref
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import moderngl
import numpy as np

from .._core.color import to_color
from .._core.errors import FootlightError
from .._core.transform import Transform2D
from .._resources.image import Image
from .._resources.loader import load_file
from .._resources.resource import Resource
from .._resources.shader import Shader, ShaderMaterial
from .._resources.shader_language import BLEND_MODES, CHANNELS, Analysis
from .._resources.shader_uniforms import Uniform
from .._resources.texture import ImageTexture, Texture2D
from .device import context
from .memory import Memory
from .programs import COVER, Program
from .store import DETACHED, Store
from .surfaces import Surface, Target
from .tables import Table
from .view import View

if TYPE_CHECKING:
    from .painter import Painter

Sampler = tuple[str, Surface, int, int]
"""A uniform's name, its picture, and how that is filtered and repeated."""

_LINEAR, _MIPMAPS, _CLAMP, _REPEAT = 2, 4, 1, 2
_REPLACE = BLEND_MODES.index("blend_disabled")
_AS_STORED = ShaderMaterial(shader=Shader(code="render_mode blend_premul_alpha;"))
_PLAIN = ShaderMaterial(shader=Shader())


@cache
def _plain(color: tuple[float, ...]) -> Texture2D:
    return ImageTexture(Image(np.array([[color]], float)))


@cache
def _noise() -> Texture2D:
    """Like Shadertoy's, green and alpha repeat red and blue at (37, 17), which its 3D noise functions rely on."""
    pixels = np.random.default_rng(0).integers(0, 256, (256, 256, 4), np.uint8)
    pixels[..., 1::2] = np.roll(pixels[..., 0::2], (17, 37), axis=(0, 1))
    return ImageTexture(Image(pixels))


class Parameters:
    """The values, textures and buffers of the materials that one tree draws."""

    def __init__(self, painter: "Painter") -> None:
        self.overrides: dict[tuple[Path, str], Any] = {}  # by file and name; they win over every material's values
        self._painter: Painter = weakref.proxy(painter)
        self._store = DETACHED
        self._view: View | None = None
        self._visit = 0
        self._probed: Target | None = None
        self._memories: weakref.WeakKeyDictionary[ShaderMaterial, Memory] = weakref.WeakKeyDictionary()
        self._buffer_materials: dict[Shader, ShaderMaterial] = {}
        self._files: dict[Path, Resource] = {}
        self._instance_tables: dict[tuple[str, ...], Table] = {}

    def enter(self, view: View, store: Store) -> None:
        """Notes what is drawn from now on."""
        self._store, self._view = store, view
        self._visit += 1

    def prepare(
        self, program: Program, material: ShaderMaterial, target: Target, picture: Surface | None, screen: Target | None
    ) -> list[Sampler]:
        """Sets a material's uniforms but for its samplers, whose pictures it makes ready and returns."""
        assert material.shader is not None
        analysis, samplers, numbers = material.shader._fl_analyse(), [], {}
        for name, default in program.defaults.items():
            uniform = analysis.uniforms[name]
            value = self.value_of(material, uniform)
            try:
                if "sampler" not in uniform.kind:
                    numbers[name] = default if value is None else _as_uniform(value, program.uniforms[name], uniform)
                elif uniform.kind == "sampler2D":
                    samplers.append(self._sampler(material, uniform, value, target, picture, screen))
            except (TypeError, ValueError):
                if not material.shader._fl_edited:  # Else an edit has changed the type under the game.
                    message = f'{material.shader!r}: the {uniform.kind} uniform "{name}" cannot take {value!r}'
                    raise FootlightError(message) from None
                if "sampler" not in uniform.kind:
                    numbers[name] = default
        if analysis.is_shadertoy:
            numbers |= self._memory(material).shadertoy_inputs(target.size, self._pointer())
            if sizes := program.uniforms.get("iChannelResolution"):
                channels = (analysis.uniforms[name] for name in CHANNELS[: sizes.array_length])
                each = [(*self._size_of(material, channel, target, picture), 1) for channel in channels]
                numbers["iChannelResolution"] = each if sizes.array_length > 1 else each[0]
        for name, value in numbers.items():  # Only now: a buffer may have drawn with this same program.
            program.set(name, value)
        program.set("TIME", self._painter.time)
        return samplers

    def value_of(self, material: ShaderMaterial, uniform: Uniform) -> Any:
        """What a uniform has been given, or None."""
        value = self.overrides.get((uniform.place.path, uniform.name)) if self.overrides else None
        if value is None:
            value = material._fl_parameters.get(uniform.name, uniform.picture)
        if isinstance(value, Path):
            value = self._files.get(value) or self._files.setdefault(value, load_file(value))
        return value

    def remembers(self, material: ShaderMaterial) -> bool:
        """Whether a material reads its own last result."""
        uniforms = material.shader._fl_analyse().uniforms.values() if material.shader else ()
        values = (self.value_of(material, uniform) for uniform in uniforms if uniform.kind == "sampler2D")
        return any(value is material.shader or value is material or value == "previous" for value in values)

    def buffer(self, material: ShaderMaterial, size: tuple[int, int], picture: Surface | None = None) -> Target:
        """A material's result in floats, drawn once a frame. While that is being drawn, the last frame's."""
        memory = self._memory(material)
        front, back = memory.buffers(size)
        if memory.drawing:
            return back
        if memory.visit != self._visit:
            memory.visit, memory.drawing = self._visit, True
            try:
                screen = picture if isinstance(picture, Target) else None
                picture = picture or self._painter.surface_of(_plain((1.0, 1.0, 1.0, 1.0)), straight=True)
                flip, variant = _is_shadertoy(material), (*COVER, "FL_BUFFER")
                self._painter.cover(picture, front, material, upside_down=flip, screen=screen, variant=variant)
            finally:
                memory.drawing = False
        return front

    def show_buffer(self, material: ShaderMaterial, target: Target) -> None:
        """Replaces a picture with the buffer of a material that reads it."""
        result, is_shadertoy = self.buffer(material, target.size, target), _is_shadertoy(material)
        result.straight = True
        variant = (*COVER, "FL_OPAQUE") if is_shadertoy else COVER
        self._painter.cover(result, target, _PLAIN, upside_down=is_shadertoy, variant=variant)

    def probe(
        self, material: ShaderMaterial, size: tuple[int, int], picture: Surface, x: int, y: int
    ) -> tuple[float, ...]:
        """The floats that a material gives one pixel of a whole picture."""
        painter = self._painter
        if self._probed is None or self._probed.size != size:
            self._probed = Target(size, "f4")
        program = painter.begin_cover(picture, self._probed, material, _REPLACE, variant=(*COVER, "FL_BUFFER"))
        self._probed.use((x, y, 1, 1))
        painter.draw(program, 0, 1)
        return tuple(np.frombuffer(self._probed.framebuffer.read((x, y, 1, 1), 4, dtype="f4"), np.float32).tolist())

    def instance_table(self, analysis: Analysis) -> moderngl.Texture:
        """Every item's values for a shader's instance uniforms."""
        names, values, count = analysis.per_instance, self._store.instances, len(self._store.nodes)
        table = self._instance_tables.get(names) or self._instance_tables.setdefault(names, Table(4))
        forced = [self.overrides.get((analysis.uniforms[name].place.path, name)) for name in names]
        if table.is_outdated((values.version(names), count, forced)):
            rows = values.gather(names, count)
            for index, value in enumerate(forced):
                if value is not None:
                    rows[:, index, : np.size(value)] = value
            table.write(rows)
        return table.texture

    def _memory(self, material: ShaderMaterial) -> Memory:
        memory = self._memories.get(material) or self._memories.setdefault(material, Memory(self._painter.time))
        memory.follow(self._painter.time)
        return memory

    def _pointer(self) -> tuple[float, float, bool]:
        viewport = getattr(self._view and self._view.texture, "_fl_viewport", None)
        if viewport is None:
            return 0.0, 0.0, False
        x, y = viewport.get_stretch_transform() * viewport.get_mouse_position()
        return x, y, viewport.tree.input.is_mouse_button_pressed(1)

    def _size_of(
        self, material: ShaderMaterial, uniform: Uniform, target: Target, picture: Surface | None
    ) -> tuple[int, int]:
        value = self.value_of(material, uniform)
        value = _noise() if value == "noise" else picture if value == "texture" else value
        if isinstance(value, Texture2D):
            value = self._painter.surface_of(value, straight=True)
        return value.size if isinstance(value, Surface) else (0, 0) if value is None else target.size

    def _sampler(
        self,
        material: ShaderMaterial,
        uniform: Uniform,
        value: Any,
        target: Target,
        picture: Surface | None,
        screen: Target | None,
    ) -> Sampler:
        wants_y_up = _is_shadertoy(material)
        filter, repeat, y_up, stamp = _LINEAR, _CLAMP, False, None
        if not isinstance(value, (str, Resource, Surface)) and value is not None:
            raise TypeError
        if value is None or value == "noise" or (value == "texture" and picture is None):
            y_up, repeat = wants_y_up, _REPEAT
            value = _noise() if value == "noise" else _plain(uniform.blank)
        if isinstance(value, Texture2D):
            surface: Surface = self._painter.surface_of(value, straight=True)
            if not value._fl_is_target:
                stamp = (surface, value._fl_version)
                filter, repeat = (_MIPMAPS, _REPEAT) if wants_y_up else (filter, repeat)
        elif isinstance(value, Surface):
            surface = value
        elif value == "texture" and picture is not None:
            surface = picture
        elif value == "screen":
            surface = screen or (target if wants_y_up else self._copy(target))
        elif value in ("previous", material, material.shader):
            self.buffer(material, target.size)
            surface, y_up = self._memory(material).buffers(target.size)[1], wants_y_up
        elif isinstance(value, (Shader, ShaderMaterial)):
            if isinstance(value, Shader):
                value = self._buffer_materials.setdefault(value, ShaderMaterial(shader=value))
            surface, y_up = self.buffer(value, target.size), _is_shadertoy(value)
        else:
            raise ValueError
        if y_up != wants_y_up:
            surface = self._flipped(material, uniform.name, surface, stamp)
        return uniform.name, surface, uniform.filter or filter, uniform.repeat or repeat

    def _copy(self, target: Target) -> Target:
        with self._painter.spares.borrow(target.size) as copy:  # Nothing else borrows it before the draw that follows.
            target.use()
            copy.use()
            context().copy_framebuffer(copy.framebuffer, target.framebuffer)
        return copy

    def _flipped(self, material: ShaderMaterial, name: str, surface: Surface, stamp: object) -> Target:
        """A copy of a picture with its last row first. One with a stamp is kept until that changes."""
        copies = self._memory(material).flipped
        made_from, copy = copies.get(name) or (None, Target(surface.size, surface.dtype))
        if (copy.size, copy.dtype) != (surface.size, surface.dtype):
            made_from, copy = None, Target(surface.size, surface.dtype)
        if stamp is None or stamp != made_from:
            self._painter.cover(surface, copy, _AS_STORED, upside_down=True, variant=(*COVER, "FL_BUFFER"))
        copies[name] = stamp, copy
        return copy


def _is_shadertoy(material: ShaderMaterial) -> bool:
    return material.shader is not None and material.shader._fl_analyse().is_shadertoy


def _as_uniform(value: Any, linked: Any, uniform: Uniform) -> Any:
    """A value in the form that moderngl takes."""
    kind = uniform.kind
    if kind == "float" and type(value) is float and linked.array_length == 1:
        return value
    if kind == "bool" and type(value) is bool and not uniform.array:
        return value
    if isinstance(value, str):
        value = to_color(value)
    if kind[:3] == "vec" and isinstance(value, tuple) and not uniform.array:  # The usual cases need no numpy.
        size = 3 if kind == "vec3" and len(value) == 4 else len(value)
        if size == linked.dimension:
            return tuple(map(float, value[:size]))
    if isinstance(value, Transform2D):
        x, y, origin = value
        columns = {"mat2": [x, y], "mat4": [(*x, 0, 0), (*y, 0, 0), (0, 0, 1, 0), (*origin, 0, 1)]}
        value = columns.get(kind, [(*x, 0), (*y, 0), (*origin, 1)])
    numbers = np.asarray(value, int if kind[0] in "iub" else float)
    if kind == "vec3" and numbers.shape[-1:] == (4,):
        numbers = numbers[..., :3]
    if kind == "vec4" and uniform.is_color and numbers.shape == (3,):
        numbers = np.append(numbers, 1.0)
    rows = numbers.reshape(-1, linked.dimension)
    if len(rows) > 1 and not uniform.array:
        raise ValueError
    # A driver may cut an array short after the last element that is read.
    rows = np.pad(rows[: linked.array_length], ((0, max(linked.array_length - len(rows), 0)), (0, 0)))
    each = [row[0] if linked.dimension == 1 else tuple(row) for row in rows.tolist()]
    return each if linked.array_length > 1 else each[0]
