"""LabelSettings."""

from ..._core.color import Color
from ..._core.properties import export
from ..._core.vector import Vector2
from ..resource import Resource
from .font import Font


class LabelSettings(Resource):
    """A look that labels share. It takes the place of their theme's font, colours and spacing."""

    font = export(Font, changed="emit_changed")
    font_size = export(16, range=(1, 4096), changed="emit_changed")
    font_color = export(Color.WHITE, changed="emit_changed")
    line_spacing = export(3.0, changed="emit_changed")
    paragraph_spacing = export(0.0, changed="emit_changed")
    outline_size = export(0, changed="emit_changed")
    outline_color = export(Color.WHITE, changed="emit_changed")
    shadow_size = export(1, changed="emit_changed")
    shadow_color = export(Color(0, 0, 0, 0), changed="emit_changed")
    shadow_offset = export(Vector2.ONE, changed="emit_changed")
