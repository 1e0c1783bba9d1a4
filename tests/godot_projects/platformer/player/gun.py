"""Fires bullets."""

from footlight import Marker2D, load


class Gun(Marker2D):
    def shoot(self, direction):
        bullet = load("res://player/bullet.tscn").instantiate()
        bullet.top_level, bullet.position, bullet.linear_velocity = True, self.global_position, (850 * direction, 0)
        self.add_child(bullet)
