"""DecalKind."""

from .._core.properties import export
from .shader import ShaderMaterial


class DecalKind(ShaderMaterial):
    """A kind of mark: a shader that gives its shape and its colour at each age, with `footlight/decal.glsl`."""

    name = export("")  # stands for it in a saved floor
