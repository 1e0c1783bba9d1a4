"""Lights and occluders as one view sees them: in its pixels."""

import cmath
import math
from operator import truediv
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._core.color import Color
from .._core.transform import Transform2D
from .._resources.mesh import WHITE
from .._resources.texture import Texture2D
from .forest import Mask
from .frame import Frame
from .occluders import Edges
from .store import Store
from .view import View

ADD, SUBTRACT, MIX = range(3)  # as Light2D numbers them
Box = tuple[float, float, float, float]  # left, top, right, bottom
Homography = NDArray[np.float64]

_UNIT_SQUARE = np.array([(0, 1, 1, 0), (0, 0, 1, 1), (1, 1, 1, 1)], float)
_CRISPEST = 0.02  # the least softness, which smooths a cone's edge
_FILTER_TAPS = (0, 5, 13)


class Shadow(NamedTuple):
    """How a lamp's shadows look."""

    mask: int
    color: Color
    blur: float  # to each side, in bins of the depth map


class Cone(NamedTuple):
    """What a spot adds to a lamp. Its `quad` starts from the space of spot.glsl."""

    shape: tuple[float, float, float, float]  # as `fl_cone` takes it
    haze: float
    zoom: float  # pixels for each of its units


class Lamp(NamedTuple):
    """One light. Equal lamps give equal pictures."""

    color: Color  # its alpha holds the energy
    blend: int
    shadow: Shadow | None
    layer_range: tuple[int, int]
    quad: tuple[float, ...]  # from the texture's unit square to pixels, column by column
    box: Box  # what it lights of the view
    centre: complex
    height: float  # pixels; for a directional light from 0 to 1
    sunward: complex = 0j  # 0 for a point light
    reach: float = 0.0  # how far outside the view a directional light's shadows may begin
    texture: Texture2D = WHITE
    texture_version: object = 0
    item_mask: int | None = None  # None lights every item
    z_range: tuple[float, float] = (-math.inf, math.inf)
    cone: Cone | None = None

    @property
    def hazy(self) -> bool:
        """Whether the air glows in it."""
        return self.cone is not None and self.cone.haze > 0

    @property
    def source(self) -> tuple[float, ...]:
        """Where its light comes from, as `fl_toward` takes it."""
        if self.sunward:
            flat = self.sunward * (1 - self.height)
            return flat.real, flat.imag, self.height, 0.0
        return self.centre.real, self.centre.imag, self.height + 1e-3, 1.0

    def reaches(self, layer: int, z: int, light_mask: int) -> bool:
        """Whether it lights an item."""
        in_range = self.layer_range[0] <= layer <= self.layer_range[1] and self.z_range[0] <= z <= self.z_range[1]
        return in_range and (self.item_mask is None or bool(self.item_mask & light_mask))


class Walls(NamedTuple):
    """The edges that cast shadows in a view."""

    edges: Edges
    light_masks: NDArray[np.int64]
    cull_modes: NDArray[np.int64]


def find_lamps(store: Store, frame: Frame, view: View) -> list[Lamp]:
    """The lights that show in a view: the directional ones first, and each kind in tree order."""
    canvases, visible, lamps = dict(view.canvases), store.visible(), []
    for slot in sorted(store.lights, key=store.ranks().__getitem__):
        node, to_pixels = store.nodes[slot], canvases.get(int(frame.arranged.canvas[slot]))
        shines = node.enabled and node.energy and not node.editor_only and visible[slot]
        if shines and to_pixels is not None:
            placed = _placement(store, frame, slot, to_pixels).dot(_matrix(frame.transform_of(slot)))
            lamp = _lamp(node, placed, math.sqrt(abs(to_pixels.determinant())), view) if placed[2, 2] > 0 else None
            lamps += [lamp] if lamp else []
    return sorted(lamps, key=lambda lamp: not lamp.sunward)


def find_walls(store: Store, frame: Frame, view: View) -> Walls:
    """The visible occluders of all of a view's canvases."""
    gathered, arranged = store.occluders.gather(store.nodes), frame.arranged
    owners, edges = gathered.owners, gathered.placed(frame.drawn)
    shown, canvases, on_plane = store.visible()[owners], arranged.canvas[owners], arranged.plane[owners] != 0
    kept = np.zeros(len(owners), bool)
    for canvas, to_pixels in view.canvases:
        here = shown & (canvases == canvas)
        if here.any():
            x_axis, y_axis, origin = (complex(*each) for each in to_pixels)
            np.copyto(edges, x_axis * edges.real + y_axis * edges.imag + origin, where=(here & ~on_plane)[:, None])
            kept |= here & ~on_plane
            for slot in np.unique(owners[here & on_plane]).tolist() if on_plane.any() else ():
                _project(edges, kept, owners == slot, _placement(store, frame, slot, to_pixels))
    return Walls(edges[kept], gathered.light_masks[kept], gathered.cull_modes[kept])


