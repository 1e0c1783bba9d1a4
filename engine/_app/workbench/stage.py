"""The part of the window that shows the picture, and the probe that reads its pixels."""

import numpy as np

from ..._core.color import Color
from ..._core.rect import Rect2
from ..._core.signal import Signal
from ..._core.transform import Transform2D
from ..._core.vector import Vector2
from ..._input.events import InputEvent, InputEventMouse
from ..._nodes.ui.control import Control
from ..._nodes.ui.panels import TextureRect
from ..._nodes.ui.rows import HBoxContainer
from ..._resources.image import Image
from ..._resources.texture import ImageTexture
from .look import MUTED, WELL, label
from .subject import Subject

_LOUPE_REACH, _LOUPE_ZOOM = 5, 7


class Stage(Control):
    """Shows the subject's picture as large as fits, and hands it the mouse."""

    touched = Signal[()]()

    def __init__(self) -> None:
        super().__init__(name="Stage", mouse_default_cursor_shape=3, size_flags_vertical=Control.SIZE_EXPAND_FILL)
        self.subject: Subject | None = None
        self.pointer: Vector2 | None = None  # from 0 to 1 across the picture, where it was last over it
        self.is_hovered = False
        self._shown: object = None
        self.mouse_entered.connect(lambda: setattr(self, "is_hovered", True))
        self.mouse_exited.connect(lambda: setattr(self, "is_hovered", False))

    def show_latest(self) -> None:
        """Takes the subject's last drawn picture, which belongs to another tree."""
        assert self.subject is not None
        texture = self.subject.tree.root.get_texture()
        if target := self.subject.painter.targets.get(texture):
            self.tree._fl_get_renderer()._painter.targets[texture] = target
        if self._shown is not texture:
            self._shown = texture
            self.queue_redraw()

    def _area(self, subject: Subject) -> Rect2:
        pixels = subject.tree.root.get_texture().get_size()
        size = pixels * min(self.size / pixels)
        return Rect2(((self.size - size) / 2).round(), size)

    def _draw(self) -> None:
        if self.subject:
            self.draw_texture_rect(self.subject.tree.root.get_texture(), self._area(self.subject), False)

    def _gui_input(self, event: InputEvent) -> None:
        if self.subject is None or not isinstance(event, InputEventMouse):
            return
        shown, inside = self._area(self.subject), self.subject.tree.root._fl_layout.area
        if shown.has_point(event.position):
            self.pointer = (event.position - shown.position) / shown.size
        if event.is_pressed():
            self.get_viewport().gui_release_focus()
        if shown.has_area():
            scale = inside.size / shown.size
            way = Transform2D(0.0, scale, 0.0, inside.position - shown.position * scale)
            self.subject.tree.input.parse_input_event(event.xformed_by(way))
            self.touched.emit()


class Probe(HBoxContainer):
    """The pixels around the pointer, enlarged, and the values of the middle one."""

    def __init__(self) -> None:
        super().__init__(name="Probe")
        side = (2 * _LOUPE_REACH + 1) * _LOUPE_ZOOM
        self._picture = ImageTexture(Image.create_empty(side, side))
        self._picture.get_image().fill(WELL)
        self.add_child(TextureRect(texture=self._picture, stretch_mode=2))
        self._text = self.add_child(label("Point at the picture.", MUTED, mono=True, size=12, name="Text"))
        self._seen: object = None

    def read(self, subject: Subject, pointer: Vector2) -> None:
        """Shows the pixel at a point from 0 to 1. A shader that fills the picture shows its values unclamped."""
        target = subject.painter.targets.get(subject.tree.root.get_texture())
        if target is None:
            return
        (width, height), reach = target.size, _LOUPE_REACH
        x, y = min(int(pointer.x * width), width - 1), min(int(pointer.y * height), height - 1)
        area = Rect2(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1).intersection(Rect2((0, 0), target.size))
        left, top, across, down = (int(each) for each in (*area.position, *area.size))
        data = target.framebuffer.read((left, top, across, down), components=4)
        exact = subject.unclamped_color(x, y)
        if self._seen == (x, y, data, str(exact)):
            return
        self._seen = x, y, data, str(exact)
        pixels = np.zeros((2 * reach + 1, 2 * reach + 1, 4), np.uint8)
        pixels[top - y + reach :, left - x + reach :][:down, :across] = np.frombuffer(data, np.uint8).reshape(
            down, across, 4
        )
        color = Color.from_rgba8(*pixels[reach, reach].tolist())
        large = pixels.repeat(_LOUPE_ZOOM, axis=0).repeat(_LOUPE_ZOOM, axis=1)[..., :3].copy()
        for inset, shade in ((-2, 0), (-1, 255), (0, pixels[reach, reach, :3])):
            middle = slice(reach * _LOUPE_ZOOM + inset, (reach + 1) * _LOUPE_ZOOM - inset)
            large[middle, middle] = shade
        self._picture.update(Image(large))
        from_bottom = subject.shader is not None and subject.shader._fl_analyse().is_shadertoy
        row = height - 1 - y if from_bottom else y
        red, green, blue, alpha = (f"{each:.3f}" if abs(each) < 1000 else f"{each:.0e}" for each in exact or color)
        self._text.text = (
            f"xy {x}, {row}  #{color.to_html(False)}\nuv {(x + 0.5) / width:.3f}, {(row + 0.5) / height:.3f}\n"
            f"r {red:>7}  g {green:>7}\nb {blue:>7}  a {alpha:>7}"
        )
