"""Starting a game from Python."""

import sys
from pathlib import Path

from .._core.errors import FootlightError
from .._tree.tree import SceneTree
from .games import Playable, find_game, hand_over_if_loading
from .loop import Loop, Options, StrPath
from .mistakes import explain


def run(
    game: Playable,
    *,
    title: str | None = None,
    size: tuple[int, int] | None = None,
    seed: int | None = None,
    headless: bool = False,
    frames: int | None = None,
    autopilot: bool = False,
    screenshot: StrPath | None = None,
) -> None:
    """Plays a node, node class, scene or anything that `footlight play` takes, until it quits.

    `size` is the area that the game is made for; it is stretched to the window. A mistake that a message explains,
    or an exit code other than 0, ends the program.
    """
    script = sys._getframe(1).f_globals.get("__file__")
    try:
        found = find_game(game, script=Path(script).absolute() if script else None, title=title, size=size)
        hand_over_if_loading(found)
        options = Options(headless=headless, frames=frames, seed=seed, autopilot=autopilot, screenshot=screenshot)
        code = Loop(options).run(found)
    except FootlightError as error:
        raise SystemExit(explain(error)) from None
    if code:
        raise SystemExit(code)


def launch(tree: SceneTree, game: Playable) -> None:
    """Ends this game after the frame and plays another in the same window. When that quits, this one starts anew."""
    vars(tree)["_fl_launched"] = find_game(game)
    tree.quit()
