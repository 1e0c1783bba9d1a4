"""Fonts, and the way from a string to glyphs on lines."""
