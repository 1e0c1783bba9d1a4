"""An area that pushes rigid bodies: a fan, a magnet, suction, a slope."""

from footlight import Area2D, RigidBody2D, Vector2, VectorLike, export


class ForceField2D(Area2D):
    """Pushes the rigid bodies in it toward a point, or along a direction. Give it a shape, as any area.

    `point` and `direction` are in the field's own space, so they move and turn with it. Distances are global pixels:
    from `point`, or in `MODE_DIRECTION` downwind of it.
    """

    MODE_POINT, MODE_DIRECTION = range(2)
    FALLOFF_CONSTANT, FALLOFF_LINEAR, FALLOFF_INVERSE_SQUARE = range(3)

    enabled = export(True)  # whether it pushes
    mode = export(0, range=(0, 1))  # one of `MODE_*`
    strength = export(1000.0, range=(-1e12, 1e12))  # mass x pixels a second each second; negative pushes away
    point = export(Vector2.ZERO)
    direction = export(Vector2.RIGHT)
    falloff = export(0, range=(0, 2))  # one of `FALLOFF_*`
    falloff_distance = export(100.0, range=(1e-6, 1e12))  # linear: zero from here; inverse square: full up to here
    ignore_mass = export(False)  # whether all bodies speed up alike, as on a slope

    def force_at(self, point: VectorLike) -> Vector2:
        """The force on a body of mass 1 at a global point, whatever the field's shape. Zero unless `enabled`."""
        if not self.enabled:
            return Vector2.ZERO
        transform = self.get_global_transform()
        way = transform * self.point - point
        if self.mode == self.MODE_POINT:
            heading, distance = way.normalized(), way.length()
        else:
            heading = transform.basis_xform(self.direction).normalized()
            distance = max(-way.dot(heading), 0.0)
        return heading * (self.strength * self._share(distance / self.falloff_distance))

    def _share(self, distance: float) -> float:
        if self.falloff == self.FALLOFF_LINEAR:
            return max(1.0 - distance, 0.0)
        return 1.0 / max(distance, 1.0) ** 2 if self.falloff == self.FALLOFF_INVERSE_SQUARE else 1.0

    def _physics_process(self, delta: float) -> None:
        for body in self.get_overlapping_bodies() if self.enabled and self.strength else ():
            if isinstance(body, RigidBody2D) and (force := self.force_at(body.global_position)):
                body.apply_central_force(force * body.mass if self.ignore_mass else force)
