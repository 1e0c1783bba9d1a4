"""The store: its floor, the marks on it, and the camera."""

import math

import numpy as np

from footlight import (
    Camera2D,
    Color,
    DecalLayer,
    Image,
    ImageTexture,
    MultiSprite2D,
    Node2D,
    Rect2,
    Settings,
    Texture2D,
    Vector2,
    child,
    export,
    load,
)
from footlight.scenes import BLOOD, CHAR, CHIP, OIL, SCORCH, ScreenShake

from ..rules.game import Rules
from ..rules.stages import COLUMNS, ROWS, SIZE, TILE

BLOOD_COLORS = {  # wet, and clotted
    "Red": ("#cc0a1a", "#612614"),
    "Slime": ("#52c41a", "#3d5a1c"),
    "Grape": ("#9b2fe0", "#45265e"),
    "Blue": ("#1a8cf0", "#20406a"),
}
_MASK_DETAIL = 12  # texels to a tile, so that a mark ends sharply at a wall


class World(Node2D):
    """The root of world.tscn."""

    rules = export(Rules)

    ground = child("Ground", MultiSprite2D)
    marks = child("Marks", DecalLayer)
    camera = child("Camera", Camera2D)

    in_play = False  # whether this is more than the attract mode
    last_flash = -math.inf
    blood_color = Color(BLOOD_COLORS["Red"][0])

    @property
    def game(self) -> Rules:
        """The rules that are shown."""
        assert self.rules is not None
        return self.rules

    def _ready(self) -> None:
        self._blood = blood = BLOOD.duplicate()
        floor, walls, anywhere = DecalLayer.ON_FLOOR, DecalLayer.ON_WALLS, DecalLayer.ANYWHERE
        self._kinds = {"blood": (blood, floor), "splash": (blood, anywhere), "oil": (OIL, floor)}
        self._kinds |= {"scorch": (SCORCH, floor), "char": (CHAR, floor), "chip": (CHIP, walls)}
        self.camera.limit_left, self.camera.limit_right = 0, int(SIZE.x)
        self.camera.limit_top, self.camera.limit_bottom = 0, int(SIZE.y)
        rules, self._shake = self.game, ScreenShake(self.tree)
        rules.stage_started.connect(self._on_stage_started)
        rules.decal_stamped.connect(self._on_decal_stamped)
        rules.fired.connect(lambda shot: self._shake.jolt(shot.weapon.cap / 190))
        rules.exploded.connect(lambda _: self._shake.jolt(13))
        rules.player_hurt.connect(lambda: self._shake.jolt(10))
        rules.chains.strike.connect(lambda *_: self._shake.jolt(8))

    def color_blood(self, name: str) -> None:
        """Recolours all blood, also what is on the floor already."""
        wet, clotted = BLOOD_COLORS[name]
        self.blood_color = Color(wet)
        self._blood.set_shader_parameter("wet", wet)
        self._blood.set_shader_parameter("clotted", clotted)

    def _process(self, delta: float) -> None:
        rules = self.game
        # The floor is painted for this window's pixels, and needs no smoothing unless the window is another size.
        exact = self.tree.root.size == (1280, 720) or Settings.of(self.tree).quality == Settings.QUALITY_LOW
        self.ground.texture_filter = self.TEXTURE_FILTER_NEAREST if exact else self.TEXTURE_FILTER_LINEAR
        wanted = rules.position + rules.aim * 90 - Vector2(0 if self.in_play else 170, 0)
        self.camera.position = self.camera.position.lerp(wanted, 1 - math.exp(-5 * delta))
        self.camera.offset = self._shake.offset

    def _on_stage_started(self, number: int) -> None:
        solid = self.game.stage.walls.solid.repeat(_MASK_DETAIL, 0).repeat(_MASK_DETAIL, 1)
        self.ground.texture = load(f"../art/stage_{number + 1}.webp", Texture2D)
        self.ground.scale = SIZE / self.ground.texture.get_size()
        tiles = self.ground.frames = np.arange(COLUMNS * ROWS, dtype=np.float32)  # Each is lit at its corners.
        self.ground.hframes, self.ground.vframes = COLUMNS, ROWS
        self.ground.positions = np.stack([tiles % COLUMNS, tiles // COLUMNS], 1) * (TILE / self.ground.scale.x)
        self.marks.clear()
        self.marks.walls = ImageTexture(Image(np.dstack([solid.astype(np.float32)] * 4)))
        self.marks.walls_rect = Rect2((0, 0), SIZE)
        self.camera.position = self.game.position

    def _on_decal_stamped(self, name: str, at: Vector2, radius: float, angle: float, stretch: float) -> None:
        kind, surface = self._kinds[name]
        self.marks.stamp(kind, at, radius, angle=angle, stretch=stretch, on=surface)
