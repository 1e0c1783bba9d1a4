"""What a test needs from its machine. A missing thing fails the test in CI, and skips it elsewhere."""

import os
import shutil
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).resolve().parents[2]


def missing(what):
    if os.environ.get("CI"):
        pytest.fail(f"CI lacks {what}")
    pytest.skip(f"needs {what}")


def shared(relative=""):
    """A path in the folder of public test files beside the repository."""
    path = REPOSITORY.parent / "shared" / relative
    if not path.exists():
        missing(f"../shared/{relative}")
    return path


def program(name):
    """The path of an installed program."""
    return shutil.which(name) or missing(f"the program {name}")
