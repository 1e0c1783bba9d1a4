"""Viewports: the surfaces that nodes are drawn on."""

from functools import lru_cache
from typing import Any, Protocol

from .._core.color import Color
from .._core.properties import export
from .._core.rect import Rect2
from .._core.signal import Signal
from .._core.transform import Transform2D
from .._core.vector import Vector2, Vector2i
from .._input.events import InputEvent
from .._render.store import Flag
from .._render.view import View
from .._resources.image import Image
from .._resources.resource import Resource
from .._resources.texture import Texture2D
from .node import Node
from .passes import in_tree_order
from .routing import route

_ITEM_FILTERS = (1, 2, 4, 3)  # CanvasItem's numbers for a viewport's default filters


@lru_cache(16)
def _stretch(pixels: Vector2i, visible: Vector2) -> Transform2D:
    scale = Vector2(*pixels) / visible
    return Transform2D.IDENTITY if scale == Vector2.ONE else Transform2D(0.0, scale, 0.0, Vector2.ZERO)


class Gui(Protocol):
    """The state that a viewport's controls share."""

    focus_owner: Any
    pointer: Any

    def settle(self) -> None:
        """Finishes the layout that is waiting."""

    def route(self, event: InputEvent) -> None:
        """Hands an event to the control that it concerns."""


class World2D(Resource):
    """What a viewport shows outside its canvas layers. Viewports that share one show each other's nodes."""


class ViewportTexture(Texture2D):
    """The picture of a viewport, from `viewport.get_texture()`."""

    viewport_path = export("")  # from the root of the scene that holds this texture

    _fl_is_target = True
    _fl_viewport: "Viewport | None" = None

    def get_size(self) -> Vector2:
        """The size of the picture in pixels."""
        viewport = self._fl_viewport
        return Vector2(*map(float, viewport._fl_pixels())) if viewport and not viewport._fl_freed else Vector2.ZERO

    def get_image(self) -> Image:
        """The picture as it is now, drawn first so that it is never stale."""
        if self._fl_viewport is None:
            return Image()
        tree = self._fl_viewport.tree
        tree.draw()
        return tree._fl_get_renderer().read(self, opaque=not self._fl_viewport.transparent_bg)


