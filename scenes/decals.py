"""Five kinds of mark for a DecalLayer. Their shapes and ramps are in shaders/decals/."""

from footlight import DecalKind, load


def _kind(name: str) -> DecalKind:
    return DecalKind(name=name, shader=load(f"footlight://shaders/decals/{name}.glsl"))


BLOOD = _kind("blood")  # a splash that darkens as it dries
SCORCH = _kind("scorch")  # rays of soot from a blast
CHAR = _kind("char")  # embers that cool to ash
OIL = _kind("oil")  # a puddle that soaks in
CHIP = _kind("chip")  # a hole in a wall
