"""Pictures that shaders paint once, so that a frame only has to copy them."""

import functools
from typing import Any

import numpy as np

from footlight import (
    Color,
    Image,
    ImageTexture,
    Node2D,
    Rect2,
    Shader,
    ShaderMaterial,
    SubViewport,
    Vector2,
    export,
    load,
)


def paint(name: str, **parameters: Any) -> ShaderMaterial:
    """A material with one of the shaders in `shaders/theatre`."""
    return ShaderMaterial(shader=load(f"footlight://shaders/theatre/{name}.glsl", Shader), parameters=parameters)


@functools.cache
def blank(width: int, height: int) -> ImageTexture:
    """A white texture, which gives its size to sprites that a shader draws."""
    return ImageTexture(Image(np.full((height, width, 4), 255, np.uint8)))


class Coat(Node2D):
    """A rectangle for a material to fill."""

    area = export(Rect2(), changed="queue_redraw")

    def _draw(self) -> None:
        self.draw_rect(self.area, Color.WHITE)


class Painting(SubViewport):
    """Coats of paint, first to last. It is painted again when one of them or its shader changes."""

    density = export(1.0, range=(0.1, 8.0), changed="repaint")  # pixels for each unit
    wet = export(False, changed="repaint")  # whether it is painted in every frame

    def __init__(self, extent: Vector2 | tuple[int, int] = (2, 2), **properties: Any) -> None:
        super().__init__(size_2d_override=extent, size_2d_override_stretch=True, transparent_bg=True, **properties)
        self._shaders: list[Shader] = []
        self.repaint()

    def coat(self, name: str, area: Rect2, material: ShaderMaterial) -> None:
        """Adds a coat, or gives the one with this name another material."""
        if not self.has_node(name):
            self.add_child(Coat(name=name, area=area)).visibility_changed.connect(self.repaint)
        self.get_node(name, Coat).material = material
        if material.shader and material.shader not in self._shaders:
            self._shaders.append(material.shader)
            material.shader.changed.connect(self.repaint)
        self.repaint()

    def repaint(self) -> None:
        """Has it painted before the next frame."""
        self.size = (Vector2(*self.size_2d_override) * self.density).round()
        self.render_target_update_mode = self.UPDATE_ALWAYS if self.wet else self.UPDATE_ONCE


class Print(Node2D):
    """Shows parts of its painting. What lies outside them costs nothing."""

    def __init__(self, painting: Painting | None = None, parts: tuple[Rect2, ...] = (), **properties: Any) -> None:
        super().__init__(**properties)
        self.painting, self._parts = self.add_child(painting or Painting()), parts
        self.painting.size_changed.connect(self.queue_redraw)

    def _draw(self) -> None:
        picture, density = self.painting.get_texture(), self.painting.density
        for part in self._parts:
            self.draw_texture_rect_region(picture, part, Rect2(part.position * density, part.size * density))
