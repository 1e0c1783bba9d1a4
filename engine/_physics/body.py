"""What nodes tell the physics about themselves. Importing this does not import pymunk."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Any, NamedTuple

from .._core.transform import Transform2D
from .._resources.collision_shapes import Outline

PLAIN_SURFACE = (1.0, 0.0)
ALL_LAYERS = 0xFFFF_FFFF


class Kind(Enum):
    """How a collider behaves."""

    STATIC = 0  # jumps to where its node is
    KINEMATIC = 1  # moves to where its node is, pushing and carrying others
    RIGID = 2  # moves its node
    AREA = 3


class Piece(NamedTuple):
    """One convex part of a collider."""

    outline: Outline
    transform: Transform2D = Transform2D.IDENTITY  # into the space of the collider's node
    shape_index: int = 0
    node: Any = None  # the node that supplied it
    one_way: float | None = None  # if solid from one side only: how deep a body may be and still be lifted
    seamed: bool = False  # whether it may abut other pieces
    down: tuple[float, float] = (0.0, 1.0)  # what a one-way piece stops moves this way, in the piece's own space


class Build(NamedTuple):
    """Everything about a collider whose change remakes it."""

    kind: Kind
    pieces: list[Piece]
    layer: int
    mask: int
    surface: tuple[float, float] = PLAIN_SURFACE  # as `PhysicsMaterial._fl_surface` gives it
    velocity: complex = 0j  # given to what touches it, without moving
    spin: float = 0.0
    picky: bool = False  # whether its node has collision exceptions


@dataclass(slots=True)
class Dynamics:
    """The state of a rigid body, shared by its node and its collider."""

    velocity: complex = 0j
    spin: float = 0.0
    force: complex = 0j  # for the next tick only
    torque: float = 0.0
    constant_force: complex = 0j
    constant_torque: float = 0.0
    mass: float = 1.0
    inertia: float = 0.0  # zero: from the shapes
    center: complex | None = None  # None: from the shapes
    gravity_scale: float = 1.0
    damp: tuple[float, float] = (0.0, 0.0)  # linear, angular
    damp_replaces: tuple[bool, bool] = (False, False)
    locked: bool = False
    can_sleep: bool = True
    custom: bool = False  # no gravity, damping or forces
    max_contacts: int = 0
    contacts: "list[Contact]" = field(default_factory=list)


class Contact(NamedTuple):
    """One point where a rigid body touches another."""

    other: Any
    other_shape: int
    own_shape: int
    point: complex
    normal: complex  # from the other body to this one
    impulse: complex
    other_velocity: complex


class Field(NamedTuple):
    """An area's effect on the rigid bodies in it. Each mode is one of `Area2D.SPACE_OVERRIDE_*`."""

    priority: int
    modes: tuple[int, int, int]  # gravity, linear damp, angular damp
    gravity: float
    direction: complex
    center: complex | None  # in the area's own space; None if gravity has one direction
    unit_distance: float
    damp: tuple[float, float]
