"""Numbers that must not be infinite, such as angles."""

import math
from typing import Any

from .properties import to_float


def finite(value: Any) -> float:
    """Any number but NaN and the infinities."""
    if math.isinf(number := to_float(value)):
        raise ValueError(f"expected a finite number, not {value}")
    return number
