"""The colliders of one tree, and their tick."""

from collections.abc import Callable
from typing import Any

import pymunk

from .body import Build, Dynamics
from .collider import Collider, Part
from .contacts import SLOP, Contacts
from .filters import FIXED, MOVING, Filters
from .geometry import Bounds, swept
from .overlaps import Overlaps
from .rigid import Rigid
from .sweep import clear_shares
from .watch import Store, Watch

_SLEEP_SPEED, _SLEEP_SECONDS = 2.0, 0.5


class Space:
    """A pymunk space that follows nodes. No script runs while pymunk does: events wait for the end of the tick."""

    def __init__(self, store: Store) -> None:
        self.native = native = pymunk.Space()
        native.iterations, native.collision_slop, native.collision_bias = 16, SLOP, 0.7**60
        native.idle_speed_threshold, native.sleep_time_threshold = _SLEEP_SPEED, _SLEEP_SECONDS
        self.defaults = (0j, 0.0, 0.0)  # gravity, linear damping, angular damping
        self.ticks, self.delta = 0, 1 / 60
        self.watch = Watch(store)
        self.filters = Filters()
        self.contacts = Contacts(self)
        self.overlaps = Overlaps(self)
        self.rigids: dict[Rigid, None] = {}
        self.stale: dict[Any, None] = {}  # behind their nodes: colliders, and whatever else has a `refresh`
        self.unindexed: dict[Any, None] = {}  # ahead of pymunk's index
        self.driven: dict[Collider, None] = {}  # kinematic, and moved in this tick or the last
        self.disturbed: dict[Any, None] = {}  # rigid bodies to wake once pymunk has returned
        self.awake: dict[Rigid, None] = {}  # simulated in the last tick, or changed since
        self.solved: list[Rigid] = []  # simulated in this tick
        self.frozen_monitors: dict[Rigid, None] = {}
        self.integrators: dict[Any, None] = {}  # the nodes that override `_integrate_forces`
        self.riders: dict[Any, None] = {}  # the characters that stand on something that may move in this tick

    @property
    def rigid_count(self) -> int:
        """How many rigid bodies there are."""
        return len(self.rigids)

    def add(self, node: Any, describe: Callable[[], Build], dynamics: Dynamics | None = None) -> Collider:
        """A new collider for a node that is in the tree."""
        if dynamics is None:
            return Collider(self, node, describe)
        rigid = Rigid(self, node, describe, dynamics)
        self.rigids[rigid] = None
        return rigid

    def forget(self, collider: Any) -> None:
        """Takes a removed collider out of every list."""
        for held in (self.rigids, self.stale, self.driven, self.disturbed, self.awake, self.frozen_monitors):
            held.pop(collider, None)

    def sync(self) -> None:
        """Brings every collider up to date with its node, and readies the index for queries."""
        self.follow_nodes()
        if self.unindexed:
            for collider in self.unindexed:
                self.native.reindex_shapes_for_body(collider.body)
            self.unindexed.clear()

    def follow_nodes(self) -> None:
        """Brings every collider up to date with its node."""
        self.watch.poll()
        while self.stale:
            stale, self.stale = self.stale, {}
            for collider in stale:
                collider.refresh()

    def near(self, bounds: Bounds, groups: int, mask: int | None) -> list[Part]:
        """The parts in these groups, and on these layers or any, whose boxes touch some bounds."""
        shape_filter = self.filters.for_query(groups, mask)
        if shape_filter is None:
            return []
        return _wanted(self.native.bb_query(pymunk.BB(*bounds), shape_filter), groups, mask)

    def wake_around(self, collider: Collider) -> None:
        """Wakes the rigid bodies near a solid that pymunk takes to be still."""
        if self.rigids and collider.parts and collider.group == FIXED:
            for part in self.near(swept(collider.bounds(), margin=1.0), MOVING, None):
                if part.collider.heeds(collider):
                    part.collider.body.activate()

    def wake_all(self) -> None:
        """Wakes every rigid body."""
        for rigid in self.rigids:
            rigid.wake()

    def step(self, delta: float) -> None:
        """Runs one tick, and then tells the nodes what happened."""
        self.delta = delta
        for node in list(self.integrators):
            if node in self.integrators:
                node._fl_integrate(delta)
        self.follow_nodes()
        if self.driven:
            self.driven = {collider: None for collider in self.driven if collider.drive(delta)}
        self._solve(delta)
        bodies = self.solved
        touching = [body for body in bodies if body.dynamics.max_contacts] + list(self.frozen_monitors)
        for body in touching:
            body.dynamics.contacts = self.contacts.of(body)
        if bodies:
            self._move(bodies, delta)
        riders, self.riders = self.riders, {}
        for node in riders:
            node._fl_ride()
        self.ticks += 1

        before, self.awake = self.awake, dict.fromkeys(bodies)
        for body in [*before, *bodies] if before.keys() != self.awake.keys() else ():
            if body.alive and body.free and body.node._fl_asleep != body.body.is_sleeping:
                body.node._fl_sleep_changed(body.body.is_sleeping)
        for area, other, shapes in self.overlaps.take_changes():
            if area.alive and other.alive:
                area.node._fl_overlap(other.node, shapes)
        for body in touching:
            if body.alive:
                body.node._fl_report_contacts()

    def _solve(self, delta: float) -> None:
        for body in [body for body in self.awake if body.wants_sleep]:
            body.wants_sleep = False
            if body.free and not body.body.is_sleeping:
                self.native.reindex_shapes_for_body(body.body)
                body.body.sleep()
        self.solved = []
        self.contacts.begin_tick()
        self.native.step(delta)
        self.unindexed.clear()
        for body in self.solved:
            body.read_velocity()
        self.contacts.solve_lopsided()
        if self.disturbed:
            for body in sorted((each for each in self.disturbed if each.alive), key=lambda each: each.node._fl_slot):
                body.wake()
            self.disturbed.clear()

    def _move(self, bodies: list[Rigid], delta: float) -> None:
        shares = clear_shares(self, bodies, delta)
        for body, share in shares.items():
            self.overlaps.sweep(body, 0j, body.dynamics.velocity * delta * share)
        for body in bodies:
            body.advance(delta * shares.get(body, 1.0))
        self.watch.accept()
        self.unindexed = dict.fromkeys(bodies)


def _wanted(shapes: list[pymunk.Shape], groups: int, mask: int | None) -> list[Part]:
    parts: list[Part] = [shape.part for shape in shapes]
    return [
        part for part in parts if part.collider.group & groups and (mask is None or part.collider.build.layer & mask)
    ]
