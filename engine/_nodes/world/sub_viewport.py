"""SubViewport and SubViewportContainer."""

import dataclasses

from ..._core.color import Color
from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.transform import Transform2D
from ..._core.vector import Vector2, Vector2i, VectorLike, to_vector2i
from ..._input.events import InputEvent, InputEventMouse
from ..._render.view import View
from ..._resources.mesh import MeshBuilder
from ..._tree.viewport import Viewport
from ..canvas.item import CanvasItem
from ..ui.containers import Container
from ..ui.control import Control
from ..ui.gui import Gui

_MAX_SIDE = 16_384


def _to_size(value: VectorLike) -> Vector2i:
    width, height = to_vector2i(value)
    if max(width, height) > _MAX_SIDE:
        raise ValueError(f"{width} x {height} is over the limit of {_MAX_SIDE} pixels a side")
    return Vector2i(max(width, 2), max(height, 2))


class SubViewport(Viewport):
    """Draws its children into a picture of its own. Show that with a SubViewportContainer, or use `get_texture`."""

    CLEAR_MODE_ALWAYS, CLEAR_MODE_NEVER, CLEAR_MODE_ONCE = range(3)
    UPDATE_DISABLED, UPDATE_ONCE, UPDATE_WHEN_VISIBLE, UPDATE_WHEN_PARENT_VISIBLE, UPDATE_ALWAYS = range(5)

    size = export(Vector2i(512, 512), convert=_to_size, changed="_fl_resized")  # pixels
    size_2d_override = export(Vector2i(0, 0), changed="_fl_resized")  # the size that its nodes see
    size_2d_override_stretch = export(False, changed="_fl_resized")
    render_target_clear_mode = export(0, range=(0, 2))
    render_target_update_mode = export(2, range=(0, 4))
    oversampling = export(True, changed="_fl_redraw_all")  # whether glyphs follow the stretch
    oversampling_override = export(0.0, range=(0.0, 16.0), changed="_fl_redraw_all")
    gui_snap_controls_to_pixels = export(True, changed="_fl_redraw_all")
    gui_drag_threshold = export(10, range=(0, _MAX_SIDE))
    physics_object_picking = export(False)  # whether its collision objects are told about the mouse
    physics_object_picking_first_only = export(False)
    physics_object_picking_sort = export(False)  # They are always sorted.

    _fl_derived: tuple[str, ...] = ("global_canvas_transform",)
    _fl_global_transform = Transform2D.IDENTITY
    _fl_drawn_size: Vector2i | None = None

    @property
    def global_canvas_transform(self) -> Transform2D:
        """Applies to the world and to every canvas layer, after their own transforms."""
        return self._fl_global_transform

    @global_canvas_transform.setter
    def global_canvas_transform(self, transform: Transform2D) -> None:
        self._fl_global_transform = Transform2D(*transform)

    def get_final_transform(self) -> Transform2D:
        """The way from the visible area to the pixels that input events come in."""
        return self.get_stretch_transform() * self._fl_global_transform

    def get_visible_rect(self) -> Rect2:
        """The area that nodes see: `size_2d_override` if that is set."""
        return Rect2((0, 0), self.size_2d_override if min(self.size_2d_override) > 0 else self.size)

    def get_stretch_transform(self) -> Transform2D:
        """The way from the visible area to the pixels of the picture."""
        return super().get_stretch_transform() if self.size_2d_override_stretch else Transform2D.IDENTITY

    def get_mouse_position(self) -> Vector2:
        """The mouse in the visible area. With no container, it is where the last pushed event was."""
        container = self._fl_parent
        if not isinstance(container, SubViewportContainer):
            return super().get_mouse_position()
        return self.get_final_transform().affine_inverse() * (
            container._fl_inward() * container.get_local_mouse_position()
        )

    def _fl_pixels(self) -> Vector2i:
        return self.size

    def _fl_snapped(self, transform: Transform2D) -> Transform2D:
        return super()._fl_snapped(self._fl_global_transform * transform)

    def _fl_oversampling(self) -> float:
        return (self.oversampling_override or super()._fl_oversampling()) if self.oversampling else 1.0

    def _fl_redraw_all(self) -> None:
        for node in self.find_children("*", owned=False):
            if isinstance(node, CanvasItem):
                node._fl_push_transform()
                node.queue_redraw()

    def _fl_resized(self) -> None:
        if isinstance(self._fl_parent, SubViewportContainer):
            self._fl_parent._fl_child_changed()
        super()._fl_resized()

    def _fl_is_due(self) -> bool:
        mode = self.render_target_update_mode
        if mode != SubViewport.UPDATE_WHEN_VISIBLE:
            return mode != SubViewport.UPDATE_DISABLED
        users = [user for user in self.get_texture()._fl_watchers or () if not user._fl_freed]
        return not users or any(not isinstance(user, CanvasItem) or user.is_visible_in_tree() for user in users)

    def _fl_view(self) -> View | None:
        if not self._fl_is_due() or (view := super()._fl_view()) is None:
            return None
        if self.render_target_update_mode == SubViewport.UPDATE_ONCE:
            self.render_target_update_mode = SubViewport.UPDATE_DISABLED
        fresh, self._fl_drawn_size = self._fl_drawn_size != self.size, self.size
        if self.render_target_clear_mode == SubViewport.CLEAR_MODE_NEVER and not fresh:
            return dataclasses.replace(view, background=None)
        if self.render_target_clear_mode == SubViewport.CLEAR_MODE_ONCE:
            self.render_target_clear_mode = SubViewport.CLEAR_MODE_NEVER
        if self.transparent_bg or "_flv_clear_color" in vars(self):
            return view
        return dataclasses.replace(view, background=Color(self.tree.root.clear_color, 1.0))


