"""Sets up a material and issues a draw call."""

import weakref
from functools import cache
from typing import Any

import moderngl
import numpy as np

from .._core.color import Color, to_color
from .._core.errors import FootlightError
from .._core.transform import Transform2D
from .._resources.material import CanvasItemMaterial, Material
from .._resources.mesh import WHITE
from .._resources.shader import Shader, ShaderMaterial
from .._resources.texture import Texture2D
from .atlas import Atlas
from .device import context
from .programs import Program, Programs
from .surfaces import Samplers, Spares, Surface, Target

LINEAR, CLAMP = 2, 1  # as CanvasItem numbers them
MIX, ALREADY_PREMULTIPLIED, REPLACE = 0, 4, 5

_ONE, _ZERO, _REST = moderngl.ONE, moderngl.ZERO, moderngl.ONE_MINUS_SRC_ALPHA
_BLENDS = (  # source and destination factors for colour, then for alpha
    (_ONE, _REST, _ONE, _REST),
    (_ONE, _ONE, _ZERO, _ONE),
    (_ONE, _ONE, _ZERO, _ONE),
    (moderngl.DST_COLOR, _REST, _ZERO, _ONE),
    (_ONE, _REST, _ONE, _REST),
    (_ONE, _ZERO, _ONE, _ZERO),
)
_SUBTRACT = 2
_PASS_THROUGH = Shader()


@cache
def _shared() -> tuple[Atlas, Programs, Samplers]:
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
        self.atlas, self.programs, self._samplers = _shared()
        self.spares = Spares()
        self.targets: weakref.WeakKeyDictionary[Texture2D, Target] = weakref.WeakKeyDictionary()  # of viewports
        self.time = 0.0
        self.draw_calls = 0
        self._ctx: Any = context()  # Its stubs lack the four-part blend function.
        self._unit = 0

    def surface_of(self, texture: Texture2D, *, straight: bool) -> Surface:
        """The surface that holds a texture alone."""
        if texture._fl_is_target:
            return self.targets.get(texture) or self.targets.setdefault(texture, Target((1, 1)))
        return self.atlas.own_surface(texture, straight=straight)

    def begin(
        self, material: Material | None, variant: tuple[str, ...], target: Target | None, blend: int | None = None
    ) -> Program:
        """Chooses the program, its uniforms and the blend mode. A target of None is the window."""
        shader, blend = shader_of(material), blend_mode_of(material) if blend is None else blend
        program = self.programs.get(
            shader, (*variant, *["FL_ALREADY_PREMULTIPLIED"] * (blend == ALREADY_PREMULTIPLIED))
        )
        self._unit = 0
        self._ctx.enable_only(moderngl.NOTHING if blend == REPLACE else moderngl.BLEND)
        self._ctx.blend_func = _BLENDS[blend]
        self._ctx.blend_equation = moderngl.FUNC_REVERSE_SUBTRACT if blend == _SUBTRACT else moderngl.FUNC_ADD
        if target is not None:
            program.set("SCREEN_PIXEL_SIZE", (1 / target.size[0], 1 / target.size[1]))
        if isinstance(material, ShaderMaterial) and shader is not None:
            program.set("TIME", self.time)
            self._set_parameters(program, shader, material._fl_parameters)
            if target is not None and shader._fl_analyse().reads_screen:
                with self.spares.borrow(target.size) as copy:
                    target.use()
                    copy.use()
                    self._ctx.copy_framebuffer(copy.framebuffer, target.framebuffer)
                    self.bind(program, "SCREEN_TEXTURE", copy)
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
        program.array.render(moderngl.TRIANGLES, vertices=count * 6, first=first * 6)
        self.draw_calls += 1

    def begin_cover(
        self,
        picture: Surface,
        target: Target | None,
        material: Material | None = None,
        blend: int | None = None,
        tint: Color = Color.WHITE,
        filter: int = LINEAR,
    ) -> Program:
        """Like `begin`, for one quad that stretches a picture over the whole target."""
        program = self.begin(material, ("screen.vert",), target, blend)
        self.bind(program, "TEXTURE", picture, filter)
        program.set("fl_own_texture", True)
        program.set("fl_straight", picture.straight)
        program.set("fl_upside_down", target is None)
        program.set("fl_tint", tuple(tint))
        return program

    def _set_parameters(self, program: Program, shader: Shader, values: dict[str, Any]) -> None:
        kinds = shader._fl_analyse().uniforms
        for name, default in program.defaults.items():
            value = values.get(name)
            try:
                if kinds[name] != "sampler2D":
                    program.set(
                        name, default if value is None else _as_uniform(value, program.uniforms[name], kinds[name])
                    )
                elif value is None or isinstance(value, Texture2D):
                    self.bind(program, name, self.surface_of(value or WHITE, straight=True))
                else:
                    raise TypeError
            except (TypeError, ValueError):
                raise FootlightError(f'{shader!r}: the {kinds[name]} uniform "{name}" cannot take {value!r}') from None


def _as_uniform(value: Any, uniform: Any, kind: str) -> Any:
    if kind == "float" and type(value) is float and uniform.array_length == 1:
        return value
    if isinstance(value, str):
        value = to_color(value)
    if isinstance(value, Transform2D):
        value = [(*value.x, 0), (*value.y, 0), (*value.origin, 1)]
    numbers = np.asarray(value, int if kind[0] in "iub" else float)
    if kind == "vec3" and numbers.shape[-1:] == (4,):
        numbers = numbers[..., :3]
    rows = numbers.reshape(-1, uniform.dimension)
    if len(rows) > uniform.array_length:
        raise ValueError
    rows = np.concatenate([rows, np.zeros((uniform.array_length - len(rows), uniform.dimension), rows.dtype)])
    each = [row[0] if uniform.dimension == 1 else tuple(row) for row in rows.tolist()]
    return each if uniform.array_length > 1 else each[0]
