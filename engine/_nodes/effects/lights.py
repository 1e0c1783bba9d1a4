"""Lights, ambient light, and what casts shadows."""

import math
from collections.abc import Iterator

from ..._core.color import Color
from ..._core.properties import export
from ..._core.vector import Vector2
from ..._render.occluders import Outline
from ..._resources.occluder_polygon import OccluderPolygon2D
from ..._resources.texture import Texture2D
from ..canvas.item import MASK_RANGE
from ..canvas.node2d import Node2D

_FINITE = (-1e9, 1e9)


class CanvasModulate(Node2D):
    """Tints all of its canvas: the light that there is where no light shines. The last visible one counts."""

    color = export(Color.WHITE)

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self._fl_store.ambients[self._fl_slot] = None

    def _fl_exit(self) -> None:
        del self._fl_store.ambients[self._fl_slot]
        super()._fl_exit()


class Light2D(Node2D):
    """The base of PointLight2D, SpotLight2D and DirectionalLight2D."""

    BLEND_MODE_ADD, BLEND_MODE_SUB, BLEND_MODE_MIX = range(3)
    SHADOW_FILTER_NONE, SHADOW_FILTER_PCF5, SHADOW_FILTER_PCF13 = range(3)

    enabled = export(True)
    editor_only = export(False)  # so it never shines
    color = export(Color.WHITE)
    energy = export(1.0, range=_FINITE)
    blend_mode = export(0, range=(0, 2))
    range_z_min = export(-1024)
    range_z_max = export(1024)
    range_layer_min = export(0)
    range_layer_max = export(0)
    range_item_cull_mask = export(1, range=MASK_RANGE)  # lights the items whose `light_mask` shares a bit
    shadow_enabled = export(False)
    shadow_color = export(Color(0, 0, 0, 0))
    shadow_filter = export(0, range=(0, 2))
    shadow_filter_smooth = export(0.0, range=(0.0, 64.0))
    shadow_item_cull_mask = export(1, range=MASK_RANGE)  # picks the occluders, and the items that shadows fall on

    _fl_is_directional = _fl_is_spot = False

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self._fl_store.lights[self._fl_slot] = None

    def _fl_exit(self) -> None:
        del self._fl_store.lights[self._fl_slot]
        super()._fl_exit()


class PointLight2D(Light2D):
    """A light in the shape of its texture, with shadows that fall away from the node."""

    texture = export(Texture2D)
    offset = export(Vector2.ZERO)  # of the texture
    texture_scale = export(1.0, range=_FINITE)
    height = export(0.0, range=_FINITE)  # above the canvas, for normal maps


class DirectionalLight2D(Light2D):
    """A sun. It shines along the node's y axis, on every item whatever its `light_mask` and `z_index`."""

    height = export(0.0, range=(0.0, 1.0))  # for normal maps: 0 grazes the canvas, and 1 is straight above it
    max_distance = export(10000.0, range=(0.0, math.inf))  # how far outside the view an occluder may be

    _fl_is_directional = True


class LightOccluder2D(Node2D):
    """Casts shadows. With `sdf_collision` it also stops the particles of a GPUParticles2D that collide."""

    occluder = export(OccluderPolygon2D, changed="_fl_outline_changed")
    sdf_collision = export(True, changed="_fl_outline_changed")
    occluder_light_mask = export(1, range=MASK_RANGE, changed="_fl_outline_changed")

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self._fl_outline_changed()

    def _fl_exit(self) -> None:
        self._fl_store.occluders.remove(self._fl_slot)
        super()._fl_exit()

    def _fl_outline_changed(self) -> None:
        self._fl_store.occluders.changed(self._fl_slot)

    def _fl_outlines(self) -> Iterator[Outline]:
        if (polygon := self.occluder) is not None:
            polygon._fl_watch(self._fl_outline_changed)
            yield Outline(polygon._fl_edges(), self.occluder_light_mask, polygon.cull_mode, self.sdf_collision)
