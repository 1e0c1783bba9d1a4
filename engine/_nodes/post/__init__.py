"""Post-processing."""

from .effects import CRT, Bloom, Blur, ColorGrade, PostEffect, PostShader, Vignette

__all__ = ["CRT", "Bloom", "Blur", "ColorGrade", "PostEffect", "PostShader", "Vignette"]
