"""ParticleProcessMaterial."""

import math
from typing import Any

import numpy as np

from .._core.properties import Property, export, to_float
from .curve import Curve
from .material import Material
from .particle_rules import Floats, ParticleRules, Points, in_box, in_ring, span
from .ramp_textures import CurveTexture, CurveXYZTexture, GradientTexture1D, GradientTexture2D, RampTexture
from .texture import Texture2D

_AS_POINT = np.array([1, 1j, 0, 0])


def _to_triple(value: Any) -> tuple[float, ...]:
    numbers = tuple(map(to_float, value))
    if len(numbers) not in (2, 3) or not math.isfinite(sum(numbers)):
        raise ValueError(f"expected two or three finite numbers, not {value!r}")
    return (*numbers, 0.0)[:3]


def _triple(x: float = 0.0, y: float = 0.0, z: float = 0.0) -> Property[tuple[float, ...], Any]:
    return export((x, y, z), convert=_to_triple)


def _texels(texture: Texture2D, indices: Any) -> Floats:
    """The four channels of some pixels, counted along the rows."""
    image = texture.get_image()
    values, unit = (image.pixels, 255) if image._fl_floats is None else (image._fl_floats, 1)
    found = np.zeros((len(indices), 4))
    if values.size:
        found[:, : values.shape[2]] = values.reshape(-1, values.shape[2]).take(indices, axis=0, mode="clip") / unit
    return found


