"""Audits of sounds as tables and as a picture."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from footlight.audio import Audit

from .._resources.image import Image

_ROWS = (
    ("files", "count", "d"),
    ("median level, LUFS", "median", ".1f"),
    ("span, dB", "span", ".1f"),
    ("5 to 95% span, dB", "span_5_95", ".1f"),
    ("quiet (under -30 LUFS)", "quiet", "d"),
    ("clipped", "clipped", "d"),
    ("late (over 120 ms)", "late", "d"),
    ("hot (over -1 dBTP)", "hot", "d"),
    ("silent", "silent", "d"),
    ("highest true peak, dBTP", "true_peak", ".1f"),
    ("seconds", "seconds", ".1f"),
    ("bytes", "size", ",d"),
)
_COLORS = {"clipped": "#ff5d5d", "hot": "#ffb454", "late": "#c792ea", "quiet": "#7a88a8", "": "#5ad1c0"}


def _table(rows: Sequence[Sequence[str]], left: Iterable[int] = (0,)) -> list[str]:
    widths, left = [max(map(len, column)) for column in zip(*rows, strict=True)], set(left)
    aligned = ([f"{cell:{'<' if n in left else '>'}{widths[n]}}" for n, cell in enumerate(row)] for row in rows)
    return ["  ".join(row).rstrip() for row in aligned]


def files(audit: Audit) -> list[str]:
    """One line for each file."""
    rows = [["file", "LUFS", "dBTP", "onset ms", "seconds", "Hz", "ch", "bytes", "faults"]]
    for file in audit.files:
        name = "".join(c if c.isprintable() else "?" for c in file.path)
        levels = ["-", "-"] if "silent" in file.faults else [f"{file.level:.1f}", f"{file.true_peak:.1f}"]
        facts = [
            f"{file.onset * 1000:.0f}",
            f"{file.seconds:.2f}",
            str(file.rate),
            str(file.channels),
            f"{file.size:,}",
        ]
        rows.append([name, *levels, *facts, " ".join(file.faults)])
    return _table(rows, left=(0, 8))


def totals(audits: dict[str, Audit]) -> list[str]:
    """The totals, with a column for each audit."""
    columns = [audit.totals for audit in audits.values()]
    rows = [["", *audits]]
    rows += [[name, *("-" if c[key] is None else format(c[key], spec) for c in columns)] for name, key, spec in _ROWS]
    rows += [[f"files at {rate} Hz", *(str(c["rates"].get(rate, 0)) for c in columns)] for rate in columns[0]["rates"]]
    return _table(rows)


def histogram(audit: Audit) -> list[str]:
    """How many files lie in each 3 dB of level, as bars of text."""
    counts = Counter(round(file.level / 3) for file in audit.files if "silent" not in file.faults)
    steps = range(max(counts), min(counts) - 1, -1) if counts else ()
    scale = min(50 / max(counts.values(), default=1), 1)
    return [f"{3 * s:>4} LUFS |{'#' * math.ceil(counts[s] * scale)} {counts[s] or ''}".rstrip() for s in steps]


def plot(audits: dict[str, Audit]) -> Image:
    """A panel for each audit, with a dot for each audible file in the order of their names."""
    from PIL import Image as Picture
    from PIL import ImageDraw, ImageFont

    width, height, left, top = 2400, 760, 130, 110  # drawn at twice the size, to smooth the dots
    picture = Picture.new("RGB", (width, height * len(audits)), "#14171f")
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(28)
    heard = {name: [f for f in audit.files if "silent" not in f.faults] for name, audit in audits.items()}
    levels = [file.level for found in heard.values() for file in found] or [-20.0]
    low, high = 10 * math.floor(min(levels) / 10 - 0.1), 10 * math.ceil(max(levels) / 10 + 0.1)

    for panel, (name, found) in enumerate(heard.items()):
        above = panel * height
        span = f", span {audits[name].totals['span']:.1f} dB" if found else ""
        pen.text((left, above + 40), f"{name}: loudest 400 ms of {len(found)} files, in LUFS{span}", "#e8ecf4", font)
        for number, (fault, color) in enumerate(_COLORS.items()):
            pen.circle((width - 860 + 170 * number, above + 58), 9, color)
            pen.text((width - 840 + 170 * number, above + 40), fault or "no fault", "#aab2c5", font)
        scale, bottom = (height - top - 50) / (high - low), above + height - 50
        for level in range(low, high + 1, 10):
            pen.line((left, y := bottom - (level - low) * scale, width - 40, y), "#2a3040", 2)
            pen.text((left - 20, y), str(level), "#aab2c5", font, anchor="rm")
        for number, file in enumerate(found):
            centre = left + (number + 0.5) / len(found) * (width - left - 40), bottom - (file.level - low) * scale
            pen.circle(
                centre, 6 if len(found) > 100 else 10, _COLORS[next((f for f in _COLORS if f in file.faults), "")]
            )
    return Image(np.asarray(picture.reduce(2)))
