"""Which of a project's files go into its export, and which libraries its scripts need."""

import ast
import importlib.util
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from ..._core.errors import FootlightError, LoadError
from ..._resources.files import read_bytes
from ..._scenefile.modules import source_of

_NOT_FOR_PLAYERS = (".*", "__pycache__", "*.egg-info", "tests", "test_*.py", "*_test.py", "conftest.py")
_MARKS_OF_A_STRANGER = (".gdignore", "pyvenv.cfg")
_TEXTS = (".py", ".tscn", ".tres", ".toml", ".godot", ".glsl", ".frag", ".gdshader")
_LIMIT = 64 << 20


@dataclass
class Imports:
    """What a game takes from outside its folder."""

    modules: set[str] = field(default_factory=set)
    names: set[tuple[str, str]] = field(default_factory=set)  # of `from a import b`, where b may be a module
    whole: list[str] = field(default_factory=list)  # packages to take with all their modules and data
    notes: list[str] = field(default_factory=list)

    def tops(self) -> set[str]:
        """The top-level packages."""
        return {name.partition(".")[0] for name in (*self.modules, *self.whole)}


def game_files(root: Path, out: Path, exclude: Sequence[str]) -> list[Path]:
    """The files that a player needs. Links are followed, so that the export stands alone."""
    patterns = [*_NOT_FOR_PLAYERS, *(pattern.removeprefix("./").rstrip("/") for pattern in exclude)]

    def walk(folder: Path, above: frozenset[Path]) -> Iterator[Path]:
        for path in sorted(folder.iterdir()):
            spellings = path.name, path.relative_to(root).as_posix()
            if any(fnmatchcase(spelling, pattern) for spelling in spellings for pattern in patterns):
                continue
            if path.is_file():
                yield path
            elif path.is_dir() and (real := path.resolve()) != out:
                leads_back = any(each.is_relative_to(real) for each in above)
                if not leads_back and not any((path / mark).exists() for mark in _MARKS_OF_A_STRANGER):
                    yield from walk(path, above | {real})

    try:
        return list(walk(root, frozenset([root.resolve()])))
    except OSError as error:
        raise LoadError(error.filename, f"cannot be read: {error.strerror}") from None


def names_samples(files: list[Path]) -> bool:
    """Whether a game borrows from the bundled samples, which are otherwise left out."""
    texts = (read_bytes(file, limit=_LIMIT) for file in files if file.suffix.lower() in _TEXTS)
    return any(b"footlight://samples" in text or b"footlight.samples" in text for text in texts)


def imports(root: Path, files: list[Path], include: Sequence[str]) -> Imports:
    """Reads the scripts, and runs none."""
    found = Imports(whole=list(include))
    for name in include:
        if not all(part.isidentifier() for part in name.split(".")) or not _is_installed(name):
            raise FootlightError(f'--include: no module "{name}" is installed.')
    missing: dict[str, str] = {}
    for file in (file for file in files if file.suffix == ".py"):
        for module, names, line in _imports_in(file):
            if _is_own(module, file, root):
                continue
            if _is_installed(module):
                found.modules.add(module)
                found.names.update((module, name) for name in names if name != "*")
            elif module.partition(".")[0] not in sys.stdlib_module_names:
                missing.setdefault(module, f"{file}:{line}")
    found.notes = [f'{place}: "{name}" is not installed, so the export lacks it.' for name, place in missing.items()]
    return found


def _imports_in(file: Path) -> Iterator[tuple[str, list[str], int]]:
    try:
        tree = ast.parse(read_bytes(file, limit=_LIMIT), file.name)
    except (SyntaxError, ValueError, RecursionError) as error:
        raise LoadError(file, getattr(error, "msg", str(error)), getattr(error, "lineno", None)) from None
    for node in ast.walk(tree):
        match node:
            case ast.Import(names=names):
                yield from ((each.name, [], node.lineno) for each in names)
            case ast.ImportFrom(module=str(module), level=0, names=names) if module != "__future__":
                yield module, [each.name for each in names], node.lineno
            case ast.Call(
                func=ast.Name(id="import_module" | "__import__") | ast.Attribute(attr="import_module"),
                args=[ast.Constant(value=str(module)), *_],
            ) if all(part.isidentifier() for part in module.split(".")):
                yield module, [], node.lineno


def _is_own(module: str, script: Path, root: Path) -> bool:
    """Whether the game itself has this module, by the rule that its scripts import by."""
    top = module.partition(".")[0]
    if top == "footlight" or (top == root.name and (root / "__init__.py").is_file()):
        return True
    places = [home.joinpath(*module.split(".")) for home in (script.parent, root)]
    if top in sys.stdlib_module_names:
        return False
    return any(source_of(place) or (place.is_dir() and not _is_installed(top, folders_count=False)) for place in places)


def _is_installed(module: str, *, folders_count: bool = True) -> bool:
    try:
        spec = importlib.util.find_spec(module.partition(".")[0])
    except (ImportError, ValueError):
        return False
    return spec is not None and (folders_count or spec.origin is not None)
