"""The companion runs with an upturned hat under a shower of gifts."""

import math
from typing import ClassVar

from footlight import Sprite2D

from ..rules.act import Event
from ..rules.catching import BRIM, FLOOR, Shower
from .props import GOLD, fling, prop, squash
from .routine import Routine

_GIFTS = ("rose", "present", "star")


class CatchingRoutine(Routine[Shower]):
    """The middle spot follows each gift down."""

    sound_of: ClassVar = {"flip": "catch", "pair": "pair", "wrong": "blast", "drop": "drop", "burst": "pop"}
    mark = (640, FLOOR)
    in_the_wings = (*_GIFTS, "bomb")

    def _set_up(self, sight: Shower) -> None:
        self._hat = prop(self.stage.props, "hat", position=(sight.x, BRIM + 50), offset=(0, -36))
        self._drops: dict[int, Sprite2D] = {}

    def _show(self, sight: Shower) -> None:
        self._hat.rotation += ((self.star.x - sight.x) / 50 - self._hat.rotation) * 0.2
        self._run_to(sight.x, 8)
        self._hat.position = sight.x, BRIM + 50 + self.body.y
        self.focus.position = next(
            (drop[:2] for drop in sight.drops if drop.good and drop.y < 380), self.focus.position
        )
        for drop in sight.drops if self.act.won is None else ():
            if drop.number not in self._drops:
                name = _GIFTS[round(drop.x) % len(_GIFTS)] if drop.good else "bomb"
                self._drops[drop.number] = prop(self.stage.props, name, position=drop[:2])
            sprite = self._drops[drop.number]
            sprite.position, sprite.rotation = drop[:2], 0.4 * math.sin(drop.y / 45 + drop.x)

    def _perform(self, event: Event) -> None:
        if event.kind in ("win", "loss"):
            for sprite in self._drops.values():
                fling(sprite, 0, 300, 3)
        elif event.kind == "drop":
            fling(self._drops.pop(event.which), 50, 30, 2)
        else:
            self._drops.pop(event.which).queue_free()
        if event.kind in ("flip", "pair"):
            squash(self._hat, 0.3)
            self.effects.burst("spark", event.at, GOLD, 10)
        elif event.kind in ("wrong", "burst"):
            reach = 520 if event.kind == "wrong" else 220
            self.effects.burst("puff", event.at, "#665c7d", 10, speed=reach / 2)
            self.effects.burst("spark", event.at, "#ff7a2e", 14, speed=reach)
