"""CanvasTexture."""

from .._core.color import Color
from .._core.properties import export
from .._core.rect import Rect2
from .._core.vector import Vector2
from .image import Image
from .mesh import WHITE
from .texture import Texture2D


class CanvasTexture(Texture2D):
    """A picture with a normal map and a specular map, which give it relief and gloss under lights."""

    diffuse_texture = export(Texture2D, changed="emit_changed")
    normal_texture = export(Texture2D, changed="emit_changed")  # red is rightward and green is upward
    specular_texture = export(Texture2D)
    specular_color = export(Color.WHITE)
    specular_shininess = export(1.0, range=(0.0, 1.0))  # higher gives tighter highlights, but 1 gives none
    texture_filter = export(0, range=(0, 6), changed="emit_changed")  # numbered as on CanvasItem, which it overrides
    texture_repeat = export(0, range=(0, 3), changed="emit_changed")

    def get_size(self) -> Vector2:
        """The size of `diffuse_texture`, or one pixel."""
        return self.diffuse_texture.get_size() if self.diffuse_texture else Vector2.ONE

    def get_image(self) -> Image:
        """The pixels of `diffuse_texture`, or white."""
        return (self.diffuse_texture or WHITE).get_image()

    def emit_changed(self) -> None:
        """Has the nodes that show this texture redrawn."""
        if isinstance(self.diffuse_texture, CanvasTexture):
            self._flv_diffuse_texture = None
            raise TypeError(f"diffuse_texture of {self!r}: a CanvasTexture cannot hold another")
        if self.diffuse_texture is not None:
            self.diffuse_texture._fl_watch(self.emit_changed)
        super().emit_changed()

    def _fl_resolve(self, target: Rect2, source: Rect2) -> tuple[Texture2D, Rect2, Rect2] | None:
        diffuse = self.diffuse_texture
        is_plain = not (self.normal_texture or self.texture_filter or self.texture_repeat)
        if diffuse is not None and (is_plain or diffuse._fl_is_target):
            return diffuse._fl_resolve(target, source)
        return self, target, source
