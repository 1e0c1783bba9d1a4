"""The GLSL of the engine and of its ready-made parts."""
