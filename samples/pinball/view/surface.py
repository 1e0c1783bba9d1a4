"""The playfield's shader, and the lamps set into the table."""

import numpy as np

from footlight import Color, MultiSprite2D, Settings, ShaderMaterial, Sprite2D, child, move_toward

from ..rules import layout
from ..rules.fan import SCATTER_TICKS
from .part import AMBER, CYAN, LIME, PINK, Part

_RING = 16
_CHEVRONS = np.array([26, 50, 74])


class Surface(Part):
    """Keeps the table's lights in step with the fan, the vacuum and the hatches."""

    playfield = child("Playfield", Sprite2D)
    inserts = child("Inserts", MultiSprite2D)

    _jet = _sight = 0.0
    _mood = Color(0.45, 0.35, 1.0)

    def _ready(self) -> None:
        self._open = np.zeros(len(layout.HATCH_XS))
        self._holes = np.zeros(layout.HOLE_COUNT)
        self._ring = np.arange(_RING) * 2 * np.pi / _RING
        ring = np.stack([np.cos(self._ring), np.sin(self._ring)], axis=1) * 124 + (0, -235)
        chevrons = [(x, layout.RIDGE_FOOT - back) for x in layout.HATCH_XS for back in _CHEVRONS]
        counts = (layout.HOLE_COUNT, _RING, len(chevrons))
        self.inserts.positions = np.concatenate([layout.HOLES, ring, chevrons])
        self.inserts.scales = np.repeat([(1.3, 1.3), (0.55, 0.55), (2.2, 0.9)], counts, axis=0)
        self.inserts.colors = np.repeat([(*CYAN, 0), (*PINK, 0), (*LIME, 0)], counts, axis=0)
        self.inserts.colors[layout.HOLE_COUNT : layout.HOLE_COUNT + _RING : 2, :3] = AMBER
        self.inserts.elevations = np.concatenate(
            [np.zeros(sum(counts[:2])), np.tile(_CHEVRONS / 93 * layout.RIDGE_HEIGHT, 3)]
        )

    def _process(self, delta: float) -> None:
        rules = self.rules
        fan, vacuum = rules.fan, rules.vacuum
        self._jet = move_toward(self._jet, float(fan.blower.enabled), 6 * delta)
        self._sight = move_toward(self._sight, float(vacuum.held is not None), 8 * delta)
        self._open += np.clip([hatch.is_open for hatch in rules.hatches] - self._open, -7 * delta, 7 * delta)
        self._mood = self._mood.lerp((0.2, 1.0, 0.3) if rules.boss_is_up else (0.45, 0.35, 1.0), min(delta, 1.0))
        values = {
            "hole": fan.blower.hole,
            "mouth": vacuum.mouth,
            "heading": vacuum.heading,
            "hatches": tuple(self._open),
            "jet": self._jet,
            "sight": self._sight,
            "gust": (fan.cycle + 1) / (SCATTER_TICKS + 1) if fan.scatter.enabled else 0.0,
            "mood": self._mood,
            "fine_fog": Settings.of(self.tree).quality == Settings.QUALITY_HIGH,
        }
        assert isinstance(self.playfield.material, ShaderMaterial)
        for name, value in values.items():
            self.playfield.material.set_shader_parameter(name, value)

        self._holes = np.maximum(self._holes - 3 * delta, 0.0)
        self._holes[fan.open_hole] = 1.0
        ring = 0.2 + 0.8 * np.cos(self._ring - self.turns(1.2 if vacuum.sucking else 0.3)) ** 8
        chevrons = self._open[:, None] * (0.55 + 0.45 * np.sin(self.turns(4) - _CHEVRONS / 16))
        self.inserts.colors[:, 3] = np.concatenate([self._holes, ring, chevrons.ravel()])
