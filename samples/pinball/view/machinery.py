"""The cabinet's moving parts: nozzle, doors, platform, pumpkin and boss."""

import math

from footlight import CPUParticles2D, Node2D, PerspectivePlane, Sprite2D, Tween, Vector2, child, move_toward

from ..rules import layout
from ..rules.far_end import Hatch
from ..rules.parts import Ghost
from . import camera
from .ghosts import platform_tilt
from .part import Part


class Machinery(Part):
    """Moves each sprite as its part of the rules moves."""

    plane = child("..", PerspectivePlane)
    nozzle = child("Nozzle", Sprite2D)
    doors = child("Gates/Doors", Node2D)
    pumpkin = child("Pumpkin", Sprite2D)
    boss = child("Boss", Sprite2D)
    platform = child("%Platform", Sprite2D)
    puff = child("%Puff", CPUParticles2D)
    burst = child("%Burst", CPUParticles2D)

    recoil = hurt = 0.0
    _risen = 0.0

    def _ready(self) -> None:
        # The frames were rendered in screen pixels, so the plane's own scale is taken out.
        area, depth_scale = camera.NOZZLE_AREA, self.plane.get_scale_at(layout.PIVOT)
        units = area.size.x / self.nozzle.get_rect().size.x
        self.nozzle.scale = Vector2.ONE * units / depth_scale
        self.nozzle.offset = (area.get_center() - self.plane.project(layout.PIVOT)) / units
        self.rules.ghost_caught.connect(self._puff_at)
        self.rules.ghost_kicked.connect(self._on_kicked)
        self.rules.ghost_trapped.connect(self._on_trapped)
        self.rules.boss_hit.connect(lambda: self.create_tween().tween_property(self, "hurt", 0.0, 0.7).from_(1.0))

    def _process(self, delta: float) -> None:
        rules = self.rules
        self.nozzle.frame = camera.nozzle_frame(rules.vacuum.angle)
        self.nozzle.position = layout.PIVOT - rules.vacuum.heading * self.recoil
        self.platform.tilt = platform_tilt(rules)
        for door, hatch in zip(self.doors.get_children(), rules.hatches, strict=True):
            height = door.get("scale").y
            if height != (wanted := 0.0 if hatch.is_open else 1.0):
                door.set("scale", (1, move_toward(height, wanted, 9 * delta)))
        self._move_boss(delta)

    def _physics_process(self, delta: float) -> None:
        blocker = self.rules.blocker
        self.pumpkin.position, self.pumpkin.scale = blocker.position, Vector2(blocker.raised**0.4, blocker.raised)
        self.pumpkin.rotation = 0.12 * math.sin(blocker.swing * 9)

    def _move_boss(self, delta: float) -> None:
        self._risen = move_toward(self._risen, float(self.rules.boss_is_up or self.hurt > 0), 1.2 * delta)
        self.boss.visible = self._risen > 0
        if self.boss.visible:
            time = self.tree.time
            risen = Tween.interpolate_value(0.0, 1.0, self._risen, 1.0, Tween.TRANS_BACK, Tween.EASE_OUT)
            self.boss.frame = int(self.hurt > 0)
            self.boss.x = 70 * math.sin(time * 0.9) + 14 * self.hurt * math.sin(self.turns(7))
            self.boss.scale = Vector2(1 + 0.15 * self.hurt, risen * (1 + 0.025 * math.sin(time * 3) - 0.15 * self.hurt))
            self.boss.modulate = (1, 1 - 0.55 * self.hurt, 1 - 0.4 * self.hurt)

    def _puff_at(self, ghost: Ghost) -> None:
        self.puff.position = ghost.position
        self.puff.restart()

    def _on_kicked(self, ghost: Ghost) -> None:
        self._puff_at(ghost)
        spring = self.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
        spring.tween_property(self, "recoil", 0.0, 0.3).from_(16.0)

    def _on_trapped(self, hatch: Hatch, points: int) -> None:
        self.burst.position = hatch.position
        self.burst.restart()
