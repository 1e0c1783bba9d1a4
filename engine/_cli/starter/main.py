"""Fly a comet to each star before it fades. Save this file while the game runs, and it starts again."""

from footlight import AudioStreamPlayer, ColorRect, Label, Line2D, Node2D, Polygon2D, Vector2, child, export

SCALE = (0, 2, 4, 7, 9, 12)  # semitones: each star in a row rings a note higher


class Main(Node2D):
    """The whole game. The scene can set its exports, and F12 edits them as it runs."""

    thrust = export(2200.0, range=(0.0, 10_000.0))  # pixels a second, each second
    drag = export(2.5, range=(0.0, 20.0))
    star_seconds = export(4.0, range=(0.5, 60.0))  # how long the first star of a row lasts

    night = child("Night", ColorRect)
    star = child("Star", Polygon2D)
    comet = child("Comet", Node2D)
    tail = child("Tail", Line2D)
    label = child("Score", Label)
    chime = child("Chime", AudioStreamPlayer)

    def _ready(self) -> None:
        self.velocity = Vector2.ZERO
        self.score = self.best = 0
        self.light = 1.0  # what is left of the star

    def _process(self, delta: float) -> None:
        self.fly(delta)
        if self.score:
            self.light -= delta * (1 + self.score / 10) / self.star_seconds
        if self.comet.position.distance_to(self.star.position) < 44:
            self.catch()
        elif self.light <= 0:
            self.score = 0
            self.next_star()
        self.star.rotation += delta
        self.star.scale = Vector2.ONE * (0.3 + self.light)
        self.night.set_instance_shader_parameter("comet", self.comet.position)
        self.night.set_instance_shader_parameter("star", (*self.star.position, self.light))

    def fly(self, delta: float) -> None:
        push = self.tree.input.get_vector("left", "right", "up", "down")
        self.velocity += (push * self.thrust - self.velocity * self.drag) * delta
        wanted = self.comet.position + self.velocity * delta
        self.comet.position = x, y = wanted.clamp((16, 16), (1264, 704))
        self.velocity *= (1 if x == wanted.x else -1, 1 if y == wanted.y else -1)  # bounce off the edges
        self.tail.points = (*self.tail.points[-30:], self.comet.position)

    def catch(self) -> None:
        self.chime.pitch_scale = 2 ** (SCALE[self.score % len(SCALE)] / 12)
        self.chime.play()
        self.score += 1
        self.best = max(self.best, self.score)
        self.next_star()

    def next_star(self) -> None:
        self.label.text = f"{self.score} in a row   ·   best {self.best}"
        self.light = 1.0
        rng = self.tree.rng("stars")
        while self.star.position.distance_to(self.comet.position) < 250:
            self.star.position = (rng.randf_range(80, 1200), rng.randf_range(120, 540))
