"""The far end of the table: the ridge, the hatches, and the platform behind them."""

from footlight import Area2D, Node2D, RectangleShape2D, Signal, Vector2, move_toward
from footlight.scenes import ForceField2D

from . import layout
from .parts import FELTED, GHOST_LAYER, PADDED, SOLID_LAYER, Ghost, band, shaped, wall

CROSSING_SPEED = 640.0
"""The least speed at its foot that could carry a ghost over the ridge."""

_SENSOR_Y = layout.HATCH_Y - 20


def ridge() -> ForceField2D:
    """The slope before the hatches, which rolls slow ghosts back."""
    pull = CROSSING_SPEED**2 / (2 * (layout.RIDGE_FOOT - layout.RIDGE_CREST))
    return band(_slope("Ridge", pull), layout.RIDGE_FOOT, layout.RIDGE_CREST)


def _slope(name: str, strength: float) -> ForceField2D:
    field = ForceField2D(name=name, collision_layer=0, collision_mask=GHOST_LAYER, strength=strength, ignore_mass=True)
    field.mode, field.direction = ForceField2D.MODE_DIRECTION, Vector2.DOWN
    return field


class Hatch(Node2D):
    """A gate with a sensor behind it. It never shuts on a ghost."""

    opened = Signal[()]()
    shut = Signal[()]()
    timed_out = Signal[()]()
    ghost_entered = Signal[Ghost]()
    ghost_left = Signal[Ghost, bool]()  # whether by the far side

    def __init__(self, x: float) -> None:
        super().__init__(name="Hatch", position=(x, layout.HATCH_Y))
        self.is_open = False
        self.ticks_left: int | None = 0  # None holds it open
        self.window = 1  # the ticks that it was opened for
        self._inside: list[Ghost] = []
        half = layout.HATCH_WIDTH / 2
        self._gate = self.add_child(wall([Vector2(-half, 0), Vector2(half, 0)], PADDED))
        sensor = Area2D(collision_layer=0, collision_mask=GHOST_LAYER, y=_SENSOR_Y - layout.HATCH_Y)
        self.add_child(shaped(sensor, RectangleShape2D(size=(layout.HATCH_WIDTH - 20, 30))))
        sensor.body_entered.connect(self._on_entered)
        sensor.body_exited.connect(self._on_left)

    def open(self, ticks: int | None) -> None:
        """Opens for so many ticks, or until `close`."""
        self.ticks_left, self.window = ticks, ticks or 1
        if not self.is_open:
            self.is_open, self._gate.collision_layer = True, 0
            self.opened.emit()

    def close(self) -> None:
        """Shuts as soon as the way is clear."""
        self.ticks_left = 0

    def _physics_process(self, delta: float) -> None:
        # The last tick waits for a ghost that is on its way through.
        if self.ticks_left and (self.ticks_left > 1 or not self._inside):
            self.ticks_left -= 1
            if not self.ticks_left:
                self.timed_out.emit()
        if self.is_open and self.ticks_left == 0 and not self._inside:
            self.is_open, self._gate.collision_layer = False, SOLID_LAYER
            self.shut.emit()

    def _on_entered(self, ghost: Ghost) -> None:
        self._inside.append(ghost)
        self.ghost_entered.emit(ghost)

    def _on_left(self, ghost: Ghost) -> None:
        self._inside.remove(ghost)
        if not ghost.leaving:  # Being taken off the table is no way through a hatch.
            self.ghost_left.emit(ghost, ghost.y < _SENSOR_Y)


class Platform(Node2D):
    """A felted board that slopes away from the player. Tipped up, it rattles the ghosts back out."""

    def __init__(self) -> None:
        super().__init__(name="Platform")
        self.tipped = False
        self.tilt_share = 0.0  # 0 at rest, 1 tipped up
        self._slope = self.add_child(band(_slope("Slope", 0.0), layout.RIDGE_CREST, layout.BACK_Y - 50))
        self._slope.linear_damp_space_override, self._slope.linear_damp = Area2D.SPACE_OVERRIDE_COMBINE, 2.0

        # The piers between the hatches come to a point behind, so that they guide ghosts out.
        half, y, edge = layout.HATCH_WIDTH / 2, layout.HATCH_Y, layout.BACK_WIDTH
        inner, outer = layout.HATCH_XS[2] - half, layout.HATCH_XS[2] + half
        pier = [Vector2(half, y), Vector2(inner, y), Vector2((half + inner) / 2, y - 55), Vector2(half, y)]
        side = [Vector2(edge, y), Vector2(outer, y), Vector2(edge, y - 50), Vector2(edge, layout.BACK_Y)]
        for points in (pier, side, layout.mirrored(pier), layout.mirrored(side)):
            self.add_child(wall(points, PADDED))
        self.add_child(wall([Vector2(-edge, layout.BACK_Y), Vector2(edge, layout.BACK_Y)], FELTED))

    def _physics_process(self, delta: float) -> None:
        self.tilt_share = move_toward(self.tilt_share, float(self.tipped), 2.5 * delta)
        self._slope.strength = -800.0 + 1800.0 * self.tilt_share
        if self.tipped:
            for ghost in self._slope.get_overlapping_bodies():
                ghost.apply_central_impulse((self.tree.rng("rattle").randf_range(-28, 28), 0))
