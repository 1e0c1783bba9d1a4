"""Runs a viewport's effects over its finished picture, in as few full-size passes as their order allows."""

import math
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any

from .._resources.files import package_folder
from .._resources.loader import load_file
from .._resources.shader import Shader, ShaderMaterial
from .painter import ALREADY_PREMULTIPLIED, MIX, REPLACE, Painter, blend_mode_of
from .surfaces import Surface, Target

_MAX_SPREAD = 3.0  # pixels: what `blur_line` does smoothly


@cache
def _helper(name: str) -> ShaderMaterial:
    return ShaderMaterial(shader=load_file(package_folder("shaders") / "post" / f"{name}.glsl"))


@cache
def _composed(stages: tuple[str, ...], defined: tuple[str, ...]) -> ShaderMaterial:
    """The material that calls each stage's function on the result of the last."""
    bend = stages.index("crt") + 1 if "crt" in stages else len(stages)
    lines = [f"#define {name}" for name in (*defined, *["BEND crt_bend"] * ("crt" in stages))]
    for macro, names in (("BEFORE_BEND", stages[:bend]), ("AFTER_BEND", stages[bend:])):
        lines.append(f"#define {macro} {''.join(f'{name}(' for name in names[::-1])}color{', uv)' * len(names)}")
    shader = Shader()
    shader._fl_origin = package_folder("shaders") / "post" / " + ".join(stages or ["copy"]), 1
    shader.code = "\n".join([*lines, *(f'#include "{name}.glsl"' for name in (*stages, "compose"))])
    return ShaderMaterial(shader=shader)


class Chain:
    """Collects effects that need only one pixel, and draws them together once another needs the whole picture."""

    def __init__(self, painter: Painter, target: Target, scale: float, loans: ExitStack) -> None:
        self._painter, self._target, self._scale, self._loans = painter, target, scale, loans
        self._picture: Surface = target  # what the waiting stages read: the target, or a small blurred copy
        self._stages: list[str] = []
        self._values: dict[str, Any] = {}
        self._defined: list[str] = []

    @classmethod
    @contextmanager
    def over(cls, painter: Painter, target: Target, scale: float) -> Iterator["Chain"]:
        """A chain whose result replaces the target's pixels. `scale` is its pixels for each unit of a radius."""
        with ExitStack() as loans:
            chain = cls(painter, target, scale, loans)
            yield chain
            chain._flush()

    def stage(self, name: str, values: dict[str, Any], *defined: str) -> None:
        """Adds the function `name` of `post/name.glsl`, with values for its uniforms `name_*`."""
        if name in self._stages:
            self._flush()
        self._stages.append(name)
        self._values |= {f"{name}_{key}": value for key, value in values.items()}
        self._defined += defined

    def material(self, material: ShaderMaterial) -> None:
        """Draws the picture through a material."""
        self._flush()
        painter, target, blend = self._painter, self._target, blend_mode_of(material)
        assert material.shader is not None
        if painter.parameters.remembers(material):
            painter.parameters.show_buffer(material, target)
            return
        with painter.spares.borrow(target.size) as result:
            replaces = blend in (MIX, ALREADY_PREMULTIPLIED, REPLACE)
            if not replaces:
                painter.cover(target, result)
            painter.cover(target, result, material, REPLACE if replaces else blend, screen=target)
            target.swap(result)

    def blur(self, radius: float) -> None:
        """Blurs with this standard deviation, on a copy as small as that allows."""
        self._flush()
        picture, spread = self._target, min(radius * self._scale, max(self._target.size))
        variance = spread**2
        while math.sqrt(variance) * picture.size[0] / self._target.size[0] > _MAX_SPREAD and min(picture.size) > 1:
            pixel = self._target.size[0] / picture.size[0]
            factor = 4 if math.sqrt(variance) / pixel > 2 * _MAX_SPREAD else 2
            picture = self._shrunk(picture, factor, steady=False)
            variance -= 1.25 * pixel**2  # Shrinking blurs too.
        across, down = (math.sqrt(variance) * picture.size[axis] / self._target.size[axis] for axis in (0, 1))
        for direction in ((across, 0.0), (0.0, down)):
            picture = self._pass("blur", picture, self._borrow(picture.size), spread=direction)
        self._picture = picture
        self._defined.append("SHRUNK")

    def glow(self, threshold: float, radius: float) -> Surface:
        """The bright parts of the picture so far at a quarter of its size, spread over about `radius`."""
        self._flush()
        octaves = math.log2(max(radius * self._scale / 4, 2))
        levels = [self._shrunk(self._target, 4, threshold)]
        while len(levels) <= math.ceil(octaves) and min(levels[-1].size) > 2:
            levels.append(self._shrunk(levels[-1], 2))
        gathered = 0.0  # Each level weighs the same, but the widest fades in as the radius grows.
        for index in range(len(levels) - 1, 0, -1):
            gathered += min(octaves - index + 1, 1.0)
            share = gathered / (gathered + (1.0 if index > 1 else 0.25))  # The finest would show its pixels.
            self._pass("spread", levels[index], levels[index - 1], ALREADY_PREMULTIPLIED, share=share)
        return levels[0]

    def _borrow(self, size: tuple[int, int]) -> Target:
        return self._loans.enter_context(self._painter.spares.borrow(size, "f2"))  # Bytes would band.

    def _shrunk(self, picture: Surface, factor: int, threshold: float = 0.0, *, steady: bool = True) -> Target:
        size = -(-picture.size[0] // factor), -(-picture.size[1] // factor)
        return self._pass("shrink", picture, self._borrow(size), threshold=threshold, steady=steady)

    def _pass(self, name: str, picture: Surface, result: Target, blend: int = REPLACE, **values: Any) -> Target:
        material = _helper(name)
        material._fl_parameters = values
        self._painter.cover(picture, result, material, blend)
        return result

    def _flush(self) -> None:
        if not self._stages and self._picture is self._target:
            return
        material = _composed(tuple(self._stages), tuple(self._defined))
        material._fl_parameters = self._values
        with self._painter.spares.borrow(self._target.size) as result:
            self._painter.cover(self._picture, result, material)
            self._target.swap(result)
        material._fl_parameters = {}
        self._picture, self._stages, self._values, self._defined = self._target, [], {}, []
