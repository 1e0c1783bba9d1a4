"""Drops a ball wherever the player clicks."""

from footlight import InputEventMouseButton, Node2D, load


class BallFactory(Node2D):
    def _unhandled_input(self, event):
        if isinstance(event, InputEventMouseButton) and event.pressed:
            ball = load("res://ball.tscn").instantiate()
            ball.position = self.get_global_mouse_position()
            self.add_child(ball)
