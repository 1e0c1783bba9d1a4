"""The goal."""

from footlight import Area2D


class Princess(Area2D):
    def _on_body_entered(self, body):
        if body.name == "Player":
            self.get_node("../WinText").show()
