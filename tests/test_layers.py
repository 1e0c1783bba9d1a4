"""Imports point one way, and the games prove that the public names are enough."""

import ast
import os
import re
import shutil
import subprocess
import sys

import needs
import pytest

FOLDERS = {"engine": "", "audio": "audio", "scenes": "scenes", "shaders": "shaders", "samples": "samples"}
ENGINE_LAYERS = "_cli testing _app _scenefile _nodes _tree _render _physics _input _resources"
SOLE_USERS = {"moderngl": "_render", "pymunk": "_physics", "moderngl_window": "_app", "glfw": "_app"}


def install(folder):
    """Copies the source into its installed shape, which is what import-linter reads."""
    for source, target in FOLDERS.items():
        for file in (needs.REPOSITORY / source).rglob("*.py"):
            copy = folder / "footlight" / target / file.relative_to(needs.REPOSITORY / source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
    package = folder / "footlight"
    for each in [path for path in package.rglob("*") if path.is_dir()]:
        (each / "__init__.py").touch()  # import-linter would pass over a folder without one
    return package


def contracts(package):
    parts = {path.stem for path in package.iterdir()} - {"__init__", "__main__"}
    layers = ["samples", "scenes", *ENGINE_LAYERS.split(), "cards", "_core", "audio | shaders"]
    text = "[importlinter]\nroot_package = footlight\ninclude_external_packages = True\n"

    def add(name, kind, **options):
        nonlocal text
        text += f"[importlinter:contract:{name}]\nname = {name}\ntype = {kind}\n"
        for option, values in options.items():
            lines = values if isinstance(values, str) else "".join(f"\n    {value}" for value in values)
            text += f"{option} = {lines}\n"

    add("layers", "layers", containers=["footlight"], layers=layers, exhaustive="True", exhaustive_ignores=["__main__"])
    for library, user in SOLE_USERS.items():
        others = [f"footlight.{part}" for part in sorted(parts - {user})]
        add(library, "forbidden", source_modules=others, forbidden_modules=[library], allow_indirect_imports="True")
    games = sorted(path.parent.name for path in package.glob("samples/*/__init__.py"))
    if len(games) > 1:
        add("games", "independence", modules=[f"footlight.samples.{game}" for game in games])
    return text


def broken_contracts(package):
    """The names of the contracts that do not hold, and import-linter's report."""
    (package.parent / ".importlinter").write_text(contracts(package))
    lint = "import sys; from importlinter.cli import lint_imports; sys.exit(lint_imports(no_cache=True))"
    env = os.environ | {"COLUMNS": "200", "NO_COLOR": "1", "PYTHONUTF8": "1"}
    done = subprocess.run([sys.executable, "-c", lint], cwd=package.parent, env=env, capture_output=True)
    report = (done.stdout + done.stderr).decode()
    broken = set(re.findall(r"^(\w+) BROKEN", report, re.MULTILINE))
    assert "Contracts:" in report, report
    assert bool(broken) == bool(done.returncode), report
    return broken, report


def private_uses(package):
    """Where scenes/ and samples/ reach for a name that is not public, as "file:line: name"."""
    found = []
    for file in sorted([*package.glob("scenes/**/*.py"), *package.glob("samples/**/*.py")]):
        depth = len(file.relative_to(package).parts) - 1
        for node in ast.walk(ast.parse(file.read_bytes())):
            names = []
            if isinstance(node, ast.Import):
                names = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                module = "footlight._relative" if node.level > depth else "" if node.level else node.module
                names = [f"{module}.{alias.name}" for alias in node.names]
            elif isinstance(node, ast.Attribute):
                names = [ast.unparse(node)]
            private = [name for name in names if re.match(r"(footlight(\.\w+)*\._(?!_)|engine\.)", name)]
            texts = (getattr(node, field, None) for field in ("attr", "name", "id", "value", "arg"))
            private += [text for text in texts if isinstance(text, str) and re.match(r"_flv?_", text)]
            found += [f"{file.relative_to(package).as_posix()}:{node.lineno}: {name}" for name in private]
    return found


def plant(package, files):
    for name, text in files.items():
        (package / name).parent.mkdir(exist_ok=True)
        (package / name).write_text(text)


@pytest.fixture
def package(tmp_path):
    return install(tmp_path)


def test_imports_respect_the_layers(package):
    broken, report = broken_contracts(package)
    assert not broken, report


def test_planted_imports_are_caught(package):
    plant(
        package,
        {
            "_core/planted.py": "from .._tree.node import Node",
            "cards/planted.py": "from .._resources import files",
            "audio/planted.py": "from footlight import Vector2",
            "_nodes/planted.py": "import moderngl\n\ndef later():\n    import pymunk",
            "samples/one/__init__.py": "from ..two import x",
            "samples/two/__init__.py": "x = 1",
        },
    )
    broken, report = broken_contracts(package)
    assert broken >= {"layers", "moderngl", "pymunk", "games"}, report
    assert "footlight._core.planted -> footlight._tree.node" in report
    assert "footlight.cards.planted -> footlight._resources.files" in report
    assert "footlight.audio.planted -> footlight" in report


def test_scenes_and_samples_use_only_public_names(package):
    assert private_uses(package) == []


@pytest.mark.parametrize(
    "line",
    [
        "from footlight._core.vector import Vector2",
        "from footlight import _core",
        "import footlight.audio._mix",
        "from .._core import vector",
        "footlight._tree",
        "self.tree._fl_store",
        "getattr(node, '_flv_visible')",
        "def _fl_paint(self): pass",
    ],
)
def test_a_planted_private_name_is_caught(tmp_path, line):
    plant(tmp_path, {"scenes/planted.py": f"from ._own import helper\nfrom footlight import Node\n{line}"})
    assert [use.partition(": ")[0] for use in private_uses(tmp_path)] == ["scenes/planted.py:3"]
