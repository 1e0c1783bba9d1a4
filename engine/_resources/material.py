"""Materials: how a node's pixels are computed and blended."""

from .._core.properties import export
from .resource import Resource


class Material(Resource):
    """The base of CanvasItemMaterial and ShaderMaterial."""


class CanvasItemMaterial(Material):
    """A blend mode, a light mode and a flipbook for particles, with no shader."""

    BLEND_MODE_MIX, BLEND_MODE_ADD, BLEND_MODE_SUB, BLEND_MODE_MUL, BLEND_MODE_PREMULT_ALPHA = range(5)
    LIGHT_MODE_NORMAL, LIGHT_MODE_UNSHADED, LIGHT_MODE_LIGHT_ONLY = range(3)

    blend_mode = export(0, range=(0, 4))
    light_mode = export(0, range=(0, 2))
    particles_animation = export(False, changed="emit_changed")
    particles_anim_h_frames = export(1, range=(1, 16384), changed="emit_changed")
    particles_anim_v_frames = export(1, range=(1, 16384), changed="emit_changed")
    particles_anim_loop = export(False)
