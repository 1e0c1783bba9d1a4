"""Decides how each run of quads is lit."""

from dataclasses import dataclass, field
from typing import Any

from .._core.color import Color
from .._resources.canvas_texture import CanvasTexture
from .._resources.material import CanvasItemMaterial, Material
from .._resources.mesh import WHITE
from .._resources.shader import ShaderMaterial
from .frame import Frame
from .lighting_lamps import ADD, MIX, Lamp, find_lamps, find_walls
from .lighting_maps import LightMaps, Role
from .painter import CLAMP, LINEAR, Painter
from .programs import Program
from .store import Flag, Store
from .surfaces import Surface
from .view import View

MAX_SHEAVES = 4
"""How many lamps can light one point of a normal map each from its own side. relief.glsl agrees."""

_LAMP, _ITEM = ("lamp.vert", "FL_LIT", "FL_LAMP"), ("quads.vert", "FL_LIT", "FL_AMBIENT")
_WAYS = ("FL_SHEAVES 4", "FL_WAY0 FL_SEVERAL(0)", *(f"FL_WAY{sheaf} FL_SINGLE({sheaf})" for sheaf in (1, 2, 3)))
LIT_VARIANTS = [
    (*_LAMP, "FL_SHADOWS", "FL_TAPS 3", "FL_BY_ALPHA"),
    (*_LAMP, "FL_SHADOWS", "FL_TAPS 0", "FL_SUN"),
    (*_LAMP, "FL_DIRECTION"),
    (*_LAMP, "FL_SPOT", "FL_PATTERN", "FL_HAZE", "FL_HAZE_IN_ALPHA"),
    (*_ITEM, "FL_LIGHT_MAP", "FL_HAZE_IN_ALPHA"),
    (*_ITEM, "FL_MAP_DIVISOR 2", "FL_LIGHT_MAP", "FL_MIXES", "FL_SHADE_MAP", "FL_COVER_MAP", "FL_CLIPS_CHILDREN"),
    (*_ITEM, "FL_MAP_DIVISOR 3", "FL_RELIEF", *_WAYS, "FL_NORMAL_TEXTURE", "FL_GLOSS", "FL_GLOSS_TEXTURE"),
]
"""Programs that between them use the GLSL of lighting, for checking it."""

_NORMAL, _UNSHADED, _LIGHT_ONLY = range(3)  # as CanvasItemMaterial numbers them
_MATTE = 0.999


@dataclass
class Shading:
    """What a draw call needs for lighting.glsl."""

    defines: list[str] = field(default_factory=list)
    samplers: list[tuple[str, Surface, int, int]] = field(default_factory=list)  # with a filter and a repeat
    uniforms: dict[str, Any] = field(default_factory=dict)

    def __add__(self, other: "Shading") -> "Shading":
        return Shading(self.defines + other.defines, self.samplers + other.samplers, self.uniforms | other.uniforms)

    def __bool__(self) -> bool:
        return bool(self.defines)

    def apply(self, painter: Painter, program: Program) -> None:
        """Sets up a program that was begun with these defines."""
        for sampler in self.samplers:
            painter.bind(program, *sampler)
        for name, value in self.uniforms.items():
            program.set(name, value)


