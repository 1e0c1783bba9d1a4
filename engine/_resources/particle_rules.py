"""What CPUParticles2D and ParticleProcessMaterial have in common: how particles start and change."""

import math
import weakref
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._core.color import Color
from .._core.finite import finite
from .._core.properties import Property, export
from .curve import Curve
from .gradient import Gradient

Floats = NDArray[np.float64]
Points = NDArray[np.complex128]

_STEPS = 1024
_tables: "weakref.WeakKeyDictionary[Curve | Gradient, tuple[int, NDArray[np.float32]]]" = weakref.WeakKeyDictionary()


def along(ramp: Curve | Gradient, shares: Floats) -> NDArray[np.float32]:
    """A curve's values or a gradient's colours at many offsets from 0 to 1, looked up in a table."""
    version, table = _tables.get(ramp, (-1, np.zeros(0, np.float32)))
    if version != ramp._fl_version:
        table = ramp._fl_sample(np.linspace(0.0, 1.0, _STEPS + 1)).astype(np.float32)
        _tables[ramp] = ramp._fl_version, table
    return table.take((shares * _STEPS + 0.5).astype(np.intp), axis=0, mode="clip")


class _Limit(Property[float, float]):
    """One end of a range. Setting it beyond the other end takes that along."""

    def __set__(self, instance: Any, value: float) -> None:
        super().__set__(instance, value)
        stem = f"_flv_{self.name[:-4]}"
        if getattr(instance, f"{stem}_min") > getattr(instance, f"{stem}_max"):
            setattr(instance, f"{stem}_{'max' if self.name.endswith('min') else 'min'}", float(value))


def span(default: float = 0.0) -> tuple[Property[float, float], Property[float, float]]:
    """The properties `<name>_min` and `<name>_max`."""
    return _Limit(default, convert=finite), _Limit(default, convert=finite)


class ParticleRules:
    """Each particle draws its own value between every `_min` and `_max`, and a `_curve` scales that over its life."""

    PARAM_INITIAL_LINEAR_VELOCITY, PARAM_ANGULAR_VELOCITY, PARAM_ORBIT_VELOCITY, PARAM_LINEAR_ACCEL = range(4)
    PARAM_RADIAL_ACCEL, PARAM_TANGENTIAL_ACCEL, PARAM_DAMPING, PARAM_ANGLE = range(4, 8)
    PARAM_SCALE, PARAM_HUE_VARIATION, PARAM_ANIM_SPEED, PARAM_ANIM_OFFSET = range(8, 12)
    PARTICLE_FLAG_ALIGN_Y_TO_VELOCITY, PARTICLE_FLAG_ROTATE_Y, PARTICLE_FLAG_DISABLE_Z = range(3)
    EMISSION_SHAPE_POINT, EMISSION_SHAPE_SPHERE, EMISSION_SHAPE_SPHERE_SURFACE = range(3)
    EMISSION_SHAPE_POINTS, EMISSION_SHAPE_DIRECTED_POINTS, EMISSION_SHAPE_RING = range(4, 7)

    lifetime_randomness = export(0.0, range=(0.0, 1.0))
    emission_shape = export(0, range=(0, 6))
    emission_sphere_radius = export(1.0)
    emission_ring_radius = export(1.0)
    particle_flag_align_y = export(False)
    spread = export(45.0)  # degrees to each side of `direction`
    color = export(Color.WHITE)

    initial_velocity_min, initial_velocity_max = span()
    angular_velocity_min, angular_velocity_max = span()  # degrees a second, anticlockwise
    orbit_velocity_min, orbit_velocity_max = span()  # turns a second, anticlockwise
    linear_accel_min, linear_accel_max = span()
    radial_accel_min, radial_accel_max = span()
    tangential_accel_min, tangential_accel_max = span()
    damping_min, damping_max = span()  # speed lost in a second
    angle_min, angle_max = span()  # degrees, anticlockwise
    hue_variation_min, hue_variation_max = span()  # turns of the colour wheel
    anim_speed_min, anim_speed_max = span()  # passes through the flipbook in a life
    anim_offset_min, anim_offset_max = span()

    _fl_parameters: tuple[str, ...] = (  # the stem of the properties for each PARAM_*
        *("initial_velocity", "angular_velocity", "orbit_velocity", "linear_accel", "radial_accel"),
        *("tangential_accel", "damping", "angle", "scale", "hue_variation", "anim_speed", "anim_offset"),
    )
    _fl_particle_flags: tuple[str, ...] = ("particle_flag_align_y",)

    def get_param_min(self, param: int) -> float:
        """The least value of one of `PARAM_*`."""
        return float(getattr(self, f"{self._fl_parameters[param]}_min"))

    def set_param_min(self, param: int, value: float) -> None:
        """Sets the least value of one of `PARAM_*`."""
        setattr(self, f"{self._fl_parameters[param]}_min", value)

    def get_param_max(self, param: int) -> float:
        """The greatest value of one of `PARAM_*`."""
        return float(getattr(self, f"{self._fl_parameters[param]}_max"))

    def set_param_max(self, param: int, value: float) -> None:
        """Sets the greatest value of one of `PARAM_*`."""
        setattr(self, f"{self._fl_parameters[param]}_max", value)

    def get_particle_flag(self, particle_flag: int) -> bool:
        """Whether one of `PARTICLE_FLAG_*` is set."""
        return particle_flag < len(self._fl_particle_flags) and getattr(self, self._fl_particle_flags[particle_flag])

    def set_particle_flag(self, particle_flag: int, enable: bool) -> None:
        """Sets or clears one of `PARTICLE_FLAG_*`."""
        if particle_flag < len(self._fl_particle_flags):
            setattr(self, self._fl_particle_flags[particle_flag], enable)

    def _fl_ramp(self, name: str) -> Any:
        """Hook: the Curve or Gradient that a property stands for, or None."""
        return getattr(self, name, None)

    def _fl_scale_curves(self) -> tuple[Curve | None, Curve | None]:
        """Hook: the curves that scale a particle across and down."""
        raise NotImplementedError

    def _fl_scatter(self, dice: Floats) -> tuple[Points, Any, Any]:
        """Hook: from three rows of random numbers, where particles start, a factor for their velocity, and a tint."""
        raise NotImplementedError


def in_ring(inner: float, outer: float, dice: Floats) -> Points:
    """Points spread evenly between two circles, from two rows of random numbers."""
    return np.asarray(np.sqrt(inner**2 + (outer**2 - inner**2) * dice[0]) * np.exp(1j * math.tau * dice[1]))


def in_box(extents: tuple[float, ...], dice: Floats) -> Points:
    """Points spread evenly within these distances of the origin, from two rows of random numbers."""
    return np.asarray((dice[0] * 2 - 1) * extents[0] + 1j * (dice[1] * 2 - 1) * extents[1])
