"""Where things are in art/cards.svg.

Ghosts and slices of the rim alternate in depth. On one sheet they take one draw call, however the atlas is packed.
"""

from footlight import Rect2, Vector2

from ..rules import layout

PATH = "res://art/cards.svg"

CALM, BLINK, SCARED, DIZZY, SHADOW = COLUMNS = range(5)  # and a row for each ghost
CELL = Vector2(88, 108)
GHOSTS = Rect2((0, 0), CELL * (len(COLUMNS), layout.GHOSTS))
RIM = Rect2(GHOSTS.end.x + 8, 8, 16, 64)
RIM_INNER_EDGE = 40  # from its top
