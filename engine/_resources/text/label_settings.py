"""LabelSettings."""

import re
from typing import Any

from ..._core.color import Color, to_color
from ..._core.properties import export, to_int
from ..._core.vector import Vector2, to_vector
from ..resource import Resource
from .font import Font
from .painting import Ink

_STACKED = re.compile(r"stacked_(outline_\d+/(size|color)|shadow_\d+/(offset|color|outline_size))")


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
    stacked_outline_count = export(0, range=(0, 64), changed="emit_changed")  # keys such as stacked_outline_0/size
    stacked_shadow_count = export(0, range=(0, 64), changed="emit_changed")

    _fl_stacked: dict[str, Any] | None = None

    def _fl_inks(self) -> list[Ink]:
        """The coats of the text, from the back."""
        stacked, reach, outlines = self._fl_stacked or {}, self.outline_size, []
        shadows = [Ink(self.shadow_color, self.shadow_size, self.shadow_offset)]
        for key in (f"stacked_shadow_{at}/" for at in reversed(range(self.stacked_shadow_count))):
            color, size = stacked.get(key + "color", Color.BLACK), stacked.get(key + "outline_size", 0)
            shadows.append(Ink(color, size, stacked.get(key + "offset", Vector2.ONE)))
        for key in (f"stacked_outline_{at}/" for at in range(self.stacked_outline_count)):
            reach += stacked.get(key + "size", 0)
            outlines.append(Ink(stacked.get(key + "color", Color.BLACK), reach))
        outlines = [*outlines[::-1], Ink(self.outline_color, self.outline_size)]
        return [*shadows, *(ink for ink in outlines if ink.outline_size > 0), Ink(self.font_color)]

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        if not _STACKED.fullmatch(key):
            return super()._fl_set_keyed(key, value)
        convert: Any = {"color": to_color, "offset": to_vector}.get(key.partition("/")[2], to_int)
        self._fl_stacked = (self._fl_stacked or {}) | {key: convert(value)}
        self.emit_changed()
        return True

    def _fl_keyed(self) -> dict[str, Any]:
        return super()._fl_keyed() | (self._fl_stacked or {})
