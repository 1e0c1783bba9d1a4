"""Sets up a material and issues a draw call."""

import time
import weakref
from functools import cache
from typing import Any

import moderngl

from .._core.color import Color
from .._resources.material import CanvasItemMaterial, Material
from .._resources.shader import Shader, ShaderMaterial
from .._resources.texture import Texture2D
from .atlas import Atlas
from .device import context
from .parameters import Parameters
from .programs import COVER, Program, Programs, Variant
from .surfaces import Samplers, Spares, Surface, Target

LINEAR, CLAMP = 2, 1  # as CanvasItem numbers them
MIX, ALREADY_PREMULTIPLIED, REPLACE, SUM = 0, 4, 5, 6

_ONE, _ZERO, _REST = moderngl.ONE, moderngl.ZERO, moderngl.ONE_MINUS_SRC_ALPHA
_BLENDS = (  # source and destination factors for colour, then for alpha
    (_ONE, _REST, _ONE, _REST),
    (_ONE, _ONE, _ZERO, _ONE),
    (_ONE, _ONE, _ZERO, _ONE),
    (moderngl.DST_COLOR, _REST, _ZERO, _ONE),
    (_ONE, _REST, _ONE, _REST),
    (_ONE, _ZERO, _ONE, _ZERO),
    (_ONE, _ONE, _ONE, _ONE),
)
_SUBTRACT = 2
_PASS_THROUGH = Shader()


@cache
def shared() -> tuple[Atlas, Programs, Samplers]:
    """What all trees draw with. Opens GL."""
    return Atlas(), Programs(), Samplers()


def blend_mode_of(material: Material | None) -> int:
    """The blend mode, numbered as on CanvasItemMaterial."""
    if isinstance(material, ShaderMaterial) and material.shader is not None:
        return material.shader._fl_analyse().blend_mode
    return material.blend_mode if isinstance(material, CanvasItemMaterial) else MIX


def shader_of(material: Material | None) -> Shader | None:
    """The shader that a material needs, if any."""
    if isinstance(material, ShaderMaterial):
        return material.shader
    return _PASS_THROUGH if blend_mode_of(material) == ALREADY_PREMULTIPLIED else None


def needs_own_texture(material: Material | None) -> bool:
    """Whether a material needs its node's texture alone and with straight alpha, not in an atlas page."""
    shader = shader_of(material)
    if shader is None:
        return False
    return shader._fl_analyse().needs_own_texture or blend_mode_of(material) == ALREADY_PREMULTIPLIED


