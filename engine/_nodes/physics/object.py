"""CollisionObject2D: the base of bodies and areas."""

from typing import TYPE_CHECKING, Any, Self

from ..._core.properties import export
from ..._core.signal import Signal
from ..._input.events import InputEvent
from ..._physics.body import ALL_LAYERS, PLAIN_SURFACE, Build, Dynamics, Kind, Piece
from ..._resources.collision_shapes import PhysicsMaterial
from ..._tree.node import Node, callback
from .picking import Picker
from .touch import Touchable

if TYPE_CHECKING:
    from ..._physics.collider import Collider

LAYER_RANGE = (0, ALL_LAYERS)


def with_layer(bits: int, layer_number: int, value: bool) -> int:
    """Layer bits with one, counted from 1, set or cleared."""
    return bits | layer_bit(layer_number) if value else bits & ~layer_bit(layer_number)


def layer_bit(layer_number: int) -> int:
    """The bit of a layer that is counted from 1."""
    if not 1 <= layer_number <= 32:
        raise ValueError(f"layers are numbered from 1 to 32, so there is no layer {layer_number}")
    return 1 << layer_number - 1


class CollisionObject2D(Touchable):
    """The base of bodies and areas. Its shapes are its CollisionShape2D and CollisionPolygon2D children.

    It is stopped by, or detects, the objects whose `collision_layer` shares a bit with its own `collision_mask`.
    """

    DISABLE_MODE_REMOVE, DISABLE_MODE_MAKE_STATIC, DISABLE_MODE_KEEP_ACTIVE = range(3)

    input_event = Signal[Any, InputEvent, int]()  # viewport, event, shape index
    mouse_entered = Signal[()]()
    mouse_exited = Signal[()]()
    mouse_shape_entered = Signal[int]()
    mouse_shape_exited = Signal[int]()

    disable_mode = export(0, range=(0, 2), changed="_fl_reshape")
    collision_layer = export(1, range=LAYER_RANGE, changed="_fl_reshape")
    collision_mask = export(1, range=LAYER_RANGE, changed="_fl_reshape")
    collision_priority = export(1.0)
    input_pickable = export(True, changed="_fl_push_pickable")

    _fl_collider: "Collider | None" = None
    _fl_dynamics: Dynamics | None = None
    _fl_disabled = False

    @callback
    def _input_event(self, viewport: Any, event: InputEvent, shape_idx: int) -> object:
        """Called for each unhandled mouse event over this object, if it is `input_pickable`."""

    @callback
    def _mouse_enter(self) -> object:
        """Called when the mouse comes over this object."""

    @callback
    def _mouse_exit(self) -> object:
        """Called when the mouse leaves this object."""

    def get_rid(self) -> Self:
        """This node, which stands in for Godot's RID everywhere."""
        return self

    def get_collision_layer_value(self, layer_number: int) -> bool:
        """Whether this object is on a layer, from 1 to 32."""
        return bool(self.collision_layer & layer_bit(layer_number))

    def set_collision_layer_value(self, layer_number: int, value: bool) -> None:
        """Puts this object on a layer, from 1 to 32, or takes it off."""
        self.collision_layer = with_layer(self.collision_layer, layer_number, value)

    def get_collision_mask_value(self, layer_number: int) -> bool:
        """Whether this object heeds a layer, from 1 to 32."""
        return bool(self.collision_mask & layer_bit(layer_number))

    def set_collision_mask_value(self, layer_number: int, value: bool) -> None:
        """Has this object heed a layer, from 1 to 32, or ignore it."""
        self.collision_mask = with_layer(self.collision_mask, layer_number, value)

    def shape_find_owner(self, shape_index: int) -> int:
        """The owner of a shape. Each child counts as one shape, so this is the same number."""
        return shape_index

    def shape_owner_get_owner(self, owner_id: int) -> Any:
        """The CollisionShape2D or CollisionPolygon2D that a shape index stands for."""
        return self._fl_shape_nodes()[owner_id]

    def _fl_shape_nodes(self) -> list[Any]:
        return [node for node in self.get_children() if hasattr(node, "_fl_pieces")]

    def _fl_build(self) -> Build:
        """Hook: what this object is made of, and how it behaves."""
        pieces: list[Piece] = []
        for index, node in enumerate(self._fl_shape_nodes()):
            pieces += node._fl_pieces(index)
        return Build(Kind.STATIC, pieces, self.collision_layer, self.collision_mask)

    def _fl_describe_collider(self) -> Build:
        build = self._fl_build()
        if not self._fl_disabled or self.disable_mode == self.DISABLE_MODE_KEEP_ACTIVE:
            return build
        if self.disable_mode == self.DISABLE_MODE_REMOVE:
            return build._replace(kind=Kind.STATIC, pieces=[])
        return build if build.kind is Kind.AREA else build._replace(kind=Kind.STATIC)

    def _fl_surface(self, material: PhysicsMaterial | None) -> tuple[float, float]:
        if material is None:
            return PLAIN_SURFACE
        material._fl_watch(self._fl_reshape)
        return material._fl_surface()

    def _fl_reshape(self) -> None:
        if self._fl_collider is not None:
            self._fl_collider.mark_reshaped()

    def _fl_pause_changed(self) -> None:
        if self._fl_disabled != (self._fl_mode == Node.PROCESS_MODE_DISABLED):
            self._fl_disabled = not self._fl_disabled
            self._fl_reshape()

    def _fl_push_pickable(self) -> None:
        if self._fl_tree is not None:
            world = self.tree.physics
            world._fl_picker = picker = world._fl_picker or Picker(world)
            picker.remove(self)
            if self.input_pickable and self._fl_collider is not None:
                picker.add(self)

    def _fl_push_order(self) -> None:
        super()._fl_push_order()
        if self._fl_collider is not None:
            self._fl_collider.mark_moved()  # `top_level` may have changed

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self._fl_collider = self._fl_space().add(self, self._fl_describe_collider, self._fl_dynamics)
        self.tree._fl_pause_watchers[self] = None
        self._fl_pause_changed()
        self._fl_push_pickable()

    def _fl_exit(self) -> None:
        collider, self._fl_collider = self._fl_collider, None
        if collider is not None:
            collider.remove()
        self._fl_push_pickable()
        super()._fl_exit()
