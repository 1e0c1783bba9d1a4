"""Pictures that lie inside a text file."""

from typing import Any

import numpy as np

from .._core.object import Object
from .._core.vector import to_vector
from .._resources.image import Image
from .._resources.texture import ImageTexture

_CHANNELS = {"Lum8": [0, 0, 0], "LumAlpha8": [0, 0, 0, 1], "RGB8": [0, 1, 2], "RGBA8": [0, 1, 2, 3]}


def pixel_keys(item: Object) -> dict[str, Any]:
    """The keys that hold an image's or a texture's pixels in a file."""
    if isinstance(item, Image):
        height, width, _ = item.pixels.shape
        data = {"data": item.pixels.tobytes(), "format": "RGBA8", "height": height, "mipmaps": False, "width": width}
        return {"data": data}
    if isinstance(item, ImageTexture):
        return {"image": item.get_image()} | ({"size": item.get_size()} if item._fl_size else {})
    return {}


def set_pixel_key(item: Object, key: str, value: Any) -> bool:
    """Takes one of `pixel_keys`. False for any other key."""
    if isinstance(item, Image) and key == "data":
        if (channels := _CHANNELS.get(value["format"])) is None:
            raise ValueError(f"the format {value['format']!r} is not supported. Use one of {', '.join(_CHANNELS)}")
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
