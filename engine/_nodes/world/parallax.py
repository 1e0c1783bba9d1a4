"""Backgrounds that scroll at their own speed."""

import math

from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.scalars import clamp
from ..._core.transform import Transform2D
from ..._core.vector import Vector2, VectorLike, to_vector
from ..._render.store import Flag
from ..._tree.followers import Follower, Moment
from ..._tree.tree import SceneTree
from ..._tree.viewport import Viewport
from ..canvas.camera import NO_LIMIT, Camera2D
from ..canvas.layer import CanvasLayer
from ..canvas.node2d import Node2D


def _to_period(value: VectorLike) -> Vector2:
    return to_vector(value).max((0.0, 0.0))


def _shifts(placed: Transform2D, period: Vector2, times: int) -> list[Vector2]:
    """Where the copies of a repeating node go, on its canvas."""
    columns, rows = (range(-(times // 2), times - times // 2 + 1) if size else (0,) for size in period)
    return [placed.basis_xform(period * (column, row)) for row in rows for column in columns]


class Parallax2D(Node2D):
    """Moves itself so that its children scroll at `scroll_scale` times the camera's speed, and can repeat them."""

    physics_interpolation_mode = export(2, range=(0, 2), changed="_fl_push_flags")
    scroll_scale = export(Vector2.ONE, changed="_fl_scroll")
    scroll_offset = export(Vector2.ZERO, changed="_fl_scroll")
    repeat_size = export(Vector2.ZERO, convert=_to_period, changed="_fl_repeat_changed")
    autoscroll = export(Vector2.ZERO, changed="_fl_repeat_changed")  # units a second, along an axis that repeats
    repeat_times = export(1, range=(1, 64))
    limit_begin = export(Vector2(-NO_LIMIT, -NO_LIMIT), changed="_fl_scroll")
    limit_end = export(Vector2(NO_LIMIT, NO_LIMIT), changed="_fl_scroll")
    follow_viewport = export(True, changed="_fl_scroll")
    ignore_camera_scroll = export(False, changed="_fl_watch_camera")
    screen_offset = export(Vector2.ZERO, changed="_fl_scroll")  # the top left corner of the view, set by the camera

    _fl_drift = Vector2.ZERO

    def _fl_camera_moved(self, camera: Camera2D) -> None:
        if not self.ignore_camera_scroll:
            viewport = self.get_viewport()
            corner = camera.get_screen_center_position() - viewport.get_visible_rect().size / 2
            self.screen_offset = (
                (corner + Vector2(0.5, 0.5)).floor() if viewport.snap_2d_transforms_to_pixel else corner
            )
        self._fl_scroll()

    def _fl_scroll(self) -> None:
        if self.is_inside_tree():
            self.position = self._fl_scrolled(0), self._fl_scrolled(1)

    def _fl_scrolled(self, axis: int) -> float:
        screen = seen = self.screen_offset[axis]
        low, high = self.limit_begin[axis], self.limit_end[axis] - self.get_viewport_rect().size[axis]
        if low <= high:
            seen = clamp(seen, low, high)
        behind = seen * self.scroll_scale[axis] - self.scroll_offset[axis]
        if period := self.repeat_size[axis] * self.scale[axis]:
            behind = (behind - self._fl_drift[axis]) % period
        return screen * self.follow_viewport - behind

    def _fl_repeat_shifts(self, placed: Transform2D) -> list[Vector2]:
        return _shifts(placed, self.repeat_size, self.repeat_times)

    def _fl_repeat_changed(self) -> None:
        self._fl_set_internal(process=bool(self.repeat_size * self.autoscroll))
        self._fl_push_flags()
        self._fl_scroll()

    def _fl_watch_camera(self) -> None:
        if self.is_inside_tree():
            _Scrollers.of(self.tree).add(self, self.get_viewport())

    def _fl_process(self, delta: float) -> None:
        self._fl_drift += self.autoscroll * delta
        self._fl_scroll()

    def _fl_flags(self) -> int:
        return super()._fl_flags() | Flag.REPEATS * bool(self.repeat_size)

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self._fl_watch_camera()
        self._fl_scroll()

    def _fl_exit(self) -> None:
        super()._fl_exit()
        _Scrollers.of(self.tree).remove(self)


class ParallaxBackground(CanvasLayer):
    """A layer behind the world that scrolls its ParallaxLayer children with the camera."""

    layer = export(-100)
    scroll_offset = export(Vector2.ZERO, changed="_fl_scroll")  # set by the camera, if there is one
    scroll_base_offset = export(Vector2.ZERO, changed="_fl_scroll")
    scroll_base_scale = export(Vector2.ONE, changed="_fl_scroll")
    scroll_limit_begin = export(Vector2.ZERO, changed="_fl_scroll")
    scroll_limit_end = export(Vector2.ZERO, changed="_fl_scroll")
    scroll_ignore_camera_zoom = export(False, changed="_fl_scroll")

    _fl_zoom = 1.0
    _fl_anchor = Vector2.ZERO  # where the camera is on the screen

    def _fl_camera_moved(self, camera: Camera2D) -> None:
        view = camera._fl_view_transform()
        self._fl_zoom, self._fl_anchor = sum(view.get_scale().abs()) / 2, camera._fl_anchor() * camera.zoom
        self.scroll_offset = view.origin
        self._fl_scroll()

    def _fl_scroll(self) -> None:
        for node in self.get_children():
            if isinstance(node, ParallaxLayer):
                node._fl_scroll()

    def _fl_offset_and_zoom(self) -> tuple[Vector2, float]:
        corner = list(-(self.scroll_base_offset + self.scroll_offset * self.scroll_base_scale))
        size = self._fl_shown_in().get_visible_rect().size
        for axis, (low, high) in enumerate(zip(self.scroll_limit_begin, self.scroll_limit_end, strict=True)):
            if low < high:
                corner[axis] = low if corner[axis] < low else min(corner[axis], high - size[axis])
        offset, zoom = -Vector2(*corner), self._fl_zoom
        return (
            ((offset + self._fl_anchor * (zoom - 1)) / zoom, 1.0) if self.scroll_ignore_camera_zoom else (offset, zoom)
        )

    def _fl_attach(self) -> None:
        super()._fl_attach()
        if self.is_inside_tree():
            _Scrollers.of(self.tree).add(self, self._fl_shown_in())

    def _fl_exit(self) -> None:
        super()._fl_exit()
        _Scrollers.of(self.tree).remove(self)


class ParallaxLayer(Node2D):
    """One plane of a ParallaxBackground, which takes over its position and scale once it is in the tree."""

    physics_interpolation_mode = export(2, range=(0, 2), changed="_fl_push_flags")
    motion_scale = export(Vector2.ONE, changed="_fl_scroll")
    motion_offset = export(Vector2.ZERO, changed="_fl_scroll")
    motion_mirroring = export(Vector2.ZERO, convert=_to_period, changed="_fl_scroll")  # repeats; it does not flip

    _fl_home: tuple[Vector2, Vector2] | None = None  # the position and scale that it entered with

    def _fl_scroll(self) -> None:
        self._fl_push_flags()
        if self._fl_home is None or not isinstance(self._fl_parent, ParallaxBackground):
            return
        (position, scale), (offset, zoom) = self._fl_home, self._fl_parent._fl_offset_and_zoom()
        self.scale = scale * zoom
        places = offset * self.motion_scale + (self.motion_offset + position) * zoom
        periods = self.motion_mirroring * self.scale.abs()
        self.position = [at - by * math.ceil(at / by) if by else at for at, by in zip(places, periods, strict=True)]

    def _fl_repeat_shifts(self, placed: Transform2D) -> list[Vector2]:
        return _shifts(placed, self.motion_mirroring, 1)

    def _fl_flags(self) -> int:
        return super()._fl_flags() | Flag.REPEATS * bool(self.motion_mirroring)

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self._fl_home = self.position, self.scale
        self._fl_scroll()

    def _fl_exit(self) -> None:
        super()._fl_exit()
        if self._fl_home is not None:
            (self.position, self.scale), self._fl_home = self._fl_home, None


class _Scrollers(Follower):
    """Tells the parallax nodes of each viewport when its camera has moved."""

    order = 1

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self._nodes: dict[Parallax2D | ParallaxBackground, Viewport] = {}
        self._views: dict[Viewport, tuple[Transform2D, Rect2]] = {}

    def add(self, node: Parallax2D | ParallaxBackground, viewport: Viewport) -> None:
        self._nodes[node] = viewport
        self._views.clear()

    def remove(self, node: Parallax2D | ParallaxBackground) -> None:
        del self._nodes[node]
        self._views.clear()

    def follow(self, moment: Moment) -> None:
        if moment == "tick":
            return
        filmed = (each for each in set(self._nodes.values()) if not each._fl_freed and each._fl_camera)
        before, self._views = self._views, {each: (each.canvas_transform, each.get_visible_rect()) for each in filmed}
        if self._views != before:
            for node, viewport in list(self._nodes.items()):
                if viewport in self._views:
                    node._fl_camera_moved(viewport._fl_camera)
