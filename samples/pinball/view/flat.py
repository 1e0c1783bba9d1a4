"""The table as the rules see it, to show beside the projected one."""

from footlight import (
    CapsuleShape2D,
    CircleShape2D,
    CollisionShape2D,
    Color,
    Node2D,
    RectangleShape2D,
    SegmentShape2D,
    export,
)

from ..rules import layout
from ..rules.game import Rules
from .part import AMBER, CYAN, LIME, PINK


class FlatView(Node2D):
    """Draws every collision shape where the physics has it."""

    rules = export(Rules)

    def _process(self, delta: float) -> None:
        if self.is_visible_in_tree():
            self.queue_redraw()

    def _draw(self) -> None:
        rules = self.rules
        if rules is None:
            return
        table = [*layout.RIGHT_WALL[1:], (layout.BACK_WIDTH, layout.BACK_Y)]
        self.draw_colored_polygon([*table, *((-x, y) for x, y in reversed(table))], "#1b1047")
        self.draw_rect((-315, layout.RIDGE_CREST, 630, layout.RIDGE_FOOT - layout.RIDGE_CREST), Color(AMBER, 0.16))
        for index, hole in enumerate(layout.HOLES):
            self.draw_circle(hole, 9, CYAN if index == rules.fan.open_hole else "#3b2d7a")
        if rules.fan.blower.enabled:
            self.draw_dashed_line(rules.fan.blower.hole, rules.vacuum.mouth, CYAN, 4, 14)
        for holder in rules.find_children("*", CollisionShape2D, owned=False):
            self._draw_shape(holder)

    def _draw_shape(self, holder: CollisionShape2D) -> None:
        shape, is_solid = holder.shape, holder.get_parent().collision_layer != 0
        self.draw_set_transform_matrix(holder.global_transform)
        if isinstance(shape, SegmentShape2D):
            self.draw_line(shape.a, shape.b, "#cfc4ff" if is_solid else LIME, 5 if is_solid else 2, True)
        elif isinstance(shape, CircleShape2D):
            self.draw_circle(
                (0, 0), shape.radius, PINK if is_solid else Color(LIME, 0.5), is_solid, -1 if is_solid else 2, True
            )
        elif isinstance(shape, CapsuleShape2D):
            reach = shape.height / 2 - shape.radius
            self.draw_line((0, -reach), (0, reach), AMBER, 2 * shape.radius)
            for y in (-reach, reach):
                self.draw_circle((0, y), shape.radius, AMBER, antialiased=True)
        elif isinstance(shape, RectangleShape2D) and shape.size.x < layout.HATCH_WIDTH:
            self.draw_rect((-shape.size / 2, shape.size), Color(LIME, 0.5), False, 2)
