"""Lights, shadows and particles."""

from ..._resources.curve import Curve
from ..._resources.gradient import Gradient
from ..._resources.ramp_textures import CurveTexture, CurveXYZTexture, GradientTexture1D, GradientTexture2D

__all__ = [
    "Curve",
    "CurveTexture",
    "CurveXYZTexture",
    "Gradient",
    "GradientTexture1D",
    "GradientTexture2D",
]
