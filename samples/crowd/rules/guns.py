"""The trigger, and where a shot's pellets go."""

from dataclasses import dataclass, field

from footlight import RandomStream, Vector2
from footlight.scenes import Crowd, WallGrid

from .hazards import Prop
from .tables import CHARGE_KNOCKBACK, SOFT_CAP, Weapon

TAP_SECONDS = 0.15  # A trigger held for no longer than this gives no charge.
PROP_RADIUS = 17.0


class Trigger:
    """Turns a held button into shots."""

    def __init__(self) -> None:
        self.cooldown = self.held = 0.0

    def charge(self, weapon: Weapon) -> float:
        """From 0 to 1."""
        return min(max(self.held - TAP_SECONDS, 0) / weapon.charge_seconds, 1) if weapon.charge_seconds else 0.0

    def pull(self, weapon: Weapon, down: bool, delta: float) -> float | None:
        """The charge of this tick's shot, or None if there is none."""
        self.cooldown = max(self.cooldown - delta, 0.0)
        charges = bool(weapon.charge_seconds)
        if charges and down:
            self.held += delta
        wanted = not down and self.held > 0 if charges else down
        if not wanted or self.cooldown > 1e-9:
            return None
        charge, self.held, self.cooldown = self.charge(weapon), 0.0, weapon.interval
        return charge


@dataclass
class Shot:
    """Everything that one pull of the trigger hits."""

    weapon: Weapon
    charge: float
    tracers: list[tuple[Vector2, Vector2]] = field(default_factory=list)
    mobs: list[int] = field(default_factory=list)  # once for each pellet that lands
    headings: list[Vector2] = field(default_factory=list)  # of those pellets
    chips: list[tuple[Vector2, Vector2]] = field(default_factory=list)  # a point of a wall, and the heading
    props: list[Prop] = field(default_factory=list)

    def trace(
        self, start: Vector2, aim: Vector2, crowd: Crowd, walls: WallGrid, props: list[Prop], rng: RandomStream
    ) -> None:
        """Follows each pellet to where it stops."""
        weapon = self.weapon
        for pellet in range(weapon.pellets):
            heading = aim.rotated(((pellet + rng.randf()) / weapon.pellets * 2 - 1) * weapon.spread)
            point, reach = start, weapon.reach
            for _ in range(weapon.bounces + 1):
                length, normal = walls.cast(point, heading, reach)
                mobs, ahead = crowd.along(point, heading, length, width=14 if weapon.charge_seconds else 8)
                alive = crowd.health[mobs] > 0
                mobs, ahead = mobs[alive][: weapon.pierce], ahead[alive]
                if len(mobs) == weapon.pierce and not weapon.bounces:
                    length, normal = float(ahead[weapon.pierce - 1]), Vector2.ZERO
                self.mobs += mobs.tolist()
                self.headings += [heading] * len(mobs)
                for prop in props:
                    offset = prop.position - point
                    if 0 < offset.dot(heading) < length and abs(offset.cross(heading)) < PROP_RADIUS:
                        self.props.append(prop)
                end = point + heading * length
                self.tracers.append((point, end))
                if normal == Vector2.ZERO:
                    break
                self.chips.append((end, heading))
                point, heading, reach = end + normal * 0.5, heading.bounce(normal), reach - length

    def land(self, crowd: Crowd) -> None:
        """Hurts and shoves the mobs. All pellets make one shove, so that the cap holds for their sum."""
        weapon, extra = self.weapon, CHARGE_KNOCKBACK * self.charge
        for mob in self.mobs:
            crowd.health[mob] -= weapon.damage * (1 + 1.5 * self.charge)
        cap = min(weapon.cap, SOFT_CAP + extra) if weapon.charge_seconds else weapon.cap
        crowd.shove(self.mobs, [heading * (weapon.knockback + extra) for heading in self.headings], cap=cap)
