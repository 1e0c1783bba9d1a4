from footlight import Area2D, Signal, Vector2

SERVE_SPEED = 240.0


class Ball(Area2D):
    served = Signal[()]()

    def _ready(self):
        self.spot = self.position
        self.serve()

    def _physics_process(self, delta):
        self.position += self.velocity * delta

    def serve(self):
        self.position, self.velocity = self.spot, Vector2.LEFT * SERVE_SPEED
        self.reset_physics_interpolation()
        self.served.emit()
