"""Sprite2D."""

from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.signal import Signal, emit_if_used
from ..._core.vector import Vector2, Vector2i, VectorLike
from ..._resources.mesh import MeshBuilder
from ..._resources.texture import Texture2D
from ..._tree.traits import if_customised
from .node2d import Node2D


class Picture2D(Node2D):
    """What Sprite2D and AnimatedSprite2D share: where a picture lies around the node."""

    centered = export(True, changed="_fl_reshape")
    offset = export(Vector2.ZERO, changed="_fl_reshape")
    flip_h = export(False, changed="_fl_reshape")
    flip_v = export(False, changed="_fl_reshape")

    def _fl_reshape(self) -> None:
        self._fl_customised = True
        self.queue_redraw()

    def _fl_rect(self, size: Vector2) -> Rect2:
        corner = self.offset - size / 2 if self.centered else self.offset
        if self.centered and self._fl_tree and self.get_viewport().snap_2d_transforms_to_pixel:
            corner = (corner + Vector2(0.5, 0.5)).floor()
        return Rect2(corner, size)

    def _fl_paint_picture(self, builder: MeshBuilder, texture: Texture2D, source: Rect2) -> None:
        target = self._fl_rect(source.size)
        if self.flip_h or self.flip_v:
            flips = Vector2(self.flip_h, self.flip_v)
            target = Rect2(target.position + target.size * flips, target.size * (Vector2.ONE - flips * 2))
        builder.add_texture(texture, target, source)


class Sprite2D(Picture2D):
    """Shows a texture, a region of one, or one frame of a sheet."""

    frame_changed = Signal[()]()
    texture_changed = Signal[()]()

    texture = export(Texture2D, changed="_fl_texture_changed")
    hframes = export(1, range=(1, 16384), changed="_fl_sheet_changed")
    vframes = export(1, range=(1, 16384), changed="_fl_sheet_changed")
    frame = export(0, range=(0, 1 << 28), changed="_fl_frame_changed")
    region_enabled = export(False, changed="_fl_reshape")
    region_rect = export(Rect2(), changed="_fl_reshape")
    region_filter_clip_enabled = export(False)  # Regions are always clipped: their neighbours never bleed in.

    _fl_derived: tuple[str, ...] = ("frame_coords",)
    _fl_plain_look = "_flv_texture"

    @property
    def frame_coords(self) -> Vector2i:
        """The column and row of `frame`."""
        return Vector2i(self.frame % self.hframes, self.frame // self.hframes)

    @frame_coords.setter
    def frame_coords(self, cell: VectorLike) -> None:
        self.frame = int(cell[1]) * self.hframes + int(cell[0])

    def get_rect(self) -> Rect2:
        """The area that the sprite covers, in its own space."""
        return self._fl_rect(self._fl_source().size)

    def is_pixel_opaque(self, pos: VectorLike) -> bool:
        """Whether the texture is not transparent at a point of this node's space."""
        area, source = self.get_rect(), self._fl_source()
        if self.texture is None or not area.has_point(pos):
            return False
        x, y = pos - area.position
        inside = Vector2(area.size.x - x if self.flip_h else x, area.size.y - y if self.flip_v else y)
        image = self.texture.get_image()
        pixel = (source.position + inside) * image.get_size() / self.texture.get_size()
        return image.get_pixel(*pixel.clamp((0, 0), image.get_size() - (1, 1))).a > 0.1

    def _fl_source(self) -> Rect2:
        if self.texture is None:
            return Rect2()
        sheet = self.region_rect if self.region_enabled else Rect2(Vector2.ZERO, self.texture.get_size())
        if self.hframes == self.vframes == 1:
            return sheet
        size = sheet.size / (self.hframes, self.vframes)
        return Rect2(sheet.position + size * self.frame_coords, size)

    def _fl_paint(self, builder: MeshBuilder) -> None:
        if self.texture is not None:
            self._fl_paint_picture(builder, self.texture, self._fl_source())

    def _fl_look(self) -> object:
        region = self.region_enabled and self.region_rect
        lie = self.centered, self.offset, self.flip_h, self.flip_v
        return self.texture, region, self.hframes, self.vframes, self.frame, lie

    def _fl_texture_changed(self) -> None:
        if self._fl_slot or self._fl_links:
            self.queue_redraw()
            emit_if_used(self, "texture_changed")

    def _fl_sheet_changed(self) -> None:
        if self._fl_tree and self.frame >= self.hframes * self.vframes:
            self.frame = 0
        self._fl_reshape()

    def _fl_frame_changed(self) -> None:
        if self._fl_tree:  # Until then the sheet may be set after the frame.
            self._fl_check_frame()
        self._fl_reshape()
        emit_if_used(self, "frame_changed")

    def _fl_check_frame(self) -> None:
        wanted, count = self.frame, self.hframes * self.vframes
        if wanted >= count:
            self.frame = count - 1
            raise ValueError(f"frame of {self!r}: {wanted} is beyond the {count} that hframes and vframes give")

    @if_customised
    def _fl_enter(self) -> None:
        super()._fl_enter()
        if self.frame:
            self._fl_check_frame()
