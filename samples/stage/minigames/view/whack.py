"""Hecklers and fans who look out of trapdoors, and a mallet."""

from typing import ClassVar

from footlight import Node2D, move_toward

from ...cast import CHARACTERS, Face
from ..rules.act import Event
from ..rules.whack import TRAPS, Traps
from .props import GOLD, PINK, prop, spring, squash
from .routine import Routine

_HECKLERS = [each for each in CHARACTERS if each.role == "enemy"][::7]
_FANS = [each for each in CHARACTERS if each.role == "folk"][3::7]
_RAISED = -0.2  # the mallet's angle


class Trapdoor(Node2D):
    """A hole about the node's origin, and whoever is in it."""

    height = 0.0
    _linger = 0

    def _ready(self) -> None:
        self._hole = prop(self, "trap")
        self._guest = self.add_child(Node2D(y=14, scale=(1, 0)))
        self.face = self._guest.add_child(Face(radius=42, y=-42))
        self._tomato = prop(self._guest, "tomato", position=(46, -30))
        self._hearts = self._guest.add_child(Node2D())
        for side in (-1, 1):
            prop(self._hearts, "heart", position=(side * 46, -70), rotation=side * 0.4, scale=(1.15, 1.15))
        prop(self, "trap_lip")

    def admit(self, number: int, friend: bool) -> None:
        """Changes the guest."""
        company = _FANS if friend else _HECKLERS
        self.face.character, self.face.expression = company[number % len(company)], "happy" if friend else "angry"
        self._tomato.visible, self._hearts.visible, self._linger = not friend, friend, 0

    def strike(self) -> None:
        """Flattens the guest, who stays a moment."""
        self.face.expression, self._linger = "hurt", 20
        squash(self.face, 0.5)

    def lift(self, up: bool) -> None:
        """Moves the guest a little further up or down."""
        self._linger -= 1
        self.height = move_toward(self.height, up or self._linger > 0, 1 / 7)
        self._guest.visible = self.height > 0
        self._guest.scale = 0.7 + 0.3 * self.height, self.height * (2.6 - 1.6 * self.height)


class WhackRoutine(Routine[Traps]):
    """The middle spot follows the mallet."""

    sound_of: ClassVar = {
        "flip": "whack",
        "pair": "whack",
        "move": "focus",
        "rise": "pop",
        "duck": "slide",
        "thud": "drop",
        "wrong": "wrong",
    }

    def _set_up(self, sight: Traps) -> None:
        self._traps = [self.stand((x, y + 40), 80, 50).add_child(Trapdoor(y=-10)) for x, y in TRAPS]
        for trap in self._traps:
            trap.modulate = 1.35, 1.35, 1.35  # Faces outside the spots must be told apart too.
        self._ring = prop(self.stage.props, "ring", scale=(1.7, 0.62), modulate=GOLD)
        self._mallet = prop(self.stage.props, "mallet", offset=(0, -52), rotation=_RAISED, position=TRAPS[0])

    def _show(self, sight: Traps) -> None:
        up = {face.trap for face in sight.faces if self.act.won is None}
        for index, trap in enumerate(self._traps):
            trap.lift(index in up)
        x, y = TRAPS[sight.cursor]
        self.focus.position = self._ring.position = x, y + 30
        self._ring.visible = not self._traps[sight.cursor].height
        self._mallet.position = self._mallet.position.lerp((x + 86, y - 20), 0.5)
        self._mallet.modulate = "#8a80a0" if sight.stuck and self.act.won is None else "white"

    def _perform(self, event: Event) -> None:
        trap, (x, y) = self._traps[event.which], event.at
        if event.kind == "rise":
            face = self.act.sight().faces[-1]
            trap.admit(face.since // 7, face.friend)
        elif event.kind in ("flip", "pair", "wrong", "thud"):
            self._mallet.position = x + 86, y - 20
            self._mallet.create_tween().tween_property(self._mallet, "rotation", _RAISED, 0.22).from_(-1.6)
            self.face.punch()
            if event.kind == "thud":
                self.effects.dust((x, y + 20))
                spring(trap, "rotation", 0.08, 0.0)
            else:
                trap.strike()
                self.effects.burst("spark", (x, y - 30), PINK if event.kind == "wrong" else GOLD, 12, speed=400)
