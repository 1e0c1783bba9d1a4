"""GLSL text: includes, and the line numbers that lead an error back to its file."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from .._core.errors import LoadError
from .files import existing, package_folder, project_root, read_text, resolve

LINES_PER_FILE = 100_000
"""Line numbers are `file * LINES_PER_FILE + line`, because Mesa drops the source number from some errors."""

MAX_INCLUDE_DEPTH = 32
MAX_FILES = 256
MAX_BYTES = 1 << 20

_COMMENT = re.compile(r'(^[ \t]*#[ \t]*include[ \t]*"[^"\n]*")|//[^\n]*|/\*.*?(?:\*/|\Z)', re.DOTALL | re.MULTILINE)
_CONTINUED = re.compile(r"^(?:.*\\[ \t]*\n)+.*", re.MULTILINE)
_DIRECTIVE = re.compile(r"\s*#\s*(include|version|line|else|elif|endif)\b(.*)")
_MARK = re.compile(r"^#line (\d{6,9})\n", re.MULTILINE)


class Place(NamedTuple):
    """A line as its author wrote it."""

    path: Path
    line: int
    text: str


class ShaderError(LoadError):
    """A shader is wrong. Reads `file:line: cause`, with the text of that line below."""

    @classmethod
    def at(cls, place: Place, cause: str) -> "ShaderError":
        """The error for a line. It names a character from a word processor, which the driver would not."""
        if odd := re.search(r"[^\0-\x7f\xa0]", re.split(r'//|/\*|"', place.text.rpartition("*/")[2], maxsplit=1)[0]):
            name = unicodedata.name(odd[0], "unnamed").lower()
            cause += f" (the character U+{ord(odd[0]):04X}, {name}, is not part of GLSL)"
        return cls(place.path, f"{cause}\n    {place.text.strip()[:200]}".rstrip(), place.line)


def read_glsl(path: Path) -> str:
    """The text of a shader file."""
    return read_text(path, limit=MAX_BYTES)


def blank_comments(text: str) -> str:
    """The text with spaces for its comments, so that all else keeps its line and column."""
    return _COMMENT.sub(lambda match: match[1] or re.sub(r"[^\n]", " ", match[0]), text)


@dataclass
class Source:
    """The files that make up one program. Each is included once, however often it is asked for."""

    files: list[tuple[Path, list[str]]] = field(default_factory=list)  # with their lines as written
    read: Callable[[Path], str] = read_glsl

    def expand(self, path: Path, text: str, chain: tuple[Path, ...] = ()) -> str:
        """The text without comments, with its includes filled in and `#line` marks to match."""
        lines = text.split("\n")
        if len(lines) >= LINES_PER_FILE:
            raise ShaderError(path, f"the file has over the limit of {LINES_PER_FILE - 1:,} lines")
        self.files.append((path, lines))
        base = len(self.files) * LINES_PER_FILE
        result = [f"#line {base + 1}"]
        bare = blank_comments(text).replace("\xa0", " ")  # Text copied from a web page has no-break spaces.
        bare = _CONTINUED.sub(lambda match: re.sub(r"\\[ \t]*\n", "", match[0]) + "\n" * match[0].count("\n"), bare)
        for number, line in enumerate(bare.split("\n"), 1):
            if match := _DIRECTIVE.fullmatch(line):
                if match[1] == "include":
                    line = self._include(match[2].strip(), Place(path, number, lines[number - 1]), (*chain, path))
                elif match[1] in ("version", "line"):
                    line = ""
                line += f"\n#line {base + number + 1}"  # After a branch too: a skipped one skips its marks.
            result.append(line.rstrip())
        return "\n".join(result)

    def place(self, number: int) -> Place | None:
        """What a line number in a driver's log stands for."""
        index, line = divmod(number, LINES_PER_FILE)
        if not 1 <= index <= len(self.files):
            return None
        path, lines = self.files[index - 1]
        line = min(max(line, 1), len(lines))
        return Place(path, line, lines[line - 1])

    def place_of(self, glsl: str, offset: int) -> Place:
        """Where a character of an expanded text came from."""
        mark = _MARK.match(glsl, glsl.rfind("\n#line ", 0, offset) + 1)
        path, lines = self.files[0]
        found = self.place(int(mark[1]) + glsl.count("\n", mark.end(), offset)) if mark else None
        return found or Place(path, 1, lines[0])

    def _include(self, quoted: str, place: Place, chain: tuple[Path, ...]) -> str:
        if not re.fullmatch(r'"[^"]+"', quoted):
            raise ShaderError.at(place, 'write an include as #include "file.glsl"')
        try:
            path = _find(quoted[1:-1], place.path.parent)
        except LoadError as error:
            raise ShaderError.at(place, f"cannot include {quoted}: {error.cause}") from None
        if path in chain:
            raise ShaderError.at(place, "these files include each other: " + " -> ".join(map(str, (*chain, path))))
        if len(chain) >= MAX_INCLUDE_DEPTH:
            raise ShaderError.at(place, f"includes are nested over the limit of {MAX_INCLUDE_DEPTH} deep")
        if any(path == known for known, _ in self.files):
            return ""
        if len(self.files) >= MAX_FILES:
            raise ShaderError.at(place, f"the shader is made of over the limit of {MAX_FILES} files")
        return self.expand(path, self.read(path), chain)


def _find(name: str, folder: Path) -> Path:
    if name.startswith("footlight/"):
        return existing(package_folder("shaders") / "include", Path(name.removeprefix("footlight/")))
    folder = folder.absolute()
    shared = project_root(folder) / "shaders"
    try:
        return resolve(name, folder)
    except LoadError as nearby:
        try:
            return resolve(name, shared)
        except LoadError:
            raise nearby from None
