"""Lights, shadows and particles."""

from ..._resources.canvas_texture import CanvasTexture
from ..._resources.curve import Curve
from ..._resources.gradient import Gradient
from ..._resources.occluder_polygon import OccluderPolygon2D
from ..._resources.particle_material import ParticleProcessMaterial
from ..._resources.ramp_textures import CurveTexture, CurveXYZTexture, GradientTexture1D, GradientTexture2D
from .cpu_particles import CPUParticles2D
from .gpu_particles import GPUParticles2D
from .lights import CanvasModulate, DirectionalLight2D, Light2D, LightOccluder2D, PointLight2D

__all__ = [
    "CPUParticles2D",
    "CanvasModulate",
    "CanvasTexture",
    "Curve",
    "CurveTexture",
    "CurveXYZTexture",
    "DirectionalLight2D",
    "GPUParticles2D",
    "Gradient",
    "GradientTexture1D",
    "GradientTexture2D",
    "Light2D",
    "LightOccluder2D",
    "OccluderPolygon2D",
    "ParticleProcessMaterial",
    "PointLight2D",
]
