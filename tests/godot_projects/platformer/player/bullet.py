"""Destroys the enemy that it hits."""

from footlight import RigidBody2D


class Bullet(RigidBody2D):
    def destroy(self):
        self.get_node("AnimationPlayer").play("destroy")

    def _on_body_entered(self, body):
        if hasattr(body, "destroy"):
            body.destroy()
