"""Light maps: pictures of the light that falls on a view, which lit items then multiply themselves by."""

import math
from enum import Enum, auto

import numpy as np

from .._core.vector import Vector2i
from .._resources.mesh import WHITE
from . import lighting_shadows
from .device import describe
from .lighting_lamps import MIX, SUBTRACT, Lamp, Shadow, Walls
from .painter import LINEAR, SUM, Painter
from .painter import MIX as OVER
from .programs import Program
from .surfaces import Target
from .tables import Table

SOFTWARE_PIXELS = 300_000
"""The most pixels that a light map has when the CPU does the drawing."""

_TAPS = (3, 12)  # across a narrow penumbra, and a wide one
_SMOOTHING = 1.5  # the least blur, in bins, that hides the steps of a shadow's edge in a reduced map
NEAREST = 1  # as CanvasItem numbers it
_NONE = (0.0, 0.0, 0.0)


class Role(Enum):
    """What a lamp adds to a map."""

    LIGHT = auto()  # its light, and in alpha how much of the light before it a mixing lamp replaces
    GLOW = auto()  # its light, and in alpha how bright its haze is
    ECLIPSE = auto()  # only that alpha
    SHADE = auto()  # the colour of its shadows, and of its haze
    COVER = auto()  # its strength, for items that show only where they are lit
    DIRECTION = auto()  # the way toward it, weighted by its strength


_LIGHTS = (Role.LIGHT, Role.GLOW)
_HAZES = {Role.SHADE: "FL_HAZE", Role.GLOW: "FL_HAZE_IN_ALPHA"}

Recipe = tuple[tuple[Lamp, Role], ...]


