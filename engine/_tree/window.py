"""The root viewport, and how its content is stretched to the window."""

import math
from typing import NamedTuple

from .._core.properties import export
from .._core.rect import Rect2
from .._core.signal import Signal
from .._core.transform import Transform2D
from .._core.vector import Vector2, Vector2i
from .._resources.styles.theme import Theme
from .viewport import Viewport


class Layout(NamedTuple):
    """Where a window's content goes."""

    visible: Vector2  # the size that nodes see
    pixels: Vector2i  # the size of the picture
    area: Rect2  # where the picture lies in the window, in pixels


class Window(Viewport):
    """The root of a tree. It holds what the real window should be, and works the same when there is none."""

    MODE_WINDOWED, MODE_MINIMIZED, MODE_MAXIMIZED, MODE_FULLSCREEN, MODE_EXCLUSIVE_FULLSCREEN = range(5)
    CONTENT_SCALE_MODE_DISABLED, CONTENT_SCALE_MODE_CANVAS_ITEMS, CONTENT_SCALE_MODE_VIEWPORT = range(3)
    CONTENT_SCALE_ASPECT_IGNORE, CONTENT_SCALE_ASPECT_KEEP, CONTENT_SCALE_ASPECT_KEEP_WIDTH = range(3)
    CONTENT_SCALE_ASPECT_KEEP_HEIGHT, CONTENT_SCALE_ASPECT_EXPAND = range(3, 5)
    CONTENT_SCALE_STRETCH_FRACTIONAL, CONTENT_SCALE_STRETCH_INTEGER = range(2)

    close_requested = Signal[()]()
    focus_entered = Signal[()]()
    focus_exited = Signal[()]()

    theme = export(Theme, changed="_fl_restyle")  # for every control in the game
    title = export("Footlight")
    mode = export(0, range=(0, 4))
    size = export(Vector2i(1152, 648), changed="_fl_resized")  # pixels
    content_scale_size = export(Vector2i(0, 0), changed="_fl_resized")
    content_scale_mode = export(0, range=(0, 2), changed="_fl_resized")
    content_scale_aspect = export(1, range=(0, 4), changed="_fl_resized")
    content_scale_stretch = export(0, range=(0, 1), changed="_fl_resized")
    content_scale_factor = export(1.0, range=(0.01, 100.0), changed="_fl_resized")

    _fl_pixel_ratio = 1.0  # pixels for each of the desktop's points; call `_fl_resized` after changing it
    _fl_layout = Layout(Vector2(1152.0, 648.0), Vector2i(1152, 648), Rect2(0, 0, 1152, 648))

    def get_visible_rect(self) -> Rect2:
        """The area that nodes see, before any stretch."""
        return Rect2((0, 0), self._fl_layout.visible)

    def get_final_transform(self) -> Transform2D:
        """The way from the visible area to the window's pixels, past any black bars."""
        visible, _, area = self._fl_layout
        return Transform2D(0.0, area.size / visible, 0.0, area.position)

    def get_mouse_position(self) -> Vector2:
        """The mouse in the visible area."""
        return self.get_final_transform().affine_inverse() * self.tree.input._fl_mouse_position

    def _fl_pixels(self) -> Vector2i:
        return self._fl_layout.pixels

    def _fl_restyle(self) -> None:
        for viewport in list(self.tree._fl_viewports):
            if restyle := getattr(viewport._fl_gui, "restyle", None):
                restyle()

    def _fl_resized(self) -> None:
        if min(self.size) > 0:  # A window with no area keeps its last layout.
            self._fl_layout = self._fl_lay_out()
            super()._fl_resized()

    def _fl_lay_out(self) -> Layout:
        window, base = Vector2(*map(float, self.size)), Vector2(*map(float, self.content_scale_size))
        whole = self.content_scale_stretch == Window.CONTENT_SCALE_STRETCH_INTEGER
        factor = max(math.floor(self.content_scale_factor), 1) if whole else self.content_scale_factor
        if self.content_scale_mode == Window.CONTENT_SCALE_MODE_DISABLED or min(base) <= 0:
            return Layout(window / (factor * self._fl_pixel_ratio), self.size, Rect2((0, 0), window))

        aspect, scale = self.content_scale_aspect, min(window / base)
        grows_across = aspect in (Window.CONTENT_SCALE_ASPECT_KEEP_HEIGHT, Window.CONTENT_SCALE_ASPECT_EXPAND)
        grows_down = aspect in (Window.CONTENT_SCALE_ASPECT_KEEP_WIDTH, Window.CONTENT_SCALE_ASPECT_EXPAND)
        room = (window / scale + (1e-6, 1e-6)).floor()
        visible = Vector2(room.x if grows_across else base.x, room.y if grows_down else base.y)
        shown = (visible * scale).round()
        if whole:
            shown = visible * max(math.floor(min(window / visible)), 1)
        elif aspect == Window.CONTENT_SCALE_ASPECT_IGNORE:
            shown = window
        else:
            shown = Vector2(window.x if grows_across else shown.x, window.y if grows_down else shown.y).max((1, 1))
        visible = visible / factor
        pixels = shown if self.content_scale_mode == Window.CONTENT_SCALE_MODE_CANVAS_ITEMS else visible.max((1, 1))
        return Layout(visible, Vector2i(int(pixels.x), int(pixels.y)), Rect2(((window - shown) / 2).floor(), shown))
