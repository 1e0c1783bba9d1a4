"""Pictures of the game itself: each table for the menu, and the cover. They need OpenGL, and the other pictures."""

from pathlib import Path

from PIL import Image

from footlight import Project, SceneTree

from ..cards import pool
from ..rules.kinds import ENEMIES
from ..rules.tables import TABLES, Cell

_COVER_TOWERS: dict[str, list[Cell]] = {
    "pea": [(10, 4), (8, 3), (17, 1), (18, 9), (10, 10)],
    "catapult": [(4, 4), (20, 2), (11, 3)],
    "glove": [(12, 5), (16, 10), (18, 6)],
    "mine": [(10, 6), (14, 11)],
    "glue": [(6, 3), (20, 10)],
    "candle": [(14, 4), (13, 12)],
}


def _picture(tree: SceneTree) -> Image.Image:
    return Image.fromarray(tree.root.get_texture().get_image().pixels).convert("RGB")


def build(game_folder: Path) -> None:
    """Writes art/TABLE_preview.webp and cover.webp."""
    project, tree = Project(game_folder), SceneTree()
    tree.autopilot = True  # so that no save changes
    project.configure(tree)
    main = project.start(tree)
    session, hud = main.get("session"), main.get("hud")
    main.get("pilot").set_physics_process(False)
    hud.hide()
    for name in TABLES:
        session.start(name, 1)
        tree.step()
        _picture(tree).crop((40, 0, 1240, 675)).resize((504, 284), Image.Resampling.LANCZOS).save(
            game_folder / f"art/{name}_preview.webp"
        )
    hud.show()
    session.start("desk", 1, list(pool().values())[4::11])
    game = session.game
    game.coins, game.wave, session.hand.position = 5000, 7, (-50, -50)
    for kind, cells in _COVER_TOWERS.items():
        for cell in cells:
            game.place(kind, cell)
    game.coins, game.score = 90, 8240
    game.start_wave()
    for at, (x, y, _) in enumerate(game.table.road[:-12]):
        game.spawn("dino" if at == 26 else list(ENEMIES)[at * 3 % 7], x, y)
    for _ in range(215):
        tree.step()
    _picture(tree).save(game_folder / "cover.webp", quality=86)
