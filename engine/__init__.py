"""Footlight: a 2D and 2.5D game engine with Godot's scene tree. `__init__.pyi` lists the public names."""

if __name__ != "footlight":
    raise ImportError('Import this package as "footlight": under a second name every class would exist twice.')

from ._core import accelerator as _accelerator
from ._core import lazy as _lazy

_accelerator.install()
__getattr__, __dir__, __all__ = _lazy.attach(globals())
