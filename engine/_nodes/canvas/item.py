"""CanvasItem: the base of everything that is drawn."""

from typing import Any

from ..._core.color import Color
from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.signal import Signal, emit_if_used
from ..._core.transform import Transform2D
from ..._core.vector import Vector2, VectorLike
from ..._input.events import InputEvent
from ..._render.store import Flag
from ..._resources.material import Material
from ..._resources.mesh import Mesh, MeshBuilder
from ..._tree.node import callback
from ..._tree.traits import if_customised
from ..._tree.viewport import Viewport, World2D
from .drawing import Drawing
from .instance_parameters import InstanceParameters
from .layer import CanvasLayer
from .sharpness import Sharpener

MASK_RANGE = (0, 0xFFFFFFFF)


class CanvasItem(Drawing, InstanceParameters):
    """The base of Node2D and Control: visibility, colour, draw order and material."""

    TEXTURE_FILTER_PARENT_NODE, TEXTURE_FILTER_NEAREST, TEXTURE_FILTER_LINEAR = range(3)
    TEXTURE_FILTER_NEAREST_WITH_MIPMAPS, TEXTURE_FILTER_LINEAR_WITH_MIPMAPS = range(3, 5)
    TEXTURE_FILTER_NEAREST_WITH_MIPMAPS_ANISOTROPIC, TEXTURE_FILTER_LINEAR_WITH_MIPMAPS_ANISOTROPIC = range(5, 7)
    TEXTURE_REPEAT_PARENT_NODE, TEXTURE_REPEAT_DISABLED, TEXTURE_REPEAT_ENABLED, TEXTURE_REPEAT_MIRROR = range(4)
    CLIP_CHILDREN_DISABLED, CLIP_CHILDREN_ONLY, CLIP_CHILDREN_AND_DRAW = range(3)
    OVERSAMPLING_WITH_SCALE_PARENT_NODE, OVERSAMPLING_WITH_SCALE_DISABLED, OVERSAMPLING_WITH_SCALE_ENABLED = range(3)

    draw = Signal[()]()
    hidden = Signal[()]()
    visibility_changed = Signal[()]()

    visible = export(True, changed="_fl_visible_changed")
    modulate = export(Color.WHITE, changed="_fl_push_colors")
    self_modulate = export(Color.WHITE, changed="_fl_push_colors")
    show_behind_parent = export(False, changed="_fl_push_order")
    top_level = export(False, changed="_fl_push_order")
    clip_children = export(0, range=(0, 2), changed="_fl_push_order")  # to what this node draws
    light_mask = export(1, range=MASK_RANGE, changed="_fl_push_order")
    visibility_layer = export(1, range=MASK_RANGE, changed="_fl_push_order")
    z_index = export(0, range=(-4096, 4096), changed="_fl_push_order")
    z_as_relative = export(True, changed="_fl_push_order")
    y_sort_enabled = export(False, changed="_fl_push_order")
    texture_filter = export(0, range=(0, 6), changed="_fl_push_order")
    texture_repeat = export(0, range=(0, 3), changed="_fl_push_order")
    oversampling_with_scale = export(0, range=(0, 2), changed="_fl_redraw_branch")  # keeps enlarged text sharp
    material = export(Material, changed="_fl_push_order")
    use_parent_material = export(False, changed="_fl_push_order")

    _flv_top_level: bool
    _fl_tinted = _fl_ordered = False  # whether those columns differ from their defaults, and need writing on entry
    _fl_own_flags = Flag.ITEM
    _fl_plain_look = ""  # an attribute that serves as `_fl_look` while the node is not customised

    @callback
    def _draw(self) -> None:
        """Called before the first frame and after `queue_redraw`. Call the `draw_` methods here."""

    def queue_redraw(self) -> None:
        """Has `_draw` called before the next frame is drawn."""
        if self._fl_slot:
            self._fl_store.unpainted[self._fl_slot] = None

    def show(self) -> None:
        """Sets `visible`."""
        self.visible = True

    def hide(self) -> None:
        """Clears `visible`."""
        self.visible = False

    def move_to_front(self) -> None:
        """Becomes the last of its siblings, and so is drawn over them."""
        if self._fl_parent is not None:
            self._fl_parent.move_child(self, -1)

    def is_visible_in_tree(self) -> bool:
        """Whether this node is in a tree, and it, the items above it and its layer are all visible."""
        if isinstance(self._fl_parent, CanvasItem):
            return self.visible and self._fl_parent.is_visible_in_tree()
        layer = self.get_canvas_layer_node()
        return self.visible and self.is_inside_tree() and (layer is None or layer.visible)

    def get_visibility_layer_bit(self, layer: int) -> bool:
        """Whether a bit of `visibility_layer` is set, counting from 0."""
        return bool(self.visibility_layer >> layer & 1)

    def set_visibility_layer_bit(self, layer: int, enabled: bool) -> None:
        """Sets or clears a bit of `visibility_layer`, counting from 0."""
        self.visibility_layer = self.visibility_layer & ~(1 << layer) | bool(enabled) << layer

    def get_transform(self) -> Transform2D:
        """The way from this node's space to its parent's."""
        return Transform2D.IDENTITY

    def get_global_transform(self) -> Transform2D:
        """The way from this node's space to its canvas."""
        parent = self._fl_parent_item()
        return self.get_transform() if parent is None else parent.get_global_transform() * self.get_transform()

    def get_canvas_layer_node(self) -> CanvasLayer | None:
        """The layer that this node is on, or None if it is in the world."""
        above = self._fl_parent
        while above is not None and not isinstance(above, (CanvasLayer, Viewport)):
            above = above._fl_parent
        return above if isinstance(above, CanvasLayer) else None

    def get_canvas_transform(self) -> Transform2D:
        """The way from this node's canvas to the viewport."""
        layer = self.get_canvas_layer_node()
        return layer.get_final_transform() if layer else self.get_viewport().canvas_transform

    def get_global_transform_with_canvas(self) -> Transform2D:
        """The way from this node's space to the viewport."""
        return self.get_canvas_transform() * self.get_global_transform()

    def get_viewport_transform(self) -> Transform2D:
        """The way from this node's canvas to the pixels of its viewport, stretch included."""
        return self.get_viewport().get_final_transform() * self.get_canvas_transform()

    def get_world_2d(self) -> World2D:
        """The world that this node's viewport shows."""
        return self.get_viewport().world_2d

    def get_viewport_rect(self) -> Rect2:
        """The visible area of the viewport."""
        return self.get_viewport().get_visible_rect()

    def get_global_mouse_position(self) -> Vector2:
        """The mouse on this node's canvas."""
        return self.get_canvas_transform().affine_inverse() * self.get_viewport().get_mouse_position()

    def get_local_mouse_position(self) -> Vector2:
        """The mouse in this node's space."""
        return self.make_canvas_position_local(self.get_viewport().get_mouse_position())

    def make_canvas_position_local(self, viewport_point: VectorLike) -> Vector2:
        """A point of the viewport, in this node's space."""
        return self.get_global_transform_with_canvas().affine_inverse() * viewport_point

    def make_input_local(self, event: InputEvent) -> Any:
        """An event with its positions in this node's space."""
        return event.xformed_by(self.get_global_transform_with_canvas().affine_inverse())

    def _fl_paint(self, builder: MeshBuilder) -> None:
        """Hook: adds what this kind of node draws, before the script's `_draw`."""

    def _fl_look(self) -> object:
        """Hook: equal for items of a class that paint the same. Only a class that overrides both hooks is asked."""

    def _fl_shown_or_hidden(self) -> None:
        """Hook: `is_visible_in_tree` may have changed."""
        emit_if_used(self, "visibility_changed")
        if self._fl_links and not self.is_visible_in_tree():
            emit_if_used(self, "hidden")

    def _fl_repaint(self) -> Mesh | None:
        """Called by the renderer for a node that has asked to be redrawn."""
        builder = MeshBuilder()
        self._fl_paint(builder)
        if self._fl_links or "_draw" in self._fl_overrides:
            self._fl_builder = builder
            try:
                emit_if_used(self, "draw")
                self._fl_call(self._draw)
            finally:
                self._fl_builder = None
        for texture in builder.watched:
            texture._fl_watch(self.queue_redraw)
        self._fl_mesh = mesh = builder.build()
        return mesh

    def _fl_density(self) -> float:
        item: CanvasItem | None = self
        while item is not None and not item.oversampling_with_scale:
            item = item._fl_parent_item()
        if item is None or item.oversampling_with_scale == CanvasItem.OVERSAMPLING_WITH_SCALE_DISABLED:
            return super()._fl_density()
        return super()._fl_density() * Sharpener.of(self.tree).watch(self)

    def _fl_redraw_branch(self) -> None:
        self.queue_redraw()
        for node in self.get_children():
            if isinstance(node, CanvasItem):
                node._fl_redraw_branch()

    def _fl_parent_item(self) -> "CanvasItem | None":
        parent = self._fl_parent
        return parent if isinstance(parent, CanvasItem) and not self._flv_top_level else None

    def _fl_drawn_transform(self) -> Transform2D:
        """The global transform as it is drawn, between physics ticks."""
        parent, own = self._fl_parent_item(), self.tree._fl_interpolation.of(self._fl_slot, self.get_transform())
        return own if parent is None else parent._fl_drawn_transform() * own

    @if_customised
    def _fl_flags(self) -> int:
        flags = self._fl_own_flags | Flag.HIDDEN * (not self.visible)
        flags |= Flag.STEADY * (self.physics_interpolation_mode == CanvasItem.PHYSICS_INTERPOLATION_MODE_OFF)
        if self._fl_ordered:
            flags |= Flag.BEHIND_PARENT * self.show_behind_parent | Flag.TOP_LEVEL * self.top_level
            flags |= Flag.Z_ABSOLUTE * (not self.z_as_relative) | Flag.Y_SORT * self.y_sort_enabled
            flags |= Flag.PARENT_MATERIAL * self.use_parent_material
            if self.clip_children and not flags & Flag.GROUP:
                flags |= Flag.GROUP | Flag.STENCIL
        return flags

    @if_customised
    def _fl_enter(self) -> None:
        self._fl_push_transform()
        self._fl_store.jump(self._fl_slot)
        self.queue_redraw()
        if self._fl_instance_values:
            self._fl_push_instance_values()
        if self._fl_tinted:
            self._fl_push_colors()
        if self._fl_ordered:
            self._fl_push_order()

    def _fl_push_transform(self) -> None:
        self._fl_store.set_transform(self._fl_slot, self.get_transform())

    def _fl_push_colors(self) -> None:
        self._fl_tinted = self._fl_customised = True
        self._fl_store.set_colors(self._fl_slot, self.modulate, self.self_modulate)

    def _fl_push_order(self) -> None:
        store, slot, self._fl_ordered = self._fl_store, self._fl_slot, True
        store.z[slot], store.material[slot] = self.z_index, id(self.material) if self.material else 0
        store.filter[slot], store.repeat[slot] = self.texture_filter, self.texture_repeat
        store.set_masks(slot, self.light_mask, self.visibility_layer)
        store.order_version += 1
        self._fl_push_flags()

    def _fl_visible_changed(self) -> None:
        self._fl_push_flags()
        waiting = [self]
        while waiting:
            item = waiting.pop()
            if not item._fl_freed:
                waiting += [node for node in item.get_children()[::-1] if isinstance(node, CanvasItem) and node.visible]
                item._fl_shown_or_hidden()
