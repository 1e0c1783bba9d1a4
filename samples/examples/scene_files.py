"""A village from a scene file, which instances a second scene and overrides parts of it."""

from footlight import InputEvent, InputEventMouseButton, Node2D, PackedScene, load


class Main(Node2D):
    def _ready(self) -> None:
        self.add_child(load("village.tscn", PackedScene).instantiate())

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton) and event.pressed:
            mill = load("windmill.tscn", PackedScene).instantiate(Node2D)
            mill.position, mill.scale = event.position, (0, 0)
            self.add_child(mill).create_tween().tween_property(mill, "scale", (0.8, 0.8), 0.2)
