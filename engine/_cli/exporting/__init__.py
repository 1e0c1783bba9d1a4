"""Turning a project into a folder that runs without Python."""

from .folder import export

__all__ = ["export"]
