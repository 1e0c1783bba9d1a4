"""Textures: images that nodes can draw."""

from typing import Any, Self

from .._core.properties import export
from .._core.rect import Rect2
from .._core.vector import Vector2
from .image import Image
from .resource import Resource


class Texture2D(Resource):
    """Anything that can be drawn on a sprite. A subclass gives `get_size` and `get_image`."""

    _fl_meshes: dict[Any, Any] | None = None  # the quads that sprites of this texture share
    _fl_is_target = False  # whether its pixels are drawn on the GPU, not uploaded

    def get_size(self) -> Vector2:
        """Width and height when drawn at a scale of 1."""
        return Vector2(*map(float, self.get_image().get_size()))

    def get_width(self) -> int:
        """The width when drawn at a scale of 1."""
        return int(self.get_size().x)

    def get_height(self) -> int:
        """The height when drawn at a scale of 1."""
        return int(self.get_size().y)

    def get_image(self) -> Image:
        """The pixels."""
        raise NotImplementedError(f"{type(self).__name__} has no pixels. Use ImageTexture, or load a picture.")

    def emit_changed(self) -> None:
        """Has the new pixels uploaded, and the nodes that show them redrawn."""
        self._fl_meshes = None
        super().emit_changed()

    def _fl_resolve(self, target: Rect2, source: Rect2) -> "tuple[Texture2D, Rect2, Rect2] | None":
        """The texture that really holds the part `source`, where to draw it, and where it lies there."""
        return self, target, source


def _checked(image: Image) -> Image:
    if not isinstance(image, Image):
        raise TypeError(f"a texture needs an Image, not {type(image).__name__}. Use Image(array), or load(path).")
    return image


class ImageTexture(Texture2D):
    """A texture that shows an `Image`."""

    def __init__(self, image: Image | None = None, *, size: tuple[float, float] | None = None, **properties: Any):
        """`size` is the size to draw at, if that is not the image's own: half of it keeps HiDPI screens sharp."""
        self._fl_image = Image() if image is None else _checked(image)
        self._fl_size = size
        super().__init__(**properties)

    @staticmethod
    def create_from_image(image: Image) -> "ImageTexture":
        """A texture that shows this image."""
        return ImageTexture(image)

    def duplicate(self, deep: bool = False) -> Self:
        """A copy with pixels of its own."""
        return type(self)(self._fl_image.duplicate(), size=self._fl_size)

    def get_size(self) -> Vector2:
        """Width and height when drawn at a scale of 1."""
        return Vector2(*map(float, self._fl_size or self._fl_image.get_size()))

    def get_image(self) -> Image:
        """The image itself. After changing it, call `update`."""
        return self._fl_image

    def update(self, image: Image) -> None:
        """Shows these pixels from now on."""
        self._fl_image = _checked(image)
        self.emit_changed()


class AtlasTexture(Texture2D):
    """A part of another texture. `margin` adds empty space: its position before the part, its size in all."""

    atlas = export(Texture2D, changed="_fl_follow_atlas")
    region = export(Rect2(), changed="emit_changed")
    margin = export(Rect2(), changed="emit_changed")
    filter_clip = export(False)  # Parts are always clipped: their neighbours never bleed in.

    def get_size(self) -> Vector2:
        """The size of the part, with its margin."""
        return self._fl_part().size + self.margin.size

    def get_image(self) -> Image:
        """A copy of the part's pixels."""
        if self.atlas is None:
            return Image()
        image, (position, size) = self.atlas.get_image(), self._fl_part()
        density = image.get_width() / self.atlas.get_size().x
        return image.get_region((position * density, size * density))

    def _fl_follow_atlas(self) -> None:
        inner = self.atlas
        while isinstance(inner, AtlasTexture):
            if inner is self:
                self.atlas = None
                raise ValueError(f"{self!r} cannot be a part of itself")
            inner = inner.atlas
        if self.atlas is not None:
            self.atlas._fl_watch(self.emit_changed)
        self.emit_changed()

    def _fl_part(self) -> Rect2:
        whole = self.atlas.get_size() if self.atlas else Vector2.ONE
        return Rect2(self.region.position, (self.region.size.x or whole.x, self.region.size.y or whole.y))

    def _fl_resolve(self, target: Rect2, source: Rect2) -> tuple[Texture2D, Rect2, Rect2] | None:
        part = self._fl_part()
        wanted = Rect2(source.position + part.position - self.margin.position, source.size)
        kept = wanted.intersection(part)
        if self.atlas is None or not kept.has_area():
            return None
        scale = target.size / source.size
        shown = Rect2(target.position + (kept.position - wanted.position) * scale, kept.size * scale)
        return self.atlas._fl_resolve(shown, kept)
