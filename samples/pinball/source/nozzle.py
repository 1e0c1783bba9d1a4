"""Renders the vacuum once for each degree, by marching rays through a distance field."""

import math
from pathlib import Path
from typing import Any

import numpy as np
import PIL.Image
from numpy.typing import NDArray

from footlight import PerspectivePlane

from ..rules import layout
from ..view import camera

Field = NDArray[Any]

DENSITY, SUPERSAMPLE = 1.25, 2
AXIS_HEIGHT = 32.0
# colour, shine, glow
ENAMEL, CHROME, HOSE, BRASS, NEON, RUBBER, GLASS = range(7)
MATERIALS = np.array([
    (0.86, 0.10, 0.28, 0.35, 0), (0.55, 0.58, 0.70, 1.0, 0), (0.16, 0.42, 0.50, 0.22, 0), (0.95, 0.62, 0.18, 0.8, 0),
    (0.45, 1.00, 1.00, 0.0, 1), (0.11, 0.08, 0.18, 0.15, 0), (0.55, 1.00, 0.35, 0.4, 0.75),
], np.float32)  # fmt: skip


def _parts(across: Field, up: Field, along: Field) -> list[tuple[int, Field]]:
    """Each part's material and distance, in the vacuum's own space."""
    lift = up - AXIS_HEIGHT
    radius, side = np.hypot(across, lift), abs(across)

    def span(start: float, end: float) -> Field:
        return np.asarray(abs(along - (start + end) / 2) - (end - start) / 2)

    def ring(at: float, size: float, thickness: float) -> Field:
        return np.asarray(np.hypot(radius - size, along - at) - thickness)

    flare = 15 + 12 * np.clip((along - 72) / 36, 0, 1) ** 2
    return [
        (ENAMEL, np.hypot(radius, np.maximum(span(-22, 4), 0) * 1.25) * 0.8 - 27),
        (CHROME, np.minimum(ring(6, 32, 3.5), ring(-22, 32, 3.5))),
        (CHROME, ring(30, 17, 5)),
        (HOSE, np.maximum(radius - 15 - 1.8 * np.sin(along * 0.85), span(26, 72)) * 0.6),
        (BRASS, np.minimum(np.maximum(radius - flare, span(70, 107)) * 0.8, ring(72, 15, 4))),
        (NEON, ring(107, 27, 3)),
        (BRASS, np.hypot(np.hypot(across, along + 8) - 11, lift - 32) - 2.6),
        (GLASS, np.hypot(np.hypot(across, along + 8), lift - 28) - 11),
        (CHROME, np.hypot(np.hypot(np.maximum(side - 66, 0), lift - 2), along + 8) - 4.5),
        (RUBBER, np.hypot(np.hypot(np.maximum(abs(side - 66) - 12, 0), lift - 2), along + 8) - 8.5),
        (RUBBER, np.maximum(np.hypot(across, along) - 50, up - 20)),
        (BRASS, np.hypot(np.hypot(across, along) - 50, up - 19) - 3),
    ]


def _distances(points: Field, angle: float) -> list[tuple[int, Field]]:
    x, y = points[0] - layout.PIVOT.x, points[2] - layout.PIVOT.y
    sin, cos = math.sin(angle), math.cos(angle)
    return _parts(x * cos + y * sin, points[1], x * sin - y * cos)


def _distance(points: Field, angle: float) -> Field:
    return np.asarray(np.minimum.reduce([distance for _, distance in _distances(points, angle)]))


def _unit(vectors: Field) -> Field:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=0))