class LightMaps:
    """The maps of one view. A map is drawn again only if its lamps or the walls have changed."""

    def __init__(self, painter: Painter, size: Vector2i) -> None:
        self.size = size
        software = describe().software
        self.divisor = max(math.ceil(math.sqrt(size.x * size.y / SOFTWARE_PIXELS)), 1) if software else 1
        reduced = self.divisor > 1  # Its texels then lie between the view's pixels, and one more is needed.
        self._texels = math.ceil(size.x / self.divisor) + reduced, math.ceil(size.y / self.divisor) + reduced
        corner = -self.divisor / 2 * reduced
        self.area = (corner, corner, self._texels[0] * self.divisor, self._texels[1] * self.divisor)
        self._dtype = "f4" if software else "f2"  # llvmpipe reads whole floats sooner.
        self._painter = painter
        self._walls: Walls | None = None
        self._drawn: dict[Recipe, Target] = {}  # in this frame
        self._kept: dict[Recipe, Target] = {}  # from the last frame
        self._blank: list[Target] = []
        self._depths: dict[object, Table | None] = {}
        self._old_depths: dict[object, Table | None] = {}
        self._blank_tables: list[Table] = []

    def begin_frame(self, walls: Walls | None) -> None:
        """Frees for reuse what the last frame did not use. `walls` are None if no lamp has shadows."""
        before, self._walls = self._walls, walls
        self._blank += self._kept.values()
        self._kept, self._drawn = self._drawn, {}
        self._blank_tables += [table for table in self._old_depths.values() if table]
        self._old_depths, self._depths = self._depths, {}
        if walls is not None and (before is None or not all(map(np.array_equal, walls, before))):
            self._blank_tables += [table for table in self._old_depths.values() if table]
            self._old_depths = {}
            for recipe in [recipe for recipe in self._kept if any(lamp.shadow for lamp, _ in recipe)]:
                self._blank.append(self._kept.pop(recipe))

    def get(self, recipe: Recipe) -> Target:
        """The map that these lamps make."""
        target = self._drawn.get(recipe) or self._kept.pop(recipe, None)
        if target is None:
            target = self._cleared()
            for (lamp, role), depths in zip(recipe, self._find_depths([lamp for lamp, _ in recipe]), strict=True):
                self._draw(lamp, role, depths, target)
        self._drawn[recipe] = target
        return target

    def _cleared(self) -> Target:
        if not self._blank:
            return Target(self._texels, self._dtype)
        target = self._blank.pop()
        target.clear((0.0, 0.0, 0.0, 0.0))
        return target

    def _draw(self, lamp: Lamp, role: Role, depths: Table | None, target: Target) -> None:
        painter, blur = self._painter, self._blur_of(lamp.shadow) if lamp.shadow else 0.0
        taps = 0 if not blur else _TAPS[blur > 2 * _SMOOTHING]
        picture = painter.surface_of(lamp.texture, straight=False)
        by_alpha = role not in _LIGHTS or lamp.blend == MIX
        defines = ["FL_DIRECTION"] if role is Role.DIRECTION else ["FL_BY_ALPHA"] * by_alpha
        defines += ["FL_SHADOWS", f"FL_TAPS {taps}", *["FL_SUN"] * bool(lamp.sunward)] if depths else []
        if lamp.cone:
            defines += ["FL_SPOT", *["FL_PATTERN"] * (lamp.texture is not WHITE)]
            defines += [_HAZES[role]] if lamp.hazy and role in _HAZES else []
        program = painter.begin(
            None, ("lamp.vert", "FL_LIT", "FL_LAMP", *defines), target, SUM if role is Role.GLOW else OVER
        )
        painter.bind(program, "TEXTURE", picture, NEAREST if lamp.texture is WHITE else LINEAR)
        program.set("fl_quad", lamp.quad)
        program.set("fl_map_area", self.area)
        x, y = ((along - self.area[0]) / self.divisor for along in (lamp.centre.real, lamp.centre.imag))
        program.set("fl_source", lamp.source if lamp.sunward else (x, y, lamp.source[2] / self.divisor, 1.0))
        _set_colors(program, lamp, role)
        if lamp.cone:
            glow = lamp.cone.haze * lamp.color.a * (-1 if lamp.blend == SUBTRACT else 1)
            program.set("fl_cone", lamp.cone.shape)
            program.set("fl_in_haze", (*(glow * channel for channel in lamp.color[:3]), painter.time))
            program.set("fl_spot_texel", self.divisor / (1000 * lamp.cone.zoom))
        if depths:
            painter.bind_table(program, "fl_depths", depths.texture)
            program.set("fl_centre", (x, y))
            program.set("fl_stride", 2 * blur / max(taps, 1))
            if lamp.sunward:
                program.set("fl_sunward", (lamp.sunward.real, lamp.sunward.imag))
                program.set("fl_density", lighting_shadows.bins_a_pixel(lamp, blur) * self.divisor)
        target.use()
        painter.draw(program, 0, 1)

    def _blur_of(self, shadow: Shadow) -> float:
        return max(shadow.blur, _SMOOTHING * (self.divisor > 1))

    def _find_depths(self, lamps: list[Lamp]) -> list[Table | None]:
        """Each lamp's depth map, if it has shadows and something casts one."""
        walls, keys = self._walls, list[object]()
        missing: dict[tuple[object, int, float], dict[object, Lamp]] = {}  # those that can be made together
        for lamp in lamps:
            if lamp.shadow is None or walls is None:
                keys.append(None)
                continue
            mask, blur, local = lamp.shadow.mask, self._blur_of(lamp.shadow), lighting_shadows.is_local(lamp, walls)
            key = lamp.centre, lamp.sunward, local and lamp.box, lamp.reach, mask, blur
            keys.append(key)
            if key in self._old_depths:
                self._depths[key] = self._old_depths.pop(key)
            elif key not in self._depths:
                missing.setdefault((key if local or lamp.sunward else None, mask, blur), {})[key] = lamp
        for (_, mask, blur), group in missing.items():
            assert walls is not None
            for each, depths in zip(
                group, lighting_shadows.depth_maps([*group.values()], walls, mask, blur), strict=True
            ):
                self._depths[each] = None
                if depths is not None:
                    table = self._depths[each] = self._blank_tables.pop() if self._blank_tables else Table(4)
                    table.write(depths / self.divisor)
        return [self._depths.get(each) for each in keys]


def _set_colors(program: Program, lamp: Lamp, role: Role) -> None:
    sign, replaces = -1.0 if lamp.blend == SUBTRACT else 1.0, float(lamp.blend == MIX)
    *color, strength = lamp.color
    *shade, remainder = lamp.shadow.color if lamp.shadow else (*_NONE, 0.0)
    program.set("fl_strength", strength * max(color) if role is Role.DIRECTION else strength)
    program.set("fl_remainder", remainder)
    program.set("fl_in_light", tuple(sign * strength * channel for channel in color) if role in _LIGHTS else _NONE)
    program.set("fl_in_shadow", tuple(sign * channel for channel in shade) if role is Role.SHADE else _NONE)
    program.set("fl_everywhere", (1.0, 1.0, 1.0, 0.0) if role is Role.COVER else (*_NONE, replaces))
