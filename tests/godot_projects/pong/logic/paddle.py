from footlight import Area2D, Signal, Vector2, clamp

from .ball import Ball

SPEED = 300.0


class Paddle(Area2D):
    returned = Signal[()]()

    def _physics_process(self, delta):
        side = self.name.lower()
        push = self.tree.input.get_axis(f"{side}_move_up", f"{side}_move_down")
        self.y = clamp(self.y + push * SPEED * delta, 16, 384)

    def _on_area_entered(self, area):
        if isinstance(area, Ball):
            heading = Vector2(1 if self.name == "Left" else -1, self.tree.rng("spin").randf_range(-0.9, 0.9))
            area.velocity = heading.normalized() * area.velocity.length() * 1.03
            self.returned.emit()
