"""Controls that only show something: a box, a colour, a picture or a line."""

from typing import ClassVar

from ..._core.color import Color
from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.signal import Signal
from ..._core.vector import Vector2
from ..._resources.mesh import MeshBuilder
from ..._resources.styles.boxes import SIDES, add_nine_patch, by_side
from ..._resources.texture import Texture2D
from .control import Control
from .rows import along

_SCALE, _TILE, _KEEP, _KEEP_CENTERED, _KEEP_ASPECT, _KEEP_ASPECT_CENTERED, _KEEP_ASPECT_COVERED = range(7)


class Panel(Control):
    """Draws the style box `panel`."""

    def _fl_paint(self, builder: MeshBuilder) -> None:
        self._fl_paint_box(builder, "panel")


class ColorRect(Control):
    """A rectangle of one colour."""

    color = export(Color.WHITE, changed="queue_redraw")

    def _fl_paint(self, builder: MeshBuilder) -> None:
        builder.add_rect(self._fl_area(), self.color)


class PictureControl(Control):
    """What TextureRect and TextureButton share: fitting a texture to the rectangle."""

    STRETCH_SCALE, STRETCH_TILE, STRETCH_KEEP, STRETCH_KEEP_CENTERED, STRETCH_KEEP_ASPECT = range(5)
    STRETCH_KEEP_ASPECT_CENTERED, STRETCH_KEEP_ASPECT_COVERED = range(5, 7)

    stretch_mode = export(0, range=(0, 6), changed="queue_redraw")
    flip_h = export(False, changed="queue_redraw")
    flip_v = export(False, changed="queue_redraw")

    def _fl_paint_picture(self, builder: MeshBuilder, texture: Texture2D | None) -> None:
        if texture is None or min(*texture.get_size(), *self.size) <= 0:
            return
        mode, room, natural = self.stretch_mode, self.size, texture.get_size()
        size, source = room, Rect2(Vector2.ZERO, natural)
        if mode in (_KEEP, _KEEP_CENTERED):
            size = natural
        elif mode in (_KEEP_ASPECT, _KEEP_ASPECT_CENTERED):
            size = natural * min(room / natural)
        elif mode == _KEEP_ASPECT_COVERED:
            part = room / max(room / natural)
            source = Rect2((natural - part) / 2, part)
        corner = (room - size) / 2 if mode in (_KEEP_CENTERED, _KEEP_ASPECT_CENTERED) else Vector2.ZERO
        flips, upright = Vector2(self.flip_h, self.flip_v), builder.transform
        builder.transform = upright.scaled((1, 1) - flips * 2).translated(corner + size * flips)
        tiled = int(mode == _TILE)
        add_nine_patch(builder, texture, Rect2(Vector2.ZERO, size), [0] * 4, source=source, modes=(tiled, tiled))
        builder.transform = upright


def natural_size(control: Control, texture: Texture2D | None) -> Vector2:
    """A texture's size, which the control follows from now on; zero for none."""
    if texture is None:
        return Vector2.ZERO
    texture._fl_watch(control._fl_refresh)
    return texture.get_size()


class TextureRect(PictureControl):
    """Shows a texture. `expand_mode` decides its minimum size, and `stretch_mode` how the picture fills it."""

    EXPAND_KEEP_SIZE, EXPAND_IGNORE_SIZE, EXPAND_FIT_WIDTH, EXPAND_FIT_WIDTH_PROPORTIONAL = range(4)
    EXPAND_FIT_HEIGHT, EXPAND_FIT_HEIGHT_PROPORTIONAL = range(4, 6)

    texture = export(Texture2D, changed="_fl_refresh")
    expand_mode = export(0, range=(0, 5), changed="_fl_refresh")
    mouse_filter = export(1, range=(0, 2))

    def _fl_measure(self) -> Vector2:
        natural, (width, height) = natural_size(self, self.texture), self.size
        if min(natural) <= 0:
            return Vector2.ZERO
        aspect = natural.x / natural.y
        by_mode = (natural, (0, 0), (height, 0), (height * aspect, 0), (0, width), (0, width / aspect))
        return Vector2(*by_mode[self.expand_mode])

    def _fl_resized(self) -> None:
        if self.expand_mode >= TextureRect.EXPAND_FIT_WIDTH:
            self.update_minimum_size()

    def _fl_paint(self, builder: MeshBuilder) -> None:
        self._fl_paint_picture(builder, self.texture)


class NinePatchRect(Control):
    """Shows a texture whose corners, within the patch margins, keep their size."""

    AXIS_STRETCH_MODE_STRETCH, AXIS_STRETCH_MODE_TILE, AXIS_STRETCH_MODE_TILE_FIT = range(3)

    texture_changed = Signal[()]()

    texture = export(Texture2D, changed="_fl_texture_changed")
    draw_center = export(True, changed="queue_redraw")
    region_rect = export(Rect2(), changed="queue_redraw")
    patch_margin_left = export(0, changed="_fl_refresh")
    patch_margin_top = export(0, changed="_fl_refresh")
    patch_margin_right = export(0, changed="_fl_refresh")
    patch_margin_bottom = export(0, changed="_fl_refresh")
    axis_stretch_horizontal = export(0, range=(0, 2), changed="queue_redraw")
    axis_stretch_vertical = export(0, range=(0, 2), changed="queue_redraw")
    mouse_filter = export(2, range=(0, 2))

    def set_patch_margin(self, margin: int, value: int) -> None:
        """Sets the margin on one side, in the texture's pixels."""
        setattr(self, f"patch_margin_{SIDES[margin]}", value)

    def _fl_texture_changed(self) -> None:
        self.queue_redraw()
        self.texture_changed.emit()

    def _fl_measure(self) -> Vector2:
        return Rect2().grow_individual(*by_side(self, "patch_margin")).size

    def _fl_paint(self, builder: MeshBuilder) -> None:
        if self.texture is not None:
            add_nine_patch(
                *(builder, self.texture, self._fl_area(), by_side(self, "patch_margin")),
                source=self.region_rect,
                modes=(self.axis_stretch_horizontal, self.axis_stretch_vertical),
                center=self.draw_center,
            )


class Separator(Control):
    """The base of HSeparator and VSeparator: the style box `separator` in a gap of the constant `separation`."""

    _fl_axis: ClassVar[int] = 0

    def _fl_measure(self) -> Vector2:
        return along(self._fl_axis, 3, self.get_theme_constant("separation"))

    def _fl_paint(self, builder: MeshBuilder) -> None:
        axis = self._fl_axis
        breadth = self.get_theme_stylebox("separator").get_minimum_size()[1 - axis]
        rect = Rect2(along(axis, 0, (self.size[1 - axis] - breadth) // 2), along(axis, self.size[axis], breadth))
        self._fl_paint_box(builder, "separator", rect)


class HSeparator(Separator):
    """A line across."""


class VSeparator(Separator):
    """A line down."""

    _fl_axis = 1
