"""The nodes that change a viewport's finished picture."""

from typing import TYPE_CHECKING, Any

from ..._core.color import Color
from ..._core.errors import FootlightError
from ..._core.properties import export
from ..._resources.shader import ShaderMaterial
from ..._resources.texture import Texture2D
from ..._tree.node import Node
from ..._tree.passes import in_tree_order

if TYPE_CHECKING:
    from ..._render.post import Chain


class PostEffect(Node):
    """Changes the finished picture of its viewport. The effects anywhere in a viewport apply in tree order."""

    enabled = export(True)  # whether it applies

    def _fl_apply(self, chain: "Chain") -> None:
        raise FootlightError(f"{self!r}: PostEffect is only a base class. For a shader of your own, use PostShader.")

    def _fl_values(self, *names: str) -> dict[str, Any]:
        return {name: getattr(self, name) for name in names}

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self.get_viewport()._fl_finishers[self] = None

    def _fl_exit(self) -> None:
        super()._fl_exit()
        del self.get_viewport()._fl_finishers[self]

    def _fl_finish(self, painter: Any, target: Any) -> None:
        """The last effect runs them all, so that their passes can be merged."""
        from ..._render.post import Chain

        viewport = self.get_viewport()
        effects = [
            each for each in in_tree_order(viewport._fl_finishers, self._fl_store) if isinstance(each, PostEffect)
        ]
        if self is effects[-1]:
            with Chain.over(painter, target, viewport._fl_oversampling()) as chain:
                for effect in effects:
                    if effect.enabled:
                        effect._fl_apply(chain)


class PostShader(PostEffect):
    """Draws the picture through a material, which finds it in TEXTURE, SCREEN_TEXTURE or iChannel0."""

    material = export(ShaderMaterial)  # whose shader makes the new picture

    def _fl_apply(self, chain: "Chain") -> None:
        if self.material and self.material.shader:
            chain.material(self.material)


class Bloom(PostEffect):
    """Makes what is brighter than `threshold` glow, over about `radius` units of the viewport."""

    intensity = export(1.0, range=(0.0, 100.0))  # how strong the glow is
    threshold = export(0.7, range=(0.0, 1.0))
    radius = export(64.0, range=(0.0, 4096.0))
    tint = export(Color.WHITE)  # multiplies the glow

    def _fl_apply(self, chain: "Chain") -> None:
        if self.intensity:
            glow = chain.glow(self.threshold, self.radius)
            chain.stage("bloom", self._fl_values("intensity", "tint") | {"glow": glow})


class Blur(PostEffect):
    """A Gaussian blur, whose standard deviation is `radius` units of the viewport."""

    radius = export(8.0, range=(0.0, 4096.0))

    def _fl_apply(self, chain: "Chain") -> None:
        if self.radius:
            chain.blur(self.radius)


class Vignette(PostEffect):
    """Fades the picture to `color`, from `radius` outwards. The centre is at 0 and the corners are at 1."""

    strength = export(0.5, range=(0.0, 1.0))  # 0 changes nothing
    radius = export(0.4, range=(0.0, 1.0))
    color = export(Color.BLACK)

    def _fl_apply(self, chain: "Chain") -> None:
        if self.strength:
            chain.stage("vignette", self._fl_values("strength", "radius", "color"))


class CRT(PostEffect):
    """Shows the picture on a curved tube, with `lines` scan lines and a mask of coloured stripes."""

    curvature = export(0.12, range=(0.0, 1.0))  # 0 is a flat screen
    scanlines = export(0.5, range=(0.0, 1.0))  # how dark it is between lines
    lines = export(180.0, range=(1.0, 4096.0))
    mask = export(0.25, range=(0.0, 1.0))  # how strongly the stripes show

    def _fl_apply(self, chain: "Chain") -> None:
        chain.stage("crt", self._fl_values("curvature", "scanlines", "lines", "mask"))


class ColorGrade(PostEffect):
    """Changes colours. `exposure` is in stops, and `table` is a look-up strip of N squares of N x N pixels."""

    exposure = export(0.0, range=(-16.0, 16.0))
    contrast = export(1.0, range=(0.0, 16.0))  # 1 changes nothing
    saturation = export(1.0, range=(0.0, 16.0))  # 0 is grey, and 1 changes nothing
    temperature = export(0.0, range=(-1.0, 1.0))  # from cold at -1 to warm at 1
    shadows = export(Color.BLACK)  # what black becomes
    highlights = export(Color.WHITE)  # what white becomes
    table = export(Texture2D)

    def _fl_apply(self, chain: "Chain") -> None:
        table = self.table
        if table and table.get_width() != table.get_height() ** 2:
            size = f"{table.get_width()} x {table.get_height()}"
            raise FootlightError(f"{self!r}: {table!r} is {size}, but a table is N squares of N x N, such as 256 x 16")
        names = "exposure", "contrast", "saturation", "temperature", "shadows", "highlights", "table"
        chain.stage("grade", self._fl_values(*names), *["GRADE_TABLE"] * bool(table))
