"""What a node draws, as quads in its own space."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._core.color import Color, ColorLike, to_color
from .._core.rect import Rect2
from .._core.transform import Transform2D
from .image import Image
from .texture import ImageTexture, Texture2D

WHITE = ImageTexture(Image(np.ones((4, 4))))
"""What plain shapes are drawn with, so that they share a batch with sprites."""

_CORNERS = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
_MAX_SHARED_QUADS = 1024


@dataclass(eq=False, slots=True, weakref_slot=True)
class Mesh:
    """Quads that never change, so that many nodes can share them. A triangle repeats its last corner."""

    vertices: NDArray[np.float32]  # (quads, 4 corners, x y u v)
    colors: NDArray[np.float32]  # (quads, 4 corners, straight RGBA)
    textures: list[Texture2D]  # one for each quad
    clipped: NDArray[np.bool_]  # whether a quad samples only between its own corners


class MeshBuilder:
    """Collects quads in the order they are to be drawn."""

    def __init__(self) -> None:
        self.transform = Transform2D.IDENTITY  # applies to what is added from now on
        self.watched: set[Texture2D] = set()  # the textures whose changes outdate the mesh
        self._parts: list[Mesh] = []

    def add_mesh(self, mesh: Mesh) -> None:
        """Adds finished quads."""
        if self.transform != Transform2D.IDENTITY:
            matrix, vertices = np.array(self.transform, np.float32), mesh.vertices.copy()
            vertices[..., :2] = vertices[..., :2] @ matrix[:2] + matrix[2]
            mesh = Mesh(vertices, mesh.colors, mesh.textures, mesh.clipped)
        if mesh.textures:
            self._parts.append(mesh)

    def add_quads(
        self,
        points: ArrayLike,
        colors: ArrayLike,
        uvs: ArrayLike = 0.5,
        textures: Texture2D | Sequence[Texture2D] = WHITE,
        *,
        clipped: bool = False,
    ) -> None:
        """Adds quads from `points` of (n, 4, 2). `colors` and `uvs` (0 to 1) broadcast to one for each corner.

        The textures must hold their own pixels: resolve an AtlasTexture first.
        """
        corners = np.asarray(points, np.float32).reshape(-1, 4, 2)
        count = len(corners)
        vertices, tints = np.empty((count, 4, 4), np.float32), np.empty((count, 4, 4), np.float32)
        vertices[..., :2], vertices[..., 2:], tints[:] = corners, uvs, colors
        each = [textures] * count if isinstance(textures, Texture2D) else list(textures)
        self.add_mesh(Mesh(vertices, tints, each, np.full(count, clipped)))

    def add_triangles(
        self,
        points: ArrayLike,
        indices: ArrayLike,
        colors: ArrayLike,
        uvs: ArrayLike | None = None,
        texture: Texture2D | None = None,
    ) -> None:
        """Adds triangles by `indices` into `points`, with one colour or one for each point, and `uvs` from 0 to 1."""
        corners = np.asarray(indices, np.intp).reshape(-1, 3)[:, [0, 1, 2, 2]]
        tints = np.asarray(colors, np.float32).reshape(-1, 4)
        mapped: Any = 0.5 if uvs is None else np.asarray(uvs, np.float32).reshape(-1, 2)[corners]
        holder: Texture2D = WHITE
        if texture is not None:
            self.watched.add(texture)
            whole = Rect2((0, 0), texture.get_size())
            found = texture._fl_resolve(whole, whole)
            if found is None or not whole.has_area():
                return
            holder, _, part = found
            mapped = (mapped * np.array(part.size) + np.array(part.position)) / np.array(holder.get_size())
        placed = np.asarray(points, np.float32).reshape(-1, 2)[corners]
        self.add_quads(placed, tints[corners] if len(tints) > 1 else tints, mapped, holder)

    def add_rect(self, rect: Rect2, color: ColorLike) -> None:
        """Adds a plain rectangle."""
        self.add_quads(_corners(rect), to_color(color), _CORNERS)

    def add_texture(
        self,
        texture: Texture2D,
        target: Rect2,
        source: Rect2 | None = None,
        color: Color = Color.WHITE,
        *,
        transpose: bool = False,
    ) -> None:
        """Adds the part `source` of a texture, in its own units, stretched over `target`. A negative size mirrors."""
        self.watched.add(texture)
        if mesh := texture_quad(texture, target, source, color, transpose):
            self.add_mesh(mesh)

    def build(self) -> Mesh | None:
        """Everything added, or None if that is nothing."""
        parts = self._parts
        if len(parts) < 2:
            return parts[0] if parts else None
        return Mesh(
            np.concatenate([part.vertices for part in parts]),
            np.concatenate([part.colors for part in parts]),
            [texture for part in parts for texture in part.textures],
            np.concatenate([part.clipped for part in parts]),
        )


def _corners(rect: Rect2) -> NDArray[np.float32]:
    return _CORNERS * np.array(rect.size, np.float32) + np.array(rect.position, np.float32)


def texture_quad(texture: Texture2D, target: Rect2, source: Rect2 | None, color: Color, transpose: bool) -> Mesh | None:
    """One textured quad. Equal requests share a mesh, so ten thousand like sprites store one."""
    if texture._fl_meshes is None or len(texture._fl_meshes) > _MAX_SHARED_QUADS:
        texture._fl_meshes = {}
    key, shared = (target, source, color, transpose), texture._fl_meshes
    if key not in shared:
        shared[key] = None
        source = Rect2((0, 0), texture.get_size()) if source is None else source
        found = texture._fl_resolve(target, source) if source.size.x and source.size.y else None
        if found and min(found[0].get_size()) > 0:
            holder, target, source = found
            uvs = _corners(source) / np.array(holder.get_size())
            builder = MeshBuilder()
            builder.add_quads(_corners(target), color, uvs[[0, 3, 2, 1]] if transpose else uvs, holder, clipped=True)
            shared[key] = builder.build()
    mesh: Mesh | None = shared[key]
    return mesh
