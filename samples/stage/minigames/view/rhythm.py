"""Four drums, and notes that fall to them down beams of light."""

from typing import ClassVar

from ..rules.act import Event
from ..rules.rhythm import DRUMS, FALL_TICKS, LANES, Score
from .props import CREAM, SIDE_COLORS, picture, prop, squash
from .routine import Routine

_TOP, _SKIN = 90, DRUMS[0][1] - 28


class RhythmRoutine(Routine[Score]):
    """The game keeps its own beat, and the player's strokes are the tune."""

    sound_of: ClassVar = {"wrong": "miss"}
    music = None
    in_the_wings = tuple(f"note_{side}" for side in LANES)
    mark = (310, 630)

    def _set_up(self, sight: Score) -> None:
        self._drums = []
        for side, (x, y) in zip(LANES, DRUMS, strict=True):
            self.stand((x, y + 52), 108, 100)  # for its shadow: the drum's colour must hold in any light
            beam = {"position": (x, (_TOP + _SKIN) / 2), "scale": (1, (_SKIN - _TOP) / 120)}
            prop(self.stage.props, "lane", modulate=SIDE_COLORS[side], **beam)
            self._drums.append(prop(self.stage.props, f"drum_{side}", position=(x, y + 52), offset=(0, -52)))
            prop(self.stage.props, "ring", position=(x, _SKIN), scale=(0.76, 0.76), modulate=SIDE_COLORS[side])
        self._notes = [prop(self.stage.props, "note_up", physics_interpolation_mode=2) for _ in range(10)]

    def _show(self, sight: Score) -> None:
        notes = sight.notes if self.act.ticks and self.act.won is None else ()
        for sprite in self._notes[len(notes) :]:
            sprite.visible = False
        for sprite, (lane, due) in zip(self._notes, notes, strict=False):
            size = min((FALL_TICKS - due + 1) / 10, 1)
            sprite.visible, sprite.texture, sprite.scale = True, picture(f"note_{LANES[lane]}"), (size, size)
            sprite.position = DRUMS[lane][0], _SKIN - (_SKIN - _TOP) * due / FALL_TICKS

    def _perform(self, event: Event) -> None:
        skin = event.at[0], _SKIN
        if event.kind == "beat":
            self.sounds.play("beat", speed=(1.0, 1.5)[event.which % 2], volume_db=-4 * (event.which % 2))
            squash(self.body, 0.12)
        elif event.kind in ("flip", "pair"):
            color = SIDE_COLORS[LANES[event.which]]
            self.play(f"note_{event.which + 1}", event.at)
            self.focus.position = event.at[0], event.at[1] + 52
            self.face.punch()
            squash(self._drums[event.which])
            self.effects.ripple(skin, color)
            self.effects.burst("quaver", skin, color, 5)
        elif event.kind == "perfect":
            self.effects.burst("spark", skin, CREAM, 8, speed=420)
        elif event.kind == "wrong":
            squash(self._drums[event.which], -0.15)
            self.effects.dust(skin)
