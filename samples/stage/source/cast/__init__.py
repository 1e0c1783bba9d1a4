"""Draws the parts of the faces and packs them on one sheet.

A part lies around a head of radius 100. It is layers, each named for the colour that multiplies it in the game: the
character's `skin` or `accent`, the `line` colour that shows on that skin, or `plain`.
"""

import json
from pathlib import Path

import PIL.Image

from ..pen import picture
from .features import BROWS, EYES, MARKS, MOUTHS, NOSES, WEAR
from .hats import HATS
from .heads import BEHIND, HEADS, LIMBS, NECKS, SIDES

_SLOTS = {
    "behind": BEHIND, "side": SIDES, "head": HEADS, "mark": MARKS, "neck": NECKS, "eyes": EYES, "brows": BROWS,
    "mouth": MOUTHS, "nose": NOSES, "wear": WEAR, "hat": HATS, "limb": LIMBS,
}  # fmt: skip
_WIDTH, _GAP, _REACH = 2048, 6, 180


def build(folder: Path) -> None:
    """Writes parts.webp, and parts.json with each layer's tint, its corner in the face and its region of the sheet."""
    cuts: dict[tuple[str, str], tuple[PIL.Image.Image, int, int]] = {}
    for parts in _SLOTS.values():
        for name, layers in parts.items():
            if any(name == other for other, _ in cuts):
                raise ValueError(f'two parts are named "{name}"')
            for tint, drawing in layers.items():
                whole = picture(drawing, -_REACH, -_REACH, 2 * _REACH, 2 * _REACH)
                left, top, right, bottom = whole.getbbox() or (0, 0, 0, 0)
                cuts[name, tint] = whole.crop((left - 3, top - 3, right + 3, bottom + 3)), left - 3, top - 3

    places, x, y, shelf = {}, 0, 0, 0
    for key, (cut, left, top) in sorted(cuts.items(), key=lambda item: -item[1][0].height):
        if x + cut.width > _WIDTH:
            x, y, shelf = 0, y + shelf + _GAP, 0
        places[key] = [left - _REACH, top - _REACH, x, y, *cut.size]
        x, shelf = x + cut.width + _GAP, max(shelf, cut.height)

    sheet = PIL.Image.new("RGBA", (_WIDTH, y + shelf))
    for key, (cut, _, _) in cuts.items():
        sheet.paste(cut, (places[key][2], places[key][3]))
    folder.mkdir(parents=True, exist_ok=True)
    sheet.save(folder / "parts.webp", lossless=True)
    rows = [
        f'"{name}": {json.dumps([slot, [[tint, *places[name, tint]] for tint in layers]])}'
        for slot, parts in _SLOTS.items()
        for name, layers in parts.items()
    ]
    (folder / "parts.json").write_text('{"format": 1, "parts": {\n' + ",\n".join(rows) + "\n}}\n", encoding="utf-8")
