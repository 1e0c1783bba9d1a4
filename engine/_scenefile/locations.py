"""The ways in which one file names another: `res://`, `uid://`, `footlight://` and relative paths."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from .._core.errors import LoadError
from .._resources.files import encoding_of, package_folders, project_root, resolve

_UID = re.compile(r'(?:\A\W*\[gd_(?:scene|resource)\b[^\]]*\buid|[\r\n]\s*uid)\s*=\s*"(uid://\w+)|\A\W*(uid://\w+)')


def project_files(folder: Path) -> Iterator[Path]:
    """The files in and below a folder, in order. Hidden folders, environments and `.gdignore`d ones are left out."""
    for home, folders, names in os.walk(folder):
        if home != str(folder) and not {".gdignore", "pyvenv.cfg"}.isdisjoint(names):
            folders.clear()
            continue
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__pycache__")))
        yield from (Path(home, name) for name in sorted(names) if not name.startswith("."))


def uid_of(path: Path) -> str:
    """The uid that a scene, resource, `.import` or `.uid` file states, or ""."""
    try:
        with path.open("rb") as file:
            start = file.read(1024)
    except OSError:
        return ""
    match = _UID.search(start.decode(encoding_of(start), "replace"))
    return match[1] or match[2] if match else ""


def _index_uids(root: Path) -> dict[str, Path]:
    index: dict[str, Path] = {}
    for path in project_files(root):
        if path.suffix in (".tscn", ".tres", ".import", ".uid") and path.is_file() and (uid := uid_of(path)):
            index.setdefault(uid, path.with_suffix("") if path.suffix in (".import", ".uid") else path)
    return index


class Locator:
    """Finds files. It reads a project's uids only when one is needed, and then once."""

    def __init__(self) -> None:
        self._uids: dict[Path, dict[str, Path]] = {}

    def find(self, path: str, folder: Path, uid: str = "") -> Path:
        """The file that a file in `folder` means, by its path or else its uid. A `.gd` gives its Python twin."""
        if path.startswith("uid://") or not path:
            path, uid = "", path or uid
        try:
            return _by_path(path, folder)
        except LoadError:
            if moved := self.by_uid(uid, folder):
                return _by_path(str(moved), folder)
            if not path:
                raise LoadError(uid, "no file of this project has this uid") from None
            raise

    def by_uid(self, uid: str, folder: Path) -> Path | None:
        """The file that has a uid, in the project of this folder."""
        if not uid:
            return None
        root = project_root(folder)
        if root not in self._uids:
            self._uids[root] = _index_uids(root)
        return self._uids[root].get(uid)


def _by_path(path: str, folder: Path) -> Path:
    return resolve(re.sub(r"\.(gd|cs)$", ".py", path), folder)


def spell(target: Path, folder: Path) -> str:
    """How a file in `folder` names another, so that the project can be moved."""
    root = project_root(folder)
    if target.is_relative_to(root):
        return f"res://{target.relative_to(root).as_posix()}"
    for name, bundled in package_folders().items():
        if target.is_relative_to(bundled):
            return f"footlight://{name}/{target.relative_to(bundled).as_posix()}"
    return Path(os.path.relpath(target, folder) if target.anchor == folder.anchor else target).as_posix()
