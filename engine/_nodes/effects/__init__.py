"""Lights, shadows and particles."""
