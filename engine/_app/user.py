"""The folder of the player's own files."""

import os
import re
from pathlib import Path

from .._tree.tree import SceneTree

OVERRIDE = "FOOTLIGHT_USER_DIR"
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)  # on Windows


def user_root() -> Path:
    """The folder that holds one folder for each game."""
    if override := os.environ.get(OVERRIDE):
        return Path(override).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("footlight", appauthor=False, roaming=True)


def name_game(tree: SceneTree, name: str) -> None:
    """Fixes the name under which a tree's files are kept."""
    vars(tree)["_fl_game_name"] = name


def user_folder(tree: SceneTree) -> Path:
    """The folder of this game's saves and settings. It may not exist yet."""
    name = vars(tree).setdefault("_fl_game_name", tree.root.title)
    plain = re.sub(r"\W+", "-", name.casefold()).strip("-")[:60] or "game"
    root: Path = vars(tree).get("_fl_user_root") or user_root()
    return root / (f"{plain}-game" if _RESERVED.fullmatch(plain) else plain)
