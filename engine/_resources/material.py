"""Materials: how a node's pixels are computed and blended."""

from .._core.properties import export
from .resource import Resource


class Material(Resource):
    """The base of CanvasItemMaterial and ShaderMaterial."""


class CanvasItemMaterial(Material):
    """A blend mode, with no shader."""

    BLEND_MODE_MIX, BLEND_MODE_ADD, BLEND_MODE_SUB, BLEND_MODE_MUL, BLEND_MODE_PREMULT_ALPHA = range(5)

    blend_mode = export(0, range=(0, 4))
