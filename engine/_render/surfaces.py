"""GL textures of pictures, and the targets that are drawn into."""

from collections.abc import Iterator
from contextlib import contextmanager

import moderngl
import numpy as np
from numpy.typing import NDArray

from .._core.errors import FootlightError
from .._resources.image import Image
from .device import context


def premultiplied(pixels: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """RGBA bytes with each colour multiplied by its alpha."""
    if pixels[..., 3].min(initial=255) == 255:
        return pixels
    result = ((pixels * pixels[..., 3:].astype(np.uint16) + 127) // 255).astype(np.uint8)
    result[..., 3] = pixels[..., 3]
    return result


class Surface:
    """An RGBA texture, with its first row at the top."""

    def __init__(self, size: tuple[int, int], name: str, pixels: NDArray[np.uint8] | None = None, dtype: str = "f1"):
        limit = context().info["GL_MAX_TEXTURE_SIZE"]
        if max(size) > limit:
            raise FootlightError(f"{name}: {size[0]} x {size[1]} is over this driver's limit of {limit} pixels a side")
        self.size, self.dtype = size, dtype
        self.texture = context().texture(size, 4, None if pixels is None else np.ascontiguousarray(pixels), dtype=dtype)
        self.straight = False  # whether alpha is not premultiplied
        self.has_mipmaps = False
        self.mipmap_levels = 1000

    def build_mipmaps(self) -> None:
        """Makes sure that the smaller levels are there."""
        if not self.has_mipmaps:
            self.texture.build_mipmaps(0, self.mipmap_levels)
            self.has_mipmaps = True


class Target(Surface):
    """A surface that can be drawn into."""

    def __init__(self, size: tuple[int, int], dtype: str = "f1") -> None:
        super().__init__(size, "a viewport", dtype=dtype)
        self.framebuffer = context().framebuffer(self.texture)
        self.clear((0.0, 0.0, 0.0, 0.0))

    def use(self, scissor: tuple[int, int, int, int] | None = None) -> None:
        """Sends drawing here, within x, y, width and height if given."""
        self.has_mipmaps = False
        self.framebuffer.scissor = scissor or (0, 0, *self.size)
        self.framebuffer.use()

    def clear(self, color: tuple[float, float, float, float]) -> None:
        """Fills with a premultiplied colour."""
        self.use()
        self.framebuffer.clear(*color)

    def swap(self, other: "Target") -> None:
        """Exchanges pixels with a target of the same size, at no cost."""
        self.texture, other.texture = other.texture, self.texture
        self.framebuffer, other.framebuffer = other.framebuffer, self.framebuffer
        self.has_mipmaps = other.has_mipmaps = False

    def read(self, *, opaque: bool) -> Image:
        """The pixels, with straight alpha."""
        width, height = self.size
        pixels = np.frombuffer(self.framebuffer.read(components=4), np.uint8).reshape(height, width, 4)
        if opaque:
            return Image(pixels[..., :3])
        alpha = pixels.max(axis=2, keepdims=True)  # Added light has colour but no alpha.
        colors = (pixels[..., :3].astype(np.uint16) * 255 + alpha // 2) // np.maximum(alpha, 1)
        return Image(np.concatenate([colors.astype(np.uint8), alpha], axis=2))


class Spares:
    """Targets that are lent for part of a frame. One that is not in use stays until none in stock fits a request."""

    def __init__(self) -> None:
        self._used: list[Target] = []
        self._idle: list[Target] = []
        self._missed = False

    @contextmanager
    def borrow(self, size: tuple[int, int], dtype: str = "f1") -> Iterator[Target]:
        """A target with any contents."""
        for stock in (self._used, self._idle):
            if target := next((each for each in stock if (each.size, each.dtype) == (size, dtype)), None):
                stock.remove(target)
                break
        if target is None:
            self._missed, target = True, Target(size, dtype)
        try:
            yield target
        finally:
            self._used.append(target)

    def end_frame(self) -> None:
        """Drops the targets that this frame did not borrow, if it had to make others."""
        self._idle = self._used if self._missed else self._used + self._idle
        self._used, self._missed = [], False


class Samplers:
    """Sampler objects, by CanvasItem's numbers for filter and repeat."""

    def __init__(self) -> None:
        self._made: dict[tuple[int, int], moderngl.Sampler] = {}
        self._bound: dict[int, tuple[moderngl.Texture, int, int]] = {}  # by unit, so that a repeat costs no GL call

    def end_frame(self) -> None:
        """Forgets what is bound, so that it can be deleted."""
        self._bound.clear()

    def bind(self, surface: Surface, unit: int, filter: int, repeat: int) -> None:
        """Has a texture unit read a surface in this way."""
        if filter > 2:
            surface.build_mipmaps()
        self._use(surface.texture, unit, filter, repeat)

    def bind_table(self, table: moderngl.Texture, unit: int) -> None:
        """Has a texture unit read a data texture, which is incomplete under any filter but the nearest."""
        self._use(table, unit, 1, 1)

    def _use(self, texture: moderngl.Texture, unit: int, filter: int, repeat: int) -> None:
        bound = self._bound.get(unit)
        if bound is None or bound[0] is not texture or bound[1:] != (filter, repeat):
            if unit != context().default_texture_unit:  # Every upload binds there.
                self._bound[unit] = texture, filter, repeat
            texture.use(unit)
            self._sampler(filter, repeat).use(unit)

    def _sampler(self, filter: int, repeat: int) -> moderngl.Sampler:
        if (filter, repeat) not in self._made:
            near = moderngl.NEAREST if filter % 2 else moderngl.LINEAR
            far = moderngl.NEAREST_MIPMAP_LINEAR if filter % 2 else moderngl.LINEAR_MIPMAP_LINEAR
            wraps = repeat == 2
            self._made[filter, repeat] = context().sampler(wraps, wraps, filter=(far if filter > 2 else near, near))
        return self._made[filter, repeat]
