"""Targets on wires above the audience, and pies."""

import math
from typing import ClassVar

from footlight import Line2D, Sprite2D, Vector2

from ..rules.act import Event
from ..rules.toss import FLIGHT_TICKS, LEFT, RIGHT, WIRES, Gallery
from .props import CREAM, GOLD, fling, prop, squash
from .routine import Routine

_DRAWN_RADIUS, _HOOK = 50, 60


class TossRoutine(Routine[Gallery]):
    """The companion walks below the aim, and the middle spot lights it."""

    sound_of: ClassVar = {"throw": "toss", "flip": "target", "pair": "target", "wrong": "miss"}
    mark = (640, 650)

    def _set_up(self, sight: Gallery) -> None:
        self._size = sight.radius / _DRAWN_RADIUS
        for y in (wire - _HOOK * self._size for wire in WIRES):
            self.stage.props.add_child(Line2D(points=[(0, y), (1280, y)], width=3, default_color="#d9b36a"))
        self._targets: dict[int, Sprite2D] = {}
        self._pies = [prop(self.stage.props, "pie", z_index=1, physics_interpolation_mode=2) for _ in range(2)]
        self._sight = prop(self.stage.props, "sight", z_index=2, position=sight.aim)
        self._held = prop(self.body, "pie", position=(58, -74), scale=(0.8, 0.8))

    def _show(self, sight: Gallery) -> None:
        self._run_to(self.star.x + (640 + (sight.aim[0] - 640) * 0.4 - self.star.x) * 0.1, 3)
        self.focus.position = self._sight.position = sight.aim
        self._sight.visible = playing = self.act.won is None
        self._held.visible = not sight.pies
        for number in self._targets.keys() - {target.number for target in sight.targets}:
            self._targets.pop(number).queue_free()
        for x, y, _, number in sight.targets:
            if number not in self._targets:
                self._targets[number] = prop(
                    self.stage.props, "target", offset=(0, _HOOK), position=(x, y - _HOOK * self._size)
                )
            sprite, size = self._targets[number], self._size * min(max(min(x - LEFT, RIGHT - x) / 40, 0), 1)
            sprite.x, sprite.scale, sprite.rotation = x, (size, size), 0.06 * math.sin(x / 30)
        for index, sprite in enumerate(self._pies):
            sprite.visible = playing and index < len(sight.pies)
            if sprite.visible:
                place, left = sight.pies[index]
                share = 1 - left / FLIGHT_TICKS
                arc = Vector2(0, -360 * share * (1 - share))
                sprite.position = (self.star.position + self._held.position).lerp(place, share) + arc
                sprite.rotation, sprite.scale = share * 5, Vector2.ONE * (1.2 - 0.5 * share)

    def _perform(self, event: Event) -> None:
        if event.kind == "throw":
            self.face.punch()
            squash(self.body, -0.2)
            squash(self._sight, 0.3)
        elif event.kind in ("flip", "pair"):
            fling(self._targets.pop(event.which), 60, 260, 5, 0.8)
            self.effects.burst("puff", event.at, CREAM, 14)
            self.effects.burst("spark", event.at, GOLD, 8, speed=420)
        elif event.kind == "wrong":
            fling(prop(self.stage.props, "pie", position=event.at, scale=(0.7, 0.7)), 20, 400 - event.at[1], 3)
