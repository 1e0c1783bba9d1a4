"""The companion rides a unicycle under a pole of plates."""

import math
from typing import ClassVar

from footlight import Color, Node2D

from ..rules.act import Event
from ..rules.balance import PLATE_HEIGHT, TIPPING, Stack
from .props import CREAM, GOLD, fling, prop, spring, squash
from .routine import Routine

_WHEEL, _POLE = 38, 200
_WIND = (-1, 1)


class BalanceRoutine(Routine[Stack]):
    """A cloud in the wings draws breath before each gust. The plates redden as they near the tipping point."""

    sound_of: ClassVar = {"flip": "wobble", "gust": "toss", "pair": "pair", "wrong": "slam"}
    mark = (640, 660)
    in_the_wings = ("streak", "confetti")

    def _set_up(self, sight: Stack) -> None:
        self._wheel = prop(self.star, "wheel", y=-_WHEEL)
        self._rider = self.body.add_child(Node2D(y=-_WHEEL))
        self.star.move_child(self._wheel, 0)
        prop(self._rider, "saddle", y=-32)
        self.face.reparent(self._rider)
        self.face.position = 0, -100
        self._pole = prop(self.stage.props, "pole", offset=(0, -_POLE / 2), position=(sight.x, 480))
        self._stack = self._pole.add_child(Node2D(y=-_POLE - 8))
        self._plates = [prop(self._stack, "plate", y=-13 * index) for index in range(self.act.goal + 1)]
        self._clouds = {
            wind: prop(self.stage.props, "cloud", position=(640 - 400 * wind, PLATE_HEIGHT), flip_h=wind < 0)
            for wind in _WIND
        }

    def _show(self, sight: Stack) -> None:
        lean = (sight.top - sight.x) / TIPPING
        self._rider.rotation += ((sight.x - self.star.x) / 40 - self._rider.rotation) * 0.15
        self._run_to(sight.x, 6)
        self._wheel.rotation = sight.x / _WHEEL
        if sight.wind:
            self.focus.position = 640 - 400 * sight.wind, 560
        self._pole.position = self.face.global_position + self._rider.transform.y * -40
        self._pole.rotation = math.asin(max(-0.9, min((sight.top - self._pole.x) / _POLE, 0.9)))
        self._stack.rotation = -0.7 * self._pole.rotation
        self._pole.modulate = Color.WHITE.lerp(Color("#ff4a4a"), min(max(abs(lean) * 2 - 0.7, 0), 1))
        if self.act.won is None:
            self.face.expression = "surprised" if abs(lean) > 0.45 else "idle"
        for index, plate in enumerate(self._plates):
            plate.visible = index < sight.plates
            plate.x = lean * index * index * 0.9 + 2 * math.sin(self.tree.time * 11 + index)
        for wind, cloud in self._clouds.items():
            size = (0.95 if sight.blowing else 1.25) if sight.wind == wind and self.act.won is None else 0
            cloud.scale = cloud.scale.lerp((size, size), 0.2) if self.act.ticks else (0, 0)

    def _perform(self, event: Event) -> None:
        x, y = self._stack.global_position
        if event.kind == "gust":
            streaks = self.effects.burst("streak", (640 - 340 * event.which, PLATE_HEIGHT + 14), CREAM, 12, speed=1200)
            streaks.direction, streaks.spread, streaks.gravity = (event.which, 0), 9, (0, 0)
            streaks.angular_velocity_min = streaks.angular_velocity_max = 0
            streaks.explosiveness, streaks.initial_velocity_min = 0.0, 900
        elif event.kind == "pair":
            spring(self._plates[event.which + 1], "offset", (0, -70), (0, 0), 0.9)
            self.effects.burst("spark", (x, y), GOLD, 14)
        elif event.kind == "wrong":
            side = 1 if x > self.star.x else -1
            for index in range(self.act.progress + 1):
                fling(
                    prop(self.effects, "plate", position=(x, y - 13 * index)), side * (40 + 30 * index), 340, side * 5
                )
            self.effects.burst("confetti", (x, y), CREAM, 20)
            squash(self._pole, 0.8)
        elif event.kind == "loss":
            self._pole.hide()
