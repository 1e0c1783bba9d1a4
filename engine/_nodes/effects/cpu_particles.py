"""CPUParticles2D."""

import math
from typing import Any

import numpy as np

from ..._core.properties import export, to_colors, to_points
from ..._core.random import RandomStream
from ..._core.vector import Vector2
from ..._resources.curve import Curve
from ..._resources.gradient import Gradient
from ..._resources.particle_rules import Floats, ParticleRules, Points, in_box, in_ring, span
from .emitter import Emitter2D
from .swarm import Swarm


class CPUParticles2D(ParticleRules, Emitter2D):
    """Emits particles by rules that are its own properties. It stands still while it is hidden."""

    EMISSION_SHAPE_RECTANGLE = 3

    emission_rect_extents = export(Vector2.ONE)
    emission_ring_inner_radius = export(0.8)
    emission_points = export((), convert=to_points, changed="_fl_points_changed")
    emission_normals = export((), convert=to_points, changed="_fl_points_changed")
    emission_colors = export((), convert=to_colors, changed="_fl_points_changed")
    direction = export(Vector2(1.0, 0.0))
    gravity = export(Vector2(0.0, 980.0))
    scale_amount_min, scale_amount_max = span(1.0)
    split_scale = export(False)  # `scale_curve_x` and `scale_curve_y` replace `scale_amount_curve`

    angular_velocity_curve = export(Curve)
    orbit_velocity_curve = export(Curve)
    linear_accel_curve = export(Curve)
    radial_accel_curve = export(Curve)
    tangential_accel_curve = export(Curve)
    damping_curve = export(Curve)
    angle_curve = export(Curve)
    scale_amount_curve = export(Curve)
    scale_curve_x = export(Curve)
    scale_curve_y = export(Curve)
    hue_variation_curve = export(Curve)
    anim_speed_curve = export(Curve)
    anim_offset_curve = export(Curve)
    color_ramp = export(Gradient)
    color_initial_ramp = export(Gradient)

    _fl_parameters = tuple("scale_amount" if stem == "scale" else stem for stem in ParticleRules._fl_parameters)
    _fl_point_arrays: tuple[Points, Points, Floats] | None = None

    def get_param_curve(self, param: int) -> Curve | None:
        """The curve of one of `PARAM_*`."""
        return getattr(self, f"{self._fl_parameters[param]}_curve", None)

    def set_param_curve(self, param: int, curve: Curve | None) -> None:
        """Sets the curve of one of `PARAM_*`."""
        self.set(f"{self._fl_parameters[param]}_curve", curve)

    def _fl_new_swarm(self, random: RandomStream) -> Swarm:
        return Swarm(self, self.amount, random)

    def _fl_process(self, delta: float) -> None:
        if self.is_visible_in_tree():
            super()._fl_process(delta)

    def _fl_points_changed(self) -> None:
        self._fl_point_arrays = None

    def _fl_scale_curves(self) -> tuple[Curve | None, Curve | None]:
        return (self.scale_curve_x, self.scale_curve_y) if self.split_scale else (self.scale_amount_curve,) * 2

    def _fl_scatter(self, dice: Floats) -> tuple[Points, Any, Any]:
        shape, points = self.emission_shape, np.zeros(dice.shape[1], complex)
        if shape in (self.EMISSION_SHAPE_SPHERE, self.EMISSION_SHAPE_SPHERE_SURFACE):
            share = dice[0] if shape == self.EMISSION_SHAPE_SPHERE else np.sqrt(1 - dice[0] ** 2)
            points = self.emission_sphere_radius * share * np.exp(1j * math.tau * dice[1])
        elif shape == self.EMISSION_SHAPE_RECTANGLE:
            points = in_box(self.emission_rect_extents, dice)
        elif shape == self.EMISSION_SHAPE_RING:
            points = in_ring(self.emission_ring_inner_radius, self.emission_ring_radius, dice)
        elif shape and self.emission_points:
            return self._fl_pick_points((dice[0] * len(self.emission_points)).astype(np.intp))
        return points, 1.0, 1.0

    def _fl_pick_points(self, chosen: Any) -> tuple[Points, Any, Any]:
        if self._fl_point_arrays is None:
            places, ways = (
                np.array(each, float).view(complex) for each in (self.emission_points, self.emission_normals)
            )
            self._fl_point_arrays = places.ravel(), ways.ravel(), np.array(self.emission_colors)
        points, normals, colors = self._fl_point_arrays
        directed = self.emission_shape == self.EMISSION_SHAPE_DIRECTED_POINTS and len(normals) == len(points)
        return (
            points[chosen],
            normals[chosen] if directed else 1.0,
            colors[chosen] if len(colors) == len(points) else 1.0,
        )
