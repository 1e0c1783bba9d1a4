"""The ghosts, their shadows and their trails."""

import math

from footlight import (
    CanvasGroup,
    CPUParticles2D,
    Settings,
    Sprite2D,
    Texture2D,
    Tween,
    Vector2,
    child,
    clamp,
    load,
    remap,
)

from ..rules import layout
from ..rules.game import Rules
from ..rules.parts import Ghost
from . import sheet
from .part import Part


def platform_tilt(rules: Rules) -> float:
    """Radians that the platform's far edge is raised."""
    return remap(rules.platform.tilt_share, 0, 1, -0.05, 0.2)


def floor_height(rules: Rules, y: float) -> float:
    """How high the table is at a flat y."""
    ramp = clamp(remap(y, layout.RIDGE_FOOT, layout.HATCH_Y, 0, 1), 0, 1) * layout.RIDGE_HEIGHT
    return ramp + max(layout.HATCH_Y - y, 0) * math.tan(platform_tilt(rules))


class GhostSprite(Sprite2D):
    """One ghost's face and wobble."""

    def __init__(self, ghost: Ghost) -> None:
        cells = {"hframes": len(sheet.COLUMNS), "vframes": layout.GHOSTS, "region_rect": sheet.GHOSTS}
        look = {"texture": load(sheet.PATH, Texture2D), "region_enabled": True, **cells}
        super().__init__(name=ghost.name, offset=(0, -36), **look)
        self.shadow = Sprite2D(offset=(0, 34), frame_coords=(sheet.SHADOW, ghost.number), **look)
        self.ghost = ghost
        self.squash = 0.0
        self._bounce: Tween | None = None
        ghost.body_entered.connect(lambda _: self.wobble(min(self.ghost.linear_velocity.length() / 1500, 0.25)))

    def wobble(self, amount: float) -> None:
        """Squashes, and springs back."""
        if self._bounce:
            self._bounce.kill()
        self._bounce = self.create_tween().set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)
        self._bounce.tween_property(self, "squash", 0.0, 0.7).from_(amount)

    def follow(self, rules: Rules) -> None:
        """Takes the ghost's place, and the look that goes with what is happening to it."""
        ghost, time = self.ghost, self.tree.time + self.ghost.number * 1.37
        velocity, is_held = ghost.linear_velocity, rules.vacuum.held is ghost
        drawn_in = rules.vacuum.sucking and ghost.position.distance_to(rules.vacuum.mouth) < 170
        if ghost.trapped:
            mood = sheet.DIZZY
        elif is_held or drawn_in or velocity.length() > 600:
            mood = sheet.SCARED
        else:
            mood = sheet.BLINK if time % 3.3 < 0.2 else sheet.CALM
        self.frame_coords = (mood, ghost.number)
        self.position = self.shadow.position = ghost.position
        self.shadow.visible = ghost.y > layout.HATCH_Y
        self.shadow.elevation = floor_height(rules, ghost.y)
        self.elevation = self.shadow.elevation + 14 * is_held
        squash = self.squash + 0.03 * math.sin(time * 4.5)
        self.scale = Vector2(1 + squash, 1 - squash)
        self.skew = 0.12 * math.sin(time * 15) if is_held else clamp(-velocity.x / 1600, -0.3, 0.3)


class Ghosts(Part):
    """One sprite here, and one in the shadows' group, for each ghost."""

    shadows = child("%Shadows", CanvasGroup)
    trail = child("%Trail", CPUParticles2D)

    _shot: Ghost | None = None

    def _ready(self) -> None:
        self.sprites = [self.add_child(GhostSprite(ghost)) for ghost in self.rules.ghosts]
        for sprite in self.sprites:
            self.shadows.add_child(sprite.shadow)
            sprite.follow(self.rules)
        self.rules.ghost_caught.connect(lambda ghost: self.sprites[ghost.number].wobble(0.35))
        self.rules.ghost_kicked.connect(self._on_kicked)

    def _physics_process(self, delta: float) -> None:
        for sprite in self.sprites:
            sprite.follow(self.rules)
        if self._shot is not None:
            self.trail.position = self._shot.position
            self.trail.emitting = self._shot.linear_velocity.length() > 500
            self._shot = self._shot if self.trail.emitting else None

    def _on_kicked(self, ghost: Ghost) -> None:
        self._shot = ghost
        self.trail.amount = 24 if Settings.of(self.tree).quality == Settings.QUALITY_LOW else 70
        self.sprites[ghost.number].wobble(-0.4)
