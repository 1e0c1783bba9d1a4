"""Photographs every toy onto one sheet."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from PIL import Image

from ..view import toy_sheet as layout
from .camera import photograph
from .enemies import ENEMIES
from .mould import Solid
from .towers import TOWERS, lamp, props

_AIMS = np.linspace(-84, 84, layout.TURNS).tolist()
_HEADINGS = (-70, -30, 32, 52, 76)  # turned a little to the viewer, so that faces show


def _shoot(toy: Solid) -> Image.Image:
    return photograph(toy, layout.CELL, units=layout.UNITS, floor=layout.FLOOR)


def _all_round(toy: Solid, angles: Iterable[float]) -> list[Image.Image]:
    return [_shoot(toy.turned("z", angle)) for angle in angles]


def build(folder: Path) -> None:
    """Writes toys.webp, tray.webp and lamp.webp."""
    cells, things = [], props()
    for name in layout.TOWERS:
        cells += _all_round(TOWERS[name](False), _AIMS) + _all_round(TOWERS[name](True), _AIMS)
    for name in layout.ENEMIES:
        cells += _all_round(ENEMIES[name](-1), _HEADINGS) + _all_round(ENEMIES[name](1), _HEADINGS)
    cells += [_shoot(things[name]) for name in layout.PROPS]
    sheet = Image.new("RGBA", (layout.COLUMNS * layout.CELL, layout.ROWS * layout.CELL))
    for at, cell in enumerate(cells):
        sheet.paste(cell, (at % layout.COLUMNS * layout.CELL, at // layout.COLUMNS * layout.CELL))
    sheet.save(folder / "toys.webp", quality=84)
    tray = Image.new("RGBA", (len(layout.TOWERS) * layout.CELL, layout.CELL))  # small enough to batch with text
    for at, name in enumerate(layout.TOWERS):
        tray.paste(cells[at * 2 * layout.TURNS + (16 if name == "mine" else 6)], (at * layout.CELL, 0))
    tray.save(folder / "tray.webp", lossless=True)
    photograph(lamp(), 320, units=130, floor=0.86).save(folder / "lamp.webp", quality=92)
