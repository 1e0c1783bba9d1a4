"""Turns input into commands for the rules, on the fixed step. Nothing here draws or sounds."""
