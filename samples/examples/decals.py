"""Five kinds of mark on one DecalLayer, each ageing through a shader of its own."""

from footlight import DecalLayer, InputEvent, InputEventMouseButton, Label, Node2D
from footlight.scenes import BLOOD, CHAR, CHIP, OIL, SCORCH

KINDS = [(BLOOD, 62), (OIL, 50), (SCORCH, 76), (CHAR, 60), (CHIP, 26)]
AGES = {"10 minutes": 600, "4 minutes": 240, "90 seconds": 90, "30 seconds": 30, "8 seconds": 8, "new": 0}


class Main(Node2D):
    def _ready(self) -> None:
        self.floor, self.clicks = self.add_child(DecalLayer()), 0
        older = 600
        for column, (caption, age) in enumerate(AGES.items()):
            self.floor.age(older - age)
            older, x = age, 1140 - column * 200
            self._say(caption, (x - 50, 14))
            for row, (kind, radius) in enumerate(KINDS):
                self.floor.stamp(kind, at=(x, 120 + row * 124), radius=radius)
        self._say("Click: leave the next kind of mark    Hold Space: let time fly", (24, 676))

    def _say(self, text: str, at: tuple[float, float]) -> None:
        self.add_child(Label(text=text, position=at, modulate="#1c2b33")).add_theme_font_size_override("font_size", 22)

    def _draw(self) -> None:
        self.draw_rect((0, 0, 1280, 720), "#a9a796")
        for tile in range(20 * 12):
            row, column = divmod(tile, 20)
            self.draw_rect((column * 64 + 1, row * 64 + 1, 62, 62), "#e6dfc8" if (row + column) % 2 else "#c3d6c8")

    def _process(self, delta: float) -> None:
        if self.tree.input.is_action_pressed("ui_accept"):
            self.floor.age(60 * delta)

    def _unhandled_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton) and event.pressed:
            kind, radius = KINDS[self.clicks % len(KINDS)]
            self.floor.stamp(kind, at=self.get_local_mouse_position(), radius=radius)
            self.clicks += 1
