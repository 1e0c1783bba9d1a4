"""Makes the pictures of the inspector and the tutorial: .venv/bin/python scripts/manual_pictures.py

The first is of a real window, with real frame times, so it needs Xvfb, PulseAudio and an idle machine.
"""

import sys
import tempfile
import time
from pathlib import Path

import PIL.Image

from footlight.testing import Game

ROOT = Path(__file__).resolve().parents[1]
PICTURES = ROOT / "docs" / "pictures"
sys.path += [str(ROOT / "tests"), str(ROOT / "tests" / "support")]


def inspector() -> None:
    import display
    import pulse

    play = ("play", "pinball", "--autopilot", "--inspect", "--seed", "3")
    with display.xvfb((1280, 720)) as screen, pulse.null_sink() as sink, screen.start(*play, env=sink.env):
        screen.focus(window := screen.window())
        time.sleep(12)
        screen.click(window, 1065, 20)
        screen.click(window, 1100, 180)
        time.sleep(1)
        screen.xdotool("type", "ghost")
        time.sleep(2)
        screen.click(window, 1010, 224)
        time.sleep(6)
        PIL.Image.fromarray(screen.grab(window)).save(PICTURES / "inspector.webp", quality=85, method=6)


def tutorial() -> None:
    from test_tutorial import follow

    with tempfile.TemporaryDirectory() as folder, Game() as game:
        follow(Path(folder), skipping=("footlight", "pytest", "dist/"))
        main = game.load(folder)
        while main.score < 11 or main.ball.y < 450:
            main.paddle.x = main.ball.x + 45 * (main.score % 3 - 1)
            game.step()
        picture = PIL.Image.fromarray(game.screenshot().pixels).convert("RGB")
    picture.resize((768, 432), PIL.Image.Resampling.LANCZOS).save(PICTURES / "tutorial.webp", quality=85, method=6)


if __name__ == "__main__":
    inspector()
    tutorial()
