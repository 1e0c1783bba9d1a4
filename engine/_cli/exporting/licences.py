"""The licences of all that an export holds, found from the files that went into it."""

import importlib.metadata
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_NOTICE = re.compile(r"(.*[._-])?(licen[cs]es?|copying|copyright|notice|ofl)([._-].*)?", re.IGNORECASE)
_CODE = (".py", ".pyc", ".pyi", ".so", ".pyd")
_ALWAYS = ("footlight", "pyinstaller")  # The first is copied by hand, and the second makes the program itself.
_HEADING = (
    "This game is made with the software below. Each folder here holds the licence of one part.\n"
    "Portions of this software are copyright The FreeType Project (www.freetype.org). All rights reserved.\n\n"
)


class Part(NamedTuple):
    """One piece of software in an export."""

    name: str
    version: str
    terms: str  # a licence's name, if it is known
    texts: dict[str, bytes]


def write(folder: Path, sources: list[Path]) -> list[str]:
    """Writes a folder for each part and an index. Returns a note for each part whose licence was not found."""
    left = {os.path.normpath(source) for source in sources}
    parts = {part.name: part for part in (_python(), *_distributions(left), *_system_libraries(left))}
    lines, notes = [], []
    for name, version, terms, texts in sorted(parts.values(), key=lambda part: part.name.casefold()):
        for file, text in texts.items():
            (folder / name).mkdir(parents=True, exist_ok=True)
            (folder / name / file).write_bytes(text)
        if not texts:
            notes.append(f"Found no licence text for {name} {version}. Add it to {folder.name}/ before you ship.")
        lines.append(f"{name} {version}".strip() + f": {terms}" * bool(terms) + "\n")
    folder.mkdir(exist_ok=True)
    (folder / "README.txt").write_text(_HEADING + "".join(lines), encoding="utf-8")
    return notes


def _python() -> Part:
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    files = [home / "LICENSE.txt" for home in homes if (home / "LICENSE.txt").is_file()]
    return Part("Python", platform.python_version(), "PSF-2.0", {file.name: file.read_bytes() for file in files[:1]})


def _distributions(left: set[str]) -> Iterator[Part]:
    """The installed packages that gave any of these files, which are struck off."""
    seen = set()
    for each in importlib.metadata.distributions():
        files = {os.path.normpath(str(each.locate_file(file))): file for file in each.files or ()}
        if each.name in seen or (left.isdisjoint(files) and each.name not in _ALWAYS):
            continue
        left.difference_update(files)
        texts = {
            "-".join(file.parts[1:]).removeprefix("licenses-") or file.name: Path(path).read_bytes()
            for path, file in files.items()
            if (_NOTICE.fullmatch(file.name) or "licenses" in file.parts[1:2]) and file.suffix not in _CODE
            if Path(path).is_file()
        }
        stated = "".join(each.metadata.get_all("License-Expression") or each.metadata.get_all("License") or ())
        classes = [line for line in each.metadata.get_all("Classifier") or () if line.startswith("License ::")]
        terms = stated if 0 < len(stated) < 200 else ", ".join(line.rpartition(" :: ")[2] for line in classes)
        if texts:
            seen.add(each.name)
        elif terms or stated:  # All that its makers ship is their statement.
            texts = {"METADATA.txt": (each.read_text("METADATA") or stated).encode()}
        yield Part(each.name, each.version, " ".join(terms.split()), texts)


def _system_libraries(left: set[str]) -> Iterator[Part]:
    """The shared libraries that came from the system. Debian and its kin keep a licence for each."""
    for path in sorted(map(Path, left)):
        is_library = re.fullmatch(r"lib.*\.(so[.\d]*|dylib)", path.name)
        if not is_library or path.name.startswith("libpython"):
            continue
        package = _debian_package(path)
        notice = Path("/usr/share/doc", package, "copyright")
        if not package or not notice.is_file():
            yield Part(path.name, "", "", {})
            continue
        text = notice.read_bytes()
        cited = {name.decode().rstrip(".") for name in re.findall(rb"/usr/share/common-licenses/[\w.+-]+", text)}
        common = {file.name: file.read_bytes() for file in map(Path, cited) if file.is_file()}
        yield Part(package, _dpkg("--show", "--showformat=${Version}", package), "", {"copyright": text, **common})


def _debian_package(library: Path) -> str:
    real = str(library.resolve())
    return _dpkg("--search", real, real.removeprefix("/usr")).partition(":")[0]


def _dpkg(*arguments: str) -> str:
    if not (program := shutil.which("dpkg-query")):
        return ""
    return subprocess.run([program, *arguments], capture_output=True, text=True, errors="replace").stdout