class Lighting:
    """The lights of one view in one frame."""

    def __init__(self, store: Store, frame: Frame, painter: Painter, view: View, maps: LightMaps) -> None:
        self._store, self._frame, self._painter, self._maps = store, frame, painter, maps
        self._lamps = find_lamps(store, frame, view)
        maps.begin_frame(find_walls(store, frame, view) if any(lamp.shadow for lamp in self._lamps) else None)
        shown = sorted((slot for slot in store.ambients if store.visible()[slot]), key=store.ranks().__getitem__)
        self._ambients = {int(frame.arranged.canvas[slot]): store.nodes[slot].color for slot in shown}
        self._shadings: dict[object, Shading] = {}

    def shading(self, slot: int, material: Material | None, texture: object, filter: int, repeat: int) -> Shading:
        """The lighting of a run, whose maps are drawn now if need be."""
        mode, words = _read(material)
        if mode == _UNSHADED:
            return Shading()
        arranged = self._frame.arranged
        mapped = texture if isinstance(texture, CanvasTexture) and texture.normal_texture else None
        own_normals = "NORMAL" in words or "NORMAL_MAP" in words
        place = int(arranged.canvas[slot]), int(arranged.z[slot]), int(self._store.light_mask[slot])
        key = *place, mode == _LIGHT_ONLY, bool(mapped or own_normals)
        if key not in self._shadings:
            self._shadings[key] = self._light(*key)
        shading = self._shadings[key]
        if "FL_RELIEF" not in shading.defines:
            return shading
        if mapped and mapped.normal_texture and not own_normals:
            normals = self._painter.surface_of(mapped.normal_texture, straight=True)
            shading += Shading(["FL_NORMAL_TEXTURE"], [("fl_normals", normals, filter, repeat)])
        if "SPECULAR_SHININESS" in words:
            shading += Shading(["FL_GLOSS"])
        elif mapped and mapped.specular_shininess < _MATTE:
            gloss = self._painter.surface_of(mapped.specular_texture or WHITE, straight=True)
            shading += Shading(
                ["FL_GLOSS", "FL_GLOSS_COLOR", *["FL_GLOSS_TEXTURE"] * bool(mapped.specular_texture)],
                [("fl_gloss_map", gloss, filter, repeat)],
                {"fl_gloss": (*mapped.specular_color[:3], mapped.specular_shininess)},
            )
        return shading

    def _light(self, canvas: int, z: int, light_mask: int, light_only: bool, relief: bool) -> Shading:
        layer = self._store.nodes[canvas].layer if self._store.flags[canvas] & Flag.LAYER else 0
        ambient = Color.WHITE if light_only else self._ambients.get(canvas, Color.WHITE)
        lamps = [
            lamp if lamp.shadow and lamp.shadow.mask & light_mask else lamp._replace(shadow=None)
            for lamp in self._lamps
            if lamp.reaches(layer, z, light_mask)
        ]
        if not lamps and not light_only and ambient == Color.WHITE:
            return Shading()
        shading = Shading(["FL_AMBIENT", f"FL_MAP_DIVISOR {min(self._maps.divisor, 3)}"])
        shading.uniforms["fl_ambient"] = (0.0,) * 4 if light_only and not lamps else tuple(ambient)
        shading.uniforms["fl_map_area"] = self._maps.area

        now = self._painter.time  # Haze drifts, so a map that holds it is never the same twice.
        aged = [lamp._replace(texture_version=(lamp.texture_version, now)) if lamp.hazy else lamp for lamp in lamps]

        def add(define: str, name: str, role: Role) -> None:
            recipe = tuple((lamp, role) for lamp in (aged if role in (Role.GLOW, Role.SHADE) else lamps))
            shading.defines.append(define)
            shading.samplers.append((name, self._maps.get(recipe), LINEAR, CLAMP))

        shading.defines += ["FL_MIXES"] * any(lamp.blend == MIX for lamp in lamps)
        hazy = any(lamp.hazy for lamp in lamps)
        shaded = any(lamp.shadow and lamp.shadow.color.a and any(lamp.shadow.color[:3]) for lamp in lamps)
        if lamps and relief:
            shading += self._relief(lamps)
        elif hazy and not shaded and all(lamp.hazy and lamp.blend == ADD and min(lamp.color) >= 0 for lamp in lamps):
            add("FL_LIGHT_MAP", "fl_light_map0", Role.GLOW)  # All light has haze of its colour, so one map holds both.
            shading.defines.append("FL_HAZE_IN_ALPHA")
            hazy = False
        elif lamps:
            add("FL_LIGHT_MAP", "fl_light_map0", Role.LIGHT)
        if hazy or shaded:
            add("FL_SHADE_MAP", "fl_shade_map", Role.SHADE)
        if lamps and light_only:
            add("FL_COVER_MAP", "fl_cover_map", Role.COVER)
        return shading

    def _relief(self, lamps: list[Lamp]) -> Shading:
        """A normal map needs to know where light comes from, so overlapping lamps go into different maps."""
        numbers = _sheaves(lamps)
        shading = Shading(["FL_RELIEF", f"FL_SHEAVES {max(numbers) + 1}"])
        for sheaf in range(max(numbers) + 1):
            roles = [Role.LIGHT if number == sheaf else Role.ECLIPSE for number in numbers]
            light = tuple(
                each for each in zip(lamps, roles, strict=True) if each[1] is Role.LIGHT or each[0].blend == MIX
            )
            shading.samplers.append((f"fl_light_map{sheaf}", self._maps.get(light), LINEAR, CLAMP))
            members = [lamp for lamp, role in light if role is Role.LIGHT]
            shading.defines.append(f"FL_WAY{sheaf} FL_{'SEVERAL' if members[1:] else 'SINGLE'}({sheaf})")
            shading.uniforms[f"fl_source{sheaf}"] = members[0].source
            if members[1:]:
                ways = self._maps.get(tuple((lamp._replace(shadow=None), Role.DIRECTION) for lamp in members))
                shading.samplers.append((f"fl_direction_map{sheaf}", ways, LINEAR, CLAMP))
        return shading


def _read(material: Material | None) -> tuple[int, Any]:
    """A material's light mode, and the names that its shader uses."""
    if isinstance(material, ShaderMaterial) and material.shader is not None:
        analysis = material.shader._fl_analyse()
        mode = _UNSHADED if "unshaded" in analysis.modes else _LIGHT_ONLY if "light_only" in analysis.modes else _NORMAL
        return mode, analysis.words
    return material.light_mode if isinstance(material, CanvasItemMaterial) else _NORMAL, ()


def _sheaves(lamps: list[Lamp]) -> list[int]:
    """A map's number for each lamp. Where some must share, it is those that overlap least or stand closest."""
    numbers: list[int] = []
    for lamp in lamps:
        clashes = [0.0] * MAX_SHEAVES
        for other, number in zip(lamps, numbers, strict=False):
            across = min(lamp.box[2], other.box[2]) - max(lamp.box[0], other.box[0])
            down = min(lamp.box[3], other.box[3]) - max(lamp.box[1], other.box[1])
            apart = 1e4 if lamp.sunward or other.sunward else 1 + abs(lamp.centre - other.centre)
            clashes[number] += max(across + 8, 0) * max(down + 8, 0) * apart  # Filtering reaches a little beyond.
        numbers.append(clashes.index(min(clashes)))
    return numbers
