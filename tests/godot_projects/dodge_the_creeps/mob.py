from footlight import RigidBody2D


class Mob(RigidBody2D):
    def _ready(self):
        look = self.get_node("AnimatedSprite2D")
        kinds = look.sprite_frames.get_animation_names()
        look.play(kinds[self.tree.rng("looks").randi_range(0, len(kinds) - 1)])

    def _on_VisibilityNotifier2D_screen_exited(self):
        self.queue_free()
