"""The cabinet's simple parts: ghosts, walls and the blocker."""

import math
from itertools import pairwise
from typing import TypeVar

from footlight import (
    AnimatableBody2D,
    CircleShape2D,
    CollisionShape2D,
    Node2D,
    PhysicsMaterial,
    RectangleShape2D,
    RigidBody2D,
    SegmentShape2D,
    Shape2D,
    StaticBody2D,
    Vector2,
    move_toward,
)

from . import layout

GHOST_LAYER, SOLID_LAYER = 1, 2
SLICK = PhysicsMaterial(friction=0.0, bounce=0.44)  # Two bounces add up.
PADDED = PhysicsMaterial(friction=0.0, bounce=0.0)
FELTED = PhysicsMaterial(friction=0.0, bounce=SLICK.bounce, absorbent=True)

Body = TypeVar("Body", bound=Node2D)


def shaped(body: Body, shape: Shape2D, at: tuple[float, float] = (0, 0)) -> Body:
    """The body or area, with one more shape."""
    body.add_child(CollisionShape2D(shape=shape, position=at))
    return body


def band(area: Body, near: float, far: float) -> Body:
    """The area, covering the ghosts whose centres are between two values of y."""
    size = (1000, near - far - 2 * layout.GHOST_RADIUS)
    return shaped(area, RectangleShape2D(size=size), (0, (near + far) / 2))


def wall(points: list[Vector2], material: PhysicsMaterial = SLICK) -> StaticBody2D:
    """A wall through the points."""
    body = StaticBody2D(collision_layer=SOLID_LAYER, collision_mask=0, physics_material_override=material)
    for start, end in pairwise(points):
        shaped(body, SegmentShape2D(a=start, b=end))
    return body


class Ghost(RigidBody2D):
    """A flat-bottomed ghost that slides like a puck."""

    def __init__(self, number: int) -> None:
        super().__init__(
            name=f"Ghost{number}",
            position=((number - (layout.GHOSTS - 1) / 2) * 96, layout.BACK_Y + layout.GHOST_RADIUS),
            collision_layer=GHOST_LAYER,
            collision_mask=GHOST_LAYER | SOLID_LAYER,
            physics_material_override=SLICK,
            gravity_scale=0.0,
            linear_damp=0.6,
            lock_rotation=True,
            can_sleep=False,
            freeze_mode=RigidBody2D.FREEZE_MODE_KINEMATIC,
            contact_monitor=True,
            max_contacts_reported=4,
        )
        shaped(self, CircleShape2D(radius=layout.GHOST_RADIUS))
        self.number = number
        self.trapped = True
        self.leaving = False

    def _enter_tree(self) -> None:
        self.leaving = False

    def _exit_tree(self) -> None:
        self.leaving = True


class Blocker(AnimatableBody2D):
    """A pumpkin that rises through a slot and slides across the line of fire."""

    def __init__(self) -> None:
        super().__init__(name="Blocker", y=layout.BLOCKER_Y, collision_layer=0, collision_mask=0)
        self.physics_material_override = SLICK
        shaped(self, CircleShape2D(radius=layout.BLOCKER_RADIUS))
        self.pace = 0.0  # radians of its swing a second; at 0 it sinks
        self.swing = 0.0
        self.raised = 0.0

    def _physics_process(self, delta: float) -> None:
        self.raised = move_toward(self.raised, float(self.pace > 0), 2.5 * delta)
        self.collision_layer = SOLID_LAYER if self.raised > 0.5 else 0
        if self.pace:
            self.swing += self.pace * delta
            self.x = math.sin(self.swing) * layout.BLOCKER_REACH
