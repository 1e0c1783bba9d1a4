"""Cups that slide over the boards, and a pearl."""

import math
from typing import ClassVar

from footlight import Node2D, Sprite2D

from ..rules.act import Event
from ..rules.shells import CUPS_BY_ROUND, Cups
from .props import CREAM, prop, squash
from .routine import Routine

_RIM = 56  # from a cup's middle down to the floor


class ShellsRoutine(Routine[Cups]):
    """The middle spot never follows the pearl while that is hidden."""

    sound_of: ClassVar = {
        "flip": "reveal",
        "swap": "shuffle",
        "turn": "tick",
        "move": "focus",
        "pair": "pair",
        "wrong": "wrong",
    }
    mark = (255, 630)

    def _set_up(self, sight: Cups) -> None:
        self._cups: list[tuple[Node2D, Sprite2D, Sprite2D]] = []
        for _ in range(max(CUPS_BY_ROUND)):
            stand = self.stand((710, 616), 104, 112)
            stand.modulate = 1.3, 1.3, 1.3  # Cups outside the spots must be followed too.
            self._cups.append(
                (stand, prop(stand, "pearl", y=-22, visible=False), prop(stand, "cup", offset=(0, -_RIM)))
            )
        self._glove = prop(self.stage.props, "glove", rotation=math.pi, position=(710, 440))

    def _show(self, sight: Cups) -> None:
        for stand, _, _ in self._cups[len(sight.places) :]:
            stand.visible = False
        for index, ((stand, pearl, cup), (x, y)) in enumerate(zip(self._cups, sight.places, strict=False)):
            lifted = index in sight.lifted
            lean = 0.3 if lifted else (x - stand.x) / 110
            stand.visible, stand.position = True, stand.position.lerp((x, y + _RIM), 0.25 if sight.lifted else 1)
            cup.y += (-84 * lifted - cup.y) * 0.3
            cup.rotation += (lean - cup.rotation) * 0.3
            # The pearl stays for as long as its cup takes to come down.
            pearl.visible = index == sight.pearl or (pearl.visible and sight.pearl is None and cup.y < -6)
        choosing, x = sight.phase == "choose", sorted(sight.places)[sight.cursor][0]
        self._glove.visible = choosing
        self._glove.position = self._glove.position.lerp((x, 448 + 6 * math.sin(self.tree.time * 6)), 0.4)
        self.focus.position = x if choosing else 710 if sight.pearl is None else sight.places[sight.pearl][0], 616

    def _perform(self, event: Event) -> None:
        pearl = event.at[0], event.at[1] + 34
        if event.kind == "swap":
            self.face.punch()
        elif event.kind == "move":
            places = self.act.sight().places
            squash(self._cups[places.index(event.at)][2], 0.08)
        elif event.kind in ("flip", "pair"):
            self.effects.ripple(pearl, CREAM)
            self.effects.burst("spark", pearl, CREAM, 18 if event.kind == "pair" else 6)
        elif event.kind == "wrong":
            self.effects.dust(pearl)
