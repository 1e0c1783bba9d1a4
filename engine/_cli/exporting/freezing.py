"""Having PyInstaller collect Python, the engine and the libraries."""

import importlib.metadata
import importlib.util
import json
import re
import shutil
import subprocess
import sys
from importlib.machinery import all_suffixes
from pathlib import Path
from typing import NamedTuple

from ..._core.errors import FootlightError
from ..._resources.files import package_folder
from .contents import Imports
from .start import INTERNAL

_HERE = Path(__file__).parent
_ENGINE = _HERE.parents[1]
_TOOLS = ("testing", "_cli/starter")  # of the engine, which no player needs

# The engine's libraries mention these and do not use them for it. readline and ffmpeg are under the GPL, too.
_UNUSED = (
    *("IPython", "PyInstaller", "PyQt5", "PyQt6", "PySide2", "PySide6", "Cython", "click", "cryptography"),
    *("hypothesis", "imageio_ffmpeg", "matplotlib", "mypy", "pygame", "pyglet", "pygments", "pytest", "_pytest"),
    *("pywavefront", "readline", "rich", "scipy", "sdl2", "setuptools", "pkg_resources", "tkinter", "trimesh"),
    *("trio", "uvloop", "watchfiles", "yaml"),
)
# Found by name as the game runs.
_HIDDEN = ("glcontext", "pymupdf_fonts", "glfw", "moderngl_window.context.glfw")
# A Linux desktop has these, and its graphics and sound drivers work only with its own.
_OF_THE_DESKTOP = (
    r"(?!.*-[0-9a-f]{8})"  # but not a wheel's own copy
    r"lib(asound|drm.*|E?GL.*|OpenGL|gbm|glapi|wayland-.*|X.*|xcb.*|xkbcommon"
    r"|brotli(common|dec)|bsd|expat|freetype|gcc_s|md|mvec|png16|stdc\+\+|z)\.so[.\d]*"
)
# A third of the folder's size. Stripping everything would break the libraries that wheels have patched.
_WITH_DEBUG_DATA = ("libpython3*", "python3*/lib-dynload/*.so", "pyglm/*.so", "footlight/**/*.so")


class Frozen(NamedTuple):
    """PyInstaller's result."""

    folder: Path
    sources: list[Path]  # the files that it was made from


def freeze(work: Path, name: str, imports: Imports, *, with_samples: bool) -> Frozen:
    """Builds the program and its libraries below `work`. Names reach the spec as JSON, never as code."""
    stage = work / "stage"
    package = _copy_engine(stage / "footlight", with_samples=with_samples)
    files = sorted(file for file in package.rglob("*") if file.is_file())
    modules = {_module_name(file.relative_to(stage)) for file in files} - {""}
    wanted = [f"import {module}" for module in sorted(imports.modules)]
    wanted += [f"from {module} import {each}" for module, each in sorted(imports.names)]
    (stage / "_footlight_game_needs.py").write_text("\n".join(wanted), encoding="utf-8")
    (stage / "_footlight_start.py").write_text("from footlight._cli.exporting.start import main\nmain()\n")
    libraries = _with_requirements(imports.tops())
    job = {
        "name": name,
        "script": str(stage / "_footlight_start.py"),
        "paths": [str(stage), *_homes(imports.tops())],
        "modules": sorted({*modules, *imports.modules, "_footlight_game_needs"}),
        "packages": [*_HIDDEN],
        "whole": imports.whole,
        "libraries": sorted(imports.tops() - sys.stdlib_module_names),
        "unused": [each for each in _UNUSED if each.lstrip("_").casefold() not in libraries],
        "of_the_desktop": _OF_THE_DESKTOP,
    }
    (work / "job.json").write_text(json.dumps(job), encoding="utf-8")
    shutil.copyfile(_HERE / "game.spec", work / "game.spec")
    command = [sys.executable, "-P", "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", "game.spec"]
    done = subprocess.run(command, cwd=work, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise FootlightError("\n".join(["PyInstaller failed. It said:", *done.stderr.splitlines()[-12:]]))
    folder = work / "dist" / name
    shutil.copytree(package, folder / INTERNAL / "footlight", dirs_exist_ok=True)
    if sys.platform == "linux" and (strip := shutil.which("strip")):
        heavy = [file for pattern in _WITH_DEBUG_DATA for file in (folder / INTERNAL).glob(pattern)]
        subprocess.run([strip, "--strip-debug", *heavy], capture_output=True)
    return Frozen(folder, [Path(each) for each in json.loads((work / "sources.json").read_bytes())])


def _copy_engine(package: Path, *, with_samples: bool) -> Path:
    """Puts Footlight into its installed shape, which PyInstaller cannot see through an editable install."""
    parts = {name: package_folder(name) for name in ("audio", "scenes", "shaders", "samples")}
    skipped = {*(_ENGINE / name for name in (*_TOOLS, *parts))}

    def ignore(folder: str, names: list[str]) -> list[str]:
        return [name for name in names if re.fullmatch(r"__pycache__|.*\.c", name) or Path(folder, name) in skipped]

    shutil.copytree(_ENGINE, package, ignore=ignore)
    if not with_samples:
        (package / "samples").mkdir()
        shutil.copy(parts.pop("samples") / "__init__.py", package / "samples")
    for name, folder in parts.items():
        shutil.copytree(folder, package / name, ignore=ignore)
    return package


def _module_name(file: Path) -> str:
    """The module that a source file or an extension is, or "" for any other file."""
    stem, _, ending = file.name.partition(".")
    if f".{ending}" not in all_suffixes():
        return ""
    return ".".join([*file.parent.parts, stem]).removesuffix(".__init__")


def _homes(tops: set[str]) -> list[str]:
    """The folders of the libraries that are not on the path, as editable installs are not."""
    specs = (importlib.util.find_spec(top) for top in sorted(tops - sys.stdlib_module_names))
    found = [(spec, Path(spec.origin)) for spec in specs if spec and spec.origin and spec.has_location]
    homes = (file.parents[bool(spec.submodule_search_locations)] for spec, file in found)
    return [str(home) for home in dict.fromkeys(homes) if str(home) not in sys.path]


def _with_requirements(tops: set[str]) -> set[str]:
    """These packages and all that they require, as names to import in lower case."""
    owners = importlib.metadata.packages_distributions()
    waiting, seen = [each for top in tops for each in owners.get(top, ())], set()
    while waiting:
        try:
            distribution = importlib.metadata.distribution(waiting.pop())
        except importlib.metadata.PackageNotFoundError:
            continue
        if distribution.name not in seen:
            seen.add(distribution.name)
            waiting += [re.split(r"[^\w.-]", each)[0] for each in distribution.requires or () if "extra" not in each]
    return {top.casefold() for top in (*tops, *(top for top, names in owners.items() if seen.intersection(names)))}
