"""What an exported game's program runs."""

import ctypes.util
import json
import os
import sys
from pathlib import Path

INTERNAL, MANIFEST = "_internal", "footlight-export.json"


def main() -> None:
    """Plays the game, with the options of `footlight play`, or becomes one of its sound processes."""
    internal = Path(__file__).parents[3]
    _prefer_bundled_libraries(internal)
    from footlight.audio import serve_if_child

    serve_if_child()
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # On Windows a program with no console has neither.
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115
    import multiprocessing

    multiprocessing.freeze_support()
    from ..main import main

    game = internal / json.loads((internal / MANIFEST).read_bytes())["game"]
    if (game / "__init__.py").is_file():  # A package may import itself by name.
        sys.path.append(str(game.parent))
    sys.argv[1:1] = ["play", str(game)]
    sys.exit(main())


def _prefer_bundled_libraries(internal: Path) -> None:
    """On Linux `find_library` asks only the system, where the player may have no PortAudio."""
    usual = ctypes.util.find_library

    def find_library(name: str) -> str | None:
        return next(map(str, internal.glob(f"lib{name}.so*")), None) or usual(name)

    ctypes.util.find_library = find_library
