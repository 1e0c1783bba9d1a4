from logic.ball import Ball

from footlight import Area2D


class Wall(Area2D):
    def _on_wall_area_entered(self, area):
        if isinstance(area, Ball):
            area.serve()
