"""A private copy of the package, whose shaders can be edited."""

import shutil
from pathlib import Path

import footlight
from footlight._resources.files import package_folder


def copy_package(folder):
    """Copies Footlight into `folder`/footlight, and returns that. With `folder` first on its path, Python runs it."""
    package, ignore = Path(folder) / "footlight", shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(footlight.__file__).parent, package, ignore=ignore)
    for name in ("audio", "scenes", "shaders", "samples"):
        shutil.copytree(package_folder(name), package / name, ignore=ignore, dirs_exist_ok=True)
    return package
