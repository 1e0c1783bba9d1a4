"""The fonts that come with the engine, and those installed on the machine."""

import functools
import os
import re
from collections.abc import Iterator
from pathlib import Path

from .face import Face
from .outline_face import OutlineFace

# pymupdf-fonts' keys for regular, bold, italic and bold italic.
_BUNDLED = {
    "notosans": ("notos", "notosbo", "notosit", "notosbi"),
    "firago": ("figo", "figbo", "figit", "figbi"),
    "cascadiamono": ("cascadia", "cascadiab", "cascadiai", "cascadiabi"),
    "spacemono": ("spacemo", "spacembo", "spacemit", "spacembi"),
    "ubuntu": ("ubuntu", "ubuntubo", "ubuntuit", "ubuntubi"),
}
_BUNDLED |= {"sansserif": _BUNDLED["notosans"], "monospace": _BUNDLED["cascadiamono"]}
_SYMBOLS = ("symbol2", "symbol1", "math")
_STYLE_ENDINGS = (("regular", ""), ("bold", "bd", "b"), ("italic", "oblique", "i"), ("bolditalic", "boldoblique", "bi"))

# The usual files for Chinese, Japanese, Korean and emoji on Linux, Windows and macOS.
_WIDE_COVERAGE = (
    *("notosanscjkregular", "droidsansfallbackfull", "wqymicrohei", "notocoloremoji"),
    *("msyh", "yugothr", "malgun", "seguiemj", "pingfang", "hiraginosansgb", "applesdgothicneo", "arialunicode"),
)


def find(name: str, bold: bool, italic: bool) -> bytes | None:
    """The file of a family: a bundled one, or else one that is installed."""
    family, style = _plain(name), bold + 2 * italic
    if family in _BUNDLED:
        return _bundled(_BUNDLED[family][style])
    files = (_installed(family + ending) for ending in (*_STYLE_ENDINGS[style], *_STYLE_ENDINGS[0]))
    return next(filter(None, files), None)


def last_resorts(bold: bool, italic: bool, installed: bool) -> Iterator[Face]:
    """The faces to try when a font and its fallbacks lack a character. Each is opened only when it is reached."""
    style = bold + 2 * italic
    for key in (_BUNDLED["notosans"][style], _BUNDLED["firago"][style], *_SYMBOLS):
        yield _bundled_face(key)
    if installed:
        yield from filter(None, map(_installed_face, _WIDE_COVERAGE))


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()


def _bundled(key: str) -> bytes:
    import pymupdf_fonts

    return bytes(pymupdf_fonts.myfont(key))


@functools.cache
def _bundled_face(key: str) -> Face:
    return OutlineFace(_bundled(key))


@functools.cache
def _installed_files() -> dict[str, Path]:
    folders = ["~/.local/share/fonts", "~/.fonts", "~/Library/Fonts", "/usr/share/fonts", "/usr/local/share/fonts"]
    folders += ["/Library/Fonts", "/System/Library/Fonts", os.environ.get("WINDIR", "C:/Windows") + "/Fonts"]
    files = (file for folder in folders for file in sorted(Path(folder).expanduser().rglob("*")))
    return {_plain(file.stem): file for file in files if file.suffix.lower() in (".ttf", ".otf", ".ttc")}


def _installed(stem: str) -> bytes | None:
    try:
        return _installed_files()[stem].read_bytes()
    except (KeyError, OSError):
        return None


@functools.cache
def _installed_face(stem: str) -> Face | None:
    data = _installed(stem)
    try:
        return OutlineFace(data) if data else None
    except ValueError:
        return None
