"""A world's scenery."""

from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from footlight import Node2D, Rect2, Texture2D, export, load

from .weather import ART, Weather
from .worlds import WORLDS, World

_WIDTH, _COLUMN = 1280, 64


class Strip(NamedTuple):
    """A layer's rows of the screen, and the share of the camera's speed at which it passes."""

    top: int
    height: int
    speed: float


# The sky with the far skyline, the middle distance, the floor, and what stands at the back of the floor.
STRIPS = (Strip(0, 400, 0.08), Strip(16, 384, 0.35), Strip(400, 320, 1.0), Strip(0, 432, 1.0))


@lru_cache(maxsize=2)
def _scenery(world: World) -> tuple[Texture2D, list[list[Rect2]]]:
    """A world's picture, and each strip's areas of it. Empty sky is left out, as software GL pays for every pixel."""
    texture = load(ART / f"{world.key}.webp", Texture2D)
    alpha = texture.get_image().pixels[..., 3]
    filled = alpha.reshape(len(alpha), -1, _COLUMN).max(axis=2) > 0
    strips = []
    for strip, bottom in zip(STRIPS, accumulate(strip.height for strip in STRIPS), strict=True):
        areas: list[Rect2] = []
        for at, gap in enumerate(filled[bottom - strip.height : bottom].argmax(axis=0).tolist()):
            height = strip.height - gap // 16 * 16
            area = Rect2(at * _COLUMN, bottom - height, _COLUMN, height)
            areas.append(areas.pop().merge(area) if areas and areas[-1].size.y == height else area)
        strips.append(areas)
    return texture, strips


def _to_world(value: Any) -> World:
    if not isinstance(value, World):
        raise TypeError(f"expected one of WORLDS, not {value!r}")
    return value


class _Layer(Node2D):
    """One strip, twice side by side."""

    world, index = WORLDS[0], 0

    def _draw(self) -> None:
        texture, strips = _scenery(self.world)
        strip = STRIPS[self.index]
        for left in (0, _WIDTH):
            for area in strips[self.index]:
                corner = (left + area.position.x, strip.top + strip.height - area.size.y)
                self.draw_texture_rect_region(texture, Rect2(corner, area.size), area)


class Backdrop(Node2D):
    """Fills 1280 x 720 from its origin with a world, which passes without end as `scroll` grows."""

    HORIZON, FLOOR = 400, 560  # the back of the floor, and its middle

    world = export(WORLDS[0], convert=_to_world, changed="_dress")
    scroll = export(0.0, changed="_slide")  # the camera's x
    particles = export(True)

    _layers: tuple[_Layer, ...] = ()

    @staticmethod
    def preload(world: World) -> None:
        """Decodes a world's picture, which takes a few frames' time. The last two are kept."""
        _scenery(world)

    def _enter_tree(self) -> None:
        if not self._layers:
            self._layers = tuple(self.add_child(_Layer()) for _ in STRIPS)
            self._weather = self.add_child(Weather(visible=self.particles))
            self._dress()
            self._slide()

    def _dress(self) -> None:
        for index, layer in enumerate(self._layers):
            layer.world, layer.index = self.world, index
            layer.queue_redraw()
        if self._layers:
            self._weather.fill(self.world)

    def _slide(self) -> None:
        for layer, strip in zip(self._layers, STRIPS, strict=False):
            layer.x = -(self.scroll * strip.speed % _WIDTH)

    def _process(self, delta: float) -> None:
        self._weather.visible = self.particles
        if self.particles and self.is_visible_in_tree():
            self._weather.drift(self.tree.time, self.scroll)
