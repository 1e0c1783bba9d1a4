"""Textures, meshes, fonts and shaders, as data on the CPU."""
