"""Rigid bodies tumble through pegs, past a turning paddle, into an updraught that lights up while it holds any."""

from footlight import (
    AnimatableBody2D,
    CircleShape2D,
    CollisionObject2D,
    CollisionPolygon2D,
    CollisionShape2D,
    Color,
    InputEvent,
    InputEventMouseButton,
    Label,
    Node2D,
    PhysicsMaterial,
    Polygon2D,
    RigidBody2D,
    StaticBody2D,
    Vector2,
)
from footlight.scenes import ForceField2D

COLORS = ("#ff6b6b", "#ffb454", "#ffe66d", "#7ee0a3", "#6ac8ff", "#c792ea")
STONE = "#3b4668"
BOWL = [(60, 120), (110, 560), (420, 640), (1170, 640), (1200, 120), (1240, 120), (1210, 720), (70, 720), (20, 120)]


def ring(radius: float, corners: int) -> list[Vector2]:
    return [Vector2.from_angle(6.2832 * (index + 0.5) / corners) * radius for index in range(corners)]


class Main(Node2D):
    def _ready(self) -> None:
        self.get_viewport().clear_color = "#141a2e"
        self.wind = ForceField2D(mode=ForceField2D.MODE_DIRECTION, direction=(-0.2, -1), strength=2200)
        self.glow = self.place(self.wind, [(980, 330), (1150, 330), (1150, 640), (980, 640)], "#6ac8ff")
        self.place(StaticBody2D(), BOWL, STONE)
        self.paddle = AnimatableBody2D(position=(760, 510))
        self.place(self.paddle, [(-120, -8), (120, -8), (120, 8), (-120, 8)], "#8b9ad1")
        for index in range(18):
            row, column = divmod(index, 9)
            self.place(StaticBody2D(position=(190 + 90 * column + 45 * row, 290 + 80 * row)), 8, "#8b9ad1")
        rng = self.tree.rng("drops")
        for index in range(60):
            self.drop(Vector2(170 + index % 20 * 50 + rng.randf_range(-6, 6), 230 - index // 20 * 190))
        label = self.add_child(Label(text="Click: drop a body      Right click: blast", position=(100, 674)))
        label.add_theme_font_size_override("font_size", 24)

    def place(
        self, node: CollisionObject2D, shape: float | list[tuple[int, int]] | list[Vector2], color: str
    ) -> Node2D:
        if isinstance(shape, list):
            node.add_child(CollisionPolygon2D(polygon=shape))
        else:
            node.add_child(CollisionShape2D(shape=CircleShape2D(radius=shape)))
        self.add_child(node)
        return node.add_child(Polygon2D(polygon=shape if isinstance(shape, list) else ring(shape, 32), color=color))

    def drop(self, point: Vector2) -> None:
        rng = self.tree.rng("drops")
        body = RigidBody2D(position=point, physics_material_override=PhysicsMaterial(bounce=0.3, friction=0.3))
        size, corners = rng.randf_range(12, 20), rng.randi_range(3, 6)
        self.place(body, size if corners == 6 else ring(size + 2, corners), COLORS[rng.randi_range(0, 5)])

    def _physics_process(self, delta: float) -> None:
        self.paddle.rotation -= 2 * delta
        held = sum(isinstance(body, RigidBody2D) for body in self.wind.get_overlapping_bodies())
        self.glow.modulate = self.glow.modulate.lerp(Color(1, 1, 1, 0.3 if held else 0.1), 0.2)

    def _unhandled_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton) and event.pressed:
            point = self.get_global_mouse_position()
            if event.button_index == 1:
                self.drop(point)
                return
            for body in self.tree.physics.intersect_shape(CircleShape2D(radius=220), point):
                if isinstance(body, RigidBody2D):
                    body.apply_central_impulse(point.direction_to(body.position) * 800)