class SubViewportContainer(Container):
    """Shows its SubViewport children, and passes input on to them."""

    focus_mode = export(1, range=(0, 3), changed="_fl_check_focus")
    stretch = export(False, changed="_fl_child_changed")  # whether the viewports take this control's size
    stretch_shrink = export(1, range=(1, _MAX_SIDE), changed="_fl_child_changed")  # units for each of their pixels
    mouse_target = export(False)  # whether it decides the pointer's shape, not the controls inside

    def _propagate_input_event(self, event: InputEvent) -> bool:
        """Override this to keep some events from the viewports."""
        return True

    def _fl_viewports(self) -> list[SubViewport]:
        return [node for node in self.get_children() if isinstance(node, SubViewport)]

    def _fl_inward(self) -> Transform2D:
        """The way from this control to its viewports' pixels."""
        return Transform2D.IDENTITY.scaled(Vector2.ONE / (self.stretch_shrink if self.stretch else 1))

    def _fl_measure(self) -> Vector2:
        size = Vector2.ZERO
        for viewport in () if self.stretch else self._fl_viewports():
            size = size.max(viewport.get_texture().get_size())
        return size

    def _fl_fit(self) -> None:
        for viewport in self._fl_viewports():
            if self.stretch and self.is_inside_tree():
                viewport.size = (self.size / self.stretch_shrink).floor().min((_MAX_SIDE, _MAX_SIDE))
        self.queue_redraw()

    def _fl_take_charge(self) -> None:
        mode = SubViewport.UPDATE_ALWAYS if self.is_visible_in_tree() else SubViewport.UPDATE_DISABLED
        for viewport in self._fl_viewports():
            viewport.render_target_update_mode, viewport.handle_input_locally = mode, False

    def _fl_arrange(self, children: list[Control]) -> None:
        self._fl_fit()

    def _fl_resized(self) -> None:
        super()._fl_resized()
        self._fl_fit()

    def _fl_children_changed(self) -> None:
        self._fl_take_charge()
        self._fl_fit()
        super()._fl_children_changed()

    def _fl_shown_or_hidden(self) -> None:
        self._fl_take_charge()
        super()._fl_shown_or_hidden()

    def _fl_paint(self, builder: MeshBuilder) -> None:
        for viewport in self._fl_viewports():
            builder.add_texture(viewport.get_texture(), Rect2((0, 0), self.size if self.stretch else viewport.size))

    def _fl_handle(self, event: InputEvent) -> None:
        if not self._propagate_input_event(event):
            return
        outer = self.get_viewport()
        if isinstance(event, InputEventMouse):
            event = event.xformed_by(self._fl_inward())
            event._fl_local = False  # Its global position starts anew inside.
        for viewport in self._fl_viewports():
            if not viewport._fl_freed and viewport.is_inside_tree() and not outer.is_input_handled():
                viewport.push_input(event)
                if not viewport._fl_freed and viewport.is_input_handled() and not viewport.handle_input_locally:
                    outer.set_input_as_handled()

    def _fl_hear(self, event: InputEvent) -> None:
        if not isinstance(event, InputEventMouse) and not self.has_focus():
            self._fl_handle(event)

    def _fl_cursor(self) -> int:
        guis = [viewport._fl_gui for viewport in self._fl_viewports() if viewport._fl_gui and not self.mouse_target]
        return next((int(gui.pointer.cursor()) for gui in guis if gui.pointer.hovered), super()._fl_cursor())

    def _fl_hover_changed(self) -> None:
        for viewport in () if self._fl_hovered else self._fl_viewports():
            if isinstance(viewport._fl_gui, Gui):
                viewport._fl_gui.pointer._hover(None)

    def _fl_enter(self) -> None:
        super()._fl_enter()
        Gui.of(self.get_viewport()).listeners[self] = None
        self._fl_take_charge()
        self._fl_fit()

    def _fl_exit(self) -> None:
        del Gui.of(self.get_viewport()).listeners[self]
        super()._fl_exit()
