"""Footlight: a 2D and 2.5D game engine with Godot's scene tree."""

if __name__ != "footlight":
    raise ImportError('Import this package as "footlight": under a second name every class would exist twice.')
