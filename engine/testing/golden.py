"""Comparing a picture with a stored one."""

import os
from pathlib import Path

import numpy as np

from .._resources.image import Image
from . import _UPDATE


def assert_golden(image: Image, path: str | os.PathLike[str], *, tolerance: int = 3, outliers: float = 0.001) -> None:
    """Fails unless a picture matches the PNG at `path`, and then leaves NAME.actual.png and NAME.diff.png beside it.

    Each channel may be off by `tolerance` of 255, and a share `outliers` of the pixels by more. With pytest's
    `--update-golden`, or FOOTLIGHT_UPDATE_GOLDEN=1, a picture that does not match is stored instead.
    """
    __tracebackhide__ = True
    golden = Path(path)
    actual, diff = golden.with_suffix(".actual.png"), golden.with_suffix(".diff.png")
    for stale in (actual, diff):
        stale.unlink(missing_ok=True)
    fault, difference = _compare(image, golden, tolerance, outliers)
    if not fault:
        return
    if os.environ.get(_UPDATE, "0") not in ("", "0"):
        image.save(golden)
        return
    image.save(actual)
    if difference:
        difference.save(diff)
    look = f"{actual} and {diff.name}" if difference else actual
    raise AssertionError(f"{golden}: {fault}. Look at {look}; if the picture is right, run with --update-golden.")


def _compare(image: Image, golden: Path, tolerance: int, outliers: float) -> tuple[str, Image | None]:
    """What is wrong, if anything, and a picture of where."""
    import PIL.Image

    try:
        with PIL.Image.open(golden) as file:
            wanted = np.asarray(file.convert("RGBA"))
    except FileNotFoundError:
        return "there is no such golden picture yet", None
    except OSError as error:
        return f"the golden picture cannot be read ({error})", None
    if wanted.shape != image.pixels.shape:
        found = f"{image.get_width()} x {image.get_height()}"
        return f"the picture is {found}, not {wanted.shape[1]} x {wanted.shape[0]}", None
    error_by_pixel = np.abs(wanted.astype(np.int16) - image.pixels).max(axis=2)
    wrong = error_by_pixel > tolerance
    allowed = int(outliers * wrong.size)
    if wrong.sum() <= allowed:
        return "", None
    picture = np.repeat(wanted[..., :3].mean(axis=2, keepdims=True) / 4, 3, axis=2).astype(np.uint8)
    picture[wrong] = (255, 0, 255)
    rows, columns = np.nonzero(wrong)
    area = f"({columns.min()}, {rows.min()}) to ({columns.max()}, {rows.max()})"
    fault = f"{wrong.sum()} pixels from {area} are off by up to {error_by_pixel.max()}, and {allowed} may be"
    return fault, Image(picture)
