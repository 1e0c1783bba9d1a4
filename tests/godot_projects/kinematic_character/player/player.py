"""The square hero."""

from footlight import CharacterBody2D, move_toward


class Player(CharacterBody2D):
    def _physics_process(self, delta):
        keys = self.tree.input
        pace = move_toward(self.velocity.x, keys.get_axis("move_left", "move_right") * 160, 1500 * delta)
        fall = self.velocity.y + self.get_gravity().y * delta
        self.velocity = (pace, -210 if self.is_on_floor() and keys.is_action_just_pressed("jump") else fall)
        self.move_and_slide()
