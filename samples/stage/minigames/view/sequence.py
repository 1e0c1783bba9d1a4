"""Four bells in arches, which the middle spot picks out one by one."""

from typing import ClassVar

from ..rules.act import Event
from ..rules.sequence import BELLS, SIDES, Peal
from .props import CREAM, GOLD, SIDE_COLORS, caption, prop, spring
from .routine import Routine


class SequenceRoutine(Routine[Peal]):
    """A row of stars counts the notes, and gives none of them away."""

    sound_of: ClassVar = {"wrong": "wrong", "turn": "tick"}
    music = None
    mark = (290, 640)

    def _set_up(self, sight: Peal) -> None:
        self._bells = []
        for side, (x, y) in zip(SIDES, BELLS, strict=True):
            stand = self.stand((x, y + 62), 70, 90)
            prop(stand, "arch", y=-68)
            self._bells.append(prop(self.stage.props, f"bell_{side}", position=(x, y - 56), offset=(0, 48)))
        self._words = caption(self.stage.props, "", 42, outline=22, position=(690, 205))
        self._stars = [prop(self.stage.props, "star", y=268, scale=(0.7, 0.7)) for _ in range(9)]
        self._shown: tuple[Peal, bool] | None = None

    def _show(self, sight: Peal) -> None:
        playing = self.act.ticks > 0 and self.act.won is None
        if (sight, playing) != self._shown:
            self._shown = sight, playing
            self._words.text = "" if not playing else "Your turn!" if sight.answering else "Listen..."
            for index, star in enumerate(self._stars):
                star.visible, star.x = playing and index < sight.length, 690 + 48 * (index - (sight.length - 1) / 2)
                star.modulate = "white" if index < sight.done else "#4a3f70"

    def _perform(self, event: Event) -> None:
        if event.kind == "turn":
            spring(self._words, "scale", (1.5, 1.5), (1, 1))
        elif event.kind in ("ring", "flip", "pair"):
            color, bell = SIDE_COLORS[SIDES[event.which]], self._bells[event.which]
            self.play(f"note_{event.which + 1}", event.at)
            self.focus.position = event.at[0], event.at[1] + 62
            spring(bell, "rotation", 0.7, 0.0, 1.4)
            spring(bell, "scale", (1.45, 1.45), (1, 1), 1.2)
            self.effects.ripple(event.at, CREAM)
            self.effects.burst("quaver", event.at, color, 7)
            if event.kind != "ring":
                self.face.punch()
            if event.kind == "pair":
                self.effects.burst("spark", (690, 268), GOLD, 20)
        elif event.kind == "wrong":
            spring(self._bells[event.which], "scale", (1.2, 0.6), (1, 1))
            self.effects.dust(event.at)
