"""Moving a body by hand until it hits something: the base of `move_and_collide` and `move_and_slide`."""

import math
from typing import NamedTuple

from .collider import Collider, Part
from .filters import SOLIDS
from .geometry import Bounds, Gap, Hull, dot, swept

_GRAZE = 1e-6  # pixels of overlap that count as none, so that a body slides over the seams of a flat floor
_RECOVERY_ROUNDS = 4


class Collision(NamedTuple):
    """What stopped a motion."""

    own: Part
    other: Part
    point: complex
    normal: complex
    depth: float
    velocity: complex  # of the other's surface


class Motion(NamedTuple):
    """The outcome of a move."""

    travel: complex
    remainder: complex
    recovery: complex  # the part of `travel` that got the body out of overlaps
    collision: Collision | None


class Mover:
    """Tries out motions for one body, from any offset, while nothing else moves."""

    def __init__(self, collider: Collider, margin: float, hulls: list[Hull] | None = None) -> None:
        self._collider, self._margin = collider, margin
        self._hulls = hulls or [part.hull() for part in collider.parts]
        self._covered: list[Bounds | None] = [None] * len(self._hulls)
        self._found: list[list[Part]] = [[] for _ in self._hulls]
        self._gaps: dict[tuple[Part, Part], Gap] = {}

    def move(
        self, offset: complex, motion: complex, *, recovery_collides: bool = False, ignored: object = None
    ) -> Motion:
        """Gets the body out of what it overlaps, then moves it until it is `margin` from something."""
        recovery, touched = self._recover(offset, motion, ignored)
        start, length, margin = offset + recovery, abs(motion), self._margin
        stop, squarest, best = length, 0.0, None
        if length:
            # Looking a little further finds the surface that this motion would end too close to.
            heading, look = motion / length, length + 4 * margin
            for own, other, gap in self._near(start, heading * look, ignored):
                hit = gap.cast(start, heading * look, _GRAZE)
                if hit is None or not other.bars(hit.normal) or (closing := -dot(heading, hit.normal)) < 1e-6:
                    continue
                clear = max(hit.fraction * look - (margin + _GRAZE) / closing, 0.0)
                # Of two surfaces that are met together, the one met more squarely counts.
                if clear < stop - 1e-6 or (best and clear < stop + 1e-6 and closing > squarest):
                    stop, squarest, best = (
                        clear,
                        closing,
                        (own, other, gap, start + heading * look * hit.fraction, hit.normal),
                    )
        done = motion * (stop / length) if best else motion
        if best is None and recovery_collides and touched:
            own, other, gap = touched
            distance, normal = gap.separation(start + motion)
            if distance <= margin + 1e-6:
                best = own, other, gap, start + motion, normal
        if best is None:
            return Motion(recovery + done, 0j, recovery, None)
        own, other, gap, at, normal = best
        point, depth = gap.contact(at, normal), max(-dot(motion - done, normal), abs(recovery), 0.0)
        collision = Collision(own, other, point, normal, depth, other.collider.velocity_at(point))
        return Motion(recovery + done, motion - done, recovery, collision)

    def _recover(
        self, offset: complex, motion: complex, ignored: object
    ) -> tuple[complex, tuple[Part, Part, Gap] | None]:
        shift, touched = 0j, None
        # In a gap too tight for the margin on both sides, the second pass settles for not overlapping.
        for margin in (self._margin, 0.0):
            for _ in range(_RECOVERY_ROUNDS):
                worst, push, culprit = 1e-7, 0j, None
                for entry in self._near(offset + shift, 0j, ignored):
                    _, other, gap = entry
                    distance, normal = gap.separation(offset + shift)
                    depth = margin - distance
                    if depth > worst and (other.piece.one_way is None or self._lifts(other, normal, depth, motion)):
                        worst, push, culprit = depth, normal * depth, entry
                if culprit is None:
                    return shift, touched
                shift, touched = shift + push, touched or culprit
        return shift + self._give_way(offset + shift, ignored), touched

    def _give_way(self, offset: complex, ignored: object) -> complex:
        """For a body that is wedged: the push out of what has the highest `collision_priority`, if any differ."""
        pushes: dict[float, complex] = {}
        for _, other, gap in self._near(offset, 0j, ignored):
            if other.piece.one_way is None:
                distance, normal = gap.separation(offset)
                priority = getattr(other.collider.node, "collision_priority", 1.0)
                pushes[priority] = max(pushes.get(priority, 0j), normal * max(-distance, 0.0), key=abs)
        return pushes[max(pushes)] if len(pushes) > 1 else 0j

    def _lifts(self, platform: Part, normal: complex, depth: float, motion: complex) -> bool:
        """Whether a one-way shape pushes a body out. It does not if that is deep inside it, or on its way through."""
        rise = max(dot(platform.collider.last_motion(), normal), 0.0)
        limit = max(platform.piece.one_way or 0.0, self._margin + 1e-3) + rise
        return platform.bars(normal) and depth < limit - 1e-6 and dot(motion, normal) <= rise + 1e-6

    def _near(self, offset: complex, motion: complex, ignored: object) -> list[tuple[Part, Part, Gap]]:
        collider, near = self._collider, []
        for index, (own, hull) in enumerate(zip(collider.parts, self._hulls, strict=True)):
            left, top, right, bottom = wanted = swept(hull.bounds, offset, motion, self._margin + 1e-3)
            have = self._covered[index] or (math.inf, math.inf, -math.inf, -math.inf)
            if left < have[0] or top < have[1] or right > have[2] or bottom > have[3]:
                self._covered[index] = bounds = swept(wanted, margin=8.0)
                others = collider.space.near(bounds, SOLIDS, collider.build.mask)
                self._found[index] = [other for other in others if collider.heeds(other.collider)]
            for other in self._found[index]:
                box = other.hull().bounds
                inside = box[0] <= right and box[1] <= bottom and box[2] >= left and box[3] >= top
                if inside and other.collider.node is not ignored:
                    if (own, other) not in self._gaps:
                        self._gaps[own, other] = Gap(hull, other.hull())
                    near.append((own, other, self._gaps[own, other]))
        return near
