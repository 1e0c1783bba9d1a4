"""Every example runs without a warning, and looks as its golden picture does."""

import ast
from pathlib import Path

import needs
import numpy as np
import pytest

from footlight.testing import assert_golden

EXAMPLES = sorted((needs.REPOSITORY / "samples" / "examples").glob("[!_]*.py"))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_example(game, example):
    assert ast.get_docstring(ast.parse(example.read_bytes())), "an example opens with a sentence"
    game.load(example.stem)
    game.tree.root.size = (640, 360)
    game.step(60, draw=True)
    picture = game.screenshot()
    assert len(np.unique(picture.pixels.view(np.uint32))) > 8, "the picture is blank"
    # Drivers differ at the edges of shapes and in the last bits of a shader's maths.
    assert_golden(picture, Path(__file__).parent / "golden" / f"{example.stem}.png", tolerance=6, outliers=0.002)
