"""Walks to and fro, and turns at walls and drops."""

from footlight import CharacterBody2D


class Enemy(CharacterBody2D):
    pace = 22

    def _physics_process(self, delta):
        ahead = self.get_node("FloorDetectorRight" if self.pace > 0 else "FloorDetectorLeft")
        if self.is_on_wall() or (self.is_on_floor() and not ahead.is_colliding()):
            self.pace = -self.pace
        self.velocity = (self.pace, self.velocity.y + self.get_gravity().y * delta)
        self.move_and_slide()

    def destroy(self):
        self.pace = 0
        self.get_node("AnimationPlayer").play("destroy")
