"""The rim around the playfield, cut into slices so that each sorts before or behind the ghosts."""

import math
from itertools import pairwise

from footlight import Node2D, PerspectivePlane, Polygon2D, Texture2D, Vector2, child, load

from ..rules import layout
from . import sheet
from .camera import RIM_HEIGHT

SLICE_LENGTH, WIDTH = 40.0, 30.0
_SECTION = [sheet.RIM.position + Vector2(8, down) for down in (0, sheet.RIM_INNER_EDGE, sheet.RIM.size.y)]


class Rim(Node2D):
    """Each slice stands on the plane as a card, whose corners lie where the solid rim would be seen."""

    plane = child("..", PerspectivePlane)

    def _ready(self) -> None:
        right = [*layout.RIGHT_WALL[1:], Vector2(layout.BACK_WIDTH, layout.BACK_Y)]
        inner = [*layout.mirrored(right)[::-1], *right]
        normals = [-(end - start).normalized().orthogonal() for start, end in pairwise(inner)]
        mitres = [(a + b) / (1 + a.dot(b)) for a, b in pairwise([normals[0], *normals, normals[-1]])]
        outer = [point + mitre * WIDTH for point, mitre in zip(inner, mitres, strict=True)]
        texture = load(sheet.PATH, Texture2D)
        for (start, end), (outer_start, outer_end), normal in zip(
            pairwise(inner), pairwise(outer), normals, strict=True
        ):
            count = math.ceil(start.distance_to(end) / SLICE_LENGTH)
            cuts = [
                (start.lerp(end, step / count), outer_start.lerp(outer_end, step / count)) for step in range(count + 1)
            ]
            for first, second in pairwise(cuts):
                self.add_child(self._slice(first, second, texture, faces_away=normal.y > 0.1))

    def _slice(
        self, first: tuple[Vector2, Vector2], second: tuple[Vector2, Vector2], texture: Texture2D, *, faces_away: bool
    ) -> Polygon2D:
        # Ghosts touch a near wall from behind and any other from before, so it stands at its nearest or farthest end.
        foot = (max if faces_away else min)(first[0], second[0], key=lambda point: point.y)
        origin, scale = self.plane.project(foot), self.plane.get_scale_at(foot)
        corners = [
            (self.plane.project(point, height) - origin) / scale
            for inside, outside in (first, second)
            for point, height in ((outside, RIM_HEIGHT), (inside, RIM_HEIGHT), (inside, 0.0))
        ]
        return Polygon2D(
            position=foot,
            polygon=corners,
            polygons=[(0, 1, 4, 3)] if faces_away else [(0, 1, 4, 3), (1, 2, 5, 4)],
            uv=_SECTION * 2,
            texture=texture,
        )
