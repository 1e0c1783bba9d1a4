"""Writing tuned values back into a shader's file, as its uniforms' defaults."""

import codecs
import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ..._core.errors import LoadError
from ..._resources.files import read_bytes
from ..._resources.shader_source import MAX_BYTES, blank_comments, read_glsl
from ..._resources.shader_uniforms import statements

_UTF16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def spell_number(kind: str, number: float) -> str:
    """One component of a value of this GLSL type."""
    if kind[0] == "b":
        return "true" if number else "false"
    if kind[0] in "iu":
        return f"{round(number)}{'u' * (kind[0] == 'u')}"
    return repr(float(f"{number:.7g}") + 0.0)


def write_defaults(path: Path, values: dict[str, Sequence[float]]) -> None:
    """Changes these defaults in the file as it is now. Every other byte stays, and a failed write loses nothing."""
    read_glsl(path)  # It words what is wrong with a file that is not text.
    data = read_bytes(path, limit=MAX_BYTES)
    encoding = _UTF16.get(data[:2], "utf-8")
    text = data.decode(encoding)
    found = [
        (declared, statement[2])
        for statement, names in statements(blank_comments(text.replace("\r", "\n")))
        for declared in names
        if declared.name in values
    ]
    if missing := values.keys() - {declared.name for declared, _ in found}:
        raise LoadError(path, f'nothing was written, because the uniform "{min(missing)}" is no longer declared here')
    for declared, kind in reversed(found):
        (start, end), numbers = declared.default, [spell_number(kind, each) for each in values[declared.name]]
        value = numbers[0] if len(numbers) == 1 else f"{kind}({', '.join(numbers)})"
        text = f"{text[:start]}{' = ' * (start == end)}{value}{text[end:]}"
    real = path.resolve()
    try:
        if not os.access(real, os.W_OK):
            raise PermissionError(0, "the file is read-only")
        with tempfile.TemporaryDirectory(dir=real.parent, prefix=".") as folder:
            draft = Path(folder) / "draft"
            draft.write_bytes(text.encode(encoding))
            shutil.copymode(real, draft)
            draft.replace(real)
    except OSError as error:
        raise LoadError(path, f"cannot be written: {error.strerror}") from None