def _rays(width: int, height: int) -> tuple[Field, Field]:
    """The eye, and the direction through each pixel, as (x, height, y)."""
    plane = camera.aim(PerspectivePlane())
    sin, cos = math.sin(plane.camera_pitch), math.cos(plane.camera_pitch)
    (left, top), (right, bottom) = camera.NOZZLE_AREA.position - plane.position, camera.NOZZLE_AREA.end - plane.position
    x, y = np.meshgrid(np.linspace(left, right, 2 * width + 1)[1::2], np.linspace(top, bottom, 2 * height + 1)[1::2])
    toward = np.stack([x, -y * cos - plane.focal_length * sin, y * sin - plane.focal_length * cos]).reshape(3, -1)
    eye = np.array([[0], [sin * plane.camera_distance], [plane.camera_target.y + cos * plane.camera_distance]])
    return eye.astype(np.float32), _unit(toward).astype(np.float32)


def _shade(points: Field, toward: Field, angle: float) -> Field:
    parts = _distances(points, angle)
    nearest = np.argmin([distance for _, distance in parts], axis=0)
    material = MATERIALS[np.array([kind for kind, _ in parts])[nearest]].T
    steps = np.eye(3, dtype=np.float32)[:, :, None] * 0.3
    normal = _unit(np.stack([_distance(points + step, angle) - _distance(points - step, angle) for step in steps]))
    mirror = toward - 2 * (toward * normal).sum(axis=0) * normal
    openness = np.clip(_distance(points + normal * 9, angle) / 9, 0, 1) * 0.75 + 0.25

    def lamp(direction: tuple[float, float, float], color: tuple[float, float, float], tightness: float) -> Field:
        toward_lamp = _unit(np.array(direction)[:, None])
        diffuse, glint = (np.maximum((each * toward_lamp).sum(axis=0), 0) for each in (normal, mirror))
        lit = material[:3] * diffuse * (1 - 0.45 * material[3]) + glint**tightness * material[3] * 1.5
        return np.asarray(lit * np.array(color)[:, None])

    light = lamp((0, 1, 0.25), (0.95, 0.88, 0.8), 40) + lamp((0, 0.35, -1), (0.15, 0.5, 0.6), 8)
    light += lamp((1, 0.25, 0), (0.42, 0.12, 0.42), 10) + lamp((-1, 0.25, 0), (0.42, 0.12, 0.42), 10)
    return np.asarray((light + material[:3] * 0.16) * openness * (1 - material[4]) + material[:3] * material[4])


def _frame(angle: float) -> PIL.Image.Image:
    size = camera.NOZZLE_AREA.size * DENSITY
    width, height = int(size.x) * SUPERSAMPLE, int(size.y) * SUPERSAMPLE
    eye, toward = _rays(width, height)
    travelled = (75 - eye[1]) / toward[1]  # Nothing stands higher than this.
    marching, hit = np.arange(width * height), np.zeros(width * height, bool)
    for _ in range(70):
        points = eye + toward[:, marching] * travelled[marching]
        distance = _distance(points, angle)
        travelled[marching] += distance
        hit[marching] = (distance < 0.3) & (points[1] > 0)
        marching = marching[(distance > 0.08) & (points[1] > 0)]
    pixels = np.zeros((width * height, 4))
    pixels[hit, :3], pixels[hit, 3] = _shade(eye + toward[:, hit] * travelled[hit], toward[:, hit], angle).T, 1
    return PIL.Image.fromarray((pixels.clip(0, 1) * 255).astype(np.uint8).reshape(height, width, 4)).reduce(SUPERSAMPLE)


def build(folder: Path) -> None:
    """Writes nozzle.webp. The vacuum and its lamps are symmetrical, so half of the frames are mirror images."""
    right = [_frame(math.radians(degree + 0.5)) for degree in range(camera.NOZZLE_FRAMES // 2)]
    frames = [frame.transpose(PIL.Image.Transpose.FLIP_LEFT_RIGHT) for frame in reversed(right)] + right
    (width, height), columns = right[0].size, camera.NOZZLE_COLUMNS
    sheet = PIL.Image.new("RGBA", (width * columns, height * len(frames) // columns))
    for index, frame in enumerate(frames):
        sheet.paste(frame, (index % columns * width, index // columns * height))
    sheet.save(folder / "nozzle.webp", quality=88)
