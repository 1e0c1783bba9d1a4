"""docs/tutorial.md, followed from top to bottom as it stands."""

import re
import shlex
import sys

import needs
import outside
import pytest

PAGE = (needs.REPOSITORY / "docs/tutorial.md").read_text(encoding="utf-8")
INSTALLING = ("python3 -m venv", ". .venv", "pip install", "footlight doctor")  # as tests/test_installed.py does
PLAYING = ("footlight play", "dist/")
PROGRAMS = {"footlight": ["-P", "-m", "footlight"], "pytest": ["-P", "-m", "pytest"], "python": []}


def follow(folder, skipping):
    """Writes each listing and runs each command. Returns what each command printed last."""
    said = {}
    for language, text in re.findall(r"^```(\w+)\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL):
        if language != "sh":
            name, continued = re.match(r"(?:#|;|//) ([\w./]+)(, continued)?\n", text).groups()
            outside.write(folder, {name: (folder / name).read_text("utf-8") + text if continued else text})
            continue
        for line in text.splitlines():
            if not line.startswith((*INSTALLING, *skipping)):
                program, *arguments = shlex.split(line)
                arguments += ["--headless", "--frames", "3", "--size", "320x180"] * line.startswith(PLAYING)
                start = [sys.executable, *PROGRAMS[program]] if program in PROGRAMS else [folder / program]
                said[line] = outside.run(*start, *arguments, cwd=folder)
                assert not (line.startswith(PLAYING) and said[line])
    return said


def test_the_game_works_at_each_stage_and_can_be_won(tmp_path, game):
    said = follow(tmp_path, skipping=("footlight export", "dist/"))
    assert "no problems, no notes" in said["footlight check ."]
    assert "2 passed" in said["pytest"]

    main, hand = game.load(tmp_path), game.tree.rng("hand")
    main.ball.hit.connect(lambda _: main.set_meta("aim", hand.randf_range(-50, 50)))

    def is_won():
        if main.score < 60:
            main.paddle.x = main.ball.x + main.get_meta("aim", 0)
        return main.label.text == "You win!   60 points"

    game.advance_until(is_won, seconds=400)


@pytest.mark.slow
def test_the_exported_game_plays(tmp_path):
    assert follow(tmp_path, skipping=("pytest", "footlight play", "footlight check"))["dist/bricks"] == ""
    assert not list(tmp_path.glob("dist/**/make_sounds*"))
