"""Packs textures into shared pages, so that different sprites go out in one draw."""

import itertools
import weakref
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .._resources.canvas_texture import CanvasTexture
from .._resources.texture import Texture2D
from .packing import Room
from .surfaces import Surface, premultiplied

PAGE_SIZE = 2048
MIPMAP_LEVELS = 2
PADDING = 1 << MIPMAP_LEVELS
"""Each texture starts on a multiple of this and has as much of its own edge around it, so mipmaps do not bleed."""

_keys = itertools.count(1)


class Page(Surface):
    """A texture that many others are copied into."""

    def __init__(self) -> None:
        super().__init__((PAGE_SIZE, PAGE_SIZE), "an atlas page")
        self.key = next(_keys)
        self.mipmap_levels = MIPMAP_LEVELS
        self.used_area = 0
        self._room = Room(PAGE_SIZE)

    def reserve(self, width: int, height: int) -> tuple[int, int] | None:
        """The corner of a free place of this size, if there is one."""
        corner = self._room.reserve(width, height)
        self.used_area += width * height if corner else 0
        return corner

    def write(self, corner: tuple[int, int], pixels: NDArray[np.uint8]) -> None:
        """Uploads padded pixels, and their smaller levels if this page has any."""
        for level in range(1 + MIPMAP_LEVELS * self.has_mipmaps):
            if level:
                blocks = pixels.reshape(len(pixels) // 2, 2, -1, 2, 4)
                pixels = ((blocks.sum(axis=(1, 3), dtype=np.uint16) + 2) >> 2).astype(np.uint8)
            area = (corner[0] >> level, corner[1] >> level, pixels.shape[1], pixels.shape[0])
            self.texture.write(np.ascontiguousarray(pixels), area, level=level)


@dataclass
class Entry:
    """Where a texture's pixels are."""

    key: int  # tells this texture from every other
    version: int = -1
    size: tuple[int, int] = (1, 1)
    page: Page | None = None
    corner: tuple[int, int] = (0, 0)  # of the padding

    @property
    def region(self) -> tuple[float, ...]:
        """Offset and size in the page, from 0 to 1."""
        return tuple(value / PAGE_SIZE for value in (self.corner[0] + PADDING, self.corner[1] + PADDING, *self.size))


def _padded(length: int) -> int:
    return -(-length // PADDING) * PADDING + 2 * PADDING


class Atlas:
    """Every texture that has been drawn. One that is too large for a page gets a surface of its own."""

    def __init__(self) -> None:
        self.epoch = 0  # rises when textures move
        self.pages: dict[int, Page] = {}
        self.textures: weakref.WeakValueDictionary[int, Texture2D] = weakref.WeakValueDictionary()
        self._entries: weakref.WeakKeyDictionary[Texture2D, Entry] = weakref.WeakKeyDictionary()
        self._own: weakref.WeakKeyDictionary[Texture2D, dict[bool, tuple[int, Surface]]] = weakref.WeakKeyDictionary()
        self._grew = False

    def entry(self, texture: Texture2D) -> Entry:
        """Where a texture is, uploading it if it is new or has changed."""
        entry = self._entries.get(texture)
        if entry is None:
            entry = self._entries[texture] = Entry(next(_keys))
            self.textures[entry.key] = texture
        if entry.version != texture._fl_version:
            entry.version = texture._fl_version
            if texture._fl_is_target:
                entry.size = (max(texture.get_width(), 1), max(texture.get_height(), 1))
            elif isinstance(texture, CanvasTexture):  # It stays out of the pages, so its maps share its UVs.
                height, width = _pixels_of(texture).shape[:2]
                entry.size = width, height
            else:
                self._upload(entry, _pixels_of(texture))
        return entry

    def own_surface(self, texture: Texture2D, *, straight: bool) -> Surface:
        """A surface that holds this texture alone, for repeating it or for a shader's uniform."""
        versions = self._own.setdefault(texture, {})
        version, surface = versions.get(straight, (-1, None))
        if surface is None or version != texture._fl_version:
            pixels = _pixels_of(texture) if straight else premultiplied(_pixels_of(texture))
            size = (pixels.shape[1], pixels.shape[0])
            if surface is not None and surface.size == size:
                surface.texture.write(np.ascontiguousarray(pixels))
                surface.has_mipmaps = False
            else:
                surface = Surface(size, texture.resource_path or repr(texture), pixels)
                surface.straight = straight
            versions[straight] = texture._fl_version, surface
        return surface

    def tidy(self) -> None:
        """Starts afresh if the pages have grown while most of their room holds textures that are gone."""
        if self._grew and len(self.pages) > 1:
            live = sum(_padded(each.size[0]) * _padded(each.size[1]) for each in self._entries.values() if each.page)
            if live * 2 < sum(page.used_area for page in self.pages.values()):
                self.pages.clear()
                self._entries.clear()
                self.textures.clear()
                self.epoch += 1
        self._grew = False

    def _upload(self, entry: Entry, pixels: NDArray[np.uint8]) -> None:
        height, width = pixels.shape[:2]
        across, down = _padded(width), _padded(height)
        if entry.page is None or entry.size != (width, height):
            entry.size, entry.page = (width, height), None
            if max(across, down) <= PAGE_SIZE and across * down <= PAGE_SIZE**2 // 4:
                entry.page, entry.corner = self._reserve(across, down)
        if entry.page is not None:
            margins = ((PADDING, down - height - PADDING), (PADDING, across - width - PADDING), (0, 0))
            entry.page.write(entry.corner, np.pad(premultiplied(pixels), margins, mode="edge"))

    def _reserve(self, width: int, height: int) -> tuple[Page, tuple[int, int]]:
        for page in self.pages.values():
            if corner := page.reserve(width, height):
                return page, corner
        page, self._grew = Page(), True
        self.pages[page.key] = page
        return self._reserve(width, height)


def _pixels_of(texture: Texture2D) -> NDArray[np.uint8]:
    pixels = texture.get_image().pixels
    return pixels if pixels.size else np.zeros((1, 1, 4), np.uint8)
