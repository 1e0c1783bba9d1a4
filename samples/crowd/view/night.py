"""The dark, and the lights in it."""

import math

from footlight import ShaderMaterial, Vector2

from .part import Part

_COLORS = ("#7f82b4", "#7088c8", "#9c7aa4")  # of each stage


class Night(Part):
    """Moves the lights of crowd_night.glsl."""

    fire = (0.0, 0.0, 0.0, 0.0)  # x, y, 1 / reach, and energy
    _flash = (0.0, 0.0, 0.0)
    _energy = 0.0

    def flash(self, at: Vector2, energy: float, reach: float) -> None:
        """Lights a place for a moment."""
        if energy > self._energy:
            self._flash, self._energy = (at.x, at.y, 1 / reach), energy

    def _process(self, delta: float) -> None:
        assert isinstance(self.material, ShaderMaterial)
        rules, give = self.rules, self.material.set_shader_parameter
        self._energy *= math.exp(-13 * delta)
        give("night", _COLORS[rules.stage_number])
        give("torch", (*rules.position + rules.aim * 110, 1 / 480, 0.9))
        give("flash", (*self._flash, self._energy))
        give("fire", self.fire)
