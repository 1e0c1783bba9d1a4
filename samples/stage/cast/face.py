"""A character's face."""

from footlight import Node2D, export

from .characters import HERO

EXPRESSIONS = ("idle", "happy", "angry", "hurt", "talking", "defeated", "surprised")


class Face(Node2D):
    """A round face around the node's origin."""

    FEET = 1.25

    character = export(HERO, convert=lambda value: value, changed="queue_redraw")
    radius = export(50.0, changed="queue_redraw")
    limbs = export(False)
    expression = export("idle")
    facing = export(0.0)
    talking = export(False)
    walk = export(0.0)

    @staticmethod
    def preload() -> None:
        """Loads the sheet of parts."""

    def react(self, expression: str, seconds: float = 0.4) -> None:
        """Shows an expression for a while."""

    def punch(self) -> None:
        """Throws the leading hand."""

    def _draw(self) -> None:
        self.draw_circle((0, 0), self.radius, self.character.skin)
        for side in (-0.35, 0.35):
            self.draw_circle((side * self.radius, 0), self.radius / 8, "#2b1b3d")
