"""An isometric island with animated water, where a walker follows an AStarGrid2D path behind y-sorted blocks."""

import itertools

import numpy as np

from footlight import (
    AStarGrid2D,
    Image,
    ImageTexture,
    InputEvent,
    InputEventMouseButton,
    Label,
    Node2D,
    TileMapLayer,
    TileSet,
    TileSetAtlasSource,
    Vector2,
    hash_float,
)

SIDE = 18
GRASS, SAND, BLOCK, WATER = ((column, 0) for column in range(4))


def block(color: tuple[float, float, float], height: int) -> np.ndarray:
    """A picture of 64 x 96 whose top face is `height` pixels above its middle."""
    y, x = np.mgrid[-48:48, -32:32] + 0.5
    half = 16 - abs(x) / 2
    light = np.where(abs(y + height) <= half, 1 - 0.1 * (half - abs(y + height) < 1), np.where(x < 0, 0.7, 0.5))
    return np.dstack([light[..., None] * color, (y >= -height - half) & (y <= half + 12 * (height <= 0))])


def tile_set() -> TileSet:
    waves = [block((0.2 + 0.02 * step, 0.5 + 0.025 * step, 0.8), -5) for step in (0, 1, 2, 1)]
    sheet = np.hstack([block((0.45, 0.76, 0.42), 0), block((0.9, 0.8, 0.55), 0), block((0.75, 0.74, 0.85), 28), *waves])
    source = TileSetAtlasSource(texture=ImageTexture(Image(sheet)), texture_region_size=(64, 96))
    for tile in (GRASS, SAND, BLOCK, WATER):
        source.create_tile(tile)
    source.set_tile_animation_frames_count(WATER, 4)
    source.set_tile_animation_speed(WATER, 3)
    source.set_tile_animation_mode(WATER, source.TILE_ANIMATION_MODE_RANDOM_START_TIMES)
    tiles = TileSet(tile_shape=TileSet.TILE_SHAPE_ISOMETRIC, tile_layout=TileSet.TILE_LAYOUT_DIAMOND_DOWN)
    tiles.tile_size = (64, 32)
    tiles.add_source(source)
    return tiles


class Walker(Node2D):
    def _draw(self) -> None:
        self.draw_colored_polygon([(-12, 2), (0, -30), (12, 2), (0, 7)], "#e8505b")
        self.draw_circle((0, -32), 9, "#ffe0c2")


class Main(Node2D):
    def _ready(self) -> None:
        self.get_viewport().clear_color = "#141a2e"
        self.ground = self.add_child(TileMapLayer(tile_set=tile_set(), position=(608, 50), y_sort_enabled=True))
        self.trail = self.add_child(Node2D(position=self.ground.position))
        self.trail.draw.connect(self.draw_trail)
        things = self.add_child(TileMapLayer(tile_set=self.ground.tile_set, position=(608, 50), y_sort_enabled=True))
        self.grid = AStarGrid2D(size=(SIDE, SIDE), diagonal_mode=AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES)
        self.grid.update()
        for cell in itertools.product(range(SIDE), repeat=2):
            out = Vector2(*cell).distance_to((8.5, 8.5))
            self.ground.set_cell(cell, 0, GRASS if out < 6.8 else SAND if out < 8.2 else WATER)
            blocked = out < 6.8 and hash_float(*cell) < 0.22
            if blocked:
                things.set_cell(cell, 0, BLOCK)
            self.grid.set_point_solid(cell, blocked or out >= 8.2)
        self.walker = things.add_child(Walker(position=things.map_to_local((3, 14))))
        self.go_to((14, 3))
        label = self.add_child(Label(text="Click: walk there", position=(40, 664)))
        label.add_theme_font_size_override("font_size", 24)

    def go_to(self, cell: tuple[int, int]) -> None:
        cells = self.grid.get_id_path(self.ground.local_to_map(self.walker.position), cell, allow_partial_path=True)
        self.path = [self.ground.map_to_local(each) for each in cells]
        self.trail.queue_redraw()

    def draw_trail(self) -> None:
        for point in self.path:
            self.trail.draw_circle(point, 4, "white")

    def _process(self, delta: float) -> None:
        if self.path:
            self.walker.position = self.walker.position.move_toward(self.path[0], 160 * delta)
            if self.walker.position == self.path[0]:
                del self.path[0]
                self.trail.queue_redraw()

    def _unhandled_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton) and event.pressed:
            cell = self.ground.local_to_map(self.ground.get_local_mouse_position())
            if self.grid.is_in_boundsv(cell):
                self.go_to(cell)
