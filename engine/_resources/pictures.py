"""Reading PNG, JPEG, WebP, GIF and SVG files."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np

from .._core.errors import LoadError
from .files import read_bytes, read_text
from .image import Image
from .loader import reads
from .svg_links import check_links
from .texture import ImageTexture

MAX_SIDE = 16384
MAX_PIXELS = 1 << 27
MAX_FILE_BYTES = 512 << 20
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_SVG_UNITS = {"": 1.0, "px": 1.0, "pt": 96 / 72, "pc": 16.0, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96.0}


def _too_large(path: Path, what: str) -> LoadError:
    return LoadError(path, f"{what} is over the limit of {MAX_SIDE:,} pixels a side and {MAX_PIXELS >> 20} megapixels")


def _check_size(path: Path, width: float, height: float, frames: int = 1) -> None:
    if max(width, height) > MAX_SIDE or width * height * frames > MAX_PIXELS:
        raise _too_large(path, f"{width:.0f} x {height:.0f}" + (f" in {frames} frames" if frames > 1 else ""))


@contextmanager
def _opened(path: Path, data: bytes) -> Iterator[Any]:
    import PIL.Image

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", PIL.Image.DecompressionBombWarning)
            warnings.simplefilter("ignore", UserWarning)  # Damaged EXIF data leaves the pixels good.
            with PIL.Image.open(io.BytesIO(data), formats=_FORMATS) as picture:
                _check_size(path, *picture.size)
                yield picture
    except PIL.Image.DecompressionBombError:
        raise _too_large(path, "the picture") from None
    except PIL.UnidentifiedImageError:
        raise LoadError(path, "this is not a PNG, JPEG, WebP, GIF or BMP picture") from None
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise LoadError(path, f"the picture is damaged: {error}") from None


def _to_image(picture: Any) -> Image:
    import PIL.ImageOps

    upright = PIL.ImageOps.exif_transpose(picture)
    if not upright.mode.startswith("I"):
        return Image(np.asarray(upright.convert("RGBA")))
    grey = np.asarray(upright)  # Pillow's own conversion would turn 16-bit grey white.
    image = Image((grey >> 8).astype(np.uint8))
    image.pixels[grey == picture.info.get("transparency"), 3] = 0
    return image


@reads(".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
def read_picture(path: Path) -> ImageTexture:
    """A picture file, or the first frame of an animated one."""
    with _opened(path, read_bytes(path, limit=MAX_FILE_BYTES)) as picture:
        return ImageTexture(_to_image(picture))


def read_animation(path: Path) -> list[tuple[Image, float]]:
    """Each frame of a GIF, WebP or APNG, with its seconds."""
    frames = []
    with _opened(path, read_bytes(path, limit=MAX_FILE_BYTES)) as picture:
        count = getattr(picture, "n_frames", 1)
        _check_size(path, picture.width, picture.height, count)
        for index in range(count):
            picture.seek(index)
            frames.append((_to_image(picture), (picture.info.get("duration") or 100) / 1000))
    return frames


def _svg_size(path: Path, root: ElementTree.Element) -> list[float]:
    """The size that an SVG states, so that a huge one is refused before it is drawn."""
    number = r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?"
    box = [float(value) for value in re.findall(number, root.get("viewBox", ""))][2:4]
    stated = [re.fullmatch(rf"\s*+({number})\s*+([a-z]*)\s*", root.get(side, "")) for side in ("width", "height")]
    width, height = (float(match[1]) * _SVG_UNITS.get(match[2], 16.0) if match else 0.0 for match in stated)
    if width > 0 and height > 0:
        return [width, height]
    if len(box) < 2 or min(box) <= 0:
        raise LoadError(path, "the <svg> element needs a width and a height, or a viewBox")
    return [width or box[0], height or box[1]]


@reads(".svg")
def read_svg(path: Path) -> ImageTexture:
    """An SVG, drawn with `data-density` pixels for each of its own (1 unless the `<svg>` element says otherwise)."""
    import resvg_py

    text = re.sub(r"^\s*<\?xml[^>]*\?>", "", read_text(path))
    try:
        root = ElementTree.fromstring(text)
        density = float(root.get("data-density", 1))
        if not 0 < density <= 16:
            raise ValueError("data-density must be above 0 and at most 16")
        width, height = _svg_size(path, root)
        _check_size(path, width * density, height * density)
        check_links(root)
        png = resvg_py.svg_to_bytes(
            svg_string=text, dpi=96, zoom=density, resources_dir=str(path.parent), skip_system_fonts="<text" not in text
        )
    except ElementTree.ParseError as error:
        raise LoadError(path, f"this is not well-formed SVG: {error}", error.position[0]) from None
    except ValueError as error:
        raise LoadError(path, f"the SVG cannot be drawn: {error}") from None
    with _opened(path, bytes(png)) as picture:
        image = _to_image(picture)
    return ImageTexture(image, size=(image.get_width() / density, image.get_height() / density))
