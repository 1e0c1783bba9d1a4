"""A lit stage before an audience, in any venue."""

from .audience import Audience
from .stage import Stage
from .venue import Venue

__all__ = ["Audience", "Stage", "Venue"]
