"""Tile maps, and finding paths on a grid."""