class ParticleProcessMaterial(ParticleRules, Material):
    """How the particles of a GPUParticles2D start and change. Its vectors have a z, which may be left out."""

    PARAM_TURB_INFLUENCE_OVER_LIFE, PARAM_TURB_VEL_INFLUENCE, PARAM_TURB_INIT_DISPLACEMENT = range(12, 15)
    PARAM_RADIAL_VELOCITY, PARAM_DIRECTIONAL_VELOCITY, PARAM_SCALE_OVER_VELOCITY = range(15, 18)
    PARTICLE_FLAG_DAMPING_AS_FRICTION, PARTICLE_FLAG_INHERIT_EMITTER_SCALE = range(3, 5)
    EMISSION_SHAPE_BOX = 3
    COLLISION_DISABLED, COLLISION_RIGID, COLLISION_HIDE_ON_CONTACT = range(3)
    SUB_EMITTER_DISABLED, SUB_EMITTER_CONSTANT, SUB_EMITTER_AT_END = range(3)
    SUB_EMITTER_AT_COLLISION, SUB_EMITTER_AT_START = range(3, 5)

    particle_flag_rotate_y = export(False)
    particle_flag_disable_z = export(False)  # without it, a particle keeps the rotation that its emitter had
    particle_flag_damping_as_friction = export(False)
    particle_flag_inherit_emitter_scale = export(False)

    emission_shape_offset = _triple()
    emission_shape_scale = _triple(1.0, 1.0, 1.0)
    emission_box_extents = _triple(1.0, 1.0, 1.0)
    emission_ring_axis = _triple(z=1.0)
    emission_ring_height = export(1.0)
    emission_ring_inner_radius = export(0.0)
    emission_ring_cone_angle = export(90.0, range=(0.0, 90.0))
    emission_point_texture = export(Texture2D)  # a point in each pixel: red is x and green is y
    emission_normal_texture = export(Texture2D)
    emission_color_texture = export(Texture2D)
    emission_point_count = export(1, range=(0, 1 << 30))

    direction = _triple(1.0)
    flatness = export(0.0)
    gravity = _triple(y=-9.8)
    inherit_velocity_ratio = export(0.0)
    velocity_pivot = _triple()
    attractor_interaction_enabled = export(True)

    scale_min, scale_max = span(1.0)
    use_scale_3d = export(False)  # `scale_3d_min` and `scale_3d_max` replace those two
    scale_3d_min, scale_3d_max = _triple(1.0, 1.0, 1.0), _triple(1.0, 1.0, 1.0)
    radial_velocity_min, radial_velocity_max = span()
    directional_velocity_min, directional_velocity_max = span(1.0)
    scale_over_velocity_min, scale_over_velocity_max = span()

    angular_velocity_curve = export(CurveTexture)
    orbit_velocity_curve = export(RampTexture)
    radial_velocity_curve = export(CurveTexture)
    directional_velocity_curve = export(CurveXYZTexture)
    velocity_limit_curve = export(CurveTexture)
    linear_accel_curve = export(CurveTexture)
    radial_accel_curve = export(CurveTexture)
    tangential_accel_curve = export(CurveTexture)
    damping_curve = export(CurveTexture)
    angle_curve = export(CurveTexture)
    scale_curve = export(RampTexture)
    scale_over_velocity_curve = export(RampTexture)
    hue_variation_curve = export(CurveTexture)
    anim_speed_curve = export(CurveTexture)
    anim_offset_curve = export(CurveTexture)
    alpha_curve = export(CurveTexture)
    emission_curve = export(CurveTexture)  # adds to a particle's brightness
    color_ramp = export(RampTexture)
    color_initial_ramp = export(RampTexture)

    turbulence_enabled = export(False)
    turbulence_noise_strength = export(1.0)
    turbulence_noise_scale = export(9.0)
    turbulence_noise_speed = _triple()
    turbulence_noise_speed_random = export(0.2)
    turbulence_influence_min, turbulence_influence_max = span(0.1)
    turbulence_initial_displacement_min, turbulence_initial_displacement_max = span()
    turbulence_influence_over_life = export(CurveTexture)

    collision_mode = export(0, range=(0, 2))
    collision_friction = export(0.0, range=(0.0, 1.0))
    collision_bounce = export(0.0, range=(0.0, 1.0))
    collision_use_scale = export(False)

    sub_emitter_mode = export(0, range=(0, 4))
    sub_emitter_frequency = export(4.0, range=(0.0, 1000.0))  # particles a second
    sub_emitter_amount_at_end = export(1, range=(1, 1024))
    sub_emitter_amount_at_collision = export(1, range=(1, 1024))
    sub_emitter_amount_at_start = export(1, range=(1, 1024))
    sub_emitter_keep_velocity = export(False)

    _fl_parameters = (
        *ParticleRules._fl_parameters,
        *("turbulence_influence", "turbulence_influence", "turbulence_initial_displacement"),
        *("radial_velocity", "directional_velocity", "scale_over_velocity"),
    )
    _fl_particle_flags = tuple(
        f"particle_flag_{name}"
        for name in ("align_y", "rotate_y", "disable_z", "damping_as_friction", "inherit_emitter_scale")
    )

    def get_param_texture(self, param: int) -> Texture2D | None:
        """The curve of one of `PARAM_*`."""
        return getattr(self, self._fl_curve_name(param), None)

    def set_param_texture(self, param: int, texture: Texture2D | None) -> None:
        """Sets the curve of one of `PARAM_*`."""
        self.set(self._fl_curve_name(param), texture)

    def _fl_curve_name(self, param: int) -> str:
        stem = self._fl_parameters[param]
        return f"{stem}_over_life" if stem == "turbulence_influence" else f"{stem}_curve"

    def _fl_ramp(self, name: str) -> Any:
        texture = getattr(self, name, None)
        if name.startswith("color"):
            return texture.gradient if isinstance(texture, (GradientTexture1D, GradientTexture2D)) else None
        if isinstance(texture, CurveXYZTexture):
            return texture.curve_z  # An orbit about z is the one that a flat picture shows.
        return texture.curve if isinstance(texture, CurveTexture) else None

    def _fl_scale_curves(self, name: str = "scale_curve") -> tuple[Curve | None, Curve | None]:
        texture = getattr(self, name)
        return (
            (texture.curve_x, texture.curve_y) if isinstance(texture, CurveXYZTexture) else (self._fl_ramp(name),) * 2
        )

    def _fl_scatter(self, dice: Floats) -> tuple[Points, Any, Any]:
        shape, points = self.emission_shape, np.zeros(dice.shape[1], complex)
        steering: Any = 1.0
        tint: Any = 1.0
        if shape in (self.EMISSION_SHAPE_SPHERE, self.EMISSION_SHAPE_SPHERE_SURFACE):
            radius = self.emission_sphere_radius * (np.cbrt(dice[2]) if shape == self.EMISSION_SHAPE_SPHERE else 1.0)
            points = radius * np.sqrt(1 - dice[0] ** 2) * np.exp(1j * math.tau * dice[1])
        elif shape == self.EMISSION_SHAPE_BOX:
            points = in_box(self.emission_box_extents, dice)
        elif shape == self.EMISSION_SHAPE_RING:
            points = self._fl_in_cylinder(dice)
        elif shape and self.emission_point_texture is not None:
            chosen = (dice[0] * self.emission_point_count).astype(np.intp)
            points = _texels(self.emission_point_texture, chosen) @ _AS_POINT
            if shape == self.EMISSION_SHAPE_DIRECTED_POINTS and self.emission_normal_texture is not None:
                steering = _texels(self.emission_normal_texture, chosen) @ _AS_POINT
            if self.emission_color_texture is not None:
                tint = _texels(self.emission_color_texture, chosen)
        across, down, _ = self.emission_shape_scale
        return points.real * across + 1j * points.imag * down + complex(*self.emission_shape_offset[:2]), steering, tint

    def _fl_in_cylinder(self, dice: Floats) -> Points:
        """Points of a tube, or of a cone, about `emission_ring_axis`, seen along z."""
        x, y, z = self.emission_ring_axis if any(self.emission_ring_axis) else (0.0, 0.0, 1.0)
        length, leaning = math.hypot(x, y, z), complex(x, y)
        rise, radius = dice[2] * self.emission_ring_height, max(self.emission_ring_radius, 1e-6)
        narrowing = np.maximum(1 - rise * math.tan(math.radians(90 - self.emission_ring_cone_angle)) / radius, 0.0)
        ring = in_ring(self.emission_ring_inner_radius, radius, dice) * narrowing
        up = ring.real * z / length + (rise - self.emission_ring_height / 2) * abs(leaning) / length
        return np.asarray((up + 1j * ring.imag) * (leaning / abs(leaning) if leaning else 1.0))
