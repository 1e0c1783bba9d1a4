"""Toy towers defend a desk, with cards."""
