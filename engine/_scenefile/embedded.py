"""Pictures that lie inside a text file."""

from typing import Any

import numpy as np

from .._core.object import Object
from .._core.vector import to_vector
from .._resources.image import Image
from .._resources.texture import ImageTexture

_CHANNELS = {"Lum8": [0, 0, 0], "LumAlpha8": [0, 0, 0, 1], "RGB8": [0, 1, 2], "RGBA8": [0, 1, 2, 3]}
_FLOAT_FORMATS = ("RFloat", "RGFloat", "RGBFloat", "RGBAFloat")  # such as the emission points of particles


def pixel_keys(item: Object) -> dict[str, Any]:
    """The keys that hold an image's or a texture's pixels in a file."""
    if isinstance(item, Image):
        height, width, _ = item.pixels.shape
        data = {"data": item.pixels.tobytes(), "format": "RGBA8", "height": height, "mipmaps": False, "width": width}
        if (floats := item._fl_floats) is not None:
            data |= {"data": floats.tobytes(), "format": _FLOAT_FORMATS[floats.shape[2] - 1]}
        return {"data": data}
    if isinstance(item, ImageTexture):
        return {"image": item.get_image()} | ({"size": item.get_size()} if item._fl_size else {})
    return {}


def set_pixel_key(item: Object, key: str, value: Any) -> bool:
    """Takes one of `pixel_keys`. False for any other key."""
    if isinstance(item, Image) and key == "data" and value["format"] in _FLOAT_FORMATS:
        height, width, depth = value["height"], value["width"], _FLOAT_FORMATS.index(value["format"]) + 1
        floats = np.frombuffer(bytes(bytearray(iter(value["data"]))), "<f4", height * width * depth)
        item._fl_floats = np.nan_to_num(floats).reshape(height, width, depth)
        item.pixels = Image(np.pad(item._fl_floats, [(0, 0), (0, 0), (0, max(3 - depth, 0))])).pixels
    elif isinstance(item, Image) and key == "data":
        if (channels := _CHANNELS.get(value["format"])) is None:
            known = ", ".join([*_CHANNELS, *_FLOAT_FORMATS])
            raise ValueError(f"the format {value['format']!r} is not supported. Use one of {known}")
        shape = value["height"], value["width"], channels[-1] + 1
        pixels = np.frombuffer(bytes(bytearray(iter(value["data"]))), np.uint8)[: shape[0] * shape[1] * shape[2]]
        item.pixels = Image(pixels.reshape(shape)[..., channels]).pixels
    elif isinstance(item, ImageTexture) and key == "image" and isinstance(value, Image):
        item.update(value)
    elif isinstance(item, ImageTexture) and key == "size":
        item._fl_size = to_vector(value)
    else:
        return False
    return True
