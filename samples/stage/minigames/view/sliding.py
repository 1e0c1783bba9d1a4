"""A poster in a frame of bulbs."""

from typing import ClassVar

from footlight import Vector2

from ..rules.act import Event
from ..rules.sliding import CELLS, GAP, SIDE, TILE, Board
from .props import GOLD, INK, caption, prop, spring
from .routine import Routine

_MIDDLE = CELLS[len(CELLS) // 2]


class SlidingRoutine(Routine[Board]):
    """Tiles that are out of place are a little darker. A win fills the gap."""

    sound_of: ClassVar = {"flip": "slide", "pair": "pair", "stuck": "locked", "wrong": "wrong"}
    mark = (350, 630)

    def _set_up(self, sight: Board) -> None:
        self.focus.position = 1010, 600
        self._easel = prop(self.stage.props, "easel", position=_MIDDLE)
        self._tiles, self._edges = [], []
        for tile in range(len(CELLS)):
            place = Vector2(*CELLS[sight.tiles.index(tile)]) - _MIDDLE
            self._tiles.append(prop(self._easel, "poster", hframes=SIDE, vframes=SIDE, frame=tile, position=place))
            self._edges.append(prop(self._tiles[-1], "tile_edge"))
            caption(self._edges[-1], str(tile + 1), 20, color=INK, outline=0, position=(-41, -41))
        self._tiles[GAP].modulate = (1, 1, 1, 0)
        self._left = caption(self._easel, "", 24, outline=16, position=(0, TILE * SIDE / 2 + 46))

    def _show(self, sight: Board) -> None:
        self._left.text = f"{sight.slides_left} slides left" if self.act.won is None else ""
        for cell, tile in enumerate(sight.tiles):
            sprite = self._tiles[tile]
            sprite.position = sprite.position.lerp(Vector2(*CELLS[cell]) - _MIDDLE, 0.4)
            sprite.self_modulate = "white" if cell == tile else "#d6cde2"

    def _perform(self, event: Event) -> None:
        if event.kind in ("flip", "pair"):
            self.face.punch()
        if event.kind == "pair":
            self.effects.burst("spark", event.at, GOLD, 14)
        elif event.kind in ("stuck", "wrong"):
            spring(self._easel, "rotation", 0.03, 0.0)
        elif event.kind == "win":
            tween = self.create_tween().set_parallel()
            tween.tween_property(self._tiles[GAP], "modulate:a", 1.0, 0.5)
            for edge in self._edges:
                tween.tween_property(edge, "modulate:a", 0.0, 0.5)
