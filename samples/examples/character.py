"""A CharacterBody2D runs over a tile map with slopes and one-way planks, and rides a moving platform."""

import numpy as np

from footlight import (
    AnimatableBody2D,
    CapsuleShape2D,
    CharacterBody2D,
    CollisionPolygon2D,
    CollisionShape2D,
    Image,
    ImageTexture,
    Label,
    Node2D,
    Polygon2D,
    TileMapLayer,
    TileSet,
    TileSetAtlasSource,
    move_toward,
)

LEVEL = """
#..............................#
#..............................#
#..............................#
#..............................#
#.........................<T>..#
#......................TTT###TT#
#===....................########
#........TTTT............#######
#....===..##...............#####
#..............................#
#===...........................#
#..............................#
#.......<TT>..............===..#
#......<####>..................#
#TTTTTT######TT>........<TTTTTT#
################TTTTTTTT########
################################
################################
"""
BOX, SLOPE = [(-20, -20), (20, -20), (20, 20), (-20, 20)], [(20, -20), (20, 20), (-20, 20)]
PLANK = [(-20, -20), (20, -20), (20, -10), (-20, -10)]
TILES = {"#": (0, 0), "T": (1, 0), "<": (2, 0), ">": (2, TileSetAtlasSource.TRANSFORM_FLIP_H), "=": (3, 0)}


def tile_set() -> TileSet:
    y, x = np.mgrid[:40, :40]
    speckle = 1 - 0.12 * ((x // 5 * 7 + y // 5 * 13) % 5 == 0)[..., None] * np.array([1, 1, 1, 0])
    soil, grass, wood = speckle * (0.36, 0.27, 0.33, 1), speckle * (0.45, 0.8, 0.45, 1), speckle * (0.85, 0.6, 0.35, 1)
    hills = [np.where(depth[..., None] < 10, grass, soil) * (depth[..., None] >= 0) for depth in (y, x + y - 39)]
    sheet = np.hstack([soil, *hills, wood * ((y < 10) & (x < 38))[..., None]])
    tiles, source = TileSet(tile_size=(40, 40)), TileSetAtlasSource(texture_region_size=(40, 40))
    source.texture = ImageTexture(Image(sheet))
    tiles.add_source(source)
    tiles.add_physics_layer()
    for column, outline in enumerate([BOX, BOX, SLOPE, PLANK]):
        tile = source.create_tile((column, 0))
        tile.set_collision_polygon_points(0, 0, outline)
        tile.set_collision_polygon_one_way(0, 0, outline is PLANK)
    return tiles


class Hero(CharacterBody2D):
    def _physics_process(self, delta: float) -> None:
        keys = self.tree.input
        pace = move_toward(self.velocity.x, keys.get_axis("ui_left", "ui_right") * 320, 2400 * delta)
        fall = self.velocity.y + 2 * self.get_gravity().y * delta
        if self.is_on_floor() and keys.is_action_just_pressed("ui_accept"):
            fall = -720
        if self.is_on_floor() and keys.is_action_just_pressed("ui_down"):
            self.y += 1  # through a one-way plank
        self.velocity = (pace, fall)
        self.move_and_slide()
        self.queue_redraw()

    def _draw(self) -> None:
        self.draw_rect((-14, -8, 28, 16), "#ffb454")
        for side in (-1, 1):
            self.draw_circle((0, 8 * side), 14, "#ffb454")
        for side in (-1, 1):
            self.draw_circle((5 * side + self.velocity.x / 60, -9), 2.5, "#2b2140")


class Main(Node2D):
    def _ready(self) -> None:
        self.get_viewport().clear_color = "#27365c"
        level = self.add_child(TileMapLayer(tile_set=tile_set()))
        for y, row in enumerate(LEVEL.split()):
            for x, letter in enumerate(row):
                if letter in TILES:
                    level.set_cell((x, y), 0, (TILES[letter][0], 0), TILES[letter][1])

        deck = [(-60, 0), (60, 0), (50, 16), (-50, 16)]
        ferry = self.add_child(AnimatableBody2D(position=(600, 440)))
        ferry.add_child(CollisionPolygon2D(polygon=deck, one_way_collision=True))
        ferry.add_child(Polygon2D(polygon=deck, color="#6ac8ff"))
        trip = self.create_tween().set_loops()
        for end in [(850, 240), (600, 440)]:
            trip.tween_property(ferry, "position", end, 3.0)

        hero = self.add_child(Hero(position=(620, 380), floor_snap_length=8, floor_constant_speed=True))
        hero.add_child(CollisionShape2D(shape=CapsuleShape2D(radius=14, height=44)))
        label = self.add_child(Label(text="Left, Right: run      Space: jump      Down: drop", position=(60, 664)))
        label.add_theme_font_size_override("font_size", 24)
