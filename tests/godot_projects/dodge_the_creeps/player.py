from footlight import AnimatedSprite2D, Area2D, Signal, child, export


class Player(Area2D):
    hit = Signal[()]()

    speed = export(400.0)
    look = child("AnimatedSprite2D", AnimatedSprite2D)

    def _ready(self):
        self.leave()

    def _process(self, delta):
        way = self.tree.input.get_vector("move_left", "move_right", "move_up", "move_down")
        self.position = (self.position + way * self.speed * delta).clamp((0, 0), self.get_viewport_rect().size)
        if way.length():
            self.look.play("right" if way.x else "up")
            self.look.flip_h, self.look.flip_v = way.x < 0, not way.x and way.y > 0
        else:
            self.look.stop()

    def enter(self, at):
        self.position, self.visible, self.get_node("CollisionShape2D").disabled = at, True, False

    def leave(self):
        self.hide()
        self.get_node("CollisionShape2D").set_deferred("disabled", True)

    def _on_body_entered(self, body):
        if self.visible:
            self.leave()
            self.hit.emit()
