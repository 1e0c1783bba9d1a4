"""Keeping fast rigid bodies from passing through things."""

from typing import TYPE_CHECKING, Any

from .collider import Part
from .filters import FIXED, MOVING
from .geometry import Gap, Hull, swept
from .rigid import Rigid

if TYPE_CHECKING:
    from .space import Space

_SAFE_SHARE = 0.25  # of its thickness: a body that sinks no further into another is pushed back out the same side
_MAX_BITE = 1.0  # pixels that a stopped body is left inside the obstacle, so that the solver finds the contact


def clear_shares(space: "Space", bodies: list[Rigid], delta: float) -> dict[Rigid, float]:
    """For each fast body, the share of this tick's motion that it can make before it hits something."""
    fast = [body for body in bodies if abs(body.dynamics.velocity) * delta > body.thickness * _SAFE_SHARE]
    shares: dict[Any, float] = dict.fromkeys(fast, 1.0)
    for body in fast:
        motion = body.dynamics.velocity * delta
        for part in body.parts:
            for other in space.near(swept(part.hull().bounds, 0j, motion), FIXED, body.build.mask):
                if body.heeds(other.collider):
                    shares[body] = min(shares[body], _share(space, part, other, motion))
    motions: dict[Any, complex] = {body: body.dynamics.velocity * delta * shares[body] for body in fast}
    if not fast or space.rigid_count < 2:
        return shares
    before = dict(shares)
    for body, motion in motions.items():
        # The faster of two looks for the other, so twice its own motion covers both.
        margin = abs(motion) if len(fast) > 1 else 0.0
        for part in body.parts:
            for other in space.near(swept(part.hull().bounds, 0j, motion, margin), MOVING, None):
                them = other.collider
                theirs = motions[them] if them in motions else them.velocity_at(them.position) * delta
                stopped = [one for one, two in ((body, them), (them, body)) if one in shares and one.heeds(two)]
                if stopped and abs(motion - theirs) > min(body.thickness, them.thickness) * _SAFE_SHARE:
                    share = _share(space, part, other, motion - theirs)
                    for each in stopped:
                        shares[each] = min(shares[each], before[each] * share)
    return shares


def _share(space: "Space", part: Part, other: Part, motion: complex) -> float:
    if space.contacts.passes(part, other):
        return 1.0
    hull, obstacle = part.hull(), other.hull()
    room = max(part.collider.thickness * _SAFE_SHARE, 0.05)
    gap = Gap(hull, obstacle)
    if gap.separation()[0] > 0:
        hit = gap.cast(0j, motion, min(room, _MAX_BITE))
    else:
        # The solver has this contact in hand, and the body may be pivoting on it. Only its middle must stay out.
        hit = Gap(Hull((sum(hull.points) / len(hull.points),), room / 2), obstacle).cast(0j, motion)
    return hit.fraction if hit and other.bars(hit.normal) and part.bars(-hit.normal) else 1.0
