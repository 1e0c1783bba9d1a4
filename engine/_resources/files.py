"""Finding and reading a game's files the same way on every platform."""

import codecs
import functools
import os
import stat
import unicodedata
from importlib.resources import files
from pathlib import Path

from .._core.errors import LoadError, did_you_mean

PROJECT_FILES = ("footlight.toml", "project.godot")
_PACKAGES = ("shaders", "scenes", "samples")
_LONGEST_PATH = 1024


def package_folder(name: str) -> Path:
    """Where `footlight.<name>` is installed."""
    return Path(str(files(f"footlight.{name}")))


def package_folders() -> dict[str, Path]:
    """The folders that `footlight://` reaches, by name."""
    return {name: package_folder(name) for name in _PACKAGES}


def project_root(folder: Path) -> Path:
    """The nearest folder at or above this one that holds a project file; failing that, the folder itself."""
    for candidate in (folder, *folder.parents):
        if any((candidate / name).is_file() for name in PROJECT_FILES):
            return candidate
    return folder


def resolve(path: str | os.PathLike[str], folder: Path) -> Path:
    """The file that `path` means to a script or scene in `folder`. `res://` is the root of that folder's project.

    `footlight://` is the installed package, as in `footlight://shaders/effects/dot_matrix.glsl`.
    """
    text = os.fspath(path)
    if text.startswith("footlight://"):
        package, _, inside = text.removeprefix("footlight://").partition("/")
        if package not in _PACKAGES:
            raise LoadError(text, f"a footlight:// path goes on with one of: {', '.join(_PACKAGES)}")
        return existing(package_folder(package), Path(inside))
    if text.startswith("res://"):
        return existing(project_root(folder), Path(text.removeprefix("res://").lstrip("/")))
    return existing(folder, Path(text))


def existing(folder: Path, relative: Path) -> Path:
    """`folder / relative`, if that file exists with just this spelling.

    Letter case is checked by hand, so that a game made on Windows or macOS also starts on Linux.
    """
    if "\0" in (text := str(relative)) or len(text) > _LONGEST_PATH:
        raise LoadError(text[:60].replace("\0", "\\0"), "this cannot be the path of a file")
    wanted = Path(os.path.normpath(folder / relative))
    try:
        found = _spelt_as_on_disk(wanted, folder)
        if not found.is_file():
            raise _not_a_file(found)
    except OSError as error:
        raise LoadError(wanted, f"cannot be read: {error.strerror}") from None
    return found


def _not_a_file(path: Path) -> LoadError:
    kind = "a folder" if path.is_dir() else "a pipe or a device" if path.exists() else "a broken link"
    return LoadError(path, f"this is {kind}, not a file")


def _spelt_as_on_disk(wanted: Path, folder: Path) -> Path:
    trusted = next((parent for parent in (folder, *folder.parents) if parent in wanted.parents), Path(wanted.anchor))
    found = trusted
    for part in wanted.relative_to(trusted).parts:
        if _is_listed(found, part):
            found /= part
            continue
        try:
            names = {unicodedata.normalize("NFC", entry.name): entry.name for entry in os.scandir(found)}
        except PermissionError:
            names = {part: part}
        except OSError:
            names = {}
        spelt = unicodedata.normalize("NFC", part)
        if spelt not in names:
            real = next((name for name in names if name.casefold() == spelt.casefold()), None)
            if real:
                raise LoadError(wanted, f'"{part}" is spelt "{real}" on disk, and letter case must match')
            if not (found / part).exists():  # Windows also answers to short names, which no listing shows
                hint = " Write / between folders, on every platform." if "\\" in part else did_you_mean(part, names)
                raise LoadError(wanted, f"no such file.{hint}")
        found /= names.get(spelt, part)
    return found


def _is_listed(folder: Path, name: str) -> bool:
    """The quick way for a name that is spelt right: a scene may name thousands of files in one folder."""
    try:
        return name in _listing(folder, folder.stat().st_mtime_ns) and (folder / name).exists()
    except OSError:
        return False


@functools.lru_cache(128)
def _listing(folder: Path, version: int) -> frozenset[str]:
    return frozenset(entry.name for entry in folder.iterdir())


def read_bytes(path: Path, *, limit: int) -> bytes:
    """A file's contents, refused if over `limit` bytes."""
    try:
        facts = path.stat()
        if not stat.S_ISREG(facts.st_mode):  # Reading a pipe or a device may never end.
            raise _not_a_file(path)
        if facts.st_size > limit:
            raise LoadError(path, f"the file is larger than the limit of {limit >> 20} MiB")
        return path.read_bytes()
    except OSError as error:
        raise LoadError(path, f"cannot be read: {error.strerror}") from None


def encoding_of(data: bytes) -> str:
    """The encoding of a text file that starts with these bytes."""
    return "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"


def read_text(path: Path, *, limit: int = 64 << 20) -> str:
    """A text file's contents with plain newlines, whatever its byte order mark and line ends."""
    data = read_bytes(path, limit=limit)
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise LoadError(path, "this is not UTF-8 text. Save the file as UTF-8.", line) from None
    if "\0" in text:
        raise LoadError(path, "this is not UTF-8 text. Save the file as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def check_json_size(text: str, most_values: int) -> None:
    """Raises ValueError for JSON with too many values, each of which takes far more memory than text."""
    if sum(map(text.count, "[{,")) > most_values:
        raise ValueError(f"it has over the limit of {most_values:,} values")


def write_atomically(path: Path, contents: bytes) -> None:
    """Replaces a file so that a kill, a power cut or a full disk leaves either the old one or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
