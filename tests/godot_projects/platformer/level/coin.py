"""Is picked up by the player."""

from footlight import Area2D


class Coin(Area2D):
    def _on_body_entered(self, body):
        self.get_node("AnimationPlayer").play("picked")
        body.coin_collected.emit()
