"""The robot."""

from footlight import CharacterBody2D, Signal, export, move_toward


class Player(CharacterBody2D):
    coin_collected = Signal[()]()
    action_suffix = export("")

    def _physics_process(self, delta):
        keys, sprite = self.tree.input, self.get_node("Sprite2D")
        wanted = keys.get_axis("move_left", "move_right")
        jumps = self.is_on_floor() and keys.is_action_just_pressed("jump")
        fall = -720 if jumps else min(self.velocity.y + self.get_gravity().y * delta, 700)
        self.velocity = (move_toward(self.velocity.x, wanted * 300, 1800 * delta), fall)
        self.move_and_slide()
        if wanted:
            sprite.scale = (1 if wanted > 0 else -1, 1)
        if keys.is_action_just_pressed("shoot"):
            sprite.get_node("Gun").shoot(sprite.scale.x)
