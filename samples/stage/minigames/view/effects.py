"""Sparks, ripples and words in the air."""

from footlight import Color, CPUParticles2D, Gradient, Node2D, Settings, Tween

from ..rules.act import Point
from .props import CREAM, GOLD, caption, picture, prop, spring

_SHARES = (0.4, 0.7, 1.0)  # of a burst, at each quality


class Effects(Node2D):
    """Adds things that free themselves. With reduced flashing, bright ones start at most three times a second."""

    _flashed_at = -1.0

    def burst(self, name: str, at: Point, color: str, count: int = 12, *, speed: float = 320) -> CPUParticles2D:
        """Throws small pictures out from a point."""
        particles = CPUParticles2D(
            texture=picture(name),
            position=at,
            amount=max(round(count * _SHARES[Settings.of(self.tree).quality]), 1),
            one_shot=True,
            explosiveness=1.0,
            lifetime=0.7,
            direction=(0, -1),
            spread=180,
            gravity=(0, 500),
            initial_velocity_min=speed / 3,
            initial_velocity_max=speed,
            angular_velocity_min=-300,
            angular_velocity_max=300,
            scale_amount_min=0.6,
            scale_amount_max=1.1,
            color=color,
            visible=name != "spark" or self._may_flash(),
            color_ramp=Gradient(colors=[Color.WHITE, Color.WHITE, Color.WHITE, Color(1, 1, 1, 0)]),
        )
        particles.finished.connect(particles.queue_free)
        return self.add_child(particles)

    def ripple(self, at: Point, color: str) -> None:
        """Spreads a ring."""
        ring = prop(self, "ring", position=at, modulate=color, scale=(0.6, 0.6), visible=self._may_flash())
        tween = ring.create_tween().set_parallel().set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_OUT)
        tween.tween_property(ring, "scale", (1.9, 1.9), 0.4)
        tween.tween_property(ring, "modulate:a", 0.0, 0.4)
        tween.chain().tween_callback(ring.queue_free)

    def say(self, text: str, at: Point, color: str = GOLD) -> None:
        """Floats a word up."""
        label = caption(self, text, 30, color=color, outline=16, position=at, z_index=1)
        spring(label, "scale", (0.4, 0.4), (1, 1))
        tween = label.create_tween().set_parallel()
        tween.tween_property(label, "position:y", -56.0, 0.8).as_relative()
        tween.tween_property(label, "modulate:a", 0.0, 0.25).set_delay(0.55)
        tween.chain().tween_callback(label.queue_free)

    def dust(self, at: Point) -> None:
        """Raises a few puffs."""
        self.burst("puff", at, CREAM, 7, speed=170)

    def _may_flash(self) -> bool:
        now = self.tree.time
        if Settings.of(self.tree).reduced_flashing and 0 < now - self._flashed_at <= 1 / 3:
            return False
        self._flashed_at = now
        return True
