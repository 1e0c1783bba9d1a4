"""Permanent marks on a floor."""
