"""Nodes that play sound."""
