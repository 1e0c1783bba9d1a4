"""Cars lap a Curve2D as PathFollow2D nodes, and take the new line when you drag its points."""

from footlight import (
    Curve2D,
    InputEvent,
    InputEventMouseMotion,
    Label,
    MouseButton,
    Node2D,
    Path2D,
    PathFollow2D,
    Sprite2D,
    Vector2,
    load,
)

CORNERS = [(190, 170), (520, 130), (680, 330), (930, 140), (1140, 290), (1030, 570), (620, 560), (420, 400), (170, 520)]
PAINTS = ["#ff5d5d", "#ffd45e", "#5ec8ff", "#c792ea", "#ffffff", "#ff9d4d"]


class Main(Node2D):
    def _ready(self) -> None:
        self.tree.root.clear_color = "#3f9b62"
        self.corners, self.curve = [Vector2(*corner) for corner in CORNERS], Curve2D()
        self.shape_track()
        path = self.add_child(Path2D(curve=self.curve))
        self.cars = [
            path.add_child(PathFollow2D(progress_ratio=number / 6, v_offset=19 if number % 2 else -19))
            for number in range(6)
        ]
        for car, paint in zip(self.cars, PAINTS, strict=True):
            car.add_child(Sprite2D(texture=load("art/car.svg"), modulate=paint))
        hint = self.add_child(Label(text="Drag the yellow points to reshape the track", position=(24, 676)))
        hint.add_theme_font_size_override("font_size", 22)

    def shape_track(self) -> None:
        self.curve.clear_points()
        for index in range(-len(self.corners), 1):  # once round, and the first again
            handle = (self.corners[index + 1] - self.corners[(index - 1) % len(self.corners)]) / 4.5
            self.curve.add_point(self.corners[index], -handle, handle)
        self.queue_redraw()

    def _unhandled_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseMotion) and self.tree.input.is_mouse_button_pressed(MouseButton.LEFT):
            nearest = min(self.corners, key=event.position.distance_to)
            self.corners[self.corners.index(nearest)] = event.position
            self.shape_track()

    def _process(self, delta: float) -> None:
        for number, car in enumerate(self.cars):
            car.progress += (300 if number % 2 else 360) * delta

    def _draw(self) -> None:
        for x in range(0, 1280, 160):
            self.draw_rect((x, 0, 80, 720), "#ffffff0a")
        for seed in range(110):
            spot = Vector2(seed * 791 % 1280, seed * seed * 37 % 660)
            if self.curve.get_closest_point(spot).distance_to(spot) > 100:
                for shift, radius, color in ((6, 26, "#00000028"), (0, 26, "#1f6f4c"), (-5, 17, "#2f8a57")):
                    self.draw_circle(spot + Vector2(shift, shift), radius - seed % 7, color, antialiased=True)
        line = self.curve.get_baked_points()
        marks = [self.curve.sample_baked(self.curve.get_baked_length() * step / 140) for step in range(140)]
        self.draw_polyline(line, "#e3cf9a", 128, True)
        self.draw_polyline(line, "#fff6ee", 100, True)
        self.draw_polyline(line, "#353a4d", 88, True)
        self.draw_multiline(marks, "#ffffff90", 3, True)
        for corner in self.corners:
            self.draw_circle(corner, 9, "#ffd45e", antialiased=True)
