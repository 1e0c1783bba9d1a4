"""Two sub-viewports and a map show one shared world, each through its own camera."""

from footlight import Camera2D, Label, Node2D, Sprite2D, SubViewport, SubViewportContainer, Vector2, load

SIZE, PINE = Vector2(1800, 1200), load("art/pine.svg")


class Park(Node2D):
    def _draw(self) -> None:
        self.draw_rect(((0, 0), SIZE), "#58b368")
        self.draw_ellipse(SIZE / 2, 520, 300, "#e3cf9a", False, 130, True)
        self.draw_ellipse(SIZE / 2, 330, 150, "#3fa9d9", antialiased=True)
        self.draw_ellipse(SIZE / 2, 270, 105, "#3293c9", antialiased=True)
        rng = self.tree.rng("park")
        spots = [Vector2(rng.randf(), rng.randf()) * SIZE for _ in range(300)]
        spots = [spot for spot in spots if ((spot - SIZE / 2 - Vector2(0, 50)) / (640, 440)).length() > 1]
        for spot in spots:
            self.draw_ellipse(spot, 34, 12, "#00000030")
        for spot in sorted(spots, key=lambda spot: spot.y):
            self.draw_texture_rect(PINE, (spot - Vector2(35, 126), (70, 126)), False)


class Car(Sprite2D):
    """Circles the lake until its driver steers."""

    keys = ("", "")
    driven = False

    def _process(self, delta: float) -> None:
        steer = self.tree.input.get_axis(*self.keys)
        self.driven |= bool(steer)
        if not self.driven:
            ahead = Vector2.from_angle(((self.position - SIZE / 2) / (520, 300)).angle() + 0.25)
            self.look_at(SIZE / 2 + ahead * (520, 300))
        self.rotation += 3 * steer * delta
        self.position = (self.position + Vector2.from_angle(self.rotation) * 240 * delta).clamp((0, 0), SIZE)


class Main(Node2D):
    def _ready(self) -> None:
        self.tree.root.clear_color = "#12141f"
        views = []
        for x, y, width, height in ((8, 8, 628, 650), (644, 8, 628, 650), (514, 488, 252, 170)):
            frame = self.add_child(SubViewportContainer(position=(x, y), size=(width, height), stretch=True))
            views.append(frame.add_child(SubViewport(clear_color="#12141f")))
            views[-1].world_2d = views[0].world_2d
        park = views[0].add_child(Park())
        park.add_child(Camera2D(custom_viewport=views[2], position=SIZE / 2, zoom=(0.133, 0.133)))

        drivers = [("#ff5d5d", (380, 600), "A", "D"), ("#ffd45e", (1420, 600), "LEFT", "RIGHT")]
        for view, (paint, start, left, right) in zip(views, drivers, strict=False):
            for key in (left, right):
                self.tree.input.bind(key, f"key:{key}")
            car = park.add_child(Car(texture=load("art/car.svg"), modulate=paint, position=start, scale=(1.4, 1.4)))
            car.keys = (left, right)
            limits = {"limit_left": 0, "limit_top": 0, "limit_right": SIZE.x, "limit_bottom": SIZE.y}
            car.add_child(Camera2D(custom_viewport=view, position_smoothing_enabled=True, **limits))
            hint = Label(
                text=f"{left.title()} and {right.title()}: steer", position=(view.get_parent().position.x + 16, 674)
            )
            self.add_child(hint).add_theme_font_size_override("font_size", 22)
