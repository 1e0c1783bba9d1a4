from footlight import Area2D, Signal, Vector2, export

from .ball import Ball


class CeilingFloor(Area2D):
    bounced = Signal[()]()

    _bounce_direction = export(1)

    def _on_area_entered(self, area):
        if isinstance(area, Ball):
            area.velocity = Vector2(area.velocity.x, abs(area.velocity.y) * self._bounce_direction)
            self.bounced.emit()
