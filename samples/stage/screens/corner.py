"""One player's part of the HUD."""

from footlight import Color, Control, Label, child, export

from ..cast import Face
from ..rules.player import FULL_METER, Player
from ..rules.specials import SPECIALS
from ..view.bits import GOLD, GREEN, RED
from .gauge import Gauge


class Corner(Control):
    """Health, and the companion's meter. A `mirrored` one is for the right side."""

    mirrored = export(False)

    face = child("Face", Face)
    companion = child("Companion", Face)
    health = child("Health", Gauge)
    meter = child("Meter", Gauge)
    special = child("Special", Label)

    def _ready(self) -> None:
        if self.mirrored:
            self.health.mirrored = self.meter.mirrored = True
            self.special.horizontal_alignment = 2
            for face in (self.face, self.companion):
                face.x, face.facing = self.size.x - face.x, -face.facing
            for control in (self.health, self.meter, self.special):
                control.position = self.size.x - control.position.x - control.size.x, control.position.y

    def caption(self, player: Player) -> str:
        """What it says when the meter is full."""
        return f"{self.tree.input.get_action_prompt(player.actions['special'])}: {SPECIALS[player.companion.key].name}!"

    def follow(self, player: Player) -> None:
        """Shows a player as it is now."""
        body, is_full = player.body, player.meter >= FULL_METER
        share = body.health / body.full
        if (self.face.character, self.companion.character) != (body.who, player.companion):
            self.face.character, self.companion.character = body.who, player.companion
            self.meter.color = Color(player.companion.color)
        if share != self.health.share:
            if share < self.health.share:
                self.face.react("hurt")
            self.health.share, self.health.color = share, GREEN if share > 0.5 else GOLD if share > 0.25 else RED
            self.face.expression = "idle" if share > 0.25 else "surprised" if share else "defeated"
        if player.meter / FULL_METER != self.meter.share:
            self.meter.share, self.companion.expression = player.meter / FULL_METER, "happy" if is_full else "idle"
            self.special.text = self.caption(player) if is_full else ""