def _project(edges: Edges, kept: Mask, which: Mask, matrix: Homography) -> None:
    """Moves some edges, and keeps those that lie before the camera."""
    points = edges[which]
    depths = matrix[2, 0] * points.real + matrix[2, 1] * points.imag + matrix[2, 2]
    x_axis, y_axis, origin = matrix[0] + 1j * matrix[1]
    edges[which] = (x_axis * points.real + y_axis * points.imag + origin) / np.maximum(depths, 1e-6)
    kept[which] = (depths[:, 0] > 0) & (depths[:, 1] > 0)


def _matrix(transform: Transform2D) -> Homography:
    (ax, ay), (bx, by), (ox, oy) = transform
    return np.array(((ax, bx, ox), (ay, by, oy), (0.0, 0.0, 1.0)))


def _placement(store: Store, frame: Frame, slot: int, to_pixels: Transform2D) -> Homography:
    """From the canvas to pixels, for the points of one item: on a PerspectivePlane, the way quads.vert takes."""
    plane = int(frame.arranged.plane[slot])
    if not plane or not (placed := frame.transform_of(plane)).determinant():
        return _matrix(to_pixels)
    x_axis, y_axis, up, origin = np.reshape(store.nodes[plane]._fl_projection(placed), (4, 4))[:, [0, 1, 3]]
    floor = np.stack([x_axis, y_axis, origin + up * frame.elevation[slot]], axis=1)
    if foot := int(frame.arranged.foot[slot]):
        x, y = frame.transform_of(foot).origin
        floor = np.stack([(1, 0, 0), (0, 1, 0), floor @ (x, y, 1) - (x, y, 0)], axis=1)
    return np.asarray(_matrix(to_pixels) @ floor)


def _lamp(node: Any, placed: Homography, zoom: float, view: View) -> Lamp | None:
    width, height = view.size
    blur = _FILTER_TAPS[node.shadow_filter] / 2 * (1 + node.shadow_filter_smooth)
    red, green, blue, alpha = node.color
    common = (
        Color(red, green, blue, alpha * node.energy),
        node.blend_mode,
        Shadow(node.shadow_item_cull_mask, node.shadow_color, blur) if node.shadow_enabled else None,
        (node.range_layer_min, node.range_layer_max),
    )
    box: Box = (0, 0, width, height)
    if node._fl_is_directional:
        down = complex(*placed[:2, 1]) or 1j
        everywhere = (3 * width + 64, 0.0, 0.0, 0.0, 3 * height + 64, 0.0, -width - 32, -height - 32, 1.0)  # of any map
        middle = complex(width, height) / 2
        return Lamp(*common, everywhere, box, middle, node.height, -down / abs(down), node.max_distance * zoom)
    cone, corners = None, _UNIT_SQUARE
    if node._fl_is_spot:
        texture, (own, cone) = node.pattern or WHITE, _cone(node, zoom)
        lens, foot = cone.shape[0], 1 + 1 / cone.shape[0]
        corners = np.array([(-0.1, 0.1, foot, -foot), (-lens, -lens, 1.0, 1.0), (1.0, 1.0, 1.0, 1.0)])
    elif (texture := getattr(node, "texture", None)) is None:
        return None
    else:
        size = texture.get_size() * node.texture_scale
        own = _matrix(Transform2D((size.x, 0), (0, size.y), node.offset - size / 2))
    quad = placed.dot(own)
    xs, ys, depths = quad.dot(corners).tolist()
    if min(depths) > 0:
        xs, ys = list(map(truediv, xs, depths)), list(map(truediv, ys, depths))
        box = max(min(xs), 0), max(min(ys), 0), min(max(xs), width), min(max(ys), height)
    if box[0] >= box[2] or box[1] >= box[3]:
        return None
    x, y, depth = placed[:, 2].tolist()
    return Lamp(
        *common,
        quad=tuple(quad.T.ravel().tolist()),
        box=box,
        centre=complex(x, y) / depth,
        height=node.height * zoom / depth,
        texture=texture,
        texture_version=object() if texture._fl_is_target else texture._fl_version,
        item_mask=node.range_item_cull_mask,
        z_range=(node.range_z_min, node.range_z_max),
        cone=cone,
    )


def _cone(node: Any, zoom: float) -> tuple[Homography, Cone]:
    """The way from a spot's space to its node's. The pool stays level with the node's parent, however it is aimed."""
    flat, length, turn = node.pool_aspect, node.length, cmath.rect(1, node.rotation)
    radius = length * math.tan(node.cone / 2) / math.hypot(turn.real, turn.imag * flat)
    axis = complex(-turn.imag, turn.real / flat) * length / radius  # to the pool, where that is the unit circle
    along = axis / abs(axis)
    across, down = (complex(way.real, way.imag * flat) * radius / turn for way in (-1j * along, along))
    spin = -1j * along * cmath.rect(1, -node.pattern_rotation)
    own = np.array(((across.real, down.real, 0.0), (across.imag, down.imag, length), (0.0, 0.0, 1.0)))
    return own, Cone((abs(axis), max(node.softness, _CRISPEST), spin.real, spin.imag), node.haze, zoom)
