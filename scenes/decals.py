"""Five kinds of mark for a DecalLayer. Their shapes and ramps are in shaders/decals/."""

from footlight import DecalKind, load


def _kind(name: str) -> DecalKind:
    return DecalKind(name=name, shader=load(f"footlight://shaders/decals/{name}.glsl"))


BLOOD = _kind("blood")
SCORCH = _kind("scorch")
CHAR = _kind("char")
OIL = _kind("oil")
CHIP = _kind("chip")
