"""A world's scenery."""

from footlight import Image, ImageTexture, Node2D, Texture2D, export

from .worlds import WORLDS, World


class Backdrop(Node2D):
    """Fills 1280 x 720 with a world."""

    HORIZON, FLOOR = 400, 560

    world = export(WORLDS[0], convert=lambda value: value, changed="queue_redraw")
    scroll = export(0.0)
    particles = export(True)

    @staticmethod
    def preload(world: World) -> None:
        """Decodes a world's pictures."""

    @staticmethod
    def thumbnail(world: World) -> Texture2D:
        """A picture of 320 x 180."""
        return ImageTexture(Image(), size=(320, 180))

    def _draw(self) -> None:
        self.draw_rect((0, 0, 1280, 400), self.world.palette.sky)
        self.draw_rect((0, 400, 1280, 320), self.world.palette.ground)
