"""The vacuum: it turns, sucks, locks one ghost with a magnet, and kicks it."""

import math

from footlight import AnimatableBody2D, Area2D, CapsuleShape2D, CircleShape2D, Node2D, Signal, Vector2, clamp
from footlight.scenes import ForceField2D

from . import layout
from .parts import GHOST_LAYER, PADDED, SOLID_LAYER, Ghost, band, shaped

TURN_RATE = math.radians(62)  # a second
KICK_SPEED = 1250.0
RECHARGE_TICKS = layout.ticks(0.25)
_MOUTH = Vector2.UP * (layout.NOZZLE_LENGTH + layout.GHOST_RADIUS)


class Vacuum(Node2D):
    """Follows the player's actions: hold `vacuum` to suck, and let go to fire."""

    caught = Signal[Ghost]()
    kicked = Signal[Ghost]()

    def __init__(self) -> None:
        super().__init__(name="Vacuum")
        self.angle = 0.0
        self.powered = False
        self.sucking = False
        self.held: Ghost | None = None
        self.mouse_angle: float | None = None  # where the mouse points, until a key or stick takes over
        self._turning_ticks = self._recharge = 0

        self.suction = ForceField2D(collision_layer=0, collision_mask=GHOST_LAYER, enabled=False, strength=2000.0)
        self.suction.falloff, self.suction.falloff_distance = ForceField2D.FALLOFF_INVERSE_SQUARE, 40.0
        self.add_child(band(self.suction, 50, layout.RIDGE_FOOT))
        self._nozzle = AnimatableBody2D(position=layout.PIVOT, collision_layer=SOLID_LAYER, collision_mask=0)
        self._nozzle.physics_material_override = PADDED
        length = layout.NOZZLE_LENGTH - 2
        self.add_child(shaped(self._nozzle, CapsuleShape2D(radius=30, height=length), (0, -length / 2)))
        self._sensor = self.add_child(
            shaped(Area2D(collision_layer=0, collision_mask=GHOST_LAYER), CircleShape2D(radius=20))
        )

    @property
    def heading(self) -> Vector2:
        """The way that the nozzle points."""
        return Vector2.UP.rotated(self.angle)

    @property
    def mouth(self) -> Vector2:
        """Where the centre of a locked ghost is."""
        return layout.PIVOT + _MOUTH.rotated(self.angle)

    def drop(self) -> Ghost | None:
        """Switches the magnet off, and returns the ghost that it held."""
        ghost, self.held, self._recharge = self.held, None, RECHARGE_TICKS
        if ghost is not None:
            ghost.freeze, ghost.linear_velocity = False, Vector2.ZERO
        return ghost

    def _physics_process(self, delta: float) -> None:
        self._turn(delta)
        pressed = self.powered and self.tree.input.is_action_pressed("vacuum")
        self._recharge = max(self._recharge - 1, 0)
        if self.held is None and pressed and not self._recharge:
            self._lock_nearest()
        if self.held is not None:
            self.held.position = self.mouth
            if not self.powered:
                self.drop()
            elif not pressed:
                self._kick()
        self.sucking = self.suction.enabled = pressed and self.held is None

    def _turn(self, delta: float) -> None:
        axis = self.tree.input.get_axis("aim_left", "aim_right")
        self._turning_ticks = self._turning_ticks + 1 if axis else 0
        if axis:
            self.mouse_angle = None
            axis *= min(0.3 + self._turning_ticks / 20, 1.0)  # A tap of a key is a fine adjustment.
        elif self.mouse_angle is not None:
            axis = clamp((self.mouse_angle - self.angle) / (TURN_RATE * delta), -2.0, 2.0)
        self.angle = clamp(self.angle + axis * TURN_RATE * delta, -layout.MAX_ANGLE, layout.MAX_ANGLE)
        self._nozzle.rotation = self.angle
        self._sensor.position = self.suction.point = self.mouth

    def _lock_nearest(self) -> None:
        if near := self._sensor.get_overlapping_bodies():
            ghost = self.held = min(near, key=lambda each: each.position.distance_to(self.mouth))
            ghost.freeze = True
            self.caught.emit(ghost)

    def _kick(self) -> None:
        if ghost := self.drop():
            ghost.linear_velocity = self.heading * KICK_SPEED
            self.kicked.emit(ghost)
