"""The table itself: its top, its edges, the high ground, and the marks that play leaves on them."""

import math
from itertools import pairwise

import numpy as np

from footlight import (
    DecalLayer,
    Image,
    ImageTexture,
    Node2D,
    Polygon2D,
    Rect2,
    Sprite2D,
    Texture2D,
    Vector2,
    child,
    load,
)
from footlight.scenes import BLOOD, OIL, SCORCH

from ..play.lens import EYE, HIGH
from ..rules.tables import CELL, COLUMNS, ROWS, Table
from . import scenery

SIZE = Vector2(COLUMNS, ROWS) * CELL
_MASK_DETAIL = 10  # texels to a cell, so that a mark ends sharply at an edge


def levels_of(table: Table) -> np.ndarray:
    """For each row and column: whether there is table, and whether it is high ground."""
    marks = np.array([list(row) for row in table.rows])
    return np.dstack([marks != " ", np.isin(marks, ["^", "#"])]).astype(np.float32)


class Terrain(Node2D):
    """Lies flat on the plane. Its nodes are still, so they cost no Python in a frame."""

    edges = child("Edges", Node2D)
    top = child("Top", Sprite2D)
    low_marks = child("LowMarks", DecalLayer)
    blocks = child("Blocks", Node2D)
    high_marks = child("HighMarks", DecalLayer)

    _table: Table | None = None

    def _ready(self) -> None:
        paint, glue = BLOOD.duplicate(), OIL.duplicate()
        for name, color in (("wet", "#ff4f9a"), ("clotted", "#b8508f"), ("dry", "#8a5a80")):
            paint.set_shader_parameter(name, color)
        for name, color in (("fresh", "#fff8c0"), ("soaked", "#c8b878")):
            glue.set_shader_parameter(name, color)
        self._kinds = {"paint": paint, "glue": glue, "scorch": SCORCH}

    def stamp(self, kind: str, x: float, y: float, radius: float, opacity: float) -> None:
        """Leaves a mark of "paint", "glue" or "scorch" on the level that is at a place."""
        assert self._table is not None
        layer = self.high_marks if self._table.height_at(x, y) == HIGH else self.low_marks
        layer.stamp(self._kinds[kind], (x, y), radius, angle=x + y, opacity=opacity, on=DecalLayer.ON_WALLS)

    def lay(self, table: Table) -> None:
        """Shows a table, wiped clean."""
        self.low_marks.clear()
        self.high_marks.clear()
        if table is self._table:
            return
        self._table = table
        for node in (*self.edges.get_children(), *self.blocks.get_children()):
            node.free()
        self.top.texture = top = load(f"../art/{table.id}_top.webp", Texture2D)
        self.top.scale = SIZE / top.get_size()
        self._strips = load(f"../art/{table.id}_walls.svg", Texture2D)
        there, high = levels_of(table).repeat(_MASK_DETAIL, 0).repeat(_MASK_DETAIL, 1).transpose(2, 0, 1)
        for layer, mask in ((self.low_marks, there - high), (self.high_marks, high)):
            layer.walls, layer.walls_rect = ImageTexture(Image(np.dstack([mask] * 4))), Rect2((0, 0), SIZE)
        for start, end in sorted(scenery.edges(table), key=lambda edge: edge[0][1] + edge[1][1]):
            self._wall(self.edges, Vector2(*start), Vector2(*end), scenery.EDGE_STRIP, -scenery.THICKNESS, (0, 0))
        self._raise(table)

    def _raise(self, table: Table) -> None:
        blocks = scenery.blocks(table)
        for at, (x, y, wide, deep) in enumerate(blocks):
            corners = [Vector2(x, y), Vector2(x, y + deep), Vector2(x + wide, y + deep), Vector2(x + wide, y)]
            for start, end in pairwise(corners):
                self._wall(
                    self.blocks, start, end, scenery.FIRST_BLOCK_STRIP + at % scenery.BLOCK_LOOKS, 0, (HIGH, HIGH)
                )
        for cell, step in scenery.ramps(table).items():
            self._ramp(Vector2(*cell) + Vector2(0.5, 0.5), Vector2(*step))
        lids = load(f"../art/{table.id}_high.webp", Texture2D)
        scale = SIZE / lids.get_size()
        for x, y, wide, deep in blocks:
            area = Rect2(x * CELL, y * CELL, wide * CELL, deep * CELL).grow(2 * scale.x)  # for a smooth edge
            region = Rect2(area.position / scale, area.size / scale).intersection(Rect2((0, 0), lids.get_size()))
            lid = Sprite2D(texture=lids, centered=False, region_enabled=True, region_rect=region, elevation=HIGH)
            lid.position, lid.scale = region.position * scale, scale
            self.blocks.add_child(lid)

    def _ramp(self, middle: Vector2, up: Vector2) -> None:
        right = Vector2(-up.y, up.x)
        foot, head = middle - up / 2, middle + up / 2
        self._wall(self.blocks, foot + right / 2, head + right / 2, scenery.EDGE_STRIP, 0, (0, HIGH))
        self._wall(self.blocks, head - right / 2, foot - right / 2, scenery.EDGE_STRIP, 0, (HIGH, 0))
        slope = math.hypot(CELL, HIGH)
        self._face(
            self.blocks, foot - right / 2, foot + right / 2, scenery.RAMP_STRIP, (slope, slope), 0.92
        ).tilt = math.atan2(HIGH, CELL)

    def _wall(
        self, parent: Node2D, start: Vector2, end: Vector2, strip: int, bottom: float, tops: tuple[float, float]
    ) -> None:
        """An upright face between two corners of cells, if it is turned to the camera."""
        if (end - start).cross(Vector2(*EYE[:2]) - start * CELL) > 0:
            shade = 0.8 if end.x != start.x else 0.55
            face = self._face(parent, start, end, strip, (tops[0] - bottom, tops[1] - bottom), shade)
            face.tilt, face.elevation = math.pi / 2, bottom

    def _face(
        self, parent: Node2D, start: Vector2, end: Vector2, strip: int, heights: tuple[float, float], shade: float
    ) -> Polygon2D:
        (width, depth), length = scenery.WALL_SIZE, start.distance_to(end) * CELL
        top, bottom = strip * depth + 1, (strip + 1) * depth - 1
        ends = np.array([start, start, end, end]) * CELL
        face = Polygon2D(texture=self._strips, position=start * CELL, rotation=(end - start).angle())
        face.polygon = [(0, 0), (0, -heights[0] - 0.5), (length, -heights[1] - 0.5), (length, 0)]
        face.uv = [(1, bottom), (1, top), (width - 1, top), (width - 1, bottom)]
        face.vertex_colors = [(*light, 1.0) for light in (scenery.lamplight(*ends.T) * shade).tolist()]
        return parent.add_child(face)
