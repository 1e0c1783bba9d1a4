"""Glimmerdeep: a flight through the cave of the day."""
