"""The fan. It blows through one hole toward the nozzle, or now and then away from the player."""

import math

from footlight import Node2D, Signal, Vector2, VectorLike, clamp, remap
from footlight.scenes import ForceField2D

from . import layout
from .parts import GHOST_LAYER, band
from .vacuum import Vacuum

JET_WIDTH = 105.0
SCATTER_EVERY, SCATTER_TICKS = layout.ticks(7.0), layout.ticks(0.75)


def hole_for(angle: float) -> int:
    """The hole that is open at an angle of the vacuum, counted from the left."""
    share = remap(angle, -layout.MAX_ANGLE, layout.MAX_ANGLE, 0, layout.HOLE_COUNT)
    return int(clamp(share, 0, layout.HOLE_COUNT - 1))


class Jet(ForceField2D):
    """Air on its way from `hole` to `point`. It is strongest along that line, and draws in what lies behind."""

    hole = Vector2.ZERO

    def force_at(self, point: VectorLike) -> Vector2:
        aside = (self.point - self.hole).normalized().cross(self.hole - point)
        return super().force_at(point) * math.exp(-((aside / JET_WIDTH) ** 2))


class Fan(Node2D):
    """Feeds the blower while the vacuum sucks, and scatters the ghosts at intervals."""

    scattered = Signal[()]()

    def __init__(self, vacuum: Vacuum) -> None:
        super().__init__(name="Fan")
        self._vacuum = vacuum
        self.open_hole = hole_for(0.0)
        self.cycle = SCATTER_TICKS  # ticks since the last scatter began
        idle = {"collision_layer": 0, "collision_mask": GHOST_LAYER, "enabled": False}
        self.blower = self.add_child(band(Jet(strength=560.0, **idle), 50, layout.RIDGE_FOOT - 10))
        self.scatter = self.add_child(band(ForceField2D(strength=-420.0, **idle), 50, layout.RIDGE_FOOT))

    def _physics_process(self, delta: float) -> None:
        if self._vacuum.powered or self.cycle < SCATTER_TICKS:
            self.cycle = (self.cycle + 1) % SCATTER_EVERY
        if self.cycle == 0:
            self.scatter.point = (self.tree.rng("fan").randf_range(-220, 220), 120)
            self.scattered.emit()
        self.scatter.enabled = self.cycle < SCATTER_TICKS
        self.open_hole = hole_for(self._vacuum.angle)
        self.blower.hole, self.blower.point = layout.HOLES[self.open_hole], self._vacuum.mouth
        self.blower.enabled = self._vacuum.sucking and not self.scatter.enabled
