"""Solid toys as clouds of surface points. x is the way a toy faces, y is toward the viewer and z is up."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from footlight import Color

Array = NDArray[np.float32]
Point = tuple[float, float, float]
SPACING = 0.2  # between points: under a pixel of the photograph


@dataclass(frozen=True)
class Solid:
    """Points with their normals and colours. `+` joins two."""

    points: Array
    normals: Array
    colors: Array

    def __add__(self, other: "Solid") -> "Solid":
        return join(self, other)

    def at(self, x: float, y: float, z: float) -> "Solid":
        """Moved."""
        return replace(self, points=self.points + np.array([x, y, z], np.float32))

    def mapped(self, matrix: Sequence[Sequence[float]] | NDArray[np.floating]) -> "Solid":
        """Turned, mirrored or squashed. Stretching would open holes."""
        forward = np.array(matrix, np.float32)
        normals = self.normals @ np.linalg.inv(forward).astype(np.float32)
        return replace(self, points=self.points @ forward.T, normals=_unit(normals))

    def scaled(self, x: float, y: float, z: float) -> "Solid":
        """Squashed along the axes."""
        return self.mapped(np.diag([x, y, z]))

    def turned(self, axis: str, degrees: float) -> "Solid":
        """Turned about an axis: about "y" its top leans forward, and about "z" it comes to face the viewer."""
        first, second = {"x": (1, 2), "y": (2, 0), "z": (0, 1)}[axis]
        matrix, sin, cos = np.eye(3), math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        matrix[[first, first, second, second], [first, second, first, second]] = cos, -sin, sin, cos
        return self.mapped(matrix)

    def paired(self) -> "Solid":
        """With its mirror image on the toy's other side."""
        return self + self.scaled(1, -1, 1)

    def painted(self, color: str, where: Callable[[Array, Array, Array], NDArray[np.bool_]]) -> "Solid":
        """With another colour where a test of x, y and z holds."""
        colors = self.colors.copy()
        colors[where(*self.points.T)] = tuple(Color(color))[:3]
        return replace(self, colors=colors)

    def glowing(self) -> "Solid":
        """So bright that no shade dims it."""
        return replace(self, colors=self.colors * 1.9)

    def dotted(self, color: str, x: float, y: float, z: float, radius: float) -> "Solid":
        """With a round spot on each side."""
        return self.painted(color, lambda a, b, c: (a - x) ** 2 + (abs(b) - y) ** 2 + (c - z) ** 2 < radius**2)


def _unit(vectors: NDArray[np.floating]) -> Array:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9), np.float32)


def _solid(points: NDArray[np.floating], normals: NDArray[np.floating], color: str) -> Solid:
    colors = np.tile(np.array(tuple(Color(color))[:3], np.float32), (len(points), 1))
    return Solid(points.astype(np.float32), _unit(normals), colors)


def join(*solids: Solid) -> Solid:
    """Several as one."""
    return Solid(*(np.vstack([getattr(each, name) for each in solids]) for name in ("points", "normals", "colors")))


def lathe(color: str, *profile: tuple[float, float], rounding: float = 1.0) -> Solid:
    """A turned shape, from the (radius, z) of its outline going upward."""
    corners = np.array(profile, float)
    along = np.append(0, np.hypot(*np.diff(corners, axis=0).T).cumsum())
    steps, reach = np.arange(0, along[-1] + SPACING, SPACING), round(rounding / SPACING)
    window = np.ones(2 * reach + 1) / (2 * reach + 1)
    radii, heights = (
        np.convolve(np.pad(np.interp(steps, along, column), reach, "reflect", reflect_type="odd"), window, "valid")
        for column in corners.T
    )
    counts = np.ceil(np.abs(radii) * math.tau / SPACING).astype(int) + 1
    ring = np.repeat(np.arange(len(steps)), counts)
    angle = (np.arange(len(ring)) - (counts.cumsum() - counts)[ring]) / counts[ring] * math.tau
    cos, sin, outward, upward = np.cos(angle), np.sin(angle), np.gradient(heights)[ring], -np.gradient(radii)[ring]
    points = np.stack([radii[ring] * cos, radii[ring] * sin, heights[ring]], 1)
    return _solid(points, np.stack([outward * cos, outward * sin, upward], 1), color)


def drum(color: str, radius: float, bottom: float, top: float, rounding: float = 1.0) -> Solid:
    """An upright cylinder."""
    return lathe(color, (0, bottom), (radius, bottom), (radius, top), (0, top), rounding=rounding)


def ball(color: str, radius: float) -> Solid:
    """A sphere about the origin."""
    turns = np.linspace(0, math.pi, 40)
    return lathe(color, *zip(radius * np.sin(turns), -radius * np.cos(turns), strict=True), rounding=0.2)


def ring(color: str, radius: float, thickness: float) -> Solid:
    """A torus that lies flat."""
    turns = np.linspace(0, math.tau, 30)
    return lathe(color, *zip(radius + thickness * np.cos(turns), thickness * np.sin(turns), strict=True), rounding=0.2)


def rod(color: str, start: Point, end: Point, radius: float, tip: float | None = None) -> Solid:
    """A round-ended stick, which may taper to a `tip` radius."""
    x, y, z = np.subtract(end, start)
    length, tip = math.hypot(x, y, z), radius if tip is None else tip
    turns = np.linspace(0, math.pi / 2, 10)
    low = zip(radius * np.sin(turns), -radius * np.cos(turns), strict=True)
    high = zip(tip * np.cos(turns), length + tip * np.sin(turns), strict=True)
    stick = lathe(color, *low, *high, rounding=0.2).turned("y", math.degrees(math.acos(z / length)))
    return stick.turned("z", math.degrees(math.atan2(y, x))).at(*start)


def block(color: str, x: float, y: float, z: float, rounding: float = 1.5) -> Solid:
    """A box of these sides with rounded edges, about the origin."""
    half, faces = np.array([x, y, z]) / 2, []
    for axis in range(3):
        spans = [
            np.array([-1, 1]) * half[axis]
            if each == axis
            else np.arange(-half[each], half[each] + SPACING / 2, SPACING)
            for each in range(3)
        ]
        faces.append(np.stack(np.meshgrid(*spans), -1).reshape(-1, 3))
    points, inner = np.vstack(faces), np.maximum(half - rounding, 0)
    core = np.clip(points, -inner, inner)
    normals = _unit(points - core)
    return _solid(core + normals * np.minimum(rounding, half), normals, color)


def coil(color: str, radius: float, length: float, turns: int) -> Solid:
    """A spring that rises from the origin."""
    wire = ring(color, radius, 0.9)
    return join(*(wire.turned("y", 11 - at % 2 * 22).at(0, 0, length * (at + 0.5) / turns) for at in range(turns)))