class Painter:
    """One tree's draw calls. Each is `begin`, then `bind` and `program.set` as needed, then `draw`."""

    def __init__(self) -> None:
        self.atlas, self.programs, self._samplers = shared()
        self.spares = Spares()
        self.targets: weakref.WeakKeyDictionary[Texture2D, Target] = weakref.WeakKeyDictionary()  # of viewports
        self.parameters = Parameters(self)
        self.time = 0.0
        self.draw_calls = 0
        self.timings: dict[str, float] | None = None  # while it is a dict, takes the seconds of each shader
        self._ctx: Any = context()  # Its stubs lack the four-part blend function.
        self._unit = 0

    def end_frame(self) -> None:
        """Lets go of what this frame did not use, and has GL delete what Python has dropped."""
        self.spares.end_frame()
        self._samplers.end_frame()
        self._ctx.gc()

    def surface_of(self, texture: Texture2D, *, straight: bool) -> Surface:
        """The surface that holds a texture alone."""
        if texture._fl_is_target:
            return self.targets.get(texture) or self.targets.setdefault(texture, Target((1, 1)))
        return self.atlas.own_surface(texture, straight=straight)

    def begin(
        self,
        material: Material | None,
        variant: Variant,
        target: Target | None,
        blend: int | None = None,
        *,
        picture: Surface | None = None,
        screen: Target | None = None,
    ) -> Program:
        """Chooses the program, its uniforms and the blend mode. It may draw, so `target.use()` comes afterwards.

        A target of None is the window. `picture` will be bound as TEXTURE, and `screen` is what the material finds
        behind it, if that is not the target.
        """
        shader = shader_of(material)
        if blend == ALREADY_PREMULTIPLIED or shader is _PASS_THROUGH:
            variant = (*variant, "FL_BLEND_PREMUL_ALPHA")
        program = self.programs.get(shader, variant)
        samplers = []
        if isinstance(material, ShaderMaterial) and shader is not None and target is not None:
            samplers = self.parameters.prepare(program, material, target, picture, screen)
        self._unit = 0
        for sampler in samplers:
            self.bind(program, *sampler)
        if "fl_instances" in program.uniforms and shader is not None:
            self.bind_table(program, "fl_instances", self.parameters.instance_table(shader._fl_analyse()))
        blend = blend_mode_of(material) if blend is None else blend
        self._ctx.enable_only(moderngl.NOTHING if blend == REPLACE else moderngl.BLEND)
        self._ctx.blend_func = _BLENDS[blend]
        self._ctx.blend_equation = moderngl.FUNC_REVERSE_SUBTRACT if blend == _SUBTRACT else moderngl.FUNC_ADD
        if target is not None:
            program.set("SCREEN_PIXEL_SIZE", (1 / target.size[0], 1 / target.size[1]))
        return program

    def bind(self, program: Program, name: str, surface: Surface, filter: int = LINEAR, repeat: int = CLAMP) -> None:
        """Gives a sampler uniform its picture."""
        if name in program.uniforms:
            self._samplers.bind(surface, self._unit, filter, repeat)
            program.set(name, self._unit)
            self._unit += 1

    def bind_table(self, program: Program, name: str, table: moderngl.Texture) -> None:
        """Gives a sampler uniform a data texture."""
        if name in program.uniforms:
            self._samplers.bind_table(table, self._unit)
            program.set(name, self._unit)
            self._unit += 1

    def draw(self, program: Program, first: int, count: int) -> None:
        """Draws quads into the target that is in use."""
        self.programs.reserve(first + count)
        began = 0.0 if self.timings is None else self._time_when_idle()
        program.array.render(moderngl.TRIANGLES, vertices=count * 6, first=first * 6)
        if self.timings is not None:
            self.timings[program.label] = self.timings.get(program.label, 0.0) + self._time_when_idle() - began
        self.draw_calls += 1

    def begin_cover(
        self,
        picture: Surface,
        target: Target | None,
        material: Material | None = None,
        blend: int | None = None,
        tint: Color = Color.WHITE,
        filter: int = LINEAR,
        *,
        screen: Target | None = None,
        variant: Variant = COVER,
    ) -> Program:
        """Like `begin`, for one quad that stretches a picture over the whole target."""
        program = self.begin(material, variant, target, blend, picture=picture, screen=screen)
        self.bind(program, "TEXTURE", picture, filter)
        program.set("fl_own_texture", True)
        program.set("fl_straight", picture.straight or blend_mode_of(material) == ALREADY_PREMULTIPLIED)
        program.set("fl_upside_down", target is None)
        program.set("fl_tint", tuple(tint))
        program.set("fl_cover_item", 0)
        return program

    def cover(
        self,
        picture: Surface,
        target: Target,
        material: Material | None = None,
        blend: int = REPLACE,
        *,
        upside_down: bool = False,
        screen: Target | None = None,
        variant: Variant = COVER,
    ) -> None:
        """Stretches a picture over the whole target."""
        program = self.begin_cover(picture, target, material, blend, screen=screen, variant=variant)
        program.set("fl_upside_down", upside_down)
        target.use()
        self.draw(program, 0, 1)

    def _time_when_idle(self) -> float:
        self._ctx.finish()
        return time.perf_counter()