class Viewport(Node):
    """The base of Window and SubViewport."""

    DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST, DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_LINEAR = range(2)
    DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_LINEAR_WITH_MIPMAPS = 2
    DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST_WITH_MIPMAPS = 3

    size_changed = Signal[()]()
    gui_focus_changed = Signal[Any]()

    transparent_bg = export(False)
    clear_color = export(Color(0.3, 0.3, 0.3))  # the background, unless it is transparent
    canvas_item_default_texture_filter = export(1, range=(0, 3))
    canvas_item_default_texture_repeat = export(0, range=(0, 2))
    snap_2d_transforms_to_pixel = export(False, changed="_fl_push_snap")
    snap_2d_vertices_to_pixel = export(False)
    gui_disable_input = export(False)
    handle_input_locally = export(True)  # if not, an event that is handled here goes no further outside either
    audio_listener_enable_2d = export(False)
    canvas_cull_mask = export(0xFFFFFFFF, range=(0, 0xFFFFFFFF))  # the visibility layers that it shows
    disable_3d = export(False)

    _fl_derived: tuple[str, ...] = ("canvas_transform", "world_2d")
    _fl_world: World2D | None = None
    _fl_canvas_transform = Transform2D.IDENTITY
    _fl_camera: Any = None  # the current Camera2D
    _fl_gui: Gui | None = None
    _fl_handled = False
    _fl_mouse = Vector2.ZERO
    _fl_texture: ViewportTexture | None = None

    def __init__(self, **properties: Any) -> None:
        self._fl_layers: dict[Any, None] = {}  # its CanvasLayers
        self._fl_cameras: dict[Any, None] = {}
        self._fl_finishers: dict[Any, None] = {}  # the nodes that change its finished picture
        super().__init__(**properties)

    @property
    def canvas_transform(self) -> Transform2D:
        """The way from the world to this viewport. The current camera decides it, if there is one."""
        camera = self._fl_camera
        transform: Transform2D = camera._fl_view_transform() if camera else self._fl_canvas_transform
        return transform

    @canvas_transform.setter
    def canvas_transform(self, transform: Transform2D) -> None:
        self._fl_canvas_transform = Transform2D(*transform)

    @property
    def world_2d(self) -> World2D:
        """Assign another viewport's to show the same world through a second camera."""
        if self._fl_world is None:
            self._fl_world = World2D()
        return self._fl_world

    @world_2d.setter
    def world_2d(self, world: World2D | None) -> None:
        if world is not None and not isinstance(world, World2D):
            raise TypeError(f"world_2d of {self!r}: expected another viewport's world_2d, not {world!r}")
        self._fl_world = world

    def find_world_2d(self) -> World2D:
        """The same as `world_2d`."""
        return self.world_2d

    def get_viewport(self) -> "Viewport":
        """This viewport."""
        return self

    def get_camera_2d(self) -> Any:
        """The current Camera2D, or None."""
        return self._fl_camera

    def get_visible_rect(self) -> Rect2:
        """The area that nodes see, before any stretch."""
        return Rect2((0, 0), self._fl_pixels())

    def get_stretch_transform(self) -> Transform2D:
        """The way from the visible area to the pixels of this viewport's picture."""
        return _stretch(self._fl_pixels(), self.get_visible_rect().size)

    def get_final_transform(self) -> Transform2D:
        """The way from the visible area to the pixels that input events come in."""
        return self.get_stretch_transform()

    def get_mouse_position(self) -> Vector2:
        """The mouse in the visible area."""
        return self._fl_mouse

    def get_texture(self) -> ViewportTexture:
        """This viewport's picture, to draw on a sprite or to read back."""
        if self._fl_texture is None:
            self._fl_texture = ViewportTexture()
            self._fl_texture._fl_viewport = self
        return self._fl_texture

    def push_input(self, event: InputEvent, in_local_coords: bool = False) -> None:
        """Hands an event to the nodes in this viewport now. It does not change what `tree.input` reports."""
        self._fl_handled = False
        if self.gui_disable_input:
            return
        if not in_local_coords:
            event = event.xformed_by(self.get_final_transform().affine_inverse())
        self._fl_mouse = getattr(event, "position", self._fl_mouse)
        route(self, event)

    def set_input_as_handled(self) -> None:
        """Keeps the current event from going any further."""
        self._fl_handled = True

    def is_input_handled(self) -> bool:
        """Whether the current event has been handled."""
        return self._fl_handled

    def gui_get_focus_owner(self) -> Any:
        """The control that has the focus, or None."""
        return self._fl_gui.focus_owner if self._fl_gui else None

    def gui_get_hovered_control(self) -> Any:
        """The control under the mouse, or None."""
        return next(iter(self._fl_gui.pointer.hovered), None) if self._fl_gui else None

    def gui_get_drag_data(self) -> Any:
        """What is being dragged, or None."""
        return self._fl_gui.pointer.drag_data if self._fl_gui else None

    def gui_is_dragging(self) -> bool:
        """Whether something is being dragged."""
        return self.gui_get_drag_data() is not None

    def gui_release_focus(self) -> None:
        """Leaves no control with the focus."""
        if owner := self.gui_get_focus_owner():
            owner.release_focus()

    def _fl_pixels(self) -> Vector2i:
        """The size of the picture."""
        raise NotImplementedError("Viewport is only a base class. Use SubViewport.")

    def _fl_sharers(self) -> "list[Viewport]":
        """The viewports that show this one's world, itself included."""
        if self._fl_world is None:
            return [self]
        return [each for each in self.tree._fl_viewports if each._fl_world is self._fl_world]

    def _fl_oversampling(self) -> float:
        """Pixels for each unit of the visible area: how much finer than their size glyphs should be drawn."""
        return max(self.get_stretch_transform().get_scale())

    def _fl_resized(self) -> None:
        if self._fl_texture is not None:
            self._fl_texture.emit_changed()
        self.size_changed.emit()

    def _fl_flags(self) -> int:
        return Flag.VIEWPORT

    def _fl_enter(self) -> None:
        self.tree._fl_viewports[self] = None
        self._fl_push_snap()

    def _fl_push_snap(self) -> None:
        self._fl_store.snaps |= self.snap_2d_transforms_to_pixel

    def _fl_exit(self) -> None:
        del self.tree._fl_viewports[self]

    def _fl_view(self) -> View | None:
        """What to draw this frame, if anything."""
        stretch = self.get_stretch_transform()
        layers = [layer for layer in in_tree_order(self._fl_layers, self._fl_store) if layer.visible]
        canvases = [(0, each._fl_slot, self.canvas_transform) for each in self._fl_sharers()]
        canvases += [(layer.layer, layer._fl_slot, layer.get_final_transform()) for layer in layers]
        canvases.sort(key=lambda canvas: canvas[0])
        return View(
            texture=self.get_texture(),
            size=self._fl_pixels(),
            background=Color(0, 0, 0, 0) if self.transparent_bg else Color(self.clear_color, 1.0),
            finishers=[node._fl_finish for node in in_tree_order(self._fl_finishers, self._fl_store)],
            canvases=[(slot, stretch * self._fl_snapped(transform)) for _, slot, transform in canvases],
            filter=_ITEM_FILTERS[self.canvas_item_default_texture_filter],
            repeat=self.canvas_item_default_texture_repeat + 1,
            cull_mask=self.canvas_cull_mask,
            snap=self.snap_2d_transforms_to_pixel or self.snap_2d_vertices_to_pixel,
        )

    def _fl_snapped(self, transform: Transform2D) -> Transform2D:
        if not self.snap_2d_transforms_to_pixel:
            return transform
        return Transform2D(transform.x, transform.y, transform.origin.round())
